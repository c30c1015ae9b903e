"""Makes Frames of the league's packets."""

import math
from collections import deque

from .ball_track import BallTrack
from .decoding import Announcement, Detection, UndecodableError, decode_referee, decode_vision
from .field import DIVISION_B
from .frame import Colour, Frame, Phase, Ruling, Side
from .packets import Packet, Stream
from .referee import Referee
from .robot_tracks import RobotTracks
from .shutters import TAKEOVER, TIME_JUMP, Counts, Shutters
from .sides import guess_side
from .venue import Venue


class Observer:
    def __init__(self, colour: Colour, side: Side | None = None) -> None:
        self.colour = colour
        self.names: dict[Colour, str] = {}
        self.counts = Counts()
        self._given, self._side, self._sure = side, side, side is not None
        self._referee, self._venue = Referee(colour), Venue()
        self._strangers: list[Detection] = []
        self._backlog: deque[Packet] = deque(maxlen=600)
        self._restart()

    @property
    def ruling(self) -> Ruling:
        return self._referee.ruling

    def _restart(self) -> None:
        self._shutters, self._ball = Shutters(), BallTrack()
        self._robots = {colour: RobotTracks() for colour in Colour}
        self._time, self._due = -math.inf, False

    def skim(self, packet: Packet) -> None:
        if packet.stream is Stream.REFEREE or len(packet.data) > 900:
            self._feed(packet)
        else:
            self._backlog.append(packet)

    def feed(self, packet: Packet) -> Frame | None:
        while self._backlog:
            self._feed(self._backlog.popleft())
        return self._feed(packet)

    def _feed(self, packet: Packet) -> Frame | None:
        try:
            if packet.stream is Stream.REFEREE:
                self._hear(decode_referee(packet.data))
            elif packet.stream is not Stream.TRACKED:
                detection, geometry = decode_vision(packet.data)
                if geometry:
                    self._venue.update(packet.stream, geometry)
                return detection and self._see(detection)
        except UndecodableError:
            self.counts.undecodable += 1
        return None

    def _hear(self, said: Announcement) -> None:
        self.names.update(said.names)
        if said.sides and not self._given:
            self._side, self._sure = said.sides[self.colour], True
        spot = None if said.placement is None else (self._side or Side.LEFT).turn(said.placement)
        self._referee.update(said.command, said.counter, said.keepers.get(self.colour), spot)

    def _see(self, detection: Detection) -> Frame | None:
        if self._shutters.is_stranger(detection):
            if self._strangers and abs(detection.time - self._strangers[0].time) > TIME_JUMP:
                self._strangers = []
            self._strangers.append(detection)
            if detection.time - self._strangers[0].time < TAKEOVER:
                return None
            held, self._strangers = self._strangers, []
            self._restart()
            return [self._see(each) for each in held][-1]
        self.counts.competing += len(self._strangers)
        self._strangers.clear()
        shutters = self._shutters
        if shutters.is_repeat(detection):
            self.counts.duplicates += 1
            return None
        frame = self._frame() if self._due and shutters.starts_instant(detection) else None
        shutters.add(detection)
        time, camera = detection.time, detection.camera
        self._robots[Colour.BLUE].see(time, camera, detection.blue)
        self._robots[Colour.YELLOW].see(time, camera, detection.yellow)
        self._ball.see(time, camera, detection.balls)
        gap = shutters.time - self._time
        self._due = gap > 0.025 or (gap > 0.004 and shutters.fired(self._ball.camera))
        return self._frame() if self._due and shutters.whole else frame

    def _frame(self) -> Frame:
        self._time, self._due = self._shutters.time, False
        frame = self._build(self._side or Side.LEFT)
        if not self._sure and (self._side is None or self.ruling.phase is Phase.STOP):
            self._side = guess_side(frame)[0]
            frame = self._build(self._side)
        return frame

    def _build(self, side: Side) -> Frame:
        time = self._time
        ball = self._ball.at(time)
        if ball and side is Side.RIGHT:
            ball = ball._replace(position=-ball.position, velocity=-ball.velocity)
        ours, theirs = (self._robots[colour].at(time, side) for colour in (self.colour, self.colour.other))
        return Frame(time, self._venue.field or DIVISION_B, ball, ours, theirs, self.ruling, side)
