"""Hierarchical clustering with the cluster count of Adachi et al. (Eq. 14-16)."""

from collections.abc import Sequence

import numpy as np

from .dissimilarity import Floats, best_matching
from .parameters import CLUSTER_THRESHOLD
from .play import Play
from .reference import places, scale, scaled


def dendrogram(distances: Floats) -> Floats:
    """The group-average merges of at least two plays, as a scipy linkage matrix."""
    from scipy.cluster.hierarchy import linkage  # it would double the cost of `import shootcut`

    return np.asarray(linkage(distances[np.triu_indices(len(distances), 1)], "average"), np.float64)


def clusters(distances: Floats, count: int | None = None) -> list[int]:
    """Each play's cluster, numbered in order of appearance.

    Without a `count`, it is the fewest clusters whose W is at most h times that of a single one.
    """
    members = {play: [play] for play in range(len(distances))}
    within, allowed = 0.0, CLUSTER_THRESHOLD * distances.sum()
    merges: list[list[float]] = dendrogram(distances).tolist() if len(distances) > 1 else []
    for merged, (first, second, average, _) in enumerate(merges, start=len(distances)):
        within += 2 * average * len(members[int(first)]) * len(members[int(second)])
        if (within > allowed) if count is None else (len(members) <= count):
            break
        members[merged] = members.pop(int(first)) + members.pop(int(second))
    number = {play: n for n, group in enumerate(sorted(members.values(), key=min)) for play in group}
    return [number[play] for play in range(len(distances))]


def deployment_matrix(plays: Sequence[Play]) -> Floats:
    """The comparison that the paper improves on: the ball's spot, and the robots under the best matching."""
    spots = np.array([scaled(play.spot, scale(play.field)) for play in plays], np.complex128)
    teams = [places(play.deployment.robots.values(), scale(play.field)) for play in plays]
    robots = [[best_matching(np.abs(p[:, None] - q)) for q in teams] for p in teams]
    return np.abs(spots[:, None] - spots) + np.array(robots).reshape(len(plays), len(plays))
