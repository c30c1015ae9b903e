import cmath
import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from staged import CORNER, MIDDLE, NET, Stage, behind, pass_and_shot

from shootcut.strategies.play import Ending, Kind, Label
from shootcut.strategies.recorder import Recorder
from shootcut.world.frame import Ball, Colour, Phase, Robot, Ruling, Side
from shootcut.world.geometry import unit
from shootcut.world.referee import Command, Referee

PASS, SHOOT, CLEAR = Label.KICK_PASS, Label.KICK_SHOOT, Label.KICK_CLEAR
PLAIN = [(1, PASS, 2), (2, SHOOT, None)]
KICKER = behind(1, CORNER, MIDDLE)


def record(frames):
    recorder = Recorder()
    return [play for play in [*map(recorder.update, frames), recorder.finish()] if play]


def kicks(play):
    return [(kick.robot, kick.label, kick.receiver) for kick in play.kicks]


def between(frames, start, end, change):
    return [change(frame) if start <= frame.time < end else frame for frame in frames]


def without_ball(frame):
    return frame._replace(ball=None)


@pytest.mark.parametrize("rate", [30, 60, 73, 100, 240])
@pytest.mark.parametrize("hold", [0.0, 0.4])
def test_a_pass_and_a_shot_at_any_frame_rate_with_or_without_a_catch(rate, hold):
    (play,) = record(pass_and_shot(hold=hold).frames(rate))
    assert (play.kind, play.ending, play.spot, play.start) == (Kind.CORNER, Ending.GOAL, CORNER, 0)
    assert kicks(play) == PLAIN
    first, shot = play.kicks
    assert play.first_touch == first.time == approx(3, abs=0.02)
    assert first.velocity == approx(4 * unit(MIDDLE - CORNER), abs=0.2)
    assert first.end == approx(MIDDLE, abs=0.06)
    assert shot.start == approx(MIDDLE, abs=0.06)
    assert shot.end.real == approx(-4.5, abs=0.03)
    assert not first.chip and not shot.chip


def test_the_running_play_shows_the_kick_within_four_frames_and_who_has_the_ball():
    recorder, seen = Recorder(), {}
    for tick, frame in enumerate(pass_and_shot().frames()):
        recorder.update(frame)
        seen[tick] = recorder.running, recorder.holder
    assert seen[0][0].first_touch is None
    assert seen[180][0].kicks == ()
    assert seen[184][0].kicks[0].velocity == approx(4 * unit(MIDDLE - CORNER), abs=0.1)
    assert [seen[tick][1] for tick in (100, 200, 255)] == [1, None, 2]
    assert recorder.running is None and recorder.idle


def test_snapshots_are_the_whistle_and_half_seconds_around_the_first_touch():
    (play,) = record(pass_and_shot().frames())
    assert [each.time for each in play.snapshots] == approx([0, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5], abs=0.02)
    assert play.deployment.robots.keys() == {1, 2, 3}


@pytest.mark.parametrize(
    ("spot", "phase", "kind"),
    [
        (-1 + 2.8j, Phase.THEIR_FREE_KICK, Kind.THROW_IN),
        (1 - 1j, Phase.THEIR_FREE_KICK, Kind.FREE_KICK),
        (0j, Phase.THEIR_KICKOFF, Kind.KICKOFF),
    ],
)
def test_kinds(spot, phase, kind):
    (play,) = record(pass_and_shot(spot, -2 - 1.5j).frames(ruling=Ruling(phase, 1)))
    assert (play.kind, kicks(play)) == (kind, PLAIN)


@pytest.mark.parametrize("phase", set(Phase) - {Phase.THEIR_FREE_KICK, Phase.THEIR_KICKOFF}, ids=str)
def test_other_phases_hold_no_set_play(phase):
    assert record(pass_and_shot().frames(ruling=Ruling(phase, 1))) == []


