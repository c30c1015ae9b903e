"""What the counter answers each frame. Metres and seconds, in the axes and on the clock of the input."""

from enum import StrEnum
from typing import NamedTuple

from ..world.field import ROBOT_RADIUS
from ..world.frame import Side
from ..world.geometry import Vec


class Point(NamedTuple):
    x: float
    y: float

    @staticmethod
    def of(vector: Vec, side: Side) -> "Point":
        """From our axes."""
        turned = side.turn(vector)
        return Point(turned.real, turned.imag)

    def vector(self, side: Side) -> Vec:
        """In our axes."""
        return side.turn(complex(self.x, self.y))


class Threat(NamedTuple):
    """A shot that may come."""

    probability: float
    origin: Point
    target: Point
    """On our goal line."""
    time: float
    """When the ball would leave the shooter. Before the first kick it assumes that the kick comes soon."""
    spread: float
    """Half the angle, in radians, within which the shot would score."""
    shooter: int | None
    """The opponent's id, if one can be named yet."""
    path: tuple[Point, ...]
    """Where the ball would be received on its way to the shot, the next reception first."""
    strategy: int | None
    play: int | None
    """The stored play that it is recalled from; None for a threat that is only seen on the field."""


class Post(NamedTuple):
    """Where one defender should be."""

    robot: int
    spot: Point
    """Legal at this moment."""
    stretch: tuple[Point, Point]
    """The legal part of the shot's or pass's line that the robot guards."""
    threat: int
    """Index into `Advice.threats` of the one that it does most against."""
    slack: float
    """Seconds to spare against that threat; negative if the robot would be late."""
    due: float | None
    """When the ball would pass `spot`; None for a spot between several lines."""


class Silence(StrEnum):
    """Why memory offers nothing."""

    NO_SET_PLAY = "no set-play of the opponent's is running"
    NO_BALL = "the ball has not been seen"
    NOTHING_LEARNT = "no play has been learnt"
    NEW_PLAY = "this play is unlike those learnt"
    CONTRADICTED = "the ball has left the recalled play"
    NO_SHOT = "the recalled play holds no shot"
    FAILURE = "shootcut failed on this frame; see the log"


class Line(NamedTuple):
    start: Point
    end: Point
    colour: str


class Circle(NamedTuple):
    centre: Point
    radius: float
    colour: str


class Text(NamedTuple):
    position: Point
    text: str
    colour: str


RECALLED, SEEN, GUARDED = "#ff5d5d", "#ffb347", "#5dd6ff"


class Advice(NamedTuple):
    time: float
    threats: tuple[Threat, ...] = ()
    """The likeliest first."""
    posts: tuple[Post, ...] = ()
    """One for each defender offered. With silence there are none, unless the fallback is reactive."""
    silence: Silence | None = None
    strategy: int | None = None
    """The likeliest strategy, even if it is too unlikely to act on."""
    nearest: int | None = None
    """The stored play that stands for that strategy, as an index into the playbook."""
    mirrored: bool = False
    """Whether this play is that one's mirror image."""
    probability: float = 0.0
    """That this play is that strategy, on that side."""

    @property
    def recalled(self) -> Threat | None:
        """The likeliest threat that comes from memory."""
        return next((threat for threat in self.threats if threat.play is not None), None)

    @property
    def shapes(self) -> tuple[Line | Circle | Text, ...]:
        """The advice as a drawing, for the host's own viewer."""
        shapes: list[Line | Circle | Text] = []
        for threat in self.threats:
            colour = SEEN if threat.play is None else RECALLED
            points = (*threat.path[:-1], threat.origin, threat.target)
            shapes += map(Line, points, points[1:], [colour] * len(points))
            shapes.append(Text(threat.origin, f"{threat.probability:.0%}", colour))
        for post in self.posts:
            shapes += Line(*post.stretch, GUARDED), Circle(post.spot, ROBOT_RADIUS, GUARDED)
        return tuple(shapes)
