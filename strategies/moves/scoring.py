"""Mean prediction error, beside the baseline's on the same samples."""

from collections.abc import Callable, Iterable

import numpy as np

from .series import BALL, FRAME_S, PLAYERS, SETTLE, Array, Series, as_positions, coasting

HORIZONS_S = (0.5, 1.0, 2.0)
NEGLIGIBLE_M = 0.005

Errors = dict[str, dict[str, float | None]]


def baseline(series: Series) -> Array:
    """Each object's last step continued, the ball's decaying. Shaped as `Model.predict`."""
    return as_positions(series.places[..., None] + coasting(series.steps))


def mean_errors(predict: Callable[[Series], Array], matches: Iterable[Series]) -> Errors:
    """Metres by kind of object and seconds ahead, as in `errors["ball"]["0.5"]`; None without a sample."""
    misses = np.concatenate([_misses(predict(match), match) for match in matches])
    return {
        kind: {f"{ahead:g}": _mean(misses[:, objects, column]) for column, ahead in enumerate(HORIZONS_S)}
        for kind, objects in (("ball", BALL), ("players", PLAYERS))
    }


def gain(error: float | None, baseline_error: float | None) -> float | None:
    """The share of the baseline's error that is saved; None if the baseline has none to speak of."""
    if error is None or baseline_error is None or baseline_error < NEGLIGIBLE_M:
        return None
    return 1 - error / baseline_error


def _misses(predicted: Array, series: Series) -> Array:
    """(samples, 23, horizons); NaN for an object that is absent at either end, or has only just come."""
    frames = series.samples
    ahead = [round(seconds / FRAME_S) for seconds in HORIZONS_S]
    gaps = np.stack([predicted[frames, :, n - 1] - series.positions[frames + n] for n in ahead], axis=2)
    gaps[np.isnan(series.places[frames - SETTLE])] = np.nan
    return np.linalg.norm(gaps, axis=-1)


def _mean(misses: Array) -> float | None:
    known = misses[~np.isnan(misses)]
    return float(known.mean()) if len(known) else None
