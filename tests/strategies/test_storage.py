import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from staged import pass_and_shot

from shootcut import InputError
from shootcut.strategies import storage, stored
from shootcut.strategies.playbook import Entry, Playbook
from shootcut.strategies.pruning import pruned
from shootcut.strategies.recorder import Recorder
from shootcut.strategies.storage import PlaybookFile, read_playbook

VERSION_1 = Path(__file__).with_name("playbook-version-1.json")


def play(start=0.0, **stage):
    recorder = Recorder()
    return next(filter(None, map(recorder.update, pass_and_shot(**stage).frames(start=start))))


def saved(path, *plays):
    file = PlaybookFile(path)
    for each in plays:
        file.playbook.add(each)
    file.save()
    return file


def test_a_file_of_version_1_opens_whole(tmp_path):
    opponent, entries = read_playbook(VERSION_1)
    assert (opponent, [strategy for _, strategy in entries]) == ("RobôReds", [0, 1])
    assert entries[0].play.shot.start == pytest.approx(-2 + 0.5j, abs=0.02)
    storage.write_playbook(tmp_path / "again.json", opponent, entries)
    assert json.loads((tmp_path / "again.json").read_bytes()) == json.loads(VERSION_1.read_bytes())


def test_plays_come_back_to_the_millimetre_one_on_each_line(tmp_path):
    plays = [play(), play(10.0, middle=-2.8 + 2j)]
    saved(tmp_path / "book.json", *plays)
    again = PlaybookFile(tmp_path / "book.json").playbook
    assert again.strategies == [0, 1]
    assert [k.end for k in again.plays[1].kicks] == pytest.approx([k.end for k in plays[1].kicks], abs=1e-3)
    assert len((tmp_path / "book.json").read_text().splitlines()) == 4


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version 2"),
        (lambda text: text.replace("KickPass", "Dance"), "plays.0.kicks.0.label"),
        (lambda text: text.replace('"length":9.0', '"length":NaN'), "plays.0.field.length"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: "ball: [0, 0]", "no playbook"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_by_name_and_kept(tmp_path, spoil, cause):
    path = tmp_path / "book.json"
    path.write_text(text := spoil(VERSION_1.read_text()))
    with pytest.raises(InputError, match=f"book.json.*{cause}"):
        PlaybookFile(path)
    assert path.read_text() == text


def test_a_file_that_is_damaged_during_a_match_is_not_overwritten(tmp_path):
    file = saved(tmp_path / "book.json", play())
    file.path.write_text("{")
    file.playbook.add(play(10.0))
    with pytest.raises(InputError, match="damaged"):
        file.save()
    assert file.path.read_text() == "{"


def test_two_programs_on_one_file_keep_each_others_plays(tmp_path):
    first, second = saved(tmp_path / "book.json", play()), PlaybookFile(tmp_path / "book.json")
    for file, start in ((first, 10.0), (second, 20.0), (first, 30.0), (first, 40.0)):
        file.playbook.add(play(start))
        file.save()
    assert sorted(each.start for each in PlaybookFile(first.path).playbook.plays) == [0, 10, 20, 30, 40]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_opens(tmp_path, encoding):
    text = json.dumps(json.loads(VERSION_1.read_bytes()), indent=2, ensure_ascii=False)
    (tmp_path / "book.json").write_text(text, encoding, newline="\r\n")
    assert read_playbook(tmp_path / "book.json") == read_playbook(VERSION_1)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "book.json").open("wb") as file:
        file.truncate(storage.MAX_SIZE + 1)
    with pytest.raises(InputError, match="larger than"):
        read_playbook(tmp_path / "book.json")


@given(st.integers(0, 2**32))
def test_garbled_files_are_refused_or_usable(seed):
    chance, content = random.Random(seed), bytearray(VERSION_1.read_bytes())
    for _ in range(chance.randint(1, 3)):
        content[chance.randrange(len(content))] = chance.choice(b'0123456789-e.,"[]{}')
    try:
        _, entries, _ = stored.decode(bytes(content))
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert Playbook(entries).distance_matrix().shape == (2, 2)


def test_pruning_keeps_each_strategys_latest_shot():
    whole = play()
    short = [replace(whole, start=10.0 * n, kicks=whole.kicks[:1]) for n in (1, 2, 3)]
    entries = [Entry(each, 4) for each in (whole, *short)]
    assert pruned(entries, keep=2) == [entries[0], entries[3]]
    assert pruned(entries, plays=[1, 2]) == [entries[0], entries[3]]
    with pytest.raises(InputError, match="no strategy 3"):
        pruned(entries, strategies=[3])
