"""Eq. 5-13 of Adachi et al., transcribed plainly, and random plays to try it on."""

import cmath
import math
from dataclasses import replace

from scipy.optimize import linear_sum_assignment

from shootcut.strategies import parameters as paper
from shootcut.strategies.play import KICK_SET, Action, Ending, Kind, Label, Play, Snapshot
from shootcut.world.field import DIVISION_B


def d0(a, b):
    alike = (a.label in KICK_SET) == (b.label in KICK_SET)
    act = 0.0 if a.label == b.label else 0.5 if alike else 1.0
    still = [abs(each.end - each.start) < paper.STILL_DISTANCE for each in (a, b)]
    if any(still):
        angle = 0.0 if all(still) else 1.0
    else:
        angle = min(abs(cmath.phase((a.end - a.start) / (b.end - b.start))) / (math.pi / 2), 1.0)
    distance = sum(min(abs(gap) / paper.HALF_FIELD_LENGTH, 0.5) for gap in (a.start - b.start, a.end - b.end))
    return paper.ACT_WEIGHT * act + paper.ANGLE_WEIGHT * angle + paper.DISTANCE_WEIGHT * distance


def d1(p, q):
    p, q = sorted((p, q), key=len)
    total, used = 0.0, []
    for k, action in enumerate(p):
        window = range(used[-1] + 1 if used else 0, (k + 1) * len(q) // len(p))
        least, match = min((d0(action, q[j]), j) for j in window)
        total += least
        used.append(match)
    unused_kicks = sum(action.label in KICK_SET for j, action in enumerate(q) if j not in used)
    return total + paper.LENGTH_WEIGHT * (len(q) - len(p)) + paper.UNUSED_KICK_WEIGHT * unused_kicks


def d2(first, second):
    size = max(len(first), len(second), 1)
    first, second = (team + [[]] * (size - len(team)) for team in (first, second))
    costs = [[d1(p, q) for q in second] for p in first]
    return sum(costs[i][j] for i, j in zip(*linear_sum_assignment(costs), strict=True))


def until(play, time):
    """The play as it looked at `time`."""
    actions = []
    for action in play.actions:
        if action.time < time:
            share = min((time - action.time) / (action.until - action.time), 1.0)
            end = action.start + (action.end - action.start) * share
            actions.append(action._replace(until=min(action.until, time), end=end))
    return replace(play, actions=tuple(actions), end=time)


def sequences(play):
    return [[a for a in play.actions if a.robot == robot] for robot in play.deployment.robots]


def distances(running, stored):
    """From a running play to the same stretch of each stored one."""
    query, elapsed = sequences(running), running.end - running.first_touch
    return [d2(query, sequences(until(play, play.first_touch + elapsed))) for play in stored]


def random_play(chance, robots=11, actions=(1, 4)):
    """Three seconds from its first touch at 0, with about three kicks."""

    def spot():
        return complex(chance.uniform(-4.5, 2), chance.uniform(-3, 3))

    places, done = {robot: spot() for robot in range(robots)}, []
    for robot, place in places.items():
        times = sorted(chance.uniform(-1, 3) for _ in range(chance.randint(*actions)))
        for time, end in zip(times, [*times[1:], 3.0], strict=False):
            kick = chance.random() < 0.12
            label = chance.choice([label for label in Label if (label in KICK_SET) == kick])
            moved = place + cmath.rect(chance.choice((0.02, 0.5, 1.5)), chance.uniform(0, math.tau))
            done.append(Action(robot, label, time, end, place, spot() if kick else moved))
            place = place if kick else moved
    done.sort(key=lambda action: action.time)
    ball = spot()
    snapshots = (Snapshot(0.0, ball, places),)
    return Play(Kind.FREE_KICK, DIVISION_B, ball, -1.0, 0.0, 3.0, Ending.OUT, (), tuple(done), snapshots)


def repeat(play, chance, noise=0.1):
    """The same play again, with every place a little off."""

    def near(point):
        return point + complex(chance.gauss(0, noise), chance.gauss(0, noise))

    return replace(
        play, actions=tuple(a._replace(start=near(a.start), end=near(a.end)) for a in play.actions)
    )
