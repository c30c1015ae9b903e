"""The method as published (Michael, Obst, Schmidberger and Stolzenburg, 2018)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from .model import Model, common_pitch
from .repertoire import LINKS, Repertoire, find_cuts
from .reservoir import Reservoir
from .series import AHEAD, OBJECTS, Array, Series
from .xmeans import nearest, xmeans

NEURONS = 600
# The paper gives none of these four. They are the values that predicted training matches best.
GAIN = 0.3
MEMORY = 0.3
APERTURE = 300.0
PENALTY_PER_FRAME = 1e-4


@dataclass(frozen=True, eq=False)
class PublishedModel(Model):
    """46 normalised positions in and out, X-means, and prediction under the cluster's conceptor."""

    @classmethod
    def fit(cls, matches: Sequence[Series], seed: int = 0) -> Self:
        pitch = common_pitch(matches)
        signals = [_normalised(match) for match in matches]
        reservoir = Reservoir.random(2 * OBJECTS, NEURONS, gain=GAIN, memory=MEMORY, links=LINKS, seed=seed)
        states = np.concatenate([reservoir.run(signal) for signal in signals])
        whole, labels = np.concatenate(signals), xmeans(states, seed)
        return cls(
            pitch,
            Repertoire.of_clusters(
                reservoir, whole, states, find_cuts(signals), labels, APERTURE, PENALTY_PER_FRAME
            ),
        )

    def signal(self, series: Series) -> Array:
        common_pitch([series], self.pitch)
        return _normalised(series)

    def labels(self, series: Series) -> Array:
        return nearest(self.repertoire.reservoir.run(self.signal(series)), self.repertoire.centres)

    def predict(self, series: Series) -> Array:
        states = self.repertoire.reservoir.run(self.signal(series))
        labels = nearest(states, self.repertoire.centres)
        future = np.empty((len(series), AHEAD, 2 * OBJECTS), np.float32)
        for cluster in np.unique(labels):
            future[labels == cluster] = self.repertoire.continued(states[labels == cluster], cluster, AHEAD)
        paths = future.reshape(-1, AHEAD, OBJECTS, 2).swapaxes(1, 2) * _half_size(series)
        paths[np.isnan(series.places)] = np.nan
        return paths


def _half_size(series: Series) -> Array:
    return np.array([series.pitch.half_length_m, series.pitch.half_width_m], np.float32)


def _normalised(series: Series) -> Array:
    """The pitch runs from -1 to 1 (Section 2.3). The absent read as zero."""
    return np.nan_to_num(series.positions / _half_size(series)).reshape(len(series), -1).astype(np.float32)
