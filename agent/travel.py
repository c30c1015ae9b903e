"""How a robot gets round our defence area, and how long it takes.

The area, grown by a robot's radius and a margin, is given by its front corner on the +y side.
"""

import math
from typing import NamedTuple

from ..world.compiled import compilable
from ..world.field import ROBOT_RADIUS, Field
from ..world.geometry import Vec, angle_between, cross, dot, norm, unit

AREA_MARGIN = 0.05  # m between a robot's edge and the line; senders differ over where the line is
CORNER_ROOM = 0.06  # m by which a route clears the corner, on each axis
GRAZE = 1e-6  # m, so that a route along the edge does not cross it
TURN_COST = 0.1  # of the time to reach top speed, per radian of turn


class Limits(NamedTuple):
    """What a robot can do. The defaults are those of the league's top teams."""

    speed: float = 3.0
    """In m/s."""
    acceleration: float = 3.0
    """In m/s^2, for braking too."""


def area_corner(field: Field) -> Vec:
    grown = ROBOT_RADIUS + AREA_MARGIN
    return complex(field.goal.real + field.area_depth + grown, field.area_width / 2 + grown)


@compilable
def in_area(point: Vec, corner: Vec) -> bool:
    return point.real < corner.real and abs(point.imag) < corner.imag


@compilable
def out_of_area(point: Vec, corner: Vec) -> Vec:
    """The nearest point that is not in the area."""
    if not in_area(point, corner):
        return point
    if corner.real - point.real < corner.imag - abs(point.imag):
        return complex(corner.real, point.imag)
    return complex(point.real, math.copysign(corner.imag, point.imag))


@compilable
def _crosses_area(start: Vec, end: Vec, corner: Vec) -> bool:
    front, side = corner.real - GRAZE, corner.imag - GRAZE
    if min(start.real, end.real) >= front or min(start.imag, end.imag) >= side:
        return False
    if max(start.imag, end.imag) <= -side:
        return False
    way = end - start if end.imag >= start.imag else start - end  # towards +y: the goal is to its left
    return cross(way, complex(front, side) - start) < 0.0 or cross(way, complex(front, -side) - start) < 0.0


@compilable
def waypoint(start: Vec, end: Vec, corner: Vec) -> Vec:
    """Where to head first: `end`, or the corner that hides it."""
    start = out_of_area(start, corner)
    if not _crosses_area(start, end, corner):
        return end
    beside = start.real < corner.real - GRAZE
    side = math.copysign(corner.imag + CORNER_ROOM, start.imag if beside else end.imag)
    return complex(corner.real + CORNER_ROOM, side)


@compilable
def straight_time(distance: float, speed: float, limits: Limits) -> float:
    """Bang-bang time to come to rest `distance` ahead, starting at `speed` in that direction."""
    top, push = limits.speed, limits.acceleration
    speed = min(speed, top)
    braking = speed * speed / (2 * push)
    if speed > 0.0 and braking > distance:  # it overshoots and comes back
        return speed / push + 2 * math.sqrt((braking - distance) / push)
    peak = min(math.sqrt(push * (distance + braking)), top)
    cruise = distance + braking - peak * peak / push
    return (2 * peak - speed) / push + cruise / top


@compilable
def travel_time(start: Vec, velocity: Vec, end: Vec, corner: Vec, limits: Limits) -> float:
    """About how long a robot takes to come to rest at `end`."""
    first = waypoint(start, end, corner)
    length, turning = norm(first - start), 0.0
    if first != end:
        second = waypoint(first, end, corner)
        length += norm(second - first) + norm(end - second)
        turning = angle_between(first - start, end - first) * TURN_COST * limits.speed / limits.acceleration
    ahead = unit(first - start) if first != start else 1.0 + 0j
    along = straight_time(length, dot(velocity, ahead), limits) + turning
    drift = 2 * abs(cross(ahead, velocity)) / limits.acceleration
    return max(along, drift) + 0.25 * min(along, drift)  # the two share one acceleration
