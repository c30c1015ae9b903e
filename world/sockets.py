"""UDP to and from the league's tools, by multicast or unicast."""

import heapq
import itertools
import logging
import math
import selectors
import socket
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from typing import NamedTuple, Self

import ifaddr

from .errors import InputError
from .packets import Packet, Stream

LOOPBACK = "127.0.0.1"
ANYWHERE = "0.0.0.0"
MAX_DATAGRAM = 65535  # bytes
FRAME_BACKLOG = 1024  # packets kept for a slow consumer: about 4 s of four cameras
REFEREE_BACKLOG = 24000  # packets: about 10 min
PRECEDENCE = 1.0  # s after a packet for which an address shuts out the later ones of its stream
IP_MULTICAST_ALL = 49  # Linux's option number, which the socket module lacks

_logger = logging.getLogger(__name__)


class Address(NamedTuple):
    host: str
    port: int

    @classmethod
    def parse(cls, text: str, default_host: str = LOOPBACK) -> Self:
        """From `HOST:PORT`, or from `PORT` alone."""
        host, _, port = text.strip().rpartition(":")
        if not (port.isdecimal() and 0 < int(port) < 2**16):
            raise InputError(f"{text!r} is no address: write HOST:PORT or PORT, as in 224.5.23.2:10006")
        try:
            return cls(socket.gethostbyname(host or default_host), int(port))
        except (OSError, UnicodeError) as error:
            raise InputError(f"{text!r} is no address: the host {host!r} is unknown") from error

    @property
    def is_multicast(self) -> bool:
        return IPv4Address(self.host).is_multicast

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


FIELD_VISION = Address("224.5.23.2", 10006)
SIMULATOR_VISION = Address("224.5.23.2", 10020)
TRACKED_VISION = Address("224.5.23.2", 10010)
REFEREE = Address("224.5.23.1", 10003)
USUAL_ADDRESSES = {
    Stream.VISION: (FIELD_VISION, SIMULATOR_VISION),
    Stream.TRACKED: (TRACKED_VISION, TRACKED_VISION._replace(port=11010)),
    Stream.REFEREE: (REFEREE, REFEREE._replace(port=11003)),
}
CONTROL_PORT = 10300
BLUE_PORT = 10301
YELLOW_PORT = 10302
GRSIM_PORT = 20011


def interfaces() -> list[str]:
    """The IPv4 address of each of this machine's interfaces."""
    return [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]


