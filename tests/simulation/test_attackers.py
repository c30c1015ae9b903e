import json
import statistics

import pytest

from shootcut.agent.choices import Keeper
from shootcut.simulation.embedded import Embedded
from shootcut.simulation.library import FOLDER, find
from shootcut.simulation.options import Options
from shootcut.simulation.scenario import AREA_CLEARANCE
from shootcut.simulation.trials import run
from shootcut.world.field import DIVISION_A, DIVISION_B, ROBOT_RADIUS
from shootcut.world.frame import Colour, Side
from shootcut.world.rules import IN_PLAY_DISTANCE, MAX_BALL_SPEED, free_kick_time

UNOPPOSED = Options(defender=None, keeper=Keeper.NONE, rounds=1, mirror=True)
EVERY_SCENARIO = sorted(path.stem for path in FOLDER.glob("*.yaml"))


def watched(options, link=None):
    """Each trial, with its scenes from the whistle to the outcome."""
    scenes = []
    for trial in run(options, link, lambda moment: scenes.append(moment.scene)):
        yield trial, [scene for scene in scenes if trial.start <= scene.time <= trial.end]
        scenes.clear()


def goal_share(options, link=None):
    return statistics.mean(trial.outcome == "goal" for trial in run(options, link))


@pytest.mark.parametrize("field", [DIVISION_A, DIVISION_B], ids="AB")
def test_attacks_score_within_the_rules(field):
    played = list(watched(UNOPPOSED._replace(scenarios=EVERY_SCENARIO, generated=14, field=field)))
    assert statistics.mean(trial.outcome == "goal" for trial, _ in played) >= 0.95
    for trial, scenes in played:
        assert trial.first_kick - trial.start < free_kick_time(field)
        for scene in scenes:
            waiting = scene.time < trial.first_kick - 0.04
            clearance = AREA_CLEARANCE - 0.02 if waiting else ROBOT_RADIUS
            assert abs(scene.ball.velocity) < MAX_BALL_SPEED
            assert all(field.area_distance(robot.position) > clearance for robot in scene.yellow)
            assert not waiting or abs(scene.ball.position - scenes[0].ball.position) < IN_PLAY_DISTANCE


def test_either_colour_attacks_either_goal():
    assert goal_share(UNOPPOSED._replace(colour=Colour.YELLOW, side=Side.RIGHT)) == 1


def test_nothing_is_teleported_once_a_play_has_started():
    class Spied(Embedded):
        def teleport(self, command):
            moved.append(self.step()[0].scene.time)
            super().teleport(command)

    moved = []
    trials = list(run(UNOPPOSED, Spied()))
    assert len(moved) == len(trials)
    assert not any(trial.start <= time <= trial.end for trial in trials for time in moved)


def test_the_kicker_gives_nothing_away_until_it_kicks():
    options = UNOPPOSED._replace(scenarios=["S1", "S2"], mirror=False)
    headings = [
        scene.yellow[0].heading
        for trial, scenes in watched(options)
        for scene in scenes
        if scene.time < trial.first_kick - 0.35
    ]
    assert max(headings) - min(headings) < 0.02


def test_a_chip_clears_the_defender_in_its_way():
    ((trial, scenes),) = watched(UNOPPOSED._replace(scenarios=["chip"], jitter=0))
    passing = min(scenes, key=lambda scene: abs(scene.ball.position - scene.blue[0].position))
    assert abs(passing.ball.position - passing.blue[0].position) < ROBOT_RADIUS
    assert trial.outcome == "goal"


def test_a_dribbler_carries_the_ball_less_than_a_metre():
    ((_, scenes),) = watched(UNOPPOSED._replace(scenarios=["open-side"]))
    held = [s.ball.position for s in scenes if abs(s.ball.position - s.yellow[1].position) < 0.12]
    assert 0.4 < abs(held[-1] - held[0]) < 1.0


@pytest.mark.parametrize("side", [-1, 1])
def test_the_open_side_shooter_avoids_a_defender_that_stops_a_fixed_aim(side):
    (play,) = find(["S3"])
    guarded = play.model_copy(update={"defenders": (complex(-3.3, 0.07 + 0.13 * side),), "aim": 0.2 * side})
    options = UNOPPOSED._replace(scenarios=[guarded], jitter=0, rounds=2)
    assert {trial.outcome for trial in run(options)} == {"cut"}
    assert goal_share(options._replace(open_side=True)) == 1


@pytest.mark.parametrize("recording", ["s1-s4", "hard"])
def test_attacks_are_as_quick_as_the_recorded_ones(data, recording):
    lines = map(json.loads, (data / "grsim" / f"{recording}.truth.jsonl").read_text().splitlines())
    recorded = {}
    for line in (line for line in lines if line["kicks"][-1]["kind"] == "shot"):
        recorded.setdefault(line["strategy"], []).append(line["kicks"][-1]["t"] - line["kicks"][0]["t"])
    for name, times in recorded.items():
        ours = [t.kicks[-1] - t.kicks[0] for t in run(UNOPPOSED._replace(scenarios=[name], rounds=3))]
        assert statistics.median(ours) < 1.05 * statistics.median(times), name


@pytest.mark.parametrize("division", "AB")
def test_attacks_score_in_grsim(grsim, division):
    with grsim.linked(division, speed=2) as link:
        assert goal_share(UNOPPOSED._replace(scenarios=["S4", "switch", "chip", "open-side"]), link) >= 0.75
