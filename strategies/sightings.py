"""The ball's course, from its last three sightings.

It reads positions, not the ball's velocity, which a host's filter may lag or leave out.
"""

from collections import deque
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


class Sightings:
    def __init__(self, time: float, ball: Vec) -> None:
        self.teleported = False
        self._trail = deque([(time, ball)], maxlen=3)
        self._stray: tuple[float, Vec] | None = None

    @property
    def since(self) -> float:
        """When the latest course begins."""
        return self._trail[0][0]

    @property
    def first(self) -> Vec:
        """Where it begins."""
        return self._trail[0][1]

    @property
    def latest(self) -> tuple[float, Vec]:
        return self._trail[-1]

    def update(self, frame: Frame) -> Course | None:
        """None if this frame shows no ball, or if something happened between the three sightings."""
        time, ball = frame.time, frame.ball
        if ball is None or ball.age > FRESH or time - self.latest[0] < SHORTEST_STEP:
            return None
        if self._strays(time, ball.position):
            return None
        self._trail.append((time, ball.position))
        if len(self._trail) < 3:
            return None
        (first_time, first), (middle_time, middle), (_, last) = self._trail
        early, late = (middle - first) / (middle_time - first_time), (last - middle) / (time - middle_time)
        velocity = (last - first) / (time - first_time)
        steady = abs(late - early) <= SPEED_NOISE + SPEED_CHANGE * abs(velocity)
        return Course(time, last, velocity) if steady else None

    def _strays(self, time: float, position: Vec) -> bool:
        """Whether this is a false ball, or one that has been put elsewhere."""
        if self._stray is not None and abs(position - self._stray[1]) < STRAY_RADIUS:
            self.teleported = time - self._stray[0] > TELEPORT_TIME
            return True
        seen, place = self.latest
        reachable = abs(position - place) <= LONGEST_JUMP + TOP_SPEED * (time - seen)
        self._stray = None if reachable else (time, position)
        return not reachable
