"""What an opponent is likely to play from a deployment, given what it has played from there.

The opponent draws from a repertoire (a Pitman-Yor process), and before any play it may throw that
repertoire away. Weighing every moment at which it may last have done so lets two repeats of a new ending
outweigh any number of the old one, without forgetting plays that merely take turns.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..world.compiled import compiled
from .dissimilarity import Floats, Ints

NOVELTY = 0.15  # the weight of a new strategy, where each play seen weighs 1
DISCOUNT = 0.2  # of each strategy's first play, which goes to new strategies too
CHANGE_RATE = 0.03  # of dropping the repertoire, per play
RETIRED = 0.03  # what a dropped play still weighs, so that the ball can bring it back
TEMPERS = {NOVELTY: 0.7, 0.6: 0.2, 2.4: 0.1}  # an opponent's weight of a new strategy, and its prior


class Precedent(NamedTuple):
    """The weights that a finished play's deployment had given to the earlier plays."""

    own: float
    """Those of its strategy."""
    known: float
    novelty: float
    """What `habits` had added for a new strategy."""


def temper(record: Iterable[Precedent]) -> float:
    """The weight of a new strategy for an opponent with this record: more if it varies its plays."""
    weights, belief = np.array(list(TEMPERS)), np.array(list(TEMPERS.values()))
    for own, known, novelty in record:
        belief *= (own + RETIRED * known if own else weights + novelty) / (known + weights + novelty)
    return float(np.exp(np.average(np.log(weights), weights=belief)))


@compiled
def habits(strategies: Ints) -> tuple[Floats, float]:
    """The weight of each past play, oldest first, and how much to add to that of a new strategy."""
    count = len(strategies)
    previous = np.full(count, -1)  # the last earlier play of the same strategy
    since = np.zeros(count + 1)  # the probability that the repertoire began with each play
    since[0] = 1.0
    for now in range(count):
        repeats = kinds = 0
        seen = np.zeros(count, np.bool_)
        for first in range(now - 1, -1, -1):
            kinds += not seen[first]
            if previous[first] >= 0:
                seen[previous[first]] = True
            if strategies[first] == strategies[now]:
                repeats += 1
                previous[now] = max(previous[now], first)
            weight = repeats - DISCOUNT if repeats else NOVELTY + DISCOUNT * kinds
            since[first] *= (1.0 - CHANGE_RATE) * weight / (now - first + NOVELTY)
        since[now] = CHANGE_RATE if now else 1.0
        since /= since.sum()
    weights, novelty, current = np.empty(count), 0.0, 0.0
    for play in range(count):
        current += since[play]
        founding = current - since[: previous[play] + 1].sum()  # that it is the first of its kind since
        weights[play] = max(current - DISCOUNT * founding, RETIRED)
        novelty += DISCOUNT * founding
    return weights, novelty
