"""Predicting one kind of object: a reservoir, a readout for all moves, and a correction for each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from .reservoir import Reservoir
from .ridge import median_ridge, pull, read_out, ridge
from .series import AHEAD, Array

GAIN = 0.8
MEMORY = 0.3
MAX_INPUT = 6.0  # standard deviations; what training never saw must not run away
INPUT_WEIGHT = 2.0  # of an input beside a neuron: the linear part is penalised less
PENALTY = 1000.0
CORRECTION_PENALTY = 20_000.0


class Lesson(NamedTuple):
    """A stretch of a match to learn from."""

    view: Array  # (frames, mirrors, objects, channels)
    shares: Array  # (frames, mirrors, clusters): how far each cluster is under way
    chosen: Array  # (frames, mirrors, objects): which samples to use
    paths: Array  # (chosen samples, AHEAD): what to predict for them


@dataclass(frozen=True, eq=False)
class Forecaster:
    mean: Array  # (channels,)
    spread: Array  # (channels,)
    reservoir: Reservoir
    readout: Array  # (channels + 1 + neurons, AHEAD), complex
    corrections: Array  # (clusters, channels + 1, AHEAD), complex

    @classmethod
    def blank(cls, views: Sequence[Array], neurons: int, clusters: int, seed: int) -> Self:
        """Scaled to inputs like `views`, and predicting zero."""
        rows = np.ma.masked_invalid(np.concatenate([view.reshape(-1, view.shape[-1]) for view in views]))
        channels = rows.shape[1]
        return cls(
            mean=np.ma.filled(rows.mean(axis=0), 0).astype(np.float32),
            spread=np.ma.filled(rows.std(axis=0), 1).astype(np.float32) + 1e-3,
            reservoir=Reservoir.random(channels, neurons, gain=GAIN, memory=MEMORY, links=1, seed=seed),
            readout=np.zeros((channels + 1 + neurons, AHEAD), np.complex64),
            corrections=np.zeros((clusters, channels + 1, AHEAD), np.complex64),
        )

    def trained(self, lessons: Iterator[Lesson], samples: int) -> Self:
        """Fitted to lessons that choose at most `samples` samples in all."""
        features = np.empty((samples, len(self.readout)), np.float32)
        paths = np.empty((samples, AHEAD), np.complex64)
        shares = np.empty((samples, len(self.corrections)), np.float32)
        count = 0
        for lesson in lessons:
            rows = slice(count, count + len(lesson.paths))
            paths[rows], shares[rows] = lesson.paths, lesson.shares[*np.nonzero(lesson.chosen)[:2]]
            for _, chunk in self._features(lesson.view, lesson.chosen):
                features[count : count + len(chunk)] = chunk
                count += len(chunk)
        if not count:
            return self
        features, paths = features[:count], paths[:count]
        readout = median_ridge(features, paths, PENALTY)
        misses = pull(paths - read_out(features, readout)).view(np.float32)
        linear = features[:, : self.corrections.shape[1]]
        roots = np.sqrt(shares[:count].T)[..., None]
        corrections = np.array([ridge(linear * root, misses * root, CORRECTION_PENALTY) for root in roots])
        return replace(self, readout=readout, corrections=corrections.view(np.complex64))

    def predict(self, view: Array, shares: Array) -> Array:
        """(frames, mirrors, objects, AHEAD), with the clusters' corrections blended by their shares."""
        paths = np.empty((*view.shape[:-1], AHEAD), np.complex64)
        corrections = self.corrections.view(np.float32)
        for frames, chunk in self._features(view, np.ones(view.shape[:-1], bool)):
            features = chunk.reshape(*paths[frames].shape[:-1], -1)
            blended = np.tensordot(shares[frames], corrections, axes=1)
            correction = features[..., : corrections.shape[1]] @ blended
            paths[frames] = read_out(features, self.readout) + correction.view(np.complex64)
        return paths

    def _features(self, view: Array, chosen: Array) -> Iterator[tuple[slice, Array]]:
        """Inputs, a constant and reservoir states of the chosen samples, a few frames at a time."""
        inputs = np.subtract(view, self.mean, order="C").reshape(len(view), -1, len(self.mean))
        inputs /= self.spread
        inputs[np.isnan(inputs)] = 0
        inputs.clip(-MAX_INPUT, MAX_INPUT, out=inputs)
        chosen = chosen.reshape(inputs.shape[:2])
        for frames, states in self.reservoir.chunks(inputs):
            linear = INPUT_WEIGHT * inputs[frames][chosen[frames]]
            yield (
                frames,
                np.hstack([linear, np.full_like(linear[:, :1], INPUT_WEIGHT), states[chosen[frames]]]),
            )
