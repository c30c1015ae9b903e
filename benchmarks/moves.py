"""Speed of the moves pipeline on generated matches. Needs the `bench` extra."""

import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np
from scipy.signal import lfilter
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from shootcut.strategies.moves import (
    DefaultModel,
    Follower,
    PublishedModel,
    Series,
    analyse,
    published,
    read_series,
)
from shootcut.strategies.moves.report import write_report

FRAMES = 6500


def generated(frames):
    """A ball that wanders, and players that follow it loosely."""
    noise = np.random.default_rng(frames).standard_normal((frames, 23, 2))
    wander = lfilter([1], np.poly([0.98, 0.8]), noise, axis=0)
    wander /= wander.std()
    homes = np.random.default_rng(0).uniform(-1, 1, (23, 2)) * [25, 18]
    positions = homes + wander[:, :1] * [7, 4] + 1.5 * wander
    positions[:, 0] = wander[:, 0] * [18, 11]
    return Series("generated", positions, np.arange(frames) / 10)


def write_table(match, path):
    names = [
        f"{name}_{axis}" for name in ["b", *(f"{t}{n}" for t in "lr" for n in range(1, 12))] for axis in "xy"
    ]
    np.savetxt(path, match.positions.reshape(len(match), -1), "%.4f", ",", header=",".join(names))


def from_libraries(match):
    """The same job with reservoirpy, KMeans(64) and dense conceptors."""
    from reservoirpy.nodes import Reservoir, Ridge

    signal = (match.positions / [52.5, 34]).reshape(len(match), -1)
    states = Reservoir(published.NEURONS, sr=published.MEMORY, input_scaling=published.GAIN, seed=0).run(
        signal
    )
    Ridge(ridge=1e-3).fit(states[:-1], signal[1:])
    labels = KMeans(64, random_state=0).fit_predict(states)
    for members in (states[labels == cluster] for cluster in range(64)):
        correlation = members.T @ members / len(members)
        np.linalg.solve(correlation + np.eye(published.NEURONS) / published.APERTURE**2, correlation)


def seconds(work, repeats=1):
    def once():
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(repeats))


def megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def growth(form, repeats):
    small, large = [generated(FRAMES)], [generated(10 * FRAMES)]
    times = seconds(lambda: form.fit(small), repeats), seconds(lambda: form.fit(large), repeats)
    peaks = megabytes(lambda: form.fit(small)), megabytes(lambda: form.fit(large))
    print(
        f"{form.__name__}.fit: {times[0]:.2f} s and {peaks[0]:.0f} MB; ten times the frames take "
        f"{times[1] / times[0]:.1f} times the time and {peaks[1] / peaks[0]:.1f} times the memory"
    )


def calls(match, folder):
    analysis = analyse([match[:1000]], [match])
    model, table, follower = analysis.model, folder / "match.csv", Follower(analysis.model)
    write_table(match, table)
    for name, work in {
        "read_series": lambda: read_series(table),
        "moves": lambda: model.moves(match),
        "predict": lambda: model.predict(match),
        "Follower.observe": lambda: list(map(follower.observe, match.positions, match.times)),
        "write_report": lambda: write_report(analysis, folder / "moves.html"),
    }.items():
        print(f"{name}: {seconds(work) / len(match) * 1e6:.0f} us a frame")


def main():
    match = generated(FRAMES)
    with threadpool_limits(1), tempfile.TemporaryDirectory() as folder:
        ours, theirs = (
            seconds(lambda: PublishedModel.fit([match]), 3),
            seconds(lambda: from_libraries(match), 3),
        )
        print(f"published form: {ours:.2f} s; libraries: {theirs:.2f} s; {theirs / ours:.1f} times as fast")
        growth(PublishedModel, repeats=5)
        growth(DefaultModel, repeats=1)
        calls(match, Path(folder))


if __name__ == "__main__":
    main()
