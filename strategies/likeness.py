"""How far apart two finished plays are for the default method, in metres on the reference field.

Unlike d2 it has an absolute scale, takes a mirror image for the same strategy, and does not hold it against
a play that the defence cut it short.
"""

import math
from collections.abc import Sequence

import numpy as np

from ..world.compiled import compiled
from ..world.geometry import Vec, norm
from .dissimilarity import Floats
from .sketch import Leg, Sketch, mirrored

SAME_STRATEGY = 1.0  # m, as the group average
UNRELATED = 4.0  # m; no distance is greater
SPOT_WEIGHT = 0.7  # where the ball went out is not the attackers' choice
CHIP_DISTANCE = 0.8  # m that a chip is from a flat pass to the same place
SHOT_DISTANCE = 2.0  # m that a shot is from a pass
DEPLOYMENT_WEIGHT = 0.8
DEPLOYMENT_CAP = 1.0  # m for any one robot
SHORTEST_LEG = 1.5  # m, at which the directions of two kicks that nobody received are compared


@compiled
def _end(leg: Leg, length: float) -> Vec:
    """Where a kick was received, or would have been after `length`."""
    return leg.end if leg.received else leg.start + leg.direction * length


@compiled
def _leg_distance(a: Leg, b: Leg, mirror: bool) -> float:
    if a.shot and b.shot:  # the side of the goal is the shooter's choice of the moment
        return norm(a.start - mirrored(b.start, mirror))
    if a.shot or b.shot:
        return SHOT_DISTANCE
    length = max(norm(a.end - a.start), norm(b.end - b.start), SHORTEST_LEG)
    gap = norm(_end(a, length) - mirrored(_end(b, length), mirror))
    return math.hypot(gap, CHIP_DISTANCE if a.chip != b.chip else 0.0)


@compiled
def _deployment_distance(a: Sketch, b: Sketch, mirror: bool) -> float:
    """The mean distance from a robot of `a` to the nearest of `b`."""
    total = 0.0
    for i in range(a.robots):
        least = DEPLOYMENT_CAP
        for j in range(b.robots):
            least = min(least, norm(a.ready[i] - mirrored(b.ready[j], mirror)))
        total += least
    return total / max(a.robots, 1)


@compiled
def distances(play: Sketch, others: Sequence[Sketch]) -> Floats:
    result = np.full(len(others), UNRELATED)
    for index in range(len(others)):
        other = others[index]
        for mirror in (False, True):
            spot, path = SPOT_WEIGHT * norm(play.spot - mirrored(other.spot, mirror)), 0.0
            for k in range(min(play.kicks, other.kicks)):
                path = max(path, _leg_distance(play.legs[k], other.legs[k], mirror))
            if math.hypot(spot, path) < result[index]:
                robots = min(
                    _deployment_distance(play, other, mirror), _deployment_distance(other, play, mirror)
                )
                result[index] = min(
                    result[index], math.sqrt(spot**2 + path**2 + (DEPLOYMENT_WEIGHT * robots) ** 2)
                )
    return result
