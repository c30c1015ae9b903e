"""Turns a recalled play into a danger: as it was stored, or adapted to where the ball and robots are."""

from typing import NamedTuple

from ..strategies.belief import Recall, kicker_heading
from ..strategies.play import Kick, Label, Play
from ..strategies.reference import scale, scaled
from ..strategies.sketch import attack, mirrored
from ..world.frame import Ball, Frame, Robot
from ..world.geometry import Vec, clamp, dot, nearest_on_segment, ramp, unit
from . import reactive
from .danger import KICKER_REACH, REACTION, Danger, Lane, arrival, rolling_lane

AIM_TRUST = 0.4  # that a shooter aims where it did last time
ROLE_REACH = 0.9  # m within which a robot is taken for the recalled receiver
RUN_LENGTH = 0.4  # m; a receiver that moved less after the first touch stood waiting
PLANNED_SURENESS = 0.6
OVERDUE = 0.05  # s until a kick that should have come already
CHIP_SETTLING = 0.4  # s until a chip's course is better known than the recalled one


class Step(NamedTuple):
    """A recalled pass, on today's field."""

    end: Vec
    flight: float
    hold: float
    """For how long the receiver kept the ball."""
    carry: Vec
    """How far it moved the ball in that time."""
    chip: bool
    stood: bool
    """Whether the receiver was in its place at the first touch."""


class Script(NamedTuple):
    """The rest of a recalled play: passes, then a shot."""

    steps: tuple[Step, ...]
    target: Vec
    trust: float


def script(recall: Recall, stored: Play, frame: Frame) -> Script:
    """A play that held no shot is taken to have been meant for one after its last pass."""
    factors, field = scale(stored.field, frame.field), frame.field

    def here(point: Vec) -> Vec:
        return mirrored(scaled(point, factors), recall.mirror)

    kicks, ready, steps = attack(stored), stored.deployment.robots, list[Step]()
    for kick, following in zip(kicks, (*kicks[1:], None), strict=True):
        if kick.label is not Label.KICK_SHOOT:
            end = kick.end if following or kick.receiver is not None else _meant_for(kick, stored)
            flight = (kick.until - kick.time) * abs(end - kick.start) / max(abs(kick.end - kick.start), 0.1)
            hold = following.time - kick.until if following else reactive.SETTLE_TIME
            carry = here(following.start - end) if following else 0j
            stood = any(abs(place - end) < RUN_LENGTH for place in ready.values())
            steps.append(Step(here(end), flight, hold, carry, kick.chip, stood))
    shot = stored.shot
    crossing = shot and stored.field.goal_line_crossing(shot.start, shot.velocity)
    if crossing is None:
        return Script(tuple(steps), field.goal, 0.0)
    aim = clamp(crossing.imag / stored.field.goal_width, -0.5, 0.5) * field.goal_width
    return Script(tuple(steps), mirrored(field.goal + aim * 1j, recall.mirror), AIM_TRUST)


def _meant_for(kick: Kick, play: Play) -> Vec:
    """Where a pass that nobody received passes closest to a team-mate of the kicker."""
    ahead = unit(kick.velocity)
    mates = [place for robot, place in play.snapshots[-1].robots.items() if robot != kick.robot]
    far = kick.start + ahead * play.field.length
    meetings = [(nearest_on_segment(place, kick.end, far), place) for place in mates]
    return min(meetings, key=lambda pair: abs(pair[0] - pair[1]), default=(kick.end, 0j))[0]


def as_stored(recall: Recall, plan: Script, running: Play, frame: Frame, ball: Ball) -> Danger:
    """The paper's shoot-cut: the stored shot's line, at the stored time from the first touch."""
    origin = plan.steps[-1].end + plan.steps[-1].carry if plan.steps else running.spot
    since = -reactive.IDLE_WAIT if running.first_touch is None else frame.time - running.first_touch
    shot_in = max(sum(step.flight + step.hold for step in plan.steps) - since, OVERDUE)
    received = sum(kick.receiver is not None for kick in running.kicks)
    path = tuple(step.end for step in plan.steps[received:])
    return Danger(recall.probability, origin, plan.target, 1.0, shot_in, shot_in, (), path, None, recall)


def adapted(recall: Recall, plan: Script, running: Play, frame: Frame, ball: Ball) -> Danger:
    """Follows the script on from where the ball is now."""
    done, place, shooter = len(running.kicks), ball.position, None
    lanes: tuple[Lane, ...] = ()
    path: list[Vec] = []
    if done > len(plan.steps):  # the shot itself is on its way
        target = frame.field.goal_line_crossing(place, ball.velocity) or plan.target
        lanes = rolling_lane(ball, target, 1.0)
        return Danger(
            recall.probability, place, target, 1.0, 0.0, 0.0, lanes, (), running.kicks[-1].robot, recall
        )
    if done == 0:
        wait = reactive.kick_wait(kicker_heading(frame))
    elif (kick := running.kicks[-1]).receiver is None:
        step = plan.steps[done - 1]
        place, shooter = _reception(step, ball.position, frame.theirs, None, kicked=True)
        if abs(ball.velocity) > reactive.FLIGHT_SPEED:
            ahead = unit(ball.velocity)
            on_course = ball.position + ahead * max(dot(place - ball.position, ahead), 0.0)
            doubt = 1.0 - ramp(frame.time - kick.time, CHIP_SETTLING, 2 * CHIP_SETTLING) if step.chip else 0.0
            place = on_course + (place - on_course) * doubt
            lanes = () if step.chip else rolling_lane(ball, place, reactive.ROLLING_SURENESS)
        path.append(place)
        wait = arrival(ball, abs(place - ball.position)) + step.hold
        if step.chip:
            wait = max(step.flight - (frame.time - kick.time), 0.0) + step.hold
        place += step.carry
    else:
        step, shooter = plan.steps[done - 1], kick.receiver
        wait = max(step.hold - (frame.time - kick.until), OVERDUE)
        place += step.carry * min(wait / max(step.hold, OVERDUE), 1.0)
    known_in = wait + REACTION
    for step in plan.steps[done:]:
        end, shooter = _reception(step, place, frame.theirs, shooter, kicked=done > 0)
        if not step.chip:
            lanes = (*lanes[:1], Lane(place, end, wait, wait + step.flight, PLANNED_SURENESS))
        path.append(end)
        place, wait = end + step.carry, wait + step.flight + step.hold
    return Danger(
        recall.probability,
        place,
        plan.target,
        plan.trust,
        wait,
        known_in,
        lanes,
        tuple(path),
        shooter,
        recall,
    )


def _reception(
    step: Step, source: Vec, robots: tuple[Robot, ...], passer: int | None, kicked: bool
) -> tuple[Vec, int | None]:
    """Where a pass from `source` will be taken, and by whom: the recalled place, moved to the receiver."""
    if not (kicked or step.stood):
        return step.end, None
    reach = unit(source - step.end) * KICKER_REACH
    stand, gap, receiver = step.end - reach, ROLE_REACH, None
    best = stand
    for robot in robots:
        if robot.id != passer:
            speed = abs(robot.velocity)
            rest = robot.position + robot.velocity * speed / (2 * reactive.OPPONENT_ACCELERATION)
            bound_for = nearest_on_segment(stand, rest, rest + robot.velocity * min(speed, 1.0))
            if abs(bound_for - stand) < gap:
                best, gap, receiver = bound_for, abs(bound_for - stand), robot.id
    return step.end + (best - stand) * ramp(gap, ROLE_REACH, 0.7 * ROLE_REACH), receiver