def is_taken(port: int) -> bool:
    """Whether something already listens on a port."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp:
        try:
            udp.bind((ANYWHERE, port))
        except OSError:
            return True
    return False


def bound(address: Address, interface: str | None = None) -> socket.socket:
    """A non-blocking socket on a port that others may share.

    A group is joined on `interface`, or on every one that allows it. Unicast to its port arrives too,
    unless another program was there first: a unicast packet reaches one listener only.
    """
    check_interface(interface)
    shared = is_taken(address.port)
    takes_unicast = not shared or sys.platform == "win32"  # where a socket cannot be bound to a group
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.setblocking(False)
    udp.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if sys.platform != "win32":
        udp.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    if sys.platform == "linux":  # or it would deliver every group that any program has joined on the port
        udp.setsockopt(socket.IPPROTO_IP, IP_MULTICAST_ALL, 0)
    try:
        udp.bind((ANYWHERE, address.port) if address.is_multicast and takes_unicast else address)
    except OSError as error:
        udp.close()
        raise InputError(f"cannot listen on {address}: {error.strerror}") from error
    if address.is_multicast:
        for local in [interface] if interface else interfaces():
            with suppress(OSError):  # an interface that is down, or that has joined under another address
                _join(udp, address, local)
    elif shared:
        _logger.warning(
            "another program listens on port %s, and each unicast packet reaches only one of the two: "
            "use multicast, or hand that program's packets to shootcut.Packets",
            address.port,
        )
    return udp


def check_interface(interface: str | None) -> None:
    if interface is not None and interface not in interfaces():
        raise InputError(f"no interface has the address {interface}; there are {', '.join(interfaces())}")


def _join(udp: socket.socket, group: Address, interface: str) -> None:
    membership = socket.inet_aton(group.host) + socket.inet_aton(interface)
    udp.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)


class Source(NamedTuple):
    """Where packets have come from."""

    stream: Stream
    address: Address
    sender: Address


class Listener:
    """Drains the league's streams in the background, so that a slow consumer loses old frames only.

    Of a stream's addresses it follows the first that is live, so a real field comes before a simulator.
    """

    def __init__(self, addresses: Mapping[Stream, Iterable[Address]], interface: str | None = None) -> None:
        self._frames: deque[tuple[int, Packet]] = deque(maxlen=FRAME_BACKLOG)
        self._rulings: deque[tuple[int, Packet]] = deque(maxlen=REFEREE_BACKLOG)
        self._heard: Counter[Source] = Counter()
        self._arrival = threading.Condition()
        self._followed: dict[Stream, tuple[int, float]] = {}  # which address, and when it was last heard
        self._order = itertools.count()
        self._closing = False
        with ExitStack() as stack:
            self._selector = stack.enter_context(selectors.DefaultSelector())
            for stream, choices in addresses.items():
                for rank, address in enumerate(choices):
                    udp = stack.enter_context(bound(address, interface))
                    self._selector.register(udp, selectors.EVENT_READ, (udp, stream, address, rank))
            self._sockets = stack.pop_all()
        self._thread = threading.Thread(target=self._drain, daemon=True)
        self._thread.start()

    def receive(self, timeout: float) -> list[Packet]:
        """All that has arrived, in order; if nothing has, it waits up to `timeout` seconds."""
        with self._arrival:
            self._arrival.wait_for(lambda: self._frames or self._rulings, timeout)
            packets = [packet for _, packet in heapq.merge(self._frames, self._rulings)]
            self._frames.clear()
            self._rulings.clear()
        return packets

    def heard(self) -> dict[Source, int]:
        """How many packets each source has sent so far."""
        with self._arrival:
            return dict(self._heard)

    def close(self) -> None:
        self._closing = True
        self._thread.join()
        self._sockets.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _drain(self) -> None:
        while not self._closing:
            ready = [key.data for key, _ in self._selector.select(timeout=0.05)]
            ready.sort(key=lambda each: each[1] is not Stream.REFEREE)  # a whistle goes before its frames
            with self._arrival:
                for each in ready:
                    with suppress(OSError):  # until the socket is empty
                        self._read(*each)
                self._arrival.notify()

    def _read(self, udp: socket.socket, stream: Stream, address: Address, rank: int) -> None:
        now = time.monotonic()
        leader, heard = self._followed.get(stream, (rank, -math.inf))
        if followed := rank <= leader or now - heard > PRECEDENCE:
            self._followed[stream] = rank, now
        backlog = self._rulings if stream is Stream.REFEREE else self._frames
        for _ in range(FRAME_BACKLOG):
            data, sender = udp.recvfrom(MAX_DATAGRAM)
            self._heard[Source(stream, address, Address(*sender))] += 1
            if followed:
                backlog.append((next(self._order), Packet(stream, data)))


class Sender:
    """Sends from a port of its own, on which a simulator's replies come back.

    Multicast leaves this machine only by a named `interface`, so that a simulated referee or camera never
    reaches the robots of a real match.
    """

    def __init__(self, address: Address, interface: str | None = None) -> None:
        check_interface(interface)
        self.address = address
        self._udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._udp.setblocking(False)
        if address.is_multicast and not interface:
            self._udp.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_TTL, 0)
            try:
                _join(self._udp, address, ANYWHERE)  # Linux honours a TTL of 0 only in a group with a member
            except OSError:  # there is no network
                interface = LOOPBACK
        if interface:
            self._udp.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(interface))

    def send(self, data: bytes) -> None:
        try:
            self._udp.sendto(data, self.address)
        except BlockingIOError:
            pass  # a full buffer loses a datagram, as the network may
        except OSError as error:
            raise InputError(
                f"cannot send to {self.address}: {error.strerror}. A route is probably missing; "
                "`shootcut doctor` shows how to add one"
            ) from error

    def replies(self) -> list[bytes]:
        """The replies that have come since the last call."""
        replies: list[bytes] = []
        with suppress(OSError):  # until the socket is empty
            while True:
                replies.append(self._udp.recv(MAX_DATAGRAM))
        return replies

    def close(self) -> None:
        self._udp.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
