"""Whole trials in the embedded simulator. The figures in the docs come from longer runs."""

import pytest

from shootcut.agent.choices import Defender, Fallback, Keeper
from shootcut.simulation.choices import Outcome
from shootcut.simulation.options import Options
from shootcut.simulation.results import conceded
from shootcut.simulation.trials import run
from shootcut.strategies.playbook import Entry
from shootcut.strategies.scouting import plays_in
from shootcut.strategies.storage import write_playbook
from shootcut.world.field import DIVISION_A
from shootcut.world.frame import Colour, Side

ALONE = Options(keeper=Keeper.NONE, rounds=3)
HARD = ALONE._replace(scenarios=["hard"], fallback=Fallback.REACTIVE, shuffle=True, mirror=True, rounds=4)


def goals(trials):
    return sum(trial.outcome is Outcome.GOAL for trial in trials)


@pytest.mark.parametrize(
    "options",
    [ALONE, ALONE._replace(field=DIVISION_A, colour=Colour.YELLOW, side=Side.RIGHT, stoppage=2.5)],
    ids=["Division B", "Division A, yellow, +x, with HALT and STOP"],
)
def test_it_concedes_at_first_and_then_cuts_without_a_foul(options):
    trials = list(run(options))
    assert goals(trials[:4]) >= 2
    assert goals(trials[4:]) == 0
    assert [trial.fouls for trial in trials if trial.fouls] == []


def test_without_memory_it_goes_on_conceding():
    assert goals(run(ALONE._replace(memory=False, rounds=2))) == 8


def test_the_published_method_learns_too():
    assert goals(list(run(ALONE._replace(defender=Defender.PAPER)))[4:]) <= 3


def test_reactive_is_a_serious_baseline():
    assert goals(run(ALONE._replace(defender=Defender.REACTIVE))) <= 2


def test_memory_halves_reactives_goals_on_the_hard_plays():
    ours, theirs = (
        conceded(list(run(HARD._replace(defender=d))))[0] for d in (Defender.SHOOTCUT, Defender.REACTIVE)
    )
    assert ours <= 2
    assert theirs >= 2 * ours + 2


def test_a_scouted_playbook_stops_the_plays_in_round_1(tmp_path):
    once = ALONE._replace(rounds=1)
    assert goals(run(once._replace(defender=Defender.STILL, record=tmp_path / "match.log"))) == 4
    write_playbook(tmp_path / "book.json", "", map(Entry, plays_in(tmp_path / "match.log", "yellow")))
    assert goals(run(once._replace(seed=1, playbook=tmp_path / "book.json"))) == 0
