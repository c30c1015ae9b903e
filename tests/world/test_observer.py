import math

import pytest
from broadcast import TICK, geometry, referee, ticks, tracked, vision, watch
from pytest import approx

from shootcut.world.field import DIVISION_A, DIVISION_B
from shootcut.world.frame import Colour, Phase, Side
from shootcut.world.observer import Observer
from shootcut.world.packets import Packet, Stream
from shootcut.world.referee import Command


@pytest.fixture
def observer():
    return Observer(Colour.BLUE, Side.LEFT)


def rolling(start, end, **options):
    """A ball and a robot that do 1 m/s along x."""
    return [vision(t, [t - start + 0j], {3: t - start + 1j}, **options) for t in ticks(start, end)]


def four_cameras(time):
    return [vision(time, [1j] * (camera == 1), {camera: camera + 0j}, camera=camera) for camera in range(4)]


def test_a_tick_gives_one_frame_as_soon_as_its_last_camera_has_reported(observer):
    watch(four_cameras(0.0) + four_cameras(TICK), observer)
    for time in ticks(2 * TICK, 0.5):
        *early, frame = map(observer.feed, four_cameras(time))
        assert early == [None] * 3
        assert (frame.time, len(frame.ours), frame.ball.age) == (time, 4, 0.0)


def test_a_lost_packet_costs_no_frame():
    packets = [packet for time in ticks(0, 1) for packet in four_cameras(time)]
    del packets[103], packets[81], packets[43]
    assert [frame.time for frame in watch(packets)] == ticks(0, 1)


def test_unsynchronised_cameras_give_frames_in_step_with_the_one_that_sees_the_ball():
    shots = [(0.003 + n / 50, 0) for n in range(100)] + [(n / 75, 1) for n in range(150)]
    packets = [vision(t, [t + 0j] * camera, {camera: t + 1j}, camera=camera) for t, camera in sorted(shots)]
    frames = watch(packets)[-100:]
    assert [frame.time for frame in frames] == [n / 75 for n in range(50, 150)]
    assert [robot.position for robot in frames[-1].ours] == approx([frames[-1].time + 1j] * 2, abs=1e-3)


def test_cameras_that_disagree_in_their_overlap_make_no_false_speed():
    def seen(time, camera):
        x = time - 1
        spots = [x + 0.05j * camera] if (x > -0.2 if camera else x < 0.2) else []
        return vision(time + camera * 0.007, spots, [(1, spot + 1j) for spot in spots], camera=camera)

    for frame in watch(seen(time, camera) for time in ticks(0, 2) for camera in (0, 1))[20:]:
        assert frame.ball.velocity == approx(1, abs=0.05)
        assert frame.ours[0].velocity == approx(1, abs=0.05)


@pytest.mark.parametrize("skew", [-30.0, -0.3, 0.3, 30.0])
def test_a_camera_with_another_clock_is_merged(skew):
    packets = []
    for time in ticks(100, 102):
        packets += [vision(time, [0j]), vision(time + skew, blue={1: time - 100 + 0j}, camera=1)]
    frames = watch(packets)
    assert frames[-1].ball.age < 2 * TICK
    assert frames[-1].ours[0].position == approx(2, abs=0.05)
    assert frames[-1].ours[0].velocity == approx(1, abs=0.01)


def test_report_09_repeats_are_dropped_and_counted(observer):
    once = rolling(0, 1)
    twice = [copy for packet in once for copy in (Packet(Stream.LEGACY_VISION, packet.data), packet)]
    assert watch(twice, observer) == watch(once)
    assert observer.counts.duplicates == len(once)


@pytest.mark.parametrize("offset", [500.0, 0.005])
def test_report_09_a_second_sender_is_ignored_and_counted(observer, offset):
    first = rolling(0, 1)
    second = [vision(t + offset, [-2j], {3: -3j}, number=900_000 + n) for n, t in enumerate(ticks(0, 1))]
    assert watch([each for pair in zip(first, second, strict=True) for each in pair], observer) == watch(
        first
    )
    assert observer.counts.competing >= 59


def test_report_12_large_and_truncated_referee_packets(observer):
    events = b"\x82\x01\x64" + bytes(100)
    large = referee(Command.DIRECT_FREE_YELLOW).data + events * 600
    observer.feed(Packet(Stream.REFEREE, large[:8192]))
    assert (observer.counts.undecodable, observer.ruling.phase) == (1, Phase.OPEN_PLAY)
    observer.feed(Packet(Stream.REFEREE, large))
    assert observer.ruling.phase is Phase.THEIR_FREE_KICK


def test_report_13_robots_are_kept_by_colour_and_id_and_expire_by_age():
    frames = watch(
        vision(t, blue={7: 1j, 15: 2j} if t < 1 else {15: 2j}, yellow={7: -1j}) for t in ticks(0, 3)
    )
    assert [robot[:2] for robot in frames[80].ours] == [(7, 1j), (15, 2j)]
    assert [robot.id for robot in frames[-1].ours] == [15]
    assert [robot[:2] for robot in frames[-1].theirs] == [(7, -1j)]


def test_report_14_speed_comes_from_capture_time_alone():
    frames = watch([referee(Command.FORCE_START, packet_timestamp=10**15), *rolling(50, 51)[::3]])
    assert (frames[-1].ball.velocity, frames[-1].ours[0].velocity) == approx((1, 1), abs=1e-3)


