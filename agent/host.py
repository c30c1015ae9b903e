"""What a host hands in each frame."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import NamedTuple, SupportsFloat

from ..world.errors import InputError
from ..world.field import Field
from ..world.frame import Side
from ..world.packets import Packet, Stream

Numbers = Iterable[SupportsFloat | None]
"""A tuple, a list or a row of an array."""


class Robot(NamedTuple):
    """Metres, m/s and radians. A plain `(x, y)`, `(x, y, vx, vy)` or `(x, y, vx, vy, heading)` will do."""

    x: float
    y: float
    vx: float | None = None
    vy: float | None = None
    heading: float | None = None


class Ball(NamedTuple):
    """Metres and m/s. A plain `(x, y)`, `(x, y, vx, vy)` or `(x, y, vx, vy, z, vz)` will do."""

    x: float
    y: float
    vx: float | None = None
    vy: float | None = None
    z: float | None = None
    vz: float | None = None


class World(NamedTuple):
    """One frame of the host's own world state, with the origin on the centre spot and x from goal to goal."""

    time: float
    """When the cameras saw it, in seconds."""
    field: Field
    side: Side | str
    """The half that we defend: "left" is -x and "right" is +x."""
    command: int | str | Enum | None
    """The referee's current command, by the league's number or name; None before the first."""
    ball: Numbers | None
    ours: Mapping[int, Numbers | None]
    theirs: Mapping[int, Numbers | None]
    command_counter: int | None = None
    """The referee's, which tells one free kick from the next when no other command comes between."""
    placement: Numbers | None = None
    """Where the ball is to be placed."""


class Packets(NamedTuple):
    """The league's datagrams that have arrived since the last call: one, or several in order."""

    vision: bytes | Iterable[bytes] | None = None
    referee: bytes | Iterable[bytes] | None = None
    tracked: bytes | Iterable[bytes] | None = None

    def in_order(self) -> list[Packet]:
        streams = (Stream.REFEREE, self.referee), (Stream.TRACKED, self.tracked), (Stream.VISION, self.vision)
        try:
            return [
                Packet(stream, bytes(memoryview(data)))
                for stream, given in streams
                for data in ([given] if isinstance(given, bytes | bytearray | memoryview) else given or ())
            ]
        except TypeError as error:
            raise InputError(f"Packets takes undecoded bytes, or lists of them: {error}") from error
