"""A plain goalkeeper, which knows nothing of the counter's advice."""

from ..world.field import ROBOT_RADIUS
from ..world.frame import Frame, Robot
from ..world.geometry import Vec, clamp, nearest_on_segment, unit
from .reactive import FLIGHT_SPEED, GOAL_MARGIN

DEPTH = 0.25  # of the goal's width, in front of the goal line


def keeper_spot(frame: Frame, keeper: Robot) -> Vec:
    """On the ball's line if it is a shot, and otherwise on the bisector of the goal as the ball sees it."""
    field, ball = frame.field, frame.ball
    reach, half = DEPTH * field.goal_width, field.goal_width / 2
    if ball is None:
        return field.goal + reach
    crossing = field.goal_line_crossing(ball.position, ball.velocity)
    if crossing and abs(ball.velocity) > FLIGHT_SPEED and abs(crossing.imag) < half + GOAL_MARGIN:
        spot = nearest_on_segment(keeper.position, crossing, crossing - unit(ball.velocity) * 2 * reach)
    else:
        near, far = abs(ball.position - field.goal - half * 1j), abs(ball.position - field.goal + half * 1j)
        foot = field.goal + 1j * half * (far - near) / (far + near)
        spot = foot + unit(ball.position - foot) * reach
    return complex(max(spot.real, field.goal.real + 1.2 * ROBOT_RADIUS), clamp(spot.imag, -half, half))
