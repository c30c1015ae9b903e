"""Choosing between the league's trackers, and between them and raw vision."""

import math

from .decoding import Tracked
from .frame import Ball, Side
from .shutters import SILENCE, TIME_JUMP, Counts
from .view import View, ball_for

LEAP = 0.12  # m upwards in one frame
LEAP_TIME = 0.08  # s
MAX_SOURCES = 16
FRESH = SILENCE / 2  # s behind raw vision within which a tracker is taken up


class LeagueTracker:
    """Follows one source for as long as it keeps up with raw vision, or there is no raw vision."""

    def __init__(self, counts: Counts) -> None:
        self.source: str | None = None
        self.following = False
        self._counts = counts
        self._time = self._vision_time = math.nan
        self._ball: tuple[float, Ball] | None = None
        self._rivals: dict[str, float] = {}  # when each was first heard since the followed one
        self._alone_since = math.nan  # the source's first time since raw vision was heard

    def see_vision(self, time: float) -> None:
        if time != self._vision_time:
            self._vision_time, self._alone_since = time, math.nan
            self.following = self.following and -TIME_JUMP < time - self._time < SILENCE

    def accepts(self, tracked: Tracked) -> bool:
        time = tracked.time
        if tracked.source != self.source and not self._takes_over(tracked):
            self._counts.competing += 1
            return False
        if 0.0 <= self._time - time < TIME_JUMP:
            self._counts.duplicates += 1
            return False
        self._time = time
        self._rivals.clear()
        if not self._alone_since <= time:
            self._alone_since = time
        alone = math.isnan(self._vision_time) or time - self._alone_since > SILENCE
        self.following = self.following or alone or -TIME_JUMP < self._vision_time - time < FRESH
        return self.following

    def view(self, tracked: Tracked, side: Side) -> View:
        """A tracker may take a shot for a chip for a few frames, so a leap into the air has to last."""
        view, time = tracked.view(side), tracked.time
        if view.ball and self._ball:
            then, before = self._ball[0], ball_for(side, self._ball[1])
            if view.ball.height - before.height > LEAP and 0.0 < time - then < LEAP_TIME:
                return view._replace(
                    ball=before._replace(position=before.position + before.velocity * (time - then))
                )
        self._ball = view.ball and (time, ball_for(side, view.ball))
        return view

    def _takes_over(self, rival: Tracked) -> bool:
        if len(self._rivals) >= MAX_SOURCES:
            self._rivals.clear()
        first = self._rivals.setdefault(rival.source, rival.time)
        if self.source is not None and abs(rival.time - first) <= SILENCE:
            return False
        self.source, self.following = rival.source, False
        self._time = self._alone_since = math.nan
        return True
