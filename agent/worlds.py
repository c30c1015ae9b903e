"""The edge between a host's World and a Frame: axes, units, and what is missing or not a number."""

import math
from collections.abc import Mapping
from enum import Enum, StrEnum
from functools import lru_cache
from typing import Any, TypeVar

from ..world.ball import GRAVITY
from ..world.errors import InputError
from ..world.field import MAX_ROBOTS, Field
from ..world.frame import Ball, Colour, Frame, Robot, Side
from ..world.geometry import Vec, norm
from ..world.referee import Command, Referee
from .gaps import Gaps
from .host import Numbers, World
from .units import FARTHEST, FASTEST, Units

FLYING_HEIGHT = 0.05  # m
STALE_FRAMES = 3  # from the past in a row, after which the host's clock is taken to have been set back
UNKNOWN = complex(math.nan, math.nan)
PADDING = (None,) * 4
IDS = frozenset(range(MAX_ROBOTS))

Choice = TypeVar("Choice", bound=StrEnum)


class Worlds:
    """Makes Frames of a host's worlds. A position that is not a number, or is absurd, counts as unseen."""

    def __init__(self, colour: Colour) -> None:
        self._referee = Referee(colour)
        self._units = Units()
        self._gaps = Gaps()
        self._time = -math.inf
        self._stale = 0

    def frame(self, world: World) -> Frame | None:
        """None if the world's time is not a number, or is older than the last."""
        try:
            frame = self._as_given(world) if self._is_current(float(world.time)) else None
        except InputError:
            raise
        except (TypeError, ValueError, AttributeError, OverflowError) as error:
            raise InputError(f"World takes plain numbers, with robots as {{id: (x, y)}}: {error}") from error
        return frame and self._gaps.fill(frame, sound=self._units.check(frame))

    def _is_current(self, time: float) -> bool:
        if not math.isfinite(time):
            return False
        self._units.check_time(time)
        if time < self._time and self._stale < STALE_FRAMES:
            self._stale += 1
            return False
        self._time, self._stale = time, 0
        return True

    def _as_given(self, world: World) -> Frame:
        field, side = _field(*world.field), chosen(Side, world.side, "side")
        sign = -1.0 if side is Side.RIGHT else 1.0
        ball = None if world.ball is None else _ball(world.ball, sign)
        ours, theirs = _robots(world.ours, sign), _robots(world.theirs, sign)
        if world.command is not None:
            counter = None if world.command_counter is None else int(world.command_counter)
            self._referee.update(_command(world.command), counter, placement=_spot(world.placement, sign))
        return Frame(self._time, field, ball, ours, theirs, self._referee.ruling, side)


def chosen(choices: type[Choice], given: object, what: str) -> Choice:
    """The choice that a string or the host's own enum names, in any letter case."""
    try:
        return choices(_name(given).lower())
    except ValueError:
        raise InputError(f"the {what} must be {' or '.join(choices)}, not {given!r}") from None


def _name(given: object) -> str:
    return given.name if isinstance(given, Enum) else str(given).strip()


def _command(command: int | str | Enum) -> int:
    if not isinstance(command, str | Enum):
        return int(command)
    if (known := Command.__members__.get(_name(command).upper())) is None:
        raise InputError(f"{command!r} is no referee command; they are {', '.join(Command.__members__)}")
    return known


@lru_cache(maxsize=4)
def _field(*sizes: float) -> Field:
    field = Field(*map(float, sizes))
    if not (min(field[:5]) > 0.0 and all(0.0 <= size < FARTHEST for size in field)):
        raise InputError(f"{field} is no field: give positive sizes in metres")
    if max(field.goal_width, field.area_width) > field.width or field.area_depth > field.length / 2:
        raise InputError(f"{field} is no field: its goal or defence area does not fit")
    return field


def _vector(x: Any, y: Any, sign: float) -> Vec:
    if x is None or y is None:
        return UNKNOWN
    x, y = sign * float(x), sign * float(y)
    return complex(x, y) if x * x + y * y < math.inf else UNKNOWN


def _spot(values: Numbers | None, sign: float) -> Vec | None:
    x, y = (None, None) if values is None else values
    return spot if norm(spot := _vector(x, y, sign)) < FARTHEST else None


def _ball(values: Numbers, sign: float) -> Ball:
    given: tuple[Any, ...] = tuple(values)
    if len(given) not in (2, 4, 6):
        raise InputError(f"the ball is given as {values!r}: use (x, y), (x, y, vx, vy) or shootcut.Ball")
    x, y, vx, vy, *upward = (given + PADDING)[:6]
    position, velocity = _vector(x, y, sign), _vector(vx, vy, sign)
    height, climb = (float(value) if value and abs(value) < FASTEST else 0.0 for value in upward)
    if height < FLYING_HEIGHT:
        return Ball(position, velocity)
    flight = (climb + math.sqrt(climb * climb + 2 * GRAVITY * height)) / GRAVITY
    return Ball(
        position, velocity, height, position + velocity * flight if norm(velocity) < FASTEST else None
    )


def _robots(robots: Mapping[int, Numbers | None], sign: float) -> tuple[Robot, ...]:
    result: list[Robot] = []
    turn = 0.0 if sign > 0.0 else math.pi
    for number, values in robots.items():
        given: tuple[Any, ...] = (None, None) if values is None else tuple(values)
        if len(given) not in (2, 4, 5) or number not in IDS:
            raise InputError(
                f"robot {number!r} is given as {values!r}: use an id from 0 to {MAX_ROBOTS - 1}, "
                "and (x, y), (x, y, vx, vy), (x, y, vx, vy, heading) or shootcut.Robot"
            )
        x, y, vx, vy, heading = (given + PADDING)[:5]
        heading = float(heading) + turn if heading is not None and math.isfinite(heading) else None
        result.append(Robot(int(number), _vector(x, y, sign), _vector(vx, vy, sign), heading))
    return tuple(result)
