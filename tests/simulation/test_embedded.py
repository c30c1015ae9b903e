import cmath
import math

import probes
import pytest
from hypothesis import given
from hypothesis import strategies as st
from probes import KICKER, SPOT, place, run

from shootcut.simulation.cameras import REALISTIC, Faults
from shootcut.simulation.embedded import Embedded
from shootcut.simulation.scene import teleport
from shootcut.world.commands import RobotCommand, encode
from shootcut.world.field import DIVISION_A, DIVISION_B
from shootcut.world.frame import Colour, Robot
from shootcut.world.proto import simulation_pb2, vision_pb2


def detections(simulator, ticks):
    packets = (packet for _ in range(ticks) for packet in simulator.step()[0].vision)
    return [vision_pb2.Wrapper.FromString(packet).detection for packet in packets]


@pytest.mark.parametrize(
    ("probe", "settings", "on_grsim", "tolerance"),
    [
        (probes.pass_time, {}, 1.445, 0.05),
        (probes.pass_time, {"speed": 3.0, "distance": 2.0}, 1.120, 0.05),
        (probes.chip_length, {}, 1.949, 0.05),
        (probes.robot_time, {}, 0.980, 0.1),
        (probes.robot_time, {"velocity": 3j}, 1.024, 0.1),
        (probes.robot_time, {"velocity": 2 + 2j}, 1.052, 0.1),
    ],
)
def test_motion_is_as_measured_on_grsim(probe, settings, on_grsim, tolerance):
    assert probe(Embedded(), **settings) == pytest.approx(on_grsim, rel=tolerance)


def test_a_shot_is_stopped_turned_or_missed_by_how_near_it_passes():
    assert abs(probes.blocked(Embedded(), 0.02)) < 0.5
    assert 12 < -math.degrees(cmath.phase(probes.blocked(Embedded(), 0.09))) < 50
    assert probes.blocked(Embedded(), 0.13).imag == 0


def test_a_chip_clears_a_robot():
    scenes = probes.kicked(Embedded(), 4.5, 45.0, 1.0, yellow=[Robot(0, SPOT + 1)])
    assert scenes[-1].ball.position.real > SPOT.real + 2


def test_one_command_changes_the_speed_only_a_little():
    simulator = Embedded()
    place(simulator, 2j, [Robot(0, 0j)])
    simulator.drive(Colour.BLUE, encode([RobotCommand(0, 3 + 0j)]))
    assert run(simulator, 0.5)[-1].blue[0].velocity == pytest.approx(0.133, abs=0.01)


def test_a_team_stops_a_second_after_its_last_packet():
    simulator = Embedded()
    place(simulator, 2j, [Robot(0, -3 + 0j)])
    run(simulator, 0.5, [RobotCommand(0, 1 + 0j)])
    speeds = [abs(simulator.step()[0].scene.blue[0].velocity) for _ in range(90)]
    assert (speeds[50], speeds[-1]) == pytest.approx((1, 0), abs=0.01)


def test_a_kick_at_no_ball_is_not_kept_for_later():
    simulator = Embedded()
    place(simulator, 2j, [KICKER])
    simulator.drive(Colour.BLUE, encode([RobotCommand(0, kick_speed=5)]))
    simulator.teleport(teleport(SPOT, {}))
    assert run(simulator, 0.3)[-1].ball.position == SPOT


def test_the_dribbler_catches_a_pass_and_carries_it_through_a_turn():
    simulator = Embedded()
    place(simulator, SPOT, [KICKER], [Robot(1, SPOT + 2, heading=math.pi)])
    run(simulator, 1.0, [RobotCommand(0, kick_speed=4.5)], [RobotCommand(1, dribble=True)])
    assert simulator.kicker(Colour.YELLOW, 1).ball_contact
    scene = run(simulator, 1.0, yellow=[RobotCommand(1, 0.5j, 2.0, dribble=True)])[-1]
    assert simulator.kicker(Colour.YELLOW, 1).ball_contact
    assert abs(scene.ball.position - (SPOT + 2)) > 0.3


def test_robots_do_not_pass_through_each_other():
    simulator = Embedded()
    place(simulator, 2j, [Robot(0, -1 + 0j)], [Robot(0, 1 + 0j, heading=math.pi)])
    scenes = run(simulator, 2.0, [RobotCommand(0, 2 + 0j)], [RobotCommand(0, 2 + 0j)])
    assert min((scene.yellow[0].position - scene.blue[0].position).real for scene in scenes) > 0.05


@pytest.mark.parametrize("field", [DIVISION_A, DIVISION_B])
def test_a_shot_stays_within_the_walls(field):
    for degrees in range(0, 360, 7):
        simulator = Embedded(field)
        simulator.teleport(teleport(1 + 0.2j, {}, ball_velocity=cmath.rect(6.5, math.radians(degrees))))
        assert all(field.contains(scene.ball.position, field.boundary + 0.05) for scene in run(simulator, 3))


def test_the_seed_fixes_every_packet():
    first, again, other = (detections(Embedded(faults=REALISTIC, seed=n, robots=6), 30) for n in (1, 1, 2))
    assert first == again != other


def test_cameras_overlap_at_the_axes():
    simulator = Embedded()
    for spot, cameras in ((1 + 1j, [0]), (-1 + 0.1j, [2, 3]), (0j, [0, 1, 2, 3])):
        simulator.teleport(teleport(spot, {}))
        assert [seen.camera_id for seen in detections(simulator, 1) if seen.balls] == cameras


def test_faults_are_as_large_as_asked():
    simulator = Embedded(faults=Faults(noise=0.003, delay=0.05, dropouts=0.2))
    seen = detections(simulator, 503)
    errors = [ball.x for detection in seen for ball in detection.balls]
    assert len(seen) == 4 * 500
    assert len(errors) / len(seen) == pytest.approx(0.8, abs=0.03)
    assert math.hypot(*errors) / math.sqrt(len(errors)) == pytest.approx(3.0, rel=0.1)


@given(st.lists(st.floats(width=32), min_size=5, max_size=5), st.integers(0, 20))
def test_no_numbers_can_break_the_world(numbers, number):
    a, b, c, d, e = numbers
    simulator = Embedded(robots=2)
    place(simulator, SPOT, [KICKER])
    robot = {"id": {"id": number, "team": 1}, "x": a, "y": b, "orientation": c, "vx": d, "present": True}
    run(simulator, 0.1, [RobotCommand(0, complex(a, b), c, d, e, True), RobotCommand(number, complex(e, d))])
    command = simulation_pb2.SimulatorCommand(control={"ball": {"x": e, "z": a, "vz": b}, "robots": [robot]})
    simulator.teleport(command.SerializeToString())
    scene = run(simulator, 0.1)[-1]
    assert all(cmath.isfinite(thing.position) for thing in (scene.ball, *scene.blue, *scene.yellow))
