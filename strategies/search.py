"""The exact search for the stored play nearest to a running one, under d2."""

import math
from typing import NamedTuple

import numpy as np

from ..world.compiled import compiled
from .dissimilarity import COLUMNS, Floats, Ints, Packed, costs, d2, pack, stretch, stretched
from .play import Play
from .rows import Rows

TIE = 1e-9  # plays this close to each other are equally near, and the latest wins


class Nearest(NamedTuple):
    play: int
    distance: float


def elapsed(play: Play) -> float:
    """How far into a stored play to look: up to its first touch, until this one has had its own."""
    return 0.0 if play.first_touch is None else play.end - play.first_touch


class Search:
    """Solves the assignment of Eq. 13 only for plays that a lower bound cannot rule out."""

    def __init__(self) -> None:
        self._plays: list[Packed] = []
        self._actions = Rows(np.float64, COLUMNS)
        self._bounds = Rows(np.int64)
        self._starts = Rows(np.int64)
        self._starts.extend([0])
        self._most_actions = self._most_robots = 0
        self._guess = 0

    def add(self, play: Play) -> None:
        packed = pack(play)
        self._plays.append(packed)
        self._bounds.extend(packed.bounds + len(self._actions))
        self._actions.extend(packed.actions)
        self._starts.extend([len(self._bounds)])
        self._most_actions = max(self._most_actions, len(packed.actions))
        self._most_robots = max(self._most_robots, len(packed.bounds) - 1)

    def nearest(self, running: Play) -> Nearest | None:
        if not self._plays:
            return None
        query, seconds = stretched(pack(running)), elapsed(running)
        size = max(self._most_robots, len(query.bounds) - 1)
        best = Nearest(self._guess, d2(query, stretched(self._plays[self._guess], seconds)))
        stored = self._actions.filled, self._bounds.filled, self._starts.filled
        bounds = _lower_bounds(*query, *stored, seconds, best.distance + TIE, self._most_actions, size)
        hopeful = np.flatnonzero(bounds <= best.distance + TIE)
        for index in hopeful[np.argsort(bounds[hopeful])].tolist():
            if bounds[index] > best.distance + TIE:
                break
            distance = d2(query, stretched(self._plays[index], seconds))
            if distance < best.distance - TIE or (distance <= best.distance + TIE and index > best.play):
                best = Nearest(index, distance)
        self._guess = best.play  # a play seldom changes much from one update to the next
        return best


@compiled
def _lower_bounds(
    query: Floats,
    query_bounds: Ints,
    actions: Floats,
    bounds: Ints,
    starts: Ints,
    seconds: float,
    limit: float,
    most_actions: int,
    size: int,
) -> Floats:
    view, view_bounds = np.empty((COLUMNS, most_actions)), np.empty(size + 1, np.int64)
    matrix = np.empty((size, size))
    lower = np.full(len(starts) - 1, math.inf)
    for play in range(len(lower)):
        own = bounds[starts[play] : starts[play + 1]]
        stretch(actions, own, seconds, view, view_bounds)
        lower[play] = costs(query, query_bounds, view, view_bounds[: len(own)], limit, matrix)
    return lower
