import json
import shutil
import signal
import subprocess
from contextlib import ExitStack
from unittest.mock import Mock

import pytest
from hosting import ROOT, SHOOTCUT, command, free_address, learnt, loopback, send

from shootcut import ShootCut, Silence
from shootcut.agent import live, message
from shootcut.agent.team import Team
from shootcut.world.frame import Colour
from shootcut.world.logs import LogWriter
from shootcut.world.observer import Observer
from shootcut.world.packets import Packet, Stream
from shootcut.world.proto import advice_pb2, simulation_pb2, tracked_pb2
from shootcut.world.sockets import Sender


@pytest.fixture(scope="module")
def packets(instants):
    streams = [((Stream.REFEREE, referee), (Stream.VISION, vision)) for _, vision, referee in instants]
    return [Packet(stream, data) for both in streams for stream, datagrams in both for data in datagrams]


@pytest.fixture
def addresses():
    return {stream: free_address() for stream in (Stream.VISION, Stream.REFEREE)}


def listening(addresses):
    return "--team", "blue", "--vision", addresses[Stream.VISION], "--referee", addresses[Stream.REFEREE]


def answers(packets, addresses, udp):
    """Sends the packets, and waits for the answer to each frame."""
    observer = Observer(Colour.BLUE)
    with ExitStack() as stack:
        senders = {stream: stack.enter_context(Sender(address)) for stream, address in addresses.items()}
        for packet in packets:
            senders[packet.stream].send(packet.data)
            if observer.feed(packet):
                yield udp.recv(65535)


def moving(control):
    commands = simulation_pb2.RobotControl.FromString(control).commands
    return {each.id for each in commands if each.move.local.forward or each.move.local.left}


def test_live_and_replay_give_the_same_plays_and_advice(packets, addresses, tmp_path):
    log, books = tmp_path / "match.log", [tmp_path / "live.json", tmp_path / "replayed.json"]
    with LogWriter(log) as writer:
        for packet in packets:
            writer.write(0.0, packet)
    with loopback() as (udp, receiver):
        options = "--tracker", "none", "--to", receiver, "--playbook", books[0]
        with command("advise", *listening(addresses), *options) as process:
            datagrams = list(answers(packets, addresses, udp))
    replay = [*SHOOTCUT, "replay", log, "--team", "yellow", "--json", "--playbook", books[1]]
    replayed = json.loads(subprocess.run(replay, capture_output=True, check=True).stdout)["advice"]

    ours, theirs = (ShootCut("blue", playbook=book).playbook for book in books)
    assert learnt(ours) == learnt(theirs) and len(ours) == 8
    for play, other in zip(ours.plays, theirs.plays, strict=True):
        assert (play.start, play.end, play.ending) == (other.start, other.end, other.ending)
        assert play.shot.start == pytest.approx(other.shot.start, abs=1e-3)
    sent = {each.time: each for each in map(advice_pb2.Advice.FromString, datagrams)}
    assert sum(bool(entry["shot"]) for entry in replayed) > 50
    for entry in replayed:
        advice = sent[entry["time"]]
        assert advice.silence == (Silence(entry["silence"]).name if entry["silence"] else "")
        assert advice.nearest == (entry["stored"] or 0)
        assert advice.probability == pytest.approx(entry["probability"], abs=1e-3)
        if shot := entry["shot"]:
            it = next(threat for threat in advice.threats if threat.HasField("play"))
            numbers = [it.origin.x, it.origin.y, it.target.x, it.target.y, it.time]
            assert numbers == pytest.approx([*shot["origin"], *shot["target"], shot["time"]], abs=1e-3)

    assert {(each.version, round(each.expiry - each.time, 3)) for each in sent.values()} == {(1, 0.1)}
    assert {post.robot for each in sent.values() for post in each.posts} == {1}
    assert max(map(len, datagrams)) < 1400
    assert process.returncode == 130 and "Play 7: " in process.said and "Traceback" not in process.said


def test_advise_follows_a_tracker_alone(instants, addresses):
    def tracked(scene):
        ball = {"position": {"x": scene.ball.position.real, "y": scene.ball.position.imag}}
        frame = {"timestamp": scene.time, "balls": [ball]}
        return Packet(Stream.TRACKED, tracked_pb2.Wrapper(uuid="one", frame=frame).SerializeToString())

    scenes, tracker = [each.scene for each in instants[:30]], free_address()
    with loopback() as (udp, to), command("advise", *listening(addresses), "--tracker", tracker, "--to", to):
        datagrams = list(answers(map(tracked, scenes), {Stream.TRACKED: tracker}, udp))
    assert [advice_pb2.Advice.FromString(each).time for each in datagrams] == [each.time for each in scenes]


