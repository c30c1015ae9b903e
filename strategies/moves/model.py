"""What both forms of the method offer: moves, their names as they happen, and predicted paths."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ...world.errors import InputError
from .repertoire import Recogniser, Repertoire
from .series import FRAME_S, Array, Pitch, Series


@dataclass(frozen=True)
class Move:
    """A run of frames in one cluster."""

    cluster: int
    frames: range
    start: float  # s
    end: float  # s


@dataclass(frozen=True, eq=False)
class Model(ABC):
    pitch: Pitch
    repertoire: Repertoire

    @abstractmethod
    def signal(self, series: Series) -> Array:
        """What the repertoire is fed. A frame's row depends on that frame and the one before."""

    @abstractmethod
    def labels(self, series: Series) -> Array:
        """The cluster of each frame, from that frame and earlier ones."""

    @abstractmethod
    def predict(self, series: Series) -> Array:
        """(frames, 23, 20, 2): each object's positions 0.1 to 2 s after each frame; NaN for the absent."""

    def moves(self, series: Series) -> list[Move]:
        """The match as runs of one cluster. No move goes on across a restart."""
        labels = self.labels(series)
        starts = np.flatnonzero((np.diff(labels, prepend=-1) != 0) | series.restarts).tolist()
        return [
            Move(int(labels[a]), range(a, b), float(series.times[a]), float(series.times[b - 1]) + FRAME_S)
            for a, b in pairwise([*starts, len(series)])
        ]


class Follower:
    """Names the move under way from the conceptors' evidence, given a frame every 0.1 s."""

    def __init__(self, model: Model, pitch: Pitch | None = None) -> None:
        self._model = model
        self._pitch = pitch or model.pitch
        self._recogniser = Recogniser(model.repertoire)
        self._last: tuple[Array, float] | None = None

    def observe(self, positions: Array, time: float) -> int:
        """The cluster under way, given positions of the shape (23, 2) as in a `Series`."""
        now = (np.array(positions, float), time)
        pair, times = zip(self._last or now, now, strict=True)
        series = Series("the frame", np.array(pair), np.array(times), self._pitch)
        self._last = now
        return self._recogniser.observe(self._model.signal(series)[-1])


def common_pitch(matches: Sequence[Series], pitch: Pitch | None = None) -> Pitch:
    """The first match's pitch, or the one given, once all matches are known to be of its league."""
    if not matches:
        raise InputError("there is no match to work on")
    pitch = pitch or matches[0].pitch
    for match in matches:
        if match.pitch.league != pitch.league:
            raise InputError(f"{match.name} is of the {match.pitch.league} league, not {pitch.league}")
    return pitch
