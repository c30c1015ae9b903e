"""A kick from the robot to where it ends, and its label (Adachi et al., Algorithm 1)."""

import math
from collections.abc import Iterable

from ..world.ball import speed_after
from ..world.field import Field
from ..world.frame import Frame
from ..world.geometry import Vec, angle_between, cross, dot, unit
from .contacts import REACH, Touch
from .parameters import GOAL_MARGIN, PASS_WIDTH
from .play import Kick, Label
from .sightings import SHORTEST_STEP, Course

AIMING_TIME = 0.15  # s over which a kick's velocity is refined
CHIP_HEIGHT = 0.05  # m
CHIP_BEND = math.radians(12)  # of a path from its start; spin bends a flat kick's less
LONGEST_HOP = 0.8  # s
SHOT_SPEED = 4.0  # m/s
SHORT_KICK = 1.0  # m; a shorter one's velocity shows its direction better than its end does
GLANCE = math.radians(20)  # by which a pass that a defender touches may miss its line and still be received
NEAR_END = 0.5  # m from where a kick has got to
REST_SPEED = 0.15  # m/s
STRAY_ANGLE = math.radians(60)  # a ball that heads this far from the kick is no longer that kick's


def classify(start: Vec, end: Vec, velocity: Vec, mates: Iterable[Vec], field: Field, blocked: bool) -> Label:
    """Algorithm 1, for a kick by the team that attacks -x.

    A kick too weak to reach the goal is no shot. A hard one that is `blocked` is a shot unless it would have
    run into a team-mate.
    """
    direction, speed = unit(end - start if abs(end - start) > SHORT_KICK else velocity), abs(velocity)
    shot = on_goal(start, direction, field) and speed_after(speed, abs(field.goal - start)) > 0.0
    ahead = [mate for mate in mates if dot(direction, mate - start) > 0.0]
    mate = min(ahead, key=lambda mate: abs(cross(direction, mate - start)), default=None)
    if mate is None or (off_line := abs(cross(direction, mate - start))) >= PASS_WIDTH:
        return Label.KICK_SHOOT if shot else Label.KICK_CLEAR
    flies_by = blocked and speed > SHOT_SPEED and (off_line > REACH or dot(direction, mate - end) < 0.0)
    nearer_goal = abs(end - field.goal) < abs(end - mate)
    return Label.KICK_SHOOT if shot and (nearer_goal or flies_by) else Label.KICK_PASS


def on_goal(start: Vec, direction: Vec, field: Field) -> bool:
    """Whether a ball that goes this way stays in the triangle of Algorithm 1."""
    crossing = field.goal_line_crossing(start, direction)
    return crossing is not None and abs(crossing.imag) <= field.goal_width / 2 + GOAL_MARGIN


class Flight:
    """A kick, followed until the ball is next in a robot's control."""

    def __init__(self, touch: Touch, velocity: Vec, frame: Frame) -> None:
        (self._attacker, robot), time, place = touch.player, touch.time, touch.place
        self.kick = Kick(robot, Label.KICK_CLEAR, time, time, place, place, velocity)
        self._flew = self._deflected = False
        self.path = unit(velocity)
        """The ball's direction; zero once it has stopped or strayed."""
        self.reach(frame.time, place + velocity * (frame.time - time), frame)

    def follow(self, course: Course, frame: Frame) -> None:
        """A chip shows in the ball's height or, where Frames have none, in a bent path (Section 2.2)."""
        kick = self.kick
        rolls_on = abs(course.velocity) > REST_SPEED and self._leads_to(course.position + course.velocity)
        if self._deflected or not rolls_on:
            self.path = 0j
            return
        way = course.position - kick.start
        self.path = unit(way)
        age, flies = course.time - kick.time, frame.ball is not None and frame.ball.height > CHIP_HEIGHT
        velocity = kick.velocity
        bends = AIMING_TIME < age < LONGEST_HOP and angle_between(velocity, way) > CHIP_BEND
        if frame.ball is not None and flies and not self._flew:
            velocity, self._flew = frame.ball.velocity or velocity, True
        elif not self._flew and (age < AIMING_TIME or bends):
            velocity = self.path * max(abs(velocity), abs(way) / max(age, SHORTEST_STEP))
        self.kick = kick._replace(velocity=velocity, chip=kick.chip or flies or bends)
        self.reach(course.time, course.position, frame)

    def reach(self, time: float, end: Vec, frame: Frame) -> None:
        """Takes the kick as far as `end`."""
        kick, turn = self.kick, 1 if self._attacker else -1
        team = frame.theirs if self._attacker else frame.ours
        mates = [turn * robot.position for robot in team if robot.id != kick.robot]
        label = classify(
            turn * kick.start, turn * end, turn * kick.velocity, mates, frame.field, self._deflected
        )
        self.kick = Kick(
            kick.robot, label, kick.time, max(time, kick.time), kick.start, end, kick.velocity, kick.chip
        )

    def meet(self, touch: Touch, frame: Frame) -> None:
        """Ends the kick at a robot, if that is where the kick took the ball."""
        kick, friendly = self.kick, touch.player.attacker == self._attacker
        if self._deflected:
            on_course = angle_between(kick.end - kick.start, touch.place - kick.start) < GLANCE
            if not (friendly and on_course and kick.label is not Label.KICK_SHOOT):
                return
        elif abs(touch.place - kick.end) > NEAR_END and not self._leads_to(touch.place):
            return
        self.path, self._deflected = 0j, not friendly
        self.reach(touch.time, touch.place, frame)
        if friendly and touch.player.id != kick.robot:
            self.kick = self.kick._replace(label=Label.KICK_PASS, receiver=touch.player.id)

    def _leads_to(self, point: Vec) -> bool:
        return angle_between(self.kick.end - self.kick.start, point - self.kick.end) < STRAY_ANGLE
