"""Clustering with a split test that knows about time.

Neighbouring frames are not independent, so BIC accepts any split of a smooth signal. Here a split stands
only if the signal stays in either half, which noise and the arcs of one loop do not; comes back to either
half, which a drift does not; and does not always run through both alike, as it does the parts of one pattern.
"""

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.sparse import csr_array

from .series import Array
from .xmeans import MAX_CLUSTERS, kmeans, nearest

MAX_CELL_SAMPLES = 8000  # states that place the cells
FRAMES_PER_CELL = 20  # at least, on average
WINDOW_FRAMES = 40
MIN_PERSISTENCE = 0.5  # 0 if frames of one window share a half by chance alone, 1 if they always do
MIN_STAYS = 3
AWAY_FRAMES = 6  # from a cell, after which being there again is a return
MIN_VARIETY = 0.2  # 0 if all stretches divide their time between the halves alike, 1 if each keeps to one
MIN_STRETCH_FRAMES = 10  # between cuts; a shorter stretch says nothing about staying


def lasting_clusters(states: Array, cuts: Array, seed: int) -> Array:
    """Labels, the commonest cluster first. `cuts` marks the states that do not follow from the one before.

    k-means cuts the states into small cells, and the set of cells is halved for as long as the test allows.
    A half that does not recur is set aside, and in the end its cells join the nearest cluster.
    """
    sample = states[:: 1 + len(states) // MAX_CELL_SAMPLES]
    centres, _ = kmeans(sample, min(MAX_CLUSTERS, 1 + len(states) // FRAMES_PER_CELL), seed)
    cells = nearest(states, centres)
    stretch = np.cumsum(cuts)
    company = _company(cells, stretch, len(centres))
    clusters: list[Array] = []
    undecided = [np.flatnonzero(company.diagonal())]
    while undecided:
        group = undecided.pop()
        halves = _slowest_split(group, company)
        recurring = [half for half in halves if _recurs(half, cells, company)]
        if recurring and (len(recurring) == 1 or _varies(halves, cells, stretch)):
            undecided.extend(recurring)
        elif len(group):
            clusters.append(group)
    if not clusters:
        return np.zeros_like(cells)
    clusters.sort(key=lambda group: -company[group].sum())
    cluster_of = np.repeat(np.arange(len(clusters)), [len(group) for group in clusters])
    return cluster_of[nearest(centres, centres[np.concatenate(clusters)])][cells]


def _company(cells: Array, stretch: Array, count: int) -> Array:
    """How often two cells are seen in one window. A row adds up to the frames spent in its cell."""
    frames = np.flatnonzero(np.bincount(stretch)[stretch] >= MIN_STRETCH_FRAMES)
    company = np.zeros((count, count))
    shifts = range(0, WINDOW_FRAMES, WINDOW_FRAMES // 5)
    for shift in shifts if len(frames) else ():
        window = (frames + shift) // WINDOW_FRAMES + stretch[frames]
        share = np.bincount(window)[window] ** -0.5
        seen = csr_array((share, (window, cells[frames])), shape=(window[-1] + 1, count))
        company += (seen.T @ seen).toarray() / len(shifts)
    return company


def _slowest_split(group: Array, company: Array) -> list[Array]:
    """The halves that the signal passes between most rarely, or none if either is not persistent enough."""
    if len(group) < 2:
        return []
    within, frames = company[np.ix_(group, group)], company[group].sum(axis=1)
    weight = within.sum(axis=1)
    root = np.sqrt(weight)
    modes = np.linalg.eigh(within / np.outer(root, root) - np.outer(root, root) / weight.sum()).eigenvectors

    def persistence(cells: Array) -> Array:
        """Of every proper prefix of `cells`."""
        together = within[np.ix_(cells, cells)].cumsum(axis=0).cumsum(axis=1).diagonal()[:-1]
        spent = frames[cells].cumsum()[:-1]
        chance = spent / frames.sum()
        return (together / spent - chance) / (1 - chance)

    order = np.argsort(modes[:, -1] / root)
    weaker = np.minimum(persistence(order), persistence(order[::-1])[::-1])
    return np.split(group[order], [weaker.argmax() + 1]) if weaker.max() >= MIN_PERSISTENCE else []


def _recurs(half: Array, cells: Array, company: Array) -> bool:
    """Whether the signal stays there on several occasions, or gets there by cuts alone."""
    inside = uniform_filter1d(np.isin(cells, half).astype(float), WINDOW_FRAMES // 2) > 0.5
    stays = np.count_nonzero(np.diff(inside.astype(int), prepend=0) == 1)
    mixed_frames = company[half].sum() - company[np.ix_(half, half)].sum()
    return bool(stays >= MIN_STAYS or (stays > 0 and mixed_frames < 1))


def _varies(halves: list[Array], cells: Array, stretch: Array) -> bool:
    """False if the stretches between cuts pass through the halves once each, and all in one proportion."""
    first, second = (np.bincount(stretch, np.isin(cells, half)) for half in halves)
    both = first + second
    long = both >= MIN_STRETCH_FRAMES
    if np.count_nonzero(long) < 2 or _loops(np.concatenate(halves), cells, stretch):
        return True
    share = first.sum() / both.sum()
    variance = np.average((first[long] / both[long] - share) ** 2, weights=both[long])
    return bool(variance >= MIN_VARIETY**2 * share * (1 - share))


def _loops(group: Array, cells: Array, stretch: Array) -> bool:
    """Whether returns to these cells within a stretch number over half of the first visits."""
    frames = np.flatnonzero(np.isin(cells, group))
    frames = frames[np.argsort(cells[frames], kind="stable")]
    again = (np.diff(cells[frames]) == 0) & (np.diff(stretch[frames]) == 0)
    return bool(2 * np.count_nonzero(again & (np.diff(frames) > AWAY_FRAMES)) > np.count_nonzero(~again))
