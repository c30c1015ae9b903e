"""Plays are compared on one reference field, so that they carry over between field sizes."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ..world.field import DIVISION_B, Field
from ..world.geometry import Vec

REFERENCE = DIVISION_B


def scale(source: Field, target: Field = REFERENCE) -> Vec:
    """The factors along x and y that take a point from one field to another."""
    return complex(target.length / source.length, target.width / source.width)


def scaled(point: Vec, factors: Vec) -> Vec:
    return complex(point.real * factors.real, point.imag * factors.imag)


def places(points: Iterable[Vec], factors: Vec) -> Any:
    """The scaled points as an array, which compiled code reads as a sequence."""
    return np.array([scaled(point, factors) for point in points], np.complex128)
