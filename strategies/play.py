"""The vocabulary of a set-play (Adachi et al., Eq. 1-4).

Positions are in metres with the defended goal at -x, and times are vision capture times.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..world.field import Field
from ..world.frame import Side
from ..world.geometry import Vec


class Label(StrEnum):
    """Eq. 1, less NoData, which only pads."""

    KICK_PASS = "KickPass"
    KICK_SHOOT = "KickShoot"
    KICK_CLEAR = "KickClear"
    MARK_PASS = "MarkPass"
    MARK_SHOOT = "MarkShoot"
    MARK_BALL = "MarkBall"
    WAIT_PASS = "WaitPass"


KICK_SET = frozenset({Label.KICK_PASS, Label.KICK_SHOOT, Label.KICK_CLEAR})


class Action(NamedTuple):
    """Eq. 2. A kick's `start` and `end` are the ball's; any other action's are the robot's."""

    robot: int
    label: Label
    time: float
    until: float
    start: Vec
    end: Vec


class Kick(NamedTuple):
    """A kick action, with what a defender needs beyond Eq. 2."""

    robot: int
    label: Label
    time: float
    until: float
    start: Vec
    end: Vec
    """Where the ball was received, stopped, turned aside or went out; its latest position until then."""
    velocity: Vec
    """Over the ground, as the ball left the robot."""
    chip: bool = False
    receiver: int | None = None
    """The team-mate that took the ball at `end`, once one has."""

    @property
    def action(self) -> Action:
        return Action(self.robot, self.label, self.time, self.until, self.start, self.end)


class Snapshot(NamedTuple):
    """The attackers' deployment at one instant."""

    time: float
    ball: Vec
    robots: Mapping[int, Vec]


class Kind(StrEnum):
    CORNER = "corner"
    THROW_IN = "throw-in"
    FREE_KICK = "free kick"
    KICKOFF = "kick-off"


class Ending(StrEnum):
    RUNNING = "running"
    GOAL = "goal"
    OUT = "out"
    BLOCKED = "blocked"
    """A defender or the keeper got to the shot."""
    INTERCEPTED = "intercepted"
    """A defender got to the ball before any shot."""
    STOPPED = "stopped"
    """By the referee, or by the end of the recording."""
    FADED = "faded"
    """It ran on into open play."""


@dataclass(frozen=True, slots=True)
class Play:
    """One set-play of the opponent, finished or still running (Eq. 4)."""

    kind: Kind
    field: Field
    spot: Vec
    """Where the ball lay for the kick."""
    start: float
    first_touch: float | None
    end: float
    """The latest frame's time while the play runs."""
    ending: Ending
    kicks: tuple[Kick, ...]
    actions: tuple[Action, ...]
    """The attackers' actions in order of time, the kicks included."""
    snapshots: tuple[Snapshot, ...]
    """In order of time: the whistle, then half seconds from 2 s before the first touch, which has one."""
    marks: tuple[Action, ...] = ()
    """The defenders' actions. They are shown but never compared."""
    side: Side = Side.LEFT
    """The defended half in the source's axes."""
    source: str = ""
    """The log that it came from, if any."""

    @property
    def shot(self) -> Kick | None:
        return next((kick for kick in self.kicks if kick.label is Label.KICK_SHOOT), None)

    @property
    def deployment(self) -> Snapshot:
        """Where the attackers stood at the first touch, or stand now if that is still to come."""
        instant = self.end if self.first_touch is None else self.first_touch
        return min(self.snapshots, key=lambda snapshot: abs(snapshot.time - instant))
