"""Learns a RoboCup SSL opponent's set-plays and puts a defender in the way of the shot."""

from .agent.advice import Advice, Circle, Line, Point, Post, Silence, Text, Threat
from .agent.host import Ball, Packets, Robot, World
from .agent.plugin import ShootCut
from .agent.travel import Limits
from .world.errors import InputError
from .world.field import DIVISION_A, DIVISION_B, Field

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
