"""What a Frame costs, from packets to tracks, for 11 against 11 under four noisy cameras.

The yardstick only parses each packet and reads each robot's and ball's position, as any tracker must.
"""

import cmath
import random
import time

from shootcut.world.frame import Colour, Side
from shootcut.world.observer import Observer
from shootcut.world.packets import Packet, Stream
from shootcut.world.proto import vision_pb2

TICKS = 3600
QUADRANTS = (1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j)


def minute_of_play():
    """The robots circle, and the ball is kicked to and fro every two seconds."""
    rng = random.Random(0)
    centres = [complex(rng.uniform(-5, 5), rng.uniform(-3.5, 3.5)) for _ in range(22)]
    for tick in range(TICKS):
        now = tick / 60
        spots = [centre + cmath.exp(1j * (now + index)) for index, centre in enumerate(centres)]
        spots.append((abs(now % 4 - 2) - 1) * (3 + 1j) + 1j)
        for camera, quadrant in enumerate(QUADRANTS):
            packet = vision_pb2.Wrapper(
                detection={"t_capture": now, "frame_number": tick, "camera_id": camera}
            )
            seen = packet.detection
            for index, spot in enumerate(spots):
                if min(spot.real * quadrant.real, spot.imag * quadrant.imag) > -0.2:
                    at = {"x": rng.gauss(spot.real * 1000, 2), "y": rng.gauss(spot.imag * 1000, 2)}
                    if index == 22:
                        seen.balls.add(confidence=1, **at)
                    else:
                        team = seen.robots_blue if index < 11 else seen.robots_yellow
                        team.add(confidence=1, robot_id=index % 11, orientation=now % 3, **at)
            yield Packet(Stream.VISION, packet.SerializeToString())


def read_only(packet):
    seen = vision_pb2.Wrapper.FromString(packet.data).detection
    return [
        (each.x, each.y) for group in (seen.balls, seen.robots_blue, seen.robots_yellow) for each in group
    ]


def microseconds(make_reader, packets):
    """For each frame, the best of three runs."""
    runs = []
    for _ in range(3):
        read, start = make_reader(), time.process_time()
        for packet in packets:
            read(packet)
        runs.append(time.process_time() - start)
    return min(runs) / TICKS * 1e6


def main():
    packets = list(minute_of_play())
    yardstick = microseconds(lambda: read_only, packets)
    print(f"tracking: parsing and reading positions alone {yardstick:.0f} us a frame")
    readers = {
        "feed": lambda: Observer(Colour.BLUE, Side.RIGHT).feed,
        "feed, guessing the side": lambda: Observer(Colour.BLUE).feed,
        "skim": lambda: Observer(Colour.BLUE).skim,
    }
    for name, make_reader in readers.items():
        cost = microseconds(make_reader, packets)
        print(f"tracking: {name} {cost:.0f} us a frame, {cost / yardstick:.2f} times that")


if __name__ == "__main__":
    main()
