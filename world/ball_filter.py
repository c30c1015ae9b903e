"""One ball's position and velocity on the ground: smooth while it rolls, and quick after a kick."""

from collections import deque

from .geometry import Vec, cross, unit

LEAST_NOISE = 0.003  # m, of a sighting; more is measured
WOBBLES = 31  # sightings over which it is measured
WOBBLE_PER_NOISE = 1.5  # the median size of a second difference, less a margin
JITTER = 0.002  # s, of a capture time
SURPRISE = 4.0  # standard deviations from the expected spot that mean a kick or a false sighting
ROLLING_AGILITY = 3.0  # m/s² of unexplained acceleration
SLIDING_AGILITY = 18.0  # m/s²
SLIDING_TIME = 0.2  # s after a kick
TOP_SPEED = 12.0  # m/s, with room for jitter
LONGEST_JUMP = 0.25  # m that a single surprising sighting may move the ball


class BallFilter:
    """A Kalman filter that starts afresh at two surprising sightings in a row, and forgets a single one."""

    def __init__(self, time: float, position: Vec) -> None:
        self.noise = LEAST_NOISE
        self._wobbles = deque([0.0] * WOBBLES, maxlen=WOBBLES)
        self._seen, self._moved = position, 0j
        self.restart(time, position)

    def restart(self, time: float, position: Vec) -> None:
        self.time, self.position, self.velocity = time, position, 0j
        self.start = time
        """When the present stretch of free motion was first seen."""
        self.sightings = 1
        """Of that stretch."""
        self.surprise: tuple[float, Vec] | None = None
        self._variances = self.noise**2, 0.0, (TOP_SPEED / SURPRISE) ** 2  # of position, of both, of velocity

    def expected(self, time: float) -> Vec:
        return self.position + self.velocity * (time - self.time)

    def best_guess(self, time: float) -> Vec:
        """Unlike `expected`, this follows the first sighting after a kick."""
        if self.surprise and abs(self.surprise[1] - self.expected(self.surprise[0])) < LONGEST_JUMP:
            return self.surprise[1]
        return self.expected(time)

    def shift(self, time: float, position: Vec) -> None:
        """Moves the ball without taking that for motion, as when another camera takes over."""
        self.time, self.position, self.surprise = time, position, None

    def see(self, time: float, position: Vec) -> None:
        self._measure_noise(position)
        surprise = self.surprise
        if self._absorb(time, position):
            self.surprise = None
        elif surprise and abs(position - surprise[1]) < TOP_SPEED * (time - surprise[0]):
            self.restart(*surprise)
            self._absorb(time, position)
        else:
            self.surprise = time, position

    def _measure_noise(self, position: Vec) -> None:
        """Across the path, where neither slowing nor wrong times show. The median passes over kicks."""
        moved = position - self._seen
        self._wobbles.append(abs(cross(unit(self.velocity) or 1.0, moved - self._moved)))
        self._seen, self._moved = position, moved
        self.noise = max(sorted(self._wobbles)[WOBBLES // 2] / WOBBLE_PER_NOISE, LEAST_NOISE)

    def _absorb(self, time: float, position: Vec) -> bool:
        step = time - self.time
        agility = SLIDING_AGILITY if time - self.start < SLIDING_TIME else ROLLING_AGILITY
        drift = (agility * step) ** 2
        of_position, of_both, of_velocity = self._variances
        of_position += step * (2 * of_both + step * (of_velocity + drift / 4))
        of_both += step * (of_velocity + drift / 2)
        across = of_position + self.noise**2
        total = across + (JITTER * abs(self.velocity)) ** 2  # a wrong time shows along the path alone
        expected = self.expected(time)
        error = position - expected
        sideways = cross(unit(self.velocity), error)
        if abs(error) ** 2 > SURPRISE**2 * total or sideways**2 > SURPRISE**2 * across:
            return False
        gain, velocity_gain = of_position / total, of_both / total
        self.time, self.position = time, expected + error * gain
        self.sightings += 1
        self.velocity += error * velocity_gain
        self._variances = (
            of_position * (1 - gain),
            of_both * (1 - gain),
            of_velocity + drift - of_both * velocity_gain,
        )
        return True
