"""Tables of positions with rcg2csv's column names: b_x, b_y, l1_x ... r11_y, and optionally cycle."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ...world.errors import InputError
from .series import OBJECTS, TEAM_SIZE
from .sim2d import MAX_CYCLE, Show, slot

MAX_TITLE_LINES = 100
SEPARATORS = ",;\t| "
NO_VALUE = {"", "-", "na", "n/a", "#n/a", "null", "none"}
COORDINATE = re.compile(r"(?:b|([lr])(\d{1,9}))_([xy])")
THOUSANDS_MARK = {
    ".": re.compile(r"[,\s'](?=\d{3}\b)"),
    ",": re.compile(r"[.\s'](?=\d{3}\b)"),
}  # by decimal mark

_SHIRTS = np.arange(1, TEAM_SIZE + 1)
BENCH = np.array([(x, -37.0) for x in (*-3 * _SHIRTS, *3 * _SHIRTS)])  # where the server parks absent players


class Header(NamedTuple):
    separator: str
    names: list[str]
    columns: list[int]  # those that hold coordinates
    targets: list[int]  # where each goes among a frame's 46 numbers


def table_shows(lines: Iterable[str]) -> Iterator[Show]:
    """A row is a frame. Titles, units, comments, empty rows and other columns are passed over."""
    header = None
    count = 0
    for number, line in enumerate(lines, 1):
        try:
            if found := _header(line):
                header = found
            elif header is None and number > MAX_TITLE_LINES:
                break
            elif header and (show := _row(line, header, count + 1)):
                count += 1
                yield show
        except (ValueError, csv.Error) as error:
            raise InputError(f"line {number}: {error}") from error
    if header is None:
        raise InputError(
            "it is not a 2D-league log, an SSL log, or a UTF-8 table with the columns b_x and b_y"
        )


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.strip(" \n")], delimiter=separator, skipinitialspace=True))


def _header(line: str) -> Header | None:
    if not re.search("b[-_ ]x", line.lower()):
        return None
    for separator in SEPARATORS:
        names = [re.sub(r"[-\s]+", "_", cell.strip("#\ufeff \t").lower()) for cell in _cells(line, separator)]
        if "b_x" in names and "b_y" in names:
            found = {column: m for column, name in enumerate(names) if (m := COORDINATE.fullmatch(name))}
            targets = [2 * (slot(m[1], int(m[2])) if m[1] else 0) + (m[3] == "y") for m in found.values()]
            for column, target in zip(found, targets, strict=True):
                if targets.count(target) > 1:
                    raise ValueError(f"the column {names[column]} appears twice")
                if target ^ 1 not in targets:
                    raise ValueError(f"the column {names[column]} lacks its other coordinate")
            return Header(separator, names, list(found), targets)
    return None


def _row(line: str, header: Header, count: int) -> Show | None:
    if line.startswith("#") or not line.strip(SEPARATORS + '"\n'):
        return None
    if count == 1 and not re.search(r"\d", line):
        return None  # units
    cells = _cells(line, header.separator)
    named = max(column for column, name in enumerate(header.names) if name) + 1
    if len(cells) < named and not line.endswith("\n"):
        return None  # the file was cut off here
    if len(cells) < named or "".join(cells[len(header.names) :]).strip():
        raise ValueError(f"it has {len(cells)} cells, but the header has {named}")
    positions = np.full((OBJECTS, 2), np.nan)
    positions.flat[header.targets] = [_number(cells[c], header.names[c]) for c in header.columns]
    positions[1:][(positions[1:] == BENCH).all(axis=1)] = np.nan
    positions[np.isnan(positions).any(axis=1)] = np.nan
    if "cycle" not in header.names:
        return Show(count, positions)
    text = cells[header.names.index("cycle")]
    decimal_mark = "," if any("," in cells[column] for column in header.columns) else "."
    cycle = _number(THOUSANDS_MARK[decimal_mark].sub("", text.strip()), "cycle")
    if not (0 <= cycle <= MAX_CYCLE and cycle.is_integer()):
        raise ValueError(f"cycle is {text[:40]!r}, not a whole number from 0 to {MAX_CYCLE:,}")
    return Show(int(cycle), positions)


def _number(cell: str, column: str) -> float:
    """A comma can only be a decimal mark, as no coordinate reaches a thousand."""
    try:
        return float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        if cell.strip().lower() in NO_VALUE:
            return np.nan
        raise ValueError(f"{column} is {cell[:40]!r}, not a number") from None
