"""How `shootcut trials` words its results."""

from collections.abc import Iterable, Sequence

from rich.table import Table

from ..simulation.choices import Outcome
from ..simulation.results import Trial, by_round, conceded
from .common import out

MIRRORED = " mirrored"


def name_width(names: Iterable[str], mirror: bool) -> int:
    """With room for the suffix of another ending."""
    return max(map(len, names)) + len("/10") + len(MIRRORED) * mirror


def trial_line(trial: Trial, width: int, with_seed: bool) -> str:
    seed = f"seed {trial.seed:<3} " if with_seed else ""
    name = trial.scenario + MIRRORED * trial.mirrored
    fouls = "".join(f"  FOUL: {foul.rule}, robot {foul.robot}" for foul in trial.fouls)
    line = f"{seed}round {trial.round:<2} {name:<{width}} {trial.outcome:<12} {_recognition(trial)}{fouls}"
    return line.rstrip()


def print_summary(trials: Sequence[Trial]) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in ("round", *Outcome):
        table.add_column(heading, justify="right")
    for number, outcomes in by_round(trials).items():
        table.add_row(str(number), *(str(outcomes[outcome]) for outcome in Outcome))
    out.print("", table, "", sep="\n")
    goals, attacks = conceded(trials)
    if attacks:
        out.print(f"Conceded after the first round: {goals} of {attacks}.")
    out.print(f"Rules broken: {sum(len(trial.fouls) for trial in trials)}.")


def _recognition(trial: Trial) -> str:
    after = trial.recognised_after
    if after is None:
        return "not recognised" if trial.guesses else ""
    return f"taken for {trial.recognised}, {abs(after):.2f} s {'before' if after < 0 else 'after'} the kick"
