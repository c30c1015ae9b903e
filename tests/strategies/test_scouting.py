import json
from collections import Counter

import pytest
from pytest import approx
from staged import CORNER, Turn, pass_and_shot, write_log

from shootcut.simulation.cameras import PERFECT, REALISTIC
from shootcut.simulation.options import Options
from shootcut.simulation.trials import run
from shootcut.strategies.play import Ending, Kind, Label
from shootcut.strategies.recorder import Recorder
from shootcut.strategies.scouting import frames_in, plays_in
from shootcut.world.errors import InputError
from shootcut.world.field import DIVISION_A
from shootcut.world.frame import Colour, Side
from shootcut.world.logs import read_log
from shootcut.world.observer import Observer

KINDS = {
    "pass": (Label.KICK_PASS, False),
    "chip pass": (Label.KICK_PASS, True),
    "shot": (Label.KICK_SHOOT, False),
}
ENDINGS = {
    "goal": Ending.GOAL,
    "cut": Ending.BLOCKED,
    "intercepted": Ending.INTERCEPTED,
    "misplayed": Ending.OUT,
}


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def live(path, colour):
    observer, recorder = Observer(colour), Recorder()
    plays = [recorder.update(frame) for packet in read_log(path) if (frame := observer.feed(packet))]
    return [play for play in [*plays, recorder.finish()] if play]


def assert_same(plays, others):
    assert [(play.start, play.end, play.ending) for play in plays] == [
        (p.start, p.end, p.ending) for p in others
    ]
    for play, other in zip(plays, others, strict=True):
        for action, twin in zip(play.actions + play.marks, other.actions + other.marks, strict=True):
            assert action[:2] == twin[:2]
            assert action[2:] == approx(twin[2:], rel=0, abs=1e-3)


@pytest.fixture(scope="module")
def match(tmp_path_factory):
    """Rêds attack both goals in yellow, and then change to blue."""
    stage = pass_and_shot()
    turns = [Turn(stage), Turn(stage, side=Side.RIGHT), Turn(stage, Colour.BLUE, Side.RIGHT)]
    return write_log(tmp_path_factory.mktemp("logs") / "match.log", turns, "Rêds FC")


@pytest.mark.parametrize("name", ["Rêds FC", "RÊDS fc", " reds  fc"])
def test_a_team_is_followed_across_half_time_and_a_change_of_colour(match, name):
    plays = plays_in(match, name)
    assert [play.side for play in plays] == [Side.LEFT, Side.RIGHT, Side.RIGHT]
    assert [play.spot for play in plays] == approx([CORNER] * 3, abs=0.01)
    assert {(play.ending, len(play.kicks), play.source) for play in plays} == {(Ending.GOAL, 2, "match.log")}


def test_a_team_by_colour(match):
    assert [len(plays_in(match, team)) for team in ("Yellow", "blue", "greens")] == [2, 1, 0]


@pytest.mark.parametrize("read", [plays_in, frames_in])
def test_an_unknown_team_gets_the_teams_found(match, read):
    with pytest.raises(InputError, match="'Greens', 'Rêds FC'"):
        list(read(match, "Purples"))


def test_a_name_that_both_teams_bear_is_refused(tmp_path):
    with pytest.raises(InputError, match="give blue or yellow"):
        plays_in(write_log(tmp_path / "twins.log", [Turn(pass_and_shot())], "Greens"), "greens")


@pytest.mark.parametrize("faults", [PERFECT, REALISTIC], ids=["perfect", "realistic"])
def test_recorded_trials_give_their_kicks_and_the_plays_of_a_live_run(tmp_path, faults):
    log = tmp_path / "trials.log"
    trials = list(run(Options(["hard"], rounds=1, defender=None, faults=faults, side=Side.RIGHT, record=log)))
    plays = plays_in(log, "attackers")
    assert [len(play.kicks) for play in plays] == [len(trial.kicks) for trial in trials]
    assert [play.ending is Ending.GOAL for play in plays] == [trial.outcome == "goal" for trial in trials]
    assert_same(plays, live(log, Colour.BLUE))


@pytest.mark.parametrize(("name", "plays", "kicks"), [("s1-s4", 20, 45), ("hard", 36, 88)])
def test_grsim_logs_give_every_kick_of_their_scripts(data, name, plays, kicks):
    found = plays_in(data / f"grsim/{name}.log.gz", "attackers")
    assert (len(found), sum(len(play.kicks) for play in found)) == (plays, kicks)
    for play, truth in zip(found, lines(data / f"grsim/{name}.truth.jsonl"), strict=True):
        assert (play.start, play.ending) == (approx(truth["start"], abs=0.05), ENDINGS[truth["outcome"]])
        for kick, real in zip(play.kicks, truth["kicks"], strict=True):
            assert (kick.robot, (kick.label, kick.chip)) == (real["robot"], KINDS[real["kind"]])
            assert kick.time == approx(real["t"], abs=0.03)
            assert play.side.turn(kick.start) == approx(complex(*real["at"]), abs=0.06)


@pytest.mark.parametrize(
    ("team", "colour", "count"), [("TIGERs Mannheim", "blue", 21), ("RobôCIn", "yellow", 8)]
)
def test_a_real_match_gives_its_set_plays_scouted_or_live(data, team, colour, count):
    log = data / "matches/tigers-robocin.log.gz"
    plays = plays_in(log, team)
    listed = [line for line in lines(data / "matches/tigers-robocin.kicks.jsonl") if line["team"] == team]
    assert len(plays) == count
    assert [play.first_touch for play in plays] == approx(
        [line["first_touch"] for line in listed], rel=0, abs=0.15
    )
    assert_same(plays, live(log, Colour(colour).other))


def test_real_corners_give_their_chips_receptions_and_shots(data):
    """The expected values were read from drawings of the raw ball track."""
    plays = plays_in(data / "matches/tigers-robocin.log.gz", "blue")
    corners = [play for play in plays if play.kind is Kind.CORNER]
    receptions = [4.7 + 2.3j, 1.2 - 0.1j, 2.9 - 0.5j, 2.7 + 0.75j, 1.8 + 0.5j, 2.1 - 0.6j]
    assert [play.side.turn(play.kicks[0].end) for play in corners] == approx(receptions, abs=0.15)
    assert [play.kicks[0].chip for play in corners] == [False, True, False, False, False, True]
    assert Counter(len(play.kicks) for play in corners if play.shot) == {2: 5}


def test_an_official_log_that_starts_inside_a_corner(data):
    (play,) = plays_in(data / "matches/kiks-erforce-corner.log.gz", "er-force")
    assert (play.kind, play.ending, play.kicks[-1].label) == (Kind.CORNER, Ending.GOAL, Label.KICK_SHOOT)
    assert play.field[:2] == approx(DIVISION_A[:2], abs=0.1)
    assert play.side.turn(play.shot.start) == approx(3.1 - 1.3j, abs=0.15)
