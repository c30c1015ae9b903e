"""What teams have reported when they connected programs to the league's tools. Each test links its report."""

import json
import logging
import shlex
import socket
import sys
import time

import pytest
from hosting import free_address, loopback, send

from shootcut import InputError
from shootcut.world import arrivals as arriving
from shootcut.world.checkup import examine, remedies
from shootcut.world.packets import Packet, Stream
from shootcut.world.sockets import FRAME_BACKLOG, Listener, Sender

PRELUDE = """
import socket, subprocess, sys
from shootcut.cli.main import main
from shootcut.world.packets import Stream
from shootcut.world.sockets import *
VISION = {Stream.VISION: [SIMULATOR_VISION]}
def heard(listener):
    return [packet.data.decode() for packet in listener.receive(0.5)]
def shout(data, address=SIMULATOR_VISION, interface=None):
    with Sender(Address(*address), interface) as sender:
        sender.send(data)
def doctor():
    sys.argv = ["shootcut", "doctor", "--seconds", "0.1", "--json"]
    main()
"""
OFFLINE = "ip route del 224.0.0.0/4 && ip link set lo multicast off"
TWO_PORTS = " && ".join(
    f"ip link add eth{n} type veth peer name far{n} && ip addr add 10.0.{n}.1/24 dev eth{n}"
    f" && ip link set eth{n} up && ip link set far{n} up"
    for n in (0, 1)
)


@pytest.fixture
def machine(isolated):
    """Runs Python in a network of its own, which a shell command sets up. Returns the lines printed."""

    def run(set_up, code):
        done = isolated(f"({set_up}) || exit 77; {sys.executable} -c {shlex.quote(PRELUDE + code)}")
        if done.returncode == 77:
            pytest.skip(f"cannot set the network up: {done.stderr}")
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    return run


def wait_for(listener, count):
    deadline = time.monotonic() + 30
    while sum(listener.heard().values()) < count:
        assert time.monotonic() < deadline
        time.sleep(0.001)


def test_report_01_vision_arrives_without_a_network(machine):
    """https://github.com/RoboJackets/robocup-software/pull/904"""
    code = """
with Listener(VISION) as listener:
    shout(b"unicast", (LOOPBACK, 10020)), print(heard(listener))
    shout(b"multicast"), print(heard(listener))
doctor()
"""
    unicast, multicast, report = machine(OFFLINE, code)
    assert (unicast, multicast) == ("['unicast']", "['multicast']")
    assert "no route for multicast" in report and "size of its datagram" in report


def test_report_02_the_doctor_prints_the_cure_for_loopback_and_does_not_run_it(machine):
    """https://github.com/ibis-ssl/crane/pull/1340"""
    twice = "import contextlib\nfor _ in 'ab':\n    with contextlib.suppress(SystemExit): doctor()"
    first, second = machine(OFFLINE, twice)
    cure = json.loads(first)["advice"][0].rpartition("or: ")[2].replace("sudo ", "")
    assert first == second and cure.startswith("ip link set lo multicast on")
    assert "no route" not in machine(f"{OFFLINE} && {cure}", "doctor()")[0]


def test_report_03_vision_from_docker_is_explained_and_may_be_unicast(instants):
    """https://github.com/RoboCup-SSL/grSim/pull/174"""
    vision, referee = free_address(), free_address()
    addresses = arriving.parse_addresses({Stream.VISION: str(vision), Stream.REFEREE: str(referee)})
    assert "--network host" in remedies(examine(addresses, None, 0.01, float))[-1]

    ticks = iter(instants[1:])
    with Sender(vision) as camera, Sender(referee) as whistle:

        def broadcast(_share):
            tick = next(ticks)
            for sender, datagrams in ((camera, tick.vision), (whistle, tick.referee)):
                for datagram in datagrams:
                    sender.send(datagram)

        findings = examine(addresses, None, 1.0, broadcast)
    assert not remedies(findings)
    assert "9 x 6 m" in findings[0].content and "yellow is 'Attackers'" in findings[1].content


def test_report_04_vision_arrives_on_the_second_interface_or_on_the_one_chosen(machine):
    """https://github.com/SSL-Roots/CON-SAI/issues/8"""
    code = """
for chosen in (None, "10.0.0.1"):
    with Listener(VISION, chosen) as listener:
        for interface in ("10.0.0.1", "10.0.1.1"):
            shout(interface.encode(), interface=interface), print(heard(listener))
"""
    assert machine(TWO_PORTS, code) == ["['10.0.0.1']", "['10.0.1.1']", "['10.0.0.1']", "[]"]


def test_report_05_an_interface_that_cannot_join_is_passed_over(machine):
    """https://github.com/UBC-Thunderbots/Software/pull/3819"""
    code = """
from shootcut.world import sockets
sockets.interfaces = lambda: ["10.9.9.9", LOOPBACK]  # the first has just lost its address
with Listener(VISION) as listener:
    shout(b"frame"), print(heard(listener))
"""
    assert machine("true", code) == ["['frame']"]


