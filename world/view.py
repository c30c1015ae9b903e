"""What a source of vision shows at one instant, turned into the axes of the team that defends `side`."""

import math
from collections.abc import Callable
from typing import NamedTuple, cast

from .frame import Ball, Robot, Side
from .geometry import Vec

_RIGHT = Side.RIGHT
# Twice as fast as a NamedTuple's own constructor.
_new = cast(Callable[[type[Robot], tuple[object, ...]], Robot], tuple.__new__)


class View(NamedTuple):
    ball: Ball | None
    blue: tuple[Robot, ...]
    yellow: tuple[Robot, ...]


def robot_for(side: Side, number: int, position: Vec, velocity: Vec, heading: float | None) -> Robot:
    if side is _RIGHT:
        turned = None if heading is None else heading % math.tau - math.pi
        return _new(Robot, (number, -position, -velocity, turned))
    return _new(Robot, (number, position, velocity, heading))


def ball_for(side: Side, ball: Ball) -> Ball:
    if side is _RIGHT:
        landing = None if ball.landing is None else -ball.landing
        return Ball(-ball.position, -ball.velocity, ball.height, landing, ball.age)
    return ball
