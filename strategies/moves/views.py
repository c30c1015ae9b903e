"""What the default's reservoirs are fed: the match as a whole, and as the ball and each player see it.

All of it is geometry, blind to shirt numbers, and looks only backwards in time. Vectors are x + iy.
Lengths are in metres of a 2D-league pitch, to which any other is scaled; times are in frames.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.signal import lfilter

from .series import BALL, LEFT, PLAYERS, RIGHT, SIM2D, TEAM_SIZE, Array, Series, free_roll

CONTROL_M = 1.1  # from a player to a ball that it can play
RUN_M_PER_FRAME = 0.85
MOMENTUM_FRAMES = 1.5  # that a player drifts on before it can run for the ball
CHASE_FRAMES = 30  # the longest roll considered
CLOSE_M, NEAR_M, FAR_M = 1.0, 4.0, 10.0  # the ranges at which offsets are told apart
NOWHERE_M = 200.0  # the distance to an absent player
BRIEF_FRAMES, RECENT_FRAMES, LONG_FRAMES = 6, 25, 120  # spans of running means
NEIGHBOURS = 3  # of each team that the ball sees
SCENE_PLACE_M, SCENE_BALL_STEP_M, SCENE_TEAM_STEP_M, SCENE_PACE_M = 15.0, 3.0, 0.5, 0.4  # units of the scene
ZONE_M = 5.5  # the radius of the zones by which a player's haunts are remembered
HAUNT_DOUBT_FRAMES = 5.0  # a haunt seen for this long counts half

_ZONES = (np.linspace(-48, 48, 11)[:, None] + 1j * np.linspace(-30, 30, 7)).ravel().astype(np.complex64)
_ENDS_SWAPPED = np.r_[BALL, RIGHT, LEFT]


def mirrors(vectors: Array) -> Array:
    """(frames, 23) to (frames, 4, 23): as it is, across the long axis, with ends swapped, and both."""
    swapped = -vectors[:, _ENDS_SWAPPED]
    return np.stack([vectors, vectors.conj(), swapped.conj(), swapped], axis=1)


def unmirrored(ball: Array, left: Array) -> Array:
    """The mean of predictions (frames, 4, objects, ...) for the ball and left team: (frames, 23, ...)."""
    both = np.concatenate([ball, left], axis=2)
    same, swapped = (both[:, 0] + both[:, 1].conj()) / 2, -(both[:, 2].conj() + both[:, 3]) / 2
    return np.concatenate([(same[:, BALL] + swapped[:, BALL]) / 2, same[:, LEFT], swapped[:, LEFT]], axis=1)


@dataclass(frozen=True, eq=False)
class Motion:
    """A match in its four mirror images. Both arrays are (frames, 4, 23) and NaN for the absent."""

    place: Array
    step: Array

    @classmethod
    def of(cls, series: Series) -> Self:
        scale = SIM2D.half_length_m / series.pitch.half_length_m
        steps = np.where(np.isnan(series.places), series.places, series.steps)
        return cls(mirrors(series.places * scale), mirrors(steps * scale))

    def __getitem__(self, frames: slice) -> Self:
        return type(self)(self.place[frames], self.step[frames])

    @cached_property
    def arrival(self) -> Array:
        """Frames until each object could have the ball, if it rolled freely."""
        ball, roll = self.place[..., BALL], self.step[..., BALL]
        start = self.place + MOMENTUM_FRAMES * self.step
        arrival = np.full(self.place.shape, CHASE_FRAMES, np.float32)
        for frames in range(CHASE_FRAMES - 1, 0, -1):
            gap = abs(ball + roll * free_roll(np.array(frames)) - start)
            arrival[gap < CONTROL_M + RUN_M_PER_FRAME * (frames - 1)] = frames
        arrival[abs(ball - self.place) < CONTROL_M] = 0
        return arrival

    @cached_property
    def free_frames(self) -> Array:
        return _least(self.arrival[..., PLAYERS])

    @cached_property
    def meeting(self) -> Array:
        """Where the first player could have the ball."""
        return self.place[..., BALL] + self.step[..., BALL] * free_roll(self.free_frames)

    @cached_property
    def remoteness(self) -> Array:
        """Each object's arrival plus its distance from the meeting point, which breaks ties."""
        return self.arrival + _distance(self.place - self.meeting)

    @cached_property
    def advantage(self) -> Array:
        """From 1 if the ball will be the left team's to -1 if it will be the right team's."""
        return np.tanh((_least(self.remoteness[..., RIGHT]) - _least(self.remoteness[..., LEFT])) / 2)


