"""What a host does, for the tests of the public API and of the live commands."""

import math
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import shootcut
from shootcut.world.sockets import LOOPBACK, Address, Sender

ROOT = Path(__file__).parents[1]
SHOOTCUT = [sys.executable, "-c", "from shootcut.cli.main import main; main()"]


class Run(NamedTuple):
    counter: shootcut.ShootCut
    advice: list


def world_of(state):
    return shootcut.World(state.time, shootcut.DIVISION_B, "left", *state[1:])


def run(states, defenders=(1,), colour="blue", **options):
    counter = shootcut.ShootCut(colour, **options)
    return Run(counter, [counter.update(state, defenders) for state in states])


def learnt(playbook):
    """Each play's strategy and kicks, without the numbers."""
    kicks = [[(kick.robot, kick.label) for kick in play.kicks] for play in playbook.plays]
    return list(zip(playbook.strategies, kicks, strict=True))


def agreement(advice, reference, within=0.15):
    """Of the frames on which the reference recalls a shot, the share with that shot from the same play."""
    given = {each.time: each.recalled for each in advice}
    shots = [(given[each.time], each.recalled) for each in reference if each.recalled and each.time in given]
    assert len(shots) > 300
    same = [
        ours and ours.play == it.play and math.dist(ours.origin, it.origin) < within for ours, it in shots
    ]
    return sum(map(bool, same)) / len(shots)


@contextmanager
def loopback():
    """A socket on an unused port of this machine, and its address."""
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind((LOOPBACK, 0))
        udp.settimeout(30)
        yield udp, Address(*udp.getsockname())


def send(address, *datagrams):
    with Sender(address) as sender:
        for datagram in datagrams:
            sender.send(datagram)


def free_address():
    with loopback() as (_, address):
        return address


@contextmanager
def command(*arguments):
    """A live command that has said that it is ready. It is sent Ctrl-C at the end; `.said` is its output."""
    with subprocess.Popen(
        [*SHOOTCUT, *map(str, arguments)],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            process.said = process.stderr.readline()
            assert "Ctrl-C stops it" in process.said, process.said + process.stderr.read()
            yield process
            process.send_signal(signal.SIGINT)
            process.said += process.stderr.read()
            process.wait()
        finally:
            process.kill()


def python(code, *arguments, **options):
    """The output of a fresh interpreter, which must succeed."""
    done = subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
