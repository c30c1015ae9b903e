"""Who touches the ball and who kicks it, told from changes in the ball's course."""

import math
from collections import deque
from typing import NamedTuple

from ..world.field import ROBOT_HEIGHT
from ..world.frame import Frame, Robot
from ..world.geometry import Vec, angle_between, cross, distance_to_segment, dot, facing, unit
from .sightings import SPEED_CHANGE, SPEED_NOISE, Course, Sightings, Steps

CONTACT = 0.1  # m from a robot's centre to a ball that touches it
TOUCHING = 0.12  # m; the same, at the most
REACH = 0.17  # m; the same, with room for the errors of vision
GRIP = 0.135  # m; a robot that runs beside a rolling ball any further off has not got it
HIDDEN_TIME = 0.15  # s unseen, after which a ball that ran into a robot is with that robot
UNSEEN_START = 0.1  # s before the first frame in which a kicker may have hidden its kick
TRACE_SLACK = 0.05  # s by which a touch may seem older than the ball's previous course
HELD_SLACK = 0.15  # s; the same, for a ball that a tracker may have left with its holder
LONGEST_TRACE = 0.5  # s
RECOIL = 0.2  # s in which a robot cannot touch the ball that it has kicked
TURN = math.radians(12)
KICK_SPEED = 0.8  # m/s away from the robot, beyond what a bounce would give
RESTITUTION = 0.5  # the most that a bounce returns
KICK_CONE = math.radians(75)  # about the heading; far from a camera, a rising chip seems to go sideways
MUZZLE_STEP = 0.05  # m that a smothered kick must be seen to move the ball
MUZZLE_CONE = math.radians(30)
SMOTHERED_SPEED = 5.0  # m/s, taken for a kick that is blocked too soon to show its own
KICKER_BONUS = 0.05  # m by which the ball's line may fit a robot that faces along it worse than another


class Player(NamedTuple):
    attacker: bool
    id: int


class Touch(NamedTuple):
    player: Player
    time: float
    place: Vec
    kick: Vec | None = None
    """The ball's velocity, if the player kicked it."""


