"""The window, its keys, and the pace at which pictures pass."""

import os
import time
from collections.abc import Callable

import pygame

from ...world.errors import InputError
from ...world.geometry import clamp
from . import theme
from .pen import Pen

REDRAW = 1 / 70  # s between drawings at the least
LIVE_REDRAW = 1 / 30  # s; it leaves the controllers their time
MOST_BEHIND = 0.1  # s that are made up after a slow frame
SLOWEST, FASTEST = 1 / 8, 16.0
FASTER = (pygame.K_UP, pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)
SLOWER = (pygame.K_DOWN, pygame.K_MINUS, pygame.K_KP_MINUS)
KEY_REPEAT = (300, 50)  # ms
STARTING = "Starting. The first run compiles, which takes a while."


class Window:
    """It holds its caller back to keep the pace, unless the pictures are `live`."""

    def __init__(self, live: bool) -> None:
        self._live = live
        self._speed = 1.0
        self._paused = False
        self._due = self._drawn = 0.0
        try:
            pygame.display.init()
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            self._screen = pygame.display.set_mode(theme.SIZE, pygame.RESIZABLE)
        except pygame.error as error:
            raise InputError(f"cannot open a window: {error}; --gif FILE needs none") from error
        pygame.display.set_caption("shootcut")
        pygame.key.set_repeat(*KEY_REPEAT)
        notice = Pen(pygame.Surface(theme.SIZE))
        notice.surface.fill(theme.BACKGROUND)
        notice.text(STARTING, complex(*theme.SIZE) / 2, 30, theme.MUTED, "center")
        self._take_keys()  # lets the window appear
        self._present(notice.surface)

    def show(self, draw: Callable[[], pygame.Surface], seconds: float) -> None:
        """Shows a picture for `seconds` of the match's time. It is drawn only if it can be seen."""
        now = time.monotonic()
        self._due = now if self._live else max(self._due, now - MOST_BEHIND) + seconds / self._speed
        while True:
            stepped = self._take_keys()
            if self._paused or time.monotonic() - self._drawn > (LIVE_REDRAW if self._live else REDRAW):
                self._present(draw())
            left = self._due - time.monotonic()
            if stepped or (left <= 0.0 and not self._paused):
                return
            time.sleep(LIVE_REDRAW if self._paused else min(left, LIVE_REDRAW))

    def close(self) -> None:
        pygame.display.quit()

    def _take_keys(self) -> bool:
        """Returns whether to step."""
        stepped = False
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or key in (pygame.K_ESCAPE, pygame.K_q):
                raise KeyboardInterrupt
            if self._live:
                continue
            if key == pygame.K_SPACE:
                self._paused = not self._paused
            elif key == pygame.K_RIGHT:
                self._paused = stepped = True
            elif key in FASTER + SLOWER:
                self._speed = clamp(self._speed * (2.0 if key in FASTER else 0.5), SLOWEST, FASTEST)
        if self._paused:
            self._due = time.monotonic()
        return stepped

    def _present(self, surface: pygame.Surface) -> None:
        self._drawn = time.monotonic()
        pace = "paused" if self._paused else f"{self._speed:g}x"
        keys = "live" if self._live else f"Space pause    Right step    Up/Down speed    {pace}"
        Pen(surface).text(keys, complex(*theme.FOOTER.midright), 18, theme.TEXT, "midright")
        place = surface.get_rect().fit(self._screen.get_rect())
        if place.size != theme.SIZE:
            self._screen.fill(theme.BACKGROUND)
            surface = pygame.transform.smoothscale(surface, place.size)
        self._screen.blit(surface, place)
        pygame.display.flip()
