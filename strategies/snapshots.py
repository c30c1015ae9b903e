"""The attackers' deployment at the whistle, and every half second around the first touch."""

from collections import deque

from ..world.frame import Frame
from ..world.geometry import Vec
from .play import Snapshot

STEP = 0.5  # s
STEPS_BEFORE = 4  # the first touch
SAMPLING = 0.03  # s between the deployments kept while the first touch is still to come
MEMORY = 3.0  # s; a first touch is known a little after it happens


class Snapshots:
    def __init__(self, frame: Frame, ball: Vec) -> None:
        self.taken = (_snapshot(frame, ball),)
        """Before the first touch: the whistle's and the latest."""
        self._recent = deque(self.taken, maxlen=round(MEMORY / SAMPLING))
        self._due: float | None = None

    def update(self, frame: Frame, ball: Vec, first_touch: float | None) -> None:
        if self._due is not None:
            if frame.time >= self._due:
                self.taken += (_snapshot(frame, ball),)
                self._due += STEP
        elif first_touch is not None:
            self._recent.append(_snapshot(frame, ball))
            self.taken = self._around(first_touch)
        else:
            self.taken = self.taken[0], _snapshot(frame, ball)
            if frame.time - self._recent[-1].time >= SAMPLING:
                self._recent.append(self.taken[-1])

    def _around(self, first_touch: float) -> tuple[Snapshot, ...]:
        taken, due = [self.taken[0]], first_touch - STEPS_BEFORE * STEP
        for snapshot in self._recent:
            if snapshot.time >= due - SAMPLING / 2:
                if snapshot is not taken[0]:
                    taken.append(snapshot)
                while due - SAMPLING / 2 <= snapshot.time:
                    due += STEP
        self._due = due
        return tuple(taken)


def _snapshot(frame: Frame, ball: Vec) -> Snapshot:
    return Snapshot(frame.time, ball, {robot.id: robot.position for robot in frame.theirs})
