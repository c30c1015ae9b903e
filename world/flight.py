"""Telling a chip from a flat kick, and fitting its flight.

A camera projects a flying ball onto the ground, so a chip looks curved, and seems to change speed.
"""

from typing import NamedTuple

import numpy as np

from .ball import GRAVITY, ROLLING_DECELERATION
from .ball_filter import JITTER
from .geometry import Vec, unit
from .venue import Lens

SLIDES = np.array(
    [[0.04, 0.07, 0.1, 0.13, 0.17, 0.22, 0.3, 0.42, 0.6]]
).T  # s for which a flat kick may slide
MAX_FRICTION = 20.0  # m/s²
SWERVE = 0.8  # m/s² sideways that any flat ball may show
SKEW = 0.6  # of its slowing that a ball with spin may show sideways on top
LAUNCH_DOUBT = 1.0  # m/s between a chip's upward and forward speeds: chippers launch at about 45 degrees
BOUNCE_DOUBT = 0.3  # m/s


class Flight(NamedTuple):
    start: float
    origin: Vec
    velocity: Vec
    rise: float
    """Upward speed at the start."""

    @property
    def end(self) -> float:
        return self.start + 2 * self.rise / GRAVITY

    def position(self, time: float) -> Vec:
        return self.origin + self.velocity * (time - self.start)

    def height(self, time: float) -> float:
        return max(GRAVITY / 2 * (time - self.start) * (self.end - time), 0.0)


class Path:
    """One camera's sightings since a kick, in axes along and across their chord."""

    def __init__(self, start: float, times: list[float], spots: list[Vec], noise: float) -> None:
        chord = spots[-1] - spots[0]
        self._start, self._first, self._direction = start, spots[0], unit(chord) or 1.0
        self._speed = abs(chord) / (times[-1] - times[0])
        self._noise, self._along_noise = noise, noise + JITTER * self._speed
        self._times = np.array(times) - start
        self._spots = (np.array(spots) - self._first) / self._direction

    def flat_misfit(self) -> float:
        """The squared error, in variances, of the best flat kick: it slides, perhaps askew, then rolls."""
        t = self._times
        sliding = np.minimum(t, SLIDES)
        curves = np.vstack([sliding * (t - sliding / 2), self._spots + ROLLING_DECELERATION / 2 * t * t])
        t = t - t.mean()
        curves -= curves.mean(axis=1, keepdims=True) + (curves @ t / (t @ t))[:, None] * t
        shapes, seen = curves[:-1].real, curves[-1]
        best = shapes @ seen / ((shapes * shapes).sum(axis=1) + 1e-12)
        along = np.minimum(np.maximum(best.real, -MAX_FRICTION), 0.0)
        swerve = SWERVE - SKEW * along
        across = np.minimum(np.maximum(best.imag, -swerve), swerve)
        errors = seen - shapes * (along + 1j * across)[:, None]
        return float(
            ((errors.real / self._along_noise) ** 2 + (errors.imag / self._noise) ** 2).sum(axis=1).min()
        )

    def flight(self, lens: Lens, so_far: Flight | None, bounce: float | None) -> tuple[Flight, float]:
        """The flight that would look most like this, and its misfit. `bounce` is the rise to expect.

        A ball at height z is seen at g, where g - (g - lens) z / H is straight below it. That point moves
        evenly and z = rise t - G t² / 2, which is linear in all the unknowns. An error in the lens's place
        adds a multiple of z, so it is one more unknown, held near zero.
        """
        t, count = self._times, len(self._times)
        slant = (self._spots - (lens.spot - self._first) / self._direction) / lens.height
        fall = GRAVITY / 2 * t * t
        lift = (fall - (so_far.rise if so_far else self._speed) * t) / lens.height
        target, rising = self._spots + slant * fall, slant * t
        # Columns: origin, velocity and the lens's error along, the same across, the rise, and the target.
        rows = np.zeros((2 * count + 3, 8))
        along, across, priors = rows[:count], rows[count:-3], rows[-3:]
        along[:, 0], along[:, 1], along[:, 2], along[:, 6], along[:, 7] = 1, t, lift, rising.real, target.real
        across[:, 3:6], across[:, 6], across[:, 7] = along[:, :3], rising.imag, target.imag
        along /= self._along_noise
        across /= self._noise
        priors[0, 2] = priors[1, 5] = 1 / lens.doubt
        if bounce is None:
            priors[2, 6], priors[2, 1] = 1 / LAUNCH_DOUBT, -1 / LAUNCH_DOUBT
        else:
            priors[2, 6], priors[2, 7] = 1 / BOUNCE_DOUBT, bounce / BOUNCE_DOUBT
        gram = rows.T @ rows
        solution = np.linalg.solve(gram[:7, :7] + 1e-9 * np.eye(7), gram[:7, 7])
        misfit = gram[7, 7] - gram[7, :7] @ solution
        x, vx, _, y, vy, _, up = solution.tolist()
        origin = self._first + complex(x, y) * self._direction
        return Flight(self._start, origin, complex(vx, vy) * self._direction, up), float(misfit)
