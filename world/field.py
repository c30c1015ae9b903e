"""The field's size and landmarks, in metres, with our goal at -x."""

from typing import NamedTuple

from .geometry import Vec

ROBOT_RADIUS = 0.09  # m
ROBOT_HEIGHT = 0.15  # m
BALL_RADIUS = 0.0215  # m
MAX_ROBOTS = 16  # a side; the league's ids run from 0 to 15


class Field(NamedTuple):
    length: float
    width: float
    goal_width: float
    area_depth: float
    area_width: float
    area_rounding: float = 0.0
    """Radius of the defence area's two front corners; 0 since 2018."""
    boundary: float = 0.3
    """Room between the lines and the wall."""

    @property
    def goal(self) -> Vec:
        """The middle of our goal mouth."""
        return complex(-self.length / 2, 0.0)

    def contains(self, point: Vec, margin: float = 0.0) -> bool:
        return abs(point.real) <= self.length / 2 + margin and abs(point.imag) <= self.width / 2 + margin

    def area_distance(self, point: Vec) -> float:
        """How far `point` is outside our defence area; negative inside it."""
        x = abs(point.real + self.length / 2) - self.area_depth + self.area_rounding
        y = abs(point.imag) - self.area_width / 2 + self.area_rounding
        return abs(complex(max(x, 0.0), max(y, 0.0))) + min(max(x, y), 0.0) - self.area_rounding

    def goal_line_crossing(self, point: Vec, direction: Vec) -> Vec | None:
        """Where a ball heading this way meets our goal line, if it does."""
        if direction.real >= 0.0:
            return None
        goal_x = -self.length / 2
        return complex(goal_x, point.imag + direction.imag * (goal_x - point.real) / direction.real)


DIVISION_A = Field(length=12.0, width=9.0, goal_width=1.8, area_depth=1.8, area_width=3.6)
DIVISION_B = Field(length=9.0, width=6.0, goal_width=1.0, area_depth=1.0, area_width=2.0)
