import random
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from shootcut.agent.motion import Driver, Obstacle
from shootcut.agent.travel import Limits, area_corner, in_area, travel_time
from shootcut.world.field import DIVISION_B, ROBOT_RADIUS
from shootcut.world.frame import Robot

STEP = 1 / 60
AREA = area_corner(DIVISION_B)
places = st.builds(complex, st.floats(-4.4, -2), st.floats(-2.5, 2.5))


def path(start, target, seconds=5.0, **options):
    """A robot whose wheels obey two frames late."""
    driver, robot, pending, states = Driver(), Robot(0, start, heading=0.0), [0j, 0j], []
    for tick in range(round(seconds / STEP)):
        pending.append(driver.drive(robot, tick * STEP, target, **options).velocity)
        velocity = pending.pop(0)
        robot = robot._replace(position=robot.position + velocity * STEP, velocity=velocity)
        states.append(robot)
    return states


@given(places, places)
def test_it_arrives_round_the_area_within_its_limits(start, target):
    assume(not in_area(start, AREA) and not in_area(target, AREA))
    states = path(start, target, area=AREA)
    assert abs(states[-1].position - target) < 0.02
    assert min(DIVISION_B.area_distance(robot.position) for robot in states) > ROBOT_RADIUS
    assert max(abs(b.velocity - a.velocity) for a, b in pairwise(states)) < 3.01 * STEP


def test_it_arrives_about_when_planned():
    chance, ratios = random.Random(0), []
    while len(ratios) < 100:
        start, target = (complex(chance.uniform(-4.4, -2), chance.uniform(-2.5, 2.5)) for _ in range(2))
        if not in_area(start, AREA) and not in_area(target, AREA) and abs(start - target) > 0.5:
            states = path(start, target, area=AREA)
            ticks = next(tick for tick, robot in enumerate(states) if abs(robot.position - target) < 0.03)
            ratios.append(ticks * STEP / travel_time(start, 0j, target, AREA, Limits()))
    assert sum(0.8 < ratio < 1.2 for ratio in ratios) >= 95
    assert max(ratios) < 1.4


def test_it_goes_round_another_robot():
    states = path(0j, 2 + 0j, obstacles=[Obstacle(1 + 0j, 0.2)])
    assert min(abs(robot.position - 1) for robot in states) > 0.18
    assert abs(states[-1].position - 2) < 0.02


def test_it_keeps_to_a_speed_limit():
    assert max(abs(robot.velocity) for robot in path(0j, 4 + 0j, speed=1.3)) == pytest.approx(1.3)


def test_a_metre_from_rest_takes_as_long_as_bang_bang_motion():
    assert travel_time(0j, 0j, 1 + 0j, AREA, Limits()) == pytest.approx(1.155, abs=1e-3)