@pytest.mark.parametrize("normal_start", [1.0, math.inf])
def test_report_19_a_free_kick_needs_no_normal_start_and_is_the_same_play_with_one(normal_start):
    referee = Referee(Colour.BLUE)
    frames = [
        frame._replace(
            ruling=referee.update(
                Command.NORMAL_START if frame.time > normal_start else Command.DIRECT_FREE_YELLOW
            )
        )
        for frame in pass_and_shot().frames()
    ]
    (play,) = record(frames)
    assert (play.start, kicks(play)) == (0, PLAIN)


@pytest.mark.parametrize("error", [0.07, 0.4j, 3 + 2j])
def test_report_19_one_bad_sighting_does_not_put_the_ball_in_play(error):
    frames = between(pass_and_shot().frames(), 1, 1.01, lambda f: f._replace(ball=Ball(CORNER + error)))
    (play,) = record(frames)
    assert (play.first_touch, play.spot, kicks(play)) == (approx(3, abs=0.02), CORNER, PLAIN)


def test_a_kicker_that_turns_with_the_ball_has_not_kicked():
    def turning(frame):
        heading = KICKER.heading + min(2.0, 6 * (2.5 - frame.time))
        ball = Ball(KICKER.position + cmath.rect(0.1, heading))
        return frame._replace(ball=ball, theirs=(KICKER._replace(heading=heading), *frame.theirs[1:]))

    (play,) = record(between(pass_and_shot().frames(), 0, 2.5, turning))
    assert (play.first_touch, kicks(play)) == (approx(3, abs=0.02), PLAIN)


def test_a_play_without_a_kick_is_not_returned():
    assert record(pass_and_shot().frames()[:170]) == []


def test_a_blocked_shot_is_still_a_shot_even_with_a_team_mate_near_its_line():
    block = MIDDLE + 0.8 * unit(NET - MIDDLE)
    stage = pass_and_shot(ours=(Robot(0, block + 0.1 * unit(NET - MIDDLE)),))
    shot = stage.ball[3][0]
    ball = [*stage.ball[:4], (shot + 0.8 / 6, block), (shot + 1.5, block + 1 + 1j)]
    (play,) = record(Stage(ball, (*stage.theirs, Robot(4, -3.3 + 0.65j)), stage.ours).frames())
    assert (play.ending, kicks(play)) == (Ending.BLOCKED, PLAIN)
    assert play.shot.end == approx(block, abs=0.1)


@pytest.mark.parametrize("gap", [0.08, 0.12, 0.17])
@pytest.mark.parametrize("rebound", [-0.2, -0.3 + 1j], ids=["to the shooter", "aside"])
def test_a_shot_that_is_blocked_at_the_muzzle_is_a_shot_at_the_goal(gap, rebound):
    aim = unit(NET - MIDDLE)
    block = MIDDLE + gap * aim
    ball = [(0, CORNER), (1, CORNER), (2, MIDDLE), (2.5, MIDDLE), (2.5 + gap / 6, block)]
    ball.append((3.1, MIDDLE if rebound == -0.2 else block + rebound * aim))
    theirs = KICKER, behind(2, MIDDLE, NET)
    (play,) = record(Stage(ball, theirs, (Robot(0, block + 0.1 * aim),)).frames())
    assert (play.ending, kicks(play)) == (Ending.BLOCKED, PLAIN)
    assert unit(play.shot.velocity) == approx(aim, abs=0.1)


def test_a_pass_that_glances_off_a_defender_still_has_its_receiver():
    glance = (CORNER + MIDDLE) / 2 + 0.3
    ball = [(0, CORNER), (1, CORNER), (1.4, glance), (2.2, MIDDLE), (2.6, MIDDLE)]
    (play,) = record(Stage(ball, (KICKER, behind(2, MIDDLE, NET)), (Robot(0, glance + 0.1),)).frames())
    assert (kicks(play), play.kicks[0].end) == ([(1, PASS, 2)], approx(MIDDLE, abs=0.06))


def test_a_shot_that_glances_in_off_a_defender_is_a_goal():
    glance = MIDDLE + 1.8 * unit(NET - MIDDLE)
    stage = pass_and_shot(ours=(Robot(0, glance + 0.1j),))
    shot = stage.ball[3][0]
    ball = [*stage.ball[:4], (shot + 0.3, glance), (shot + 0.55, -4.8 - 0.3j)]
    (play,) = record(stage._replace(ball=ball).frames())
    assert (play.ending, kicks(play)) == (Ending.GOAL, PLAIN)


