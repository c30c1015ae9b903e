"""What a host hands in each frame, and its conversion to a Frame."""

import math
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from ..world import frame as inside
from ..world.ball import GRAVITY
from ..world.errors import InputError
from ..world.field import MAX_ROBOTS, Field
from ..world.frame import Colour, Frame, Side
from ..world.geometry import Vec, wrap
from ..world.packets import Packet, Stream
from ..world.referee import Command, Referee
from ..world.velocities import Velocities

FARTHEST = 50.0  # m from the centre spot; nothing on a field is further
FASTEST = 50.0  # m/s
LATEST = 1e11  # s; Unix time in milliseconds is beyond it
FLYING_HEIGHT = 0.05  # m

UNKNOWN = complex(math.nan, math.nan)

Choice = TypeVar("Choice", bound=StrEnum)
Numbers = Sequence[float | None]


class Robot(NamedTuple):
    """Metres, m/s and radians. A plain `(x, y)`, `(x, y, vx, vy)` or `(x, y, vx, vy, heading)` will do."""

    x: float
    y: float
    vx: float | None = None
    vy: float | None = None
    heading: float | None = None


class Ball(NamedTuple):
    """Metres and m/s. A plain `(x, y)` or `(x, y, vx, vy)` will do."""

    x: float
    y: float
    vx: float | None = None
    vy: float | None = None
    z: float | None = None
    vz: float | None = None


class World(NamedTuple):
    """One frame of the host's own world state, with the origin on the centre spot and x from goal to goal."""

    time: float
    """When the cameras saw it, in seconds."""
    field: Field
    side: Side | str
    """The half that we defend: "left" is -x and "right" is +x."""
    command: Command | int | str
    """The referee's current command, by the league's number or name."""
    ball: Numbers | None
    ours: Mapping[int, Numbers]
    theirs: Mapping[int, Numbers]
    command_counter: int | None = None
    placement: Sequence[float] | None = None
    """Where the ball is to be placed."""


class Packets(NamedTuple):
    """The league's datagrams that have arrived since the last call: one, or several in order."""

    vision: bytes | Iterable[bytes] = ()
    referee: bytes | Iterable[bytes] = ()
    tracked: bytes | Iterable[bytes] = ()

    def in_order(self) -> list[Packet]:
        streams = (Stream.REFEREE, self.referee), (Stream.TRACKED, self.tracked), (Stream.VISION, self.vision)
        try:
            return [
                Packet(stream, bytes(memoryview(data)))
                for stream, given in streams
                for data in ([given] if isinstance(given, bytes | bytearray | memoryview) else given)
            ]
        except TypeError as error:
            raise InputError(f"Packets takes undecoded bytes, or lists of them: {error}") from error


class Worlds:
    """Makes Frames of a host's worlds. What is not a number counts as unseen."""

    def __init__(self, colour: Colour) -> None:
        self._referee = Referee(colour)
        self._velocities = Velocities()

    def frame(self, world: World) -> Frame | None:
        """None if the world has no time."""
        try:
            return self._frame(world)
        except InputError:
            raise
        except (TypeError, ValueError, AttributeError) as error:
            raise InputError(f"World takes plain numbers, with robots as {{id: (x, y)}}: {error}") from error

    def _frame(self, world: World) -> Frame | None:
        time, side = float(world.time), chosen(Side, world.side, "side")
        if not math.isfinite(time):
            return None
        if abs(time) > LATEST:
            raise InputError(f"the time {time:g} is too large: give it in seconds")
        ball = None if world.ball is None else _ball(Ball(*world.ball), side)
        ours, theirs = _robots(world.ours, side), _robots(world.theirs, side)
        things = [thing for thing in (ball, *ours, *theirs) if thing]
        placement = None if world.placement is None else side.turn(complex(*world.placement))
        if placement is not None and not abs(placement) < FARTHEST:
            placement = None
        whole = all(abs(thing.position) < FARTHEST and abs(thing.velocity) < FASTEST for thing in things)
        if not whole:
            _check_units(things)
            ball = ball if ball and abs(ball.position) < FARTHEST else None
            ours, theirs = (tuple(r for r in team if abs(r.position) < FARTHEST) for team in (ours, theirs))
        field, command = _field(world.field), _command(world.command)
        ruling = self._referee.update(command, world.command_counter, placement=placement)
        frame = Frame(time, field, ball, ours, theirs, ruling, side)
        return frame if whole else self._with_velocities(frame)

    def _with_velocities(self, frame: Frame) -> Frame:
        """Keeps the host's velocities, and estimates those that it lacks."""
        estimate = self._velocities.fill(frame)
        ball = frame.ball if frame.ball and abs(frame.ball.velocity) < FASTEST else estimate.ball
        ours, theirs = (
            tuple(
                robot if abs(robot.velocity) < FASTEST else other for robot, other in zip(*teams, strict=True)
            )
            for teams in ((frame.ours, estimate.ours), (frame.theirs, estimate.theirs))
        )
        return frame._replace(ball=ball, ours=ours, theirs=theirs)


