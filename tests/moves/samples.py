"""Made-up matches, and the files that would hold them."""

import json
import struct

import numpy as np

from shootcut.strategies.moves import Series

PLAYERS = [(side, shirt) for side in "lr" for shirt in range(1, 12)]
COLUMNS = [f"{name}_{axis}" for name in ["b", *(f"{s}{n}" for s, n in PLAYERS)] for axis in "xy"]


def series(positions):
    return Series("sample", positions, np.arange(len(positions)) / 10)


def patterned(count, frames=100, rounds=5, kind="loops", seed=0):
    """A match of `count` patterns in shuffled order, and the pattern of each frame."""
    rng = np.random.default_rng(seed)
    labels = np.repeat(np.concatenate([rng.permutation(count) for _ in range(rounds)]), frames)
    clock = np.tile(np.arange(frames), count * rounds)[:, None, None]
    homes = rng.uniform(-1, 1, (count, 23, 2)) * [35, 22]
    sizes, phases = rng.uniform(1, 3.5, (count, 23, 2)), rng.uniform(0, 6.3, (count, 23, 2))
    periods = rng.uniform(25, 60, (count, 1, 1))
    loops = sizes[labels] * np.sin(2 * np.pi * clock / periods[labels] + phases[labels])
    positions = {
        "loops": homes[labels] + loops,
        "loops about one formation": homes[0] + loops,
        "runs": homes[labels] + (3 * sizes * np.cos(phases))[labels] * clock / frames,
    }[kind]
    return series(positions + rng.normal(0, 0.02, positions.shape)), labels


def short(frames=4):
    """Positions that every format can hold exactly. The player l3 leaves after the first frame."""
    positions = (
        np.random.default_rng(0).integers(-480, 480, (1, 23, 2)) / 16 + np.arange(frames)[:, None, None] / 4
    )
    positions[1:, 3] = np.nan
    return positions


def table(positions, cycles=None):
    rows = zip(cycles or range(1, len(positions) + 1), positions.reshape(-1, 46), strict=True)
    lines = [",".join([str(cycle), *("" if np.isnan(x) else f"{x:.4f}" for x in row)]) for cycle, row in rows]
    return "\n".join([",".join(["cycle", *COLUMNS]), *lines, ""])


def _players(frame):
    for (side, shirt), (x, y) in zip(PLAYERS, frame[1:].tolist(), strict=True):
        yield (side, shirt, 0, -3 * shirt, -37) if np.isnan(x) else (side, shirt, 1, x, y)


def text_log(positions):
    lines = ["ULG6", "(server_param (ball_decay 0.94))", '(msg 0 1 "(show "odd" text")']
    for cycle, frame in enumerate(positions, 1):
        players = " ".join(
            f"(({side} {shirt}) 0 {hex(state) if state else 0} {x} {y} -0 0 90 0 "
            f"{'1 2 ' * (shirt % 2)}(v h 60) (c 0 1))"
            for side, shirt, state, x, y in _players(frame)
        )
        lines.append(f"(show {cycle} ((b) {frame[0, 0]} {frame[0, 1]} 0 0) {players})")
    return "\n".join([*lines, ""]).encode()


def json_log(positions, server=19):
    lines = []
    for cycle, frame in enumerate(positions, 1):
        players = [dict(zip(("side", "unum", "state", "x", "y"), p, strict=True)) for p in _players(frame)]
        show = {"time": cycle, "ball": {"x": frame[0, 0], "y": frame[0, 1]}, "players": players}
        lines.append(json.dumps({"show": show} if server == 19 else {"type": "show", **show}))
    signature = {17: "ULG6\n", 18: "JSON\n", 19: ""}[server]
    return (signature + "[\n" + ",\n".join(lines) + "\n]\n").encode()


def binary_log(positions, version):
    data = b"ULG" + bytes([version]) + struct.pack(">3h", 2, 1, 5) + b"hello"
    for cycle, frame in enumerate(positions, 1):
        objects = [(1, *frame[0]), *(player[2:] for player in _players(frame))]
        if version == 2:
            body = bytes(38) + b"".join(
                struct.pack(">h6x2h", s, int(x * 16), int(y * 16)) for s, x, y in objects
            )
            data += b"\0\1" + body + struct.pack(">h", cycle)
        else:
            (_, *ball), *players = ((s, int(x * 65536), int(y * 65536)) for s, x, y in objects)
            body = struct.pack(">2i8x", *ball) + b"".join(struct.pack(">h2x2i52x", *p) for p in players)
            data += b"\0\1" + body + struct.pack(">h2x", cycle)
    return data


FORMATS = {
    "table": lambda positions: table(positions).encode(),
    "text": text_log,
    "json 17": lambda positions: json_log(positions, 17),
    "json 18": lambda positions: json_log(positions, 18),
    "json 19": json_log,
    "binary 2": lambda positions: binary_log(positions, 2),
    "binary 3": lambda positions: binary_log(positions, 3),
}
