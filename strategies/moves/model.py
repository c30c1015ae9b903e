"""What both forms of the method offer: moves, their names as they happen, and predicted paths."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from ...world.errors import InputError
from .repertoire import Recogniser, Repertoire
from .series import FRAME_S, Array, Pitch, Series
from .stays import MIN_STRETCH_FRAMES

EARLY_S = 0.005  # a frame may come this long before it is due


@dataclass(frozen=True)
class Move:
    """A run of frames in one cluster."""

    cluster: int
    frames: range
    start: float  # s
    end: float  # s

    @property
    def seconds(self) -> float:
        """Of play, without any gap in time."""
        return len(self.frames) * FRAME_S


@dataclass(frozen=True, eq=False)
class Model(ABC):
    pitch: Pitch
    repertoire: Repertoire

    @classmethod
    @abstractmethod
    def fit(cls, matches: Sequence[Series], seed: int = 0) -> Self:
        """Learns from matches of one league."""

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
        """The match as runs of one cluster. A restart also begins a move, unless the next follows at once."""
        labels = self.labels(series)
        restarts = np.flatnonzero(series.restarts)
        lasting = restarts[np.diff(restarts, append=len(series)) >= MIN_STRETCH_FRAMES]
        starts = np.union1d(np.flatnonzero(np.diff(labels, prepend=-1)), lasting).tolist()
        return [
            Move(int(labels[a]), range(a, b), float(series.times[a]), float(series.times[b - 1]) + FRAME_S)
            for a, b in pairwise([*starts, len(series)])
        ]


class Follower:
    """Names the move under way from the conceptors' evidence, one frame at a time."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._recogniser = Recogniser(model.repertoire)
        self._last: tuple[Array, float] | None = None
        self._cluster = 0

    def observe(self, positions: Array, time: float) -> int:
        """The cluster under way, given positions of the shape (23, 2) as in a `Series`.

        It takes a frame every 0.1 s, and passes over any in between.
        """
        if self._last and 0 <= time - self._last[1] < FRAME_S - EARLY_S:
            return self._cluster
        now = (np.array(positions, float), time)
        pair, times = zip(self._last or now, now, strict=True)
        series = Series("the frame", np.array(pair), np.array(times), self._model.pitch)
        if series.restarts[-1]:
            self._recogniser = Recogniser(self._model.repertoire)
        self._last, self._cluster = now, self._recogniser.observe(self._model.signal(series)[-1])
        return self._cluster


def common_pitch(matches: Sequence[Series], pitch: Pitch | None = None) -> Pitch:
    """The first match's pitch, or the one given, once all matches are known to be of its league."""
    if not matches:
        raise InputError("there is no match to work on")
    pitch = pitch or matches[0].pitch
    for match in matches:
        if match.pitch.league != pitch.league:
            raise InputError(f"{match.name} is of the {match.pitch.league} league, not {pitch.league}")
    return pitch
