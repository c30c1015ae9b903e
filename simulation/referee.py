"""The trials' referee, which speaks as the league's game controller does."""

import math
from time import time as unix_time

from ..world.frame import Colour, Side
from ..world.geometry import Vec
from ..world.proto import referee_pb2
from ..world.referee import Command
from .cameras import MM

KEEPER = 0  # the defending team's
NO_KEEPER = 15  # the attackers'; the field is required
ATTACKERS, DEFENDERS = "Attackers", "shootcut"
FIRST_HALF = 1
REPEAT = 0.025  # s between packets
MICROSECONDS = 1e6  # per s
TIMEOUTS = 4
TIMEOUT_TIME = 300  # s
TEAM_SIZE = 11  # Division A's, since a scenario may field that many anywhere


class Whistle:
    """It is told simulated time. A `live` one stamps Unix time, or other programs would find it stale."""

    def __init__(self, defenders: Colour, side: Side, live: bool = False) -> None:
        self.command = Command.HALT
        self.since = 0.0
        self._live = live
        self._deadline = 0.0
        self._free_kick = Command[f"DIRECT_FREE_{defenders.other.name}"]
        self._sent = -math.inf
        self._packet = packet = referee_pb2.Referee(
            stage=FIRST_HALF,
            command=self.command,
            command_counter=0,
            command_timestamp=self._stamp(0.0),
            blue_on_positive_half=(defenders is Colour.BLUE) == (side is Side.RIGHT),
        )
        ours, theirs = (
            (packet.blue, packet.yellow) if defenders is Colour.BLUE else (packet.yellow, packet.blue)
        )
        for team, name, keeper in ((ours, DEFENDERS, KEEPER), (theirs, ATTACKERS, NO_KEEPER)):
            team.name, team.goalkeeper, team.max_robots = name.encode(), keeper, TEAM_SIZE
            team.score = team.red_cards = team.yellow_cards = 0
            team.timeouts, team.timeout_time = TIMEOUTS, round(TIMEOUT_TIME * MICROSECONDS)
        self._attackers = theirs

    def blow(self, command: Command, time: float) -> None:
        self.command, self.since, self._sent = command, time, -math.inf
        self._packet.command, self._packet.command_timestamp = command, self._stamp(time)
        self._packet.command_counter += 1
        for name in ("next_command", "designated_position", "action_time_left"):
            self._packet.ClearField(name)

    def promise_free_kick(self, spot: Vec) -> None:
        self._packet.next_command = self._free_kick
        self._packet.designated_position.x, self._packet.designated_position.y = (
            spot.real * MM,
            spot.imag * MM,
        )

    def give_free_kick(self, time: float, allowed: float) -> None:
        self._deadline = time + allowed
        self.blow(self._free_kick, time)

    def give_goal(self) -> None:
        self._attackers.score += 1

    def due(self, time: float) -> bytes | None:
        """The packet to send now: after a change, and now and then without one."""
        if time < self._sent + REPEAT:
            return None
        self._sent, self._packet.packet_timestamp = time, self._stamp(time)
        if self.command is self._free_kick:
            self._packet.action_time_left = round((self._deadline - time) * MICROSECONDS)
        return self._packet.SerializeToString()

    def _stamp(self, time: float) -> int:
        return round((unix_time() if self._live else max(time, 0.0)) * MICROSECONDS)
