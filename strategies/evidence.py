"""How well each stored play, as it was and mirrored, explains the play that is running.

Every result has a row for each stored play, and a column each for as it was and mirrored.
Distances are on the reference field.
"""

import math
from collections.abc import Sequence

import numpy as np

from ..world.compiled import compiled
from ..world.geometry import Vec, angle_between, dot, nearest_on_segment, norm, unit
from .dissimilarity import Floats
from .sketch import RUN_SAMPLES, RUN_STEP, Leg, Sketch, mirrored

SPOT_REACH = 0.85  # m by which the ball's spot may differ
ROBOT_REACH = 0.55  # m by which a robot's place may differ
RECEPTION_REACH = 1.0  # m
RUN_REACH = 0.7  # m by which a runner may be off its stored run
SPEED_REACH = 0.4  # as the logarithm of a ratio
NEGLIGIBLE = 1e-3
VANISHING = 40.0  # from here on, exp(-x) is lost in rounding

# What is left of a play's weight when one piece of evidence is wholly against it.
ABSENT_RUNNER = 0.03
ABSENT_BYSTANDER = 0.25
OTHER_BYSTANDERS = 0.06  # all of them together
OTHER_RUN = 0.1
OTHER_SPEED = 0.3
OTHER_RECEPTION = 0.1
OTHER_DIRECTION = 0.01
OTHER_HEADING = 0.6

OPEN_ANGLE = 2.0  # rad over which the kicks of a new play are spread
INTO_SPACE = 0.5  # of a new play's first kicks; the rest go to one of about two robots that stand free
AIM_ERROR = 0.03  # rad
RECEPTION_ERROR = 0.25  # m
SHORTEST_PASS = 1.0  # m
HEADING_ERROR = 0.06  # rad
SHOT_ERROR = 0.15  # rad; any shot at the goal counts as the stored one
CHIP_DOUBT_TIME = 0.35  # s until a chip can be told from a flat kick
CHIP_PARALLAX = 0.4  # rad by which a chip seems to fly off its course until then


@compiled
def _fit(gap: float, reach: float, floor: float) -> float:
    """Nearly 1 well within `reach`, and `floor` well beyond it."""
    excess = (gap / reach) ** 4
    return floor + (1.0 - floor) * math.exp(-excess) if excess < VANISHING else floor


@compiled
def _gain(angle: float, error: float, floor: float) -> float:
    """How much likelier an angle that is `angle` off is for a repeat than for a new play."""
    density = math.exp(-0.5 * (angle / error) ** 2) / (error * math.sqrt(math.tau))
    return floor + (1.0 - floor) * density * OPEN_ANGLE


@compiled
def _nearest(robots: Sequence[Vec], start: Vec, end: Vec, taken: int) -> tuple[float, int]:
    """The least distance from a robot to a segment. `taken` has a bit for each robot that is spoken for."""
    least, bit = math.inf, 0
    for robot in range(len(robots)):
        way = robots[robot] - nearest_on_segment(robots[robot], start, end)
        if dot(way, way) < least and not taken >> robot & 1:
            least, bit = dot(way, way), 1 << robot
    gap = math.sqrt(least)
    return gap, taken | bit if gap < ROBOT_REACH else taken


@compiled
def deployment(stored: Sequence[Sketch], spot: Vec, robots: Sequence[Vec], kicked: bool) -> Floats:
    """From 0 to 1. Until the ball is `kicked`, a robot may be anywhere on its way to its place."""
    result = np.zeros((len(stored), 2))
    for index in range(len(stored)):
        play = stored[index]
        for mirror in (False, True):
            weight = _fit(norm(spot - mirrored(play.spot, mirror)), SPOT_REACH, 0.0)
            if weight < NEGLIGIBLE:
                continue
            missing = max(0, play.robots + 1 - len(robots))  # sent off or unseen, which is no evidence
            bystanders, taken = ABSENT_BYSTANDER**-missing, 0
            for robot in range(play.robots):
                ready = mirrored(play.ready[robot], mirror)
                start = mirrored(play.whistle[robot], mirror)
                start = ready if kicked or norm(start - ready) < ROBOT_REACH else start
                gap, taken = _nearest(robots, start, ready, taken)
                if robot < play.runners:
                    weight *= _fit(gap, ROBOT_REACH, ABSENT_RUNNER)
                else:
                    bystanders *= _fit(gap, ROBOT_REACH, ABSENT_BYSTANDER)
            weight *= OTHER_BYSTANDERS + (1.0 - OTHER_BYSTANDERS) * min(bystanders, 1.0)
            result[index, int(mirror)] = weight
    return result


