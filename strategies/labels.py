"""Label files, which say which strategy each play of a log really is: JSON lines, or CSV."""

import csv
import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from ..world.errors import InputError
from .play import Play
from .scouting import plain

MAX_SIZE = 16 * 2**20  # bytes
MAX_TITLE_LINES = 100
SEPARATORS = ",;\t|"
THOUSANDS_MARK = re.compile(r" (?=\d{3})|,(?=[\d,]+\.)|\.(?=[\d.]+,)")  # one that cannot be a decimal mark
TIME_SLACK = 1.0  # s before the whistle, as when a spreadsheet has rounded a time
YES, NO = {"true", "yes", "y", "1", "x"}, {"false", "no", "n", "0", ""}

Row = tuple[int, Mapping[str, str]]
"""A line's number, and its values by column."""


class Truth(NamedTuple):
    strategy: str
    mirrored: bool


class Labelled(NamedTuple):
    line: int
    truth: Truth
    start: float | None
    """A capture time from the whistle to the play's end."""
    play: float | None
    """The play's number in `shootcut scout`."""


def read_labels(path: Path) -> list[Labelled]:
    """Rows with no strategy are passed over."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            if len(text := file.read(MAX_SIZE + 1)) > MAX_SIZE:
                raise ValueError(f"it is larger than {MAX_SIZE // 2**20} MiB")
        lines = text.split("\n")
        rows = _json_rows(lines) if text.lstrip().startswith("{") else _table_rows(lines)
        labels = [_label(number, row) for number, row in rows if row.get("strategy")]
        if not labels:
            raise ValueError("no line names a strategy")
    except UnicodeDecodeError as error:
        raise InputError(f"cannot read the labels {path}: save it as UTF-8 text") from error
    except (ValueError, OSError, csv.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"cannot read the labels {path}: {cause}") from error
    return labels


def match_labels(labels: Sequence[Labelled], plays: Sequence[Play]) -> tuple[dict[int, Truth], list[int]]:
    """The truth by play number, and the lines that fit no play."""
    found: dict[int, Labelled] = {}
    unused: list[int] = []
    for label in labels:
        number = _play_of(label, plays)
        if number is None:
            unused.append(label.line)
        elif (first := found.setdefault(number, label)).truth != label.truth:
            raise InputError(f"lines {first.line} and {label.line} of the labels disagree on play {number}")
    return {number: found[number].truth for number in sorted(found)}, unused


def _play_of(label: Labelled, plays: Sequence[Play]) -> int | None:
    start = label.start
    if start is None:
        return next((number for number in range(len(plays)) if number == label.play), None)
    around = [number for number, play in enumerate(plays) if play.start - TIME_SLACK <= start <= play.end]
    return min(around, key=lambda number: abs(plays[number].start - start), default=None)


def _json_rows(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                row = cast(dict[str, object], json.loads(line))
                yield (
                    number,
                    {plain(key): plain(str(value)) for key, value in row.items() if value is not None},
                )
            except (ValueError, RecursionError, AttributeError) as error:
                raise ValueError(f"line {number} is not one whole JSON object") from error


def _table_rows(lines: list[str]) -> Iterator[Row]:
    """Titles, empty rows, repeated headers and other columns are passed over."""
    skipped, separator = _header(lines)
    reader = csv.reader(lines[skipped:], delimiter=separator, skipinitialspace=True)
    names = _names(next(reader))
    for name in ("strategy", "start", "play", "mirrored"):
        if names.count(name) > 1:
            raise ValueError(f"the column {name} appears twice")
    for cells in reader:
        number = skipped + reader.line_num
        if _names(cells) == names or "".join(cells).startswith("# "):
            continue
        if "".join(cells[len(names) :]).strip():
            raise ValueError(f"line {number} has {len(cells)} cells, but the header has {len(names)}")
        yield number, dict(zip(names, map(plain, cells), strict=False))


def _header(lines: list[str]) -> tuple[int, str]:
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        for separator in SEPARATORS:
            names = _names(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            if "strategy" in names and ("start" in names or "play" in names):
                return index, separator
    raise ValueError("it is neither JSON lines nor a table with the columns strategy, and start or play")


def _names(cells: list[str]) -> list[str]:
    return [plain(cell.strip("#\ufeff ")) for cell in cells]


def _label(line: int, row: Mapping[str, str]) -> Labelled:
    start, play = (_number(line, name, row.get(name, "")) for name in ("start", "play"))
    mirrored = row.get("mirrored", "")
    if start is None and play is None:
        raise ValueError(f"line {line} has neither a start nor a play")
    if mirrored not in YES | NO:
        raise ValueError(f"line {line}: mirrored is {mirrored[:40]!r}, not true or false")
    return Labelled(line, Truth(row["strategy"].rstrip("."), mirrored in YES), start, play)


def _number(line: int, name: str, text: str) -> float | None:
    if not text:
        return None
    try:
        number = float(THOUSANDS_MARK.sub("", text).replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"line {line}: {name} is {text[:40]!r}, not a plain number such as 1234.5")
    return number
