"""Conceptors (Jaeger, 2014): soft projections onto the states that a pattern visits."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.linalg import solve_triangular

from .series import Array

JITTER = 1e-11  # added to R, which rounding may leave indefinite


@dataclass(frozen=True, eq=False)
class Conceptors:
    """One C = R (R + aperture^-2 I)^-1 for each cluster, where R is the correlation matrix of its states.

    Each is kept as a factor F with C = F'F, which has no more rows than the cluster has states.
    """

    factors: Array  # (rows of all factors, neurons)
    bounds: Array  # (clusters + 1,): where each factor's rows start
    log_room: Array  # (clusters,): log det(I - C), the more negative the more space C claims
    aperture: float

    @classmethod
    def fit(cls, clusters: Iterable[Array], aperture: float) -> Self:
        factors, log_room = zip(*(_factor(states, aperture) for states in clusters), strict=True)
        bounds = np.cumsum([0, *map(len, factors)])
        return cls(np.concatenate(factors), bounds, np.array(log_room), aperture)

    def __len__(self) -> int:
        return len(self.log_room)

    def apply(self, cluster: int, states: Array) -> Array:
        """C x for each state."""
        factor = self.factors[self.bounds[cluster] : self.bounds[cluster + 1]]
        return states @ factor.T @ factor

    def evidence(self, states: Array) -> Array:
        """How well each state fits each conceptor: (..., clusters).

        Jaeger's x'Cx favours wide conceptors, so each pays for the space it claims. The sum is the
        log-likelihood of x under N(0, R + aperture^-2 I), but for a term that all clusters share.
        """
        projected = states.reshape(-1, states.shape[-1]) @ self.factors.T
        fit = np.add.reduceat(projected**2, self.bounds[:-1], axis=1, dtype=float)
        return (self.aperture**2 * fit + self.log_room).reshape(*states.shape[:-1], len(self)) / 2


def _factor(states: Array, aperture: float) -> tuple[Array, float]:
    """With S'S = aperture^2 R and LL' = SS' + I, the factor is L^-1 S. Computed in double precision."""
    count, neurons = states.shape
    root: Array = states.astype(float) * (aperture / count**0.5)
    if count > neurons:
        root = np.linalg.cholesky(root.T @ root + JITTER * aperture**2 * np.eye(neurons)).T
    lower = np.linalg.cholesky(root @ root.T + np.eye(len(root)))
    factor = solve_triangular(lower, root, lower=True, check_finite=False)
    return factor.astype(np.float32), -2 * float(np.log(lower.diagonal()).sum())
