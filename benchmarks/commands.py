"""Each command that ends by itself, as a user types it, on a small input and on ten times as much."""

import subprocess
import tempfile
import time
from pathlib import Path

from tests.hosting import SHOOTCUT

from .moves import generated, write_table

SIZES = (2, 20)  # rounds of six plays, or minutes of a match
COMMANDS = (
    "trials --generated 6 --seed 77 --rounds {n} --defender reactive --record {n}.log.gz --labels {n}.jsonl",
    "trials --generated 6 --seed 78 --rounds {n} --playbook trials-{n}.json",
    "scout {n}.log.gz --team attackers --playbook {n}.json",
    "scout {n}.log.gz --team attackers --report {n}.html",
    "replay {n}.log.gz --team attackers",
    "evaluate {n}.log.gz --team attackers --labels {n}.jsonl",
    "playbook list {n}.json",
    "playbook merge {n}.json trials-{n}.json",
    "playbook prune {n}.json --keep 3",
    "moves {n}.csv",
)


def seconds(arguments, folder):
    start = time.perf_counter()
    subprocess.run([*SHOOTCUT, *arguments.split()], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        for size in (1, *SIZES):
            write_table(generated(600 * size), Path(folder, f"{size}.csv"))
        for command in COMMANDS:
            seconds(command.format(n=1), folder)  # compiles
            small, large = (seconds(command.format(n=size), folder) for size in SIZES)
            print(f"{command.format(n='N')}: {small:.1f} s, {large:.1f} s, {large / small:.1f} times")


if __name__ == "__main__":
    main()
