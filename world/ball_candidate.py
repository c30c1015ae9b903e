"""Something that the cameras take for a ball, followed through one camera at a time."""

import cmath
from collections.abc import Callable, Sequence

from .ball_filter import BallFilter
from .chips import Chips
from .field import BALL_RADIUS, ROBOT_RADIUS
from .frame import Ball, Robot
from .geometry import Vec, dot, facing, unit
from .venue import Lens

HANDOVER = 0.03  # s unseen by its camera before another takes the ball over
ON_COURSE = 0.03  # m from where it would have rolled: no robot has touched it
RESTING = 0.2  # m/s
SLOW = 0.7  # m/s; a slower ball that vanishes beside a robot is taken to stay there
COASTING = 0.5  # s for which an unseen ball is taken to roll on
CONTACT = ROBOT_RADIUS + BALL_RADIUS  # m between centres
SHADOW = 0.3  # m from a robot's centre within which it may hide the ball
DRIBBLER_REACH = 0.14  # m from a robot's centre at which a moving ball is taken up
GRIP = 0.105  # m, for a resting ball
DRIBBLER_ANGLE = 0.6  # rad either side of the heading

FindLens = Callable[[], Lens]
"""Gives the lens of the camera that a sighting is from, which only a chip needs."""


class Candidate:
    def __init__(self, time: float, camera: int, spot: Vec) -> None:
        self.born, self.birthplace = time, spot
        self.seen, self.spot, self.camera = time, spot, camera
        self.covered = False
        """Whether a robot explains why it is not seen."""
        self.filter = BallFilter(time, spot)
        self.chips = Chips()
        self._rest: Vec | None = None  # where a robot has stopped or carried it, unseen
        self._emerged_from: Vec | None = None  # that spot, until the second sighting since
        self._carrier: Robot | None = None
        self._grip = 0j  # from the carrier, in its own axes

    def miss(self, time: float, spot: Vec, lens: FindLens) -> float:
        """How far a sighting is from where this should be seen."""
        if flight := self.chips.flight:
            distance = abs(lens().below(spot, flight.height(time)) - flight.position(time))
        else:
            distance = abs(spot - (self.filter.expected(time) if self._rest is None else self._rest))
        return min(distance, abs(spot - self.spot))

    def see(self, time: float, camera: int, spot: Vec, lens: FindLens) -> None:
        ball, chips, step = self.filter, self.chips, time - self.seen
        if step <= 0.0:
            return
        # The lowest id takes a resting ball, so that what is followed does not depend on when we began.
        first_in_line = camera < self.camera and abs(ball.velocity) < RESTING and not ball.surprise
        if camera != self.camera and step < HANDOVER and not first_in_line:
            return
        if abs(spot - ball.expected(time)) < ON_COURSE:
            self._rest = None
        chips.advance(time)
        if camera != self.camera:
            chips.change_camera()
        if self._rest is not None:
            ball.restart(time, spot)
            ball.velocity = self._carrier.velocity if self._carrier else 0j
        elif camera != self.camera:
            ball.shift(time, spot)
        else:
            start, position, velocity = ball.start, ball.expected(time), ball.velocity
            ball.see(time, spot)
            if self._emerged_from is not None:
                chips.broke(ball, self._emerged_from, 0j)
            elif ball.start != start:
                chips.broke(ball, position, velocity)
        self._emerged_from = self._rest
        if chips.watching:
            chips.see(time, spot, lens(), ball.noise)
        self.seen, self.spot, self.camera = time, spot, camera
        self.covered, self._rest, self._carrier = False, None, None

    def hide(self, time: float, robots: Sequence[Robot]) -> None:
        """While it is unseen, it stops at a robot in its way, and goes along with one that dribbles it."""
        if self.chips.flight or not robots:
            return
        ball = self.at(time)
        robot = min(robots, key=lambda each: abs(each.position - ball.position))
        away = ball.position - robot.position
        self.covered = abs(away) < SHADOW
        if self._rest is None and abs(ball.velocity) > SLOW:
            behind = self.spot - robot.position
            if abs(away) > DRIBBLER_REACH or dot(behind, ball.velocity - robot.velocity) > CONTACT * SLOW:
                return
            if abs(ball.velocity - robot.velocity) > SLOW:
                away = unit(behind) * CONTACT
        if not self.covered:
            self._carrier = None
            return
        if robot.heading is None:
            self._carrier = None
        elif self._carrier and self._carrier.id == robot.id:
            self._carrier, away = robot, self._grip * facing(robot.heading)
        else:
            self._grip = away / facing(robot.heading)
            reach = DRIBBLER_REACH if abs(ball.velocity) > RESTING else GRIP
            dribbled = abs(away) < reach and abs(cmath.phase(self._grip)) < DRIBBLER_ANGLE
            self._carrier = robot if dribbled else None
        self._rest = robot.position + away

    def at(self, time: float) -> Ball:
        age = max(time - self.seen, 0.0)
        self.chips.advance(time)
        if flight := self.chips.flight:
            return Ball(
                flight.position(time), flight.velocity, flight.height(time), flight.position(flight.end), age
            )
        if self._rest is not None:
            return Ball(self._rest, self._carrier.velocity if self._carrier else 0j, age=age)
        velocity = self.filter.velocity if age < COASTING else 0j
        return Ball(self.filter.best_guess(min(time, self.seen + COASTING)), velocity, age=age)
