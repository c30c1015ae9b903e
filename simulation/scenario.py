"""A set-play as a user writes it, and its staging on the field at hand.

Spots are drawn on a Division B field, in metres, with the defended goal at (-4.5, 0).
"""

import math
import operator
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, PlainValidator, TypeAdapter, model_validator
from pydantic import Field as Bounds

from ..agent.travel import area_corner, out_of_area
from ..world.ball import kick_speed, speed_after
from ..world.field import DIVISION_B, MAX_ROBOTS, ROBOT_RADIUS, Field
from ..world.geometry import Vec, capped, clamp, distance_to_segment, facing
from ..world.rules import BALL_CLEARANCE, MAX_BALL_SPEED

KICKER = 0  # the attacker that takes the free kick
MAX_PASSES = 10
MAX_JITTER = 0.5  # m
MAX_WAIT = 4.0  # s; Division A allows 5
MAX_DRIBBLE = 0.8  # m; the rules allow 1, and turning with the ball takes the rest
HARDEST_KICK = 6.3  # m/s
USUAL_ARRIVAL = 3.0  # m/s at the receiver, if a pass names no speed
SLOWEST_ARRIVAL = 0.5  # m/s
SHORTEST_PASS = 0.5  # m
AREA_CLEARANCE = 0.2 + ROBOT_RADIUS  # m from an attacker's centre to the defence area, at a free kick
LANE_ROOM = 0.19  # m between a defender and a pass, beyond which it is not in the way
LINE_BAND = 0.8  # m inside the outer lines, in which a spot keeps its distance to them on any field
AREA_BAND = 0.4  # m outside the defence area, likewise

Number = Annotated[float, Bounds(allow_inf_nan=False)]
RobotId = Annotated[int, Bounds(ge=0, lt=MAX_ROBOTS)]
_NUMBER = TypeAdapter(float)
_PAIR = TypeAdapter(tuple[Number, Number])


def _spot(value: object) -> Vec:
    try:
        spot = value if isinstance(value, complex) else complex(*_PAIR.validate_python(value))
    except ValueError:
        raise ValueError("a spot is two numbers with a decimal point, as in [-4.3, 2.9]") from None
    if not DIVISION_B.contains(spot):
        raise ValueError("this spot is off the field: x runs from -4.5 to 4.5 metres, and y from -3 to 3")
    return spot


def _attacking_spot(value: object) -> Vec:
    spot = _spot(value)
    if DIVISION_B.area_distance(spot) < AREA_CLEARANCE:
        raise ValueError(f"this spot is within {AREA_CLEARANCE:.2f} m of the defence area")
    return spot


def _aim(value: object) -> float | Literal["open"]:
    if isinstance(value, str) and value.casefold() == "open":
        return "open"
    with suppress(ValueError):
        if abs(y := _NUMBER.validate_python(value)) < DIVISION_B.goal_width / 2:
            return y
    raise ValueError("write a y between the posts at -0.5 and 0.5, or the word open")


Spot = Annotated[Vec, PlainValidator(_spot)]
AttackingSpot = Annotated[Vec, PlainValidator(_attacking_spot)]
Jitter = Annotated[Number, Bounds(ge=0.0, le=MAX_JITTER)]
Wait = Annotated[Number, Bounds(ge=1.0, le=MAX_WAIT)]


