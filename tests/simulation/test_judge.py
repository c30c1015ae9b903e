import math

import pytest

from shootcut.simulation.bodies import TICK
from shootcut.simulation.embedded import Embedded
from shootcut.simulation.fouls import Fouls, Rule
from shootcut.simulation.judge import Judge
from shootcut.simulation.referee import Whistle
from shootcut.simulation.scene import teleport
from shootcut.world.field import DIVISION_B
from shootcut.world.frame import Ball, Colour, Frame, Robot, Side
from shootcut.world.referee import Command


def verdict(velocity, defenders=(), attackers=(), start=-2 + 0j):
    """Of a ball that is set rolling among robots that stand still."""
    link = Embedded()
    link.teleport(teleport(start, {Colour.BLUE: defenders, Colour.YELLOW: attackers}, ball_velocity=velocity))
    frames = (link.step()[0].scene.seen_by(Colour.BLUE, Side.LEFT) for _ in range(1000))
    first = next(frames)
    judge = Judge(first, first.ball)
    return next(filter(None, (judge.update(frame, frame.ball) for frame in frames)))


@pytest.mark.parametrize(
    ("velocity", "defenders", "outcome"),
    [
        (-6, [], "goal"),
        (-6, [Robot(1, -3 + 0.2j)], "goal"),
        (-6, [Robot(1, -3 + 0j)], "cut"),
        (-6, [Robot(1, -3 + 0.07j)], "cut"),
        (-6, [Robot(1, -4.3 + 0.1j)], "goal"),  # in off the defender
        (-6, [Robot(0, -4.3 + 0j)], "saved"),
        (4j, [Robot(1, -2 + 1j)], "intercepted"),
        (4j, [Robot(1, -2.3 + 1j)], "misplayed"),
        (-6 + 2j, [], "misplayed"),
        (-1, [], "misplayed"),
        (6, [], "misplayed"),  # into the other goal
        (0, [], "misplayed"),
    ],
)
def test_outcomes(velocity, defenders, outcome):
    assert verdict(complex(velocity), tuple(defenders)) == outcome


def test_a_ball_over_the_bar_is_no_goal_and_one_over_a_defender_no_cut():
    balls = [Ball(complex(-2 - 0.1 * n), -6 + 0j, height=0.3) for n in range(30)]
    frames = [Frame(n * TICK, DIVISION_B, ball, (Robot(1, -3 + 0j),), ()) for n, ball in enumerate(balls)]
    judge = Judge(frames[0], balls[0])
    assert next(filter(None, map(judge.update, frames, balls))) == "misplayed"


def broken(robot, command=Command.DIRECT_FREE_YELLOW, after=3.0, in_play=False, theirs=()):
    whistle = Whistle(Colour.BLUE, Side.LEFT)
    whistle.blow(command, 1.0)
    fouls = Fouls(Frame(0.0, DIVISION_B, None, (robot,), theirs), spot=0j)
    for tick in range(2):
        fouls.update(Frame(1.0 + after + tick * TICK, DIVISION_B, None, (robot,), theirs), whistle, in_play)
    return [foul.rule for foul in fouls.found]


def test_distance_to_the_ball_binds_until_it_is_in_play():
    assert broken(Robot(1, 0.58 + 0j)) == [Rule.BALL_DISTANCE]
    assert broken(Robot(1, 0.60 + 0j)) == []
    assert broken(Robot(1, 0.58 + 0j), in_play=True) == []


def test_only_the_keeper_may_touch_the_area():
    assert broken(Robot(1, -3.42 + 0j)) == [Rule.DEFENCE_AREA]
    assert broken(Robot(1, -3.40 + 0j)) == []
    assert broken(Robot(0, -4.0 + 0j)) == []


@pytest.mark.parametrize(
    ("command", "legal", "illegal", "rule"),
    [(Command.STOP, 1.4, 1.6, Rule.STOP_SPEED), (Command.HALT, 0.0, 0.3, Rule.HALT)],
)
def test_speed_binds_after_the_time_to_brake(command, legal, illegal, rule):
    assert broken(Robot(1, 2j, illegal), command) == [rule]
    assert broken(Robot(1, 2j, illegal), command, after=1.9) == []
    assert broken(Robot(1, 2j, legal), command) == []


def test_the_faster_robot_is_blamed_for_a_crash():
    def crash(ours, theirs):
        return broken(Robot(1, 2j, ours), theirs=(Robot(3, 0.17 + 2j, theirs, math.pi),))

    assert crash(1.6, 0) == crash(0.8, -1.0) == [Rule.CRASH]
    assert crash(1.4, 0) == crash(0.2, -2.0) == crash(2.5j, 0) == []
