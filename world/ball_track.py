"""Telling the ball from false ones, and keeping hold of it while it is hidden."""

from collections.abc import Callable, Sequence

from .ball_candidate import HANDOVER, SHADOW, Candidate, FindLens
from .field import Field
from .frame import Ball, Robot
from .geometry import Vec

GATE = 0.5  # m from where a candidate should be seen
CONFIRMATION = 3  # sightings that agree before a candidate is believed
LONG_CONFIRMATION = 6  # for one that is far from a ball which is still there
RECENT = 0.06  # s within which a rival must have been seen
FLICKER = 0.2  # s unseen before a candidate that was never believed is dropped
LIFETIME = 1.0  # s unseen before the ball is gone
COVERED_LIFETIME = 10.0  # s, if a robot hides it
NEARBY = 1.0  # m from a hidden ball within which it may well come out again
PERSISTENCE = 0.5  # s for which a ball further off must be seen instead
IN_PLAY_SPEED = 1.0  # m/s
STILL = 0.1  # m
MAX_CANDIDATES = 8


class BallTrack:
    def __init__(self) -> None:
        self._ball: Candidate | None = None
        self._lost: Candidate | None = None  # the ball before this one, which is the ball again if it shows
        self._candidates: list[Candidate] = []

    @property
    def camera(self) -> int | None:
        """The camera through which the ball is followed."""
        return self._ball.camera if self._ball else None

    def see(self, time: float, camera: int, spots: list[Vec], lens: FindLens) -> None:
        candidates = self._candidates = [each for each in self._candidates if self._lives(each, time)]
        pairs = sorted(
            (each.miss(time, spot, lens), which, index)
            for which, each in enumerate(candidates)
            for index, spot in enumerate(spots[:MAX_CANDIDATES])
        )
        unmatched, free = dict(enumerate(candidates)), dict(enumerate(spots))
        for miss, which, index in pairs:
            if miss < GATE and which in unmatched and index in free:
                unmatched.pop(which).see(time, camera, free.pop(index), lens)
        room = MAX_CANDIDATES - len(candidates)
        candidates += [Candidate(time, camera, spot) for spot in list(free.values())[:room]]

    def at(
        self, time: float, field: Field, stopped: bool, robots: Callable[[], Sequence[Robot]]
    ) -> Ball | None:
        """While play is `stopped` the ball may be moved by hand, or be replaced."""
        if self._ball and not self._lives(self._ball, time):
            self._ball = None
        if self._ball and time - self._ball.seen > HANDOVER:
            self._ball.hide(time, robots())
        for rival in self._candidates:
            if rival is not self._ball and time - rival.seen < RECENT:
                self._weigh(rival, time, field, stopped, robots)
        if self._ball is None:
            return None
        if (flight := self._ball.chips.flight) and not field.contains(flight.origin, STILL):
            self._ball.chips.stop()  # a rebound from a wall, which is full of spin
        return self._ball.at(time)

    def _lives(self, candidate: Candidate, time: float) -> bool:
        if candidate is self._ball or candidate is self._lost:
            return time - candidate.seen < (COVERED_LIFETIME if candidate.covered else LIFETIME)
        return time - candidate.seen < FLICKER

    def _weigh(
        self,
        rival: Candidate,
        time: float,
        field: Field,
        stopped: bool,
        robots: Callable[[], Sequence[Robot]],
    ) -> None:
        ball = self._ball
        if rival.filter.sightings < CONFIRMATION or rival.filter.surprise:
            return
        if ball is None or (rival is self._lost and rival.seen > ball.born):
            self._ball, self._lost = rival, None
            return
        steady = rival.filter.sightings >= LONG_CONFIRMATION
        idle = abs(ball.spot - ball.birthplace) < STILL
        off_field = (stopped or idle) and field.contains(rival.spot) and not field.contains(ball.spot, STILL)
        rolling = abs(rival.filter.velocity) > IN_PLAY_SPEED and abs(rival.spot - rival.birthplace) > SHADOW
        unseen = time - ball.seen > HANDOVER
        # An orange patch on a robot moves too, but never clear of it.
        in_play = (
            rolling
            and (idle or unseen)
            and all(abs(rival.spot - each.position) > SHADOW for each in robots())
        )
        if steady and (off_field or in_play):
            self._ball, self._lost = rival, None
        elif unseen and rival.born > ball.seen:
            near = abs(rival.birthplace - ball.at(time).position) < NEARBY
            if near or stopped or not ball.covered or (steady and time - rival.born > PERSISTENCE):
                self._ball, self._lost = rival, ball
