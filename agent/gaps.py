"""Fills the gaps in a host's frames, as the tracker does for the cameras'."""

from ..world.frame import Ball, Frame, Robot
from ..world.geometry import norm
from ..world.velocities import Velocities
from .units import FARTHEST, FASTEST

ROBOT_HOLD = 0.3  # s for which an unseen robot is taken to go on
BALL_HOLD = 0.1  # s


class Gaps:
    def __init__(self) -> None:
        self._last: Frame | None = None
        self._lost: tuple[dict[int, float], dict[int, float]] = {}, {}  # when each was last seen
        self._velocities: Velocities | None = None  # only for a host that has ever needed them

    def fill(self, frame: Frame, sound: bool) -> Frame:
        """A frame that is not `sound` has numbers that are missing or absurd."""
        if not sound:
            frame, self._velocities = _seen(frame), self._velocities or Velocities()
        if self._velocities:
            estimate = self._velocities.fill(frame)
            frame = frame if sound else _with_velocities(frame, estimate)
        last = self._last
        if last and last.side is frame.side and last.time <= frame.time:
            ours = _held(frame.ours, last.ours, self._lost[0], last.time, frame.time)
            theirs = _held(frame.theirs, last.theirs, self._lost[1], last.time, frame.time)
            ball = frame.ball or (last.ball and _rolled(last.ball, frame.time - last.time))
            frame = Frame(frame.time, frame.field, ball, ours, theirs, frame.ruling, frame.side)
        self._last = frame
        return frame


def _seen(frame: Frame) -> Frame:
    ball = frame.ball if frame.ball and norm(frame.ball.position) < FARTHEST else None
    ours, theirs = (
        tuple(robot for robot in team if norm(robot.position) < FARTHEST)
        for team in (frame.ours, frame.theirs)
    )
    return frame._replace(ball=ball, ours=ours, theirs=theirs)


def _with_velocities(frame: Frame, estimate: Frame) -> Frame:
    """Keeps the host's velocities, and takes the estimate's for those that it lacks."""
    ball = frame.ball if frame.ball and norm(frame.ball.velocity) < FASTEST else estimate.ball
    ours, theirs = (
        tuple(given if norm(given.velocity) < FASTEST else other for given, other in zip(*both, strict=True))
        for both in ((frame.ours, estimate.ours), (frame.theirs, estimate.theirs))
    )
    return frame._replace(ball=ball, ours=ours, theirs=theirs)


def _held(
    team: tuple[Robot, ...], before: tuple[Robot, ...], lost: dict[int, float], then: float, now: float
) -> tuple[Robot, ...]:
    """The team, and those of its robots that have only just gone missing. Brings `lost` up to date."""
    present = {robot.id for robot in team}
    missing = [(robot, lost.get(robot.id, then)) for robot in before if robot.id not in present]
    lost.clear()
    for robot, seen in missing:
        if now - seen < ROBOT_HOLD:
            lost[robot.id] = seen
            team += (robot._replace(position=robot.position + robot.velocity * (now - then)),)
    return team


def _rolled(ball: Ball, step: float) -> Ball | None:
    age = ball.age + step
    return ball._replace(position=ball.position + ball.velocity * step, age=age) if age < BALL_HOLD else None
