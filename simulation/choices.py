"""The named choices of a run of trials. The command line needs them before anything heavy is loaded."""

from enum import StrEnum


class Opponent(StrEnum):
    STEADY = "steady"
    """Repeats its plays."""
    NOVEL = "novel"
    """Never repeats itself: every play is newly generated."""
    BLUFFING = "bluffing"
    """After the first round, half of its plays have a known deployment and an ending never seen."""
    CHANGING = "changing"
    """Half-way through, each play gets another ending for good."""


class Outcome(StrEnum):
    GOAL = "goal"
    CUT = "cut"
    """A defender stopped the shot."""
    INTERCEPTED = "intercepted"
    """The defending team got to the ball before any shot."""
    SAVED = "saved"
    """The keeper stopped the shot."""
    MISPLAYED = "misplayed"
    """The attack failed by itself."""
