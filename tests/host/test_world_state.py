import enum
import itertools
import math
import random

import numpy as np
import pytest
from hosting import agreement, learnt, run
from hypothesis import given
from hypothesis import strategies as st

from shootcut import (
    DIVISION_B,
    Ball,
    Circle,
    Field,
    InputError,
    Limits,
    Line,
    Packets,
    Robot,
    ShootCut,
    Silence,
    Text,
    World,
)
from shootcut.agent.counter import Counter

STILL = World(0.0, DIVISION_B, "left", "STOP", (1, 2), {1: (-2, 0, 0.1, 0, 1)}, {3: (2, 1, 0, 0.1, 2)})


def changed(worlds, ball=tuple, robot=tuple, **fields):
    """The worlds, with a function applied to the numbers of the ball and of each robot."""
    return [
        world._replace(
            ball=ball(world.ball),
            ours={number: robot(each) for number, each in world.ours.items()},
            theirs={number: robot(each) for number, each in world.theirs.items()},
            **fields,
        )
        for world in worlds
    ]


def half_turned(numbers):
    return (*(-value for value in numbers[:4]), *(heading - math.pi for heading in numbers[4:]))


def posts(advice):
    return [post for each in advice for post in each.posts]


def test_a_repeated_play_is_recalled_and_guarded(clean):
    plays = clean.counter.playbook.plays
    assert clean.counter.playbook.strategies == [0, 1, 2, 3] * 2
    for number, play in enumerate(plays[4:]):
        advice = next(each for each in clean.advice if each.time > play.shot.time - 0.1)
        assert (advice.nearest, advice.silence) == (number, None)
        assert math.dist(advice.recalled.origin, (play.shot.start.real, play.shot.start.imag)) < 0.3
        assert [post.robot for post in advice.posts] == [1]


def test_advice_is_ranked_immutable_and_legal(clean, worlds):
    for advice, world in zip(clean.advice, worlds, strict=True):
        hash(advice)
        chances = [threat.probability for threat in advice.threats]
        assert chances == sorted(chances, reverse=True) and sum(chances) <= 1 + 1e-9
        assert bool(advice.posts) == (advice.silence is None)
        running = [
            play for play in clean.counter.playbook.plays if play.start <= world.time < play.first_touch
        ]
        for post in advice.posts:
            assert 0 <= post.threat < len(advice.threats) and not math.isnan(post.slack)
            for point in (post.spot, *post.stretch):
                assert DIVISION_B.area_distance(complex(*point)) >= 0.09
                assert not running or math.dist(point, world.ball[:2]) >= 0.59


def test_packets_give_the_same_plays_and_nearly_the_same_advice(clean, instants):
    counter, advice = run(Packets(each.vision, each.referee) for each in instants)
    assert learnt(counter.playbook) == learnt(clean.counter.playbook)
    for ours, theirs in zip(counter.playbook.plays, clean.counter.playbook.plays, strict=True):
        assert ours.start == theirs.start
        assert abs(ours.shot.start - theirs.shot.start) < 0.02
    assert agreement(advice, clean.advice) > 0.97
    pairs = [
        (a.posts[0], b.posts[0]) for a, b in zip(advice, clean.advice, strict=True) if a.posts and b.posts
    ]
    assert np.median([math.dist(ours.spot, theirs.spot) for ours, theirs in pairs]) < 0.1


def test_packets_may_come_one_at_a_time_and_in_any_buffer(clean, instants):
    def one_by_one():
        for _, vision, referee in instants:
            yield from (Packets(referee=bytearray(packet)) for packet in referee)
            yield from (Packets(vision=memoryview(packet)) for packet in vision)
            yield Packets(vision=b"\xff garbage", referee=None, tracked=[b""])

    assert learnt(run(one_by_one()).counter.playbook) == learnt(clean.counter.playbook)


def test_the_right_side_gets_the_same_advice_in_its_own_axes(clean, worlds):
    counter, advice = run(changed(worlds, half_turned, half_turned, side="RIGHT"))
    assert learnt(counter.playbook) == learnt(clean.counter.playbook)
    spots = [post.spot for post in posts(advice)]
    assert np.allclose(spots, [half_turned(post.spot) for post in posts(clean.advice)], atol=1e-6)


