"""d2 from one play to many, and the exact search for the nearest."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..world.compiled import compiled
from .dissimilarity import COLUMNS, Floats, Ints, best_matching, costs, pack
from .play import Play
from .rows import Rows

TIE = 1e-9  # plays this close to each other are equally near, and the latest wins
BATCH = 48  # plays that fit the processor's cache
ROUND = 16 * BATCH  # plays after which the best so far tightens the limit
TIGHTENINGS = 4
STEP_SHARE, LONGEST_STEP = 1.5, 0.2  # of the prices, as in Polyak's subgradient rule


class Nearest(NamedTuple):
    play: int
    distance: float


def elapsed(play: Play) -> float:
    """How far into a stored play to look: up to its first touch, until this one has had its own."""
    return 0.0 if play.first_touch is None else play.end - play.first_touch


def d2_matrix(plays: Sequence[Play]) -> Floats:
    """d2 between every two whole plays."""
    search, lower = Search(), np.zeros((len(plays), len(plays)))
    for index, play in enumerate(plays):
        lower[index, :index] = search.distances(play)
        search.add(play)
    return lower + lower.T


class Search:
    """Solves the assignment of Eq. 13 only for plays that a lower bound cannot rule out."""

    def __init__(self) -> None:
        self._actions = Rows(np.float64, COLUMNS)
        self._bounds = Rows(np.int64)
        """The row at which each robot's actions start. Every play has a last robot with none, for padding."""
        self._starts = Rows(np.int64)
        """Each play's first robot."""
        self._bounds.extend([0])
        self._starts.extend([0])
        self._guess = 0

    def __len__(self) -> int:
        return len(self._starts) - 1

    def add(self, play: Play) -> None:
        actions, bounds = _padded(play)
        self._bounds.extend(bounds[1:] + len(self._actions))
        self._actions.extend(actions)
        self._starts.extend([len(self._bounds) - 1])

    def distances(self, play: Play) -> list[float]:
        """From a whole play to each stored one."""
        query = _padded(play)
        return [self._distance(query, index, math.inf) for index in range(len(self))]

    def nearest(self, running: Play) -> Nearest | None:
        if not len(self):
            return None
        query, seconds = _padded(running), elapsed(running)
        best = Nearest(self._guess, self._distance(query, self._guess, seconds))
        for first in range(0, len(self), ROUND):
            starts = self._starts.filled[first : first + ROUND + 1]
            hopeful = _hopeful(
                *query, self._actions.filled, self._bounds.filled, starts, seconds, best.distance + TIE
            )
            for bound, index, matrix in sorted(hopeful, key=lambda entry: entry[0]):
                if bound > best.distance + TIE:
                    break
                distance = best_matching(matrix)
                if distance < best.distance - TIE or (
                    distance <= best.distance + TIE and first + index > best.play
                ):
                    best = Nearest(first + index, distance)
        self._guess = best.play  # a play seldom changes much from one update to the next
        return best

    def _distance(self, query: tuple[Floats, Ints], index: int, seconds: float) -> float:
        first, last = self._starts.filled[index : index + 2]
        table = costs(*query, self._actions.filled, self._bounds.filled[first : last + 1], seconds)
        return best_matching(_square(table))


def _padded(play: Play) -> tuple[Floats, Ints]:
    actions, ends = pack(play)
    return actions, np.array([0, *ends, len(actions)], np.int64)


@compiled
def _square(table: Floats) -> Floats:
    """The matrix of Eq. 13, from a table whose last row and column are NoData's."""
    rows, columns = table.shape
    size = max(rows, columns) - 1
    matrix = np.empty((size, size))
    for i in range(size):
        for j in range(size):
            matrix[i, j] = table[min(i, rows - 1), min(j, columns - 1)]
    return matrix


@compiled
def _lower_bound(table: Floats, limit: float, work: Floats) -> float:
    """Below d2 by the duality of assignments: any prices on the columns give a bound.

    Columns that several rows want get dearer, until the bound passes `limit` or the rounds run out.
    """
    rows, columns = table.shape
    size = max(rows, columns) - 1
    prices, wanted, bound = work[0, :size], work[1, :size], 0.0
    for j in range(size):
        prices[j] = table[rows - 1, min(j, columns - 1)]
    for i in range(rows - 1):
        for j in range(size):
            prices[j] = min(prices[j], table[i, min(j, columns - 1)])
    for _ in range(TIGHTENINGS):
        total = 0.0
        for j in range(size):
            total, wanted[j] = total + prices[j], -1.0
        for i in range(size if total <= limit else 0):
            least, choice = math.inf, 0
            for j in range(size):
                cost = table[min(i, rows - 1), min(j, columns - 1)] - prices[j]
                least, choice = (cost, j) if cost < least else (least, choice)
            total += least
            wanted[choice] += 1.0
        if total > limit:
            return total
        bound = max(bound, total)
        excess = 0.0
        for j in range(size):
            excess += wanted[j] * wanted[j]
        for j in range(size):
            prices[j] -= wanted[j] * min(STEP_SHARE * (limit - total) / max(excess, 1.0), LONGEST_STEP)
    return bound


@compiled
def _hopeful(
    query: Floats,
    query_bounds: Ints,
    actions: Floats,
    bounds: Ints,
    starts: Ints,
    seconds: float,
    limit: float,
) -> list[tuple[float, int, Floats]]:
    """The bound, index and matrix of each play that may be within `limit`."""
    found = [(0.0, 0, query)][:0]
    for first in range(0, len(starts) - 1, BATCH):
        last = min(first + BATCH, len(starts) - 1)
        table = costs(query, query_bounds, actions, bounds[starts[first] : starts[last] + 1], seconds)
        work = np.empty((2, max(table.shape)))
        for play in range(first, last):
            own = table[starts[play] - starts[first] : starts[play + 1] - starts[first]]
            bound = _lower_bound(own, limit, work)
            if bound <= limit:
                found.append((bound, play, _square(own)))
    return found
