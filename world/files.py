"""Opening files that may be compressed, and saving files so that a kill or a full disk loses nothing."""

import gzip
import io
import os
import shutil
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from .errors import InputError

GZIP_MAGIC = b"\x1f\x8b"


def decompressed(file: io.BufferedReader) -> io.BufferedIOBase:
    """The content of an open file, unzipped if it is gzip, whatever its name says."""
    return gzip.GzipFile(fileobj=file) if file.peek(2).startswith(GZIP_MAGIC) else file


@contextmanager
def replacing(path: Path) -> Generator[io.BufferedWriter]:
    """A file to write that takes the place of `path` once it is whole and on disk."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if target.exists() and not target.is_file():  # a device or a pipe is written to, never replaced
            with path.open("wb") as file:
                yield file
            return
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error
