"""The league's three broadcasts, as undecoded datagrams."""

from enum import IntEnum
from typing import NamedTuple


class Stream(IntEnum):
    """Numbered as the record types of the league's logs."""

    LEGACY_VISION = 2
    REFEREE = 3
    VISION = 4
    TRACKED = 5


class Packet(NamedTuple):
    stream: Stream
    data: bytes
