"""The league's datagrams as plain values, in metres and in the sender's axes.

A datagram that makes no sense raises UndecodableError. An object with senseless numbers is left out.
"""

import math
from functools import lru_cache
from typing import NamedTuple, TypeVar

from google.protobuf.message import DecodeError, Message

from .ball import GRAVITY
from .field import MAX_ROBOTS
from .frame import Ball, Colour, Robot, Side
from .geometry import Vec
from .packets import Stream
from .proto import referee_pb2, tracked_pb2, vision_pb2
from .view import View, ball_for, robot_for

MM = 0.001  # m
MAX_DATAGRAM = 65535  # bytes
MAX_SIGHTINGS = 64  # of balls, and of each team's robots, that are read from one packet
MAX_DISTANCE = 100.0  # m from the centre spot
MAX_SPEED = 100.0  # m/s
MAX_ANGLE = 1e6  # rad
MAX_TIME = 1e11  # s either side of zero
AIRBORNE = 0.05  # m; some trackers put a rolling ball at its radius

_DETECTION_TAG = 0x0A
_WRAPPING = 5  # bytes round a detection: its tag, its length, and the sender's kind
_YELLOW, _BLUE = 1, 2

Decoded = TypeVar("Decoded", bound=Message)
Sighting = tuple[int, Vec, float | None]
"""A robot's id, position and heading."""


class UndecodableError(Exception):
    pass


class Detection:
    """What one camera saw at one instant. The objects cost the most to read, so that waits until asked."""

    __slots__ = ("_seen", "camera", "number", "time")

    def __init__(self, seen: vision_pb2.Detection) -> None:
        self._seen, self.time, self.camera, self.number = (
            seen,
            seen.t_capture,
            seen.camera_id,
            seen.frame_number,
        )

    @property
    def balls(self) -> list[Vec]:
        """The likeliest first."""
        balls = self._seen.balls[:MAX_SIGHTINGS]
        if len(balls) > 1:
            balls.sort(key=lambda ball: -ball.confidence)
        return [spot for ball in balls if abs(spot := complex(ball.x, ball.y) * MM) < MAX_DISTANCE]

    @property
    def blue(self) -> list[Sighting]:
        return _sightings(self._seen.robots_blue[:MAX_SIGHTINGS])

    @property
    def yellow(self) -> list[Sighting]:
        return _sightings(self._seen.robots_yellow[:MAX_SIGHTINGS])


class Tracked:
    """One instant as one of the league's trackers sees it. Here too the objects are read when asked for."""

    __slots__ = ("_frame", "source", "time")

    def __init__(self, source: str, frame: tracked_pb2.Frame) -> None:
        self._frame, self.source, self.time = frame, source, frame.timestamp

    @property
    def has_velocities(self) -> bool:
        return any(each.HasField("velocity") for each in (*self._frame.balls[:1], *self._frame.robots[:1]))

    def view(self, side: Side) -> View:
        teams: dict[int, dict[int, Robot]] = {_BLUE: {}, _YELLOW: {}}
        for robot in self._frame.robots[: 2 * MAX_SIGHTINGS]:
            name, at, speed, heading = robot.id, robot.position, robot.velocity, robot.orientation
            number, team = name.id, teams.get(name.team)
            position, velocity = complex(at.x, at.y), complex(speed.x, speed.y)
            sane = abs(position) < MAX_DISTANCE and abs(velocity) < MAX_SPEED and abs(heading) < MAX_ANGLE
            if sane and team is not None and number < MAX_ROBOTS:
                team[number] = robot_for(side, number, position, velocity, heading)
        ball = self._ball()
        blue, yellow = (tuple(sorted(team.values())) for team in teams.values())
        return View(ball and ball_for(side, ball), blue, yellow)

    def _ball(self) -> Ball | None:
        if not self._frame.balls:
            return None
        ball = self._frame.balls[0]
        at, speed = ball.position, ball.velocity
        position, velocity, height, rise = complex(at.x, at.y), complex(speed.x, speed.y), at.z, speed.z
        if not (abs(position) + abs(height) < MAX_DISTANCE and abs(velocity) + abs(rise) < MAX_SPEED):
            return None
        if height < AIRBORNE:
            return Ball(position, velocity)
        fall = (rise + math.sqrt(rise * rise + 2 * GRAVITY * height)) / GRAVITY
        return Ball(position, velocity, height, position + velocity * fall)


