"""The dangers that can be seen on the field, with no memory: threat rating and receiver detection."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ..strategies.belief import kicker_heading
from ..world import ball as model
from ..world.compiled import compiled
from ..world.frame import Ball, Frame, Robot
from ..world.geometry import Vec, angle_between, clamp, norm, ramp, unit
from .danger import KICKER_REACH, REACTION, Danger, Lane, arrival, goal_angle, muzzle, rolling_lane

FLIGHT_SPEED = 0.8  # m/s, from which the ball is a pass or a shot
CARRY_DISTANCE = 0.16  # m from a robot that moves with the ball
SHOT_SPEED = 3.0  # m/s
GOAL_MARGIN = 0.25  # m beyond each post within which a ball counts as a shot
PASS_SPEED = 4.5  # m/s, expected of a pass that has not been kicked
SETTLE_TIME = 0.15  # s for which a receiver holds the ball
HOLD_TIME = 0.2  # s until a robot that has the ball in open play kicks it
LINED_UP_WAIT, IDLE_WAIT = 0.7, 1.5  # s until a free kick is taken
OPPONENT_SPEED = 2.0  # m/s
OPPONENT_ACCELERATION = 3.0  # m/s^2
RUN_AHEAD = 0.5  # s for which a runner is taken to carry on
RECEIVER_REACH = 0.3  # m from the ball's path
SHOT_PREFERENCE = 2.5  # how much a receiver would rather shoot than pass to an equal chance
AIMED_PREFERENCE = 6.0  # how much likelier the option is that the holder faces
AIM_WIDTH = 0.25  # rad
ROLLING_SURENESS, PLANNED_SURENESS = 0.9, 0.3
MAX_RECEIVERS = 2


class Reception(NamedTuple):
    robot: Robot
    place: Vec
    wait: float
    likelihood: float


def dangers(frame: Frame, ball: Ball, waiting: bool) -> list[Danger]:
    """Their probabilities sum to at most 1. `waiting` says that the ball is not in play yet."""
    holder = min(frame.theirs, key=lambda robot: abs(robot.position - ball.position), default=None)
    if not waiting and in_flight(ball, holder):
        return _in_flight(frame, ball)
    heading = kicker_heading(frame)
    if waiting or holder is None:
        return list(options(frame, ball.position, holder, kick_wait(heading), heading))
    gap = abs(holder.position - ball.position)
    place = (
        muzzle(ball.position, holder.position, frame.field.goal) if gap < CARRY_DISTANCE else ball.position
    )
    return list(options(frame, place, holder, HOLD_TIME + (gap - KICKER_REACH) / OPPONENT_SPEED, heading))


def kick_wait(heading: Vec) -> float:
    """The time to plan for until a free kick is taken, given `kicker_heading`."""
    return LINED_UP_WAIT if heading else IDLE_WAIT


def in_flight(ball: Ball, nearest: Robot | None) -> bool:
    carried = nearest is not None and abs(nearest.position - ball.position) < CARRY_DISTANCE
    carrier = nearest.velocity if nearest and carried else 0j
    return min(abs(ball.velocity), abs(ball.velocity - carrier)) > FLIGHT_SPEED


@compiled
def _rating(place: Vec, goal: Vec, goal_width: float) -> float:
    """How good a chance a shot from `place` is, from 0 to 1."""
    return 0.02 + 0.98 * ramp(goal_angle(place, goal, goal_width), 0.06, 0.4)


@compiled
def _pass_rating(ball: Vec, place: Vec, heading: Vec, goal: Vec, goal_width: float) -> float:
    """The same for a pass to `place` and a shot from there, by a holder that faces along `heading`."""
    way = place - ball
    one_touch = ramp(angle_between(-way, goal - place), math.radians(130), math.radians(75))
    ease = (0.4 + 0.6 * one_touch) * (0.2 + 0.8 * ramp(norm(way), 0.5, 1.5))
    return _rating(place, goal, goal_width) * ease * _preference(heading, way)


def receptions(frame: Frame, ball: Ball) -> list[Reception]:
    """The opponents that can get to a moving ball, the likeliest first."""
    ahead = unit(ball.velocity)
    lands = 0.0 if ball.landing is None else abs(ball.landing - ball.position)
    dies = lands + model.rolling_distance(abs(ball.velocity), math.inf)
    found: list[tuple[float, Robot, float, float]] = []
    for robot in frame.theirs:
        along, aside = _meeting(robot.position, robot.velocity, ball.position, ahead)
        if along < KICKER_REACH / 2:
            continue
        along = clamp(along, 0.8 * lands, dies)
        place, wait = ball.position + ahead * along, arrival(ball, along)
        run = abs(place - robot.position - robot.velocity * min(wait, RUN_AHEAD))
        short = run - RECEIVER_REACH - min(OPPONENT_ACCELERATION * wait / 4, OPPONENT_SPEED) * wait
        if frame.field.contains(place, margin=0.1):
            likelihood = 0.9 * math.exp(-max(short, 0.0) / RECEIVER_REACH) / (1.0 + (aside / 0.6) ** 2)
            found.append((along, robot, wait, likelihood))
    result: list[Reception] = []
    left = 1.0
    for along, robot, wait, likelihood in sorted(found, key=lambda option: option[0]):
        result.append(
            Reception(robot, ball.position + ahead * (along - KICKER_REACH), wait, left * likelihood)
        )
        left *= 1.0 - likelihood
    return sorted(result, key=lambda reception: -reception.likelihood)


@compiled
def _meeting(position: Vec, velocity: Vec, start: Vec, ahead: Vec) -> tuple[float, float]:
    """How far along the ball's line a robot would meet it, and how far off the line it is heading to be."""
    place, velocity = (position - start) / ahead, velocity / ahead
    closing = -velocity.imag * math.copysign(1.0, place.imag)
    run = min(abs(place.imag) / closing, 2.5 * RUN_AHEAD) if closing > 0.3 else RUN_AHEAD
    place += velocity * run
    return place.real, abs(place.imag)


