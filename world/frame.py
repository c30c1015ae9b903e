"""One instant of a match as one team sees it: metres, seconds, and our goal at -x."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from .field import Field
from .geometry import Vec


class Colour(StrEnum):
    BLUE = "blue"
    YELLOW = "yellow"

    @property
    def other(self) -> "Colour":
        return Colour.YELLOW if self is Colour.BLUE else Colour.BLUE


class Side(StrEnum):
    """The half that we defend, in the axes of whoever supplies the positions."""

    LEFT = "left"  # -x
    RIGHT = "right"  # +x

    def turn(self, vector: Vec) -> Vec:
        """From the source's axes to ours, and equally back: half a turn if we defend +x."""
        return -vector if self is Side.RIGHT else vector


class Robot(NamedTuple):
    id: int
    position: Vec
    velocity: Vec = 0j
    heading: float | None = None
    """In radians; None if the source does not say."""


class Ball(NamedTuple):
    position: Vec
    """On the ground, straight below a ball in flight."""
    velocity: Vec = 0j
    height: float = 0.0
    """Above the ground; 0 for a rolling ball."""
    landing: Vec | None = None
    """Where a chip will next come down."""
    age: float = 0.0
    """Time since a camera last saw it."""


class Phase(Enum):
    """What the referee's latest commands amount to, for us."""

    HALT = auto()
    STOP = auto()
    OPEN_PLAY = auto()
    OUR_PLACEMENT = auto()
    THEIR_PLACEMENT = auto()
    KICKOFF_SETUP = auto()
    PENALTY = auto()
    OUR_RESTART = auto()
    """Our free kick or kick-off has been whistled; this lasts until the next stoppage."""
    THEIR_FREE_KICK = auto()
    THEIR_KICKOFF = auto()


class Ruling(NamedTuple):
    phase: Phase = Phase.OPEN_PLAY
    number: int = 0
    """Changes with each new phase, so that two free kicks in a row are told apart."""
    keeper: int | None = None
    """Our keeper's id."""
    placement: Vec | None = None
    """Where the ball is to be placed."""


class Frame(NamedTuple):
    time: float
    field: Field
    ball: Ball | None
    ours: tuple[Robot, ...]
    theirs: tuple[Robot, ...]
    ruling: Ruling = Ruling()
    side: Side = Side.LEFT
