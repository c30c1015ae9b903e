"""Where a shooter aims."""

from collections.abc import Sequence

from ..world.ball import travel_time
from ..world.field import Field
from ..world.frame import Robot
from ..world.geometry import Vec, clamp, cross, dot, unit
from .scenario import HARDEST_KICK

POST_CLEARANCE = 0.09  # m between a post and the line of a shot
CANDIDATES = 13
WIDE_OPEN = 0.5  # m from every defender, beyond which one line is as good as another
LOOK_AHEAD = 0.25  # s for which a defender is expected to keep its velocity
LOYALTY = 0.02  # m of clearance that another aim must gain before the shooter turns to it


def widest_aim(field: Field, origin: Vec) -> float:
    """How far from the middle of the goal a shot from `origin` can safely be aimed."""
    slant = max(abs(unit(field.goal - origin).real), 1e-3)
    return max(field.goal_width / 2 - POST_CLEARANCE / slant, 0.0)


def open_aim(field: Field, origin: Vec, defenders: Sequence[Robot], present: float) -> float:
    """The y on the goal line whose shot passes furthest from the defenders, given how they move."""
    widest = widest_aim(field, origin)

    def clearance(y: float) -> float:
        way = field.goal + y * 1j - origin
        ahead, gaps = unit(way), [WIDE_OPEN]
        for robot in defenders:
            along = dot(robot.position - origin, ahead)
            if 0.0 < along < abs(way):
                then = robot.position + robot.velocity * min(travel_time(HARDEST_KICK, along), LOOK_AHEAD)
                gaps.append(abs(cross(ahead, then - origin)))
        return min(gaps)

    present = clamp(present, -widest, widest)
    aims = sorted((widest * (2 * n / (CANDIDATES - 1) - 1) for n in range(CANDIDATES)), key=abs)
    best = max(aims, key=clearance)
    return best if clearance(best) > clearance(present) + LOYALTY else present
