"""Two hours of simulated match through the packets API, over a bad network and a simulator restart.

Run: python -m benchmarks.soak [MINUTES]. It fails on a logged failure, or on memory that is not the plays'.
The simulator has a process of its own, so the memory is the host's alone. It needs Linux.
"""

import gc
import itertools
import logging.handlers
import multiprocessing
import random
import resource
import sys
import tempfile
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, ModuleType

from shootcut import DIVISION_A, Packets, ShootCut
from shootcut.simulation import demo
from shootcut.simulation.cameras import REALISTIC
from shootcut.simulation.options import Options
from shootcut.strategies.playbook import Playbook
from shootcut.strategies.storage import PlaybookFile
from shootcut.world.decoding import decode_referee
from shootcut.world.referee import Command

MATCH = Options(
    ["paper", "hard", "11v11"],
    generated=5,
    rounds=1000,
    shuffle=True,
    mirror=True,
    defender=None,
    field=DIVISION_A,
    faults=REALISTIC,
    stoppage=1.0,
)
FRAME_RATE = 60  # Hz
WARM_UP = 60  # s
LOST, REPEATED, GARBLED = 0.02, 0.02, 0.005  # shares of the packets
WORKING_SLACK = 200e3  # bytes: more than a running play takes
PROCESS_SLACK = 5e6  # bytes, for the allocator's own reserves


def damaged(datagrams, chance):
    for data in datagrams:
        if chance.random() < GARBLED:
            at = chance.randrange(len(data))
            data = chance.choice([data[:at], data[:at] + chance.randbytes(4) + data[at + 4 :]])
        if chance.random() > LOST:
            yield from [data] * (1 + (chance.random() < REPEATED))


def simulate(pipe, minutes):
    """Sends each second's packets, and the count of free kicks so far. Half-way, the simulator restarts."""
    chance, kicks, last = random.Random(0), 0, None
    first = itertools.islice(demo.instants(MATCH), minutes * 60 * FRAME_RATE // 2)
    instants = itertools.chain(first, demo.instants(MATCH._replace(seed=1)))
    for _ in range(minutes * 60):
        packets = []
        for _, vision, referee in itertools.islice(instants, FRAME_RATE):
            packets.append(Packets(list(damaged(vision, chance)), list(damaged(referee, chance))))
            for said in map(decode_referee, referee):
                kicks += said.command == Command.DIRECT_FREE_YELLOW != last
                last = said.command
        pipe.send((packets, kicks))


def size(root, without=()):
    """The bytes of all that an object holds."""
    seen, queue, total = set(), [root], 0
    while queue:
        each = queue.pop()
        code = type, ModuleType, FunctionType, BuiltinFunctionType
        if id(each) not in seen and not isinstance(each, code + without):
            seen.add(id(each))
            total += sys.getsizeof(each)
            queue += gc.get_referents(each)
    return total


def memory(counter):
    """Bytes: the whole process, the stored plays, and the rest of the counter."""
    counter.save()
    process = int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()
    working = size(counter, without=(Playbook, PlaybookFile))
    return process, size(counter) - working, working


def main(minutes=120):
    logged = logging.handlers.BufferingHandler(capacity=sys.maxsize)
    logging.getLogger("shootcut").addHandler(logged)
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe(duplex=False)
    context.Process(target=simulate, args=(far_end, minutes), daemon=True).start()
    far_end.close()
    with tempfile.TemporaryDirectory() as folder:
        counter, advised = ShootCut("blue", playbook=Path(folder, "rivals.json")), 0
        for second in range(minutes * 60):
            packets, kicks = pipe.recv()
            advised += sum(bool(counter.update(each, [1, 2]).posts) for each in packets)
            if second == WARM_UP:
                early = memory(counter)
        process, plays, working = (now - then for now, then in zip(memory(counter), early, strict=True))
    print(f"{minutes} min, {minutes * 60 * FRAME_RATE} frames, {advised} with posts")
    print(
        f"{len(counter.playbook)} plays learnt from {kicks} free kicks; {len(logged.buffer)} failures logged"
    )
    print(
        f"growth after {WARM_UP} s: process {process / 1e6:.1f} MB, "
        f"stored plays {plays / 1e6:.1f} MB, rest of the counter {working / 1e3:.0f} kB"
    )
    for record in logged.buffer:
        print(logging.Formatter().format(record))
    if logged.buffer or working > WORKING_SLACK or process > plays + PROCESS_SLACK:
        sys.exit("the soak failed")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