@compiled
def _usual_error(length: float) -> float:
    """The angle by which repeats of a pass of this length differ."""
    return AIM_ERROR + RECEPTION_ERROR / length


@compiled
def _off_course(start: Vec, direction: Vec, stored: Leg, mirror: bool) -> tuple[float, float]:
    """The angle between a kick and a stored one, and the angle that is usual between repeats."""
    length = max(norm(stored.end - stored.start), SHORTEST_PASS)
    end = mirrored(stored.end if stored.received else stored.start + stored.direction * length, mirror)
    same_place = angle_between(direction, unit(end - start))
    same_way = angle_between(direction, mirrored(stored.direction, mirror))
    return min(same_place, same_way), _usual_error(length)


@compiled
def _kick(kick: Leg, stored: Leg, mirror: bool) -> float:
    if kick.shot and stored.shot:
        return _gain(0.0, SHOT_ERROR, OTHER_DIRECTION)
    angle, error = _off_course(kick.start, kick.direction, stored, mirror)
    if stored.chip and kick.duration < CHIP_DOUBT_TIME:
        return _gain(angle, CHIP_PARALLAX, OTHER_DIRECTION)
    weight = _gain(angle, error, OTHER_DIRECTION)
    weight *= _fit(math.log((kick.speed + 0.1) / (stored.speed + 0.1)), SPEED_REACH, OTHER_SPEED)
    if kick.received and stored.shot:
        return weight * OTHER_DIRECTION
    if stored.received:
        end = mirrored(stored.end, mirror)
        overrun = norm(kick.end - kick.start) - norm(end - kick.start)
        weight *= _fit(
            norm(kick.end - end) if kick.received else max(overrun, 0.0), RECEPTION_REACH, OTHER_RECEPTION
        )
    return weight


@compiled
def actions(
    stored: Sequence[Sketch],
    likeness: Floats,
    kicks: Sequence[Leg],
    robots: Sequence[Vec],
    elapsed: float,
    ball: Vec,
    heading: Vec,
) -> Floats:
    """The deployment's `likeness` times how much likelier the kicks and runs are than in a new play.

    Before the first kick, `heading` is where a robot that is lined up behind the `ball` faces, or zero.
    """
    result = np.zeros_like(likeness)
    sample = min(elapsed / RUN_STEP, RUN_SAMPLES - 1.001)
    before, share = int(sample), sample % 1.0
    for index in range(len(stored)):
        play = stored[index]
        for mirror in (False, True):
            weight = likeness[index, int(mirror)]
            if weight == 0.0 or play.kicks < len(kicks):
                continue
            for k in range(len(kicks)):
                weight *= _kick(kicks[k], play.legs[k], mirror)
            if len(kicks) > 0:
                for runner in range(play.runners):
                    place = play.runs[runner, before] * (1 - share) + play.runs[runner, before + 1] * share
                    place = mirrored(place, mirror)
                    weight *= _fit(_nearest(robots, place, place, 0)[0], RUN_REACH, OTHER_RUN)
            elif heading != 0j and play.kicks > 0:
                angle, error = _off_course(ball, heading, play.legs[0], mirror)
                weight *= _gain(angle, math.hypot(error, HEADING_ERROR), OTHER_HEADING)
            result[index, int(mirror)] = weight
    return result


@compiled
def obviousness(start: Vec, direction: Vec, robots: Sequence[Vec], kicked: bool) -> float:
    """How much likelier a new play is to kick, or face, this way: a pass to a robot proves little."""
    best, doubt, floor = 0.0, 0.0 if kicked else HEADING_ERROR, 0.0 if kicked else OTHER_HEADING
    for robot in robots:
        length = norm(robot - start)
        if length > SHORTEST_PASS:
            error = math.hypot(_usual_error(length), doubt)
            best = max(best, _gain(angle_between(direction, robot - start), error, 0.0))
    return floor + (1.0 - floor) * (INTO_SPACE + (1.0 - INTO_SPACE) * best / 2)
