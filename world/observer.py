"""Makes Frames of the league's packets."""

import math
from collections import deque
from collections.abc import Callable

from .backlog import MAX_BACKLOG, worth_replaying
from .decoding import (
    Announcement,
    UndecodableError,
    decode_referee,
    decode_tracked,
    decode_vision,
    may_hold_geometry,
)
from .field import DIVISION_A, DIVISION_B, Field
from .frame import Colour, Frame, Ruling, Side
from .league_tracker import LeagueTracker
from .packets import Packet, Stream
from .raw_vision import RawVision
from .referee import STOPPAGES, Referee
from .shutters import TIME_JUMP, Counts
from .sides import SideGuess
from .velocities import Velocities
from .venue import Venue
from .view import View

RUN_OFF = 0.75  # m beyond the lines within which the robots of a smaller field stay

_REFEREE, _TRACKED = Stream.REFEREE, Stream.TRACKED  # an enum's members are slow to look up


class Observer:
    """One team's eyes and ears. It gives one Frame for each instant, and never raises on a bad packet.

    Our side is `side` if given, else the referee's word, else a guess from where the robots stand.
    """

    def __init__(self, colour: Colour, side: Side | None = None) -> None:
        self._colour = colour
        self.names: dict[Colour, str] = {}
        """The teams' names, once the referee has given them."""
        self.counts = Counts()
        self.ruling = Ruling()
        self._side, self._side_given = side or Side.LEFT, side is not None
        self._guess = None if side else SideGuess()
        self._referee = Referee(colour)
        self._said: Announcement | None = None
        self._venue, self._preset = Venue(), DIVISION_B
        self._vision = RawVision(self._venue, self.counts)
        self._tracker, self._velocities = LeagueTracker(self.counts), Velocities()
        self._backlog: deque[Packet] = deque(maxlen=MAX_BACKLOG)
        self._earlier: tuple[Ruling, Packet] | None = None  # the ruling before, and the last packet under it
        self._time = math.nan

    @property
    def colour(self) -> Colour:
        """Ours. It may be set when the teams swap colours; the field and the tracks are kept."""
        return self._colour

    @colour.setter
    def colour(self, colour: Colour) -> None:
        if colour is self._colour:
            return
        self._colour, self._referee, self._earlier = colour, Referee(colour), None
        self._referee.ruling = Ruling(number=self.ruling.number)
        self._guess = self._guess and SideGuess()
        if self._said:
            self._hear(self._said)

    @property
    def field(self) -> Field:
        """From the geometry packet. Until one comes, the smaller division's that holds the robots."""
        return self._venue.field or self._preset

    def feed(self, packet: Packet) -> Frame | None:
        """The Frame that this packet completes, if any."""
        if self._backlog:
            self._catch_up()
        return self._read(packet)

    def skim(self, packet: Packet) -> None:
        """Like `feed` for a caller that wants no Frames for now, and far cheaper.

        It follows the referee and the field. The next `feed` first catches up on the last second of vision.
        """
        stream, data = packet
        if stream == _REFEREE:
            before = self.ruling
            self._read(packet)
            if self.ruling.number != before.number and self._backlog:
                self._earlier = before, self._backlog[-1]
            return
        self._backlog.append(packet)
        try:
            if stream == _TRACKED:
                if self._tracker.source is None:
                    self._tracker.source = decode_tracked(data).source
            elif may_hold_geometry(data) and (geometry := decode_vision(data)[1]):
                self._venue.update(stream, geometry)
        except UndecodableError:
            pass  # it is counted if it is ever read

    def _catch_up(self) -> None:
        if len(self._backlog) > len(packets := worth_replaying(self._backlog)):
            self._vision = RawVision(self._venue, self.counts)
            self._time = math.nan
        earlier, last = self._earlier or (self.ruling, None)
        ruling, self._earlier = self.ruling, None
        if any(packet is last for packet in packets):
            self.ruling = earlier
        for packet in packets:
            self._read(packet)
            if packet is last:
                self.ruling = ruling

    def _read(self, packet: Packet) -> Frame | None:
        stream, data = packet
        try:
            if stream == _REFEREE:
                said = decode_referee(data)
                return None if said is self._said else self._hear(said)
            return self._read_tracked(data) if stream == _TRACKED else self._read_vision(stream, data)
        except UndecodableError:
            self.counts.undecodable += 1
            return None

    def _hear(self, said: Announcement) -> None:
        self._said = said
        self.names.update(said.names)
        if said.sides and not self._side_given:
            self._side, self._guess = said.sides[self._colour], None
        placement = None if said.placement is None else self._side.turn(said.placement)
        self.ruling = self._referee.update(
            said.command, said.counter, said.keepers.get(self._colour), placement
        )

    def _read_vision(self, stream: Stream, data: bytes) -> Frame | None:
        detection, geometry = decode_vision(data)
        if geometry:
            self._venue.update(stream, geometry)
        if detection is None:
            return None
        time = self._vision.add(detection)
        if time is None:
            return None
        self._tracker.see_vision(time)
        if self._tracker.following:
            return None
        stopped = self.ruling.phase in STOPPAGES
        return self._frame(time, lambda side: self._vision.view(time, side, self.field, stopped))

    def _read_tracked(self, data: bytes) -> Frame | None:
        tracked = decode_tracked(data)
        if not self._tracker.accepts(tracked):
            return None
        frame = self._frame(tracked.time, lambda side: self._tracker.view(tracked, side))
        return frame if frame is None or tracked.has_velocities else self._velocities.fill(frame)

    def _frame(self, time: float, view: Callable[[Side], View]) -> Frame | None:
        if 0.0 <= self._time - time < TIME_JUMP:  # the other source has already shown this instant
            return None
        self._time = time
        frame = self._assemble(view)
        if self._venue.field is None and self._preset is DIVISION_B and _outgrows(frame):
            self._preset = DIVISION_A
            frame = self._assemble(view)
        if self._guess and (side := self._guess.side(frame)) is not self._side:
            self._side = side
            if self.ruling.placement is not None:
                self.ruling = self.ruling._replace(placement=-self.ruling.placement)
            frame = self._assemble(view)
        return frame

    def _assemble(self, view: Callable[[Side], View]) -> Frame:
        ball, blue, yellow = view(self._side)
        ours, theirs = (blue, yellow) if self._colour is Colour.BLUE else (yellow, blue)
        return Frame(self._time, self.field, ball, ours, theirs, self.ruling, self._side)


def _outgrows(frame: Frame) -> bool:
    """Whether robots are beyond the goal lines' wall. Simulators park spare ones beside the field."""
    spots = [robot.position for robot in frame.ours + frame.theirs]
    return any(
        abs(spot.real) > frame.field.length / 2 + RUN_OFF and DIVISION_A.contains(spot) for spot in spots
    )
