"""A kick from the robot to where it ends, and its label (Adachi et al., Algorithm 1)."""

import math
from collections.abc import Iterable

from ..world.field import Field
from ..world.frame import Frame, Robot
from ..world.geometry import Vec, angle_between, cross, dot, unit
from .parameters import GOAL_MARGIN, PASS_WIDTH
from .play import Kick, Label
from .touches import Course, Touch

AIMING_TIME = 0.15  # s over which a kick's velocity is refined
CHIP_HEIGHT = 0.05  # m
REST_SPEED = 0.15  # m/s
STRAY_ANGLE = math.radians(60)  # a ball that heads this far from the kick is no longer that kick's


def classify(start: Vec, end: Vec, mates: Iterable[Vec], field: Field) -> Label:
    """Algorithm 1, for a kick by the team that attacks -x."""
    direction = unit(end - start)
    ahead = [mate for mate in mates if dot(direction, mate - start) > 0.0]
    mate = min(ahead, key=lambda mate: abs(cross(direction, mate - start)), default=None)
    if mate is not None and abs(cross(direction, mate - start)) < PASS_WIDTH:
        shot = on_goal(start, direction, field) and abs(end - field.goal) < abs(end - mate)
        return Label.KICK_SHOOT if shot else Label.KICK_PASS
    return Label.KICK_SHOOT if on_goal(start, direction, field) else Label.KICK_CLEAR


def on_goal(start: Vec, direction: Vec, field: Field) -> bool:
    """Whether a ball that goes this way stays in the triangle of Algorithm 1."""
    crossing = field.goal_line_crossing(start, direction)
    return crossing is not None and abs(crossing.imag) <= field.goal_width / 2 + GOAL_MARGIN


class Flight:
    """A kick whose ball is still on its way."""

    def __init__(self, touch: Touch, velocity: Vec) -> None:
        self.attacker = touch.player.attacker
        self.kick = Kick(
            touch.player.id, Label.KICK_CLEAR, touch.time, touch.time, touch.place, touch.place, velocity
        )

    def follow(self, course: Course, frame: Frame) -> bool:
        """Takes the kick as far as the ball has got. False once the ball has stopped or strayed."""
        kick = self.kick
        way = course.position - kick.start
        if abs(course.velocity) < REST_SPEED or angle_between(course.velocity, kick.velocity) > STRAY_ANGLE:
            return False
        chip = kick.chip or (frame.ball is not None and frame.ball.height > CHIP_HEIGHT)
        velocity = kick.velocity
        if course.time - kick.time < AIMING_TIME:
            velocity = unit(way) * max(abs(velocity), abs(course.velocity))
        self.kick = kick._replace(velocity=velocity, chip=chip)
        self.reach(course.time, course.position, frame)
        return True

    def reach(self, time: float, end: Vec, frame: Frame) -> None:
        kick, turn = self.kick, 1 if self.attacker else -1
        team: tuple[Robot, ...] = frame.theirs if self.attacker else frame.ours
        mates = [turn * robot.position for robot in team if robot.id != kick.robot]
        label = classify(turn * kick.start, turn * end, mates, frame.field)
        self.kick = kick._replace(label=label, until=max(time, kick.time), end=end)

    def meet(self, touch: Touch, frame: Frame) -> None:
        """Ends the kick at a robot."""
        self.reach(touch.time, touch.place, frame)
        if touch.player.attacker == self.attacker and touch.player.id != self.kick.robot:
            self.kick = self.kick._replace(label=Label.KICK_PASS, receiver=touch.player.id)
