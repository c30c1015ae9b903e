"""A shot that may come, as the planner needs it: in our axes, with times counted from now."""

from typing import NamedTuple

from ..strategies.belief import Recall
from ..world import ball as model
from ..world.compiled import compiled
from ..world.frame import Ball
from ..world.geometry import Vec, angle_between, unit

REACTION = 0.1  # s from a kick until the defender acts on it
KICKER_REACH = 0.11  # m from a robot's centre to the ball that it holds
PIVOT_SHARE = 0.85  # most robots turn on the spot; one that goes round the ball takes longer
BOUNCE_SHARE = 0.6  # of a chip's speed over the ground that is left after it lands
SLOWEST_BALL = 0.5  # m/s; a pass that dies is fetched at about this speed


class Lane(NamedTuple):
    """A stretch over which the ball rolls, so that a defender could step into its way."""

    start: Vec
    end: Vec
    leaves_in: float
    arrives_in: float
    sureness: float
    """That a defender in the lane gets the ball: attackers may yet choose another."""


class Danger(NamedTuple):
    probability: float
    origin: Vec
    target: Vec
    trust: float
    """That the shot goes to `target`, and not just anywhere in the goal."""
    shot_in: float
    known_in: float
    """When the defender could tell this danger from the others."""
    lanes: tuple[Lane, ...] = ()
    path: tuple[Vec, ...] = ()
    shooter: int | None = None
    recall: Recall | None = None


@compiled
def goal_angle(origin: Vec, goal: Vec, width: float) -> float:
    """The angle that the goal subtends."""
    return angle_between(goal - origin - 0.5j * width, goal - origin + 0.5j * width)


@compiled
def muzzle(ball: Vec, holder: Vec, towards: Vec) -> Vec:
    """Where the ball will be once the robot at `holder` has turned with it to kick it `towards` a place."""
    return ball + (holder + unit(towards - holder) * KICKER_REACH - ball) * PIVOT_SHARE


def arrival(ball: Ball, distance: float) -> float:
    """The time that a moving ball takes to get `distance` further."""
    speed = max(abs(ball.velocity), SLOWEST_BALL)
    if ball.landing is None:
        return _rolling(speed, distance)
    aloft = min(abs(ball.landing - ball.position), distance)
    return aloft / speed + _rolling(speed * BOUNCE_SHARE, distance - aloft)


@compiled
def _rolling(speed: float, distance: float) -> float:
    return min(model.rolling_time(speed, distance), distance / min(speed / 2, SLOWEST_BALL))


def rolling_lane(ball: Ball, end: Vec, sureness: float) -> tuple[Lane, ...]:
    """What is left of a moving ball's way to `end`, less the part that a chip flies over."""
    start = ball.position if ball.landing is None else ball.landing
    skipped, length = abs(start - ball.position), abs(end - ball.position)
    if skipped >= length:
        return ()
    return (Lane(start, end, arrival(ball, skipped), arrival(ball, length), sureness),)
