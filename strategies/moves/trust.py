"""How far to believe a learnt path, in play that may be unlike training's."""

import numpy as np
from scipy.signal import lfilter

from .series import BALL, PLAYERS, Array, coasting
from .views import Motion

PLAYER_DECAY = 0.95  # of its speed that a player is taken to keep, if nothing learnt is believed
CALM = 0.35  # of training's median liveliness: below this, corrections fade out
BALL_WEIGHT = 1 / 3  # of the ball's speed beside the players'
CHECKED_FRAMES = 5  # a correction is checked against what happened after this long
MEMORY_FRAMES = 100
BENEFIT_OF_DOUBT_M = 10.0
SMOOTHING_M = 0.1


def tempered(paths: Array, motion: Motion, restarts: Array, usual_liveliness: float) -> Array:
    """Displacements (frames, 23, AHEAD), drawn towards a plain slowing down as far as they are in doubt."""
    coasted = coasting(motion.step[:, 0], player_decay=PLAYER_DECAY)
    corrections = (paths - coasted) * _wakefulness(motion, usual_liveliness)[..., None]
    return coasted + corrections * _track_record(motion, coasted, corrections, restarts)[..., None]


def liveliness(motion: Motion) -> Array:
    """For each frame, how fast things move."""
    speeds = np.ma.masked_invalid(abs(motion.step[:, 0]))
    ball, players = (np.ma.filled(speeds[:, objects].mean(axis=1), 0) for objects in (BALL, PLAYERS))
    return BALL_WEIGHT * ball + players


def _wakefulness(motion: Motion, usual: float) -> Array:
    """From 1 in open play to 0 in a stoppage, of which training may have seen none: (frames, 1)."""
    return np.minimum(1, (liveliness(motion) + 1e-6) / (CALM * usual + 1e-6))[:, None]


def _track_record(motion: Motion, coasted: Array, corrections: Array, restarts: Array) -> Array:
    """The share of its recent corrections that came true for each object, from 0 to 1: (frames, 23).

    A player's own record and that of all players count alike.
    """
    lag, place, stretch = CHECKED_FRAMES, motion.place[:, 0], np.cumsum(restarts)
    said, true = corrections[:-lag, :, lag - 1], place[lag:] - place[:-lag] - coasted[:-lag, :, lag - 1]
    weight = (stretch[lag:] == stretch[:-lag])[:, None] / (abs(true - said) + SMOOTHING_M)
    sums = np.zeros((2, *place.shape), np.float32)
    sums[:, lag:] = np.nan_to_num(weight * np.array([np.real(true * said.conj()), abs(said) ** 2]))
    sums[..., PLAYERS] = (sums[..., PLAYERS] + sums[..., PLAYERS].mean(axis=-1, keepdims=True)) / 2
    came_true, claimed = (
        np.asarray(lfilter([1], [1, 1 / MEMORY_FRAMES - 1], sums, axis=1)) + BENEFIT_OF_DOUBT_M
    )
    return (came_true / claimed).clip(0, 1).astype(np.float32)
