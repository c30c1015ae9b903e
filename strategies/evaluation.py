"""The evaluation of Adachi et al. (Section 3), on any labelled log."""

from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from sklearn import metrics

from ..world.frame import Frame
from ..world.logs import Progress
from .belief import Belief
from .clustering import clusters, deployment_matrix
from .labels import Truth
from .parameters import CLUSTERING_PERIOD, FRAME_RATE, TIME_SLACK
from .play import Play
from .playbook import Entry, Playbook
from .published import Identification
from .recorder import Recorder
from .scouting import Match
from .search import d2_matrix

CONVERGENCE_COUNTS = (2, 4, 6)  # f_c
ACTION_BYTES, PLAY_BYTES, POSITION_BYTES = 25, 12, 8  # as Section 3.2 counts them
PAPER, DEPLOYMENT, DEFAULT = "paper", "deployment only", "shootcut"
BEFORE, AFTER = "before", "after"


class Watched(NamedTuple):
    play: Play
    moments: list[tuple[Play, Frame]]
    """The play as it stood every Delta_c."""


class Agreement(NamedTuple):
    """A row of Table 4 or 5."""

    method: str
    count_given: bool
    strategies: int
    clusters: int
    rand: float
    adjusted_rand: float


class Online(NamedTuple):
    """Table 7, and Figures 8 and 10. The means are None if no play converged."""

    method: str
    phase: str
    f_c: int
    plays: int
    converged: int
    convergence_time: float | None
    cluster_precision: float | None
    nearest_precision: float | None


class _Guess(NamedTuple):
    time: float
    cluster: int | None
    cluster_precision: float = 0.0
    nearest_precision: float = 0.0


def watch(match: Match) -> Iterator[Watched]:
    recorder = Recorder()
    moments: list[tuple[Play, Frame]] = []
    for frame in match.frames(lambda: recorder.idle):
        if play := recorder.update(frame):
            yield Watched(play, moments)
        running = recorder.running
        if running is None or not moments or running.start != moments[-1][0].start:
            moments = [(running, frame)] if running else []
        elif frame.time - moments[-1][1].time > CLUSTERING_PERIOD - TIME_SLACK:
            moments.append((running, frame))
    if play := recorder.finish():
        yield Watched(play, moments)


def agreements(plays: Sequence[Play], truths: Sequence[Truth]) -> list[Agreement]:
    """To the published methods a mirror image is another strategy, so their labels count it as one too."""
    actions, deployments, count = d2_matrix(plays), deployment_matrix(plays), len(set(truths))
    found: list[tuple[str, bool, list[int]]] = [
        (PAPER, True, clusters(actions, count)),
        (DEPLOYMENT, True, clusters(deployments, count)),
        (PAPER, False, clusters(actions)),
        (DEPLOYMENT, False, clusters(deployments)),
        (DEFAULT, False, Playbook(map(Entry, plays)).strategies),
    ]
    rows: list[Agreement] = []
    for method, given, numbers in found:
        classes = _classes(truths, method)
        scores = (
            float(metrics.rand_score(classes, numbers)),
            float(metrics.adjusted_rand_score(classes, numbers)),
        )
        rows.append(Agreement(method, given, len(set(classes)), len(set(numbers)), *scores))
    return rows


def reduction(plays: Sequence[Play]) -> float:
    """Table 6: the size of the actions as a share of the attackers' trajectories."""
    actions = sum(ACTION_BYTES * len(play.actions) + PLAY_BYTES for play in plays)
    positions = sum((play.end - play.start) * FRAME_RATE * len(play.deployment.robots) for play in plays)
    return actions / (POSITION_BYTES * max(positions, 1.0))


def online(
    watched: Sequence[Watched], truths: Sequence[Truth], on_progress: Progress | None = None
) -> list[Online]:
    """Identifies each play from the earlier ones. A strategy's first has no right answer, and is left out."""
    rows: list[Online] = []
    methods = PAPER, DEFAULT
    for index, method in enumerate(methods):
        repeats: list[list[_Guess]] = []
        for number, guesses in _guesses(method, watched, _classes(truths, method)):
            repeats.append(guesses)
            if on_progress:
                on_progress((index + number / len(watched)) / len(methods))
        for phase in (BEFORE, AFTER):
            stretches = [
                [guess for guess in play if (guess.time > 0.0) == (phase == AFTER)] for play in repeats
            ]
            rows += (_summary(method, phase, f_c, stretches) for f_c in CONVERGENCE_COUNTS)
    return rows


def _classes(truths: Sequence[Truth], method: str) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [
        numbers.setdefault(truth.strategy if method == DEFAULT else truth, len(numbers)) for truth in truths
    ]


def _guesses(
    method: str, watched: Sequence[Watched], classes: list[int]
) -> Iterator[tuple[int, list[_Guess]]]:
    """For each repeat, what the method took it for every Delta_c, timed from the first touch."""
    book = Playbook()
    recogniser = Identification(book, convergence=1) if method == PAPER else Belief(book)
    for number, ((play, moments), truth) in enumerate(zip(watched, classes, strict=True)):
        if truth in classes[:number]:
            recogniser.upkeep()
            filed = recogniser.clusters if isinstance(recogniser, Identification) else book.strategies
            guesses: list[_Guess] = []
            for running, frame in moments:
                time = frame.time - (play.first_touch or 0.0)
                if recalls := recogniser.recall(running, frame):
                    cluster, _, nearest, _ = recalls[0]
                    right = [one == truth for one, at in zip(classes, filed, strict=False) if at == cluster]
                    guesses.append(_Guess(time, cluster, fmean(right), classes[nearest] == truth))
                else:
                    guesses.append(_Guess(time, None))
            yield number, guesses
        book.add(play)


def _summary(method: str, phase: str, f_c: int, plays: list[list[_Guess]]) -> Online:
    """Eq. 17-18, over the instants at which the last `f_c` guesses agree."""
    settled = [found for guesses in plays if (found := _converged(guesses, f_c))]
    if not settled:
        return Online(method, phase, f_c, len(plays), 0, None, None, None)
    time = fmean(guesses[0].time for guesses in settled)
    cluster = fmean(fmean(guess.cluster_precision for guess in guesses) for guesses in settled)
    nearest = fmean(fmean(guess.nearest_precision for guess in guesses) for guesses in settled)
    return Online(method, phase, f_c, len(plays), len(settled), time, cluster, nearest)


def _converged(guesses: list[_Guess], f_c: int) -> list[_Guess]:
    return [
        guess
        for end, guess in enumerate(guesses[f_c - 1 :], f_c)
        if guess.cluster is not None and all(one.cluster == guess.cluster for one in guesses[end - f_c : end])
    ]
