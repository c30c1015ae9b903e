"""Logs of the 2D simulation league: text (ULG4-6), JSON, and binary (v2 and v3)."""

import io
import json
import re
import struct
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from ...world.errors import InputError
from .series import OBJECTS, TEAM_SIZE, Array

MAX_RECORDS = 400_000
MAX_CYCLE = 10**9

TEXT_BALL = re.compile(r"\(show (\d+) .{0,200}?\(\(b\) (\S+) (\S+) ")
TEXT_PLAYER = re.compile(r"\(\(([lr]) (\d+)\) \S+ (\S+) (\S+) (\S+) ")

FRAME, MESSAGE = 1, 2  # kinds of binary record
OTHER_RECORD_BYTES = {3: 74, 5: 1, 6: 36, 7: 88, 8: 396, 9: 132}
V2_FRAME_BYTES, V2_PER_M = 316, 16
V3_FRAME_BYTES, V3_PER_M = 1428, 65536


class Show(NamedTuple):
    """One frame of a log or table."""

    cycle: int
    positions: Array  # (23, 2)


def slot(side: str, shirt: int) -> int:
    """Where a player stands among the objects of a series."""
    if side not in ("l", "r") or not 1 <= shirt <= TEAM_SIZE:
        raise ValueError(f"there is no player {side}{shirt}: teams are l and r, with shirts 1 to {TEAM_SIZE}")
    return shirt + TEAM_SIZE * (side == "r")


def text_shows(lines: Iterable[str]) -> Iterator[Show]:
    return _by_line(lines, _text_show)


def json_shows(lines: Iterable[str]) -> Iterator[Show]:
    """Goes by line, as the server writes it, because a log that is cut off is not valid JSON."""
    return _by_line(lines, _json_show)


def binary_shows(stream: io.BufferedIOBase) -> Iterator[Show]:
    size, parse = (V2_FRAME_BYTES, _v2_show) if stream.read(4)[3] == 2 else (V3_FRAME_BYTES, _v3_show)
    for number in range(1, MAX_RECORDS + 1):
        if len(head := stream.read(2)) < 2:
            return
        kind = int.from_bytes(head)
        if kind == FRAME:
            if len(record := stream.read(size)) == size:
                yield parse(record)
        elif kind == MESSAGE:
            stream.read(int.from_bytes(stream.read(4)[2:]))
        elif kind in OTHER_RECORD_BYTES:
            stream.read(OTHER_RECORD_BYTES[kind])
        else:
            raise InputError(f"record {number} is damaged: its kind is {kind}")
    raise InputError(f"it has over {MAX_RECORDS:,} records")


def _by_line(lines: Iterable[str], parse: Callable[[str], Show | None]) -> Iterator[Show]:
    for number, line in enumerate(lines, 1):
        try:
            if show := parse(line.strip()):
                yield show
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
            if line.endswith("\n"):  # otherwise it is where the file was cut off
                raise InputError(f"line {number} is a damaged frame ({str(error)[:100]})") from error


def _text_show(line: str) -> Show | None:
    if not line.startswith("(show "):
        return None
    ball = TEXT_BALL.match(line)
    if not ball or line.count("(") != line.count(")"):
        raise ValueError("the ball or a bracket is missing")
    players = TEXT_PLAYER.findall(line)
    present = {slot(side, int(shirt)): (x, y) for side, shirt, state, x, y in players if int(state, 16)}
    return _show(ball[1], (ball[2], ball[3]), present)


def _json_show(line: str) -> Show | None:
    if '"show"' not in line[:40] and '"ball"' not in line:
        return None
    element = json.loads(line.strip(","))
    if "show" not in element and element["type"] != "show":
        return None
    show = element.get("show", element)  # flat before server 19
    present = {slot(p["side"], p["unum"]): (p["x"], p["y"]) for p in show["players"] if p["state"]}
    return _show(show["time"], (show["ball"]["x"], show["ball"]["y"]), present)


def _v2_show(record: bytes) -> Show:
    objects = np.frombuffer(record, ">i2", OBJECTS * 6, offset=38).reshape(OBJECTS, 6)
    positions = objects[:, 4:] / V2_PER_M
    positions[1:][objects[1:, 0] == 0] = np.nan
    return Show(int.from_bytes(record[314:316]), positions)


def _v3_show(record: bytes) -> Show:
    players = enumerate(struct.iter_unpack(">h2x2i52x", record[16:1424]), 1)
    present = {index: (x / V3_PER_M, y / V3_PER_M) for index, (state, x, y) in players if state}
    x, y = struct.unpack_from(">2i", record)
    return _show(int.from_bytes(record[1424:1426]), (x / V3_PER_M, y / V3_PER_M), present)


def _show(cycle: Any, ball: tuple[Any, Any], players: dict[int, tuple[Any, Any]]) -> Show:
    if not 0 <= int(cycle) <= MAX_CYCLE:
        raise ValueError("the cycle is out of range")
    positions = np.full((OBJECTS, 2), np.nan)
    positions[[0, *players]] = [(float(x), float(y)) for x, y in (ball, *players.values())]
    return Show(int(cycle), positions)
