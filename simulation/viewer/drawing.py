"""Puts a whole picture together."""

from pygame import Surface

from ...world.frame import Phase
from . import theme
from .action import draw_action
from .panel import draw_panel
from .pen import Pen
from .picture import Picture
from .pitch import Pitch, backdrop

VERDICT_SIZE = 60  # pixels
LEGEND = {
    "ball": theme.BALL,
    "recalled play": theme.GHOST,
    "predicted shot": theme.RECALLED,
    "defender's target": theme.GUARDED,
}


def drawn(picture: Picture) -> Surface:
    frame = picture.frame
    pitch = Pitch.fitting(frame.field, frame.side, theme.PITCH)
    pen = Pen(backdrop(pitch).copy())
    pen.surface.set_clip(theme.PITCH)
    draw_action(pen, pitch, picture)
    if picture.verdict:
        spot = pitch.pixel(-frame.field.goal / 2)
        colour = theme.OUTCOMES.get(picture.verdict, theme.MUTED)
        pen.tag(picture.verdict.upper(), [spot], colour, [], VERDICT_SIZE)
    pen.surface.set_clip(theme.HEADER)
    pen.text(picture.title, complex(*theme.HEADER.midleft), 30, theme.TEXT)
    pen.text(_words(frame.ruling.phase), complex(*theme.HEADER.midright), 20, theme.MUTED, "midright")
    pen.surface.set_clip(None)
    spot = complex(*theme.FOOTER.midleft)
    for meaning, colour in LEGEND.items():
        pen.circle(spot + 4, 4, colour)
        spot += pen.text(meaning, spot + 14, 18, theme.MUTED).width + 30
    draw_panel(pen, picture)
    return pen.surface


def _words(phase: Phase) -> str:
    return phase.name.replace("_", " ")
