"""Drives one robot to a target, within its limits and round whatever is in the way."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..world.commands import RobotCommand
from ..world.frame import Robot
from ..world.geometry import Vec, angle_between, capped, clamp, cross, dot, facing, ramp, unit, wrap
from .travel import Limits, in_area, out_of_area, waypoint

LATENCY = 0.05  # s from a camera's exposure until the wheels follow the answer to it
BRAKING_SHARE = 0.9  # of the acceleration limit; the rest corrects errors
POSITION_GAIN = 9.0  # 1/s, for the last centimetres
MAX_SLIP = 0.6  # m/s by which the command may run ahead of the measured velocity
MAX_STEP = 0.05  # s; a longer gap between frames earns no more change of speed
HEADING_GAIN = 6.0  # 1/s
MAX_SPIN = 4.0  # rad/s
TURN_BRAKING = 0.9  # share of its speed that a robot sheds for a right angle
WALL_TOLERANCE = 0.1  # m/s
DETOUR_ROOM = 0.04  # m by which a route clears an obstacle
ESCAPE_GAIN = 8.0  # 1/s, out of a place where the robot must not be


class Obstacle(NamedTuple):
    centre: Vec
    radius: float
    """How far the robot's centre should stay from `centre`."""
    velocity: Vec = 0j
    touch_speed: float = 0.0
    """How fast the robot may still be closing when it gets to `radius`."""


class Driver:
    """Keeps the last commanded velocity, so that the next one respects the acceleration limit."""

    def __init__(self, limits: Limits = Limits()) -> None:  # noqa: B008
        self.limits = limits
        self._velocity = 0j
        self._time = math.inf

    def drive(
        self,
        robot: Robot,
        time: float,
        target: Vec,
        *,
        heading: float | None = None,
        obstacles: Sequence[Obstacle] = (),
        area: Vec | None = None,
        speed: float = math.inf,
        within: float = math.inf,
    ) -> RobotCommand:
        """The command for this frame.

        `area` is the corner of a defence area at -x to keep out of. If the robot cannot stop on the
        target `within` that many seconds, it passes over the target at that moment instead.
        """
        top = min(speed, self.limits.speed)
        here = robot.position + (robot.velocity + self._velocity) / 2 * LATENCY
        wanted = self._approach(here, target, obstacles, area, top, within - LATENCY)
        walls = [self._wall(here, obstacle) for obstacle in obstacles]
        if area is not None:
            inward, gap = _area_gap(here, area)
            walls.append((inward, self._closing_speed(gap, 0.0)))
        for direction, most in walls:
            wanted = _held_back(wanted, direction, most)
        for direction, most in walls:  # braking for a wall comes before any other use of the wheels
            if dot(self._velocity, direction) > most + WALL_TOLERANCE:
                wanted = _held_back(self._velocity, direction, most)
        return self.command(robot, time, capped(wanted, top), heading)

    def command(self, robot: Robot, time: float, wanted: Vec, heading: float | None = None) -> RobotCommand:
        """The command that gets as near to the `wanted` field velocity as the limits allow."""
        step = clamp(time - self._time, 0.0, MAX_STEP)
        last = robot.velocity + capped(self._velocity - robot.velocity, MAX_SLIP)
        self._velocity = last + capped(wanted - last, self.limits.acceleration * step)
        self._time = time
        now = robot.heading or 0.0
        spin = 0.0 if heading is None else clamp(HEADING_GAIN * wrap(heading - now), -MAX_SPIN, MAX_SPIN)
        return RobotCommand(robot.id, self._velocity * facing(-now - spin * LATENCY), spin)

    def _approach(
        self,
        here: Vec,
        target: Vec,
        obstacles: Sequence[Obstacle],
        area: Vec | None,
        top: float,
        within: float,
    ) -> Vec:
        first = _round_obstacles(
            here, target if area is None else waypoint(here, target, area), obstacles, area
        )
        second = target if area is None else waypoint(first, target, area)
        leg, rest = abs(first - here), abs(second - first) + abs(target - second)
        # Cancelling a sideways speed takes acceleration that braking then lacks.
        drift = cross(unit(first - here), self._velocity) ** 2 / self.limits.acceleration
        speed = min(self._closing_speed(max(leg + rest - drift, 0.0), 0.0), POSITION_GAIN * (leg + rest))
        if within > 0.0:
            speed = max(speed, (leg + rest) / max(within, LATENCY))
        if rest > 0.0:
            sharpness = ramp(angle_between(first - here, second - first), 0.0, math.pi / 2)
            cornering = min(top, self._closing_speed(rest, 0.0)) * (1.0 - TURN_BRAKING * sharpness)
            speed = min(speed, self._closing_speed(leg, cornering))
        return unit(first - here) * min(speed, top)

    def _wall(self, here: Vec, obstacle: Obstacle) -> tuple[Vec, float]:
        """The direction of an obstacle, and the most speed allowed that way."""
        towards, gap = unit(obstacle.centre - here), abs(obstacle.centre - here) - obstacle.radius
        allowed = self._closing_speed(gap, obstacle.touch_speed) + min(0.0, dot(obstacle.velocity, towards))
        return towards, max(allowed, min(0.0, gap * ESCAPE_GAIN))

    def _closing_speed(self, gap: float, final: float) -> float:
        """The most from which the robot can slow to `final` within `gap`; negative if it must back out."""
        if gap < 0.0:
            return final + gap * ESCAPE_GAIN
        return math.sqrt(final * final + 2 * BRAKING_SHARE * self.limits.acceleration * gap)


def _held_back(velocity: Vec, direction: Vec, most: float) -> Vec:
    return velocity - direction * max(0.0, dot(velocity, direction) - most)


def _area_gap(point: Vec, corner: Vec) -> tuple[Vec, float]:
    """The direction into the area, and the distance to its edge, negative from inside."""
    if in_area(point, corner):
        way_out = out_of_area(point, corner) - point
        return -unit(way_out), -abs(way_out)
    way_in = complex(min(point.real, corner.real), clamp(point.imag, -corner.imag, corner.imag)) - point
    return unit(way_in), abs(way_in)


def _round_obstacles(here: Vec, target: Vec, obstacles: Sequence[Obstacle], area: Vec | None) -> Vec:
    """`target`, or a point beside the first obstacle on the way to it."""
    ahead, length = unit(target - here), abs(target - here)
    blocking = [
        obstacle
        for obstacle in obstacles
        if 0.0 < dot(ahead, obstacle.centre - here) < length
        and abs(cross(ahead, obstacle.centre - here)) < obstacle.radius < abs(target - obstacle.centre)
    ]
    if not blocking:
        return target
    first = min(blocking, key=lambda obstacle: abs(obstacle.centre - here))
    towards, clear = first.centre - here, first.radius + DETOUR_ROOM
    swerve = math.asin(min(1.0, clear / abs(towards)))
    reach = max(abs(towards) * math.cos(swerve), clear)
    near_side = -1.0 if cross(ahead, towards) > 0.0 else 1.0
    near, far = (here + unit(towards) * facing(side * swerve) * reach for side in (near_side, -near_side))
    return far if area is not None and in_area(near, area) and not in_area(far, area) else near