def chosen(choices: type[Choice], given: object, what: str) -> Choice:
    try:
        return choices(str(given).strip().lower())
    except ValueError:
        raise InputError(f"the {what} must be {' or '.join(choices)}, not {given!r}") from None


def _command(command: Command | int | str) -> int:
    if not isinstance(command, str):
        return int(command)
    if (known := Command.__members__.get(command.strip().upper())) is None:
        raise InputError(f"{command!r} is no referee command; they are {', '.join(Command.__members__)}")
    return known


@lru_cache(maxsize=4)
def _field(field: Field) -> Field:
    field = Field(*map(float, field))
    if not (min(field[:5]) > 0.0 and all(0.0 <= size < FARTHEST for size in field)):
        raise InputError(f"{field} is no field: give positive sizes in metres")
    return field


def _vector(x: float | None, y: float | None, side: Side) -> Vec:
    return UNKNOWN if x is None or y is None else side.turn(complex(x, y))


def _ball(ball: Ball, side: Side) -> inside.Ball:
    position, velocity = _vector(ball.x, ball.y, side), _vector(ball.vx, ball.vy, side)
    height, climb = (float(value) if value and abs(value) < FASTEST else 0.0 for value in ball[4:])
    if height < FLYING_HEIGHT:
        return inside.Ball(position, velocity)
    flight = (climb + math.sqrt(climb * climb + 2 * GRAVITY * height)) / GRAVITY
    return inside.Ball(position, velocity, height, position + velocity * flight)


def _robots(robots: Mapping[int, Numbers], side: Side) -> tuple[inside.Robot, ...]:
    if len(robots) > MAX_ROBOTS:
        raise InputError(f"a team has at most {MAX_ROBOTS} robots, not {len(robots)}")
    result: list[inside.Robot] = []
    turn = math.pi if side is Side.RIGHT else 0.0
    for number, values in robots.items():
        if len(values) not in (2, 4, 5) or not 0 <= number < MAX_ROBOTS:
            raise InputError(
                f"robot {number} is given as {values!r}: use an id from 0 to {MAX_ROBOTS - 1}, "
                "and (x, y), (x, y, vx, vy) or (x, y, vx, vy, heading)"
            )
        x, y, vx, vy, heading = (*values, None, None, None)[:5]
        heading = wrap(float(heading) + turn) if heading is not None and math.isfinite(heading) else None
        result.append(inside.Robot(int(number), _vector(x, y, side), _vector(vx, vy, side), heading))
    return tuple(result)


def _check_units(things: Sequence[inside.Ball | inside.Robot]) -> None:
    """One wild value is a glitch, and a majority of them is the wrong unit."""
    for values, limit, what, unit in (
        ([abs(thing.position) for thing in things], FARTHEST, "position", "m"),
        ([abs(thing.velocity) for thing in things if thing.velocity], FASTEST, "velocity", "m/s"),
    ):
        finite = [value for value in values if math.isfinite(value)]
        if sum(value >= limit for value in finite) > max(len(finite) / 2, 1):
            raise InputError(
                f"a {what} of {max(finite):g} {unit} is impossible: give metres, not millimetres"
            )
