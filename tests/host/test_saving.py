import pickle
import shutil
import signal
import subprocess
import sys
import time

import pytest
from hosting import learnt, python, run

from shootcut import InputError, ShootCut
from shootcut.strategies.storage import read_playbook

HOST = """
import pickle, sys, shootcut
worlds = pickle.loads(open(sys.argv[1], "rb").read())
counter = shootcut.ShootCut("blue", playbook=sys.argv[2])
def match(start=0):
    for world in worlds:
        counter.update(world._replace(time=world.time + start))
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rivals.json"


@pytest.fixture
def pickled(worlds, tmp_path):
    (tmp_path / "worlds").write_bytes(pickle.dumps(worlds))
    return tmp_path / "worlds"


def stored(path):
    return len(read_playbook(path)[1])


def test_nothing_is_stored_without_a_playbook(worlds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    run(worlds).counter.save()
    assert not list(tmp_path.iterdir())


def test_each_play_is_saved_unasked(worlds, path):
    counter = ShootCut("blue", playbook=path)
    for world in worlds:
        known = len(counter.playbook)
        counter.update(world)
        deadline = time.monotonic() + 30
        while len(counter.playbook) > known and stored(path) == known:
            assert time.monotonic() < deadline
    assert stored(path) == 8


def test_the_next_match_starts_from_the_file(clean, worlds, path):
    run(worlds, playbook=str(path)).counter.save()
    counter, advice = run(worlds[: len(worlds) // 8], playbook=path)
    assert learnt(counter.playbook) == learnt(clean.counter.playbook)
    assert any(each.posts for each in advice)


def test_a_host_that_changes_folder_keeps_its_file(worlds, path, monkeypatch):
    monkeypatch.chdir(path.parent)
    counter = ShootCut("blue", playbook=path.name)
    monkeypatch.chdir(path.parent.parent)
    for world in worlds:
        counter.update(world)
    counter.save()
    assert stored(path) == 8


@pytest.mark.parametrize(
    "ending",
    ["match()", "import threading; threading.Timer(0.2, match).start()"],
    ids=["main thread", "a thread that outlives it"],
)
def test_a_host_that_just_ends_loses_nothing(pickled, path, ending):
    python(HOST + ending, pickled, path)
    assert stored(path) == 8


@pytest.mark.parametrize("call", ["os.fsync", "os.replace"])
def test_a_kill_inside_a_save_leaves_the_plays_before(pickled, path, call):
    kill = f"""
import os
real = {call}
def doomed(*arguments):
    return os.kill(os.getpid(), {signal.SIGKILL}) if len(counter.playbook) == 3 else real(*arguments)
{call} = doomed
for world in worlds:
    counter.update(world)
    counter.save()
"""
    assert subprocess.run([sys.executable, "-c", HOST + kill, pickled, path]).returncode == -signal.SIGKILL
    assert len(ShootCut("blue", playbook=path).playbook) == 2


def test_the_file_is_whole_at_every_instant(pickled, path):
    code = HOST + "print(flush=True)\nfor start in range(0, 10**6, 100): match(start)"
    with subprocess.Popen([sys.executable, "-c", code, pickled, path], stdout=subprocess.PIPE) as host:
        try:
            host.stdout.readline()
            counts = [0]
            while counts[-1] < 24 and host.poll() is None:
                counts.append(stored(path))
        finally:
            host.kill()
    assert counts == sorted(counts) and stored(path) >= 24


def test_a_full_disk_is_logged_once_and_costs_nothing_but_the_saves(pickled, path):
    full = """
import logging, os, resource
logging.basicConfig(stream=sys.stdout, format="logged: %(message)s")
match(), counter.save()
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(sys.argv[2]), usual[1]))
match(100)
try:
    counter.save()
except shootcut.InputError as error:
    print("raised:", error)
print(len(counter.playbook), "learnt", len(shootcut.ShootCut("blue", playbook=sys.argv[2]).playbook), "kept")
resource.setrlimit(resource.RLIMIT_FSIZE, usual)
counter.save()
"""
    said = python(HOST + full, pickled, path)
    assert said.count(f"logged: cannot write {path}") == said.count(f"raised: cannot write {path}") == 1
    assert "16 learnt 8 kept" in said
    assert stored(path) == 16 and sorted(path.parent.iterdir()) == [path, pickled]


@pytest.mark.parametrize("name", ["missing/rivals.json", ".", "x" * 250])
def test_a_path_that_cannot_be_written_is_refused_before_the_match(tmp_path, name):
    with pytest.raises(InputError, match=r"cannot (read|write)"):
        ShootCut("blue", playbook=tmp_path / name)


def test_a_folder_that_goes_away_does_not_stop_the_advice(clean, worlds, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    counter = ShootCut("blue", playbook=folder / "rivals.json")
    shutil.rmtree(folder)
    assert [counter.update(world, [1]) for world in worlds] == clean.advice
    with pytest.raises(InputError, match="cannot write"):
        counter.save()


def test_a_file_that_is_no_playbook_is_refused_and_kept(path):
    path.write_text("our own notes")
    with pytest.raises(InputError, match="cannot read"):
        ShootCut("blue", playbook=path)
    assert path.read_text() == "our own notes"