class Touches:
    def __init__(self, time: float, ball: Vec) -> None:
        """Starts from a ball that is taken to have lain still."""
        self.holder: Player | None = None
        self.course: Course | None = None
        """The ball's motion, if the latest frame showed it to be steady."""
        self.sightings = Sightings(time, ball)
        self._incoming = Course(time - UNSEEN_START, ball, 0j)  # the ball before it left `_contact`
        self._courses = deque([self._incoming], maxlen=3)
        self._contact: Touch | None = None  # with a robot that the ball may yet prove to have missed
        self._departed: Touch | None = None

    @property
    def loose(self) -> bool:
        """Whether the ball is clear of every robot that may be changing its course."""
        return self._contact is None

    def update(self, frame: Frame) -> Touch | None:
        """A touch when a robot gets hold of the ball, and when it kicks or deflects it."""
        steps = self.sightings.update(frame)
        self.course = course = steps and steps.course
        overhead = frame.ball is not None and frame.ball.height > ROBOT_HEIGHT
        if steps is None:
            return None if overhead else self._hidden(frame)
        if not overhead and (touch := self._smothered(frame, steps, REACH if course is None else TOUCHING)):
            self.course = None
            return touch
        if course is None:
            return None
        since = steps.since
        before = next((past for past in reversed(self._courses) if past.time <= since), self._courses[0])
        self._courses.append(course)
        turned = before.time <= since and _differs(before.velocity, course.velocity)
        if self._contact is not None:
            return self._near(frame, self._contact, course)
        if overhead:
            return None
        if turned and (touch := self._departure(frame, course, before, TRACE_SLACK)):
            return touch
        for player, robot in players_near(frame, course.position, REACH):
            if turned or abs(course.velocity - robot.velocity) < SPEED_NOISE:
                self._contact, self._incoming = Touch(player, since, steps.origin), before
                return self._near(frame, self._contact, course)
        return None

    def _near(self, frame: Frame, contact: Touch, course: Course) -> Touch | None:
        team = frame.theirs if contact.player.attacker else frame.ours
        robot = next((robot for robot in team if robot.id == contact.player.id), None)
        if robot is None or abs(course.position - robot.position) > REACH:
            held, self.holder, self._contact = self.holder, None, None
            if held or _differs(self._incoming.velocity, course.velocity):
                return self._departure(
                    frame, course, self._incoming, HELD_SLACK if held else TRACE_SLACK
                ) or (None if held else contact)
        elif abs(course.velocity - robot.velocity) < SPEED_NOISE:
            self._incoming = course
            gripped = abs(course.position - robot.position) < GRIP or abs(course.velocity) < SPEED_NOISE
            if gripped and self.holder is None:
                self.holder = contact.player
                return contact
        return None

    def _departure(self, frame: Frame, course: Course, before: Course, slack: float) -> Touch | None:
        """Traces the ball back to the robot that it has just come away from."""
        longest = min(course.time - before.time + slack, LONGEST_TRACE)
        traces: list[tuple[float, Player, float, bool]] = []
        for player, robot in players_near(frame, course.position, abs(course.velocity) * longest + 2 * REACH):
            offset, relative = course.position - robot.position, course.velocity - robot.velocity
            along, miss = dot(unit(relative), offset), abs(cross(unit(relative), offset))
            if along > 0.0 and miss < REACH < abs(offset):
                ago = (along - math.sqrt(max(CONTACT**2 - miss**2, 0.0))) / abs(relative)
                if ago < longest:
                    traces.append(
                        (
                            miss,
                            player,
                            ago,
                            _is_kick(robot, offset - relative * ago, before.velocity, course.velocity),
                        )
                    )
        if not traces:
            return None
        _, player, ago, kicked = min(traces, key=lambda trace: trace[0] - KICKER_BONUS * trace[3])
        time = course.time - ago
        if self._recoils(time) and self._departed and self._departed.player == player:
            return None
        self._restart(course)
        place = course.position - course.velocity * ago
        self._departed = Touch(player, time, place, course.velocity if kicked else None)
        return self._departed

    def _smothered(self, frame: Frame, steps: Steps, distance: float) -> Touch | None:
        """A kick that is blocked at the muzzle has no course: the ball jumps from the kicker to a defender."""
        early, late, since, origin = steps
        if abs(early.position - origin) < MUZZLE_STEP or self._recoils(since):
            return None
        blockers = [
            player for player, _ in players_near(frame, late.position, distance) if not player.attacker
        ]
        for player, robot in players_near(frame, origin, REACH) if blockers else ():
            front = _front(robot, origin - robot.position)
            jump = early.velocity - robot.velocity
            if (
                player.attacker
                and max(angle_between(front, jump), angle_between(front, origin - robot.position))
                < MUZZLE_CONE
                and dot(front, jump) > max(2 * KICK_SPEED, dot(front, late.velocity - robot.velocity))
                and abs(late.position - robot.position) > GRIP
            ):
                velocity = front * max(abs(early.velocity), SMOTHERED_SPEED)
                self.holder, self._contact = None, Touch(blockers[0], early.time, early.position)
                self._incoming = self._restart(Course(early.time, early.position, velocity))
                self._departed = Touch(player, since, origin, velocity)
                return self._departed
        return None

    def _recoils(self, time: float) -> bool:
        return (
            self._departed is not None
            and self._departed.kick is not None
            and time < self._departed.time + RECOIL
        )

    def _restart(self, course: Course) -> Course:
        self._courses.clear()
        self._courses.append(course)
        return course

    def _hidden(self, frame: Frame) -> Touch | None:
        """Robots often hide the ball that they hold."""
        seen, place = self.sightings.latest
        if self.holder is not None or not HIDDEN_TIME < frame.time - seen < 2 * HIDDEN_TIME:
            return None
        ahead = place + self._courses[-1].velocity * HIDDEN_TIME / 2
        for player, robot in players_near(frame, place, abs(ahead - place) + REACH):
            if distance_to_segment(robot.position, place, ahead) < TOUCHING:
                self._contact = Touch(player, seen, robot.position + CONTACT * unit(place - robot.position))
                self.holder, self._incoming = player, Course(seen, place, 0j)
                return self._contact
        return None


def players_near(frame: Frame, point: Vec, distance: float) -> list[tuple[Player, Robot]]:
    """Nearest first."""
    near = [
        (Player(True, robot.id), robot) for robot in frame.theirs if abs(robot.position - point) <= distance
    ]
    near += [
        (Player(False, robot.id), robot) for robot in frame.ours if abs(robot.position - point) <= distance
    ]
    return sorted(near, key=lambda one: abs(one[1].position - point))


def _differs(before: Vec, after: Vec) -> bool:
    if abs(abs(after) - abs(before)) > SPEED_NOISE + SPEED_CHANGE * min(abs(before), abs(after)):
        return True
    return abs(after - before) > SPEED_NOISE and angle_between(before, after) > TURN


def _front(robot: Robot, contact: Vec) -> Vec:
    """A robot without a heading is taken to face the ball."""
    return unit(contact) if robot.heading is None else facing(robot.heading)


def _is_kick(robot: Robot, contact: Vec, incoming: Vec, outgoing: Vec) -> bool:
    """Whether the ball left the robot's front, and faster than a bounce. `contact` is from its centre."""
    front = _front(robot, contact)
    outgoing -= robot.velocity
    approach = dot(incoming - robot.velocity, front)
    bounce = max(approach, -RESTITUTION * approach)
    return dot(outgoing, front) > KICK_SPEED + bounce and angle_between(outgoing, front) < KICK_CONE
