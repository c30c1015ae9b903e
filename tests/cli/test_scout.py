import csv
import json
from html.parser import HTMLParser

import pytest
from pytest import approx
from staged import CORNER, MIDDLE, Turn, pass_and_shot, write_log
from typer.testing import CliRunner

from shootcut.cli.app import app
from shootcut.strategies.storage import read_playbook
from shootcut.world.errors import InputError
from shootcut.world.frame import Robot, Side

MARKER = (Robot(0, CORNER + 0.6j),)
FAR, NEAR = pass_and_shot(ours=MARKER), pass_and_shot(middle=-2 - 1.9j, ours=MARKER)
HOSTILE = "=1+1<script>alert(1)</script>[bold]$x^$"


def shootcut(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    return [
        write_log(folder / "one.log.gz", map(Turn, [NEAR, FAR, FAR, NEAR, FAR])),
        write_log(folder / "two.log", [Turn(FAR, side=Side.RIGHT)], start=500),
    ]


def test_json_is_in_the_logs_own_axes_and_does_not_depend_on_the_jobs(logs):
    alone, shared = (shootcut("scout", *logs, "--team", "reds", "--json", "--jobs", jobs) for jobs in (1, 2))
    assert alone == shared
    plays = json.loads(alone)["plays"]
    assert [play["cluster"] for play in plays] == [1, 0, 0, 1, 0, 0]
    assert (plays[5]["start"], plays[5]["first_touch"]) == approx((502, 505), abs=0.03)
    first = next(action for action in plays[5]["actions"] if action["label"] == "KickPass")
    assert (complex(*first["start"]), complex(*first["end"])) == approx((-CORNER, -MIDDLE), abs=0.06)


def test_the_summary_counts_a_log_given_twice_once(logs):
    assert "Reds: set-plays 5, strategies 2" in shootcut(
        "scout", logs[0], logs[0], "--team", "yellow", "--jobs", 1
    )


def test_a_playbook_grows_without_duplicates_and_keeps_to_its_opponent(logs, tmp_path):
    book = tmp_path / "reds.json"
    for log, total in ((logs[0], 5), (logs[0], 5), (logs[1], 6)):
        shootcut("scout", log, "--team", "reds", "--playbook", book)
        opponent, entries = read_playbook(book)
        assert (opponent, len(entries)) == ("Reds", total)
    with pytest.raises(InputError, match="playbook of 'Reds'"):
        shootcut("scout", logs[1], "--team", "greens", "--playbook", book)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self.sources = set(), "", []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name == "src"]

    def handle_data(self, data):
        self.text += data


def test_a_name_with_markup_or_a_formula_stays_text(tmp_path):
    log = write_log(tmp_path / "@x.log", map(Turn, [FAR, NEAR]), HOSTILE + "\x1b")
    report, table = tmp_path / "report.html", tmp_path / "actions.csv"
    summary = shootcut("scout", log, "--team", "yellow", "--report", report, "--csv", table)
    assert HOSTILE in summary and "\x1b" not in summary
    page = Page(report)
    assert HOSTILE in page.text and "script" not in page.tags
    assert [source[:5] for source in page.sources] == [
        "data:"
    ] * 4  # the shots, the dendrogram, two strategies
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
    assert {(row["team"].strip(), row["log"]) for row in rows} == {("'" + HOSTILE, "'@x.log")}
    assert {("attacker", "KickShoot"), ("defender", "MarkBall")} <= {
        (row["role"], row["label"]) for row in rows
    }


@pytest.mark.parametrize(("team", "text"), [("greens", "0 set-plays"), ("reds", "1 set-play in")])
def test_a_report_of_no_play_or_one(logs, tmp_path, team, text):
    shootcut("scout", logs[1], "--team", team, "--report", tmp_path / "report.html")
    assert text in Page(tmp_path / "report.html").text


def test_an_output_never_takes_the_place_of_a_log(logs):
    before = logs[0].read_bytes()
    with pytest.raises(InputError, match="name of a log"):
        shootcut("scout", "--team", "reds", "--report", *logs)
    assert logs[0].read_bytes() == before


def test_evaluate_scores_against_the_labels_that_it_is_given(logs, tmp_path):
    def evaluate(strategies):
        labels = tmp_path / "labels.csv"
        labels.write_text("play,strategy\n" + "\n".join(f"{n},{name}" for n, name in enumerate(strategies)))
        return json.loads(shootcut("evaluate", logs[0], "--team", "reds", "--labels", labels, "--json"))

    right, wrong = evaluate("nffnf"), evaluate("nnfff")
    assert right["offline"][0]["rand"] == right["offline"][-1]["adjusted_rand"] == 1
    assert wrong["offline"][0]["rand"] == approx(0.4)
    after = [row for row in right["online"] if row["phase"] == "after"]
    assert {(row["plays"], row["converged"], row["nearest_precision"]) for row in after} == {(3, 3, 1)}
    assert [row["convergence_time"] for row in after[:3]] == approx([0.15, 0.35, 0.55], abs=0.1)
    assert all(row["nearest_precision"] < 0.7 for row in wrong["online"] if row["phase"] == "after")
    with pytest.raises(InputError, match="fits 1 of the 5 plays"):
        evaluate("n")


def test_the_published_method_is_perfect_on_its_own_plays(data):
    words = (
        "evaluate",
        data / "grsim/s1-s4.log.gz",
        "--team",
        "yellow",
        "--labels",
        data / "grsim/s1-s4.truth.jsonl",
    )
    result = json.loads(shootcut(*words, "--json"))
    scores = {
        (row["rand"], row["adjusted_rand"]) for row in result["offline"] if row["method"] != "deployment only"
    }
    assert (result["labelled"], scores) == (20, {(1, 1)})
    assert 0.01 < result["reduction"] < 0.03
    assert "20 of 20 plays" in shootcut(*words)
