"""Reservoir states as a way to recognise set-plays, beside action sequences and the default recogniser.

Each play of the labelled grSim logs is named after the most alike of the plays before it, and counts if its
strategy has been seen before. SHOOTCUT_DATA names the folder of recordings.
"""

import json
import os
from collections import defaultdict
from pathlib import Path

import numpy as np

from shootcut.strategies.belief import Belief
from shootcut.strategies.moves import read_series, repertoire
from shootcut.strategies.moves.conceptors import Conceptors
from shootcut.strategies.moves.views import Motion, scene_view
from shootcut.strategies.playbook import Playbook
from shootcut.strategies.recorder import Recorder
from shootcut.strategies.scouting import frames_in
from shootcut.strategies.search import Search, elapsed

DELAYS_S = (0.2, 0.5, 1.0)  # after the first touch
LEAD_FRAMES = 10  # before the first touch, from which the reservoir runs
RECENT_FRAMES = 3  # that a conceptor's evidence covers


def by_actions(log):
    """The plays, and {method: {(play, delay): the earlier play that it names}}."""
    recorder, playbook, search = Recorder(), Playbook(), Search()
    belief, named = Belief(playbook), defaultdict(dict)
    for frame in frames_in(log, "yellow"):
        if finished := recorder.update(frame):
            playbook.add(finished)
            search.add(finished)
        elif (play := recorder.running) and len(playbook):
            recalls = belief.recall(play, frame)
            for delay in DELAYS_S:
                if play.first_touch is not None and elapsed(play) <= delay:
                    named["action sequences"][len(playbook), delay] = search.nearest(play).play
                    named["default recogniser"][len(playbook), delay] = recalls[0].play if recalls else None
    return list(filter(None, [*playbook.plays, recorder.finish()])), named


def by_states(log, plays):
    """The same from reservoir states. The inputs are scaled on the whole log, which favours them."""
    series = read_series(log)
    attackers = np.isfinite(series.places[:, 1:12]).sum() > np.isfinite(series.places[:, 12:]).sum()
    series.positions[:, slice(12, 23) if attackers else slice(1, 12)] = np.nan  # the defender only distracts
    series = series[:]
    scene = scene_view(Motion.of(series))[:, :2]
    reservoir = repertoire.Repertoire.fit(series.stretches(scene[:, 0])).reservoir
    named = defaultdict(dict)
    for delay in DELAYS_S:
        ends = np.searchsorted(series.times, [play.first_touch + delay for play in plays], side="right")
        runs = np.array([reservoir.run(scene[end - LEAD_FRAMES - round(10 * delay) : end]) for end in ends])
        for index, run in list(enumerate(runs[:, :, 0]))[1:]:
            gaps = np.linalg.norm(runs[:index, -1] - run[-1], axis=-1)
            stored = Conceptors.fit(
                (states[:, m] for states in runs[:index] for m in (0, 1)), repertoire.APERTURE
            )
            named["nearest state"][index, delay] = gaps[:, 0].argmin()
            named["nearest state, mirrored too"][index, delay] = gaps.min(axis=1).argmin()
            named["conceptors, mirrored too"][index, delay] = (
                stored.evidence(run[-RECENT_FRAMES:]).sum(axis=0).argmax() // 2
            )
    return named


def main():
    folder = Path(os.environ["SHOOTCUT_DATA"]) / "grsim"
    for name in ("s1-s4", "hard"):
        log = folder / f"{name}.log.gz"
        truth = [json.loads(line) for line in (folder / f"{name}.truth.jsonl").read_text().splitlines()]
        plays, named = by_actions(log)
        labels = [min(truth, key=lambda row: abs(row["start"] - play.start))["strategy"] for play in plays]
        repeats = [index for index, label in enumerate(labels) if label in labels[:index]]
        print(f"{name}: right, of {len(repeats)} repeats, {DELAYS_S} s after the first touch")
        for method, answers in (named | by_states(log, plays)).items():
            given = {key: labels[play] for key, play in answers.items() if play is not None}
            right = [
                sum(given.get((index, delay)) == labels[index] for index in repeats) for delay in DELAYS_S
            ]
            print(f"  {method}: {' / '.join(map(str, right))}")


if __name__ == "__main__":
    main()