def test_memory_survives_half_time_with_colours_swapped(clean, worlds):
    half = clean.counter.playbook.plays[4].start - 0.2
    counter = run([world for world in worlds if world.time < half]).counter
    counter.colour = "yellow"
    second = changed(
        [world for world in worlds if world.time >= half], half_turned, half_turned, side="right"
    )
    advice = [
        counter.update(each._replace(command=each.command.replace("YELLOW", "BLUE"))) for each in second
    ]
    assert learnt(counter.playbook) == learnt(clean.counter.playbook)
    assert {each.nearest for each in advice if each.probability > 0.8} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("ball", "robot"),
    [
        pytest.param(np.array, np.array, id="arrays"),
        pytest.param(np.float32, lambda each: list(np.float32(each)), id="float32"),
        pytest.param(lambda each: Ball(*each), lambda each: Robot(*each), id="named"),
        pytest.param(tuple, lambda each: each[:4], id="no headings"),
        pytest.param(lambda each: each[:2], lambda each: each[:2], id="positions alone"),
        pytest.param(tuple, lambda each: Robot(*each[:2], heading=each[4]), id="no velocities"),
    ],
)
def test_any_form_of_numbers_will_do(clean, worlds, ball, robot):
    counter, advice = run(changed(worlds, ball, robot), defenders=np.array([1]))
    assert learnt(counter.playbook) == learnt(clean.counter.playbook)
    assert agreement(advice, clean.advice) > 0.95
    assert {type(value) for post in posts(advice) for value in (*post.spot, post.slack)} == {float}


def test_numpy_scalars_and_the_hosts_own_enums_will_do(clean, worlds):
    command = enum.Enum("Command", {"HALT": 0, "STOP": 1, "DIRECT_FREE_YELLOW": 8})
    forms = itertools.cycle(
        [lambda each: each, lambda each: np.int32(each.value), lambda each: each.name.lower()]
    )
    states = [
        world._replace(
            time=np.float64(world.time),
            field=Field(*np.array(DIVISION_B)),
            command=form(command[world.command]),
            ours={np.int64(number): each for number, each in world.ours.items()},
        )
        for world, form in zip(worlds, forms, strict=False)
    ]
    assert run(states, colour=enum.Enum("Team", "BLUE").BLUE).advice == clean.advice


def not_numbers(worlds, chance):
    def spoil(numbers):
        junk = [math.nan, math.inf, None, 1.7e308, 9999.0]
        return [chance.choice(junk) if chance.random() < 0.02 else value for value in numbers]

    spoilt = changed(worlds, spoil, spoil)
    return [world._replace(time=math.nan) if chance.random() < 0.02 else world for world in spoilt]


def missing_ball(worlds, chance):
    return [world._replace(ball=None) if chance.random() < 0.1 else world for world in worlds]


def missing_robots(worlds, chance):
    return [world._replace(theirs={}) if chance.random() < 0.1 else world for world in worlds]


def repeated_frames(worlds, chance):
    return [world for world in worlds for _ in range(chance.randint(1, 3))]


def frames_from_the_past(worlds, chance):
    for index, world in enumerate(worlds):
        yield world
        if chance.random() < 0.05:
            yield worlds[max(index - chance.randrange(300), 0)]


@pytest.mark.parametrize(
    "mishap", [not_numbers, missing_ball, missing_robots, repeated_frames, frames_from_the_past]
)
def test_mishaps_neither_raise_nor_spoil_the_playbook(clean, worlds, mishap, caplog):
    counter, advice = run(mishap(worlds, random.Random(0)))
    assert learnt(counter.playbook) == learnt(clean.counter.playbook)
    assert agreement(advice, clean.advice) > 0.9
    assert not caplog.records


@pytest.mark.parametrize("fields", [{"ball": (math.nan, 0)}, {"ball": (1, 2)}, {"placement": (None, None)}])
def test_a_missing_number_is_no_failure_after_the_host_has_underflowed(fields, caplog):
    """`abs` of a complex NaN raises OverflowError if C's errno is still set."""
    counter, world = ShootCut("blue"), STILL._replace(**fields)
    math.exp(-1000)
    assert counter.update(world).silence is not Silence.FAILURE and not caplog.records


