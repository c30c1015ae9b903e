import json

import pytest
from PIL import Image
from pytest import approx
from staged import MIDDLE, Turn, pass_and_shot, write_log
from typer.testing import CliRunner

from shootcut.cli.app import app
from shootcut.strategies.storage import read_playbook
from shootcut.world.errors import InputError
from shootcut.world.frame import Side

FAR, NEAR = pass_and_shot(), pass_and_shot(middle=-2 - 1.9j)


def shootcut(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    turns = [Turn(FAR), Turn(NEAR), Turn(FAR, side=Side.RIGHT), Turn(NEAR)]
    return write_log(tmp_path_factory.mktemp("logs") / "match.log", turns)


def advised(result, time):
    return [entry for entry in result["advice"] if entry["time"] <= time][-1]


def test_each_play_is_predicted_from_the_earlier_ones_in_the_logs_axes(log):
    result = json.loads(shootcut("replay", log, "--team", "reds", "--json"))
    first, second, third, fourth = (advised(result, 10 * play + 5.2) for play in range(4))
    assert (first["shot"], second["shot"]) == (None, None)
    assert (third["play"], third["nearest"], fourth["nearest"]) == (2, 0, 1)
    assert complex(*third["shot"]["origin"]) == approx(-MIDDLE, abs=0.15)
    assert third["shot"]["time"] == approx(26.4, abs=0.2)
    scored = {(row["defender"], row["instant"]): row for row in result["score"]}
    assert scored["shootcut", 0.2]["silent"] == 2


def test_a_playbook_is_known_from_the_first_play_and_gains_no_duplicate(log, tmp_path):
    book = tmp_path / "reds.json"
    assert shootcut("replay", log, "--team", "reds", "--playbook", book).count("new") == 2
    assert "new" not in shootcut("replay", log, "--team", "reds", "--playbook", book)
    assert [play.source for play, _ in read_playbook(book)[1]] == ["match.log"] * 4


def test_it_films_without_a_display_but_not_over_the_log(tmp_path):
    log = write_log(tmp_path / "one.log", [Turn(FAR)])
    shootcut("replay", log, "--team", "reds", "--gif", tmp_path / "film.gif")
    with Image.open(tmp_path / "film.gif") as film:
        assert film.n_frames > 20
    with pytest.raises(InputError, match="another purpose"):
        shootcut("replay", log, "--team", "reds", "--gif", log)


def test_playbooks_are_merged_listed_and_pruned(log, tmp_path):
    book, both = tmp_path / "reds.json", tmp_path / "both.json"
    shootcut("scout", log, "--team", "reds", "--playbook", book)
    assert "4 plays, 4 of them new" in shootcut("playbook", "merge", both, book, book)
    shootcut("playbook", "prune", both, "--keep", 1)
    listed = json.loads(shootcut("playbook", "list", both, "--json"))
    assert (listed["opponent"], len({play["strategy"] for play in listed["plays"]})) == ("Reds", 2)
    assert [play["start"] for play in listed["plays"]] == approx([22, 32], abs=0.1)


@pytest.mark.parametrize("name", ["s1-s4", "hard"])
def test_the_nearest_play_is_right_soon_after_the_kick(data, name):
    truth = [json.loads(line) for line in (data / f"grsim/{name}.truth.jsonl").read_text().splitlines()]
    result = json.loads(shootcut("replay", data / f"grsim/{name}.log.gz", "--team", "yellow", "--json"))
    strategies = [play["strategy"] for play in truth]
    right = [
        strategies[advised(result, play["kicks"][0]["t"] + 0.2)["nearest"]] == play["strategy"]
        for number, play in enumerate(truth)
        if play["strategy"] in strategies[:number]
    ]
    assert sum(right) >= 0.95 * len(right) > 15


def test_memory_does_no_harm_against_a_team_that_seldom_repeats_itself(data):
    log = data / "matches/tigers-robocin.log.gz"
    rows = json.loads(shootcut("replay", log, "--team", "tigers mannheim", "--json"))["score"]
    ours, reactive = ([row for row in rows if row["defender"] == name] for name in ("shootcut", "reactive"))
    for mine, theirs in zip(ours, reactive, strict=True):
        assert mine["reception_error"] <= theirs["reception_error"]
        assert mine["shot_error"] <= theirs["shot_error"]
