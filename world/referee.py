"""The referee's commands, and what they amount to for one team."""

from enum import IntEnum

from .frame import Colour, Phase, Ruling
from .geometry import Vec


class Command(IntEnum):
    """Numbered as the league does. The colour is the team that benefits."""

    HALT = 0
    STOP = 1
    NORMAL_START = 2
    FORCE_START = 3
    PREPARE_KICKOFF_YELLOW = 4
    PREPARE_KICKOFF_BLUE = 5
    PREPARE_PENALTY_YELLOW = 6
    PREPARE_PENALTY_BLUE = 7
    DIRECT_FREE_YELLOW = 8
    DIRECT_FREE_BLUE = 9
    INDIRECT_FREE_YELLOW = 10
    INDIRECT_FREE_BLUE = 11
    TIMEOUT_YELLOW = 12
    TIMEOUT_BLUE = 13
    GOAL_YELLOW = 14
    GOAL_BLUE = 15
    BALL_PLACEMENT_YELLOW = 16
    BALL_PLACEMENT_BLUE = 17

    @property
    def colour(self) -> Colour | None:
        if self <= Command.FORCE_START:
            return None
        return Colour.BLUE if self % 2 else Colour.YELLOW


SET_PLAYS = frozenset({Phase.THEIR_FREE_KICK, Phase.THEIR_KICKOFF})
"""The phases in which the opponent may be playing a set-play."""
STOPPAGES = frozenset(
    {Phase.HALT, Phase.STOP, Phase.KICKOFF_SETUP, Phase.OUR_PLACEMENT, Phase.THEIR_PLACEMENT}
)

_WHISTLED = SET_PLAYS | {Phase.OUR_RESTART}
_GOALS = (Command.GOAL_YELLOW, Command.GOAL_BLUE)
_COMMANDS = {command.value: command for command in Command}
# By the command's name less its colour: the phase if we benefit, and if they do.
_PHASES = {
    "HALT": (Phase.HALT, Phase.HALT),
    "FORCE_START": (Phase.OPEN_PLAY, Phase.OPEN_PLAY),
    "PREPARE_KICKOFF": (Phase.KICKOFF_SETUP, Phase.KICKOFF_SETUP),
    "PREPARE_PENALTY": (Phase.PENALTY, Phase.PENALTY),
    "DIRECT_FREE": (Phase.OUR_RESTART, Phase.THEIR_FREE_KICK),
    "INDIRECT_FREE": (Phase.OUR_RESTART, Phase.THEIR_FREE_KICK),
    "TIMEOUT": (Phase.HALT, Phase.HALT),
    "BALL_PLACEMENT": (Phase.OUR_PLACEMENT, Phase.THEIR_PLACEMENT),
}


class Referee:
    """Follows the commands for the team of one colour. Until it hears one, play is open."""

    def __init__(self, colour: Colour) -> None:
        self.ruling = Ruling()
        self._colour = colour
        self._command: int | None = None
        self._counter: int | None = None

    def update(
        self,
        command: int,
        counter: int | None = None,
        keeper: int | None = None,
        placement: Vec | None = None,
    ) -> Ruling:
        """Takes the current command, as often as the caller likes. An unknown one counts as STOP.

        With the league's `counter`, a command that is given twice in a row counts twice.
        """
        phase, number = self.ruling.phase, self.ruling.number
        if self._is_new(command, counter):
            phase = self._phase_after(_COMMANDS.get(command, Command.STOP))
            number += command != Command.NORMAL_START or phase is not self.ruling.phase
            self._command, self._counter = command, counter
        if self.ruling != (phase, number, keeper, placement):
            self.ruling = Ruling(phase, number, keeper, placement)
        return self.ruling

    def _is_new(self, command: int, counter: int | None) -> bool:
        if counter is None or self._counter is None:
            return command != self._command
        if command in _GOALS and self.ruling.phase in (Phase.HALT, Phase.STOP):
            return False  # announced in a single packet, between two with the real command
        if counter == self._counter:
            return command != self._command and command not in _GOALS
        # A counter that falls is a restarted controller's, or a late packet's: neither is a second whistle.
        return counter > self._counter or command != self._command

    def _phase_after(self, command: Command) -> Phase:
        phase = self.ruling.phase
        if command is not Command.NORMAL_START:
            name = command.name.removesuffix("_YELLOW").removesuffix("_BLUE")
            ours, theirs = _PHASES.get(name, (Phase.STOP, Phase.STOP))
            return ours if command.colour is self._colour else theirs
        if phase is Phase.KICKOFF_SETUP and self._command is not None:
            ours = Command(self._command).colour is self._colour
            return Phase.OUR_RESTART if ours else Phase.THEIR_KICKOFF
        return phase if phase in _WHISTLED or phase is Phase.PENALTY else Phase.OPEN_PLAY
