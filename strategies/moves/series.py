"""The one kind of match that every reader gives: positions of the ball and 22 players, ten times a second."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ...world.errors import InputError

Array = NDArray[Any]

FRAME_S = 0.1
TEAM_SIZE = 11
OBJECTS = 1 + 2 * TEAM_SIZE
BALL, LEFT, RIGHT = slice(0, 1), slice(1, 1 + TEAM_SIZE), slice(1 + TEAM_SIZE, OBJECTS)
PLAYERS = slice(1, OBJECTS)
MAX_COORDINATE_M = 200.0
MAX_FRAMES = 100_000  # a 2D match has about 6,500, and an hour of an SSL log 36,000

AHEAD = 20  # frames that a prediction covers
SETTLE = 2  # frames since a restart before a prediction counts
BALL_DECAY = 0.94  # of its speed that a free ball keeps from frame to frame


@dataclass(frozen=True)
class Pitch:
    """A league's field, and the longest steps that its ball and players make in one frame."""

    league: str
    half_length_m: float
    half_width_m: float
    ball_jump_m: float
    player_jump_m: float


SIM2D = Pitch("2D", half_length_m=52.5, half_width_m=34.0, ball_jump_m=3.3, player_jump_m=1.6)


@dataclass(frozen=True, eq=False)
class Series:
    """A match. The left team is the one that defends negative x."""

    name: str
    positions: Array  # (frames, 23, 2) in metres: ball, left team, right team; NaN where absent
    times: Array  # (frames,) in seconds
    pitch: Pitch = SIM2D

    def __post_init__(self) -> None:
        if not len(self.times):
            raise InputError(f"{self.name} holds no frames")
        if len(self.times) > MAX_FRAMES:
            raise InputError(f"{self.name} has over {MAX_FRAMES:,} frames")
        if self.positions.shape != (len(self.times), OBJECTS, 2):
            raise InputError(
                f"{self.name}: positions must have the shape ({len(self.times)}, {OBJECTS}, 2), "
                f"not {self.positions.shape}"
            )
        if len(far := np.argwhere(abs(self.positions) > MAX_COORDINATE_M)):
            raise InputError(
                f"{self.name}: frame {far[0, 0] + 1} has the coordinate {self.positions[*far[0]]:g}, "
                f"but positions are metres from the centre spot, at most {MAX_COORDINATE_M:g}"
            )

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, frames: slice) -> Self:
        return replace(self, positions=self.positions[frames], times=self.times[frames])

    @cached_property
    def places(self) -> Array:
        """The positions as x + iy, of shape (frames, 23)."""
        return (self.positions @ np.array([1, 1j])).astype(np.complex64)

    @cached_property
    def restarts(self) -> Array:
        """Whether each frame follows a teleport or a gap in time."""
        step = abs(np.diff(self.places, axis=0))
        gap = abs(np.diff(self.times) - FRAME_S) > FRAME_S / 2
        ball, players = step[:, 0] > self.pitch.ball_jump_m, step[:, PLAYERS] > self.pitch.player_jump_m
        return np.concatenate([[False], gap | ball | players.any(axis=1)])

    def stretches(self, rows: Array) -> list[Array]:
        """An array with a row for each frame, cut at the restarts."""
        return np.split(rows, np.flatnonzero(self.restarts))

    @cached_property
    def steps(self) -> Array:
        """How far each object came since the last frame; zero at a restart and where it is absent."""
        steps = np.nan_to_num(np.diff(self.places, axis=0, prepend=self.places[:1]))
        steps[self.restarts] = 0
        return steps

    @cached_property
    def samples(self) -> Array:
        """The frames to learn from and to score: no restart from `SETTLE` before to `AHEAD` after."""
        count = np.cumsum(self.restarts)
        frames = np.arange(SETTLE, len(self) - AHEAD)
        return frames[count[frames - SETTLE] == count[frames + AHEAD]]


def as_positions(places: Array) -> Array:
    """From x + iy to a last axis of x and y."""
    return np.stack([np.real(places), np.imag(places)], axis=-1)


def free_roll(frames: Array) -> Array:
    """How many times its last step a free ball covers in so many frames."""
    return (BALL_DECAY * (1 - BALL_DECAY**frames) / (1 - BALL_DECAY)).astype(np.float32)


def coasting(steps: Array, objects: slice = slice(OBJECTS), player_decay: float = 1.0) -> Array:
    """The baseline's displacements, (..., objects, AHEAD): last steps continued, the ball's decaying."""
    ahead = np.arange(1, AHEAD + 1, dtype=np.float32)
    run = np.cumsum(player_decay**ahead)
    return steps[..., objects, None] * np.stack([free_roll(ahead), *[run] * (OBJECTS - 1)])[objects]


def displacements(places: Array, frames: Array) -> Array:
    """Where objects really went from each of `frames`, on a new last axis of `AHEAD`."""
    future = places[frames[:, None] + np.arange(1, AHEAD + 1)]
    return np.moveaxis(future, 1, -1) - places[frames][..., None]
