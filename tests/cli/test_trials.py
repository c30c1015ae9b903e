import json
import os
import signal
import socket
import subprocess
import sys

import pytest

from shootcut.cli.main import main
from shootcut.strategies.scouting import plays_in
from shootcut.strategies.storage import PlaybookFile

COMMAND = [sys.executable, "-c", "from shootcut.cli.main import main; main()", "trials"]


@pytest.fixture
def trials(tmp_path, monkeypatch, capsys):
    def trials(line):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["shootcut", "trials", *line.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        return subprocess.CompletedProcess(line, ending.value.code or 0, *capsys.readouterr())

    return trials


def results(finished):
    assert (finished.returncode, finished.stderr) == (0, "")
    return json.loads(finished.stdout)["trials"]


def test_a_play_scores_once_and_is_then_recognised_and_cut(trials):
    first, second = results(trials("s1 --rounds 2 --json --team yellow --side right --stoppage 2.5"))
    assert (first["scenario"], first["outcome"], first["recognised"]) == ("S1", "goal", None)
    assert (second["outcome"], second["recognised"]) == ("cut", "S1")
    assert second["after_kick"]["probability"] > 0.5
    assert first["fouls"] == second["fouls"] == []


def test_without_memory_it_goes_on_conceding(trials):
    output = trials("S1 --rounds 3 --no-memory").stdout
    assert output.count("goal         not recognised") == 3
    assert "Conceded after the first round: 2 of 2." in output


def test_a_playbook_carries_over_and_a_recording_can_be_scouted(trials, tmp_path):
    results(trials("S1 S2 --rounds 1 --json --playbook book --record run.log.gz --labels labels.jsonl"))
    labels = [json.loads(line) for line in (tmp_path / "labels.jsonl").read_text().splitlines()]
    plays = plays_in(tmp_path / "run.log.gz", "Attackers")
    assert [label["strategy"] for label in labels] == ["S1", "S2"]
    assert [play.start for play in plays] == pytest.approx([label["start"] for label in labels], abs=0.05)
    (again,) = results(trials("S1 --rounds 1 --seed 1 --json --playbook book"))
    assert (again["outcome"], again["recognised"]) == ("cut", "play 0")


def test_seeds_on_several_cores_equal_seeds_run_alone(trials):
    line = "--generated 2 --rounds 2 --realistic --mirror --fallback reactive --json"
    alone = [trial for seed in (4, 5) for trial in results(trials(f"{line} --seed {seed}"))]
    assert results(trials(f"{line} --seed 4 --seeds 2")) == alone


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("line", ["--rounds 500 --playbook book --record run.log.gz", "S1 --seeds 500"])
def test_ctrl_c_is_quiet_and_keeps_the_files(tmp_path, line, caplog):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [*COMMAND, *line.split()], cwd=tmp_path, start_new_session=True, **pipes
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, "")
    if "--playbook" in line:
        assert (
            len(plays_in(tmp_path / "run.log.gz", "yellow"))
            >= len(PlaybookFile(tmp_path / "book").playbook)
            > 0
        )
        assert not caplog.records


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("S5", "S5 is neither a file nor"),
        ("--seeds 2 --record a.log", "--record does not go with several --seeds"),
        ("--simulator grsim --division A", "--division does not go with grSim"),
        ("--simulator embedded --defender external", "does not go with the embedded simulator"),
        ("--record same --playbook same", "for another purpose"),
        ("--labels nowhere/labels", "its folder does not exist"),
        ("--jitter nan", "jitter"),
    ],
)
def test_bad_input_gets_one_line(trials, line, cause):
    finished = trials(line)
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (2, "", 1)
    assert cause in finished.stderr


def test_a_silent_grsim_is_named(trials):
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{udp.getsockname()[1]}"
    finished = trials(f"--defender external --vision {address} --referee {address}")
    assert finished.returncode == 2
    assert f"no vision from grSim on {address}" in finished.stderr
