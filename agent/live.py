"""Runs a team against a simulator, or an adviser beside a team, over UDP."""

import logging
import math
import time
from collections.abc import Collection, Generator, Iterable
from contextlib import suppress

from google.protobuf.message import DecodeError

from ..strategies.storage import PlaybookFile
from ..world.commands import RobotCommand, encode
from ..world.field import MAX_ROBOTS
from ..world.observer import Observer
from ..world.packets import Packet
from ..world.proto import simulation_pb2
from ..world.sockets import Sender
from . import message
from .adviser import Adviser
from .team import Team

BLIND_TIME = 0.3  # s without a frame, after which the robots stop
UNANSWERED = 180  # commands in a row: 3 s
STOPPING_TIME = 1.0  # s; grSim slows a robot only a little for each command
STOPPING_STEP = 0.005  # s
STOP = encode(map(RobotCommand, range(MAX_ROBOTS)))

_logger = logging.getLogger(__name__)


def advise(
    adviser: Adviser,
    observer: Observer,
    batches: Iterable[list[Packet]],
    receiver: Sender,
    defenders: Collection[int] | None,
) -> Generator[int]:
    """Sends a message for each frame, and yields the index of each play learnt."""
    try:
        for batch in batches:
            learnt = len(adviser.playbook)
            for packet in batch:
                last = adviser.advice
                if (advice := adviser.advise(map(observer.feed, [packet]), defenders)) is not last:
                    receiver.send(message.encode(advice))
            yield from range(learnt, len(adviser.playbook))
    finally:
        adviser.save()


def play(
    team: Team, batches: Iterable[list[Packet]], simulator: Sender, file: PlaybookFile | None
) -> Generator[int]:
    """Yields the index of each play learnt. However it ends, the robots stop and the playbook is saved."""
    radio, playbook = _Radio(simulator), team.counter.playbook
    try:
        for batch in batches:
            learnt = len(playbook)
            controls = [control for packet in batch if (control := team.feed(packet)) is not None]
            radio.send(controls[-1] if controls else None)
            if len(playbook) > learnt:
                team.upkeep()
                if file:
                    file.save_soon()
                yield from range(learnt, len(playbook))
    finally:
        try:
            radio.stop()
        finally:
            if file:
                file.save()


class _Radio:
    """Commands the robots, stops them when the team goes blind, and reports the simulator's complaints."""

    def __init__(self, simulator: Sender) -> None:
        self._simulator = simulator
        self._driven = math.inf  # when the robots last got a command that may move them
        self._unanswered = 0
        self._complaints: set[str] = set()

    def send(self, control: bytes | None) -> None:
        if control is None:
            if time.monotonic() - self._driven > BLIND_TIME:
                self._simulator.send(STOP)
            return
        self._simulator.send(control)
        self._driven, replies = time.monotonic(), self._simulator.replies()
        self._unanswered = 0 if replies else self._unanswered + 1
        if self._unanswered == UNANSWERED:
            _logger.warning("no simulator answers the commands to %s: check --host", self._simulator.address)
        for reply in replies:
            self._report(reply)

    def stop(self) -> None:
        for _ in range(round(STOPPING_TIME / STOPPING_STEP) if self._driven < math.inf else 0):
            self._simulator.send(STOP)
            time.sleep(STOPPING_STEP)

    def _report(self, reply: bytes) -> None:
        with suppress(DecodeError):
            for error in simulation_pb2.Response.FromString(reply).errors:
                if error.code not in self._complaints:
                    self._complaints.add(error.code)
                    _logger.warning("the simulator answers %s: %s", error.code, error.message)
