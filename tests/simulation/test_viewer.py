import time

import pygame
import pytest
from PIL import Image, ImageSequence

from shootcut.agent.advice import Advice
from shootcut.simulation.options import Options
from shootcut.simulation.trials import run
from shootcut.simulation.viewer import Viewer, theme
from shootcut.simulation.viewer.drawing import drawn
from shootcut.simulation.viewer.picture import Picture
from shootcut.simulation.viewer.pitch import Pitch
from shootcut.simulation.viewer.window import Window
from shootcut.world.errors import InputError
from shootcut.world.field import DIVISION_A, DIVISION_B
from shootcut.world.frame import Ball, Colour, Frame, Robot, Side

FRAME = Frame(0.0, DIVISION_B, Ball(-2 + 1j), (Robot(1, -3 + 0j),), (Robot(0, 2j, heading=1.0),))


def count(image, colour, rect=theme.PITCH):
    colours = image.crop((*rect.topleft, *rect.bottomright)).convert("RGB").getcolors()
    return sum(number for number, each in colours if each == colour[:3])


def press(*keys):
    for key in keys:
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))


def test_a_gif_shows_the_recall_only_once_the_play_is_learnt(tmp_path):
    with Viewer(window=False, gif=tmp_path / "a.gif") as viewer:

        def show(moment):
            if team := moment.team.frame and moment.team:
                outcomes = [trial.outcome for trial in moment.trials]
                viewer.show(team.frame, team.advice, team.counter, outcomes=outcomes)

        viewer.conclude([trial.outcome for trial in run(Options(["S1"], rounds=2), on_frame=show)])
    with Image.open(tmp_path / "a.gif") as gif:
        frames = [
            (frame.info["duration"], count(frame, theme.GUARDED), count(frame, theme.GHOST, theme.PANEL))
            for frame in ImageSequence.Iterator(gif)
        ]
    first, last = (number for number, (duration, *_) in enumerate(frames) if duration > 1000)
    assert last == len(frames) - 1
    assert not any(target > 30 or card > 400 for _, target, card in frames[:first])
    assert sum(target > 30 and card > 400 for _, target, card in frames[first:]) > 20


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("field", [DIVISION_A, DIVISION_B._replace(area_rounding=1.0, area_width=2.5)])
def test_the_field_is_drawn_in_the_sources_axes(field, side):
    frame = FRAME._replace(field=field, side=side)
    surface = drawn(Picture(frame, Colour.YELLOW, Advice(0.0), title="\0 \N{SOCCER BALL}" * 99))
    pixel = Pitch.fitting(field, Side.LEFT, theme.PITCH).pixel(side.turn(frame.ball.position))
    assert surface.get_at((round(pixel.real), round(pixel.imag)))[:3] == pytest.approx(theme.BALL[:3], abs=3)


@pytest.mark.parametrize(("error", "kept"), [(KeyboardInterrupt, True), (InputError, False)])
def test_an_interrupted_gif_is_kept_and_a_failed_one_replaces_nothing(tmp_path, error, kept):
    path = tmp_path / "a.gif"
    path.write_bytes(b"old")
    with pytest.raises(error), Viewer(window=False, gif=path) as viewer:
        viewer.show(FRAME._replace(ball=None))
        raise error
    assert path.read_bytes().startswith(b"GIF89a" if kept else b"old")
    assert list(tmp_path.iterdir()) == [path]


def test_an_unwritable_gif_is_refused_at_once(tmp_path):
    with pytest.raises(InputError, match="cannot write"):
        Viewer(window=False, gif=tmp_path / "absent" / "a.gif")


def test_keys_set_the_pace(monkeypatch):
    clock = [100.0]

    def sleep(seconds):
        clock[0] += seconds + 1e-9
        if clock[0] > 200:
            press(pygame.K_ESCAPE)

    def shown_for(*keys):
        press(*keys)
        window.show(lambda: pygame.Surface(theme.SIZE), 0.0)
        start = clock[0]
        window.show(lambda: pygame.Surface(theme.SIZE), 1.0)
        return clock[0] - start

    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(time, "sleep", sleep)
    window = Window(live=False)
    assert shown_for() == pytest.approx(1.0, abs=0.11)
    assert shown_for(pygame.K_UP) == pytest.approx(0.5, abs=0.01)
    assert shown_for(pygame.K_DOWN, pygame.K_DOWN) == pytest.approx(2.0, abs=0.01)
    clock[0] = 195.0
    press(pygame.K_RIGHT)
    window.show(lambda: pygame.Surface(theme.SIZE), 1.0)
    assert clock[0] == 195.0
    with pytest.raises(KeyboardInterrupt):  # it stays paused until it is closed
        window.show(lambda: pygame.Surface(theme.SIZE), 0.0)
    window.close()
