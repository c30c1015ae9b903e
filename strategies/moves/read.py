"""Reading a match from a file of any known format, within limits."""

import io
import logging
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from ...world.errors import InputError
from ...world.files import decompressed
from ...world.logs import MAX_COMPRESSION, Progress
from .series import FRAME_S, MAX_FRAMES, OBJECTS, Array, Series
from .sim2d import Show, binary_shows, json_shows, text_shows
from .ssl import ssl_series
from .table import table_shows

MAX_LINES = 400_000
MAX_LINE_CHARACTERS = 65_536  # the longest real lines have about 8,000
MAX_BYTES = 300_000_000  # a match in JSON has about 45 million
FREE_BYTES = 8_000_000  # may be packed as tightly as they like
SSL_MAGIC = b"SSL_LOG"

_logger = logging.getLogger(__name__)


def read_series(path: str | PathLike[str], on_progress: Progress | None = None) -> Series:
    """A 2D-league log, a table of positions or an SSL log, gzip or plain, told apart by content.

    A file that is cut off gives its whole frames.
    """
    shows: list[Show] = []
    is_ssl = False
    try:
        with Path(path).open("rb") as file:
            stream = io.BufferedReader(_Bounded(file))
            is_ssl = stream.peek().startswith(SSL_MAGIC)
            if not is_ssl:
                shows.extend(islice(_shows(stream), MAX_FRAMES + 1))  # keeps those before an error
            elif not file.seekable():
                raise InputError("an SSL log must be a file, not a pipe")
    except EOFError as error:
        if not shows:
            raise InputError(f"{path}: its gzip data is cut off before the first frame") from error
        _logger.warning("%s: its gzip data is cut off; the frames before that were read", path)
    except (OSError, zlib.error) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    if is_ssl:
        return ssl_series(Path(path), on_progress)
    positions = np.array([show.positions for show in shows]).reshape(-1, OBJECTS, 2)
    return Series(str(path), positions, _times([show.cycle for show in shows]))


class _Bounded(io.RawIOBase):
    """A file's content, refused as soon as it is larger, or more tightly packed, than any match."""

    def __init__(self, file: io.BufferedReader) -> None:
        self._file, self._content = file, decompressed(file)
        self._count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any, /) -> int:
        count = self._content.readinto1(buffer)
        self._count += count
        if self._count > MAX_BYTES:
            raise InputError(f"it holds over {MAX_BYTES // 10**6} MB")
        if self._file.seekable() and self._count > FREE_BYTES + MAX_COMPRESSION * self._file.tell():
            raise InputError(f"it unpacks to over {MAX_COMPRESSION} times its size")
        return count


def _shows(stream: "io.BufferedReader[Any]") -> Iterator[Show]:
    if stream.peek(4).startswith((b"ULG\x02", b"ULG\x03")):
        return binary_shows(stream)
    lines = _lines(stream)
    head = list(islice(lines, 2))
    first, second = [*(line.strip() for line in head), "", ""][:2]
    if first == "[" or (first in ("ULG6", "JSON") and second == "["):
        return json_shows(chain(head, lines))
    return (text_shows if first in ("ULG4", "ULG5", "ULG6") else table_shows)(chain(head, lines))


def _lines(stream: "io.BufferedReader[Any]") -> Iterator[str]:
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace")
    for number in range(1, MAX_LINES + 1):
        line = text.readline(MAX_LINE_CHARACTERS + 1)
        if len(line) > MAX_LINE_CHARACTERS:
            raise InputError(f"line {number} has over {MAX_LINE_CHARACTERS:,} characters")
        if not line:
            return
        yield line
    raise InputError(f"it has over {MAX_LINES:,} lines")


def _times(cycles: list[int]) -> Array:
    """Seconds of play. A cycle that repeats while the clock stands counts as a frame all the same."""
    repeats = np.cumsum(np.diff(cycles, prepend=-1) == 0)
    return np.round((np.array(cycles) + repeats) * FRAME_S, 1)
