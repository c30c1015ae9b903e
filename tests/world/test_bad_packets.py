import cmath
import random

import pytest
from broadcast import geometry, referee, ticks, tracked, vision, watch

from shootcut.world.field import MAX_ROBOTS
from shootcut.world.frame import Colour
from shootcut.world.observer import Observer
from shootcut.world.packets import Packet, Stream


def match(start, with_tracker=False):
    packets = []
    for time in ticks(start, start + 2):
        ball, team = 3 * (time % 1) + 2j * (time % 1) ** 2, {0: 1j, 1: 1.5 + 0.5j}
        packets += [vision(time, [ball], team, team, camera) for camera in range(2)]
        packets += [tracked(time, ball, blue=team)] * with_tracker
        packets += [referee(8, designated_position={"x": 1, "y": 1}), geometry([(0j, 4.0)], area_depth=900)]
    return packets


def damaged(packet, rng):
    data = bytearray(packet.data)
    at = rng.randrange(len(data))
    junk = rng.choice([rng.randbytes(1), rng.randbytes(4), b"\xff\x7f", b"\xf0\x7f", b"\0\0\x80\x7f", b"\0"])
    data[at : at + len(junk)] = junk
    stream = rng.choice(list(Stream)) if rng.random() < 0.1 else packet.stream
    return Packet(stream, bytes(data[:at] if rng.random() < 0.1 else data))


def numbers(frame):
    parts = (frame.ball or (), frame.field, frame.ruling[1:], *frame.ours, *frame.theirs)
    return [frame.time, *(value for part in parts for value in part if value is not None)]


@pytest.mark.parametrize("seed", range(12))
def test_damaged_packets_raise_nothing_give_finite_frames_and_leave_no_trace(seed):
    rng, observer = random.Random(seed), Observer(Colour.BLUE)
    share = rng.choice([0.1, 0.5, 1.0])
    for packet in match(0, seed % 2):
        read = observer.skim if rng.random() < 0.1 else observer.feed
        if frame := read(damaged(packet, rng) if rng.random() < share else packet):
            assert all(map(cmath.isfinite, numbers(frame)))
    assert observer.counts.undecodable
    frames = watch(match(2), observer)[-30:]
    assert [frame.time for frame in frames] == ticks(2, 4)[-30:]
    assert [robot.id for robot in frames[-1].ours] == [0, 1]


def test_a_crowded_packet_is_cut_to_the_limits():
    crowd = {robot: complex(robot / 100) for robot in range(1000)}
    frame = watch(vision(time, list(crowd.values()), crowd) for time in ticks(0, 0.2))[-1]
    assert len(frame.ours) == MAX_ROBOTS
