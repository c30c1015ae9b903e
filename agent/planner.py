"""Gives each defender the spot that takes most from the dangers that the others leave."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..world.field import ROBOT_RADIUS
from ..world.frame import Robot
from ..world.geometry import Vec
from .cover import DANGER, MAX_LANES, stretch, survey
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
        options: dict[Robot, Any] = {}
        for robot in defenders:
            last, delay = self._last.get(robot.id, (robot.position, 0.0))
            spots, times, verdicts = survey(
                records, robot.position, robot.velocity, last, delay, room, self._limits
            )
            bias = LOYALTY * np.exp(np.abs(spots - last) * (-1 / LOYALTY_REACH)) - EFFORT * times
            options[robot] = spots, times, verdicts, bias, delay
        self._last.clear()
        plan: list[Assignment] = []
        while options:
            values = {robot: option[2]["cover"] @ left + option[3] for robot, option in options.items()}
            robot = max(values, key=lambda robot: values[robot].max())
            spots, times, verdicts, _, delay = options.pop(robot)
            choice = int(values[robot].argmax())
            spot, covers = complex(spots[choice]), verdicts["cover"][choice]
            main = int((covers * left).argmax())
            _, slack, due, line = verdicts[choice, main].item()
            extra = self._travel_time(robot, spot) - float(times[choice]) if self._travel_time else 0.0
            extra = extra if -times[choice] <= extra < math.inf else 0.0
            self._last[robot.id] = spot, extra
            first, second = stretch(records[main], line, room)
            guarded = legal(first, room), legal(second, room)
            plan.append(
                Assignment(
                    robot.id, spot, guarded, main, slack + delay - extra, None if math.isnan(due) else due
                )
            )
            left *= 1.0 - RELIANCE * covers
            for others, _, _, bias, _ in options.values():
                bias[np.abs(others - spot) < ELBOW_ROOM] -= 1.0
        return sorted(plan)
