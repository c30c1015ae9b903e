"""The league's datagrams as plain values, in metres and in the sender's axes.

A datagram that makes no sense raises UndecodableError. An object with senseless numbers is left out.
"""

from typing import NamedTuple, TypeVar

from google.protobuf.message import DecodeError, Message

from .field import MAX_ROBOTS
from .frame import Ball, Colour, Robot, Side
from .geometry import Vec
from .packets import Stream
from .proto import referee_pb2, tracked_pb2, vision_pb2

MM = 0.001  # m
MAX_DATAGRAM = 65535  # bytes
MAX_SIGHTINGS = 64  # of balls, and of each team's robots, in one packet
MAX_DISTANCE = 100.0  # m from the centre spot
MAX_SPEED = 100.0  # m/s
MAX_ANGLE = 1e6  # rad
MAX_TIME = 1e11  # s either side of zero

_TRACKED_COLOURS = {1: Colour.YELLOW, 2: Colour.BLUE}

Decoded = TypeVar("Decoded", bound=Message)
Sighting = tuple[int, Vec, float | None]
"""A robot's id, position and heading."""


class UndecodableError(Exception):
    pass


class Detection(NamedTuple):
    """What one camera saw at one instant."""

    time: float
    camera: int
    number: int
    balls: list[Vec]
    blue: list[Sighting]
    yellow: list[Sighting]


class Tracked(NamedTuple):
    """One instant as one of the league's trackers sees it."""

    time: float
    source: str
    ball: Ball | None
    robots: dict[Colour, dict[int, Robot]]
    has_velocities: bool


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
    time = seen.t_capture
    if not time and not seen.HasField("t_capture"):
        if geometry:
            return None, geometry
        raise UndecodableError
    balls, blue, yellow = seen.balls, seen.robots_blue, seen.robots_yellow
    if not abs(time) < MAX_TIME or max(len(balls), len(blue), len(yellow)) > MAX_SIGHTINGS:
        raise UndecodableError
    spots = [spot for ball in balls[:] if abs(spot := complex(ball.x, ball.y) * MM) < MAX_DISTANCE]
    detection = Detection(
        time, seen.camera_id, seen.frame_number, spots, _sightings(blue[:]), _sightings(yellow[:])
    )
    return detection, geometry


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
    if len(frame.robots) > 2 * MAX_SIGHTINGS:
        raise UndecodableError
    teams: dict[Colour, dict[int, Robot]] = {Colour.BLUE: {}, Colour.YELLOW: {}}
    for robot in frame.robots[:]:
        name, at, speed, heading = robot.id, robot.position, robot.velocity, robot.orientation
        number, colour = name.id, _TRACKED_COLOURS.get(name.team)
        position, velocity = complex(at.x, at.y), complex(speed.x, speed.y)
        if colour and number < MAX_ROBOTS and abs(position) < MAX_DISTANCE and abs(velocity) < MAX_SPEED:
            teams[colour][number] = Robot(
                number, position, velocity, heading if abs(heading) < MAX_ANGLE else None
            )
    has_velocities = all(each.HasField("velocity") for each in (*frame.balls[:1], *frame.robots[:1]))
    ball = _tracked_ball(frame.balls[0]) if frame.balls else None
    return Tracked(frame.timestamp, wrapper.uuid, ball, teams, has_velocities)


def _tracked_ball(ball: tracked_pb2.Ball) -> Ball | None:
    at, speed = ball.position, ball.velocity
    position, velocity = complex(at.x, at.y), complex(speed.x, speed.y)
    if not (abs(position) + abs(at.z) < MAX_DISTANCE and abs(velocity) + abs(speed.z) < MAX_SPEED):
        return None
    return Ball(position, velocity)


def decode_referee(data: bytes) -> Announcement:
    message = parse(referee_pb2.Referee, data)
    if not message.HasField("command"):
        raise UndecodableError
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