def test_a_play_goes_on_when_a_deflected_pass_is_collected():
    turn, collected = (CORNER + MIDDLE) / 2, -1.5 - 1.5j
    ball = [(0, CORNER), (1, CORNER), (1.5, turn), (2.3, collected), (2.8, collected), (3.5, NET), (4, NET)]
    theirs = KICKER, behind(2, MIDDLE, NET), behind(3, collected, NET)
    (play,) = record(Stage(ball, theirs, (Robot(0, turn - 0.05 + 0.09j),)).frames())
    assert kicks(play) == [(1, PASS, None), (3, SHOOT, None)]
    assert play.kicks[0].end == approx(turn, abs=0.1)


def test_a_ball_that_bounces_off_the_receiver_is_not_kicked():
    ball = [(0, CORNER), (1, CORNER), (2, MIDDLE), (3, MIDDLE + unit(CORNER - MIDDLE) * 1.5)]
    (play,) = record(Stage(ball, (KICKER, behind(2, MIDDLE, CORNER))).frames())
    assert kicks(play) == [(1, PASS, 2)]


def test_an_interception_ends_the_play_and_turns_the_actions_round():
    won, clearance = (CORNER + MIDDLE) / 2, 3 - 2.5j
    ball = [(0, CORNER), (1, CORNER), (1.5, won), (2.2, won), (3.5, clearance)]
    ours = behind(0, won, clearance), behind(5, 1 + 2j, won)
    theirs = KICKER, behind(2, MIDDLE, NET), Robot(3, won + 0.5), Robot(4, 3 + 0.9j), Robot(6, -0.2 + 1.1j)
    (play,) = record(Stage(ball, theirs, ours).frames())
    assert (play.ending, kicks(play)) == (Ending.INTERCEPTED, [(1, PASS, None)])
    assert {(0, CLEAR), (5, Label.WAIT_PASS)} <= {mark[:2] for mark in play.marks}
    marking = {(3, Label.MARK_BALL), (4, Label.MARK_SHOOT), (6, Label.MARK_PASS)}
    assert marking <= {action[:2] for action in play.actions}


def test_marks_and_waiting():
    ours = Robot(0, CORNER + 0.6j), Robot(1, -3.5 + 0.3j), Robot(2, -3 - 1j), Robot(3, 3 - 2j)
    (play,) = record(pass_and_shot(ours=ours).frames())
    first = {mark.robot: mark.label for mark in play.marks if mark.time == 0}
    assert first == {0: Label.MARK_BALL, 1: Label.MARK_SHOOT, 2: Label.MARK_PASS}
    in_the_path, facing_the_ball = [action for action in play.actions if action.label is Label.WAIT_PASS]
    assert in_the_path[:4] == (2, Label.WAIT_PASS, approx(3, abs=0.1), approx(3.9, abs=0.1))
    assert facing_the_ball[:4] == (1, Label.WAIT_PASS, approx(4, abs=0.1), approx(4.5, abs=0.1))


def test_a_flicker_neither_makes_an_action_nor_splits_one():
    frames = pass_and_shot(ours=(Robot(0, CORNER + 0.6j), Robot(1, 3 - 2j))).frames()
    frames = between(frames, 1, 1.03, lambda f: f._replace(ours=(Robot(0, 3 - 2j), Robot(1, CORNER + 0.6j))))
    (play,) = record(frames)
    assert [mark.robot for mark in play.marks if mark.time < 3] == [0]


def test_a_nudge_and_a_kick_by_one_robot_are_one_kick():
    nudged = CORNER + 0.3 * unit(MIDDLE - CORNER)
    ball = [(0, CORNER), (1, CORNER), (1.2, nudged), (1.6, nudged), (2.5, MIDDLE), (3, MIDDLE)]
    frames = Stage(ball, (KICKER, behind(2, MIDDLE, NET))).frames()
    (play,) = record(
        between(frames, 1.4, 9, lambda f: f._replace(theirs=(behind(1, nudged, MIDDLE), f.theirs[1])))
    )
    assert (play.first_touch, kicks(play)) == (approx(1, abs=0.02), [(1, PASS, 2)])


