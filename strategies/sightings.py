"""The ball's course, from its last three sightings.

It reads positions, not the ball's velocity, which a host's filter may lag or leave out.
"""

from typing import NamedTuple

from ..world.frame import Frame
from ..world.geometry import Vec

FRESH = 0.03  # s; an older ball is a tracker's guess
SHORTEST_STEP = 0.012  # s; sightings closer together say little about velocity
SPEED_NOISE = 0.5  # m/s
SPEED_CHANGE = 0.35  # of the ball's speed; sliding alone takes less from one course to the next
TOP_SPEED = 10.0  # m/s
LONGEST_JUMP = 0.5  # m beyond that, as when a tracker finds that the ball is in the air
STRAY_RADIUS = 0.1  # m
TELEPORT_TIME = 0.5  # s for which a ball must stay where ours cannot have got to


class Course(NamedTuple):
    """The ball's steady motion up to one sighting."""

    time: float
    position: Vec
    velocity: Vec


class Steps(NamedTuple):
    """The ball's last two steps, through three sightings."""

    early: Course
    late: Course
    since: float
    origin: Vec

    @property
    def course(self) -> Course | None:
        """None if something happened between the sightings."""
        time, position, late = self.late
        velocity = (position - self.origin) / (time - self.since)
        steady = abs(late - self.early.velocity) <= SPEED_NOISE + SPEED_CHANGE * abs(velocity)
        return Course(time, position, velocity) if steady else None


class Sightings:
    def __init__(self, time: float, ball: Vec) -> None:
        self.teleported = False
        self.latest = time, ball
        self._before: tuple[float, Vec] | None = None
        self._stray: tuple[float, Vec] | None = None

    def update(self, frame: Frame) -> Steps | None:
        """None if this frame shows nothing new of the ball."""
        time, ball = frame.time, frame.ball
        if ball is None or ball.age > FRESH or time - self.latest[0] < SHORTEST_STEP:
            return None
        if self._strays(time, ball.position):
            return None
        first, middle, last = self._before, self.latest, (time, ball.position)
        self._before, self.latest = middle, last
        return first and Steps(_step(*first, *middle), _step(*middle, *last), *first)

    def _strays(self, time: float, position: Vec) -> bool:
        """Whether this is a false ball, or one that has been put elsewhere."""
        if self._stray is not None and abs(position - self._stray[1]) < STRAY_RADIUS:
            self.teleported = time - self._stray[0] > TELEPORT_TIME
            return True
        seen, place = self.latest
        reachable = abs(position - place) <= LONGEST_JUMP + TOP_SPEED * (time - seen)
        self._stray = None if reachable else (time, position)
        return not reachable


def _step(since: float, origin: Vec, time: float, position: Vec) -> Course:
    return Course(time, position, (position - origin) / (time - since))
