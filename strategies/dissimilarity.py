"""The dissimilarities d0, d1 and d2 of Adachi et al. (Eq. 5-13).

They are laid out to compare one robot with many at once, which is what a search needs.
"""

import cmath
import math

import numpy as np
from numpy.typing import NDArray

from ..world.compiled import compiled
from . import parameters as paper
from .play import KICK_SET, Action, Label, Play
from .reference import scale, scaled

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Run = tuple[int, int, int]
"""In a view: the first column, the step from one action to the next, and the number of actions."""

COLUMNS = 9
LABEL, KICK, START_X, START_Y, END_X, END_Y, ANGLE, TIME, UNTIL = range(COLUMNS)
VIEW_ROWS = TIME
NO_DIRECTION = 100.0  # as an angle, it equals itself and is far from every real one
KICK_MARK = 0.5  # added to the index of a matched action that is a kick
LABEL_CODES = {label: code for code, label in enumerate(Label)}


def sequences(play: Play) -> list[list[Action]]:
    """Eq. 3-4: each attacker's actions in order."""
    by_robot: dict[int, list[Action]] = {robot: [] for robot in play.deployment.robots}
    for action in play.actions:
        by_robot.setdefault(action.robot, []).append(action)
    return list(by_robot.values())


def pack(play: Play) -> tuple[Floats, list[int]]:
    """A row for each action, timed from the first touch, and the row at which each robot's actions end."""
    factors, zero = scale(play.field), play.first_touch or 0.0
    rows: list[float] = []
    ends: list[int] = []
    for robot in sequences(play):
        for _, label, time, until, start, end in robot:
            start, end = scaled(start, factors), scaled(end, factors)
            rows += LABEL_CODES[label], label in KICK_SET, start.real, start.imag, end.real, end.imag
            rows += cmath.phase(end - start), time - zero, until - zero
        ends.append(len(rows) // COLUMNS)
    return np.array(rows, np.float64).reshape(-1, COLUMNS), ends


@compiled
def _arrange(actions: Floats, bounds: Ints, elapsed: float, view: Floats, places: Ints) -> Ints:
    """Writes what some robots had done `elapsed` seconds after the first touch, one action to a column.

    Robots are grouped by their number of actions. Within a group come all first actions, then all second
    ones, and so on. Returns the size of each group, and writes each robot's rank in that order to `places`.
    """
    lengths = np.zeros(len(bounds) - 1, np.int64)
    for robot in range(len(lengths)):
        for row in range(bounds[robot], bounds[robot + 1]):
            lengths[robot] += actions[row, TIME] < elapsed
    longest = 0
    for length in lengths:
        longest = max(longest, length)
    sizes = np.zeros(longest + 1, np.int64)
    ranks, columns = np.zeros(longest + 2, np.int64), np.zeros(longest + 2, np.int64)
    for robot in range(len(lengths)):
        places[robot] = sizes[lengths[robot]]
        sizes[lengths[robot]] += 1
    for length in range(longest + 1):
        ranks[length + 1] = ranks[length] + sizes[length]
        columns[length + 1] = columns[length] + sizes[length] * length
    for robot in range(len(lengths)):
        length = lengths[robot]
        for k in range(length):
            row, column = bounds[robot] + k, columns[length] + k * sizes[length] + places[robot]
            time, until = actions[row, TIME], actions[row, UNTIL]
            share = (elapsed - time) / (until - time) if until > elapsed else 1.0
            x, y = actions[row, START_X], actions[row, START_Y]
            dx, dy = (actions[row, END_X] - x) * share, (actions[row, END_Y] - y) * share
            view[LABEL, column], view[KICK, column] = actions[row, LABEL], actions[row, KICK]
            view[START_X, column], view[START_Y, column] = x, y
            view[END_X, column], view[END_Y, column] = x + dx, y + dy
            still = dx * dx + dy * dy < paper.STILL_DISTANCE**2
            view[ANGLE, column] = NO_DIRECTION if still else actions[row, ANGLE]
        places[robot] += ranks[length]
    return sizes


@compiled
def d0(p: Floats, i: int, q: Floats, first: int, out: Floats) -> None:
    """Eq. 5-8, from column `i` of one view to each of a run of columns of another."""
    label, kick, direction = p[LABEL, i], p[KICK, i], p[ANGLE, i]
    x0, y0, x1, y1 = p[START_X, i], p[START_Y, i], p[END_X, i], p[END_Y, i]
    per_metre = 1 / paper.HALF_FIELD_LENGTH
    for n in range(len(out)):
        j = np.uint64(first + n)  # an index that cannot be negative lets the loop use vector instructions
        act = (0.5 if label != q[LABEL, j] else 0.0) + 0.5 * abs(kick - q[KICK, j])
        turn = abs(direction - q[ANGLE, j])
        angle = min(min(turn, abs(math.tau - turn)) * (2 / math.pi), 1.0)
        starts = math.sqrt((x0 - q[START_X, j]) ** 2 + (y0 - q[START_Y, j]) ** 2)
        ends = math.sqrt((x1 - q[END_X, j]) ** 2 + (y1 - q[END_Y, j]) ** 2)
        distance = min(starts * per_metre, 0.5) + min(ends * per_metre, 0.5)
        out[n] = paper.ACT_WEIGHT * act + paper.ANGLE_WEIGHT * angle + paper.DISTANCE_WEIGHT * distance


@compiled
def d1(p: Floats, p_run: Run, q: Floats, q_run: Run, out: Floats, work: Floats) -> None:
    """Eq. 9-12, from one robot's actions to those of each robot in a group."""
    (p_first, p_step, p_length), (q_first, count, q_length) = p_run, q_run
    shorter, longer, p_leads = min(p_length, q_length), max(p_length, q_length), p_length <= q_length
    differences, least, chosen, match = work[0, :count], work[1, :count], work[2, :count], work[3, :count]
    # The longer sequence's kicks are all charged, and each that is matched is refunded.
    charge = paper.LENGTH_WEIGHT * (longer - shorter)
    for j in range(0 if p_leads else longer):
        charge += paper.UNUSED_KICK_WEIGHT * p[KICK, p_first + j * p_step]
    for n in range(count):
        out[n], match[n] = charge, -1.0
    for j in range(longer if p_leads else 0):
        for n in range(count):
            out[n] += paper.UNUSED_KICK_WEIGHT * q[KICK, np.uint64(q_first + j * count + n)]
    for k in range(shorter):
        for j in range(k, (k + 1) * longer // shorter):  # Eq. 12
            column, first = p_first + (k if p_leads else j) * p_step, q_first + (j if p_leads else k) * count
            d0(p, column, q, first, differences)
            own = p[KICK, column]
            for n in range(count):
                best = least[n] if j > k else math.inf
                better = (differences[n] < best) & (j > match[n])
                kick = q[KICK, np.uint64(first + n)]
                least[n] = differences[n] if better else best
                chosen[n] = j + KICK_MARK * (kick if p_leads else own) if better else chosen[n]
        for n in range(count):
            match[n] = np.floor(chosen[n])
            out[n] += least[n] - paper.UNUSED_KICK_WEIGHT * (chosen[n] - match[n]) / KICK_MARK


@compiled
def costs(query: Floats, query_bounds: Ints, actions: Floats, bounds: Ints, elapsed: float) -> Floats:
    """d1 from each robot of a whole play (a column) to each of some others as they were by then (a row)."""
    p, p_places = np.empty((VIEW_ROWS, len(query))), np.empty(len(query_bounds) - 1, np.int64)
    q, q_places = np.empty((VIEW_ROWS, bounds[-1] - bounds[0])), np.empty(len(bounds) - 1, np.int64)
    p_sizes = _arrange(query, query_bounds, math.inf, p, p_places)
    q_sizes = _arrange(actions, bounds, elapsed, q, q_places)
    ranked, work = np.empty((len(p_places), len(q_places))), np.empty((4, len(q_places)))
    p_rank = p_first = 0
    for p_length, p_size in enumerate(p_sizes):
        for robot in range(p_size):
            q_rank = q_first = 0
            for q_length, q_size in enumerate(q_sizes):
                out = ranked[p_rank, q_rank : q_rank + q_size]
                d1(p, (p_first + robot, p_size, p_length), q, (q_first, q_size, q_length), out, work)
                q_rank, q_first = q_rank + q_size, q_first + q_size * q_length
            p_rank += 1
        p_first += p_size * p_length
    result = np.empty((len(q_places), len(p_places)))
    for row in range(len(q_places)):
        for column in range(len(p_places)):
            result[row, column] = ranked[np.uint64(p_places[column]), np.uint64(q_places[row])]
    return result


def best_matching(matrix: Floats) -> float:
    """Eq. 13: the least sum that takes one entry from each row and column."""
    from scipy.optimize import linear_sum_assignment  # it would double the cost of `import shootcut`

    return sum(matrix[linear_sum_assignment(matrix)].tolist())
