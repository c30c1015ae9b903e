"""The HTML report on an analysis. Its pictures are SVG, drawn by the template from paths made here."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from ..page import write_page
from .analysis import Analysis, Cluster
from .model import Move
from .published import PublishedModel
from .series import AHEAD, BALL, FRAME_S, LEFT, RIGHT, SIM2D, Array, Series

TEMPLATE = Path(__file__).with_name("report.html.jinja")
MOVES_SHOWN = 4  # of each cluster
BALL_PATHS_SHOWN = 60  # in a cluster's overview
PREDICTIONS_SHOWN = 6
MAX_POINTS = 50  # of a trail
HALF_LENGTH = 525  # of a drawn pitch, in SVG units
GOLDEN_ANGLE = 137.5  # degrees of hue, which keeps any number of clusters apart

Item = TypeVar("Item")


class Trail(NamedTuple):
    """SVG path data."""

    line: str
    ends: str


class Scene(NamedTuple):
    match: str
    time: float  # s of play
    seconds: float
    half_width: int
    trails: dict[str, Trail]  # by the class that styles them


def write_report(analysis: Analysis, path: str | PathLike[str]) -> None:
    """One page: the errors, a timeline of moves, each cluster's trajectories, and predicted paths."""
    write_page(
        Path(path),
        TEMPLATE,
        analysis=analysis,
        names={match: Path(match.name).name for match in analysis.moves},
        published=isinstance(analysis.model, PublishedModel),
        clusters=[(cluster, _overview(cluster), _examples(cluster)) for cluster in analysis.clusters()],
        predictions=list(_predictions(analysis)),
        half_length=HALF_LENGTH,
        golden_angle=GOLDEN_ANGLE,
        frame_s=FRAME_S,
    )


def _overview(cluster: Cluster) -> Scene:
    trails = [_move(*found).trails["ball"] for found in _spread(cluster.moves, BALL_PATHS_SHOWN)]
    ball = Trail("".join(trail.line for trail in trails), "".join(trail.ends for trail in trails))
    return _move(*cluster.moves[0])._replace(trails={"ball many": ball})


def _examples(cluster: Cluster) -> list[Scene]:
    """Moves from the longer half, as the shortest show next to nothing."""
    by_length = sorted(cluster.moves, key=lambda found: -len(found[1].frames))
    return [
        _move(*found) for found in _spread(by_length[: max(MOVES_SHOWN, len(by_length) // 2)], MOVES_SHOWN)
    ]


def _move(match: Series, move: Move) -> Scene:
    frames = slice(move.frames.start, move.frames.stop)
    trails = _trails(match, match.positions[frames], match.restarts[frames])
    return _scene(match, move.frames.start, move.seconds, trails)


def _predictions(analysis: Analysis) -> Iterator[Scene]:
    """At evenly spaced samples, so neither the best nor the worst."""
    chosen = _spread([(match, int(n)) for match in analysis.tested for n in match.samples], PREDICTIONS_SHOWN)
    for match in dict.fromkeys(match for match, _ in chosen):
        skipped = analysis.frames_before(match)
        predicted, unbroken = analysis.tested_model.predict(match), np.zeros(AHEAD + 1, bool)
        for frame in (frame for other, frame in chosen if other is match):
            true = match.positions[frame : frame + AHEAD + 1]
            guess = _trails(match, np.concatenate([true[:1], predicted[frame].swapaxes(0, 1)]), unbroken)
            trails = {f"{name} predicted": trail for name, trail in guess.items()}
            yield _scene(match, skipped + frame, AHEAD * FRAME_S, trails | _trails(match, true, unbroken))


def _scene(match: Series, frame: int, seconds: float, trails: dict[str, Trail]) -> Scene:
    half_width = round(HALF_LENGTH * match.pitch.half_width_m / match.pitch.half_length_m)
    return Scene(Path(match.name).name, frame * FRAME_S, seconds, half_width, trails)


def _trails(match: Series, positions: Array, restarts: Array) -> dict[str, Trail]:
    """The pen lifts at a restart and where an object is absent."""
    downward = 1 if match.pitch.league == SIM2D.league else -1  # each league's usual view
    kept = np.linspace(0, len(positions) - 1, min(len(positions), MAX_POINTS)).round().astype(int)
    points = positions[kept] * [1, downward] * (HALF_LENGTH / match.pitch.half_length_m)
    present = ~np.isnan(points[..., 0])
    joined = np.roll(present, 1, axis=0) & (np.diff(np.cumsum(restarts)[kept], prepend=-1) == 0)[:, None]

    def trail(objects: slice) -> Trail:
        shown = present[:, objects].T
        steps = zip(
            joined[:, objects].T[shown], points[:, objects].swapaxes(0, 1)[shown].tolist(), strict=True
        )
        return Trail(
            "".join(f"{'L' if down else 'M'}{x:.0f} {y:.0f}" for down, (x, y) in steps),
            "".join(f"M{x:.0f} {y:.0f}h0" for x, y in points[-1, objects][shown[:, -1]]),
        )

    return {"left": trail(LEFT), "right": trail(RIGHT), "ball": trail(BALL)}


def _spread(items: Sequence[Item], count: int) -> list[Item]:
    """At most `count` items, evenly spaced."""
    count = min(count, len(items))
    return [items[(2 * index + 1) * len(items) // (2 * count)] for index in range(count)]
