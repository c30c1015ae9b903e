import contextlib
import gzip
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from moves.samples import FORMATS, short, table
from numpy.testing import assert_allclose, assert_array_equal

from shootcut.strategies.moves import read_series
from shootcut.world.errors import InputError


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("read") / "match"

    def read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_series(path)

    return read


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("form", FORMATS)
def test_every_format_gives_the_same_series(read, form, pack):
    series = read(pack(FORMATS[form](short())))
    assert_array_equal(series.positions, short())
    assert_allclose(series.times, [0.1, 0.2, 0.3, 0.4])


@pytest.mark.parametrize("form", FORMATS)
def test_a_file_that_is_cut_off_gives_its_whole_frames(read, form):
    assert_array_equal(read(FORMATS[form](short())[:-100]).positions, short()[:3])


@pytest.mark.parametrize("form", FORMATS)
@given(share=st.floats(0.6, 0.99))
def test_a_gzip_file_that_is_cut_off_gives_no_wrong_frame(read, form, share):
    packed = gzip.compress(FORMATS[form](short(30)))
    positions = read(packed[: int(share * len(packed))]).positions
    assert_array_equal(positions, short(30)[: len(positions)])


def test_a_gzip_file_that_is_cut_off_before_any_frame_is_refused_without_a_warning(read, caplog):
    with pytest.raises(InputError, match="cut off before the first frame"):
        read(gzip.compress(FORMATS["text"](short()))[:60])
    assert not caplog.text


JUNK = st.binary(max_size=8) | st.sampled_from(
    [b"inf", b"nan", b"1e999", b"9" * 5000, b"[" * 5000, b"null", b"{}", b"-", b'"', b"\n", b"\xff\xff"]
)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", FORMATS)
@given(edits=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 8), JUNK), min_size=1, max_size=4))
def test_damage_gives_a_series_or_a_message(read, form, edits):
    content = bytearray(FORMATS[form](short()))
    for where, length, junk in edits:
        start = int(where * len(content))
        content[start : start + length] = junk
    with contextlib.suppress(InputError):
        series = read(bytes(content))
        assert not np.isinf(series.positions).any()
        assert np.isfinite(series.steps).all()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: text.replace(",", "\t").upper(),
        lambda text: text.replace(",", " , "),
        lambda text: "Final, first half\n\n" + text.replace("\n", "\n,,,\n\n"),
        lambda text: text.replace("\n", ",note\n").rstrip(),
        lambda text: '"' + text.replace(",", '","').replace("\n", '"\n"')[:-1],
        lambda text: text.replace(",,", ",-9,-37"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, save):
    assert_array_equal(read(save(table(short()))).positions, short())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a 2D-league log"),
        ("b_x,b_y\n", "no frames"),
        ("b_x,b_y\n1,2\n1,two\n", "line 3: b_y is 'two'"),
        ("b_x,b_y,l1_x\n1,2,3\n", "l1_x lacks its other coordinate"),
        ("b_x,b_y,l12_x,l12_y\n1,2,3,4\n", "no player l12"),
        ("b_x,b_y\n1,5,2,5\n", "4 cells"),
        ("b_x,b_y\n4500,3000\n", "metres from the centre spot"),
        ("ULG5\n(show 1 ((b) 0\n", "line 2 is a damaged frame"),
        ("b_x,b_y\n" + "1,2\n" * 100_001, "over 100,000 frames"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("start", "filler"),
    [
        (b"", b"\0"),
        (b"ULG5\n", b"\n"),
        (b"ULG5\n", b"(" * 999 + b"\n"),
        (b"ULG\3", b"\0\2\0\0\xff\xfa" + bytes(65530)),
    ],
    ids=["one line", "empty lines", "long lines", "messages"],
)
def test_a_gzip_bomb_is_refused_in_little_memory(read, start, filler):
    bomb = gzip.compress(start) + gzip.compress(filler * (10**6 // len(filler))) * 1000
    tracemalloc.start()
    with pytest.raises(InputError, match="over"):
        read(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5e6


@pytest.mark.parametrize(
    "row", ["1.000;0,5;2", "1,000;0.5;2", "1000,000;0,5;2", "1000.000;0.5;2", "1 000;0,5;2"]
)
def test_a_cycles_marks_are_read_as_the_coordinates_are(read, row):
    assert read(f"cycle;b_x;b_y\n-;m;m\n{row}\n").times.tolist() == [100]


def test_repeated_cycles_are_frames_and_missing_ones_a_restart(read):
    series = read(table(short(5), cycles=[7, 7, 7, 8, 20]))
    assert series.restarts.tolist() == [False, False, False, False, True]


@pytest.mark.parametrize(
    ("form", "precision"), [("v2", 1 / 16), ("v3", 1e-4), ("v4", 1e-4), ("v6", 1e-4), ("json", 1e-4)]
)
def test_all_forms_of_a_real_log_agree(data, form, precision):
    original = read_series(data / "sim2d/cyrus-helios.rcg.gz")
    converted = read_series(data / f"sim2d/cyrus-helios.{form}.rcg.gz")
    assert len(original) == 540
    assert_allclose(converted.positions, original.positions, rtol=0, atol=precision)
    assert_array_equal(converted.times, original.times)


def test_real_logs_with_players_or_frames_missing(data):
    absent = np.isnan(read_series(data / "sim2d/players-leave.rcg.gz").places).sum(axis=1)
    assert absent[-1] - absent[0] == 10
    with pytest.raises(InputError, match="no frames"):
        read_series(data / "sim2d/no-frames.rcg.gz")
