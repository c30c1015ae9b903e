import json

import pytest
from broadcast import watch
from pytest import approx

from shootcut.world.frame import Colour, Phase, Side
from shootcut.world.logs import read_log
from shootcut.world.observer import Observer
from shootcut.world.packets import Stream
from shootcut.world.referee import SET_PLAYS

LOGS = ["grsim/s1-s4", "grsim/hard", "matches/tigers-robocin", "matches/kiks-erforce-corner"]


def listing(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def balls(frames, start, end):
    return [frame.ball for frame in frames if start < frame.time < end]


@pytest.mark.parametrize("name", LOGS[:2])
def test_grsim_s_kicks_show_within_three_frames_and_only_its_chips_fly(data, name):
    packets = list(read_log(data / f"{name}.log.gz"))
    frames = watch(packets)
    assert len(frames) == sum(packet.stream is Stream.VISION for packet in packets) / 4
    for play in listing(data / f"{name}.truth.jsonl"):
        for kick in play["kicks"]:
            after = balls(frames, kick["t"] - 0.01, kick["t"] + 0.3)
            assert abs(after[3].velocity) > 1.5
            assert any(ball.height > 0.1 for ball in after) == (kick["kind"] == "chip pass")


@pytest.mark.parametrize("streams", [set(Stream), {Stream.LEGACY_VISION}, {Stream.VISION}, {Stream.TRACKED}])
def test_an_official_log_shows_the_same_shot_through_each_of_its_streams(data, streams):
    observer = Observer(Colour.YELLOW)
    log = read_log(data / "matches/kiks-erforce-corner.log.gz")
    frames = watch((packet for packet in log if packet.stream in streams | {Stream.REFEREE}), observer)
    assert observer.names == {Colour.BLUE: "ER-Force", Colour.YELLOW: "KIKS"}
    assert (frames[-1].side, frames[-1].ruling.phase) == (Side.RIGHT, Phase.THEIR_FREE_KICK)
    assert frames[-1].field[:2] == approx((12, 9), abs=0.05)
    assert 360 < len(frames) <= 400
    shot = next(ball for ball in balls(frames, frames[0].time + 3, 1e10) if abs(ball.velocity) > 2)
    assert shot.position == approx(-3.1 + 1.3j, abs=0.25)
    assert not any(frame.ball.height for frame in frames[5:])


def test_real_first_touches_are_seen_on_time_and_the_ball_is_never_lost(data):
    frames = watch(read_log(data / "matches/tigers-robocin.log.gz"))
    for kick in listing(data / "matches/tigers-robocin.kicks.jsonl"):
        clip = [frame for frame in frames if kick["start"] + 0.3 < frame.time < kick["end"]]
        assert all(frame.ball for frame in clip)
        moved = next(frame.time for frame in clip if abs(frame.ball.velocity) > 0.7)
        assert moved == approx(kick["first_touch"], abs=0.2)


@pytest.mark.parametrize("name", LOGS)
def test_skimming_to_each_whistle_gives_the_frames_of_a_live_run(data, name):
    live, skimming, compared = Observer(Colour.BLUE), Observer(Colour.BLUE), 0
    for packet in read_log(data / f"{name}.log.gz"):
        frame = live.feed(packet)
        if live.ruling.phase not in SET_PLAYS | {Phase.OUR_RESTART}:
            skimming.skim(packet)
        elif (other := skimming.feed(packet)) or frame:
            assert (other.time, other.field, other.ruling) == (frame.time, frame.field, frame.ruling)
            assert other.ball == frame.ball or other.ball == approx(frame.ball, abs=1e-3)
            for one, two in zip(other.ours + other.theirs, frame.ours + frame.theirs, strict=True):
                assert abs(one.position - two.position) < 1e-3
            compared += 1
    assert compared > 300
