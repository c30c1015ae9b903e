"""Where a defender may stand."""

import math
from typing import NamedTuple

from ..world.compiled import compilable
from ..world.field import ROBOT_RADIUS, Field
from ..world.geometry import Vec, clamp, facing, nearest_on_segment, norm, unit
from ..world.rules import BALL_CLEARANCE, Restrictions
from .travel import area_corner, in_area, out_of_area

CLEARANCE_MARGIN = 0.06  # m, for errors of tracking and driving
TURN_STEPS = 12  # each way round the ball


class Room(NamedTuple):
    """The field and the rules of the moment, as plain numbers for compiled code."""

    goal: Vec
    goal_width: float
    half_width: float
    front: float
    """The greatest x allowed."""
    area: Vec
    keep_start: Vec
    keep_end: Vec
    clearance: float
    """From the segment between `keep_start` and `keep_end`; 0 once the ball is in play."""


def room(field: Field, restrictions: Restrictions) -> Room:
    start, end = restrictions.keep_from or (0j, 0j)
    clearance = BALL_CLEARANCE + CLEARANCE_MARGIN if restrictions.keep_from else 0.0
    front = -ROBOT_RADIUS - CLEARANCE_MARGIN if restrictions.own_half else field.length / 2
    sizes = float(field.goal_width), field.width / 2
    return Room(field.goal, *sizes, front, area_corner(field), complex(start), complex(end), clearance)


@compilable
def _inside(point: Vec, room: Room) -> Vec:
    x, y = clamp(point.real, room.goal.real, room.front), clamp(point.imag, -room.half_width, room.half_width)
    return out_of_area(complex(x, y), room.area)


@compilable
def legal(point: Vec, room: Room) -> Vec:
    """`point`, or a legal spot near it."""
    point = _inside(point, room)
    ball = nearest_on_segment(point, room.keep_start, room.keep_end)
    if norm(point - ball) >= room.clearance:
        return point
    away = unit(point - ball) if point != ball else unit(room.goal - ball)
    for ring in range(1, 4):  # further out only if the ball's way runs along a line or the area
        for step in range(2 * TURN_STEPS):
            turn = (step + 1) // 2 * (1 if step % 2 else -1) * math.pi / TURN_STEPS
            spot = ball + away * facing(turn) * (room.clearance * ring + 1e-6)
            clear = norm(spot - nearest_on_segment(spot, room.keep_start, room.keep_end)) >= room.clearance
            if clear and not in_area(spot, room.area) and _inside(spot, room) == spot:
                return spot
    return point
