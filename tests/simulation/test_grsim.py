"""The UDP link, against `shootcut sim`'s server and, where there is one, against real grSim."""

import json
import math
import socket
import sys
import threading
from contextlib import closing, contextmanager

import probes
import pytest
from probes import KICKER, SPOT, place, run
from real_grsim import free_addresses

from shootcut.simulation import grsim as link_module
from shootcut.simulation.embedded import Embedded
from shootcut.simulation.grsim import GrSim
from shootcut.simulation.scene import teleport
from shootcut.simulation.server import Server
from shootcut.world.commands import RobotCommand
from shootcut.world.errors import InputError
from shootcut.world.frame import Robot
from shootcut.world.proto import simulation_pb2
from shootcut.world.sockets import LOOPBACK, Address, bound

SPEED = 3  # times real time
SHOOTCUT = f"{sys.executable} -c 'from shootcut.cli.main import main; main()'"


@contextmanager
def served():
    addresses, done = free_addresses(), threading.Event()
    simulator = Embedded(robots=6)
    place(Embedded(), SPOT, [KICKER])  # compiles
    with closing(Server(simulator, addresses["vision"], ports=addresses["ports"], speed=SPEED)) as server:

        def serve():
            while not done.is_set():
                server.tick()

        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield addresses
        finally:
            done.set()
            thread.join()


@pytest.fixture(params=["served", "grsim"])
def addresses(request):
    simulator = (
        served() if request.param == "served" else request.getfixturevalue("grsim").started("B", SPEED)
    )
    with simulator as addresses:
        yield addresses


@pytest.fixture
def link(addresses):
    with closing(GrSim(**addresses)) as link:
        yield link


def test_report_24_unused_robots_are_parked_and_can_come_back(link):
    """Robots that are taken off together can collide and crash grSim."""
    for number in (0, 5):
        scene = place(link, 1 + 1j, yellow=[Robot(number, -2j, heading=1.0)])
        assert (scene.field.length, scene.blue) == (9.0, ())
        assert scene.yellow == (pytest.approx(Robot(number, -2j, 0j, 1.0), abs=0.01),)
        assert scene.ball.position == pytest.approx(1 + 1j, abs=0.001)


def test_parking_spots_are_apart():
    command = teleport(0j, {}, [(colour, n) for colour in link_module.Colour for n in range(16)])
    spots = [
        (robot.x, robot.y) for robot in simulation_pb2.SimulatorCommand.FromString(command).control.robots
    ]
    assert min(math.dist(a, b) for n, a in enumerate(spots) for b in spots[:n]) > 0.3


def test_closing_stops_the_robots(addresses):
    """A robot keeps its last command, and one command to stop only slows it a little."""
    with closing(GrSim(**addresses)) as link:
        place(link, 2j, [Robot(0, -3 + 0j)], [Robot(1, -3 - 1j)])
        last = run(link, 0.7, [RobotCommand(0, 2 + 0j)], [RobotCommand(1, 2 + 0j)])[-1]
        assert abs(last.blue[0].velocity) > 0.5
    with closing(GrSim(**addresses)) as link:
        scene = run(link, 0.1)[-1]
    assert max(abs(robot.velocity) for robot in scene.blue + scene.yellow) < 0.05


def test_a_kick_in_every_packet_meets_a_moving_ball(link):
    place(link, SPOT, [KICKER], [Robot(1, SPOT + 2, heading=math.pi)])
    scenes = run(link, 1.3, [RobotCommand(0, kick_speed=3.5)], [RobotCommand(1, kick_speed=4, dribble=True)])
    assert min(scene.ball.velocity.real for scene in scenes) < -2


def test_a_held_ball_can_be_placed(link):
    place(link, SPOT, [KICKER])
    run(link, 0.2, [RobotCommand(0, dribble=True)])
    link.teleport(teleport(2j, {}))
    assert run(link, 0.3)[-1].ball.position == pytest.approx(2j, abs=0.001)


def test_error_replies_are_reported_once(link, caplog):
    link.step()
    for _ in range(2):
        link.teleport(bytes.fromhex("0a040a023801"))  # teleport_safely
        link.step()
    run(link, 0.1)
    assert caplog.text.count("UNSUPPORTED") == 1


def test_grsims_own_packets_place_kick_and_get_a_status(addresses, link):
    ports = addresses["ports"]
    robot = {"id": 2, "yellow": True, "x": 1.0, "y": -2.0, "degrees": 90.0}
    replacement = {"ball": {"x": 1.0, "y": -1.894, "vx": 0, "vy": 0}, "robots": [robot]}
    chip = {"id": 2, "kick_flat": 2, "kick_up": 2, "forward": 0, "left": 0, "angular": 0}
    commands = {"timestamp": 0, "yellow": True, "commands": [chip | {"dribble": False, "by_wheels": False}]}
    with bound(Address(LOOPBACK, ports.yellow_status)) as udp:
        udp.settimeout(5)
        for part in ({"replacement": replacement}, {"commands": commands}):
            udp.sendto(simulation_pb2.GrSimPacket(**part).SerializeToString(), (LOOPBACK, ports.grsim))
            scenes = run(link, 0.5)
        while not (kicker := simulation_pb2.GrSimStatus.FromString(udp.recv(999)).kickers[0]).chip_kick:
            pass
    assert kicker.id == 2
    assert max(scene.ball.height for scene in scenes) == pytest.approx(0.2, abs=0.03)
    assert scenes[-1].ball.position.imag > -1.3


def test_the_referee_is_broadcast(addresses, link):
    with bound(addresses["referee"]) as udp:
        udp.settimeout(5)
        link.announce(b"whistle")
        assert udp.recv(99) == b"whistle"


def test_silence_names_the_address_and_the_cure(monkeypatch):
    monkeypatch.setattr(link_module, "PATIENCE", 0.05)
    addresses = free_addresses()
    with (
        closing(GrSim(**addresses)) as link,
        pytest.raises(InputError, match=f"{addresses['vision']}: start grSim"),
    ):
        link.step()


def test_a_deaf_team_port_is_named(monkeypatch):
    monkeypatch.setattr(link_module, "UNANSWERED", 10)
    with served() as addresses:
        wrong = addresses["ports"]._replace(blue=addresses["ports"].blue_status)
        with (
            closing(GrSim(**addresses | {"ports": wrong})) as link,
            pytest.raises(InputError, match=f"{wrong.blue} answers no command"),
        ):
            run(link, 60)


def test_the_server_answers_rubbish_and_refuses_a_rival():
    with served() as addresses, socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.settimeout(5)
        for port in addresses["ports"][:4]:
            udp.sendto(b"\xff\xff", (LOOPBACK, port))
            assert simulation_pb2.Response.FromString(udp.recv(999)).errors[0].code == "UNREADABLE"
        with pytest.raises(InputError, match="another simulator"):
            Server(Embedded(), addresses["vision"], ports=addresses["ports"])


def test_the_simulators_agree(grsim):
    with grsim.linked("A") as link:
        for probe, tolerance in (
            (probes.pass_time, 0.05),
            (probes.chip_length, 0.05),
            (probes.robot_time, 0.1),
        ):
            assert probe(Embedded()) == pytest.approx(probe(link), rel=tolerance)


def test_trials_run_against_the_sim_command(isolated):
    result = isolated(
        f"mkfifo ready; {SHOOTCUT} sim --speed 2 2>ready & read banner <ready; "
        f"{SHOOTCUT} trials S1 --simulator grsim --defender still --keeper none --rounds 1 --json"
    )
    assert [trial["outcome"] for trial in json.loads(result.stdout)["trials"]] == ["goal"], result.stderr
