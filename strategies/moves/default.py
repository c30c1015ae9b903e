"""The default form: moves that last and recur, and displacements predicted from each object's own view."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from scipy.special import softmax

from .forecast import Forecaster, Lesson
from .model import Model, common_pitch
from .repertoire import Repertoire
from .series import AHEAD, BALL, LEFT, SIM2D, Array, Series, as_positions, coasting, displacements
from .trust import liveliness, tempered
from .views import Motion, ball_view, player_view, scene_view, unmirrored

BALL_NEURONS = 1200
PLAYER_NEURONS = 800
BALL_SAMPLES = 100_000  # the most to learn from, which bounds memory
PLAYER_SAMPLES = 160_000
BLOCK_FRAMES = 8192  # a longer match is worked on in pieces
SCALING_FRAMES = 2000  # that set the scale of the inputs
EVIDENCE_SOFTNESS = 8.0  # this much less evidence gives a cluster 1/e of the share


class Block(NamedTuple):
    motion: Motion
    shares: Array  # (frames, 4, clusters)
    samples: Array  # frames


@dataclass(frozen=True, eq=False)
class DefaultModel(Model):
    """One forecaster serves the ball and one all players. Both learn from a match's four mirror images."""

    ball: Forecaster
    players: Forecaster
    usual_liveliness: float

    @classmethod
    def fit(cls, matches: Sequence[Series], seed: int = 0) -> Self:
        pitch = common_pitch(matches)
        repertoire = Repertoire.fit(
            [part for match in matches for part in match.stretches(_scene(match))], seed
        )
        blocks = [block for match in matches for block in _blocks(match, repertoire)]
        ball = _train(blocks, _ball_view, BALL, BALL_NEURONS, BALL_SAMPLES, seed)

        def view(block: Block) -> Array:
            return player_view(block.motion, _paths(ball, _ball_view(block), block, BALL))

        players = _train(blocks, view, LEFT, PLAYER_NEURONS, PLAYER_SAMPLES, seed)
        usual = float(np.median(np.concatenate([liveliness(block.motion) for block in blocks])))
        return cls(pitch, repertoire, ball, players, usual)

    def without_conceptors(self) -> Self:
        """The same readouts with no correction by move, to measure what the conceptors add."""
        ball, players = (replace(f, corrections=0 * f.corrections) for f in (self.ball, self.players))
        return replace(self, ball=ball, players=players)

    def signal(self, series: Series) -> Array:
        common_pitch([series], self.pitch)
        return _scene(series)

    def labels(self, series: Series) -> Array:
        return _evidence(self.repertoire, series, self.signal(series)).argmax(axis=1)

    def predict(self, series: Series) -> Array:
        common_pitch([series], self.pitch)
        paths: list[Array] = []
        for block in _blocks(series, self.repertoire):
            ball = _paths(self.ball, _ball_view(block), block, BALL)
            paths.append(unmirrored(ball, _paths(self.players, player_view(block.motion, ball), block, LEFT)))
        trusted = tempered(np.concatenate(paths), Motion.of(series), series.restarts, self.usual_liveliness)
        scale = series.pitch.half_length_m / SIM2D.half_length_m
        return as_positions(series.places[..., None] + scale * trusted)


def _scene(series: Series) -> Array:
    return scene_view(Motion.of(series))[:, 0]


def _evidence(repertoire: Repertoire, series: Series, signal: Array) -> Array:
    """Gathered afresh after each restart."""
    return np.concatenate([repertoire.evidence(part) for part in series.stretches(signal)])


def _blocks(series: Series, repertoire: Repertoire) -> Iterator[Block]:
    motion = Motion.of(series)
    evidence = _evidence(repertoire, series, scene_view(motion))
    shares = softmax(evidence / EVIDENCE_SOFTNESS, axis=-1).astype(np.float32)
    for start in range(0, len(series), BLOCK_FRAMES):
        frames = slice(start, start + BLOCK_FRAMES)
        samples = series.samples - start
        yield Block(
            motion[frames], shares[frames], samples[(samples >= 0) & (samples < BLOCK_FRAMES - AHEAD)]
        )


def _ball_view(block: Block) -> Array:
    return ball_view(block.motion)


def _paths(forecaster: Forecaster, view: Array, block: Block, objects: slice) -> Array:
    """Displacements. A forecaster learns only how they differ from the baseline's."""
    return coasting(block.motion.step, objects) + forecaster.predict(view, block.shares)


def _train(
    blocks: Sequence[Block],
    view: Callable[[Block], Array],
    objects: slice,
    neurons: int,
    limit: int,
    seed: int,
) -> Forecaster:
    rng = np.random.default_rng(seed)
    available = sum(np.isfinite(block.motion.place[block.samples][..., objects]).sum() for block in blocks)

    def lesson(block: Block) -> Lesson:
        place, step = block.motion.place[..., objects], block.motion.step[block.samples]
        paths = displacements(place, block.samples) - coasting(step, objects)
        usable = np.flatnonzero(np.isfinite(paths).all(axis=-1))
        picked = np.zeros(paths.shape[:-1], bool)
        picked.flat[rng.permutation(usable)[: len(usable) * limit // max(available, limit)]] = True
        chosen = np.zeros(place.shape, bool)
        chosen[block.samples] = picked
        return Lesson(view(block), block.shares, chosen, paths[picked])

    thinned = slice(None, None, 1 + sum(len(block.shares) for block in blocks) // SCALING_FRAMES)
    views = [
        view(block._replace(motion=block.motion[thinned], shares=block.shares[thinned])) for block in blocks
    ]
    blank = Forecaster.blank(views, neurons, blocks[0].shares.shape[-1], seed)
    return blank.trained(map(lesson, blocks), min(available, limit))