@pytest.mark.parametrize("restart", [-1.0, 1.7e9])
def test_report_15_a_jump_in_time_starts_tracking_afresh(observer, restart):
    watch([geometry(length=12000, width=9000), *rolling(20, 22)], observer)
    frames = watch(rolling(restart, restart + 1), observer)
    assert frames[0].time < restart + 0.1
    assert frames[0].field.length == 12
    for frame in frames:
        assert frame.ball.position == approx(frame.time - restart, abs=0.01)
        assert frame.ball.velocity == approx(1, abs=0.02)


def test_one_packet_with_a_wild_time_changes_nothing():
    packets = rolling(0, 1)
    assert watch([*packets[:30], vision(1e6, [3j]), *packets[30:]]) == watch(packets)


def test_one_packet_stamped_a_little_ahead_does_not_shift_the_cameras_clocks():
    packets = [packet for time in ticks(0, 2) for packet in four_cameras(time)]
    packets.insert(120, vision(0.9, number=1030))
    assert watch(packets)[-1].time == ticks(0, 2)[-1]


def test_report_16_cameras_out_of_order_never_turn_time_back():
    packets = []
    for time in ticks(0, 1):
        packets += [vision(time + 0.03, blue={1: 0j}, camera=1), vision(time, [time + 0j])]
    packets.insert(60, packets[41])
    frames = watch(packets)
    times = [frame.time for frame in frames]
    assert times == sorted(set(times))
    assert (frames[-1].ball.position, frames[-1].ball.velocity) == approx((times[-1], 1), abs=0.01)


@pytest.mark.parametrize("distance", [0.04, 0.07, 2.0])
def test_false_robots_are_ignored_and_a_teleport_is_no_speed(distance):
    def robots(time):
        ghosts = [(1, 3j), (9, -2j)] if round(time / TICK) % 70 == 30 else []
        return [*ghosts, (1, 0j if time < 1 else distance + 0j)]

    frames = watch(vision(time, blue=robots(time)) for time in ticks(0, 2))
    assert {frame.ours for frame in frames} == {((1, 0j, 0j, 0.0),), ((1, distance, 0j, 0.0),)}
    assert frames[62].ours[0].position == distance


def test_the_referee_s_flag_turns_everything_into_our_axes():
    names = {"blue": {"name": b"Us", "goalkeeper": 4}, "yellow": {"name": "Thèm".encode()}}
    place = {"x": 1000, "y": 2000}
    whistle = referee(
        Command.BALL_PLACEMENT_YELLOW, blue_on_positive_half=True, designated_position=place, **names
    )
    observer = Observer(Colour.BLUE)
    frame = watch([whistle, *rolling(0, 1, heading=0.5)], observer)[-1]
    assert (frame.side, frame.ruling) == (Side.RIGHT, (Phase.THEIR_PLACEMENT, 1, 4, -1 - 2j))
    assert frame.ours[0] == approx((3, -frame.time - 1j, -1, 0.5 - math.pi), abs=1e-3)
    assert frame.ball[:2] == approx((-frame.time, -1), abs=1e-3)
    assert observer.names == {Colour.BLUE: "Us", Colour.YELLOW: "Thèm"}
    assert watch([whistle, *rolling(0, 1)])[-1].side is Side.LEFT  # the caller's word comes first

    observer.colour = Colour.YELLOW
    frame = watch(rolling(1, 2), observer)[-1]
    assert (frame.side, frame.ruling.phase, frame.ours) == (Side.LEFT, Phase.OUR_PLACEMENT, ())


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize(
    ("blue", "yellow"),
    [
        ({0: -4.2 + 0j, 1: 3 + 0j}, {0: 4.2 + 0j, 1: -3 + 0j}),
        ({1: -4.3 - 2.3j}, {0: -4.4 - 2.9j, 1: -2 + 1j, 2: -1 + 0j}),
    ],
)
def test_without_a_flag_the_side_follows_from_the_robots(side, blue, yellow):
    blue, yellow = ({robot: side.turn(spot) for robot, spot in team.items()} for team in (blue, yellow))
    frames = watch((vision(time, [], blue, yellow) for time in ticks(0, 1)), Observer(Colour.BLUE))
    assert {frame.side for frame in frames} == {side}


def test_a_guessed_side_changes_at_half_time_but_not_during_a_free_kick():
    observer = Observer(Colour.BLUE)
    watch((vision(time, blue={0: -4.2 + 0j}) for time in ticks(0, 1)), observer)
    for start, command, side in ((1, Command.DIRECT_FREE_YELLOW, Side.LEFT), (2, Command.STOP, Side.RIGHT)):
        packets = [referee(command, start), *(vision(t, blue={0: 4.2 + 0j}) for t in ticks(start, start + 1))]
        assert watch(packets, observer)[-1].side is side


@pytest.mark.parametrize(("spot", "field"), [(4.6 + 0j, DIVISION_B), (5.7 + 0j, DIVISION_A)])
def test_without_geometry_the_field_is_the_smallest_that_holds_the_robots(spot, field):
    assert watch(tracked(time, 0j, blue={0: spot}) for time in ticks(0, 1))[-1].field == field


def test_skimming_follows_referee_and_field_and_then_catches_up(observer):
    early = [
        *rolling(0, 5),
        geometry(length=12000, width=9000),
        *rolling(5, 80),
        referee(Command.DIRECT_FREE_YELLOW),
    ]
    late = [vision(t, [t - 5 + 0j], {3: t - 5 + 1j}) for t in ticks(80, 81)]
    for packet in early:
        observer.skim(packet)
    assert (observer.ruling.phase, observer.field.length) == (Phase.THEIR_FREE_KICK, 12)
    for skimmed, live in zip(watch(late, observer), watch(early + late)[-60:], strict=True):
        assert skimmed.ball == approx(live.ball, abs=1e-5)
        assert skimmed.ours[0] == approx(live.ours[0], abs=1e-5)
