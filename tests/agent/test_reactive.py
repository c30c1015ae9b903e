import pytest

from shootcut.agent import reactive
from shootcut.world.field import DIVISION_B
from shootcut.world.frame import Ball, Frame, Robot


def likeliest(ball, *theirs, waiting=False):
    dangers = reactive.dangers(Frame(0.0, DIVISION_B, ball, (), theirs), ball, waiting)
    assert sum(danger.probability for danger in dangers) <= 1 + 1e-9
    return max(dangers, key=lambda danger: danger.probability)


def test_before_a_corner_the_best_placed_attacker_is_the_threat():
    theirs = Robot(0, -4.4 - 2.9j), Robot(1, -2.5 + 0.5j), Robot(2, 2 + 2j)
    assert likeliest(Ball(-4.3 - 2.8j), *theirs, waiting=True).shooter == 1


def test_the_receiver_is_the_first_that_can_reach_the_pass():
    theirs = Robot(1, -2.9 + 0.5j), Robot(2, -3 + 2.5j), Robot(3, -1 - 1j)
    danger = likeliest(Ball(-3 - 2j, 4j), *theirs)
    assert danger.shooter == 1
    assert danger.path[0] == pytest.approx(-3 + 0.4j, abs=0.1)


def test_a_runner_is_met_where_it_crosses_the_pass():
    danger = likeliest(Ball(-2.5 - 2.5j, 3.5j), Robot(1, -1.3 + 2j, -1.5 - 1j))
    assert danger.path[0] == pytest.approx(-2.5 + 1.1j, abs=0.2)


def test_a_chip_passes_over_an_attacker():
    ball = Ball(-3 - 2j, 3.5j, height=0.3, landing=-3 + 1j)
    assert likeliest(ball, Robot(1, -3 - 1.2j), Robot(2, -3 + 1.6j)).shooter == 2


def test_a_shot_is_met_on_its_real_line():
    danger = likeliest(Ball(-1 + 0j, -6 + 0.5j), Robot(0, 0j))
    assert danger.lanes[0].end == pytest.approx(-4.5 + 0.29j, abs=0.01)


def test_a_robot_that_drives_past_a_still_ball_makes_no_pass():
    assert likeliest(Ball(-2 + 0j), Robot(1, -2 + 0.12j, 1.5 + 0j)).shooter == 1
