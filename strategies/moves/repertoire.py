"""The patterns in any signal: a reservoir, a conceptor for each cluster of its states, and a readout."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.signal import lfilter

from .conceptors import Conceptors
from .reservoir import Reservoir
from .ridge import ridge
from .series import Array
from .stays import lasting_clusters
from .xmeans import nearest

NEURONS = 120
GAIN = 1.0
MEMORY = 0.8
LINKS = 10
APERTURE = 10.0
PENALTY_PER_FRAME = 1e-5
EVIDENCE_KEPT = 0.75  # from frame to frame
CUT_STEPS = 3.0  # a step this many times the ninth decile of steps is a cut


@dataclass(frozen=True, eq=False)
class Repertoire:
    """Signals have the shape (frames, channels)."""

    reservoir: Reservoir
    conceptors: Conceptors
    readout: Array  # (neurons + 1, channels): from a state and a constant to the next input
    centres: Array  # (clusters, neurons)
    typical: Array  # (clusters, neurons): a state that each cluster really had

    @classmethod
    def fit(cls, signals: Sequence[Array], seed: int = 0) -> Self:
        """Finds the patterns that last and recur. The channels should be in comparable units."""
        whole = np.concatenate(signals)
        gain = GAIN / (float(whole.var(axis=0).mean()) ** 0.5 + 1e-3)
        reservoir = Reservoir.random(
            whole.shape[1], NEURONS, gain=gain, memory=MEMORY, links=LINKS, seed=seed
        )
        centred = (reservoir.bias - whole.mean(axis=0) @ reservoir.inward).astype(np.float32)
        reservoir = replace(reservoir, bias=centred)
        states = np.concatenate([reservoir.run(signal) for signal in signals])
        cuts = find_cuts(signals)
        labels = lasting_clusters(states, cuts, seed)
        return cls.of_clusters(reservoir, whole, states, cuts, labels, APERTURE, PENALTY_PER_FRAME)

    @classmethod
    def of_clusters(
        cls,
        reservoir: Reservoir,
        signal: Array,
        states: Array,
        cuts: Array,
        labels: Array,
        aperture: float,
        penalty: float,
    ) -> Self:
        """Learns conceptors and readout for states that are clustered already."""
        members = [np.flatnonzero(labels == cluster) for cluster in np.unique(labels)]
        centres = np.array([states[frames].mean(axis=0) for frames in members])
        typical = [f[nearest(centre[None], states[f])[0]] for f, centre in zip(members, centres, strict=True)]
        follows = np.flatnonzero(~cuts)
        readout = ridge(_with_constant(states[follows - 1]), signal[follows], penalty * len(states))
        conceptors = Conceptors.fit((states[frames] for frames in members), aperture)
        return cls(reservoir, conceptors, readout, centres, states[typical])

    def __len__(self) -> int:
        return len(self.conceptors)

    def evidence(self, signal: Array) -> Array:
        """For each frame and cluster, the conceptor's evidence over the last few frames."""
        fresh = np.concatenate([self.conceptors.evidence(x) for _, x in self.reservoir.chunks(signal)])
        return np.asarray(lfilter([1 - EVIDENCE_KEPT], [1, -EVIDENCE_KEPT], fresh, axis=0))

    def continued(self, states: Array, cluster: int, frames: int) -> Array:
        """The signal that follows each state when the reservoir feeds itself under a cluster's conceptor."""
        outputs: list[Array] = []
        for _ in range(frames):
            outputs.append(_with_constant(states) @ self.readout)
            states = self.conceptors.apply(cluster, self.reservoir.step(states, outputs[-1]))
        return np.stack(outputs, axis=-2)

    def regenerate(self, cluster: int, frames: int) -> Array:
        """A cluster's pattern, from the reservoir alone."""
        return self.continued(self.typical[cluster], cluster, frames)


class Recogniser:
    """Names the pattern under way, one frame at a time, as `Repertoire.evidence` does for a whole signal."""

    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire = repertoire
        self._state = np.zeros_like(repertoire.reservoir.bias)
        self.evidence = np.zeros(len(repertoire))

    def observe(self, inputs: Array) -> int:
        self._state = self._repertoire.reservoir.step(self._state, inputs.astype(np.float32))
        fresh = self._repertoire.conceptors.evidence(self._state)
        self.evidence = EVIDENCE_KEPT * self.evidence + (1 - EVIDENCE_KEPT) * fresh
        return int(self.evidence.argmax())


def find_cuts(signals: Sequence[Array]) -> Array:
    """For the signals end to end: whether each frame starts one, or follows a step far beyond the usual."""
    steps = [np.linalg.norm(np.diff(signal, axis=0, prepend=signal[:1]), axis=1) for signal in signals]
    limit = CUT_STEPS * np.quantile(np.concatenate(steps), 0.9)
    return np.concatenate([np.append(True, step[1:] > limit) for step in steps])


def _with_constant(states: Array) -> Array:
    return np.concatenate([states, np.ones_like(states[..., :1])], axis=-1)