def scene_view(motion: Motion) -> Array:
    """(frames, 4, channels): the ball, and each team's centre, drift, spread and pace."""
    vectors = [motion.place[..., BALL] / SCENE_PLACE_M, motion.step[..., BALL] / SCENE_BALL_STEP_M]
    sizes: list[Array] = []
    for team in (LEFT, RIGHT):
        centre = _mean(motion.place[..., team])
        offsets = (motion.place[..., team] - centre) / SCENE_PLACE_M
        vectors += [centre / SCENE_PLACE_M, _mean(motion.step[..., team]) / SCENE_TEAM_STEP_M]
        pace = _mean(abs(motion.step[..., team])) / SCENE_PACE_M
        sizes += [_mean(abs(offsets.real)), _mean(abs(offsets.imag)), pace]
    return np.nan_to_num(_channels(vectors, sizes)[:, :, 0])


def ball_view(motion: Motion) -> Array:
    """(frames, 4, 1, channels)."""
    ball, roll = motion.place[..., BALL], motion.step[..., BALL]
    free, meeting, advantage = motion.free_frames, motion.meeting, motion.advantage
    soon = np.exp(-free / BRIEF_FRAMES)
    first = motion.remoteness[..., PLAYERS].argmin(axis=-1, keepdims=True) + 1
    stride, to_first = _pick(motion.step, first), _towards(_pick(motion.place, first) - ball, CLOSE_M)

    vectors = [ball, roll, _towards(roll, CLOSE_M / 5), _earlier(roll), _running(roll, BRIEF_FRAMES), meeting]
    vectors += [roll * free_roll(np.minimum(free, frames)) for frames in (5, 10, 20)]
    vectors += [roll * (free == 0), stride, stride * soon, to_first, to_first * soon]
    vectors += [_pick(_running(motion.step, BRIEF_FRAMES), first) * soon]
    vectors += [_towards(end * SIM2D.half_length_m - meeting, NEAR_M) for end in (-1, 1)]
    sizes = [abs(roll), abs(roll - _earlier(roll)), abs(np.real(ball)), abs(np.imag(ball)), soon, soon**2]
    sizes += [advantage, advantage * soon, _running(advantage, BRIEF_FRAMES), _running(soon**4, BRIEF_FRAMES)]
    for team, has_ball in ((LEFT, (1 + advantage) / 2), (RIGHT, (1 - advantage) / 2)):
        offsets, steps = motion.place[..., team] - meeting, motion.step[..., team]
        closest = _distance(offsets).argsort(axis=-1)
        for rank in range(NEIGHBOURS):
            offset = _pick(offsets, closest[..., [rank]])
            vectors += [_towards(offset, NEAR_M), _pick(steps, closest[..., [rank]])]
            sizes += [np.log1p(abs(offset))]
        nearness = np.exp(-_distance(offsets) / FAR_M)
        crowd = np.nansum(nearness * _towards(offsets, CLOSE_M), axis=-1, keepdims=True)
        flow = _mean(steps, nearness)
        vectors += [_mean(offsets), _mean(steps), crowd, crowd * has_ball, flow, flow * has_ball]
        sizes += [np.log1p(_least(motion.arrival[..., team]))]
    return _channels(vectors, sizes)


