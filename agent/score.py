"""How far each defender's predictions in a replay were from what happened."""

import math
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from ..strategies.play import Play
from .advice import Advice, Point
from .choices import Defender
from .replay import Watched

INSTANTS = (-0.1, 0.2, 0.5)  # s from the first touch


class Miss(NamedTuple):
    """One prediction's errors in metres; None where nothing of the kind was still to come."""

    silent: bool
    reception: float | None
    shot: float | None


Misses = dict[tuple[Defender, float], Miss]


class Score(NamedTuple):
    defender: Defender
    instant: float
    plays: int
    silent: int
    receptions: int
    reception_error: float | None
    shots: int
    shot_error: float | None


def misses(watched: Watched) -> Misses:
    """Scores the likeliest threat. With the reactive fallback, that is its guess while memory is silent."""
    play, result = watched.play, Misses()
    for instant in INSTANTS:
        time = (play.first_touch or play.start) + instant
        received = next((k.end for k in play.kicks if k.receiver is not None and k.until > time), None)
        shot = play.shot.start if play.shot and play.shot.time > time else None
        for defender in watched.advice:
            advice = watched.at(defender, time)
            errors = (
                None if truth is None else math.dist(guess, Point.of(truth, play.side))
                for guess, truth in zip(_guesses(advice, play), (received, shot), strict=True)
            )
            result[defender, instant] = Miss(advice.silence is not None, *errors)
    return result


def _guesses(advice: Advice, play: Play) -> tuple[Point, Point]:
    """The likeliest next reception and shot origin; the ball's spot if the advice names none."""
    origin = advice.threats[0].origin if advice.threats else Point.of(play.spot, play.side)
    return next((threat.path[0] for threat in advice.threats if threat.path), origin), origin


def scores(plays: Iterable[Misses]) -> list[Score]:
    """The mean errors over the `misses` of many plays."""
    plays, result = list(plays), list[Score]()
    for key in plays[0] if plays else ():
        receptions = [error for play in plays if (error := play[key].reception) is not None]
        shots = [error for play in plays if (error := play[key].shot) is not None]
        silent = sum(play[key].silent for play in plays)
        result.append(
            Score(*key, len(plays), silent, len(receptions), _mean(receptions), len(shots), _mean(shots))
        )
    return result


def _mean(errors: list[float]) -> float | None:
    return fmean(errors) if errors else None
