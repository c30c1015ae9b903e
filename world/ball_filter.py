"""One ball's position and velocity on the ground: smooth while it rolls, and quick after a kick."""

import math

from .geometry import Vec

NOISE = 0.003  # m, of a sighting
JITTER = 0.001  # s, of a capture time
SURPRISE = 4.0  # standard deviations from the expected spot that mean a kick or a false sighting
ROLLING_AGILITY = 3.0  # m/s² of unexplained acceleration
SLIDING_AGILITY = 25.0  # m/s²
SLIDING_TIME = 0.2  # s after a kick
UNKNOWN_SPEED = 5.0  # m/s


class BallFilter:
    """A Kalman filter that starts afresh at two surprising sightings in a row, and forgets a single one."""

    def __init__(self, time: float, position: Vec) -> None:
        self.time, self.position, self.velocity = time, position, 0j
        self.start = time
        """When the present stretch of free motion was first seen."""
        self.surprise: tuple[float, Vec] | None = None
        self._variances = NOISE**2, 0.0, UNKNOWN_SPEED**2  # of position, of both, of velocity

    def expected(self, time: float) -> Vec:
        return self.position + self.velocity * (time - self.time)

    def shift(self, offset: Vec) -> None:
        """Moves the ball without taking that for motion, as when another camera takes over."""
        self.position += offset
        self.surprise = None

    def see(self, time: float, position: Vec) -> None:
        if self._absorb(time, position):
            self.surprise = None
        elif self.surprise is None:
            self.surprise = time, position
        else:
            self.time, self.position = self.surprise
            self.start, self.velocity, self.surprise = self.time, 0j, None
            self._variances = NOISE**2, 0.0, UNKNOWN_SPEED**2
            if not self._absorb(time, position):
                self.time, self.position = time, position

    def _absorb(self, time: float, position: Vec) -> bool:
        step = time - self.time
        agility = SLIDING_AGILITY if time - self.start < SLIDING_TIME else ROLLING_AGILITY
        drift = (agility * step) ** 2
        of_position, of_both, of_velocity = self._variances
        of_position += step * (2 * of_both + step * (of_velocity + drift / 4))
        of_both += step * (of_velocity + drift / 2)
        total = of_position + NOISE**2 + (JITTER * abs(self.velocity)) ** 2
        expected = self.expected(time)
        error = position - expected
        if abs(error) > SURPRISE * math.sqrt(total):
            return False
        gain, velocity_gain = of_position / total, of_both / total
        self.time, self.position = time, expected + error * gain
        self.velocity += error * velocity_gain
        self._variances = (
            of_position * (1 - gain),
            of_both * (1 - gain),
            of_velocity + drift - of_both * velocity_gain,
        )
        return True