def hop(frame):
    share = (frame.time - 3) / 0.7
    return 4 * share * (1 - share)


def test_a_chip_flies_over_a_defender():
    stage = pass_and_shot(ours=(Robot(0, CORNER + unit(MIDDLE - CORNER)),))
    frames = between(stage.frames(), 3, 3.7, lambda f: f._replace(ball=f.ball._replace(height=0.6 * hop(f))))
    (play,) = record(frames)
    assert (kicks(play), [kick.chip for kick in play.kicks]) == (PLAIN, [True, False])


def test_without_heights_a_chip_is_told_by_its_curve_and_is_not_out_for_crossing_a_line():
    frames = pass_and_shot(2 - 2.8j, -2 - 2.5j).frames()
    (play,) = record(
        between(frames, 3, 3.7, lambda f: f._replace(ball=Ball(f.ball.position - 0.45j * hop(f))))
    )
    assert (play.ending, kicks(play), play.kicks[0].chip) == (Ending.GOAL, PLAIN, True)


def test_a_kick_to_nobody_is_a_clearance_that_ends_on_the_line():
    ball = [(0, 0j), (1, 0j), (2, 3.3j), (3, 2j)]
    (play,) = record(Stage(ball, (behind(1, 0j, 1j),)).frames())
    assert (play.ending, kicks(play), play.kicks[0].end) == (
        Ending.OUT,
        [(1, CLEAR, None)],
        approx(3j, abs=0.03),
    )


def test_a_tap_towards_the_goal_is_no_shot_and_the_play_fades():
    (play,) = record(Stage([(0, 0j), (1, 0j), (2, -1.5), (9, -1.5)], (behind(1, 0j, -1),)).frames())
    assert (play.ending, kicks(play)) == (Ending.FADED, [(1, CLEAR, None)])


def test_the_referee_ends_a_play():
    frames = between(pass_and_shot().frames(), 4.2, 9, lambda f: f._replace(ruling=Ruling(Phase.STOP, 2)))
    (play,) = record(frames)
    assert (play.ending, kicks(play)) == (Ending.STOPPED, PLAIN[:1])


DISTURBANCES = {
    "no ball at first": lambda frames: between(frames, 0, 1, without_ball),
    "hidden by the kicker": lambda frames: between(frames, 1, 3.05, without_ball),
    "hidden from the whistle": lambda frames: between(frames, 0, 3.03, without_ball),
    "hidden by the receiver": lambda frames: between(frames, 3.98, 4.45, without_ball),
    "lost on its way": lambda frames: between(frames, 3.3, 3.7, without_ball),
    "a false ball": lambda frames: between(frames, 3.4, 3.6, lambda f: f._replace(ball=Ball(1.1 + 2j))),
    "a ball of NaN": lambda frames: between(
        frames, 3.4, 3.5, lambda f: f._replace(ball=Ball(complex("nan")))
    ),
    "put on its spot late": lambda frames: between(frames, 0, 0.5, lambda f: f._replace(ball=Ball(2j))),
    "no robots for a moment": lambda frames: between(frames, 1, 1.5, lambda f: f._replace(theirs=())),
    "repeated": lambda frames: [frame for frame in frames for _ in range(2)],
    "out of order": lambda frames: [
        each for i, frame in enumerate(frames) for each in (frame, frames[max(i - 2, 0)])
    ],
    "no headings": lambda frames: [f._replace(theirs=tuple(Robot(*r[:2]) for r in f.theirs)) for f in frames],
    "a jump before the kick": lambda frames: between(frames, 0, 1, lambda f: f._replace(time=f.time + 50)),
}


