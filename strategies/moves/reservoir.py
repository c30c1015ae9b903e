"""The echo state network."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from .series import Array

CHUNK_STATES = 2048  # computed at a time, so that memory stays small


@dataclass(frozen=True, eq=False)
class Reservoir:
    """x(n+1) = tanh(W_res x(n) + W_in p(n+1) + b), with fixed random weights (Section 2.2)."""

    inward: Array  # (inputs, neurons): W_in transposed
    bias: Array  # (neurons,)
    sources: Array  # (neurons, links): the neurons that each one listens to
    weights: Array  # (neurons, links)

    @classmethod
    def random(cls, inputs: int, neurons: int, *, gain: float, memory: float, links: int, seed: int) -> Self:
        """`gain` is a neuron's drive from inputs of size one. `memory` is about W_res's spectral radius."""
        rng = np.random.default_rng(seed)
        return cls(
            inward=rng.standard_normal((inputs, neurons), np.float32) * (gain / inputs**0.5),
            bias=rng.uniform(-1, 1, neurons).astype(np.float32),
            sources=np.stack([rng.permutation(neurons) for _ in range(links)], axis=1),
            weights=rng.choice(np.array([-1, 1], np.float32), (neurons, links)) * (memory / links**0.5),
        )

    @cached_property
    def _recurrent(self) -> csr_array:
        neurons, links = len(self.sources), len(self.sources.T)
        rows = np.repeat(np.arange(neurons), links)
        return csr_array((self.weights.ravel(), (rows, self.sources.ravel())), shape=(neurons, neurons))

    def step(self, state: Array, inputs: Array) -> Array:
        """The next state. Several signals may run side by side, along a first axis."""
        return self._advance(state, inputs @ self.inward + self.bias)

    def chunks(self, signal: Array) -> Iterator[tuple[slice, Array]]:
        """Frames of a signal (frames, [side by side,] inputs) with their states, starting from rest."""
        shape = (*signal.shape[1:-1], len(self.bias))
        state = np.zeros(shape, np.float32)
        length = max(1, CHUNK_STATES * len(self.bias) // state.size)
        for start in range(0, len(signal), length):
            frames = slice(start, start + length)
            states = signal[frames].reshape(-1, signal.shape[-1]).astype(np.float32) @ self.inward
            states += self.bias
            states = states.reshape(-1, *shape)
            for drive in states:
                state = self._advance(state, drive)
            yield frames, states

    def run(self, signal: Array) -> Array:
        return np.concatenate([states for _, states in self.chunks(signal)])

    def _advance(self, state: Array, drive: Array) -> Array:
        """Turns `drive` into the next state, in place."""
        drive += (self._recurrent @ state.T).T
        return np.tanh(drive, out=drive)
