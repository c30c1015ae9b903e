"""The rules that the defending team can break, checked against the true state."""

from enum import StrEnum
from typing import NamedTuple

from ..world.field import ROBOT_RADIUS
from ..world.frame import Frame, Robot
from ..world.geometry import Vec, dot, unit
from ..world.referee import Command
from ..world.rules import BALL_CLEARANCE, BRAKING_TIME, CRASH_SPEED, STOP_SPEED
from .referee import KEEPER, Whistle

HALT_SPEED = 0.1  # m/s, below which a robot counts as still
SHARED_BLAME = 0.3  # m/s by which the slower robot in a crash must be slower, to be blameless


class Rule(StrEnum):
    BALL_DISTANCE = "distance to ball"
    DEFENCE_AREA = "defence area"
    STOP_SPEED = "STOP speed"
    HALT = "HALT"
    CRASH = "crash"


class Foul(NamedTuple):
    rule: Rule
    robot: int
    time: float


class Fouls:
    """Collects one trial's fouls, each rule once for each robot. It starts with the robots set down."""

    def __init__(self, frame: Frame, spot: Vec) -> None:
        self._spot = spot
        self._found: dict[tuple[Rule, int], Foul] = {}
        self._before = frame
        self._start = frame.time

    @property
    def found(self) -> tuple[Foul, ...]:
        return tuple(self._found.values())

    def update(self, frame: Frame, whistle: Whistle, in_play: bool) -> None:
        # Robots that were set down at rest in this stoppage need no time to brake.
        braked = whistle.since <= self._start or frame.time > whistle.since + BRAKING_TIME
        halted, stopped = whistle.command is Command.HALT, whistle.command is Command.STOP
        for robot in frame.ours:
            fielder, speed = robot.id != KEEPER, abs(robot.velocity)
            if fielder and not halted and frame.field.area_distance(robot.position) < ROBOT_RADIUS:
                self._note(Rule.DEFENCE_AREA, robot, frame)
            if not (in_play or halted or stopped) and abs(robot.position - self._spot) < BALL_CLEARANCE:
                self._note(Rule.BALL_DISTANCE, robot, frame)
            if braked and stopped and speed > STOP_SPEED:
                self._note(Rule.STOP_SPEED, robot, frame)
            if braked and halted and speed > HALT_SPEED:
                self._note(Rule.HALT, robot, frame)
            if any(self._crashed(robot, other) for other in frame.theirs):
                self._note(Rule.CRASH, robot, frame)
        self._before = frame

    def _crashed(self, robot: Robot, other: Robot) -> bool:
        """The speeds are those of the frame before, since the impact has changed them."""
        if abs(other.position - robot.position) > 2 * ROBOT_RADIUS:
            return False
        ours = next((r.velocity for r in self._before.ours if r.id == robot.id), robot.velocity)
        theirs = next((r.velocity for r in self._before.theirs if r.id == other.id), other.velocity)
        closing = dot(ours - theirs, unit(other.position - robot.position))
        return closing > CRASH_SPEED and abs(ours) > abs(theirs) - SHARED_BLAME

    def _note(self, rule: Rule, robot: Robot, frame: Frame) -> None:
        self._found.setdefault((rule, robot.id), Foul(rule, robot.id, frame.time))
