"""Who touches the ball and who kicks it, told from changes in the ball's course.

It reads the ball's positions, not its velocity, which a host's filter may lag or leave out.
"""

import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ..world.field import ROBOT_HEIGHT
from ..world.frame import Frame, Robot
from ..world.geometry import Vec, angle_between, cross, distance_to_segment, dot, facing, unit

CONTACT = 0.1  # m from a robot's centre to a ball that touches it
REACH = 0.17  # m; the same, with room for the errors of vision
FRESH = 0.03  # s; an older ball is a tracker's guess
SIGHTING_STEP = 0.012  # s; sightings closer together say little about velocity
HIDDEN_TIME = 0.15  # s unseen, after which a ball that ran into a robot is with that robot
TRACE_SLACK = 0.05  # s by which a touch may seem older than the ball's previous course
SPEED_NOISE = 0.5  # m/s
SPEED_CHANGE = 0.35  # of the ball's speed; sliding alone takes less between two courses
TURN = math.radians(12)
KICK_SPEED = 0.8  # m/s away from the robot, beyond what a bounce would give
RESTITUTION = 0.5  # the most that a bounce returns
KICK_CONE = math.radians(50)  # about the heading: a one-touch kick keeps some of the ball's sideways speed


class Player(NamedTuple):
    attacker: bool
    id: int


class Touch(NamedTuple):
    player: Player
    time: float
    place: Vec
    kick: Vec | None = None
    """The ball's velocity, if the player kicked it."""


class Course(NamedTuple):
    """The ball's steady motion up to one sighting."""

    time: float
    position: Vec
    velocity: Vec


class Touches:
    def __init__(self) -> None:
        self.holder: Player | None = None
        self.course: Course | None = None
        """The ball's motion, if the latest frame showed it to be steady."""
        self._sightings: deque[tuple[float, Vec]] = deque(maxlen=3)
        self._courses: deque[Course] = deque(maxlen=3)
        self._held = Course(-math.inf, 0j, 0j)  # the ball before it left the holder

    def update(self, frame: Frame) -> Touch | None:
        """A touch when a robot gets to the ball, and another if it kicks."""
        ball, self.course = frame.ball, None
        if ball is None or ball.age > FRESH:
            return self._hidden(frame)
        self.course = course = self._steady(frame.time, ball.position)
        if course is None:
            return None
        since = self._sightings[0][0]
        before = next((past for past in reversed(self._courses) if past.time <= since), None)
        self._courses.append(course)
        if ball.height > ROBOT_HEIGHT and self.holder is None:
            return None
        if self.holder is not None:
            return self._carried(frame, self.holder, course, before)
        changed = before is not None and _differs(before.velocity, course.velocity)
        if before and changed and (touch := self._departure(frame, course, before)):
            return touch
        if changed or abs(course.velocity) < SPEED_NOISE:
            return self._arrival(frame, course, before or course)
        return None

    def _steady(self, time: float, position: Vec) -> Course | None:
        """The course through the last three sightings, unless something happened between them."""
        if self._sightings and time - self._sightings[-1][0] < SIGHTING_STEP:
            return None
        self._sightings.append((time, position))
        if len(self._sightings) < 3:
            return None
        (first_time, first), (middle_time, middle), _ = self._sightings
        early, late = (
            (middle - first) / (middle_time - first_time),
            (position - middle) / (time - middle_time),
        )
        velocity = (position - first) / (time - first_time)
        if abs(late - early) > SPEED_NOISE + SPEED_CHANGE * abs(velocity):
            return None
        return Course(time, position, velocity)

    def _arrival(self, frame: Frame, course: Course, before: Course) -> Touch | None:
        """Gives the ball to the nearest robot in reach."""
        found = min(_players(frame), key=lambda one: abs(one[1].position - course.position), default=None)
        if found is None or abs(found[1].position - course.position) > REACH:
            return None
        self.holder, self._held = found[0], before
        return Touch(self.holder, *self._sightings[0])

    def _carried(self, frame: Frame, holder: Player, course: Course, before: Course | None) -> Touch | None:
        team = frame.theirs if holder.attacker else frame.ours
        robot = next((robot for robot in team if robot.id == holder.id), None)
        if robot is not None and abs(course.position - robot.position) <= REACH:
            if before and abs(course.velocity - robot.velocity) < SPEED_NOISE:
                self._held = course
            return None
        self.holder = None
        return self._departure(frame, course, self._held)

    def _departure(self, frame: Frame, course: Course, before: Course) -> Touch | None:
        """Traces the ball back to the robot that it has just come away from."""
        best: tuple[float, Player, Robot, float] | None = None
        for player, robot in _players(frame):
            offset, relative = course.position - robot.position, course.velocity - robot.velocity
            along, miss = dot(unit(relative), offset), abs(cross(unit(relative), offset))
            if along > 0.0 and miss < REACH and abs(offset) > REACH:
                ago = (along - math.sqrt(max(CONTACT**2 - miss**2, 0.0))) / abs(relative)
                if ago < course.time - before.time + TRACE_SLACK and (best is None or miss < best[0]):
                    best = miss, player, robot, ago
        if best is None:
            return None
        _, player, robot, ago = best
        self._courses.clear()
        self._courses.append(course)
        kick = course.velocity if _is_kick(robot, before.velocity, course) else None
        return Touch(player, course.time - ago, course.position - course.velocity * ago, kick)

    def _hidden(self, frame: Frame) -> Touch | None:
        """Robots often hide the ball that they hold."""
        if self.holder is not None or not self._courses:
            return None
        seen, place = self._sightings[-1]
        if not HIDDEN_TIME < frame.time - seen < 2 * HIDDEN_TIME:
            return None
        course = self._courses[-1]
        ahead = place + course.velocity * HIDDEN_TIME / 2
        for player, robot in _players(frame):
            if distance_to_segment(robot.position, place, ahead) < CONTACT:
                self.holder, self._held = player, Course(seen, place, 0j)
                return Touch(player, seen, robot.position + CONTACT * unit(place - robot.position))
        return None


def _players(frame: Frame) -> Iterator[tuple[Player, Robot]]:
    for attacker, team in ((True, frame.theirs), (False, frame.ours)):
        for robot in team:
            yield Player(attacker, robot.id), robot


def _differs(before: Vec, after: Vec) -> bool:
    if abs(abs(after) - abs(before)) > SPEED_NOISE + SPEED_CHANGE * min(abs(before), abs(after)):
        return True
    return abs(after - before) > SPEED_NOISE and angle_between(before, after) > TURN


def _is_kick(robot: Robot, incoming: Vec, course: Course) -> bool:
    """Whether the ball left the robot's front, and faster than a bounce."""
    front = unit(course.position - robot.position) if robot.heading is None else facing(robot.heading)
    outgoing = course.velocity - robot.velocity
    approach = dot(incoming - robot.velocity, front)
    bounce = max(approach, -RESTITUTION * approach)
    return dot(outgoing, front) > KICK_SPEED + bounce and angle_between(outgoing, front) < KICK_CONE