def test_a_clock_set_back_drops_the_unfinished_play_and_keeps_the_rest(clean, worlds):
    restart = clean.counter.playbook.plays[4].first_touch + 0.3
    before = [world for world in worlds if world.time < restart]
    after = [world._replace(time=world.time - 100) for world in worlds if world.time >= restart]
    counter, advice = run(before + after)
    expected = learnt(clean.counter.playbook)
    assert learnt(counter.playbook) == expected[:4] + expected[5:]
    assert advice[-1].time == after[-1].time


def test_no_numbers_make_it_fail(worlds, caplog):
    counter = run(worlds, fallback="reactive").counter
    wild = st.floats(-7, 7) | st.sampled_from([0.0, -4.5, math.nan, math.inf])
    robots = st.dictionaries(st.integers(0, 15), st.tuples(*[wild] * 5), max_size=4)
    steps = st.sampled_from([0.0, 1e-9, 0.016, 0.1, -0.5, 2.0])
    clock = [0.0]

    @given(
        st.lists(st.tuples(steps, st.integers(-1, 20), st.none() | st.tuples(*[wild] * 6), robots, robots))
    )
    def check(frames):
        for step, command, *things in frames:
            for each in (command, 8, 8):
                clock[0] += step
                advice = counter.update(World(clock[0], DIVISION_B, "left", each, *things), range(16))
                assert all(math.isfinite(sum(post.spot)) for post in advice.posts)
                assert not caplog.records, caplog.text

    check()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ball": (1000, 2000), "ours": {1: (-2000, 0)}, "theirs": {}}, "metres"),
        ({"ball": (1000, 2000), "ours": {}, "theirs": {}}, "metres"),
        ({"field": Field(9000, 6000, 1000, 1000, 2000)}, "metres"),
        ({"field": Field(9, 6, 7, 1, 2)}, "does not fit"),
        ({"field": "B"}, "plain numbers"),
        ({"time": 1.7e12}, "seconds"),
        ({"time": None}, "plain numbers"),
        ({"side": "north"}, "left or right"),
        ({"side": True}, "left or right"),
        ({"command": "FREE_KICK"}, "DIRECT_FREE_YELLOW"),
        ({"ball": (1, 2, 0)}, "shootcut.Ball"),
        ({"ball": 1 + 2j}, "plain numbers"),
        ({"ours": [(0, 0)]}, r"\{id: \(x, y\)\}"),
        ({"ours": {1: (0, 0, 1.57)}}, "shootcut.Robot"),
        ({"theirs": {16: (0, 0)}}, "0 to 15"),
        ({"theirs": {"1": (0, 0)}}, "0 to 15"),
    ],
)
def test_a_wrong_world_gets_a_clear_error(fields, cause):
    counter = ShootCut("blue")
    with pytest.raises(InputError, match=cause):
        counter.update(STILL._replace(**fields))
    assert counter.update(STILL).silence is Silence.NO_SET_PLAY


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (lambda worlds: [world._replace(time=1000 * world.time) for world in worlds], "seconds"),
        (lambda worlds: changed(worlds, robot=lambda each: (*each[:4], math.degrees(each[4]))), "radians"),
        (lambda worlds: changed(worlds, robot=lambda each: (*each[:2], 500, 0)), "m/s"),
    ],
)
def test_a_wrong_unit_that_one_frame_cannot_show_gets_a_clear_error(worlds, wrong, cause):
    with pytest.raises(InputError, match=cause):
        run(wrong(worlds))


