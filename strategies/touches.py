"""Who has the ball, and who touches or kicks it, told from changes in the ball's course."""

import math
from collections import deque

from ..world.field import ROBOT_HEIGHT
from ..world.frame import Frame
from ..world.geometry import Vec, angle_between, distance_to_segment, unit
from .contacts import CONTACT, GRIP, REACH, TOUCHING, Player, Touch, players_near, smothered, traced
from .sightings import SPEED_CHANGE, SPEED_NOISE, Course, Sightings, Steps

TURN = math.radians(12)
HIDDEN_TIME = 0.15  # s unseen, after which a ball that ran into a robot is with that robot
UNSEEN_START = 0.1  # s before the first frame in which a kicker may have hidden its kick
TRACE_SLACK = 0.05  # s by which a touch may seem older than the ball's previous course
HELD_SLACK = 0.15  # s; the same, for a ball that a tracker may have left with its holder
LONGEST_TRACE = 0.5  # s
RECOIL = 0.2  # s in which a robot cannot touch the ball that it has kicked
BLACKOUT = 0.4  # s unseen, in which the ball may have changed hands
DRIFT = 0.5  # m from where it is then expected
DRIFT_SHARE = 0.25  # of the distance that it should have rolled, on top of that


class Touches:
    def __init__(self, time: float, ball: Vec) -> None:
        """Starts from a ball that is taken to have lain still."""
        self.holder: Player | None = None
        self.course: Course | None = None
        """The ball's motion, if the latest frame showed it to be steady."""
        self.unexplained = False
        """Whether that ball is back from a long absence where neither its course nor its holder took it."""
        self.sightings = Sightings(time, ball)
        self._incoming = Course(time - UNSEEN_START, ball, 0j)  # the ball before it left `_contact`
        self._courses = deque([self._incoming], maxlen=3)
        self._contact: Touch | None = None  # with a robot that the ball may yet prove to have missed
        self._kick: Touch | None = None  # the latest

    @property
    def loose(self) -> bool:
        """Whether the ball is clear of every robot that may be changing its course."""
        return self._contact is None

    def update(self, frame: Frame) -> Touch | None:
        """A touch when a robot gets hold of the ball, and when it kicks or deflects it."""
        steps, self.course, self.unexplained = self.sightings.update(frame), None, False
        overhead = frame.ball is not None and frame.ball.height > ROBOT_HEIGHT
        if steps is None:
            return None if overhead else self._hidden(frame)
        if not overhead and (kick := self._smothered(frame, steps)):
            return kick
        self.course = course = steps.course
        if course is None:
            return None
        holder, last = self.holder, self._courses[-1]
        before = next((past for past in reversed(self._courses) if past.time <= steps.since), None)
        self._courses.append(course)
        touch = self._contact and self._near(frame, self._contact, course)
        if touch is None and self._contact is None and not overhead:
            touch = self._free(frame, steps, course, before or course)
        if course.time - last.time > BLACKOUT:
            self.unexplained = not _explains(frame, last, holder, touch.place if touch else course.position)
        return touch

    def _free(self, frame: Frame, steps: Steps, course: Course, before: Course) -> Touch | None:
        turned = _differs(before.velocity, course.velocity)
        if turned and (touch := self._departure(frame, course, before, TRACE_SLACK)):
            return touch
        for player, robot in players_near(frame, course.position, REACH):
            if turned or abs(course.velocity - robot.velocity) < SPEED_NOISE:
                self._contact, self._incoming = Touch(player, steps.since, steps.origin), before
                return self._near(frame, self._contact, course)
        return None

    def _near(self, frame: Frame, contact: Touch, course: Course) -> Touch | None:
        robot = dict(players_near(frame, course.position, REACH)).get(contact.player)
        if robot is None:
            held, self.holder, self._contact = self.holder, None, None
            if held:
                return self._departure(frame, course, self._incoming, HELD_SLACK)
            if _differs(self._incoming.velocity, course.velocity):
                return self._departure(frame, course, self._incoming, TRACE_SLACK) or contact
        elif abs(course.velocity - robot.velocity) < SPEED_NOISE:
            self._incoming = course
            gripped = abs(course.position - robot.position) < GRIP or abs(course.velocity) < SPEED_NOISE
            if gripped and self.holder is None:
                self.holder = contact.player
                return contact
        return None

    def _departure(self, frame: Frame, course: Course, before: Course, slack: float) -> Touch | None:
        touch = traced(frame, course, before.velocity, min(course.time - before.time + slack, LONGEST_TRACE))
        return self._leave(touch, course) if touch and not self._recoils(touch) else None

    def _smothered(self, frame: Frame, steps: Steps) -> Touch | None:
        """The block stays in doubt until the ball's next course shows it."""
        found = smothered(frame, steps)
        if found is None or self._recoils(found[0]):
            return None
        self.holder, (kick, self._contact) = None, found
        self._incoming = steps.early._replace(velocity=kick.kick)
        return self._leave(kick, self._incoming)

    def _recoils(self, touch: Touch) -> bool:
        kick = self._kick
        return kick is not None and kick.player == touch.player and touch.time < kick.time + RECOIL

    def _leave(self, touch: Touch, course: Course) -> Touch:
        self._courses.clear()
        self._courses.append(course)
        self._kick = touch if touch.kick else None
        return touch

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


def _differs(before: Vec, after: Vec) -> bool:
    if abs(abs(after) - abs(before)) > SPEED_NOISE + SPEED_CHANGE * min(abs(before), abs(after)):
        return True
    return abs(after - before) > SPEED_NOISE and angle_between(before, after) > TURN


def _explains(frame: Frame, last: Course, holder: Player | None, place: Vec) -> bool:
    way = last.velocity * (frame.time - last.time)
    rolled = distance_to_segment(place, last.position, last.position + way) < DRIFT + DRIFT_SHARE * abs(way)
    return rolled or holder in dict(players_near(frame, place, DRIFT))
