"""The actions off the ball: MarkPass, MarkShoot, MarkBall and WaitPass.

Adachi et al. define them in an earlier paper; these are reconstructed from the thresholds of Table 3.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ..world.compiled import compiled
from ..world.frame import Frame
from ..world.geometry import Vec, angle_between, distance_to_segment, facing, norm
from . import parameters as paper
from .contacts import Player
from .play import Action, Label

LABELS = (None, Label.MARK_PASS, Label.MARK_SHOOT, Label.MARK_BALL, Label.WAIT_PASS)
NOTHING, MARK_PASS, MARK_SHOOT, MARK_BALL, WAIT_PASS = range(len(LABELS))

Points = NDArray[np.complex128]


class OffBall:
    """One team's actions, smoothed over n frames and rid of those shorter than N_na."""

    def __init__(self) -> None:
        self._finished: list[Action] = []
        self._open: dict[int, _Doing] = {}

    @property
    def actions(self) -> list[Action]:
        return self._finished + [doing.action(robot) for robot, doing in self._open.items() if doing.counts]

    def update(self, time: float, doings: list[tuple[int, Label, Vec]]) -> None:
        """Takes each busy robot's id, label and position."""
        for robot, label, position in doings:
            doing = self._open.get(robot)
            if doing is None:
                self._open[robot] = _Doing(label, time, position)
            elif doing.label is label:
                doing.until, doing.end = time, position
        lapsed = time - paper.SMOOTHING - paper.TIME_SLACK
        for robot in [robot for robot, doing in self._open.items() if doing.until < lapsed]:
            doing = self._open.pop(robot)
            if doing.counts:
                self._finished.append(doing.action(robot))


class _Doing:
    __slots__ = ("end", "label", "start", "time", "until")

    def __init__(self, label: Label, time: float, position: Vec) -> None:
        self.label, self.time, self.until, self.start, self.end = label, time, time, position, position

    @property
    def counts(self) -> bool:
        return self.until - self.time > paper.SHORTEST_ACTION - paper.TIME_SLACK

    def action(self, robot: int) -> Action:
        return Action(robot, self.label, self.time, self.until, self.start, self.end)


def doings(frame: Frame, owner: Player, ball: Vec, path: Vec) -> list[list[tuple[int, Label, Vec]]]:
    """What the attackers, and what the defenders, are doing in this frame.

    `owner` has the ball or had it last, and `path` is the direction of a ball in flight, or zero.
    """
    team, rivals = (frame.theirs, frame.ours) if owner.attacker else (frame.ours, frame.theirs)
    mates = [robot for robot in team if robot.id != owner.id]
    robots = [*mates, *rivals]
    codes: list[int] = _codes(
        np.array([robot.position for robot in robots], np.complex128),
        np.array([math.nan if mate.heading is None else mate.heading for mate in mates], np.float64),
        complex(ball),
        complex(path),
        frame.field.goal if owner.attacker else -frame.field.goal,
    ).tolist()
    waiting, marking = (
        [
            (robot.id, label, robot.position)
            for robot, code in zip(some, part, strict=False)
            if (label := LABELS[code])
        ]
        for some, part in ((mates, codes), (rivals, codes[len(mates) :]))
    )
    return [waiting, marking] if owner.attacker else [marking, waiting]


@compiled
def _codes(
    robots: Points, headings: NDArray[np.float64], ball: Vec, path: Vec, goal: Vec
) -> NDArray[np.int64]:
    """The owner's team-mates come first in `robots`, and have `headings`."""
    codes, mates = np.zeros(len(robots), np.int64), len(headings)
    for mate in range(mates):
        faces = angle_between(facing(headings[mate]), ball - robots[mate]) < paper.WAIT_PASS_ANGLE
        if faces or (path != 0 and angle_between(path, robots[mate] - ball) < paper.WAIT_PASS_ANGLE):
            codes[mate] = WAIT_PASS
    for rival in range(mates, len(robots)):
        codes[rival] = _mark(robots[rival], robots[:mates], ball, goal)
    return codes


@compiled
def _mark(robot: Vec, mates: Points, ball: Vec, goal: Vec) -> int:
    off_line = distance_to_segment(robot, ball, goal)
    weighted = paper.MARK_BALL_HOLDER_WEIGHT * norm(robot - ball) + paper.MARK_BALL_LINE_WEIGHT * off_line
    if weighted < paper.MARK_BALL_DISTANCE:
        return MARK_BALL
    code = NOTHING
    for mate in mates:
        if distance_to_segment(robot, mate, goal) < paper.MARK_SHOOT_DISTANCE:
            return MARK_SHOOT
        if distance_to_segment(robot, ball, mate) < paper.MARK_PASS_DISTANCE:
            code = MARK_PASS
    return code