def player_view(motion: Motion, ball_path: Array) -> Array:
    """(frames, 4, 11, channels) for the left team. `ball_path` is the ball's predicted displacements."""
    place, step = motion.place[..., LEFT], motion.step[..., LEFT]
    ball, roll = motion.place[..., BALL], motion.step[..., BALL]
    to_ball, to_meeting = ball - place, motion.meeting - place
    halfway, whole = ball_path[..., ball_path.shape[-1] // 2], ball_path[..., -1]
    chasing = np.exp((_least(motion.remoteness[..., LEFT]) - motion.remoteness[..., LEFT]) / NEAR_M)
    post, shadow = place - _mean(place), place - ball / 2
    usual_post = _running(post, LONG_FRAMES)
    last_line = np.sort(np.nan_to_num(np.real(motion.place[..., RIGHT]), nan=-NOWHERE_M))[..., -2:-1]

    vectors = [place, step, _earlier(step), _earlier(_earlier(step)), _running(step, BRIEF_FRAMES)]
    vectors += [_towards(step, CLOSE_M / 20), _mean(step), _mean(motion.step[..., RIGHT])]
    vectors += [post, post - usual_post, post - _running(post, RECENT_FRAMES)]
    vectors += [shadow - _running(shadow, LONG_FRAMES), ball, roll, motion.meeting - ball, halfway, whole]
    vectors += [_towards(to_ball, NEAR_M), _towards(to_meeting, FAR_M), _towards(to_ball + whole, NEAR_M)]
    vectors += [
        chasing * v for v in (step, _towards(to_meeting, CLOSE_M), _towards(to_ball + halfway, NEAR_M))
    ]
    vectors += [whole * np.exp(-abs(to_meeting) / FAR_M)]
    sizes = [abs(step), _running(abs(step), BRIEF_FRAMES), _running(abs(step), LONG_FRAMES), abs(roll)]
    sizes += [motion.advantage, chasing, np.log1p(abs(to_meeting)), np.log1p(motion.free_frames)]
    sizes += [np.real(place) == np.fmin.reduce(np.real(place), axis=-1, keepdims=True)]
    sizes += [np.tanh((last_line - np.real(place)) / NEAR_M)]
    to_haunts, familiarity = _haunts(place, np.concatenate([ball, ball + halfway, ball + whole], axis=-1))
    vectors += [*to_haunts, *_towards(to_haunts, NEAR_M)]
    sizes += [np.log1p(familiarity[-1])]
    for team in (LEFT, RIGHT):
        others, steps = motion.place[..., team], motion.step[..., team]
        distance = _distance(others[..., None, :] - place[..., None])
        distance[distance == 0] = NOWHERE_M  # the player itself
        closest = distance.argmin(axis=-1)
        offset, stride = _pick(others, closest) - place, _pick(steps, closest)
        tight = np.exp(-abs(offset) / NEAR_M)
        flow = _mean(steps[..., None, :], np.exp(-distance / NEAR_M))[..., 0]
        vectors += [_towards(offset, NEAR_M), stride, offset * tight, stride * tight, flow]
        sizes += [np.log1p(abs(offset))]
    return _channels(vectors, sizes)


def _haunts(place: Array, balls: Array) -> tuple[Array, Array]:
    """The offset to where each player has stood so far while the ball was near each of `balls`, and for how
    many frames: both (balls, frames, 4, players). The first of `balls` is where the ball is.

    This picks up a team's formation during the match, so it serves for teams that training never saw.
    """
    near = np.nan_to_num(np.exp(-((abs(balls[..., None] - _ZONES) / ZONE_M) ** 2) / 2))

    def recalled(values: Array) -> Array:
        sums = (np.cumsum(near[..., 0, :] * values[..., [player]], axis=0) for player in range(TEAM_SIZE))
        return np.stack([np.einsum("fmbz,fmz->bfm", near, by_zone) for by_zone in sums], axis=-1)

    known, seen = np.nan_to_num(place), recalled(~np.isnan(place))
    total = recalled(np.real(known)) + 1j * recalled(np.imag(known))
    return (total - seen * place) / (seen + HAUNT_DOUBT_FRAMES), seen


def _channels(vectors: Sequence[Array], sizes: Sequence[Array]) -> Array:
    parts = [*(part for vector in vectors for part in (np.real(vector), np.imag(vector))), *sizes]
    return np.moveaxis(np.array(np.broadcast_arrays(*parts), dtype=np.float32), 0, -1)


def _towards(offset: Array, reach: float) -> Array:
    """The offset, levelling off at length one beyond `reach`."""
    return offset * (1 / (abs(offset) + reach))


def _distance(offsets: Array) -> Array:
    return np.fmin(abs(offsets), NOWHERE_M)


def _least(values: Array) -> Array:
    return values.min(axis=-1, keepdims=True)


def _pick(values: Array, objects: Array) -> Array:
    return np.take_along_axis(values, objects, axis=-1)


def _mean(values: Array, weights: Array | float = 1.0) -> Array:
    """Over the objects that are present; zero if none is."""
    present = ~np.isnan(values)
    share = present.astype(np.float32) * weights
    total = (np.where(present, values, 0) * share).sum(axis=-1, keepdims=True)
    return total / (share.sum(axis=-1, keepdims=True) + 1e-9)


def _earlier(values: Array) -> Array:
    return np.concatenate([values[:1], values[:-1]])


def _running(values: Array, frames: int) -> Array:
    """An exponential mean over the frames in which the value is known."""
    known = ~np.isnan(values)
    decay = np.array([1, 1 / frames - 1], np.float32)
    total, count = (lfilter(decay[:1], decay, part, axis=0) for part in (np.where(known, values, 0), known))
    return np.asarray(total) / (np.asarray(count, np.float32) + 1e-9)
