"""The online identification of Adachi et al., as published (Section 3.2)."""

import math

from ..world.frame import Frame
from .belief import Recall
from .clustering import clusters
from .parameters import CLUSTERING_PERIOD, CONVERGENCE_COUNT, TIME_SLACK
from .play import Play
from .playbook import Playbook
from .search import Search, d2_matrix


class Identification:
    """Names the cluster of the nearest stored play once it has been the same `convergence` times in a row."""

    def __init__(self, playbook: Playbook, convergence: int = CONVERGENCE_COUNT) -> None:
        self._playbook = playbook
        self._convergence = convergence
        self._search = Search()
        self.clusters: list[int] = []
        """Of each stored play. One learnt since the last upkeep has a cluster to itself."""
        self._clustered = 0
        self._start, self._due, self._streak = math.nan, -math.inf, 0
        self._recalled: list[Recall] = []
        self._cluster = -1
        self.upkeep()

    def recall(self, play: Play, frame: Frame) -> list[Recall]:
        self._catch_up()
        if play.start != self._start:
            self._start, self._due, self._streak, self._recalled = play.start, -math.inf, 0, []
        if frame.time >= self._due and (nearest := self._search.nearest(play)):
            self._due = frame.time + CLUSTERING_PERIOD - TIME_SLACK
            cluster = self.clusters[nearest.play]
            self._streak = self._streak + 1 if cluster == self._cluster else 1
            self._cluster = cluster
            if self._streak >= self._convergence:
                self._recalled = [Recall(cluster, 1.0, nearest.play)]
        return self._recalled

    def upkeep(self) -> None:
        """Clusters the stored plays afresh."""
        self._catch_up()
        if self._clustered < len(self.clusters):
            self.clusters = clusters(d2_matrix(self._playbook.plays))
            self._clustered = len(self.clusters)

    def _catch_up(self) -> None:
        for play in self._playbook.plays[len(self.clusters) :]:
            self._search.add(play)
            self.clusters.append(len(self.clusters))
