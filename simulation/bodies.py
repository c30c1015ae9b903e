"""The state that the physics works on, and the build of grSim's stock robot and field."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..world.field import BALL_RADIUS, ROBOT_RADIUS, Field
from ..world.geometry import facing

Body = Any
"""One record of `BALL`, `ROBOT` or `PLATE`; compiled code reads its fields as attributes."""
Bodies = NDArray[np.void]

TICK = 1 / 60  # s from one camera frame to the next
SUBSTEPS = 5
SUBSTEP = TICK / SUBSTEPS  # s

BALL = np.dtype(
    [
        ("position", "c16"),
        ("velocity", "c16"),
        ("height", "f8"),  # of its underside
        ("climb", "f8"),
        ("roll", "c16"),  # the velocity at which its spin would roll it along the ground
        ("twirl", "f8"),  # surface speed about the vertical
        ("holder", "i8"),  # the robot whose dribbler has it
        ("grip", "c16"),  # where it sits, in the holder's axes
    ]
)
NOBODY = -1
ROBOT = np.dtype(
    [
        ("position", "c16"),
        ("velocity", "c16"),
        ("heading", "f8"),
        ("spin", "f8"),
        ("orders", "f8", 4),  # commanded rim speeds, which reach the motors a tick later
        ("wheels", "f8", 4),  # those that the motors follow now
        ("recharge", "i8"),  # ticks until the dribbler grips again after a kick
        ("chipped", "?"),  # whether that kick was a chip
        ("dribbling", "?"),
        ("present", "?"),
    ],
    align=True,
)
PLATE = np.dtype(
    [
        ("start", "c16"),
        ("end", "c16"),
        ("low", "f8"),
        ("high", "f8"),
        ("skin", "f8"),  # the plate is this thick on every side of its upright rectangle
        ("friction", "f8"),
        ("bounce", "f8"),
    ]
)

WHEEL_AXES = np.array([facing(math.radians(degrees)) for degrees in (60, 135, 225, 300)])
WHEEL_RADIUS = 0.027  # m
CORE_RADIUS = 0.073  # m; grSim's robots collide as a sphere with four wheels and a kicker plate
CORE_HEIGHT = 0.0935  # m
KICKER_FACE = 0.0805  # m from the robot's centre
KICKER_WIDTH = 0.08  # m
KICKER_LOW, KICKER_HIGH = 0.012, 0.052  # m above the ground
MOUTH = KICKER_FACE + BALL_RADIUS  # m from a robot's centre to that of a ball that lies against its kicker
MOUTH_DEPTH = 0.01  # m beyond `MOUTH` within which the kicker and the dribbler still act
GOAL_DEPTH = 0.18  # m
GOAL_HEIGHT = 0.16  # m
WALL_HEIGHT = 0.2  # m

_THIN = 0.0025  # m
_WHEEL_SPAN = 0.025  # m either way; the half side of the square that stands in for a wheel's disc
_KICKER = complex(KICKER_FACE - _THIN, KICKER_WIDTH / 2 - _THIN)
SHELL = np.array(
    [
        (0j, 0j, CORE_HEIGHT, CORE_HEIGHT, CORE_RADIUS, 0.5, 0.0),
        (_KICKER, _KICKER.conjugate(), KICKER_LOW, KICKER_HIGH - _THIN, _THIN, 0.8, 0.0),
        *(
            (
                axis * complex(ROBOT_RADIUS - _THIN, _WHEEL_SPAN),
                axis * complex(ROBOT_RADIUS - _THIN, -_WHEEL_SPAN),
                WHEEL_RADIUS - _WHEEL_SPAN,
                WHEEL_RADIUS + _WHEEL_SPAN,
                _THIN,
                0.5,
                0.0,
            )
            for axis in WHEEL_AXES
        ),
    ],
    PLATE,
)
"""What the ball can hit on a robot, in the robot's axes."""


def walls(field: Field) -> Bodies:
    """The boundary and both goals."""
    thick, thin = 0.025, 0.01  # m
    corner = complex(field.length / 2 + field.boundary + thick, field.width / 2 + field.boundary + thick)
    post = complex(field.length / 2 + thin, field.goal_width / 2 + thin)
    back = post + GOAL_DEPTH
    half = [
        (corner, corner.conjugate(), WALL_HEIGHT, thick),
        (corner, -corner.conjugate(), WALL_HEIGHT, thick),
        (post, back, GOAL_HEIGHT, thin),
        (post.conjugate(), back.conjugate(), GOAL_HEIGHT, thin),
        (back, back.conjugate(), GOAL_HEIGHT, thin),
    ]
    return np.array(
        [(a * end, b * end, 0.0, high, skin, 1.0, 0.5) for end in (1, -1) for a, b, high, skin in half], PLATE
    )
