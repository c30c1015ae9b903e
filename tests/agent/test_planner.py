import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shootcut.agent import reactive
from shootcut.agent.danger import Danger, Lane
from shootcut.agent.legal import room
from shootcut.agent.planner import Planner
from shootcut.agent.travel import Limits
from shootcut.world.field import DIVISION_A, DIVISION_B, ROBOT_RADIUS
from shootcut.world.frame import Ball, Frame, Robot
from shootcut.world.geometry import distance_to_segment
from shootcut.world.rules import BALL_CLEARANCE, Restrictions

GOAL = DIVISION_B.goal
OPEN = room(DIVISION_B, Restrictions())
places = st.builds(complex, st.floats(-4.5, 4.5), st.floats(-3, 3))
velocities = st.builds(complex, st.floats(-3, 3), st.floats(-3, 3))


def shot(origin, shot_in, probability=1.0, known_in=0.5, lanes=()):
    return Danger(probability, origin, GOAL, 0.0, shot_in, known_in, lanes)


def settled(dangers, start, planner=None):
    """The plan of a defender that has had time to follow its own advice."""
    planner = planner or Planner(Limits())
    for _ in range(12):
        (post,) = planner.plan(dangers, [Robot(1, start)], OPEN)
        start = post.spot
    return post


@given(
    places, velocities, st.lists(places, max_size=6), st.lists(places, min_size=1, max_size=3), st.booleans()
)
def test_every_spot_is_legal(ball, velocity, theirs, ours, large):
    field = DIVISION_A if large else DIVISION_B
    defenders = [Robot(number, place, velocity) for number, place in enumerate(ours)]
    frame = Frame(0.0, field, Ball(ball), (), tuple(Robot(n, place) for n, place in enumerate(theirs)))
    allowed = room(field, Restrictions(keep_from=(ball, ball)))
    plan = Planner(Limits()).plan(reactive.dangers(frame, frame.ball, waiting=True), defenders, allowed)
    assert [post.robot for post in plan] == list(range(len(ours)))
    for post in plan:
        assert math.isfinite(post.slack)
        for spot in (post.spot, *post.stretch):
            assert abs(spot - ball) >= BALL_CLEARANCE
            assert field.area_distance(spot) > ROBOT_RADIUS
            assert field.contains(spot)


def test_with_time_it_closes_the_whole_goal():
    origin = -2.5 + 1.2j
    spot = settled([shot(origin, 3.0)], -3 - 1j).spot
    assert all(distance_to_segment(spot, origin, GOAL + post) < ROBOT_RADIUS for post in (-0.5j, 0.5j))


def test_short_of_time_it_takes_the_part_of_the_line_that_it_can_reach():
    origin = 0j
    (post,) = Planner(Limits()).plan([shot(origin, 0.5, known_in=0.5)], [Robot(1, -3 + 0.5j)], OPEN)
    assert abs(post.spot - -3) < 0.5
    assert post.slack > 0


def test_under_doubt_it_stands_where_both_shots_can_be_reached():
    dangers = [shot(-2.6 + side * 1.1j, 1.75, probability=0.5) for side in (-1, 1)]
    post = settled(dangers, -3 - 1j)
    assert abs(post.spot.imag) < 0.4
    assert (post.slack > 0, post.due_in) == (True, None)


def test_it_intercepts_a_pass_whose_shot_it_cannot_reach():
    lane = Lane(-3 - 2.5j, -3 + 2.5j, 0.0, 1.2, 0.9)
    (post,) = Planner(Limits()).plan([shot(-3 + 2.5j, 1.25, lanes=(lane,))], [Robot(1, -2.7 - 0.3j)], OPEN)
    assert post.spot.real == pytest.approx(-3, abs=0.05)


def test_two_defenders_take_different_threats():
    dangers = [shot(-2.5 + 2j, 1.2, probability=0.7), shot(-2.5 - 2j, 1.2, probability=0.3)]
    plan = Planner(Limits()).plan(dangers, [Robot(1, -3 + 1j), Robot(2, -3 - 0.8j)], OPEN)
    assert [post.danger for post in plan] == [0, 1]


def test_slower_robots_have_less_slack():
    slack = [
        Planner(limits).plan([shot(-2.5 + 1j, 2.0)], [Robot(1, -3 - 0.5j)], OPEN)[0].slack
        for limits in (Limits(), Limits(1.5, 1.5))
    ]
    assert slack[0] > slack[1] + 0.2