def test_report_06_the_teams_own_listener_keeps_its_unicast(machine):
    """https://github.com/RoboJackets/robocup-software/issues/1224"""
    code = """
team = socket.socket(type=socket.SOCK_DGRAM)
team.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
team.bind(("", 10020)), team.settimeout(5)
with Listener(VISION) as listener:
    shout(b"unicast", (LOOPBACK, 10020)), print(team.recv(99).decode(), heard(listener))
    shout(b"multicast"), print(heard(listener))
doctor()
"""
    unicast, multicast, report = machine("true", code)
    assert (unicast, multicast) == ("unicast []", "['multicast']")
    assert "Another program listens on port 10020" in report


def test_report_06_sharing_a_unicast_address_gets_a_warning(caplog):
    addresses = {Stream.VISION: [free_address()]}
    with Listener(addresses):
        assert not caplog.records
        with Listener(addresses):
            assert "shootcut.Packets" in caplog.text


@pytest.mark.parametrize("option", ["SO_REUSEADDR", "SO_REUSEPORT"])
def test_report_07_the_port_is_shared_whoever_binds_first(machine, option):
    """https://github.com/RoboCup-SSL/ssl-vision/pull/82"""
    code = f"""
team = socket.socket(type=socket.SOCK_DGRAM)
team.setsockopt(socket.SOL_SOCKET, socket.{option}, 1), team.settimeout(5)
with Listener(VISION) as before:
    team.bind(("", 10020))
    with Listener(VISION) as after:
        shout(b"frame"), print(heard(before), team.recv(99).decode(), heard(after))
"""
    assert machine("true", code) == ["['frame'] frame ['frame']"]


def test_report_07_a_port_that_is_not_shared_is_named():
    with loopback() as (_, address):
        with pytest.raises(InputError, match=f"cannot listen on {address}"):
            Listener({Stream.VISION: [address]})
        findings = examine({Stream.VISION: [address]}, None, 0.01, float)
        assert f"cannot listen on {address}" in remedies(findings)[0]


def test_report_08_silence_names_the_address_and_the_usual_ones(monkeypatch, caplog):
    """https://github.com/RoboCupULaval/StrategyAI/issues/369"""
    monkeypatch.setattr(arriving, "PATIENCE", 0.0)
    addresses = {stream: [free_address()] for stream in (Stream.VISION, Stream.TRACKED, Stream.REFEREE)}
    with Listener(addresses) as listener:
        batches = arriving.arrivals(listener, addresses)
        assert [next(batches) for _ in range(3)] == [[]] * 3
    vision, referee = caplog.messages
    assert all(word in vision for word in (str(addresses[Stream.VISION][0]), "10006", "10020"))
    assert all(word in referee for word in (str(addresses[Stream.REFEREE][0]), "10003", "11003"))
    assert {record.levelno for record in caplog.records} == {logging.WARNING}


def test_report_08_a_silent_tracker_is_named_when_it_stands_for_vision(monkeypatch, caplog):
    monkeypatch.setattr(arriving, "PATIENCE", 0.0)
    addresses = {stream: [free_address()] for stream in (Stream.TRACKED, Stream.REFEREE)}
    with Listener(addresses) as listener:
        next(arriving.arrivals(listener, addresses))
    assert f"no tracked packets on {addresses[Stream.TRACKED][0]}" in caplog.text


def test_report_21_a_slow_consumer_loses_old_frames_and_no_command():
    """https://github.com/RoboCupULaval/StrategyAI/issues/437"""
    vision, referee, count = free_address(), free_address(), 3 * FRAME_BACKLOG
    with Listener({Stream.VISION: [vision], Stream.REFEREE: [referee]}) as listener:
        for number in range(count):
            send(referee, b"%d" % number)
            send(vision, b"%d" % number)
            if number % 50 == 0:
                wait_for(listener, 2 * number)
        wait_for(listener, 2 * count)
        packets = listener.receive(0.0)
    numbers = {stream: [int(data) for each, data in packets if each is stream] for stream in Stream}
    assert numbers[Stream.REFEREE] == list(range(count))
    assert numbers[Stream.VISION] == list(range(count - FRAME_BACKLOG, count))


def test_the_real_field_shuts_out_a_simulator_while_it_is_live(monkeypatch):
    field, simulator = free_address(), free_address()
    with Listener({Stream.VISION: [field, simulator]}) as listener:
        for count, address in enumerate((simulator, field, simulator, field, simulator), 1):
            monkeypatch.setattr("shootcut.world.sockets.PRECEDENCE", 60.0 if count < 5 else 0.0)
            send(address, b"%d" % count)
            wait_for(listener, count)
        assert listener.receive(0.0) == [Packet(Stream.VISION, data) for data in (b"1", b"2", b"4", b"5")]


def test_the_doctor_names_competing_senders_and_packets_of_the_wrong_kind(instants):
    address = free_address()
    with Sender(address) as first, socket.socket(type=socket.SOCK_DGRAM) as second:

        def broadcast(_share):
            first.send(instants[0].vision[0])
            second.sendto(b"\xff", address)

        said = " ".join(remedies(examine({Stream.VISION: [address]}, None, 0.3, broadcast)))
        assert f"127.0.0.1:{second.getsockname()[1]}" in said and "not vision packets" in said
