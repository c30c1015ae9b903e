"""Linear readouts."""

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from .series import Array

CHUNK_ROWS = 4096
MEDIAN_ROUNDS = 6
MEDIAN_STRIDE = 1.5  # the plain step falls short, as it reuses the unweighted Gram matrix
SMOOTHING = 0.05  # of the mean miss: below this the loss is quadratic


def ridge(features: Array, targets: Array, penalty: float) -> Array:
    """The weights with the least squared error plus `penalty` times their own square."""
    return cho_solve(cho_factor(_gram(features, penalty)), _product(features, targets)).astype(np.float32)


def median_ridge(features: Array, paths: Array, penalty: float) -> Array:
    """Complex weights with about the least mean distance to `paths` (x + iy), not squared distance.

    A kick sends a few samples far off, and least squares would bend every prediction towards them.
    """
    gram = cho_factor(_gram(features, penalty))
    targets = paths.view(np.float32)
    weights = cho_solve(gram, features.T @ targets).astype(np.float32, order="C")
    for _ in range(MEDIAN_ROUNDS):
        misses = (targets - features @ weights).view(np.complex64)
        slope = features.T @ pull(misses).view(np.float32) - penalty * weights
        weights += MEDIAN_STRIDE * cho_solve(gram, slope)
    return weights.view(np.complex64)


def pull(misses: Array) -> Array:
    """Misses (samples, outputs), reweighted so that fitting them by least squares lowers mean distance."""
    distance = abs(misses)
    weight = 1 / (distance + SMOOTHING * distance.mean(axis=0) + 1e-6)
    return misses * (weight / weight.mean(axis=0))


def read_out(features: Array, weights: Array) -> Array:
    """Real features times complex weights, at the cost of a real product."""
    flat = features.reshape(-1, len(weights)) @ weights.view(np.float32)
    return flat.view(np.complex64).reshape(*features.shape[:-1], weights.shape[1])


def _gram(features: Array, penalty: float) -> Array:
    return _product(features, features) + penalty * np.eye(features.shape[1])


def _product(left: Array, right: Array) -> Array:
    """left' right, summed in double precision."""
    total = np.zeros((left.shape[1], right.shape[1]))
    for start in range(0, len(left), CHUNK_ROWS):
        total += left[start : start + CHUNK_ROWS].T @ right[start : start + CHUNK_ROWS]
    return total
