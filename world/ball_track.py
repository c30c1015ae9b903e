"""Telling the ball from false ones, and keeping hold of it while it is hidden."""

from .ball_filter import BallFilter
from .frame import Ball
from .geometry import Vec

GATE = 0.08  # m from where a ball should be
TOP_SPEED = 10.0  # m/s
LONGEST_STEP = 0.05  # s over which the gate goes on growing
HANDOVER = 0.03  # s unseen by its camera before another takes the ball over
CONFIRMATION = 3  # sightings before a ball is believed
COASTING = 0.3  # s for which an unseen ball is taken to roll on
LIFETIME = 1.0  # s unseen before it is gone
MAX_CANDIDATES = 8


class _Candidate:
    def __init__(self, time: float, camera: int, position: Vec) -> None:
        self.filter = BallFilter(time, position)
        self.born = self.seen = time
        self.camera, self.sightings = camera, 1

    def see(self, time: float, camera: int, position: Vec) -> None:
        step = time - self.seen
        if step <= 0.0 or (camera > self.camera and step < HANDOVER):
            return
        if camera != self.camera:
            self.filter.shift(position - self.filter.expected(time))
        self.filter.see(time, position)
        self.seen, self.camera = time, camera
        self.sightings += 1


class BallTrack:
    def __init__(self) -> None:
        self._candidates: list[_Candidate] = []
        self._ball: _Candidate | None = None

    @property
    def camera(self) -> int | None:
        return self._ball.camera if self._ball else None

    def see(self, time: float, camera: int, spots: list[Vec]) -> None:
        spots = list(spots)
        self._candidates = [each for each in self._candidates if time - each.seen < LIFETIME]
        for each in self._candidates:
            if spots:
                expected = each.filter.expected(time)
                spot = min(spots, key=lambda spot: abs(spot - expected))
                if abs(spot - expected) < GATE + TOP_SPEED * min(abs(time - each.seen), LONGEST_STEP):
                    each.see(time, camera, spot)
                    spots.remove(spot)
        self._candidates += [_Candidate(time, camera, spot) for spot in spots]
        del self._candidates[MAX_CANDIDATES:]

    def at(self, time: float) -> Ball | None:
        ball = self._ball
        if ball and time - ball.seen > LIFETIME:
            ball = None
        for each in self._candidates:
            if each.sightings >= CONFIRMATION and time - each.seen < LIFETIME:
                if ball is None or each.born > ball.seen:
                    ball = each
        self._ball = ball
        if ball is None:
            return None
        age = time - ball.seen
        if ball.filter.surprise:
            return Ball(ball.filter.surprise[1], ball.filter.velocity, age=age)
        return Ball(ball.filter.expected(ball.seen + min(age, COASTING)), ball.filter.velocity, age=age)
