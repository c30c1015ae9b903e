import gzip
import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from broadcast import referee, ticks, tracked, vision
from hypothesis import given
from hypothesis import strategies as st

from shootcut.world.errors import InputError
from shootcut.world.logs import LogWriter, read_log

HEADER = b"SSL_LOG_FILE\0\0\0\1"
PACKETS = [each for t in ticks(-1, 1) for each in (vision(t, [t * 1j]), tracked(t, 0j), referee(1))]


def record(kind, data, length=None):
    return struct.pack(">qii", 0, kind, len(data) if length is None else length) + data


LOG = HEADER + b"".join(record(*packet) for packet in PACKETS)


def read(folder, content):
    path = folder / "match.log"
    path.write_bytes(content)
    return list(read_log(path))


@pytest.mark.parametrize("name", ["match.log", "match.log.gz"])
def test_what_is_written_is_the_league_s_format_and_is_read_back(tmp_path, name):
    with LogWriter(tmp_path / name) as log:
        for packet in PACKETS:
            log.write(0.0, packet)
    content, shares = (tmp_path / name).read_bytes(), []
    assert (gzip.decompress(content) if name.endswith(".gz") else content) == LOG
    assert list(read_log(tmp_path / name, shares.append)) == PACKETS
    assert shares[-1] == 1


def test_report_25_blank_index_and_later_records_are_passed_over(tmp_path, caplog):
    index = record(6, bytes(3_000_000) + b"INDEXED")
    assert read(tmp_path, HEADER + record(0, b"") + record(99, b"new") + LOG[16:] + index) == PACKETS
    assert not caplog.records


def test_records_of_unknown_type_are_told_by_their_content(tmp_path):
    assert read(tmp_path, HEADER + b"".join(record(1, packet.data) for packet in PACKETS)) == PACKETS


@pytest.mark.parametrize(
    "content", [LOG[:-3], gzip.compress(LOG, mtime=0)[:-100], LOG + record(4, b"", -1)], ids=len
)
def test_a_damaged_tail_keeps_what_is_whole_and_warns_once(tmp_path, caplog, content):
    packets = read(tmp_path, content)
    assert len(packets) > 300
    assert packets == PACKETS[: len(packets)]
    assert len(caplog.records) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not an SSL log"),
        (b"time,x,y\n" * 9, "not an SSL log"),
        (b"\x1f\x8b\x08", "gzip"),
        (b"SSL_LOG_FILE\0\0\0\0", "version 1"),
        (HEADER, "no readable"),
        (HEADER + record(4, b"\xff" * 9), "no readable"),
    ],
)
def test_a_file_with_nothing_readable_is_refused_by_name(tmp_path, content, cause):
    with pytest.raises(InputError, match=rf"match\.log.*{cause}"):
        read(tmp_path, content)


def test_missing_and_unwritable_paths_are_reported(tmp_path):
    with pytest.raises(InputError, match="cannot read"):
        list(read_log(tmp_path / "none.log"))
    with pytest.raises(InputError, match="cannot write"):
        LogWriter(tmp_path / "none" / "match.log")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_reported():
    with pytest.raises(InputError, match="No space"), LogWriter("/dev/full") as log:
        log.write(0.0, PACKETS[0])


@given(st.booleans(), st.lists(st.tuples(st.floats(0, 1), st.binary(max_size=6)), min_size=1, max_size=4))
def test_any_damage_gives_packets_or_an_input_error(tmp_path_factory, zipped, edits):
    content = bytearray(gzip.compress(LOG, mtime=0) if zipped else LOG)
    for share, junk in edits:
        at = int(share * len(content))
        content[at : at + 4] = junk
    with suppress(InputError):
        assert read(tmp_path_factory.getbasetemp(), content)


CAPPED = """
import resource, sys
from shootcut.world.logs import read_log
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**26, used + 2**26))
for path in sys.argv[1:]:
    try:
        sum(1 for _ in read_log(path))
    except ValueError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory cap")
def test_a_huge_length_and_gzip_bombs_are_refused_within_64_mb(tmp_path):
    zeros = gzip.compress(bytes(2**24)) * 256  # 4 GB
    files = {
        "huge": HEADER + record(4, b"x", 2**31 - 1),
        "blank": gzip.compress(HEADER) + zeros,
        "index": gzip.compress(HEADER + record(6, b"", 2**31 - 1)) + zeros,
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    run = subprocess.run(
        [sys.executable, "-c", CAPPED, *files], cwd=tmp_path, capture_output=True, check=True
    )
    huge, *bombs = run.stdout.decode().splitlines()
    assert "the limit is 1,048,576" in huge
    assert ["unpacks to over" in line for line in bombs] == [True, True]
