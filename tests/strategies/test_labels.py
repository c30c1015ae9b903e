from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shootcut.strategies.labels import MAX_SIZE, Truth, match_labels, read_labels
from shootcut.world.errors import InputError

PLAYS = [SimpleNamespace(start=start, end=start + 5) for start in (4.35, 10.2, 16.3)]


def matched(folder, content):
    path = folder / "labels"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return match_labels(read_labels(path), PLAYS)


@pytest.mark.parametrize(
    "text",
    [
        '{"strategy": "Far", "mirrored": false, "start": 4.3}\n\n'
        '{"strategy": "near", "mirrored": true, "start": 16.3}',
        "strategy,start,mirrored\nfar,4.35,\nnear,16.3,yes\n",
        "\ufeffOur labels;;\r\n;;\r\n Start ;STRATEGY;Mirrored\r\n"
        "4,35;Far ;FALSE\r\n;;\r\n10,2;;\r\n16,3;NEAR;TRUE\r\n",
        "play\tstrategy\tmirrored\tnote\r0\tfar\t0\ta, b\r0\tfar\t0\r2\tnear\t1\r",
        'start, strategy, mirrored\n4, "far", no\n# a comment\nstart, strategy, mirrored\n19, "near", x',
    ],
)
def test_labels_as_people_save_them(tmp_path, text):
    assert matched(tmp_path, text) == ({0: Truth("far", False), 2: Truth("near", True)}, [])


@pytest.mark.parametrize("start", ["1002.25", "1002,25", "1,002.25", "1.002,25", "1 002,25"])
def test_a_time_in_any_spelling(tmp_path, start):
    (tmp_path / "labels").write_text(f"strategy;start\nfar;{start}")
    assert read_labels(tmp_path / "labels")[0].start == 1002.25


def test_lines_that_fit_no_play_are_named(tmp_path):
    assert matched(tmp_path, "strategy,start,play\na,99,\nb,,1\nc,,7") == ({1: Truth("b", False)}, [2, 4])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "neither JSON lines nor a table"),
        ("strategy,start\n", "no line names a strategy"),
        ("strategy,start\nfar,4,35", "line 2 has 3 cells"),
        ("strategy,start\nfar,0:04", "line 2: start is '0:04'"),
        ("start,strategy\n#N/A,far", "line 2: start is '#n/a'"),
        ("strategy,start\nfar,", "line 2 has neither"),
        ("strategy,start,mirrored\nfar,4,maybe", "line 2: mirrored is 'maybe'"),
        ("strategy,start,Start\nfar,4,5", "start appears twice"),
        ("strategy,play\nfar,0\nnear,0", "lines 2 and 3"),
        ('{"strategy": "far", "start": 4}\n[1]', "line 2 is not one whole JSON object"),
        pytest.param('{"a":' * 100_000, "line 1 is not one whole", id="deep"),
        pytest.param("strategy,start".encode("utf-16"), "UTF-8", id="utf-16"),
        pytest.param(" " * (MAX_SIZE + 1), "larger than", id="huge"),
    ],
)
def test_bad_labels_get_their_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        matched(tmp_path, content)


@given(st.sampled_from(["", "{", "strategy,start,play\n"]), st.text('{}[]":,;\n\r\0 #-.01eanf'))
def test_any_text_is_read_or_refused(tmp_path_factory, head, text):
    try:
        truths, _ = matched(tmp_path_factory.getbasetemp(), head + text)
    except InputError as error:
        assert "labels" in str(error)
    else:
        assert truths.keys() <= {0, 1, 2}
