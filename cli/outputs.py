"""Checks on the files that a command will write, so that a slip costs neither its work nor another file."""

from collections.abc import Iterable
from pathlib import Path

from ..world.errors import InputError

LOG_SUFFIXES = (".log", ".rcg", ".gz")


def check_outputs(
    outputs: Iterable[Path | None], inputs: Iterable[Path | str | None], log: Path | None = None
) -> None:
    """`log` is the one output that may be named like a log: `--report *.log.gz` must not overwrite one."""
    taken = {Path(path).resolve() for path in inputs if path}
    for path in filter(None, (log, *outputs)):
        if path.resolve() in taken:
            raise InputError(f"cannot write {path}: the command names that file for another purpose too")
        if path is not log and path.suffix.lower() in LOG_SUFFIXES:
            raise InputError(f"cannot write {path}: that is the name of a log")
        if path.is_dir():
            raise InputError(f"cannot write {path}: it is a folder")
        if not path.resolve().parent.is_dir():
            raise InputError(f"cannot write {path}: its folder does not exist")
        taken.add(path.resolve())
