"""Merging the cameras' detections into one view."""

from collections import deque

from .ball_track import BallTrack
from .decoding import Detection
from .field import Field
from .frame import Robot, Side
from .robot_tracks import RobotTracks
from .shutters import Counts, Shutters
from .venue import Lens, Venue
from .view import View, ball_for

MAX_UNREAD = 120  # detections, which pile up while a league tracker is followed instead


class RawVision:
    def __init__(self, venue: Venue, counts: Counts) -> None:
        self.shutters = Shutters(counts)
        self._venue = venue
        self._restart()

    def _restart(self) -> None:
        self._era = self.shutters.era
        self._ball, self._blue, self._yellow = BallTrack(), RobotTracks(), RobotTracks()
        self._unread: deque[Detection] = deque(maxlen=MAX_UNREAD)

    def add(self, detection: Detection) -> float | None:
        """The time for which a view is now due, if any."""
        admitted = self.shutters.admit(detection)
        if not admitted:
            return None
        if self._era != self.shutters.era:
            self._restart()
        self._unread.extend(admitted)
        return self.shutters.due(self._ball.camera)

    def view(self, time: float, side: Side, field: Field, stopped: bool) -> View:
        while self._unread:
            self._track(self._unread.popleft())

        def robots() -> tuple[Robot, ...]:
            return self._blue.at(time, Side.LEFT) + self._yellow.at(time, Side.LEFT)

        ball = self._ball.at(time, field, stopped, robots)
        return View(ball and ball_for(side, ball), self._blue.at(time, side), self._yellow.at(time, side))

    def _track(self, detection: Detection) -> None:
        time, camera = detection.time, detection.camera
        balls, blue, yellow = detection.balls, detection.blue, detection.yellow
        if blue:
            self._blue.see(time, camera, blue)
        if yellow:
            self._yellow.see(time, camera, yellow)
        if balls:

            def lens() -> Lens:
                seen = [balls[0], *(position for _, position, _ in blue + yellow)]
                return self._venue.lens(camera, len(self.shutters.cameras), sum(seen) / len(seen))

            self._ball.see(time, camera, balls, lens)