def test_a_teleport_in_the_hosts_velocities_and_wound_up_headings_are_no_error(clean, worlds):
    flung = changed(worlds[100:105], robot=lambda each: (*each[:2], 180, 0, each[4]))
    wound = changed(worlds[105:], robot=lambda each: (*each[:4], each[4] + 5 * math.tau))
    assert learnt(run(worlds[:100] + flung + wound).counter.playbook) == learnt(clean.counter.playbook)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ShootCut("red"), "blue or yellow"),
        (lambda: ShootCut("blue", limits=Limits(3000, 3000)), "m/s"),
        (lambda: ShootCut("blue", limits=Limits(math.nan, 3)), "m/s"),
        (lambda: ShootCut("blue", limits=3), "m/s"),
        (lambda: ShootCut("blue", travel_time=1.5), "function"),
        (lambda: ShootCut("blue", fallback="mark"), "hold or reactive"),
        (lambda: ShootCut("blue").update(b"packet"), "Packets"),
        (lambda: ShootCut("blue").update(tuple(STILL)), "World"),
        (lambda: ShootCut("blue").update(STILL, defenders=1), "list of robot ids"),
        (lambda: ShootCut("blue").update(STILL, defenders="12"), "list of robot ids"),
        (lambda: ShootCut("blue").update(Packets(vision=object())), "undecoded bytes"),
        (lambda: ShootCut("blue").update(Packets(referee="text")), "undecoded bytes"),
    ],
)
def test_a_wrong_call_gets_a_clear_error(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_slower_robots_have_less_slack(clean, worlds):
    slow = run(worlds, limits=Limits(speed=0.5, acceleration=0.5)).advice
    in_time = [np.mean([post.slack > 0 for post in posts(advice)]) for advice in (slow, clean.advice)]
    assert in_time[0] < in_time[1]


def test_the_hosts_travel_time_is_asked_in_its_own_axes_and_counts(worlds):
    asked = []

    def travel_time(robot, spot):
        asked.append((robot, spot))
        return np.float32(60.0)

    advice = run(changed(worlds, half_turned, half_turned, side="right"), travel_time=travel_time).advice
    assert asked == [(1, post.spot) for post in posts(advice)] != []
    assert max(post.slack for post in posts(advice)) < -50


@pytest.mark.parametrize("answer", [math.nan, math.inf])
def test_a_travel_time_that_is_no_number_is_ignored(clean, worlds, answer):
    assert run(worlds, travel_time=lambda robot, spot: answer).advice == clean.advice


def test_silence_has_a_reason(clean, worlds):
    first, second = clean.counter.playbook.plays[:2]
    reasons = {each.time: each.silence for each in clean.advice}
    assert reasons[worlds[0].time] is Silence.NO_SET_PLAY
    assert reasons[first.start] is Silence.NOTHING_LEARNT
    assert {reasons[time] for time in reasons if second.start <= time < second.end} - {None} <= {
        Silence.NEW_PLAY,
        Silence.CONTRADICTED,
    }
    assert ShootCut("blue").update(STILL._replace(ball=None, command=None)).silence is Silence.NO_BALL


def test_the_reactive_fallback_advises_while_memory_is_silent(worlds):
    advice = [
        each for each in run(worlds, fallback="reactive").advice if each.silence is Silence.NOTHING_LEARNT
    ]
    assert len(posts(advice)) > 0.9 * len(advice) > 0
    assert not any(each.recalled for each in advice)


def test_shapes_draw_the_threat_and_the_post(clean):
    advice = next(each for each in clean.advice if each.posts)
    shapes, threat = advice.shapes, advice.recalled
    assert {type(shape) for shape in shapes} == {Line, Circle, Text}
    assert (threat.origin, threat.target) in [shape[:2] for shape in shapes]
    assert advice.posts[0].spot in [shape.centre for shape in shapes if isinstance(shape, Circle)]


def test_a_failure_gives_no_advice_and_is_logged_once(clean, worlds, monkeypatch, caplog):
    counter = ShootCut("blue")
    with monkeypatch.context() as patch:
        patch.setattr(Counter, "advise", lambda *_: 1 / 0)
        failed = [counter.update(world, [1]) for world in worlds[:10]]
    assert [each[:4] for each in failed] == [(world.time, (), (), Silence.FAILURE) for world in worlds[:10]]
    assert [counter.update(world, [1]) for world in worlds[10:]] == clean.advice[10:]
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]


def test_a_failing_travel_time_does_not_stop_the_learning(clean, worlds, caplog):
    counter, advice = run(worlds, travel_time=lambda robot, spot: 1 / 0)
    assert learnt(counter.playbook) == learnt(clean.counter.playbook)
    assert not posts(advice) and len(caplog.records) == 1
