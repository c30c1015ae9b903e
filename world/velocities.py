"""Velocities for a source that gives positions alone."""

import math

from .ball_filter import BallFilter
from .frame import Ball, Frame, Robot
from .geometry import Vec
from .robot_tracks import LIFETIME, TOP_SPEED, VELOCITY_LAG


class Velocities:
    """Estimates them from successive frames, and leaves everything else as it is."""

    def __init__(self) -> None:
        self._last: Frame | None = None
        self._ball: BallFilter | None = None

    def fill(self, frame: Frame) -> Frame:
        last = self._last
        if last is None or last.side is not frame.side or not 0.0 <= frame.time - last.time < LIFETIME:
            last, self._ball = frame._replace(time=-math.inf, ours=(), theirs=()), None
        step = frame.time - last.time
        self._last = frame._replace(
            ball=frame.ball and self._moving_ball(frame.time, frame.ball),
            ours=_moving(frame.ours, last.ours, step),
            theirs=_moving(frame.theirs, last.theirs, step),
        )
        return self._last

    def _moving_ball(self, time: float, ball: Ball) -> Ball:
        if self._ball is None or time - self._ball.time > LIFETIME:
            self._ball = BallFilter(time, ball.position)
        elif time > (self._ball.surprise[0] if self._ball.surprise else self._ball.time):
            self._ball.see(time, ball.position)
        return ball._replace(velocity=self._ball.velocity)


def _moving(robots: tuple[Robot, ...], before: tuple[Robot, ...], step: float) -> tuple[Robot, ...]:
    known = {robot.id: robot for robot in before}
    return tuple(
        Robot(robot.id, robot.position, _velocity(robot.position, known.get(robot.id), step), robot.heading)
        for robot in robots
    )


def _velocity(position: Vec, before: Robot | None, step: float) -> Vec:
    if before is None:
        return 0j
    moved = position - before.position
    if step and abs(moved) > TOP_SPEED * step:
        return 0j
    return before.velocity + (moved - before.velocity * step) / (step + VELOCITY_LAG)
