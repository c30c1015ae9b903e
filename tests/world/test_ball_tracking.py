import random

import pytest
from broadcast import TICK, geometry, referee, ticks, vision, watch
from pytest import approx

from shootcut.world.ball import GRAVITY, distance_after, speed_after
from shootcut.world.field import DIVISION_B
from shootcut.world.frame import Ball, Frame, Robot
from shootcut.world.geometry import facing
from shootcut.world.referee import Command
from shootcut.world.velocities import Velocities
from shootcut.world.venue import Lens

LENSES = (Lens(-2.25 + 0j, 4.0), Lens(2.25 + 0j, 4.0))


def kicked(speed, time):
    """The distance and the speed `time` after a flat kick."""
    distance = distance_after(speed, max(time, 0.0))
    return distance, speed_after(speed, distance) if time > 0 else 0.0


def noise(rng, size=0.002):
    return complex(rng.gauss(0, size), rng.gauss(0, size))


@pytest.mark.parametrize("speed", [1.5, 3.0, 6.5])
@pytest.mark.parametrize("phase", [0.1, 0.5, 0.9])
def test_velocity_is_right_from_the_third_frame_after_a_kick(speed, phase):
    kick = 1 - phase * TICK
    frames = watch(vision(t, [1j * kicked(speed, t - kick)[0]]) for t in ticks(0, 2))
    for frame in frames[-58:]:
        distance, true = kicked(speed, frame.time - kick)
        assert frame.ball.velocity == approx(1j * true, rel=0.1, abs=0.3)
        assert frame.ball.position == approx(1j * distance, abs=0.015)


def test_a_deflection_is_followed_within_three_frames():
    frames = watch(vision(t, [3 * (t - 1) * (1 if t < 1 else facing(0.5))]) for t in ticks(0, 1.5))
    assert all(frame.ball.velocity == approx(3 * facing(0.5), abs=0.2) for frame in frames[-27:])


@pytest.mark.parametrize("size", [0.003, 0.01])
def test_noise_and_dropouts_never_make_a_resting_ball_seem_kicked(size):
    rng = random.Random(1)
    frames = watch(vision(t, [noise(rng, size)] * (rng.random() > 0.1)) for t in ticks(0, 30))
    assert max(abs(frame.ball.velocity) for frame in frames[60:]) < 0.4


def test_report_17_a_ball_behind_a_robot_is_held_with_its_age_despite_false_ones():
    rng = random.Random(2)

    def balls(time):
        flicker = [complex(rng.uniform(-4, 4), rng.uniform(1, 3))] * (rng.random() < 0.3)
        return [0j] * (time < 1 or time > 4) + [-3 - 2j] * (time > 0.5) + flicker

    frames = watch(vision(t, balls(t), yellow={0: 0.15j}) for t in ticks(0, 5))[5:]
    assert all(abs(frame.ball.position) < 0.01 for frame in frames)
    assert max(frame.ball.age for frame in frames) == approx(3, abs=0.05)
    assert frames[-1].ball.age == 0


def test_a_ball_that_vanishes_in_the_open_rolls_on_and_is_then_given_up():
    frames = watch(vision(t, [t + 0j] * (t < 1)) for t in ticks(0, 3))
    assert frames[75].ball.position == approx(frames[75].time, abs=0.01)
    assert frames[-1].ball is None


def test_a_hidden_pass_stops_at_its_receiver_and_is_dribbled_along():
    def receiver(time):
        return complex(0.1, max(time - 1.2, 0))

    frames = watch(
        vision(t, [3 * (t - 1) + 0j] * (t < 0.95), yellow={2: receiver(t)}, heading=3.14) for t in ticks(0, 2)
    )
    assert max(frame.ball.position.real for frame in frames[5:]) < 0.05
    assert frames[-1].ball[:2] == approx((receiver(2) - 0.1, 1j), abs=0.05)


def test_a_spare_ball_beside_the_field_gives_way_to_the_one_on_it():
    frames = watch(vision(t, [3.25j] + [1 + 0j] * (t > 0.5)) for t in ticks(0, 1))
    assert frames[-20].ball.position == 1