class Pass(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    receiver: RobotId
    to: AttackingSpot
    speed: Annotated[Number, Bounds(gt=0.0, le=HARDEST_KICK)] | None = None
    """Of the kick, along the ground, in m/s."""
    lift: Annotated[Number, Bounds(ge=0.0, le=4.0)] = 0.0
    """A chip's upward speed, in m/s."""
    dribble: AttackingSpot | None = None
    """Where the receiver takes the ball before it kicks."""

    @property
    def end(self) -> Vec:
        """Where the next kick is taken."""
        return self.to if self.dribble is None else self.dribble

    def speed_from(self, origin: Vec) -> float:
        return self.speed or self.speed_to_arrive(abs(self.to - origin), USUAL_ARRIVAL)

    def speed_to_arrive(self, distance: float, arrival: float) -> float:
        return min(kick_speed(distance, arrival), math.sqrt(HARDEST_KICK**2 - self.lift**2))


class Scenario(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    ball: AttackingSpot
    attackers: dict[RobotId, AttackingSpot] = {}
    """Where all but the kicker wait."""
    passes: Annotated[tuple[Pass, ...], Bounds(max_length=MAX_PASSES)] = ()
    decoys: dict[RobotId, AttackingSpot] = {}
    aim: Annotated[float | Literal["open"], PlainValidator(_aim)] = 0.2
    redirect: Annotated[Number, Bounds(ge=0.0, le=30.0)] = 30.0
    """The most that a receiver faces away from the pass, towards its next target, in degrees."""
    wait: tuple[Wait, Wait] = (2.0, 3.0)
    jitter: Jitter = 0.1
    keeper: Spot = -4.4 + 0j
    defenders: Annotated[tuple[Spot, ...], Bounds(min_length=1, max_length=MAX_ROBOTS - 1)] = (-3.2 + 0j,)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        self._check_roles()
        self._check_passes()
        self._check_spots()
        return self

    @property
    def kickers(self) -> list[int]:
        """Who takes each kick; the last one shoots."""
        return [KICKER, *(each.receiver for each in self.passes)]

    @property
    def origins(self) -> list[Vec]:
        """Where each kick is taken."""
        return [self.ball, *(each.end for each in self.passes)]

    def staged(self, field: Field, mirrored: bool, chance: random.Random) -> "Scenario":
        """One run of this play: in the field's own metres, jittered, and with the wait drawn."""
        fitted = _fitting(field)
        corner = area_corner(field) + AREA_CLEARANCE * (1 + 1j) / 2

        def fixed(spot: Vec) -> Vec:
            return fitted(spot.conjugate() if mirrored else spot)

        def varied(spot: Vec) -> Vec:
            spot = fixed(spot) + complex(chance.uniform(-1, 1), chance.uniform(-1, 1)) * self.jitter
            x, y = field.length / 2, field.width / 2
            return out_of_area(complex(clamp(spot.real, -x, x), clamp(spot.imag, -y, y)), corner)

        passes: list[Pass] = []
        for origin, drawn in zip(self.origins, self.passes, strict=False):
            to = varied(drawn.to)
            arrival = speed_after(drawn.speed_from(origin), abs(drawn.to - origin))
            speed = drawn.speed_to_arrive(abs(to - (passes[-1].end if passes else fixed(origin))), arrival)
            end = None if drawn.dribble is None else to + capped(varied(drawn.dribble) - to, MAX_DRIBBLE)
            passes.append(drawn.model_copy(update={"to": to, "speed": speed, "dribble": end}))
        wait = chance.uniform(*self.wait)
        stretch = field.goal_width / DIVISION_B.goal_width * (-1 if mirrored else 1)
        return self.model_copy(
            update={
                "ball": fixed(self.ball),
                "attackers": {number: varied(spot) for number, spot in sorted(self.attackers.items())},
                "passes": tuple(passes),
                "decoys": {number: varied(spot) for number, spot in sorted(self.decoys.items())},
                "aim": self.aim if self.aim == "open" else self.aim * stretch,
                "wait": (wait, wait),
                "keeper": fixed(self.keeper),
                "defenders": tuple(self._out_of_the_way(spot, fixed, field) for spot in self.defenders),
            }
        )

    def _out_of_the_way(self, drawn: Vec, fixed: Callable[[Vec], Vec], field: Field) -> Vec:
        """A defender's spot, moved a little if stretching the field has put it in the way of a pass."""
        lanes = [(origin, each.to) for origin, each in zip(self.origins, self.passes, strict=False)]
        gaps = [min(distance_to_segment(drawn, *lane), LANE_ROOM) - 1e-6 for lane in lanes]
        steps = (facing(turn * math.tau / 8) * size for size in (0.0, 0.1, 0.2, 0.3) for turn in range(8))
        for spot in (fixed(drawn) + step for step in steps):
            legal = (
                field.area_distance(spot) >= ROBOT_RADIUS and abs(spot - fixed(self.ball)) >= BALL_CLEARANCE
            )
            room = (distance_to_segment(spot, fixed(start), fixed(end)) for start, end in lanes)
            if legal and all(map(operator.ge, room, gaps)):
                return spot
        return fixed(drawn)

    def _check_roles(self) -> None:
        if KICKER in self.attackers:
            raise Mistake(f"attacker {KICKER} takes the kick and starts at the ball", "attackers", KICKER)
        kickers = self.kickers
        for index, number in enumerate(kickers[1:]):
            if number != KICKER and number not in self.attackers:
                raise Mistake(f"there is no attacker {number}", "passes", index, "receiver")
            if number == kickers[index]:
                raise Mistake(f"attacker {number} cannot pass to itself", "passes", index, "receiver")
        for number in self.decoys:
            if number != KICKER and number not in self.attackers:
                raise Mistake(f"there is no attacker {number}", "decoys", number)
            if number in kickers[1:]:
                raise Mistake(f"attacker {number} receives a pass, so it cannot be a decoy", "decoys", number)

    def _check_passes(self) -> None:
        for index, (origin, each) in enumerate(zip(self.origins, self.passes, strict=False)):
            distance, speed = abs(each.to - origin), each.speed_from(origin)
            if distance < SHORTEST_PASS:
                raise Mistake(f"a pass must be at least {SHORTEST_PASS} m long", "passes", index, "to")
            if speed_after(speed, distance) < SLOWEST_ARRIVAL:
                least = math.ceil(10 * kick_speed(distance, SLOWEST_ARRIVAL)) / 10
                raise Mistake(f"the pass dies short: it needs {least} m/s", "passes", index, "speed")
            if math.hypot(speed, each.lift) > MAX_BALL_SPEED:
                raise Mistake(f"speed and lift together exceed {MAX_BALL_SPEED} m/s", "passes", index, "lift")
            if abs(each.end - each.to) > MAX_DRIBBLE:
                raise Mistake(f"a dribble is at most {MAX_DRIBBLE} m long", "passes", index, "dribble")

    def _check_spots(self) -> None:
        others = {("attackers", number): spot for number, spot in self.attackers.items()}
        others |= {("defenders", index): spot for index, spot in enumerate(self.defenders)}
        for index, spot in enumerate(self.defenders):
            if abs(spot - self.ball) < BALL_CLEARANCE:
                raise Mistake(f"a defender must be {BALL_CLEARANCE} m from the ball", "defenders", index)
            if DIVISION_B.area_distance(spot) < ROBOT_RADIUS:
                raise Mistake("only the keeper may be in the defence area", "defenders", index)
        spots = [self.keeper, self.ball]
        for place, spot in others.items():
            if any(abs(spot - other) < 2 * ROBOT_RADIUS for other in spots):
                raise Mistake("another robot or the ball is on this spot", *place)
            spots.append(spot)


class Mistake(ValueError):
    """Parts of a scenario that do not fit together. `place` leads to the one at fault."""

    def __init__(self, cause: str, *place: str | int) -> None:
        super().__init__(cause)
        self.place = place


def _landmarks(field: Field) -> tuple[list[float], list[float]]:
    """Along the field and across it, between which spots are stretched evenly."""
    end, touch, flank = field.length / 2, field.width / 2, field.area_width / 2
    front = field.area_depth - end
    return (
        [-end, LINE_BAND - end, front, front + AREA_BAND, 0.0, end],
        [0.0, flank, flank + AREA_BAND, touch - LINE_BAND, touch],
    )


def _fitting(field: Field) -> Callable[[Vec], Vec]:
    (drawn_x, drawn_y), (real_x, real_y) = _landmarks(DIVISION_B), _landmarks(field)
    return lambda spot: complex(
        np.interp(spot.real, drawn_x, real_x),
        math.copysign(np.interp(abs(spot.imag), drawn_y, real_y), spot.imag),
    )
