"""Smooth shapes and text. A pixel is a complex number, as a point on the field is."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Color, Rect, Surface, draw

from ...world.geometry import Vec, unit
from .theme import BACKGROUND

OVERSAMPLING = 4
DASH = 12.0  # pixels from one dash to the next
ARROWHEAD = complex(-3.0, 1.5)  # times the line's width plus a pixel
LONGEST = 4000.0  # pixels of a dashed line; a stray detection can be far outside the picture


class Pen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface

    def box(self, rect: Rect, colour: Color, rounding: int = 6, width: int = 0) -> None:
        draw.rect(self.surface, colour, rect, width, rounding)

    def circle(self, centre: Vec, radius: float, colour: Color, width: int = 0) -> None:
        draw.aacircle(self.surface, colour, _xy(centre), radius, width)

    def polygon(self, corners: Sequence[Vec], colour: Color) -> None:
        points = [_xy(corner) for corner in corners]
        draw.polygon(self.surface, colour, [(round(x), round(y)) for x, y in points])
        draw.aalines(self.surface, colour, True, points)

    def line(self, points: Sequence[Vec], colour: Color, width: int = 1) -> None:
        for start, end in pairwise(points):
            across = 1j * unit(end - start)
            for strand in range(2 * width - 1):
                shift = across * (strand - width + 1) / 2
                draw.aaline(self.surface, colour, _xy(start + shift), _xy(end + shift))

    def arrow(self, start: Vec, end: Vec, colour: Color, width: int = 1, dashed: bool = False) -> None:
        along, length = unit(end - start), min(abs(end - start), LONGEST)
        head = ARROWHEAD * (width + 1)
        shaft = max(length + head.real, 0.0)
        step = DASH if dashed else LONGEST
        for dash in range(int(shaft / step) + 1):
            reach = min((dash + 0.55) * step, shaft) if dashed else shaft
            self.line((start + along * dash * step, start + along * reach), colour, width)
        self.polygon((end, end + head * along, end + head.conjugate() * along), colour)

    def text(self, text: str, spot: Vec, size: int, colour: Color, anchor: str = "midleft") -> Rect:
        image = lettering(text, size, tuple(colour))
        rect = image.get_rect(**{anchor: _xy(spot)})
        self.surface.blit(image, rect)
        return rect

    def tag(self, text: str, spots: Sequence[Vec], colour: Color, taken: list[Rect], size: int = 17) -> None:
        """Text on a dark plate, at the first of the `spots` where it hides nothing that is `taken`."""
        plate = lettering(text, size, tuple(colour)).get_rect().inflate(size * 0.6, size * 0.3)
        places = [plate.move_to(center=_xy(spot)).clamp(self.surface.get_clip()) for spot in spots]
        place = min(places, key=lambda place: len(place.collidelistall(taken)))
        taken.append(place)
        self.box(place, BACKGROUND, size // 4)
        self.text(text, complex(*place.center) + 0.06j * size, size, colour, "center")


def square(centre: Vec, radius: float) -> Rect:
    return Rect(centre.real - radius, centre.imag - radius, 2 * radius, 2 * radius)


@lru_cache(maxsize=512)
def lettering(text: str, size: int, colour: tuple[int, ...]) -> Surface:
    """Set large and scaled down, since small type comes out unevenly spaced."""
    large = _font(size * OVERSAMPLING).render("".join(filter(str.isprintable, text)) or " ", True, colour)
    return pygame.transform.smoothscale_by(large, 1 / OVERSAMPLING)


@lru_cache
def _font(size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(None, size)


def _xy(pixel: Vec) -> tuple[float, float]:
    return pixel.real, pixel.imag
