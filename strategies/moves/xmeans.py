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


def kmeans(points: Array, start: int | Array, seed: int) -> tuple[Array, Array]:
    """Centres and labels, from a number of centres or from given ones. No cluster is empty."""
    count, init = (start, "k-means++") if isinstance(start, int) else (len(start), start)
    estimator: Any = KMeans
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # too few distinct points
        fitted = estimator(min(count, len(points)), init=init, n_init=1, tol=TOLERANCE, random_state=seed)
        used, labels = np.unique(fitted.fit_predict(points), return_inverse=True)
    return fitted.cluster_centers_[used], labels


def nearest(points: Array, centres: Array) -> Array:
    return ((centres**2).sum(axis=1) - 2 * (points @ centres.T)).argmin(axis=1)


def xmeans(points: Array, seed: int) -> Array:
    """Labels. It starts from two clusters, and each round splits those whose halves have the better BIC."""
    centres, labels = kmeans(points, 2, seed)
    for _ in range(ROUNDS):
        children: list[Array] = []
        for cluster, centre in enumerate(centres):
            members = points[labels == cluster]
            halves, sides = kmeans(members, 2, seed)
            room = len(children) + len(centres) - cluster < MAX_CLUSTERS
            better = _bic(members, halves, sides) > _bic(members, centre[None], np.zeros_like(sides))
            children.extend(halves if room and better else [centre])
        if len(children) == len(centres):
            break
        centres, labels = kmeans(points, np.array(children), seed)
    return labels


def _bic(points: Array, centres: Array, labels: Array) -> float:
    """The Bayesian information criterion of spherical Gaussians that share one variance."""
    (count, size), clusters = points.shape, len(centres)
    if count <= clusters:
        return -np.inf
    variance = float(((points - centres[labels]) ** 2).sum()) / (size * (count - clusters)) + 1e-12
    members = np.bincount(labels)
    mixing = float(members @ np.log(members / count))
    likelihood = mixing - size * (count * np.log(2 * np.pi * variance) + count - clusters) / 2
    return likelihood - clusters * (size + 1) / 2 * np.log(count)
