"""X-means (Pelleg and Moore, 2000), with the settings of Section 3 of the paper."""

import warnings
from typing import Any

import numpy as np
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning

from .series import Array

MAX_CLUSTERS = 100
ROUNDS = 5
TOLERANCE = 1e-2  # of the mean variance: k-means stops when its centres move less
MAX_ITERATIONS = 20  # of k-means, which would otherwise take the more the more points there are
VARIANCE_KEPT = 0.999
AXIS_SAMPLES = 4000  # points that the principal axes are found from


def kmeans(points: Array, start: int | Array, seed: int) -> tuple[Array, Array]:
    """Centres and labels, from a number of centres or from given ones. No cluster is empty."""
    count, init = (start, "k-means++") if isinstance(start, int) else (len(start), start)
    estimator: Any = KMeans
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # too few distinct points
        fitted = estimator(
            min(count, len(points)),
            init=init,
            n_init=1,
            max_iter=MAX_ITERATIONS,
            tol=TOLERANCE,
            random_state=seed,
        )
        used, labels = np.unique(fitted.fit_predict(points), return_inverse=True)
    return fitted.cluster_centers_[used], labels


def nearest(points: Array, centres: Array) -> Array:
    return ((centres**2).sum(axis=1) - 2 * (points @ centres.T)).argmin(axis=1)


def xmeans(points: Array, seed: int) -> Array:
    """Labels. It starts from two clusters, and each round splits those whose halves have the better BIC."""
    size, points = points.shape[1], _principal(points)
    centres, labels = kmeans(points, 2, seed)
    for _ in range(ROUNDS):
        children: list[Array] = []
        for cluster, centre in enumerate(centres):
            members = points[labels == cluster]
            halves, sides = kmeans(members, 2, seed)
            room = len(children) + len(centres) - cluster < MAX_CLUSTERS
            better = _bic(members, halves, sides, size) > _bic(members, centre[None], 0 * sides, size)
            children.extend(halves if room and better else [centre])
        if len(children) == len(centres):
            break
        centres, labels = kmeans(points, np.array(children), seed)
    return labels


def _principal(points: Array) -> Array:
    """The points along as few axes as keep their distances. Reservoir states need a tenth or so."""
    sample = points[:: 1 + len(points) // AXIS_SAMPLES]
    sample = sample - sample.mean(axis=0)
    variances, axes = np.linalg.eigh(sample.T @ sample)
    dropped = np.count_nonzero(variances[:-1].cumsum() <= (1 - VARIANCE_KEPT) * variances.sum())
    return points @ axes[:, dropped:]


def _bic(points: Array, centres: Array, labels: Array, size: int) -> float:
    """The Bayesian information criterion of spherical Gaussians of one variance, in `size` dimensions."""
    count, clusters = len(points), len(centres)
    if count <= clusters:
        return -np.inf
    variance = float(((points - centres[labels]) ** 2).sum()) / (size * (count - clusters)) + 1e-12
    members = np.bincount(labels)
    mixing = float(members @ np.log(members / count))
    likelihood = mixing - size * (count * np.log(2 * np.pi * variance) + count - clusters) / 2
    return likelihood - clusters * (size + 1) / 2 * np.log(count)
