"""What `ShootCut.update` costs for 11 against 11, as a share of a 60 Hz frame.

Sixty generated strategies are simulated twice. The first round, shifted about, fills the playbook. The second
is timed by the wall clock, from the first call on, with the playbook saved after each play.
"""

import random
import tempfile
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

import google.protobuf
import numpy as np

import shootcut
from shootcut.agent.choices import Keeper
from shootcut.simulation import demo
from shootcut.simulation.generator import generate
from shootcut.simulation.options import Options
from shootcut.strategies.playbook import Entry, Playbook
from shootcut.strategies.storage import write_playbook

FRAME = 1 / 60
STRATEGIES = 60
BACKS = [complex(1.5 + 0.45 * n, 2.2 * (-1) ** n * (n % 3) / 2) for n in range(7)]
WALL = [complex(0.9, 0.6 * n - 2.4) for n in range(9)]


def match(seed, count):
    chance = random.Random(0)
    plays = [generate(f"G{n}", chance) for n in range(STRATEGIES)][:count]
    full = [
        play.model_copy(
            update={
                "attackers": dict(enumerate([*play.attackers.values(), *BACKS][:10], 1)),
                "defenders": (*play.defenders, *WALL),
            }
        )
        for play in plays
    ]
    return Options(full, rounds=1, seed=seed, defender=None, keeper=Keeper.STILL, field=shootcut.DIVISION_A)


def worlds(options):
    return [
        shootcut.World(state.time, options.field, "left", state.command, state.ball, state.blue, state.yellow)
        for state in demo.states(options)
    ]


def shifted(play, number, chance):
    shift = complex(chance.gauss(0, 0.6), chance.gauss(0, 0.2)) * (number >= STRATEGIES)

    def moved(actions):
        return tuple(
            action._replace(start=action.start + shift, end=action.end + shift) for action in actions
        )

    snapshots = tuple(
        each._replace(robots={robot: place + shift for robot, place in each.robots.items()})
        for each in play.snapshots
    )
    changes = {"kicks": moved(play.kicks), "actions": moved(play.actions), "marks": moved(play.marks)}
    return replace(
        play, start=play.start - 1000.0 * number, spot=play.spot + shift, snapshots=snapshots, **changes
    )


def timed(name, book, states, defenders, fallback="reactive"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "playbook.json")
        path.write_bytes(book.read_bytes())
        start = time.process_time()
        counter = shootcut.ShootCut("blue", playbook=path, fallback=fallback)
        loading, stored, costs = time.process_time() - start, len(counter.playbook), []
        for state in states:
            start = time.perf_counter()
            counter.update(state, defenders)
            costs.append(time.perf_counter() - start)
            time.sleep(FRAME / 50)  # a host leaves some of its frame to other threads
        counter.save()
    median, high, worst = np.percentile(costs, (50, 99, 100))
    print(
        f"frame, {name}, {stored:,} plays, {len(defenders)} offered: median {median * 1e3:.2f} ms, "
        f"99th percentile {high * 1e3:.2f} ms ({high / FRAME:.1%}), worst {worst * 1e3:.1f} ms "
        f"({worst / FRAME:.0%}), first {costs[0] * 1e3:.2f} ms; loading {loading:.1f} s"
    )


def main():
    learner, chance = shootcut.ShootCut("blue"), random.Random(1)
    for world in worlds(match(0, STRATEGIES)):
        learner.update(world)
    seen, second = learner.playbook.plays, match(1, 20)
    states = worlds(second)
    packets = [shootcut.Packets(instant.vision, instant.referee) for instant in demo.instants(second)]
    with tempfile.TemporaryDirectory() as folder:
        for size in (200, 1000, 10_000):
            book = Path(folder, f"{size}.json")
            plays = (shifted(seen[number % len(seen)], number, chance) for number in range(size))
            write_playbook(book, "", Playbook(map(Entry, plays)).entries)
            timed("world state", book, states, [1])
            if size == 200:
                timed("world state, no fallback", book, states, [1], fallback="hold")
                timed("world state", book, states, [1, 2, 3])
                timed("world state", book, states, range(1, 11))
                timed(f"packets on protobuf {google.protobuf.__version__}", book, packets, [1])
        print(
            f"frame: 10,000 plays: {book.stat().st_size / 1e6:.0f} MB on disk, {held(book):.0f} MB in memory"
        )


def held(book):
    tracemalloc.start()
    _counter = shootcut.ShootCut("blue", playbook=book)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / 1e6


if __name__ == "__main__":
    main()
