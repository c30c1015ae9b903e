"""What the field's lines say of a play: what kind it is, and whether the ball has left."""

import math
from typing import NamedTuple

from ..world.field import BALL_RADIUS, ROBOT_HEIGHT, Field
from ..world.frame import Frame, Phase
from ..world.geometry import Vec
from .play import Kind
from .sightings import Course

NEAR_LINE = 0.5  # m; the rules put corners and throw-ins 0.2 m inside the lines
CORNER_DEPTH = 0.7  # m from our goal line


class Exit(NamedTuple):
    time: float
    place: Vec
    goal: bool


def kind_of(phase: Phase, spot: Vec, field: Field) -> Kind:
    if phase is Phase.THEIR_KICKOFF:
        return Kind.KICKOFF
    if abs(spot.imag) < field.width / 2 - NEAR_LINE:
        return Kind.FREE_KICK
    return Kind.CORNER if spot.real < CORNER_DEPTH - field.length / 2 else Kind.THROW_IN


def exit_of(inside: Vec, course: Course, frame: Frame) -> Exit | None:
    """Where the ball crossed a line since it was at `inside`, if it is now beyond one."""
    field, outside = frame.field, course.position
    if field.contains(outside, BALL_RADIUS):
        return None
    axes = (inside.real, outside.real, field.length / 2), (inside.imag, outside.imag, field.width / 2)
    shares = [
        (math.copysign(line, far) - near) / (far - near)
        for near, far, line in axes
        if abs(near) < line < abs(far)
    ]
    place = inside + (outside - inside) * min(shares, default=0.0)
    low = frame.ball is None or frame.ball.height < ROBOT_HEIGHT
    in_mouth = abs(place - field.goal) < field.goal_width / 2
    return Exit(course.time, place, low and in_mouth)
