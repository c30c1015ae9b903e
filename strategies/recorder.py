"""Turns Frames into the opponent's Plays."""

import cmath

from ..world.field import DIVISION_B
from ..world.frame import Ball, Frame, Phase, Robot, Ruling
from ..world.referee import SET_PLAYS
from .play import Ending, Play
from .recording import Recording

TIME_JUMP = 1.0  # s between two frames, either way, across which no play is followed


class Recorder:
    """Give it every Frame. It learns from nothing else."""

    def __init__(self) -> None:
        self._frame: Frame | None = None
        self._whistled = False
        self._recording: Recording | None = None
        self._running: Play | None = None
        _warm_up()

    @property
    def running(self) -> Play | None:
        """The play under way, from the whistle on."""
        if self._running is None and self._recording is not None:
            self._running = self._recording.play()
        return self._running

    @property
    def holder(self) -> int | None:
        """The id of the opponent that has the ball in the running play."""
        holder = self._recording.touches.holder if self._recording else None
        return holder.id if holder and holder.attacker else None

    @property
    def idle(self) -> bool:
        """Whether there is nothing to record until the next whistle."""
        return self._recording is None and not self._whistled

    def update(self, frame: Frame) -> Play | None:
        """Returns the play that has just finished, if one has."""
        last, finished = self._frame, None
        if frame.ball is not None and not cmath.isfinite(frame.ball.position):
            frame = frame._replace(ball=None)
        jumped = last is None or abs(frame.time - last.time) > TIME_JUMP or frame.side is not last.side
        if last and not jumped and frame.time <= last.time:
            return None
        self._frame, self._running = frame, None
        if last is None or frame.ruling[:2] != last.ruling[:2]:
            finished = self.finish()
            self._whistled = frame.ruling.phase in SET_PLAYS
        elif jumped and self._recording is not None:
            self._recording, self._whistled = None, self._recording.first_touch is None
        if self._whistled and frame.ball is not None:
            self._recording, self._whistled = Recording(frame, frame.ball), False
        if self._recording is not None:
            self._recording.update(frame)
            if self._recording.ending is not Ending.RUNNING:
                return self.finish() or finished
        return finished

    def finish(self) -> Play | None:
        """Ends the running play, as at the end of a log. A play without a kick is not returned."""
        recording, self._recording, self._running = self._recording, None, None
        if recording is None:
            return None
        if recording.ending is Ending.RUNNING:
            recording.stop()
        play = recording.play()
        return play if play.kicks else None


def _warm_up() -> None:
    frame = Frame(
        0.0, DIVISION_B, Ball(0j), (Robot(0, 1j),), (Robot(0, 1 + 0j),), Ruling(Phase.THEIR_FREE_KICK)
    )
    Recording(frame, Ball(0j)).update(frame)
