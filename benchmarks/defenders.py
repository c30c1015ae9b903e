"""The four defenders against the same attacks: goals conceded, the learning curve and calibration.

    python -m benchmarks.defenders [SUITE...] [--grsim] [--seeds N] [--plots FOLDER]

There is one defender and no keeper. The first round and misplayed attacks are left out. `--grsim` needs a
running grSim. Tuning used seeds below 100; these start at 1000.
"""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np
from scipy.stats import binomtest

from shootcut.agent.choices import Defender, Fallback, Keeper
from shootcut.simulation.cameras import REALISTIC
from shootcut.simulation.choices import Opponent, Outcome
from shootcut.simulation.grsim import GrSim
from shootcut.simulation.options import Options
from shootcut.simulation.results import conceded
from shootcut.simulation.trials import run, run_many

FIRST_SEED = 1000
ALONE = Options(keeper=Keeper.NONE, rounds=11)
MIXED = ALONE._replace(fallback=Fallback.REACTIVE, shuffle=True, mirror=True)
RIVALS = (Defender.SHOOTCUT, Defender.REACTIVE)
SUITES = {
    "s1-s4": (ALONE, (Defender.SHOOTCUT, Defender.PAPER, Defender.REACTIVE, Defender.STILL)),
    "no-memory": (ALONE._replace(memory=False), (Defender.SHOOTCUT,)),
    "hard": (MIXED._replace(scenarios=["hard"]), tuple(Defender)),
    "open-side": (MIXED._replace(scenarios=["hard"], jitter=0.2, open_side=True), tuple(Defender)[:3]),
    "generated": (MIXED._replace(generated=30, rounds=5, faults=REALISTIC), tuple(Defender)[:3]),
    "novel": (MIXED._replace(generated=20, rounds=6, opponent=Opponent.NOVEL), RIVALS),
    "bluffing": (MIXED._replace(generated=10, opponent=Opponent.BLUFFING), RIVALS),
    "changing": (MIXED._replace(generated=10, rounds=12, opponent=Opponent.CHANGING), RIVALS),
}
COLOURS = dict(zip(Defender, ("#0b7fab", "#8d5fd3", "#e08a1e", "#888888"), strict=True))
BINS = (0.0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.001)


def interval(count, total):
    """Wilson's, at 95%."""
    return binomtest(count, max(total, 1)).proportion_ci(method="wilson")


def in_grsim(options):
    with closing(GrSim()) as link:
        return list(run(options, link))


def by_round(trials):
    rounds = sorted({trial.round for trial in trials})
    played = Counter(trial.round for trial in trials if trial.outcome is not Outcome.MISPLAYED)
    goals = Counter(trial.round for trial in trials if trial.outcome is Outcome.GOAL)
    return [(number, goals[number], played[number]) for number in rounds]


def report(suite, defender, trials):
    goals, attacks = conceded(trials)
    low, high = interval(goals, attacks)
    misplayed = sum(trial.outcome is Outcome.MISPLAYED for trial in trials)
    fouls = [f"{foul.rule} in round {trial.round}" for trial in trials for foul in trial.fouls]
    print(
        f"{suite}, {defender}: {goals} of {attacks}, {goals / attacks:.0%} ({low:.0%}-{high:.0%}); "
        f"misplayed {misplayed} of {len(trials)}; fouls {fouls or 0}; "
        f"by round {' '.join(f'{goals}/{played}' for _, goals, played in by_round(trials))}",
        flush=True,
    )


def calibration(trials, moment):
    """For each band of stated probability: its mean, how often the strategy was right, and how many."""
    guesses = [(getattr(trial, moment), trial) for trial in trials]
    pairs = np.array([(g.probability, g.scenario == trial.scenario) for g, trial in guesses if g.scenario])
    bands = [pairs[np.digitize(pairs[:, 0], BINS) == band] for band in range(1, len(BINS))]
    return [(band[:, 0].mean(), int(band[:, 1].sum()), len(band)) for band in bands if len(band)]


def axes(title, xlabel, ylabel):
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    plot = Figure((6.4, 3.4), dpi=120, layout="constrained").subplots()
    plot.set(title=title, xlabel=xlabel, ylabel=ylabel, ylim=(-0.03, 1.03))
    plot.yaxis.set_major_formatter(PercentFormatter(1))
    plot.spines[["top", "right"]].set_visible(False)
    return plot


def draw_learning(results, simulator, path):
    plot = axes(
        f"The six hard plays in {simulator}", "Times that each play has been met", "Attacks that score"
    )
    for defender, trials in results.items():
        rounds, goals, played = zip(*by_round(trials), strict=True)
        plot.plot(rounds, np.divide(goals, played), "o-", color=COLOURS[defender], label=defender, ms=4)
        plot.fill_between(
            rounds,
            *zip(*map(interval, goals, played), strict=True),
            color=COLOURS[defender],
            alpha=0.12,
            lw=0,
        )
    plot.set_xticks(rounds)
    plot.figure.legend(loc="outside right center", frameon=False)
    plot.figure.savefig(path)


def draw_calibration(curves, path):
    plot = axes(
        "Stated probability against outcome", "Stated probability of the strategy", "It was that strategy"
    )
    plot.plot((0, 1), (0, 1), color="#bbbbbb", lw=1)
    for label, bands in curves.items():
        stated, right, total = map(np.array, zip(*bands, strict=True))
        errors = np.abs(np.array(list(map(interval, right, total))).T - right / total)
        plot.errorbar(stated, right / total, errors, fmt="o-", ms=4, capsize=2, label=label)
    plot.legend(frameon=False)
    plot.figure.savefig(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suites", nargs="*", metavar="SUITE", default=list(SUITES), help=", ".join(SUITES))
    parser.add_argument("--grsim", action="store_true")
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--plots", type=Path)
    given, ours = parser.parse_args(), []
    for suite in given.suites:
        options, results = SUITES[suite][0], {}
        for defender in SUITES[suite][1]:
            runs = [options._replace(defender=defender, seed=FIRST_SEED + n) for n in range(given.seeds)]
            results[defender] = [
                t for trials in (map(in_grsim, runs) if given.grsim else run_many(runs)) for t in trials
            ]
            report(suite, defender, results[defender])
        ours += results[Defender.SHOOTCUT]
        if given.plots and suite == "hard":
            draw_learning(
                results,
                "grSim" if given.grsim else "the embedded simulator",
                given.plots / "learning-curve.png",
            )
    curves = {
        "before the kick": calibration(ours, "before_kick"),
        "0.2 s after it": calibration(ours, "after_kick"),
    }
    for label, bands in curves.items():
        print(f"calibration {label}:", ", ".join(f"said {p:.0%}, right {right}/{n}" for p, right, n in bands))
    if given.plots and not given.grsim:
        draw_calibration(curves, given.plots / "calibration.png")


if __name__ == "__main__":
    main()
