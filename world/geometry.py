"""Plane geometry. A point or a velocity is a complex number, x + yj.

So `abs(a - b)` is a distance, `cmath.phase(v)` a direction, multiplying by a unit vector a rotation
and `conjugate()` the mirror image across the field's long axis.
"""

import math

Vec = complex


def dot(a: Vec, b: Vec) -> float:
    return a.real * b.real + a.imag * b.imag


def cross(a: Vec, b: Vec) -> float:
    """Positive when `b` points to the left of `a`."""
    return a.real * b.imag - a.imag * b.real


def norm(v: Vec) -> float:
    """`abs(v)`, but faster in compiled code, and safe on NaN, for which `abs` may raise OverflowError."""
    return math.sqrt(v.real * v.real + v.imag * v.imag)


def unit(v: Vec) -> Vec:
    """The direction of `v`, or zero if it has none."""
    length = norm(v)
    return v * (1.0 / length) if length > 0.0 else 0j


def facing(heading: float) -> Vec:
    return complex(math.cos(heading), math.sin(heading))


def angle_between(a: Vec, b: Vec) -> float:
    """The smaller angle between two directions, from 0 to pi."""
    return math.atan2(abs(cross(a, b)), dot(a, b))


def wrap(angle: float) -> float:
    """The same angle, between -pi and pi."""
    return (angle + math.pi) % math.tau - math.pi


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def ramp(value: float, zero: float, one: float) -> float:
    """0 at `zero`, 1 at `one`, linear between and flat beyond."""
    return clamp((value - zero) / (one - zero), 0.0, 1.0)


def capped(v: Vec, limit: float) -> Vec:
    """`v`, shortened to `limit` if it is longer."""
    length = norm(v)
    return v * (limit / length) if length > limit else v


def nearest_on_segment(point: Vec, start: Vec, end: Vec) -> Vec:
    along = end - start
    squared = dot(along, along)
    return start + along * clamp(dot(point - start, along) / squared, 0.0, 1.0) if squared > 0.0 else start


def distance_to_segment(point: Vec, start: Vec, end: Vec) -> float:
    return norm(point - nearest_on_segment(point, start, end))
