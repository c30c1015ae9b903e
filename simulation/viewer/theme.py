"""Colours and layout."""

from pygame import Color, Rect

from ...agent import advice
from ...world.frame import Colour

SIZE = (1120, 640)  # pixels
HEADER = Rect(20, 8, 800, 36)
PITCH = Rect(12, 48, 816, 556)
FOOTER = Rect(20, 608, 800, 28)
PANEL = Rect(848, 0, 252, 640)

BACKGROUND = Color("#11161c")
CARD = Color("#1c242d")
TEXT = Color("#eef2f5")
MUTED = Color("#8896a4")
GRASS = Color("#17402e")
STRIPE = Color("#1a4633")
CHALK = Color("#7fa894")
BALL = Color("#ff8a1f")
GHOST = Color("#d9c8ff")
RECALLED, SEEN, GUARDED = Color(advice.RECALLED), Color(advice.SEEN), Color(advice.GUARDED)
TEAMS = {Colour.BLUE: Color("#4d96ff"), Colour.YELLOW: Color("#ffdd47")}
LABELS = TEAMS | {Colour.BLUE: Color("#9cc4ff")}
STOPPED = Color("#4fe08f")
OUTCOMES = {"goal": RECALLED, "cut": STOPPED, "blocked": STOPPED, "intercepted": GUARDED, "saved": SEEN}

INKS = (
    TEXT,
    MUTED,
    CHALK,
    BALL,
    GHOST,
    RECALLED,
    SEEN,
    GUARDED,
    STOPPED,
    LABELS[Colour.BLUE],
    *TEAMS.values(),
)


def faint(colour: Color, strength: float, ground: Color = GRASS) -> Color:
    return ground.lerp(colour, strength)
