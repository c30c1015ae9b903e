"""The league's log files: a header, then each datagram behind its time of receipt, type and length."""

import gzip
import io
import logging
import struct
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from .decoding import guess_stream
from .errors import InputError
from .files import decompressed
from .packets import Packet, Stream

MAX_RECORD_SIZE = 1 << 20  # bytes; a datagram holds at most 65,535
MAX_COMPRESSION = 250  # times; match logs reach about 5, and a simulator at rest about 50

_MAGIC = b"SSL_LOG_FILE"
_HEADER = _MAGIC + struct.pack(">i", 1)
_RECORD = struct.Struct(">qii")
_UNKNOWN_TYPE, _INDEX_TYPE = 1, 6
_STREAMS = {stream.value: stream for stream in Stream}
_CHUNK_SIZE = 1 << 18  # bytes
_SMALL_FILE = 1 << 15  # bytes, which may unpack as if they were this many

_logger = logging.getLogger(__name__)

Progress = Callable[[float], object]
"""Told the share of a file that has been read, from 0 to 1."""


class _DamageError(Exception):
    """Nothing from here on can be read."""


def read_log(path: Path | str, on_progress: Progress | None = None) -> Iterator[Packet]:
    """The packets of a log, plain or gzip, in constant memory.

    A damaged or cut-off log gives its whole records and one warning; one without any raises InputError.
    """
    path = Path(path)
    empty = True
    try:
        with path.open("rb") as file:
            packets = _packets(_chunks(file, path, on_progress))
            for packet in packets:
                empty = guess_stream(packet.data) is None
                yield packet
                if not empty:
                    yield from packets
    except (_DamageError, EOFError, zlib.error, gzip.BadGzipFile) as error:
        cause = error if isinstance(error, _DamageError) else "its gzip data is damaged or cut off"
        if empty:
            raise InputError(f"cannot read {path}: {cause}") from error
        _logger.warning("%s: %s; the records before that were read", path, cause)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from error
    if empty:
        raise InputError(f"cannot read {path}: it holds no readable vision or referee packets")


def _chunks(file: io.BufferedReader, path: Path, on_progress: Progress | None) -> Iterator[bytes]:
    """What follows the header."""
    content = decompressed(file)
    header = content.read(len(_HEADER))
    if header != _HEADER:
        known = header.startswith(_MAGIC) and len(header) == len(_HEADER)
        raise _DamageError("only version 1 of the log format is known" if known else "it is not an SSL log")
    size, unpacked = path.stat().st_size, 0
    while chunk := content.read1(_CHUNK_SIZE):
        unpacked += len(chunk)
        if size:  # a pipe has neither size nor position
            if unpacked > MAX_COMPRESSION * max(file.tell(), _SMALL_FILE):
                raise InputError(f"cannot read {path}: it unpacks to over {MAX_COMPRESSION} times its size")
            if on_progress:
                on_progress(min(file.tell() / size, 1.0))
        yield chunk


def _packets(chunks: Iterator[bytes]) -> Iterator[Packet]:
    buffer, at = b"", 0
    unpack, header_size = _RECORD.unpack_from, _RECORD.size
    for chunk in chunks:
        buffer, at = buffer[at:] + chunk, max(at - len(buffer), 0)
        size = len(buffer)
        while (start := at + header_size) <= size:
            _, kind, length = unpack(buffer, at)
            if length < 0 or (length > MAX_RECORD_SIZE and kind != _INDEX_TYPE):
                raise _DamageError(f"a record claims {length:,} bytes, and the limit is {MAX_RECORD_SIZE:,}")
            end = start + length
            if end > size and kind != _INDEX_TYPE:  # the index is stepped over without being held
                break
            at = end
            stream = guess_stream(buffer[start:end]) if kind == _UNKNOWN_TYPE else _STREAMS.get(kind)
            if stream:
                yield tuple.__new__(Packet, (stream, buffer[start:end]))  # twice as fast as Packet()
    if at != len(buffer):
        raise _DamageError("its last record is cut off")


class LogWriter:
    """Writes a log that the league's tools read, gzipped if the name ends in .gz."""

    def __init__(self, path: Path | str) -> None:
        self._path = Path(path)
        with self._reporting():
            zipped = self._path.suffix.lower() == ".gz"
            self._file = (
                gzip.GzipFile(path, "wb", compresslevel=3, mtime=0) if zipped else io.FileIO(path, "wb")
            )
            self._buffer = io.BufferedWriter(self._file)
            self._buffer.write(_HEADER)

    def write(self, time: float, packet: Packet) -> None:
        """Appends a packet, received at `time` in seconds."""
        with self._reporting():
            self._buffer.write(_RECORD.pack(round(time * 1e9), packet.stream, len(packet.data)) + packet.data)

    def close(self) -> None:
        with self._reporting():
            self._buffer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _reporting(self) -> Generator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"cannot write {self._path}: {error.strerror or error}") from error
