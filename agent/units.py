"""Tells a host's wrong unit, which is an error, from its glitch, which is not."""

import math
from contextlib import suppress

from ..world.errors import InputError
from ..world.frame import Frame
from ..world.geometry import norm
from .travel import Limits

FARTHEST = 50.0  # m from the centre spot; nothing on a field is further
FASTEST = 50.0  # m/s
WIDEST = 3 * math.pi  # rad: a heading of up to a full turn, and half a turn for the side
LATEST = 1e11  # s; Unix time in milliseconds is beyond it
LONGEST_STEP = 3.0  # s; frames are further apart than this in milliseconds
PERSISTENT = 30  # frames in a row; a teleport upsets a host's velocities for fewer


class Units:
    def __init__(self) -> None:
        self._time = math.nan
        self._leaps = self._rushes = self._turns = 0
        self._radians = False

    def check(self, frame: Frame) -> bool:
        """Raises InputError for a wrong unit. Returns whether every position and velocity is believable."""
        if not self._radians:
            self._check_headings([abs(robot.heading) for robot in frame.ours + frame.theirs if robot.heading])
        things = [thing for thing in (frame.ball, *frame.ours, *frame.theirs) if thing]
        if all(norm(thing.position) < FARTHEST and norm(thing.velocity) < FASTEST for thing in things):
            self._rushes = 0
            return True
        if distance := _most_beyond([norm(thing.position) for thing in things], FARTHEST):
            raise InputError(f"a position {distance:g} m from the centre is impossible: give metres, not mm")
        speed = _most_beyond([norm(thing.velocity) for thing in things if thing.velocity], FASTEST)
        self._rushes = self._rushes + 1 if speed else 0
        if self._rushes >= PERSISTENT:
            raise InputError(f"a speed of {speed:g} m/s is impossible: give m/s, not mm/s")
        return False

    def check_time(self, time: float) -> None:
        if abs(time) > LATEST:
            raise InputError(f"the time {time:g} is too large: give it in seconds")
        step, self._time = time - self._time, time
        self._leaps = self._leaps + 1 if step > LONGEST_STEP else 0 if step else self._leaps
        if self._leaps >= PERSISTENT:
            raise InputError(
                f"frames are {step:g} s apart: give the time in seconds, and call on every frame"
            )

    def _check_headings(self, headings: list[float]) -> None:
        """Only until radians have been seen, since a host's filter may let them wind up."""
        heading = _most_beyond(headings, WIDEST)
        self._turns = self._turns + 1 if heading else 0
        self._radians = not heading and len(set(headings)) > 1
        if self._turns >= PERSISTENT:
            raise InputError(f"a heading of {heading:.0f} is many turns: give radians, not degrees")


def checked_limits(limits: Limits) -> Limits:
    with suppress(TypeError, ValueError):
        limits = Limits(*map(float, limits))
        if all(0.0 < limit < FASTEST for limit in limits):
            return limits
    raise InputError(f"the limits {limits!r} are impossible: give a speed in m/s and an acceleration in m/s²")


def _most_beyond(values: list[float], limit: float) -> float:
    """The greatest finite value if most are beyond the limit, and not just one of several; otherwise 0."""
    finite = [value for value in values if math.isfinite(value)]
    beyond = sum(value >= limit for value in finite)
    return max(finite) if beyond > len(finite) / 2 and beyond >= min(len(values), 2) else 0.0
