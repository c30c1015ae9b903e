"""The trials' referee, which speaks as the league's game controller does."""

import math

from ..world.frame import Colour, Side
from ..world.proto import referee_pb2
from ..world.referee import Command

KEEPER = 0  # the defending team's
ATTACKERS, DEFENDERS = "Attackers", "shootcut"
NO_KEEPER = 15  # the attackers'; the field is required
FIRST_HALF = 1
REPEAT = 0.05  # s between packets
MICROSECONDS = 1e6  # per s
TIMEOUTS, TIMEOUT_TIME = 4, 300  # and s


class Whistle:
    def __init__(self, defenders: Colour, side: Side) -> None:
        self.command = Command.HALT
        self.since = 0.0
        self._sent = -math.inf
        self._packet = packet = referee_pb2.Referee(
            stage=FIRST_HALF,
            command=self.command,
            command_counter=0,
            command_timestamp=0,
            blue_on_positive_half=(defenders is Colour.BLUE) == (side is Side.RIGHT),
        )
        teams = {Colour.BLUE: packet.blue, Colour.YELLOW: packet.yellow}
        self._attackers = teams[defenders.other]
        self._free_kick = Command[f"DIRECT_FREE_{defenders.other.name}"]
        for team, name, keeper in (
            (teams[defenders], DEFENDERS, KEEPER),
            (self._attackers, ATTACKERS, NO_KEEPER),
        ):
            team.name, team.goalkeeper = name.encode(), keeper
            team.score = team.red_cards = team.yellow_cards = 0
            team.timeouts, team.timeout_time = TIMEOUTS, _stamp(TIMEOUT_TIME)

    def blow(self, command: Command, time: float) -> None:
        self.command, self.since, self._sent = command, time, -math.inf
        self._packet.command, self._packet.command_timestamp = command, _stamp(time)
        self._packet.command_counter += 1

    def give_free_kick(self, time: float) -> None:
        self.blow(self._free_kick, time)

    def give_goal(self) -> None:
        self._attackers.score += 1

    def due(self, time: float) -> bytes | None:
        """The packet to send now: after a change, and now and then without one."""
        if time < self._sent + REPEAT:
            return None
        self._sent, self._packet.packet_timestamp = time, _stamp(time)
        return self._packet.SerializeToString()


def _stamp(time: float) -> int:
    return round(max(time, 0.0) * MICROSECONDS)  # grSim's clock starts below zero
