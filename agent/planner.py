"""Gives each defender the spot that takes most from the dangers that the others leave."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..strategies.dissimilarity import Floats
from ..world.compiled import compiled
from ..world.field import ROBOT_RADIUS
from ..world.frame import Robot
from ..world.geometry import Vec, norm
from .cover import DANGER, MAX_LANES, Record, Verdict, stretch, survey
from .danger import Danger, Lane
from .legal import Room, legal
from .travel import Limits

LOYALTY = 0.02  # of cover, for a spot near the last one
LOYALTY_REACH = 0.4  # m
EFFORT = 0.002  # of cover, per second of travel
RELIANCE = 0.95  # on a team-mate's cover
ELBOW_ROOM = 2.2 * ROBOT_RADIUS  # m between two defenders' spots
NO_LANES = (Lane(0j, 0j, 0.0, 0.0, 0.0),) * MAX_LANES

TravelTime = Callable[[Robot, Vec], float]
Verdicts = Sequence[Sequence[Verdict]]


class Assignment(NamedTuple):
    robot: int
    spot: Vec
    stretch: tuple[Vec, Vec]
    danger: int
    slack: float
    due_in: float | None


class Planner:
    """With a `travel_time` of the host's, plans allow for how much longer that says the last spot takes."""

    def __init__(self, limits: Limits, travel_time: TravelTime | None = None) -> None:
        self._limits = Limits(float(limits.speed), float(limits.acceleration))
        self._travel_time = travel_time
        self._last: dict[int, tuple[Vec, float]] = {}

    def plan(self, dangers: Sequence[Danger], defenders: Sequence[Robot], room: Room) -> list[Assignment]:
        records: Any = np.array([(*d[1:6], [*d.lanes, *NO_LANES][:MAX_LANES]) for d in dangers], DANGER)
        left = np.array([danger.probability for danger in dangers])
        options: dict[Robot, tuple[Any, Floats, Verdicts, Vec, float]] = {}
        for robot in defenders:
            last, delay = self._last.get(robot.id, (robot.position, 0.0))
            surveyed = survey(records, robot.position, robot.velocity, last, delay, room, self._limits)
            options[robot] = *surveyed, last, delay
        self._last.clear()
        plan: list[Assignment] = []
        taken = np.full(len(options), np.inf, np.complex128)
        while options:
            best = {robot: _best(*option[:4], left, taken) for robot, option in options.items()}
            robot = max(best, key=lambda robot: best[robot][0])
            (spots, times, verdicts, _, delay), choice = options.pop(robot), best[robot][1]
            spot, time = complex(spots[choice]), float(times[choice])
            main, slack, due, guarded = _take(records, verdicts, choice, left, room)
            extra = self._travel_time(robot, spot) - time if self._travel_time else 0.0
            extra = extra if -time <= extra < math.inf else 0.0
            self._last[robot.id], taken[len(plan)] = (spot, extra), spot
            due_in = None if math.isnan(due) else due
            plan.append(Assignment(robot.id, spot, guarded, main, slack + delay - extra, due_in))
        return sorted(plan)


@compiled
def _best(
    spots: Sequence[Vec], times: Floats, verdicts: Verdicts, last: Vec, left: Floats, taken: Any
) -> tuple[float, int]:
    """The worth and index of the spot that covers most of what is `left` of each danger."""
    best, chosen = -math.inf, 0
    for choice in range(len(spots)):
        worth = LOYALTY * math.exp(-norm(spots[choice] - last) / LOYALTY_REACH) - EFFORT * times[choice]
        for danger in range(len(left)):
            worth += verdicts[choice][danger].cover * left[danger]
        for other in taken:
            worth -= norm(spots[choice] - other) < ELBOW_ROOM
        if worth > best:
            best, chosen = worth, choice
    return best, chosen


@compiled
def _take(
    dangers: Sequence[Record], verdicts: Verdicts, choice: int, left: Floats, room: Room
) -> tuple[int, float, float, tuple[Vec, Vec]]:
    """Takes a spot's cover from what is `left`. Returns its main danger, slack, due time and stretch."""
    main, most = 0, -1.0
    for danger in range(len(left)):
        covered = verdicts[choice][danger].cover * left[danger]
        left[danger] -= RELIANCE * covered
        if covered > most:
            main, most = danger, covered
    verdict = verdicts[choice][main]
    first, second = stretch(dangers[main], verdict.line, room)
    return main, verdict.slack, verdict.due, (legal(first, room), legal(second, room))