@pytest.mark.parametrize("name", DISTURBANCES)
def test_poor_frames_give_the_same_play(name):
    (play,) = record(DISTURBANCES[name](pass_and_shot().frames()))
    assert (play.ending, kicks(play)) == (Ending.GOAL, PLAIN)
    assert (play.spot, play.first_touch) == (approx(CORNER, abs=0.06), approx(3, abs=0.03))
    assert play.shot.start == approx(MIDDLE, abs=0.06)


@pytest.mark.parametrize(
    "change",
    [
        lambda frame: frame._replace(time=frame.time + 60),
        lambda frame: frame._replace(time=frame.time - 60),
        lambda frame: frame._replace(side=Side.RIGHT),
    ],
)
def test_a_jump_in_time_or_a_change_of_side_drops_the_unfinished_play(change):
    later = pass_and_shot().frames(start=100, ruling=Ruling(Phase.THEIR_FREE_KICK, 2))
    assert [play.start for play in record(between(pass_and_shot().frames(), 3.5, 9, change) + later)] == [100]


def test_a_recording_that_starts_after_the_first_kick_gives_no_play():
    assert record(pass_and_shot().frames()[200:]) == []


@pytest.mark.parametrize(("start", "end"), [(2.9, 4.1), (2.9, 3.7), (3.3, 4.7)])
def test_a_play_with_a_kick_that_nobody_saw_is_not_learnt(start, end):
    frames = pass_and_shot(hold=0.1 if start > 3 else 0.4).frames()
    assert record(between(frames, start, end, without_ball)) == []


def test_a_teleport_ends_the_play_where_the_ball_was():
    frames = between(pass_and_shot().frames(), 3.5, 9, lambda f: f._replace(ball=Ball(1.1 + 2j)))
    (play,) = record(frames)
    assert (play.ending, kicks(play)) == (Ending.STOPPED, [(1, PASS, None)])
    assert play.kicks[0].end == approx((CORNER + MIDDLE) / 2, abs=0.1)


@given(st.integers(0, 10**6), st.floats(-3, -1), st.floats(-1.5, 2.5), st.sampled_from([0.0, 0.1, 0.6]))
def test_noise_and_dropouts_change_no_kick(seed, x, y, hold):
    chance = random.Random(seed)

    def blurred(frame):
        ball = Ball(frame.ball.position + complex(chance.gauss(0, 0.002), chance.gauss(0, 0.002)))
        return frame._replace(ball=ball if chance.random() > 0.05 else None)

    (play,) = record(map(blurred, pass_and_shot(middle=complex(x, y), hold=hold).frames()))
    assert (kicks(play), play.first_touch) == (PLAIN, approx(3, abs=0.05))


@given(st.integers(0, 10**6))
def test_any_frames_give_only_orderly_plays(seed):
    chance, frames, ball, velocity = random.Random(seed), [], 0j, 0j
    frame = pass_and_shot().frames()[0]

    def anywhere(size):
        return cmath.rect(size * chance.random(), chance.uniform(0, math.tau))

    for _ in range(400):
        if chance.random() < 0.08:
            velocity = anywhere(chance.choice([0, 6, 200]))
            robots = tuple(
                Robot(number, ball + anywhere(0.3)) for number in chance.sample(range(4), chance.randrange(4))
            )
            frame = frame._replace(theirs=robots[:2], ours=robots[2:])
        if chance.random() < 0.01:
            frame, ball = frame._replace(ruling=Ruling(Phase.THEIR_FREE_KICK, frame.ruling.number + 1)), 0j
        ball += velocity / 60
        frame = frame._replace(
            time=frame.time + chance.choice([1 / 60] * 20 + [0, -0.02, 0.3]), ball=Ball(ball)
        )
        frames.append(frame if chance.random() < 0.95 else without_ball(frame))
    for play in record(frames):
        assert play.kicks and play.start <= play.first_touch <= play.end
        assert all(play.start <= action.time <= action.until <= play.end for action in play.actions)
        assert [each.time for each in play.snapshots] == sorted(each.time for each in play.snapshots)
        assert [kick.time for kick in play.kicks] == sorted(kick.time for kick in play.kicks)
