"""Recovers the true scene from a simulator's vision packets.

grSim writes each object's exact place into the pixel fields, free of noise and of the projection that
bends a chip. The gap between that and the projected ball gives the ball's height.
"""

from typing import NamedTuple

from ..world.decoding import UndecodableError, parse
from ..world.frame import Ball, Colour, Robot
from ..world.geometry import Vec
from ..world.packets import Stream
from ..world.proto import vision_pb2
from ..world.venue import Venue
from .bodies import TICK
from .cameras import MM
from .link import Tick
from .scene import Scene

SAME_FRAME = TICK / 4  # s between the capture times of one frame's cameras
LATEST = 0.5  # s; a packet that is further behind is not late but from another clock
MEMORY = 0.1  # s for which an unseen robot stays in the scene
TELEPORT_SPEED = 12.0  # m/s, which nothing reaches by itself
UNDER_CAMERA = 0.05  # m from the point below a camera, within which it cannot tell a height


class ClockJump(Exception):
    """The capture time has fallen."""


class _Seen(NamedTuple):
    time: float
    position: Vec
    velocity: Vec


class Onlooker:
    """Gathers packets into ticks. It gives none until it knows the field and has seen the ball."""

    def __init__(self) -> None:
        self._venue = Venue()
        self._cameras: set[int] = set()
        self._frame: dict[int, tuple[vision_pb2.Detection, bytes]] = {}
        self._time: float | None = None
        self._ball: _Seen | None = None
        self._height = 0.0
        self._robots: dict[tuple[Colour, int], tuple[_Seen, float]] = {}

    def take(self, data: bytes) -> list[Tick]:
        """The ticks that this packet completes."""
        try:
            packet = parse(vision_pb2.Wrapper, data)
            if packet.HasField("geometry"):
                self._venue.update(Stream.VISION, packet.geometry.SerializeToString())
        except UndecodableError:
            return []
        if not packet.HasField("detection"):
            return []
        detection, ticks = packet.detection, list[Tick]()
        if self._time is None or detection.t_capture > self._time + SAME_FRAME:
            ticks += self._finish()
            self._time = detection.t_capture
        elif detection.t_capture < self._time - LATEST:
            raise ClockJump
        elif detection.t_capture < self._time - SAME_FRAME or not self._frame:
            self._cameras.add(detection.camera_id)
            return []
        self._cameras.add(detection.camera_id)
        self._frame[detection.camera_id] = detection, data
        return ticks + self._finish() if len(self._frame) == len(self._cameras) else ticks

    def _finish(self) -> list[Tick]:
        frame, self._frame, time = self._frame, {}, self._time
        if not frame or time is None:
            return []
        for detection, _ in frame.values():
            self._look(detection, time)
        if self._venue.field is None or self._ball is None:
            return []
        teams: dict[Colour, list[Robot]] = {colour: [] for colour in Colour}
        for (colour, number), (seen, heading) in sorted(self._robots.items()):
            if time - seen.time <= MEMORY:
                teams[colour].append(Robot(number, seen.position, seen.velocity, heading))
        ball = Ball(self._ball.position, self._ball.velocity, self._height)
        scene = Scene(time, self._venue.field, ball, tuple(teams[Colour.BLUE]), tuple(teams[Colour.YELLOW]))
        return [Tick(scene, [data for _, data in frame.values()])]

    def _look(self, detection: vision_pb2.Detection, time: float) -> None:
        for ball in detection.balls[:1]:
            self._ball = _moved(self._ball, ball, time)
            seen = complex(ball.x, ball.y) / MM
            lens = self._venue.lens(detection.camera_id, len(self._cameras), seen)
            if (apparent := abs(seen - lens.spot)) > UNDER_CAMERA:
                self._height = max(1.0 - abs(self._ball.position - lens.spot) / apparent, 0.0) * lens.height
        for colour, robots in (
            (Colour.BLUE, detection.robots_blue),
            (Colour.YELLOW, detection.robots_yellow),
        ):
            for robot in robots:
                before, _ = self._robots.get((colour, robot.robot_id), (None, 0.0))
                self._robots[colour, robot.robot_id] = _moved(before, robot, time), robot.orientation


def _moved(before: _Seen | None, sighting: vision_pb2.Ball | vision_pb2.Robot, time: float) -> _Seen:
    if before and before.time == time:
        return before
    position = (complex(sighting.pixel_x, sighting.pixel_y) or complex(sighting.x, sighting.y)) / MM
    velocity = (position - before.position) / (time - before.time) if before else 0j
    return _Seen(time, position, velocity if abs(velocity) < TELEPORT_SPEED else 0j)
