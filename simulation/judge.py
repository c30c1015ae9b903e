"""Decides how an attack ended, from the ball's path alone. It knows neither team's plans."""

import math
from collections.abc import Iterable

from ..world.ball import rolling_distance
from ..world.field import BALL_RADIUS, ROBOT_HEIGHT, ROBOT_RADIUS, Field
from ..world.frame import Ball, Frame, Robot
from ..world.geometry import Vec, distance_to_segment, dot, facing, unit
from ..world.rules import IN_PLAY_DISTANCE, free_kick_time
from .choices import Outcome
from .referee import KEEPER

CONTACT = ROBOT_RADIUS + BALL_RADIUS + 0.005  # m between centres
CONTROL = 0.3  # m from an attacker, within which the ball is still its own
SHOT_SPEED = 2.5  # m/s
SHOT_MARGIN = 0.1  # m beside a post
CATCHABLE = 0.5  # m between an attacker and the path of a deflected ball
AFTERMATH = 0.5  # s after a defender's touch, for the ball to show where it goes
AT_REST = 0.15  # m/s
LONGEST_ROLL = 5.0  # s without an attacker's touch
LONGEST_HOLD = 3.0  # s at one attacker


class Judge:
    """Follows one attack from the whistle. Frames are the true state, in the defenders' axes."""

    def __init__(self, frame: Frame, ball: Ball) -> None:
        self.in_play = False
        self._spot = ball.position
        self._deadline = frame.time + free_kick_time(frame.field)
        self._frame, self._ball = frame, ball
        self._controlled = self._loose = frame.time
        self._spoilt: Outcome | None = None
        self._touched = math.inf

    def update(self, frame: Frame, ball: Ball) -> Outcome | None:
        """The outcome, once it is certain."""
        self.in_play |= abs(ball.position - self._spot) > IN_PLAY_DISTANCE
        if self.in_play:
            self._note_touches(frame, ball)
        else:
            self._controlled = self._loose = frame.time
        self._frame, self._ball = frame, ball
        if not self.in_play:
            return Outcome.MISPLAYED if frame.time > self._deadline else None
        if _in_goal(frame.field, ball):
            return Outcome.GOAL
        if frame.field.contains(ball.position, BALL_RADIUS) and self._goes_on(frame, ball):
            return None
        return self._spoilt or Outcome.MISPLAYED

    def _note_touches(self, frame: Frame, ball: Ball) -> None:
        before = self._ball
        unhindered = before.position + before.velocity * (frame.time - self._frame.time)

        def touches(robot: Robot) -> bool:
            return min(ball.height, before.height) < ROBOT_HEIGHT and (
                abs(robot.position - ball.position) < CONTACT
                or distance_to_segment(robot.position, before.position, unhindered) < CONTACT
            )

        if any(abs(robot.position - ball.position) < CONTROL for robot in frame.theirs):
            self._controlled = frame.time
        else:
            self._loose = frame.time
        if toucher := next(filter(touches, frame.ours), None):
            self._touched = min(self._touched, frame.time)
            if self._was_shot():
                self._spoilt = Outcome.SAVED if toucher.id == KEEPER else Outcome.CUT
            self._spoilt = self._spoilt or Outcome.INTERCEPTED
        elif any(map(touches, frame.theirs)):
            self._touched = math.inf

    def _was_shot(self) -> bool:
        """A shot that is blocked at the muzzle never shows in the ball's path, so there the aim counts."""
        ball, field = self._ball, self._frame.field
        aims = [
            facing(r.heading or 0.0) for r in self._frame.theirs if abs(r.position - ball.position) < CONTACT
        ]
        return _goalward(field, ball.position, [ball.velocity] if abs(ball.velocity) > SHOT_SPEED else aims)

    def _goes_on(self, frame: Frame, ball: Ball) -> bool:
        if frame.time - self._controlled > LONGEST_ROLL or frame.time - self._loose > LONGEST_HOLD:
            return False
        if any(abs(robot.position - ball.position) < CONTACT for robot in frame.theirs):
            return True
        if self._touched == math.inf:
            return self._controlled == frame.time or abs(ball.velocity) > AT_REST
        return frame.time < self._touched + AFTERMATH or self._still_dangerous(frame, ball)

    def _still_dangerous(self, frame: Frame, ball: Ball) -> bool:
        """Whether a deflected ball will roll into the goal, or to an attacker."""
        way = unit(ball.velocity) * rolling_distance(abs(ball.velocity), math.inf)
        rest = ball.position + way
        if rest.real < frame.field.goal.real and _goalward(frame.field, ball.position, [way]):
            return True
        return any(
            dot(robot.position - ball.position, way) > 0.0
            and distance_to_segment(robot.position, ball.position, rest) < CATCHABLE
            for robot in frame.theirs
        )


def _in_goal(field: Field, ball: Ball) -> bool:
    over_the_line = ball.position.real < field.goal.real - BALL_RADIUS
    return over_the_line and abs(ball.position.imag) < field.goal_width / 2 and ball.height < ROBOT_HEIGHT


def _goalward(field: Field, origin: Vec, directions: Iterable[Vec]) -> bool:
    crossings = (field.goal_line_crossing(origin, direction) for direction in directions)
    return any(at is not None and abs(at.imag) < field.goal_width / 2 + SHOT_MARGIN for at in crossings)