def _in_flight(frame: Frame, ball: Ball) -> list[Danger]:
    field = frame.field
    crossing = field.goal_line_crossing(ball.position, ball.velocity)
    takers = receptions(frame, ball)[:MAX_RECEIVERS]
    taken = sum(taker.likelihood for taker in takers)
    result: list[Danger] = []
    share = 1.0
    if crossing is not None and abs(crossing.imag) < field.goal_width / 2 + GOAL_MARGIN:
        share = taken * (1.0 - 0.7 * ramp(abs(ball.velocity), SHOT_SPEED, 1.5 * SHOT_SPEED))
        lanes = rolling_lane(ball, crossing, 1.0)
        result.append(Danger(1.0 - share, ball.position, crossing, 1.0, 0.0, 0.0, lanes))
    elif taken == 0.0:
        place = ball.position + ball.velocity * RUN_AHEAD
        return [Danger(1.0, place, field.goal, 0.0, IDLE_WAIT, IDLE_WAIT)]
    for robot, place, wait, likelihood in takers:
        if likelihood > 0.02 * taken:
            lanes = rolling_lane(ball, place, ROLLING_SURENESS)
            origin = muzzle(place, place + unit(ball.velocity) * KICKER_REACH, field.goal)
            choices = options(frame, origin, robot, wait + SETTLE_TIME, 0j, share * likelihood / taken)
            result += (d._replace(lanes=lanes + d.lanes, path=(place, *d.path)) for d in choices)
    return result


def options(
    frame: Frame, ball: Vec, holder: Robot | None, wait: float, heading: Vec, probability: float = 1.0
) -> Iterator[Danger]:
    """What a robot that kicks from `ball` in `wait` seconds may do: shoot, or pass for a shot."""
    field, goal = frame.field, frame.field.goal
    crossing = field.goal_line_crossing(ball, heading)
    aimed = crossing is not None and abs(crossing.imag) < field.goal_width / 2
    weight = SHOT_PREFERENCE * _rating(ball, goal, field.goal_width) * _preference(heading, goal - ball)
    target, trust = (crossing, 0.5) if crossing and aimed else (goal, 0.0)
    mates: list[tuple[float, Robot, Vec]] = []
    for robot in frame.theirs:
        place = robot.position + robot.velocity * RUN_AHEAD
        if robot is not holder and field.contains(place):
            mates.append((_pass_rating(ball, place, heading, goal, field.goal_width), robot, place))
    scale = probability / (weight + sum(chance for chance, _, _ in mates))
    yield Danger(weight * scale, ball, target, trust, wait, wait + REACTION, shooter=holder and holder.id)
    for chance, robot, place in mates:
        if chance * scale > 0.01:
            reception, flight = _pass_to(ball, place)
            arrives = wait + flight
            lanes = (Lane(ball, reception, wait, arrives, PLANNED_SURENESS),)
            times = arrives + SETTLE_TIME, wait + REACTION
            yield Danger(
                chance * scale,
                muzzle(reception, place, goal),
                goal,
                0.0,
                *times,
                lanes,
                (reception,),
                robot.id,
            )


@compiled
def _pass_to(ball: Vec, place: Vec) -> tuple[Vec, float]:
    """Where a robot at `place` would take a pass, and how long that would roll."""
    reception = place + unit(ball - place) * KICKER_REACH
    return reception, min(model.travel_time(PASS_SPEED, norm(reception - ball)), 3.0)


@compiled
def _preference(heading: Vec, way: Vec) -> float:
    if heading == 0j:
        return 1.0
    off = angle_between(heading, way)
    return 1.0 + (AIMED_PREFERENCE - 1.0) * math.exp(-0.5 * (off / AIM_WIDTH) ** 2)
