"""A simulated match as a host would get it, for trying the API without robots or a network.

We are blue. Robot 0 keeps goal and robot 1 stands by, while yellow plays S1-S4 twice.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..world.decoding import decode_referee
from ..world.frame import Robot
from ..world.referee import Command
from . import trials
from .embedded import Embedded
from .link import Tick
from .options import Options
from .scene import Scene

TWO_ROUNDS = Options(rounds=2, defender=None)

Numbers = tuple[float, ...]


class Instant(NamedTuple):
    """One tick: the truth, and the packets that were sent."""

    scene: Scene
    vision: list[bytes]
    referee: list[bytes]


class State(NamedTuple):
    """What a host's own filter might make of a tick."""

    time: float
    command: str
    ball: Numbers
    """x, y, vx, vy"""
    blue: dict[int, Numbers]
    """x, y, vx, vy and heading, by id"""
    yellow: dict[int, Numbers]


class Tapped(Embedded):
    """The embedded simulator, keeping what it and the referee have sent."""

    def __init__(self, options: Options) -> None:
        super().__init__(options.field, options.faults, options.seed)
        self.heard: list[Instant] = []

    def step(self) -> list[Tick]:
        ticks = super().step()
        self.heard += (Instant(*tick, []) for tick in ticks)
        return ticks

    def announce(self, referee: bytes) -> None:
        self.heard[-1].referee.append(referee)


def instants(options: Options = TWO_ROUNDS) -> Iterator[Instant]:
    link = Tapped(options)
    for _ in trials.run(options, link):
        yield from link.heard
        link.heard.clear()


def states(options: Options = TWO_ROUNDS) -> Iterator[State]:
    command = Command.HALT
    for (time, _, ball, blue, yellow), _, referee in instants(options):
        for packet in referee:
            command = Command(decode_referee(packet).command)
        numbers = ball.position.real, ball.position.imag, ball.velocity.real, ball.velocity.imag
        yield State(time, command.name, numbers, _numbers(blue), _numbers(yellow))


def _numbers(team: tuple[Robot, ...]) -> dict[int, Numbers]:
    return {
        number: (position.real, position.imag, velocity.real, velocity.imag, heading or 0.0)
        for number, position, velocity, heading in team
    }
