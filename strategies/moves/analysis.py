"""The whole job: learn from matches, cut them into moves, and score predictions on unseen play."""

import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .default import DefaultModel
from .model import Model, Move, common_pitch
from .scoring import Errors, baseline, gain, mean_errors
from .series import Series

HELD_OUT = 0.2  # of each match, when no other is given to test on

_logger = logging.getLogger(__name__)


class Cluster(NamedTuple):
    number: int
    moves: list[tuple[Series, Move]]
    share: float  # of all frames

    @property
    def mean_s(self) -> float:
        return float(np.mean([move.seconds for _, move in self.moves]))


class Score(NamedTuple):
    kind: str
    ahead: str  # s
    error: float | None  # m
    baseline: float | None  # m
    gain: float | None


class Analysis(NamedTuple):
    model: Model
    moves: dict[Series, list[Move]]
    tested: Sequence[Series]
    tested_model: Model
    """`model`, or a second fit if `tested` holds the ends of the matches that `model` learnt from."""
    error: Errors
    baseline: Errors

    def clusters(self) -> list[Cluster]:
        """Those that have moves."""
        found: dict[int, list[tuple[Series, Move]]] = {}
        for match, moves in self.moves.items():
            for move in moves:
                found.setdefault(move.cluster, []).append((match, move))
        frames = sum(map(len, self.moves))
        return [
            Cluster(number, moves, sum(len(move.frames) for _, move in moves) / frames)
            for number, moves in sorted(found.items())
        ]

    def frames_before(self, tested: Series) -> int:
        """How far into its match one of `tested` begins."""
        if tested in self.moves:
            return 0
        return len(list(self.moves)[self.tested.index(tested)]) - len(tested)

    def scores(self) -> list[Score]:
        return [
            Score(kind, ahead, error, self.baseline[kind][ahead], gain(error, self.baseline[kind][ahead]))
            for kind, errors in self.error.items()
            for ahead, error in errors.items()
        ]

    def as_json(self) -> dict[str, Any]:
        moves = [
            {
                "file": match.name,
                "cluster": move.cluster,
                "start": round(move.start, 3),
                "end": round(move.end, 3),
            }
            for match, moves in self.moves.items()
            for move in moves
        ]
        return {
            "clusters": len(self.model.repertoire),
            "moves": moves,
            "error": self.error,
            "baseline": self.baseline,
        }


def analyse(
    matches: Sequence[Series],
    test: Sequence[Series] = (),
    form: type[Model] | Model = DefaultModel,
    seed: int = 0,
) -> Analysis:
    """Fits `form` to `matches` and scores it on `test`. A model that is fitted already is scored on both.

    Without `test`, the score comes from a second fit that leaves out the last fifth of each match.
    Frames picked at random would leak.
    """
    everything = [*matches, *test]
    common_pitch(everything)
    if isinstance(form, Model):
        model = tested_model = form
        test = everything
    elif test:
        _warn_of_leaks(matches, test)
        model = tested_model = form.fit(matches, seed)
    else:
        cuts = [(match, round(len(match) * (1 - HELD_OUT))) for match in matches]
        model, tested_model = form.fit(matches, seed), form.fit([match[:cut] for match, cut in cuts], seed)
        test = [match[min(cut, len(match) - 1) :] for match, cut in cuts]
    if not any(len(match.samples) for match in test):
        _logger.warning(
            "nothing was scored: no 2.2 s of the test frames pass without a jump or a gap in time"
        )
    moves = {match: model.moves(match) for match in everything}
    return Analysis(
        model, moves, test, tested_model, mean_errors(tested_model.predict, test), mean_errors(baseline, test)
    )


def _warn_of_leaks(matches: Sequence[Series], test: Sequence[Series]) -> None:
    for unseen in test:
        if any(np.array_equal(unseen.positions, match.positions, equal_nan=True) for match in matches):
            _logger.warning("%s is also learnt from, so its score is too good", unseen.name)
