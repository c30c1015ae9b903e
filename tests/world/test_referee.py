import pytest

from shootcut.world.frame import Colour, Phase
from shootcut.world.referee import Command, Referee

FOR_BLUE = [
    *(Phase.HALT, Phase.STOP, Phase.OPEN_PLAY, Phase.OPEN_PLAY),
    *(Phase.KICKOFF_SETUP, Phase.KICKOFF_SETUP, Phase.PENALTY, Phase.PENALTY),
    *(Phase.THEIR_FREE_KICK, Phase.OUR_RESTART, Phase.THEIR_FREE_KICK, Phase.OUR_RESTART),
    *(Phase.HALT, Phase.HALT, Phase.STOP, Phase.STOP, Phase.THEIR_PLACEMENT, Phase.OUR_PLACEMENT),
]


@pytest.fixture
def referee():
    return Referee(Colour.BLUE)


@pytest.mark.parametrize(("command", "phase"), [*enumerate(FOR_BLUE), (18, Phase.STOP), (-1, Phase.STOP)])
def test_report_20_every_command_has_a_phase_and_an_unknown_one_stops(referee, command, phase):
    assert referee.update(command).phase is phase


def test_report_20_a_goal_s_single_packet_does_not_lift_a_halt(referee):
    halt = referee.update(Command.HALT, 5)
    assert referee.update(Command.GOAL_BLUE, 6) == halt
    assert referee.update(Command.HALT, 6).phase is Phase.HALT


@pytest.mark.parametrize(
    ("command", "phase"),
    [
        (Command.PREPARE_KICKOFF_YELLOW, Phase.THEIR_KICKOFF),
        (Command.PREPARE_KICKOFF_BLUE, Phase.OUR_RESTART),
        (Command.PREPARE_PENALTY_YELLOW, Phase.PENALTY),
    ],
)
def test_normal_start_starts_what_was_prepared(referee, command, phase):
    referee.update(command)
    assert referee.update(Command.NORMAL_START).phase is phase


def test_normal_start_after_a_free_kick_is_the_same_set_play(referee):
    assert referee.update(Command.DIRECT_FREE_YELLOW, 1) == referee.update(Command.NORMAL_START, 2)


def test_only_a_rising_counter_makes_a_repeated_command_new(referee):
    numbers = [referee.update(Command.DIRECT_FREE_YELLOW, counter).number for counter in (7, 7, 8, 0)]
    assert numbers == [1, 1, 2, 2]
