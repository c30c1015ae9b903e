"""Listens to the league's addresses for a while, and says what arrives and what to do about the rest.

It sends nothing and changes nothing.
"""

import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import NamedTuple

from .arrivals import NEEDS, Addresses, silence
from .errors import InputError
from .frame import Colour, Frame
from .observer import Observer
from .packets import Stream
from .sockets import FIELD_VISION, Address, Listener, interfaces, is_taken

POLL = 0.1  # s
ROUTE_FIXES = {
    "linux": "sudo ip link set lo multicast on && sudo ip route add 224.0.0.0/4 dev lo",
    "darwin": "sudo route add -net 224.0.0.0/4 -interface lo0",
}


class Finding(NamedTuple):
    """What came to one address."""

    stream: Stream
    address: Address
    rates: dict[str, float]
    """Packets a second, by sender."""
    content: str = ""
    problems: tuple[str, ...] = ()


class _Probe:
    def __init__(self, stream: Stream, address: Address, listener: Listener) -> None:
        self._stream, self._address, self._listener = stream, address, listener
        self._observer = Observer(Colour.BLUE)
        self._frame: Frame | None = None
        self._start = time.monotonic()

    def read(self) -> None:
        for packet in self._listener.receive(0.0):
            self._frame = self._observer.feed(packet) or self._frame

    def finding(self) -> Finding:
        seconds = time.monotonic() - self._start
        rates = {str(source.sender): count / seconds for source, count in self._listener.heard().items()}
        content = self._content() if rates else ""
        return Finding(self._stream, self._address, rates, content, tuple(self._problems(list(rates))))

    def _content(self) -> str:
        if self._stream is Stream.REFEREE:
            return ", ".join(f"{colour} is {name!r}" for colour, name in self._observer.names.items())
        if self._frame is None:
            return "no frame"
        _, field, ball, blue, yellow, *_ = self._frame
        seen = f"{len(blue)} blue, {len(yellow)} yellow, {'a' if ball else 'no'} ball"
        return f"{seen}, {field.length:g} x {field.width:g} m" if self._stream is Stream.VISION else seen

    def _problems(self, senders: list[str]) -> Iterator[str]:
        counts, where = self._observer.counts, self._address
        if counts.undecodable:
            kind = self._stream.name.lower()
            yield f"{counts.undecodable} packets on {where} are not {kind} packets: check the senders' ports."
        if self._stream is not Stream.TRACKED and len(senders) > 1:
            yield (
                f"{' and '.join(senders)} all send to {where}. If they are not one sender on several "
                "networks, or the cameras of one field, stop all but one, or choose with --interface."
            )
        elif counts.duplicates:
            yield f"Frames arrive twice on {where}, as over both cable and Wi-Fi. The repeats are dropped."


def examine(
    addresses: Addresses, interface: str | None, seconds: float, on_progress: Callable[[float], object]
) -> list[Finding]:
    refused: list[Finding] = []
    probes: list[_Probe] = []
    with ExitStack() as stack:
        for stream, choices in addresses.items():
            for address in choices:
                try:
                    listener = stack.enter_context(Listener({stream: [address]}, interface))
                    probes.append(_Probe(stream, address, listener))
                except InputError as error:
                    if not isinstance(error.__cause__, OSError):
                        raise
                    refused.append(Finding(stream, address, {}, "cannot listen", (f"It {error}.",)))
        start = time.monotonic()
        while (passed := time.monotonic() - start) < seconds:
            on_progress(passed / seconds)
            time.sleep(POLL)
            for probe in probes:
                probe.read()
        return [probe.finding() for probe in probes] + refused


def remedies(findings: list[Finding]) -> list[str]:
    """What to do, the likeliest cause first. Commands are for the user to run."""
    live = {finding.stream for finding in findings if finding.rates}
    missing = [need for need, suppliers in NEEDS.items() if live.isdisjoint(suppliers)]
    advice = [problem for finding in findings for problem in finding.problems]
    if missing and not _has_route():
        fix = ROUTE_FIXES.get(sys.platform, "connect to any network")
        advice.append(
            "This machine has no route for multicast, so a simulator on it cannot send; grSim then blames "
            f"the size of its datagram. Send to 127.0.0.1 instead, or: {fix}"
        )
    tried: dict[Stream, list[Address]] = {}
    for finding in findings:
        tried.setdefault(finding.stream, []).append(finding.address)
    for need in missing:
        if not tried.keys().isdisjoint(NEEDS[need]):
            advice.append(f"There are {silence(need, tried)}. {_CURES[need]}")
            advice += (
                f"Another program listens on port {address.port}. Unicast reaches only one listener, so it "
                "is left to that one: send to the multicast group, or hand its packets to shootcut.Packets."
                for address in tried.get(need, ())
                if address.is_multicast and is_taken(address.port)
            )
    if missing:
        advice.append(
            "If the sender is on another machine, check the firewall, and that this one is on its network "
            f"(it has {', '.join(interfaces())}). In Docker, use --network host or a unicast address."
        )
    return advice


_CURES = {
    Stream.VISION: "Start ssl-vision, grSim or `shootcut sim`.",
    Stream.REFEREE: "Start the game controller: without a referee no set-play is seen.",
}


def _has_route() -> bool:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp:
        return udp.connect_ex(FIELD_VISION) == 0  # for UDP, this only looks the route up
