"""A Counter that is fit to run inside a match: it keeps its playbook saved and lets no failure out."""

import logging
from collections.abc import Collection, Iterable
from pathlib import Path

from ..world.errors import InputError
from ..world.frame import Frame
from .advice import Advice, Silence
from .choices import Defender, Fallback
from .counter import Counter
from .planner import TravelTime
from .rehearsal import rehearse
from .travel import Limits

_logger = logging.getLogger("shootcut")


class Adviser:
    def __init__(
        self, playbook: Path | None, fallback: Fallback, limits: Limits, travel_time: TravelTime | None = None
    ) -> None:
        self._file = None
        if playbook is not None:
            from ..strategies.storage import PlaybookFile  # pydantic is slow to import

            self._file = PlaybookFile(playbook.absolute())
            self._file.save()  # a path that cannot be written is refused now, not found out in the match
        stored = self._file and self._file.playbook
        self._counter = Counter(stored, fallback=fallback, limits=limits, travel_time=travel_time)
        self.playbook = self._counter.playbook
        self.frame: Frame | None = None
        self.advice = Advice(0.0, silence=Silence.NO_BALL)
        self._failed = False
        rehearse(Defender.SHOOTCUT)

    def advise(self, frames: Iterable[Frame | None], defenders: Collection[int] | None) -> Advice:
        """Learns from all the frames and advises on the last. With None, all but our keeper defend.

        `frames` may be lazy, so that a failure in making them is contained too.
        """
        learnt = len(self.playbook)
        try:
            made = [frame for frame in frames if frame]
            for frame in made:
                self.frame = frame
                offered = _outfield(frame) if defenders is None else defenders
                self.advice = self._counter.advise(frame, offered if frame is made[-1] else ())
        except InputError:
            raise
        except Exception:
            if not self._failed:
                _logger.exception("shootcut failed on a frame; later failures will not be logged")
            time = self.frame.time if self.frame else self.advice.time
            self._failed, self.advice = True, Advice(time, silence=Silence.FAILURE)
        if self._file and len(self.playbook) > learnt:
            self._file.save_soon()
        return self.advice

    def save(self) -> None:
        if self._file:
            self._file.save()


def _outfield(frame: Frame) -> list[int]:
    return [robot.id for robot in frame.ours if robot.id != frame.ruling.keeper]
