"""The dangers of a recalled play: as it was stored, or adapted to where the ball and robots are."""

from typing import NamedTuple

from ..strategies.belief import kicker_heading
from ..strategies.play import Play
from ..world.compiled import compiled
from ..world.frame import Ball, Frame, Robot
from ..world.geometry import Vec, dot, nearest_on_segment, norm, ramp, unit
from . import reactive
from .danger import KICKER_REACH, REACTION, Danger, Lane, arrival, muzzle, rolling_lane
from .script import Script, Step

AIM_TRUST = 0.3  # that a shooter aims where it did last time
ROLE_REACH = 0.9  # m within which a robot is taken for the recalled receiver
DRIBBLE_LENGTH = 0.4  # m; a receiver that moved the ball less only fumbled or turned with it
PLANNED_SURENESS = 0.8
OVERDUE = 0.05  # s until a kick that should have come already
CHIP_SETTLING = 0.6  # s until a chip's course is better known than the recalled one


class NextKick(NamedTuple):
    """Where, when and by whom the ball will next be kicked, and how it gets there."""

    place: Vec
    wait: float
    robot: Robot | None = None
    lanes: tuple[Lane, ...] = ()
    path: tuple[Vec, ...] = ()


def as_stored(plan: Script, running: Play, frame: Frame, ball: Ball) -> list[Danger]:
    """The paper's shoot-cut: the stored shot's line, at the stored time from the first touch."""
    if plan.target is None:
        return []
    origin = plan.steps[-1].end + plan.steps[-1].carry if plan.steps else running.spot
    since = -reactive.IDLE_WAIT if running.first_touch is None else frame.time - running.first_touch
    shot_in = max(sum(step.flight + step.hold for step in plan.steps) - since, OVERDUE)
    received = sum(kick.receiver is not None for kick in running.kicks)
    path = tuple(step.end for step in plan.steps[received:])
    return [Danger(1.0, origin, plan.target, 1.0, shot_in, shot_in, (), path)]


def adapted(plan: Script, running: Play, frame: Frame, ball: Ball) -> list[Danger]:
    """Follows the script on from where the ball is now. Where it ends, so does all that memory adds."""
    done = len(running.kicks)
    if done > len(plan.steps) or (plan.target is None and done == len(plan.steps) > 0):
        return reactive.dangers(frame, ball, waiting=False)
    onward = [*(step.end for step in plan.steps), frame.field.goal]
    if done:
        kick = _under_way(plan.steps[done - 1], onward[done], running, frame, ball)
    else:
        kick = NextKick(ball.position, reactive.kick_wait(kicker_heading(frame)))
    known_in = kick.wait + REACTION
    for step, towards in zip(plan.steps[done:], onward[done + 1 :], strict=True):
        end, robot = _reception(step, kick.place, frame.theirs, kick.robot, kicked=done > 0)
        lane = Lane(kick.place, end, kick.wait, kick.wait + step.flight, PLANNED_SURENESS)
        lanes = kick.lanes[:1] if step.chip else (*kick.lanes[:1], lane)
        place = _kicked_from(step, kick.place, end, towards)
        kick = NextKick(place, lane.arrives_in + step.hold, robot, lanes, (*kick.path, end))
    if plan.target is None:
        return [
            danger._replace(lanes=kick.lanes + danger.lanes, path=kick.path + danger.path)
            for danger in reactive.options(frame, kick.place, kick.robot, kick.wait, 0j)
        ]
    shooter = kick.robot and kick.robot.id
    return [
        Danger(1.0, kick.place, plan.target, AIM_TRUST, kick.wait, known_in, kick.lanes, kick.path, shooter)
    ]


def _under_way(step: Step, towards: Vec, running: Play, frame: Frame, ball: Ball) -> NextKick:
    """The kick that follows the latest pass."""
    kick, since = running.kicks[-1], frame.time - running.kicks[-1].time
    nearest = min(frame.theirs, key=lambda robot: abs(robot.position - ball.position), default=None)
    if kick.receiver is not None or not reactive.in_flight(ball, nearest):
        wait, place = max(step.hold - (frame.time - kick.until), OVERDUE), ball.position
        if nearest and abs(nearest.position - place) < 2 * KICKER_REACH:
            place = muzzle(place, nearest.position, towards)
        return NextKick(place + _dribble(step) * wait / max(step.hold, wait), wait, nearest)
    place, robot = _reception(step, kick.start, frame.theirs, None, kicked=True)
    ahead = unit(ball.velocity)
    on_course = ball.position + ahead * max(dot(place - ball.position, ahead), 0.0)
    if step.chip:
        place += (on_course - place) * ramp(since, CHIP_SETTLING, 2 * CHIP_SETTLING)
        flight = max(step.flight - since, abs(place - ball.position) / reactive.PASS_SPEED)
        lanes = ()
    else:
        place, flight = on_course, arrival(ball, abs(on_course - ball.position))
        lanes = rolling_lane(ball, place, reactive.ROLLING_SURENESS)
    return NextKick(
        _kicked_from(step, kick.start, place, towards), flight + step.hold, robot, lanes, (place,)
    )


def _kicked_from(step: Step, source: Vec, reception: Vec, towards: Vec) -> Vec:
    holder = reception + unit(reception - source) * KICKER_REACH
    return reception + _dribble(step) if _dribble(step) else muzzle(reception, holder, towards)


def _dribble(step: Step) -> Vec:
    return step.carry if abs(step.carry) > DRIBBLE_LENGTH else 0j


def _reception(
    step: Step, source: Vec, robots: tuple[Robot, ...], passer: Robot | None, kicked: bool
) -> tuple[Vec, Robot | None]:
    """Where a pass from `source` will be taken, and by whom: the recalled place, moved to the receiver."""
    stand = step.end - unit(source - step.end) * KICKER_REACH
    best, gap, receiver = stand, ROLE_REACH, None
    for robot in robots:
        bound_for = _bound_for(robot.position, robot.velocity, stand)
        if robot is not passer and abs(bound_for - stand) < gap:
            best, gap, receiver = bound_for, abs(bound_for - stand), robot
    share = ramp(gap, ROLE_REACH, 0.7 * ROLE_REACH) if kicked or step.stood else 0.0
    return step.end + (best - stand) * share, receiver


@compiled
def _bound_for(position: Vec, velocity: Vec, goal: Vec) -> Vec:
    """Of the places where a robot may be about to stop, the nearest to `goal`."""
    speed = norm(velocity)
    rest = position + velocity * speed / (2 * reactive.OPPONENT_ACCELERATION)
    return nearest_on_segment(goal, rest, rest + velocity * min(speed, 1.0))
