"""Writes a GIF frame by frame, so that memory does not grow with its length."""

from typing import BinaryIO

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from . import theme

UNCHANGED = 255  # the transparent colour
KEEP = 1  # the disposal method that leaves a frame in place under the next
TRAILER = b";"


class Gif:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._palette = _palette()
        self._shown: NDArray[np.uint8] = np.full(theme.SIZE[::-1], UNCHANGED, np.uint8)
        screen = Image.new("P", theme.SIZE)
        screen.putpalette([*(self._palette.getpalette() or ()), *[0] * 768][:768])
        file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0})[0])

    def add(self, surface: pygame.Surface, seconds: float) -> None:
        """Stores only the pixels that have changed."""
        image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        pixels = np.asarray(image.quantize(palette=self._palette, dither=Image.Dither.NONE))
        changed = pixels != self._shown
        self._shown = pixels
        left, top, right, bottom = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
        patch = Image.fromarray(np.where(changed, pixels, np.uint8(UNCHANGED))[top:bottom, left:right])
        timing = {"duration": round(seconds * 1000), "disposal": KEEP, "transparency": UNCHANGED}
        self._file.write(b"".join(GifImagePlugin.getdata(patch, (left, top), **timing)))

    def close(self) -> None:
        self._file.write(TRAILER)


def _palette() -> Image.Image:
    """Every ink, fading into the grass and into the background as at a smooth edge."""
    grounds = (theme.GRASS, theme.BACKGROUND)
    colours = [*grounds, theme.STRIPE, theme.CARD, theme.faint(theme.BACKGROUND, 0.5)]
    for ink in theme.INKS:
        colours += (theme.faint(ink, step / 10, ground) for ground in grounds for step in range(1, 11))
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in (colour.r, colour.g, colour.b)])
    return palette
