"""Runs a team against a simulator, over UDP."""

import logging
import time
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import suppress

from google.protobuf.message import DecodeError

from ..strategies.storage import PlaybookFile
from ..world.commands import RobotCommand, encode
from ..world.field import MAX_ROBOTS
from ..world.packets import Packet, Stream
from ..world.proto import simulation_pb2
from ..world.sockets import USUAL_ADDRESSES, Address, Listener, Sender
from .team import Team

PATIENCE = 3.0  # s of silence on a stream before saying so
POLL = 0.1  # s
STOPPING_TIME = 1.0  # s; grSim slows a robot only a little for each command
STOPPING_STEP = 0.005  # s

_logger = logging.getLogger(__name__)


def arrivals(listener: Listener, addresses: Mapping[Stream, Iterable[Address]]) -> Iterator[list[Packet]]:
    """The packets as they come, for ever. It warns once each time that a stream falls silent."""
    heard = dict.fromkeys(addresses, time.monotonic())
    while True:
        packets, now = listener.receive(POLL), time.monotonic()
        heard.update((packet.stream, now) for packet in packets)
        for stream in [stream for stream, last in heard.items() if now - last > PATIENCE]:
            del heard[stream]
            tried, usual = (" or ".join(map(str, each[stream])) for each in (addresses, USUAL_ADDRESSES))
            _logger.warning(
                "no %s packets on %s; the usual addresses are %s, and `shootcut doctor` shows what arrives",
                *(stream.name.lower(), tried, usual),
            )
        if packets:
            yield packets


def play(
    team: Team, packets: Iterable[list[Packet]], robots: Sender, file: PlaybookFile | None
) -> Generator[int]:
    """Yields the index of each play learnt. However it ends, the robots stop and the playbook is saved."""
    complaints: set[str] = set()
    try:
        for batch in packets:
            learnt = len(team.counter.playbook)
            if controls := [control for packet in batch if (control := team.feed(packet)) is not None]:
                robots.send(controls[-1])
            for reply in robots.replies():
                _report(reply, complaints)
            if len(team.counter.playbook) > learnt:
                team.upkeep()
                if file:
                    file.save_soon()
                yield from range(learnt, len(team.counter.playbook))
    finally:
        try:
            if team.frame:
                _stop(robots)
        finally:
            if file:
                file.save()


def _report(reply: bytes, complaints: set[str]) -> None:
    with suppress(DecodeError):
        for error in simulation_pb2.Response.FromString(reply).errors:
            if error.code not in complaints:
                complaints.add(error.code)
                _logger.warning("the simulator answers %s: %s", error.code, error.message)


def _stop(robots: Sender) -> None:
    control = encode(map(RobotCommand, range(MAX_ROBOTS)))
    for _ in range(round(STOPPING_TIME / STOPPING_STEP)):
        robots.send(control)
        time.sleep(STOPPING_STEP)
