"""What we know of one opponent: its plays in the order they were learnt, each filed under a strategy."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from .dissimilarity import Floats, Ints
from .likeness import SAME_STRATEGY, distances
from .play import Play
from .rows import Rows
from .sketch import SKETCH, sketch

WITNESSES = 8  # the latest plays of a strategy speak for it, so that filing a play takes bounded work
TIE = 0.15  # m within which two strategies fit a play equally well
RIVALS = 4  # strategies that a new play is tried against


class Entry(NamedTuple):
    play: Play
    strategy: int | None = None


def identity(play: Play) -> tuple[float, ...]:
    """The same for a play that is seen twice, as when one log is scouted again."""
    return tuple(round(value, 3) for value in (play.start, play.end, play.spot.real, play.spot.imag))


class Playbook:
    """Group-average clustering, one play at a time.

    A strategy keeps its number as plays are added. Two strategies that turn out to be one keep the older.
    """

    def __init__(self, entries: Iterable[Entry] = (), opponent: str = "") -> None:
        self.opponent = opponent
        self.plays: list[Play] = []
        self._sketches = Rows(SKETCH)
        self._indices: dict[tuple[float, ...], int] = {}
        entries = list(entries)
        self._next_strategy = max((given + 1 for _, given in entries if given is not None), default=0)
        for play, strategy in entries:
            self.add(play, strategy)

    def __len__(self) -> int:
        return len(self.plays)

    @property
    def sketches(self) -> Any:
        """An array of `SKETCH`, which compiled code reads as a sequence of `Sketch`."""
        return self._sketches.filled

    @property
    def strategies(self) -> list[int]:
        """The strategy of each play."""
        return self.sketches["strategy"].tolist()

    @property
    def entries(self) -> list[Entry]:
        """A snapshot, safe to take while another thread adds a play."""
        return [Entry(play, strategy) for strategy, play in zip(self.strategies, self.plays, strict=False)]

    def add(self, play: Play, strategy: int | None = None) -> int:
        """Files a play, unless it is here already, and returns its index."""
        index = self._indices.setdefault(identity(play), len(self.plays))
        if index == len(self.plays):
            record = sketch(play)
            strategy = self._strategy_of(record[0]) if strategy is None else strategy
            record["strategy"] = strategy
            self._next_strategy = max(self._next_strategy, strategy + 1)
            self._sketches.extend(record)
            self.plays.append(play)
        return index

    def distance_matrix(self) -> Floats:
        rows = [distances(record, self.sketches) for record in self.sketches]
        return np.array(rows).reshape(len(self), len(self))

    def _strategy_of(self, record: Any) -> int:
        gaps = distances(record, self.sketches)
        close = np.flatnonzero(gaps < SAME_STRATEGY)
        rivals = list(dict.fromkeys(self.sketches["strategy"][close[np.argsort(gaps[close])]].tolist()))
        witnesses = {strategy: self._witnesses(strategy) for strategy in rivals[:RIVALS]}
        average = {strategy: gaps[plays].mean() for strategy, plays in witnesses.items()}
        fitting = [
            strategy
            for strategy in sorted(average, key=average.__getitem__)
            if average[strategy] < SAME_STRATEGY
        ]
        if not fitting:
            return self._next_strategy
        best = fitting[0]
        if not record["has_shot"]:  # it fits every ending, so take the one that was played last
            tied = [strategy for strategy in fitting if average[strategy] < average[best] + TIE]
            return max(tied, key=lambda strategy: witnesses[strategy][-1])
        if len(fitting) > 1 and self._linkage(witnesses[best], witnesses[fitting[1]]) < SAME_STRATEGY:
            best, newer = sorted(fitting[:2])
            self.sketches["strategy"][self.sketches["strategy"] == newer] = best
        return best

    def _witnesses(self, strategy: int) -> Ints:
        """Plays with a shot if there are any: one that was cut short fits every ending."""
        members = np.flatnonzero(self.sketches["strategy"] == strategy)
        whole = members[self.sketches["has_shot"][members]]
        return (whole if len(whole) else members)[-WITNESSES:]

    def _linkage(self, first: Ints, second: Ints) -> float:
        return float(np.mean([distances(self.sketches[play], self.sketches[second]) for play in first]))