def test_a_ball_in_play_wins_over_a_false_one_that_was_there_first():
    frames = watch(vision(t, [2j] + [2 * t + 0j] * (t > 0.5)) for t in ticks(0, 1))
    assert frames[-15].ball.velocity == approx(2, abs=0.05)


@pytest.mark.parametrize("spot", [0.15, 0.4, 3.0])
def test_a_teleport_during_stop_is_followed_and_is_no_speed(spot):
    packets = [vision(t, [complex(spot * (t >= 1))], blue={0: -0.11 + 0j}) for t in ticks(0, 2)]
    frames = watch([referee(Command.STOP), *packets])[5:]
    assert frames[-57].ball.position == approx(spot)
    assert max(abs(frame.ball.velocity) for frame in frames) < 0.1


def filmed(path, seed):
    """Through two noisy cameras; `path` gives the position and height at a time since the kick."""
    rng = random.Random(seed)
    packets = [geometry([lens[:2] for lens in LENSES])]
    for time in ticks(-0.505, 1.0):
        position, height = path(max(time, 0.0))
        for camera, lens in enumerate(LENSES):
            seen = lens.project(position, height) + noise(rng)
            packets.append(vision(time, [seen] * (seen.real * lens.spot.real > -0.9), camera=camera))
    return watch(packets)


@pytest.mark.parametrize(
    ("origin", "velocity", "rise", "known_by"),
    [
        (-4.3 - 2.8j, 1.5 + 3j, 3.0, 0.6),
        (-4.3 - 2.8j, 3 + 0.5j, 4.0, 0.6),
        (-2.25 - 2.8j, 3j, 3.5, 0.6),  # straight at the camera
        (-2.25 + 0.2j, 3j, 3.0, 0.85),  # straight away from it, which long looks like a flat kick
        (-1.5 + 2j, 4 + 0j, 3.5, 0.6),  # from one camera to the other
    ],
)
def test_a_chip_gets_its_height_its_landing_and_the_spot_below_it(origin, velocity, rise, known_by):
    def path(time):
        return origin + velocity * time, max(rise * time - GRAVITY / 2 * time**2, 0.0)

    duration = 2 * rise / GRAVITY
    frames = [frame for frame in filmed(path, 3) if known_by < frame.time / duration < 0.95]
    assert frames
    for frame in frames:
        assert (frame.ball.position, frame.ball.height) == approx(path(frame.time), abs=0.1)
        assert frame.ball.landing == approx(path(duration)[0], abs=0.3)


def test_flat_kicks_are_never_taken_for_chips():
    rng = random.Random(4)
    for seed in range(40):
        origin, speed = complex(rng.uniform(-4, 4), rng.uniform(-2.5, 2.5)), rng.uniform(2, 6.5)
        direction = facing(rng.uniform(0, 6.3))
        frames = filmed(lambda t, o=origin, d=direction, s=speed: (o + d * kicked(s, t)[0], 0.0), seed)
        assert not any(frame.ball.landing for frame in frames[5:])


@pytest.mark.parametrize("rate", [30, 60, 100])
def test_velocities_come_from_a_host_s_positions_alone(rate):
    velocities, unknown = Velocities(), complex("nan")
    for time in [tick / rate for tick in range(2 * rate) for _ in range(2)]:  # each frame is handed in twice
        ball = Ball(complex(kicked(4.0, time - 1)[0]), unknown, height=0.1)
        robots = (Robot(5, 2j * time, unknown), Robot(1, 1 + 0j, unknown))
        frame = velocities.fill(Frame(time, DIVISION_B, ball, robots, ()))
        if time > 1 + 3 / rate:
            assert frame.ball.velocity == approx(kicked(4.0, time - 1)[1], abs=0.4)
    assert frame.ball._replace(velocity=0j) == ball._replace(velocity=0j)
    assert [robot.velocity for robot in frame.ours] == approx([2j, 0j], abs=1e-3)
    assert velocities.fill(frame._replace(time=-1.0)).ours[0].velocity == 0