def test_the_message_holds_every_field_of_the_advice(clean):
    advice = next(each for each in clean.advice if each.posts)
    sent = advice_pb2.Advice.FromString(message.encode(advice))
    for part, fields in (
        (sent, advice),
        (sent.threats[0], advice.threats[0]),
        (sent.posts[0], advice.posts[0]),
    ):
        given = {name for name, value in fields._asdict().items() if value not in (None, ())}
        assert given == {field.name for field, _ in part.ListFields()} - {"version", "expiry"}
    post = sent.posts[0]
    assert (post.spot.x, post.spot.y, post.slack) == pytest.approx(
        (*advice.posts[0].spot, advice.posts[0].slack)
    )


def test_ctrl_c_stops_the_robots_and_keeps_the_playbook(packets, addresses, tmp_path):
    book = tmp_path / "rivals.json"
    with loopback() as (udp, simulator):
        with command("play", *listening(addresses), "--host", simulator, "--playbook", book) as process:
            controls = list(answers(packets[: len(packets) * 3 // 10], addresses, udp))
        udp.setblocking(False)
        last = [udp.recv(65535) for _ in range(50)]
    assert 1 in moving(controls[-1]) and last == [live.STOP] * 50 and not moving(live.STOP)
    assert len(ShootCut("blue", playbook=book).playbook) == 2
    assert process.returncode == 130 and "Traceback" not in process.said
    assert f"no simulator answers the commands to {simulator}" in process.said


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_report_22_an_impatient_signal_does_not_cut_the_stopping_short(packets, addresses, number):
    """https://github.com/SSL-A-Team/software/pull/205"""
    with (
        loopback() as (udp, simulator),
        command("play", *listening(addresses), "--host", simulator) as process,
    ):
        assert moving(list(answers(packets[:400], addresses, udp))[-1])
        process.send_signal(number)
        for _ in range(round(live.STOPPING_TIME / live.STOPPING_STEP)):
            assert udp.recv(65535) == live.STOP
            process.send_signal(number)
    assert process.returncode == 130 and "Traceback" not in process.said


def test_report_23_play_sends_local_velocities_and_reports_each_complaint_once(packets, caplog, monkeypatch):
    """https://github.com/robotics-erlangen/framework/pull/12"""
    monkeypatch.setattr(live, "STOPPING_TIME", 0.0)
    reply = simulation_pb2.Response(errors=[{"code": "UNSUPPORTED", "message": "no dribbler"}])
    simulator = Mock(replies=lambda: [b"\xff", reply.SerializeToString()])
    list(live.play(Team(Colour.BLUE), [packets[:400], packets[400:500]], simulator, None))
    commands = simulation_pb2.RobotControl.FromString(simulator.send.call_args.args[0]).commands
    assert {field.name for each in commands for field, _ in each.move.ListFields()} == {"local"}
    assert caplog.messages == ["the simulator answers UNSUPPORTED: no dribbler"]


def test_the_robots_stop_when_vision_does(packets, monkeypatch):
    monkeypatch.setattr(live, "BLIND_TIME", -1.0)
    monkeypatch.setattr(live, "STOPPING_TIME", 0.0)
    simulator = Mock(replies=list)
    list(live.play(Team(Colour.BLUE), [[], packets[:400], []], simulator, None))
    driven, blind = (call.args[0] for call in simulator.send.call_args_list)
    assert moving(driven) and blind == live.STOP


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--robots", "1,x"), "--robots takes ids"),
        (("--speed", "3000"), "m/s"),
        (("--to", "there"), "no address"),
        (("--referee", "none"), "without referee packets"),
        (("--vision", "none", "--tracker", "none"), "without vision packets"),
        (("--interface", "eth0"), "no interface has the address"),
    ],
)
def test_advise_refuses_bad_options(options, cause):
    done = subprocess.run([*SHOOTCUT, "advise", "--team", "blue", *options], capture_output=True, text=True)
    assert done.returncode == 2 and cause in done.stderr and done.stderr.count("\n") == 1


def test_the_cpp_receiver_builds_as_its_comment_says_and_reads_the_advice(clean, tmp_path):
    tools = all(map(shutil.which, ("c++", "protoc", "pkg-config")))
    if not tools or subprocess.run(["pkg-config", "protobuf"]).returncode:
        pytest.skip("a C++ compiler, protoc and libprotobuf are needed")
    for folder in ("examples", "world"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    source = (ROOT / "examples/receiver.cpp").read_text()
    for line in [line[2:] for line in source.splitlines() if line.startswith("//   ")][:-1]:
        subprocess.run(line, shell=True, cwd=tmp_path, check=True)
    advice, address = next(each for each in clean.advice if each.posts), free_address()
    with subprocess.Popen(
        [tmp_path / "build/receiver", str(address.port)], stdout=subprocess.PIPE
    ) as receiver:
        try:
            receiver.stdout.readline()
            newer = advice_pb2.Advice(version=2, posts=[{"robot": 9}]).SerializeToString()
            send(address, b"\xff", newer, message.encode(advice))
            said = [receiver.stdout.readline().decode() for _ in range(2)]
        finally:
            receiver.kill()
    assert "robot 1 to ({:.2f}, {:.2f})".format(*advice.posts[0].spot) in said[0] and "expired" in said[1]
