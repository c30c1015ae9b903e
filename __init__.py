"""Learns a RoboCup SSL opponent's set-plays and puts a defender in the way of the shot."""

from typing import TYPE_CHECKING

from .agent.advice import Advice, Circle, Line, Point, Post, Silence, Text, Threat
from .agent.host import Ball, Packets, Robot, World
from .world.errors import InputError
from .world.field import DIVISION_A, DIVISION_B, Field

if TYPE_CHECKING:
    from .agent.plugin import ShootCut
    from .agent.travel import Limits
else:

    def __getattr__(name):
        """These two load numba, which a command such as `shootcut --help` should not wait for."""
        if name not in ("Limits", "ShootCut"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .agent import plugin

        return getattr(plugin, name)

    def __dir__():
        return __all__


__all__ = [
    "DIVISION_A",
    "DIVISION_B",
    "Advice",
    "Ball",
    "Circle",
    "Field",
    "InputError",
    "Limits",
    "Line",
    "Packets",
    "Point",
    "Post",
    "Robot",
    "ShootCut",
    "Silence",
    "Text",
    "Threat",
    "World",
]
