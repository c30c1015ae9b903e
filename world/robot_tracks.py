"""Following one team's robots through noise, dropouts, overlapping cameras and false sightings."""

import math
from collections.abc import Iterable

from .decoding import Sighting
from .field import MAX_ROBOTS
from .frame import Robot, Side
from .geometry import Vec
from .view import robot_for

POSITION_LAG = 0.008  # s; with the next, the gains of an alpha-beta filter for any frame rate
VELOCITY_LAG = 0.035  # s
GATE = 0.02  # m from where a robot should be, beyond which a sighting is doubted
SPEED_DOUBT = 0.5  # m/s, by which the gate widens
SPEED_SHARE = 0.7  # of the robot's speed, likewise: it may hit something
AGILITY = 4.0  # m/s², likewise
TOP_SPEED = 6.0  # m/s; anything faster has been moved by hand
CAMERA_OFFSET = 0.15  # m by which two cameras may disagree
HANDOVER = 0.04  # s unseen by its camera before another takes a robot over
CONFIRMATION = 3  # sightings before a robot is believed
COASTING = 0.2  # s for which an unseen robot is taken to drive on
LIFETIME = 1.0  # s unseen before it is gone


class _Track:
    __slots__ = ("believed", "camera", "heading", "position", "rival", "sightings", "time", "velocity")

    def __init__(self, time: float, camera: int, position: Vec, heading: float | None) -> None:
        self.time, self.camera, self.position, self.heading = time, camera, position, heading
        self.velocity = 0j
        self.sightings, self.believed = 1, False
        self.rival: _Track | None = None
        """The same id somewhere else: a false sighting, unless it outlasts this track."""


class RobotTracks:
    """A robot is followed through one camera at a time, so that their disagreement never looks like speed."""

    def __init__(self) -> None:
        self._tracks: list[_Track | None] = [None] * MAX_ROBOTS
        self._start = math.inf

    def see(self, time: float, camera: int, sightings: Iterable[Sighting]) -> None:
        tracks = self._tracks
        if time < self._start:
            self._start = time
        for number, position, heading in sightings:
            track = tracks[number]
            if track is None or time - track.time > LIFETIME:
                track = tracks[number] = _Track(time, camera, position, heading)
                track.believed = time - self._start < HANDOVER  # nothing is known yet to doubt it by
            elif (rival := track.rival) is None:
                if not _follow(track, time, camera, position, heading):
                    track.rival = _Track(time, camera, position, heading)
            elif abs(position - rival.position) < abs(position - track.position) and _follow(
                rival, time, camera, position, heading
            ):
                if rival.believed:
                    tracks[number] = rival
            else:
                followed = _follow(track, time, camera, position, heading)
                track.rival = None if followed else _Track(time, camera, position, heading)

    def at(self, time: float, side: Side) -> tuple[Robot, ...]:
        """The robots by id, in the axes of the team that defends `side`."""
        robots: list[Robot] = []
        for number, track in enumerate(self._tracks):
            if track is None or not track.believed or (age := time - track.time) > LIFETIME:
                continue
            position, velocity, heading = track.position, track.velocity, track.heading
            if age > COASTING:
                position, velocity = position + velocity * COASTING, 0j
            elif age:
                position += velocity * age
            robots.append(robot_for(side, number, position, velocity, heading))
        return tuple(robots)


def _follow(track: _Track, time: float, camera: int, position: Vec, heading: float | None) -> bool:
    """Takes a sighting into a track, unless the robot cannot be there."""
    step = time - track.time
    expected = track.position + track.velocity * step
    error = position - expected
    if camera != track.camera:
        if abs(error) > CAMERA_OFFSET + TOP_SPEED * abs(step):
            return False
        if step < 0.0 or (camera > track.camera and step < HANDOVER):
            return True
        track.camera, track.position = camera, position
    elif step <= 0.0 or (abs(error) > GATE and abs(error) > GATE + _speed_doubt(track, step) * step):
        return False
    elif track.sightings == 1:
        track.position, track.velocity = position, error / (step + POSITION_LAG)
    else:
        track.position = expected + error * (step / (step + POSITION_LAG))
        track.velocity += error / (step + VELOCITY_LAG)
    track.time, track.heading = time, heading
    track.sightings += 1
    if track.sightings == CONFIRMATION:
        track.believed = True
    return True


def _speed_doubt(track: _Track, step: float) -> float:
    if track.sightings < CONFIRMATION:
        return TOP_SPEED
    return SPEED_DOUBT + SPEED_SHARE * abs(track.velocity) + AGILITY * step / 2
