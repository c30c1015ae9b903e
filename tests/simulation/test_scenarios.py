import codecs
import json
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shootcut.simulation.library import FOLDER, GROUPS, find, load
from shootcut.simulation.scenario import AREA_CLEARANCE
from shootcut.world.ball import speed_after
from shootcut.world.errors import InputError
from shootcut.world.field import DIVISION_A, DIVISION_B, ROBOT_RADIUS
from shootcut.world.rules import BALL_CLEARANCE

NAMES = sorted(path.stem for path in FOLDER.glob("*.yaml"))
PLAY = """\
ball: [-4.3, -2.8]
attackers:
  1: [-2.0, 1.5]
  2: [-1.0, -1.0]
passes:
  - receiver: 1
    to: [-2.5, 1.5]
    speed: 5.0
aim: 0.2
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load(path)

    return read


def test_names_are_found_in_any_case_and_groups_expand():
    assert [play.name for play in find(["s3", "HARD"])] == ["S3", *GROUPS["hard"]]
    assert find([str(FOLDER / "S1.yaml")]) == find(["S1"])
    with pytest.raises(InputError, match=r"S9 is neither a file nor .*far-post"):
        find(["S9"])


@pytest.mark.parametrize("recording", ["s1-s4", "hard"])
def test_geometry_is_that_of_the_recordings(data, recording):
    for name, recorded in json.loads((data / "grsim" / f"{recording}.plays.json").read_text()).items():
        (play,) = find([name])
        assert (play.ball, play.aim) == (complex(*recorded["ball"]), recorded["aim"])
        assert play.attackers == {int(number): complex(*at) for number, at in recorded["robots"].items()}
        assert [(each.receiver, each.to, each.speed, each.lift) for each in play.passes] == [
            (each["receiver"], complex(*each["to"]), each["speed"], each.get("lift", 0))
            for each in recorded["passes"]
        ]


@pytest.mark.parametrize("field", [DIVISION_A, DIVISION_B], ids="AB")
@pytest.mark.parametrize("name", NAMES)
def test_staging_is_legal_and_passes_arrive(name, field):
    (drawn,) = find([name])
    for seed in range(10):
        play = drawn.model_copy(update={"jitter": 0.3}).staged(field, seed % 2 == 1, random.Random(seed))
        for spot in (*play.attackers.values(), *play.origins):
            assert field.contains(spot)
            assert field.area_distance(spot) > AREA_CLEARANCE - 0.01
        for spot in play.defenders:
            assert field.area_distance(spot) >= ROBOT_RADIUS
            assert abs(spot - play.ball) >= BALL_CLEARANCE
        for origin, each in zip(play.origins, play.passes, strict=False):
            assert speed_after(each.speed, abs(each.to - origin)) > 0.5


def test_a_corner_stays_a_corner_on_the_larger_field():
    play = find(["S1"])[0].staged(DIVISION_A, True, random.Random(0))
    assert play.ball == pytest.approx(-5.8 + 4.4j)
    assert play.defenders[0] == pytest.approx(-5.8 + 3.8j)
    assert play.aim == pytest.approx(-0.36)


@pytest.mark.parametrize(
    "saved",
    [
        PLAY.replace("\n", "\r\n"),
        codecs.BOM_UTF8 + PLAY.encode(),
        PLAY.encode("utf-16"),
        PLAY.upper(),
        "---\n\n" + PLAY.replace("  1:", '  "1":').replace("0.2", "2e-1") + "decoys:\n\n",
    ],
    ids=["crlf", "bom", "utf-16", "capitals", "typed"],
)
def test_ways_of_saving_give_the_same_play(read, saved):
    assert read(saved) == read(PLAY)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("speed:", "sped:", "line 8: passes > item 1 > sped: unknown key; did you mean speed"),
        ("ball: [-4.3, -2.8]\n", "", "ball: this is missing"),
        ("[-4.3, -2.8]", "[-4300, -2800]", "line 1: ball: this spot is off the field"),
        ("[-4.3, -2.8]", "[-4,3, -2,8]", "line 1: ball: a spot is two numbers"),
        ("[-2.5, 1.5]", "[-4.0, 0.5]", "line 7: passes > item 1 > to: .* defence area"),
        ("[-2.5, 1.5]", "[nan, 0.5]", "line 7: passes > item 1 > to: a spot is two numbers"),
        ("receiver: 1", "receiver: 7", "line 6: passes > item 1 > receiver: there is no attacker 7"),
        ("receiver: 1", "receiver: 0", "line 6: .* cannot pass to itself"),
        ("speed: 5.0", "speed: 2.0", "line 8: .* dies short: it needs 3.7 m/s"),
        ("speed: 5.0", "speed: 9", "line 8: .* less than or equal to 6.3"),
        ("  2:", "  1:", "line 4: attackers > 1: this key is given twice"),
        ("  2:", "  16:", "line 4: attackers > 16: .* less than 16"),
        ("[-1.0, -1.0]", "[-2.0, 1.6]", "line 4: attackers > 2: another robot"),
        ("aim: 0.2", "aim: left", "line 9: aim: write a y between the posts"),
        ("aim: 0.2", "defenders: [[-4.3, -2.5]]", "line 9: defenders > item 1: .* 0.59 m from the ball"),
        ("aim: 0.2", "decoys: {1: [0, 0]}", "line 9: decoys > 1: .* cannot be a decoy"),
        ("  2:", "\t2:", "line 4, column 1: .* not tabs"),
        ("aim: 0.2", "aim: " + "[" * 5000, "nest over 8 deep"),
        ("aim: 0.2", "aim: &loop [*loop]", "nests too deep"),
        ("aim: 0.2", "#" * 70_000, "at most 64 kB"),
        (PLAY, "", "lines of `key: value`"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_gets_its_file_place_and_cause(read, right, wrong, message):
    with pytest.raises(InputError, match=rf"mine\.yaml.*{message}"):
        read(PLAY.replace(right, wrong))


def test_an_alias_bomb_is_refused_under_a_memory_cap(tmp_path):
    pytest.importorskip("resource")
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 100)}]" for n in range(1, 40)]
    (tmp_path / "bomb.yaml").write_text("\n".join(["l0: &l0 [0]", *levels]))
    script = (
        "import resource; from shootcut.simulation.library import find;"
        "resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30)); find(['bomb.yaml'])"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert "InputError: bomb.yaml, line 3: l2: with aliases spelt out" in result.stderr


@given(seed=st.integers(0, 2**32))
def test_a_damaged_file_loads_or_is_refused(tmp_path_factory, seed):
    chance, path = random.Random(seed), tmp_path_factory.getbasetemp() / "fuzzed.yaml"
    pieces = [
        *"[]{}:,-&*!|>?#'\"\n\t\0 09.",
        "&a ",
        "*a",
        "!!set ",
        "<<: ",
        "1e999",
        ".nan",
        "٣",
        '"\\U99999999"',
    ]
    for _ in range(4):
        text = (FOLDER / f"{chance.choice(NAMES)}.yaml").read_text()
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.randrange(4) :]
        path.write_bytes(text.encode())
        try:
            play = load(path)
        except InputError as error:
            assert "fuzzed.yaml" in str(error)
        else:
            assert DIVISION_A.contains(play.staged(DIVISION_A, False, chance).ball)
