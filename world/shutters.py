"""Putting the cameras' packets in order: repeats, strangers, jumps in time, and when an instant is whole."""

import math
from dataclasses import dataclass

from .decoding import Detection
from .venue import MAX_CAMERAS

TIME_JUMP = 0.5  # s either way, beyond which a packet is from another time or another sender
NUMBER_JUMP = 1000  # frames, likewise
TAKEOVER = 0.04  # s for which strangers alone must be heard before they are followed
SAME_INSTANT = 1e-4  # s


@dataclass
class Counts:
    """Packets that were passed over."""

    undecodable: int = 0
    duplicates: int = 0
    """Heard before, or overtaken by a later frame of the same camera."""
    competing: int = 0
    """From a second sender of vision or of tracked frames."""


class Shutters:
    """Follows one sender's cameras, from one jump in time to the next."""

    def __init__(self) -> None:
        self.time = math.nan
        """The latest capture."""
        self.whole = False
        """Whether every camera that fires together with the last one has reported."""
        self._latest: dict[int, tuple[float, int, set[int]]] = {}  # time, number, and who fired with it
        self._instant = math.nan
        self._fired: set[int] = set()

    def is_stranger(self, detection: Detection) -> bool:
        if abs(detection.time - self.time) > TIME_JUMP:
            return True
        latest = self._latest.get(detection.camera)
        if latest is None:
            return len(self._latest) >= MAX_CAMERAS
        return abs(detection.number - latest[1]) > NUMBER_JUMP and detection.time - latest[0] < TIME_JUMP

    def is_repeat(self, detection: Detection) -> bool:
        latest = self._latest.get(detection.camera)
        return latest is not None and detection.time <= latest[0]

    def starts_instant(self, detection: Detection) -> bool:
        return not abs(detection.time - self._instant) < SAME_INSTANT

    def fired(self, camera: int | None) -> bool:
        """Whether a camera is part of the present instant. For None, whether the first live one is."""
        if camera is None:
            camera = min(each for each, latest in self._latest.items() if self.time - latest[0] <= TIME_JUMP)
        return camera in self._fired

    def add(self, detection: Detection) -> None:
        time, camera = detection.time, detection.camera
        if self.starts_instant(detection):
            self._instant, self._fired = time, set()
            if not time < self.time:
                self.time = time
        self._fired.add(camera)
        latest = self._latest.get(camera)
        self.whole = latest is not None and latest[2] <= self._fired
        self._latest[camera] = time, detection.number, self._fired
