"""The league's packets as they come, with a word to the user when a stream falls silent."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence

from .errors import InputError
from .packets import Packet, Stream
from .sockets import USUAL_ADDRESSES, Address, Listener

PATIENCE = 3.0  # s of silence on a stream before saying so
POLL = 0.02  # s
NEEDS = {Stream.VISION: (Stream.VISION, Stream.TRACKED), Stream.REFEREE: (Stream.REFEREE,)}
"""What a team cannot do without, and the streams that supply it."""

Addresses = Mapping[Stream, Sequence[Address]]

_logger = logging.getLogger(__name__)


def parse_addresses(texts: Mapping[Stream, str]) -> Addresses:
    """Each text is "none", or HOST:PORT with commas between several. A bare port is in the league's group."""
    addresses = {
        stream: [Address.parse(each, USUAL_ADDRESSES[stream][0].host) for each in text.split(",")]
        for stream, text in texts.items()
        if text.strip().lower() != "none"
    }
    for need, suppliers in NEEDS.items():
        if addresses.keys().isdisjoint(suppliers):
            raise InputError(f"no set-play can be seen without {need.name.lower()} packets: give an address")
    return addresses


def arrivals(listener: Listener, addresses: Addresses) -> Iterator[list[Packet]]:
    """Batches of packets for ever, empty ones included. It warns each time that a stream falls silent."""
    heard = dict.fromkeys(NEEDS, time.monotonic())
    while True:
        packets, now = listener.receive(POLL), time.monotonic()
        streams = {packet.stream for packet in packets}
        for need, suppliers in NEEDS.items():
            if not streams.isdisjoint(suppliers):
                heard[need] = now
            elif now - heard.get(need, now) > PATIENCE:
                del heard[need]
                _logger.warning("%s; `shootcut doctor` shows what arrives", silence(need, addresses))
        yield packets


def silence(need: Stream, addresses: Addresses) -> str:
    """Names the addresses in use for a need's first supplier, and the usual ones that are not."""
    stream, tried = next((each, addresses[each]) for each in NEEDS[need] if each in addresses)
    others = [address for address in USUAL_ADDRESSES[stream] if address not in tried]
    text = f"no {stream.name.lower()} packets on {' or '.join(map(str, tried))}"
    return f"{text} (also usual: {', '.join(map(str, others))})" if others else text
