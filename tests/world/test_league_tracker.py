from itertools import pairwise

import pytest
from broadcast import ticks, tracked, vision, watch
from pytest import approx

from shootcut.world.frame import Colour, Side
from shootcut.world.observer import Observer

RAW, FILTERED, OTHER = 1 + 0j, 1.25 + 0j, 1.5 + 0j


def longest_gap(frames):
    gaps = [later.time - earlier.time for earlier, later in pairwise(frames)]
    assert min(gaps) > 0
    return max(gaps)


def test_tracked_frames_work_with_no_raw_vision():
    packet = tracked(5.0, 1 + 2j, 3 + 0j, {2: 1j}, {4: 2j}, height=0.4905, rise=0.0)
    frame = Observer(Colour.YELLOW, Side.RIGHT).feed(packet)
    assert frame.ball == approx((-1 - 2j, -3, 0.4905, -1 - 2j - 3 * 0.1**0.5, 0.0))
    assert (frame.time, frame.ours[0][:2], frame.theirs[0][:2]) == (5.0, (4, -2j), (2, -1j))


def test_missing_velocities_are_estimated():
    frame = watch(tracked(time, time + 0j, blue={1: 2j * time}) for time in ticks(0, 1))[-1]
    assert (frame.ball.velocity, frame.ours[0].velocity) == approx((1, 2j), abs=0.01)


def test_raw_vision_stands_in_while_the_tracker_is_silent():
    packets = []
    for time in ticks(0, 3):
        packets += [vision(time, [RAW])] + [tracked(time, FILTERED, 0j)] * (not 1 < time < 2)
    frames = watch(packets)
    assert longest_gap(frames) < 0.125
    for start, spot in ((0.1, FILTERED), (1.1, RAW), (2.1, FILTERED)):
        assert {frame.ball.position for frame in frames if start < frame.time < start + 0.8} == {spot}


def test_the_tracker_carries_on_when_raw_vision_stops():
    packets = []
    for time in ticks(0, 3):
        packets += [vision(time, [RAW])] * (time < 1) + [tracked(time, FILTERED, 0j)]
    assert [frame.time for frame in watch(packets)] == ticks(0, 3)


def test_one_tracker_is_followed_until_it_falls_silent():
    packets = []
    for time in ticks(0, 2):
        packets += [tracked(time, FILTERED, 0j)] * (time < 1) + [tracked(time, OTHER, 0j, source="two")]
    observer = Observer(Colour.BLUE)
    frames = watch(packets, observer)
    assert all(frame.ball.position == (FILTERED if frame.time < 1 else OTHER) for frame in frames)
    assert longest_gap(frames) < 0.15 < frames[-1].time - 1
    assert observer.counts.competing >= 60


@pytest.mark.parametrize("clock", [lambda t: t + 1000, lambda t: t - 0.3, lambda _: 0.0])
def test_a_tracker_that_is_off_the_cameras_time_late_or_frozen_is_not_followed(clock):
    frames = watch(each for t in ticks(0, 2) for each in (vision(t, [RAW]), tracked(clock(t), FILTERED, 0j)))
    assert [(frame.time, frame.ball.position) for frame in frames[-90:]] == [
        (t, RAW) for t in ticks(0, 2)[-90:]
    ]


@pytest.mark.parametrize(("duration", "believed"), [(0.05, False), (0.3, True)])
def test_a_leap_into_the_air_is_believed_only_if_it_lasts(duration, believed):
    frames = watch(tracked(t, t + 0j, 1 + 0j, height=float(1 < t < 1 + duration)) for t in ticks(0, 2))
    assert any(frame.ball.height for frame in frames) == believed
