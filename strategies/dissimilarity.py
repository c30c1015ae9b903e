"""The dissimilarities d0, d1 and d2 of Adachi et al. (Eq. 5-13).

A play is packed as a table with a row for each action, grouped by robot, and the bounds of each group.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..world.compiled import compiled
from . import parameters as paper
from .play import KICK_SET, Action, Label, Play
from .reference import scale, scaled

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

COLUMNS = 9
LABEL, KICK, TIME, UNTIL, START_X, START_Y, END_X, END_Y, ANGLE = range(COLUMNS)
NO_DIRECTION = 100.0  # as an angle, it equals itself and is far from every real one
LABEL_CODES = {label: code for code, label in enumerate(Label)}


class Packed(NamedTuple):
    actions: Floats
    """On the reference field, with times from the first touch."""
    bounds: Ints
    """Robot `i` has the rows from `bounds[i]` up to `bounds[i + 1]`; none stands for NoData."""


def sequences(play: Play) -> list[list[Action]]:
    """Eq. 3-4: each attacker's actions in order."""
    by_robot: dict[int, list[Action]] = {robot: [] for robot in play.deployment.robots}
    for action in play.actions:
        by_robot.setdefault(action.robot, []).append(action)
    return list(by_robot.values())


def pack(play: Play) -> Packed:
    """Robots that kick or do much come first: they tell plays apart soonest."""
    factors, zero = scale(play.field), play.first_touch or 0.0
    robots = sorted(sequences(play), key=lambda robot: -sum(1 + 4 * (a.label in KICK_SET) for a in robot))
    rows: list[float] = []
    bounds = [0]
    for robot in robots:
        for _, label, time, until, start, end in robot:
            start, end = scaled(start, factors), scaled(end, factors)
            rows += LABEL_CODES[label], label in KICK_SET, time - zero, until - zero
            rows += (
                start.real,
                start.imag,
                end.real,
                end.imag,
                math.atan2((end - start).imag, (end - start).real),
            )
        bounds.append(bounds[-1] + len(robot))
    return Packed(np.array(rows, np.float64).reshape(-1, COLUMNS), np.array(bounds, np.int64))


@compiled
def stretch(actions: Floats, bounds: Ints, elapsed: float, out: Floats, out_bounds: Ints) -> None:
    """Writes what a play looked like `elapsed` seconds after its first touch, one action to a column."""
    count = out_bounds[0] = 0
    for robot in range(len(bounds) - 1):
        for row in range(bounds[robot], bounds[robot + 1]):
            time, until = actions[row, TIME], actions[row, UNTIL]
            if time >= elapsed:
                break
            share = (elapsed - time) / (until - time) if until > elapsed else 1.0
            x, y = actions[row, START_X], actions[row, START_Y]
            dx, dy = (actions[row, END_X] - x) * share, (actions[row, END_Y] - y) * share
            out[LABEL, count], out[KICK, count] = actions[row, LABEL], actions[row, KICK]
            out[START_X, count], out[START_Y, count] = x, y
            out[END_X, count], out[END_Y, count] = x + dx, y + dy
            still = dx * dx + dy * dy < paper.STILL_DISTANCE**2
            out[ANGLE, count] = NO_DIRECTION if still else actions[row, ANGLE]
            count += 1
        out_bounds[robot + 1] = count


@compiled
def d0(p: Floats, i: int, q: Floats, j: int) -> float:
    """Eq. 5-8, between column `i` of one stretch and column `j` of another."""
    act = 0.5 * (p[LABEL, i] != q[LABEL, j]) + 0.5 * abs(p[KICK, i] - q[KICK, j])
    turn = abs(p[ANGLE, i] - q[ANGLE, j])
    angle = min(min(turn, abs(math.tau - turn)) * (2 / math.pi), 1.0)
    starts = math.sqrt((p[START_X, i] - q[START_X, j]) ** 2 + (p[START_Y, i] - q[START_Y, j]) ** 2)
    ends = math.sqrt((p[END_X, i] - q[END_X, j]) ** 2 + (p[END_Y, i] - q[END_Y, j]) ** 2)
    per_metre = 1 / paper.HALF_FIELD_LENGTH
    distance = min(starts * per_metre, 0.5) + min(ends * per_metre, 0.5)
    return paper.ACT_WEIGHT * act + paper.ANGLE_WEIGHT * angle + paper.DISTANCE_WEIGHT * distance


@compiled
def d1(p: Floats, p_first: int, p_length: int, q: Floats, q_first: int, q_length: int) -> float:
    """Eq. 9-12, between two runs of columns, of which `p` is not the longer."""
    total = paper.LENGTH_WEIGHT * (q_length - p_length)
    for j in range(q_first, q_first + q_length):
        total += paper.UNUSED_KICK_WEIGHT * q[KICK, j]
    match = q_first - 1
    for k in range(p_length):
        least, j = math.inf, match + 1
        while (j - q_first + 1) * p_length <= (k + 1) * q_length:  # Eq. 12, without dividing
            difference = d0(p, p_first + k, q, j)
            if difference < least:
                least, match = difference, j
            j += 1
        total += least - paper.UNUSED_KICK_WEIGHT * q[KICK, match]
    return total


@compiled
def costs(p: Floats, p_bounds: Ints, q: Floats, q_bounds: Ints, limit: float, out: Floats) -> float:
    """Writes the matrix of Eq. 13 and returns a lower bound on d2. It stops once that passes `limit`."""
    p_robots, q_robots = len(p_bounds) - 1, len(q_bounds) - 1
    size = max(p_robots, q_robots)
    bound = 0.0
    for i in range(size):
        p_first = p_bounds[min(i, p_robots)]
        p_length = p_bounds[min(i + 1, p_robots)] - p_first
        least = math.inf
        for j in range(size):
            q_first = q_bounds[min(j, q_robots)]
            q_length = q_bounds[min(j + 1, q_robots)] - q_first
            if p_length <= q_length:
                out[i, j] = d1(p, p_first, p_length, q, q_first, q_length)
            else:
                out[i, j] = d1(q, q_first, q_length, p, p_first, p_length)
            least = min(least, out[i, j])
        bound += least
        if bound > limit:
            break
    return bound


def stretched(play: Packed, elapsed: float = math.inf) -> Packed:
    view = Packed(np.empty((COLUMNS, len(play.actions))), np.empty_like(play.bounds))
    stretch(play.actions, play.bounds, elapsed, view.actions, view.bounds)
    return view


def best_matching(matrix: Floats) -> float:
    """The least sum that takes one entry from each row and column."""
    from scipy.optimize import linear_sum_assignment  # it would double the cost of `import shootcut`

    return float(matrix[linear_sum_assignment(matrix)].sum())


def d2(p: Packed, q: Packed) -> float:
    """Eq. 13, between two stretches."""
    size = max(len(p.bounds), len(q.bounds)) - 1
    matrix = np.empty((size, size))
    costs(*p, *q, math.inf, matrix)
    return best_matching(matrix)


def d2_matrix(plays: Sequence[Play]) -> Floats:
    """d2 between every two whole plays."""
    whole = [stretched(pack(play)) for play in plays]
    lower = np.zeros((len(plays), len(plays)))
    for i, p in enumerate(whole):
        lower[i, :i] = [d2(p, q) for q in whole[:i]]
    return lower + lower.T