class Announcement(NamedTuple):
    """What the referee says."""

    command: int
    counter: int
    names: dict[Colour, str]
    keepers: dict[Colour, int]
    sides: dict[Colour, Side]
    placement: Vec | None


def parse(kind: type[Decoded], data: bytes) -> Decoded:
    if len(data) > MAX_DATAGRAM:
        raise UndecodableError
    try:
        return kind.FromString(data)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:  # the last two from protobuf 3
        raise UndecodableError from error


def decode_vision(data: bytes) -> tuple[Detection | None, bytes]:
    """The detection and the undecoded geometry of a packet in either layout."""
    envelope = parse(vision_pb2.Envelope, data)
    seen, geometry = envelope.detection, envelope.geometry
    detection = Detection(seen)
    if abs(detection.time) < MAX_TIME and (detection.time or seen.HasField("t_capture")):
        return detection, geometry
    if geometry:
        return None, geometry
    raise UndecodableError


def may_hold_geometry(data: bytes) -> bool:
    """False for a packet that its detection fills, going by the first bytes alone."""
    if len(data) < 3 or data[0] != _DETECTION_TAG:
        return True
    length = data[1] if data[1] < 0x80 else data[1] - 0x80 + (data[2] << 7)
    return len(data) - length > _WRAPPING


def _sightings(robots: list[vision_pb2.Robot]) -> list[Sighting]:
    sightings: list[Sighting] = []
    for robot in robots:
        number, heading, position = robot.robot_id, robot.orientation, complex(robot.x, robot.y) * MM
        if number < MAX_ROBOTS and abs(position) < MAX_DISTANCE and (number or robot.HasField("robot_id")):
            known = abs(heading) < MAX_ANGLE and (heading or robot.HasField("orientation"))
            sightings.append((number, position, heading if known else None))
    return sightings


def decode_tracked(data: bytes) -> Tracked:
    wrapper = parse(tracked_pb2.Wrapper, data)
    frame = wrapper.frame
    if not (frame.HasField("timestamp") and abs(frame.timestamp) < MAX_TIME):
        raise UndecodableError
    return Tracked(wrapper.uuid, frame)


def decode_referee(data: bytes) -> Announcement:
    message = parse(referee_pb2.Referee, data)
    if not message.HasField("command"):
        raise UndecodableError
    message.ClearField("packet_timestamp")
    message.ClearField("action_time_left")
    message.DiscardUnknownFields()
    return _announcement(message.SerializeToString())


@lru_cache(maxsize=1)  # the referee repeats itself 40 times a second
def _announcement(data: bytes) -> Announcement:
    message = referee_pb2.Referee.FromString(data)
    teams = {Colour.BLUE: message.blue, Colour.YELLOW: message.yellow}
    sides: dict[Colour, Side] = {}
    if message.HasField("blue_on_positive_half"):
        right = Colour.BLUE if message.blue_on_positive_half else Colour.YELLOW
        sides = {right: Side.RIGHT, right.other: Side.LEFT}
    spot = complex(message.designated_position.x, message.designated_position.y) * MM
    return Announcement(
        message.command,
        message.command_counter,
        {colour: team.name.decode(errors="replace") for colour, team in teams.items() if team.name},
        {colour: team.goalkeeper for colour, team in teams.items() if team.HasField("goalkeeper")},
        sides,
        spot if message.HasField("designated_position") and abs(spot) < MAX_DISTANCE else None,
    )


def guess_stream(data: bytes) -> Stream | None:
    """What a log's record of unknown type is, going by which decoder accepts it."""
    decoders = {Stream.REFEREE: decode_referee, Stream.TRACKED: decode_tracked, Stream.VISION: decode_vision}
    for stream, decode in decoders.items():
        try:
            decode(data)
        except UndecodableError:
            continue
        return stream
    return None
