import json
import re

import pytest
from moves.samples import patterned, table
from typer.testing import CliRunner

from shootcut.cli.app import app
from shootcut.world.errors import InputError

HOSTILE = '"><img src=x onerror=alert(1)>.csv'


def moves(*words):
    return CliRunner().invoke(app, ["moves", *map(str, words)], catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, positions = tmp_path_factory.mktemp("matches"), patterned(2, frames=60, rounds=6)[0].positions
    paths = [folder / name for name in ("a.csv", "b.csv", HOSTILE)]
    for path, part in zip(paths, (positions[:480], positions[480:600], positions[600:]), strict=True):
        path.write_text(table(part))
    return paths


def test_every_file_after_test_is_tested_on_and_a_saved_model_scores_the_same(files, tmp_path):
    fitted = json.loads(moves(files[0], "--test", *files[1:], "--json", "--save", tmp_path / "model"))
    loaded = json.loads(moves(*files[1:], "--json", "--load", tmp_path / "model"))
    assert (loaded["error"], loaded["baseline"]) == (fitted["error"], fitted["baseline"])
    assert {kind: list(errors) for kind, errors in fitted["error"].items()} == {
        "ball": ["0.5", "1", "2"],
        "players": ["0.5", "1", "2"],
    }
    assert fitted["clusters"] == 2
    assert {move["file"] for move in fitted["moves"]} == set(map(str, files))


@pytest.mark.parametrize("form", [[], ["--published"]])
def test_the_report_has_its_three_parts_and_keeps_names_as_text(files, tmp_path, form):
    assert "baseline" in moves(files[2], "--report", tmp_path / "moves.html", *form)
    page = (tmp_path / "moves.html").read_text(encoding="utf-8")
    assert all(part in page for part in ('class="timeline"', 'id="cluster-0"', 'class="ball predicted"'))
    assert "onerror" in page
    assert "<img" not in page


def test_predictions_on_the_last_fifth_are_timed_from_the_start_of_the_match(files, tmp_path):
    moves(files[0], "--report", tmp_path / "moves.html", "--published")
    page = (tmp_path / "moves.html").read_text(encoding="utf-8")
    times = [float(time) for time in re.findall(r"a\.csv at ([\d.]+)\ss</figcaption>", page)]
    assert len(times) == 6
    assert all(38.4 < time < 48 for time in times)


def test_testing_on_what_was_learnt_is_pointed_out(files, caplog):
    moves(files[1], "--test", files[1], "--published")
    assert "also learnt from" in caplog.text


@pytest.mark.parametrize("option", ["--report", "--save"])
def test_no_output_takes_the_place_of_a_match(files, option):
    content = files[1].read_bytes()
    with pytest.raises(InputError, match="cannot write"):
        moves(files[0], option, files[1], "--test", files[1])
    assert files[1].read_bytes() == content
