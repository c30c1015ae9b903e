"""Putting the cameras' packets in order: repeats, second senders, jumps in time, and whole instants."""

import math
from collections import Counter, deque
from dataclasses import dataclass
from typing import NamedTuple

from .decoding import Detection
from .venue import MAX_CAMERAS

TIME_JUMP = 0.5  # s either way, beyond which a packet is from another time or another sender
NUMBER_JUMP = 1000  # frames, likewise
TAKEOVER = 0.04  # s for which another sender alone must be heard before it is followed
SILENCE = 0.1  # s after which a camera or a tracker is no longer waited for
SKEWED_FRAMES = 10  # in a row that are over SILENCE off the other cameras' time: the clock is wrong
SAME_INSTANT = 1e-4  # s
SHORTEST_GAP = 0.004  # s between frames
OVERDUE = 1.6  # camera periods
MAX_STRANGERS = 64  # packets

_UNKNOWN = {-1}  # the company of a camera heard for the first time, which only the next instant shows whole


@dataclass
class Counts:
    """Packets that were passed over."""

    undecodable: int = 0
    duplicates: int = 0
    """Heard before, or overtaken by a later frame of the same camera."""
    competing: int = 0
    """From a second sender of vision or of tracked frames."""


class _Shot(NamedTuple):
    time: float
    number: int
    company: set[int]
    """The cameras that fired at the same instant."""
    clock: float
    """The latest capture of any camera, by then."""


class Shutters:
    """Follows one sender's cameras."""

    def __init__(self, counts: Counts) -> None:
        self.era = 0
        """Changes when time jumps or another sender takes over."""
        self._counts = counts
        self._strangers: deque[Detection] = deque(maxlen=MAX_STRANGERS)
        self._restart()

    def _restart(self) -> None:
        self.era += 1
        self.time = math.nan
        """The latest capture."""
        self.cameras: dict[int, _Shot] = {}
        self._instant, self._fired = math.nan, set[int]()
        self._framed = -math.inf
        self._waiting: float | None = None
        self._period, self._company = math.inf, set[int]()
        self._skews: dict[int, float] = {}
        self._skewed = Counter[int]()
        self._contested = False

    def admit(self, detection: Detection) -> list[Detection]:
        """What is now to be tracked: this detection, nothing, or those held back since a jump in time."""
        camera = detection.camera
        if self._skews:
            detection.time += self._skews.get(camera, 0.0)
        last = self.cameras.get(camera)
        if abs(detection.time - self.time) > SILENCE:
            self._check_clock(detection, last)
        elif self._skewed:
            self._skewed.pop(camera, None)
        time = detection.time
        if last is None:
            strange = len(self.cameras) >= MAX_CAMERAS
        else:
            strange = abs(detection.number - last.number) > NUMBER_JUMP and time - last.time < TIME_JUMP
        if strange or abs(time - self.time) > TIME_JUMP:
            self._contested |= last is not None
            return self._hold(detection)
        if last and time <= last.time:
            self._counts.duplicates += 1
            return []
        if self._strangers:
            self._counts.competing += len(self._strangers)
            self._strangers.clear()
        if not abs(time - self._instant) < SAME_INSTANT:
            self._instant, self._fired = time, set()
            if not time < self.time:
                self.time = time
        self._fired.add(camera)
        self._period = time - last.time if last else math.inf
        self._company = last.company if last else _UNKNOWN
        self.cameras[camera] = _Shot(time, detection.number, self._fired, self.time)
        return [detection]

    def due(self, lead: int | None) -> float | None:
        """The time for which a frame should now be made, if any.

        Frames keep step with the `lead` camera, and wait for those that fire together with it.
        """
        time, waiting = self.time, self._waiting
        if lead is None or time - self.cameras[lead].time > SILENCE:
            lead = min(camera for camera, shot in self.cameras.items() if time - shot.time <= SILENCE)
        gap, led = time - self._framed, lead in self._fired or lead in self._company
        wanted = (led and gap > SHORTEST_GAP) or gap > OVERDUE * self._period
        if wanted and self._company <= self._fired:
            self._framed, self._waiting = time, None
            return time
        if waiting is not None and waiting < time - SAME_INSTANT:  # a packet of that instant was lost
            self._framed, self._waiting = waiting, None
            return waiting
        self._waiting = time if wanted else waiting
        return None

    def _check_clock(self, detection: Detection, last: _Shot | None) -> None:
        """Cameras on a second computer may keep another time, which is then shifted to ours."""
        camera, skew = detection.camera, self.time - detection.time
        lagging = last and 0.0 < skew <= TIME_JUMP and detection.time > last.time and self.time > last.clock
        if camera < MAX_CAMERAS and (lagging or (last is None and not self._contested)):
            self._skewed[camera] += 1
            if self._skewed[camera] >= SKEWED_FRAMES:
                self._skews[camera] = self._skews.get(camera, 0.0) + skew
                detection.time += skew
                del self._skewed[camera]

    def _hold(self, stranger: Detection) -> list[Detection]:
        stranger.time -= self._skews.get(stranger.camera, 0.0)
        self._strangers.append(stranger)
        kin = [each for each in self._strangers if abs(stranger.time - each.time) <= TIME_JUMP]
        if stranger.time - kin[0].time < TAKEOVER:
            return []
        self._strangers.clear()
        self._restart()
        return [admitted for each in kin for admitted in self.admit(each)]
