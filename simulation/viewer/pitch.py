"""The empty field, and where its points fall in a picture."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from ...world.field import Field
from ...world.frame import Side
from ...world.geometry import Vec, facing
from ..bodies import GOAL_DEPTH
from . import theme
from .pen import Pen

MARGIN = 0.3  # m shown around the lines
CENTRE_CIRCLE = 0.5  # m
STRIPES = 12
ARC_STEPS = 8


class Pitch(NamedTuple):
    """Shows the field as the source of the positions has it, whichever half we defend."""

    field: Field
    side: Side
    centre: Vec
    scale: float
    """Pixels per metre."""

    @staticmethod
    def fitting(field: Field, side: Side, rect: Rect) -> "Pitch":
        scale = min(rect.width / (field.length + 2 * MARGIN), rect.height / (field.width + 2 * MARGIN))
        return Pitch(field, side, complex(*rect.center), scale)

    def pixel(self, point: Vec) -> Vec:
        return self.centre + self.side.turn(point).conjugate() * self.scale


def draw_lines(pen: Pen, pitch: Pitch, strength: float = 1.0) -> None:
    field, chalk = pitch.field, theme.faint(theme.CHALK, strength)
    corner, post = complex(field.length, field.width) / 2, field.goal + 0.5j * field.goal_width
    bend = field.goal + complex(field.area_depth, field.area_width / 2) - field.area_rounding * (1 + 1j)
    arc = [bend + field.area_rounding * facing(math.pi / 2 * n / ARC_STEPS) for n in range(ARC_STEPS + 1)]
    area = [complex(arc[0].real, 0), *arc, field.goal + 0.5j * field.area_width]
    quarter = (
        [corner.real, corner, 1j * corner.imag, 0j],
        area,
        [post, post - GOAL_DEPTH, field.goal - GOAL_DEPTH],
    )
    for line in quarter:
        for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            pixels = [pitch.pixel(complex(point.real * x, point.imag * y)) for point in line]
            pen.line([complex(round(pixel.real), round(pixel.imag)) for pixel in pixels], chalk)
    pen.circle(pitch.centre, CENTRE_CIRCLE * pitch.scale, chalk, 1)


@lru_cache(maxsize=1)
def backdrop(pitch: Pitch) -> Surface:
    """The grass."""
    pen = Pen(Surface(theme.SIZE))
    pen.surface.fill(theme.BACKGROUND)
    pen.box(theme.PITCH, theme.GRASS, 10)
    length, width = pitch.field.length * pitch.scale, pitch.field.width * pitch.scale
    corner = pitch.centre - complex(length, width) / 2
    for stripe in range(0, STRIPES, 2):
        left = corner.real + length * stripe / STRIPES
        pen.box(Rect(round(left), round(corner.imag), length / STRIPES, width), theme.STRIPE, 0)
    return pen.surface
