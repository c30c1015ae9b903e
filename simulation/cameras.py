"""Four cameras that report a scene in the league's vision packets, as grSim's do."""

import math
import random
from collections import deque
from typing import NamedTuple

from ..world.ball import ROLLING_DECELERATION, ROLLING_SHARE, SLIDING_DECELERATION
from ..world.field import Field
from ..world.geometry import Vec, wrap
from ..world.proto import vision_pb2
from .bodies import GOAL_DEPTH, TICK
from .scene import Scene

MM = 1000.0  # per m
QUADRANTS = (1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j)  # by camera id
CAMERA_HEIGHT = 4.0  # m
OVERLAP = 0.2  # m that each camera sees past the axes
HIGHEST_PROJECTION = 0.9  # share of the camera's height
GEOMETRY_EVERY = 30  # frames
LINE_THICKNESS = 10.0  # mm
CENTRE_CIRCLE = 500.0  # mm
HEADING_NOISE = math.radians(2.0) / 0.003  # rad per m of position noise, as in grSim's defaults
BALL_MODELS = vision_pb2.BallModels(
    flat={"sliding": -SLIDING_DECELERATION, "rolling": -ROLLING_DECELERATION, "rolling_share": ROLLING_SHARE},
    chip={"first_hop": 0.6, "other_hops": 0.96, "vertical": 0.42},  # as grSim advertises
)


class Faults(NamedTuple):
    """What is wrong with the cameras."""

    noise: float = 0.0
    """Standard deviation of a position, in metres."""
    delay: float = 0.0
    """From capture to delivery, in seconds."""
    dropouts: float = 0.0
    """Share of detections that are lost."""


PERFECT = Faults()
REALISTIC = Faults(noise=0.003, delay=0.033, dropouts=0.05)


def camera_spot(field: Field, camera: int) -> Vec:
    quadrant = QUADRANTS[camera]
    return complex(quadrant.real * field.length / 4, quadrant.imag * field.width / 4)


class Cameras:
    def __init__(self, faults: Faults = PERFECT, seed: int = 0) -> None:
        self._faults = faults
        self._random = random.Random(f"cameras {seed}")
        self._frame = 0
        self._under_way: deque[list[bytes]] = deque([] for _ in range(round(faults.delay / TICK)))

    def capture(self, scene: Scene) -> list[bytes]:
        """Films this scene, and returns the packets that are due now."""
        packets = [vision_pb2.Wrapper() for _ in QUADRANTS]
        for camera, packet in enumerate(packets):
            detection = packet.detection
            detection.frame_number, detection.camera_id = self._frame, camera
            detection.t_capture = detection.t_sent = scene.time
            if self._frame % GEOMETRY_EVERY == 0:
                _describe(packet.geometry, scene.field, camera)
        ball = scene.ball
        stretch = 1.0 / (1.0 - min(ball.height / CAMERA_HEIGHT, HIGHEST_PROJECTION))
        for camera in self._seeing(ball.position):
            spot = camera_spot(scene.field, camera)
            projected = spot + (ball.position - spot) * stretch
            self._locate(packets[camera].detection.balls.add(), projected, ball.position)
        for robots, yellow in ((scene.blue, False), (scene.yellow, True)):
            for robot in robots:
                for camera in self._seeing(robot.position):
                    detection = packets[camera].detection
                    seen = (detection.robots_yellow if yellow else detection.robots_blue).add()
                    seen.robot_id = robot.id
                    seen.orientation = wrap((robot.heading or 0.0) + self._error() * HEADING_NOISE)
                    self._locate(seen, robot.position, robot.position)
        self._frame += 1
        self._under_way.append([packet.SerializeToString() for packet in packets])
        return self._under_way.popleft()

    def _seeing(self, point: Vec) -> list[int]:
        dropouts = self._faults.dropouts
        return [
            camera
            for camera, quadrant in enumerate(QUADRANTS)
            if point.real * quadrant.real > -OVERLAP
            and point.imag * quadrant.imag > -OVERLAP
            and not (dropouts and self._random.random() < dropouts)
        ]

    def _error(self) -> float:
        return self._random.gauss(0.0, self._faults.noise) if self._faults.noise else 0.0

    def _locate(self, seen: vision_pb2.Ball | vision_pb2.Robot, apparent: Vec, true: Vec) -> None:
        seen.confidence = 1.0
        seen.x, seen.y = (apparent.real + self._error()) * MM, (apparent.imag + self._error()) * MM
        seen.pixel_x, seen.pixel_y = true.real * MM, true.imag * MM  # grSim's use of these fields


def _describe(geometry: vision_pb2.Geometry, field: Field, camera: int) -> None:
    size = geometry.field
    size.length, size.width = round(field.length * MM), round(field.width * MM)
    size.goal_width, size.goal_depth = round(field.goal_width * MM), round(GOAL_DEPTH * MM)
    size.area_depth, size.area_width = round(field.area_depth * MM), round(field.area_width * MM)
    size.boundary_width = round(field.boundary * MM)
    x, y = field.length / 2, field.width / 2
    front, flank = x - field.area_depth, field.area_width / 2
    lines = {
        "TopTouchLine": (-x, y, x, y),
        "BottomTouchLine": (-x, -y, x, -y),
        "LeftGoalLine": (-x, -y, -x, y),
        "RightGoalLine": (x, -y, x, y),
        "HalfwayLine": (0, -y, 0, y),
        "CenterLine": (-x, 0, x, 0),
        "LeftPenaltyStretch": (-front, -flank, -front, flank),
        "RightPenaltyStretch": (front, -flank, front, flank),
        "LeftFieldLeftPenaltyStretch": (-x, flank, -front, flank),
        "LeftFieldRightPenaltyStretch": (-x, -flank, -front, -flank),
        "RightFieldLeftPenaltyStretch": (x, -flank, front, -flank),
        "RightFieldRightPenaltyStretch": (x, flank, front, flank),
    }
    for name, (x1, y1, x2, y2) in lines.items():
        size.lines.add(name=name, p1=_point(x1, y1), p2=_point(x2, y2), thickness=LINE_THICKNESS)
    size.arcs.add(
        name="CenterCircle",
        center=_point(0, 0),
        radius=CENTRE_CIRCLE,
        a1=0,
        a2=math.tau,
        thickness=LINE_THICKNESS,
    )
    geometry.models.CopyFrom(BALL_MODELS)
    spot, height = camera_spot(field, camera) * MM, CAMERA_HEIGHT * MM
    lens = geometry.cameras.add(camera_id=camera, world_x=spot.real, world_y=spot.imag, world_z=height)
    lens.focal_length, lens.principal_point_x, lens.principal_point_y, lens.distortion = 390, 300, 300, 0
    lens.q0, lens.q1, lens.q2, lens.q3 = 1, 0, 0, 0  # looking straight down
    lens.tx, lens.ty, lens.tz = -spot.real, spot.imag, height


def _point(x: float, y: float) -> vision_pb2.Point:
    return vision_pb2.Point(x=x * MM, y=y * MM)
