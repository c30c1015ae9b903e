"""Vision that has been put off, of which the last moments are enough to pick up tracking again."""

import math
from collections import deque
from contextlib import suppress

from .decoding import UndecodableError, decode_tracked, decode_vision
from .packets import Packet, Stream

MAX_BACKLOG = 4096  # packets: about 10 s of four cameras and two trackers
WARM_UP = 1.0  # s of seeing the ball after which the filters no longer show where they began


def worth_replaying(backlog: deque[Packet]) -> list[Packet]:
    """Empties the backlog, and returns its end."""
    packets: list[Packet] = []
    last_seen = {Stream.VISION: math.nan, Stream.TRACKED: math.nan}
    while backlog:
        packets.append(packet := backlog.pop())
        with suppress(UndecodableError):
            if packet.stream == Stream.TRACKED:
                stream, time = Stream.TRACKED, decode_tracked(packet.data).time
            elif (seen := decode_vision(packet.data)[0]) and (
                seen.balls or last_seen[Stream.VISION] > seen.time
            ):
                stream, time = Stream.VISION, seen.time
            else:
                continue
            if math.isnan(last_seen[stream]):
                last_seen[stream] = time
            elif WARM_UP < last_seen[stream] - time < 2 * WARM_UP:
                backlog.clear()
    return packets[::-1]
