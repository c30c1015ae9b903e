import pytest

from shootcut.simulation.choices import Outcome
from shootcut.simulation.embedded import Embedded
from shootcut.simulation.options import Options
from shootcut.simulation.results import Guess, Trial
from shootcut.simulation.trials import run
from shootcut.world.errors import InputError
from shootcut.world.proto import referee_pb2
from shootcut.world.referee import Command

ONE_PLAY = Options(["S1"], rounds=1, defender=None)


def test_the_referee_speaks_as_the_game_controller_does():
    class Heard(Embedded):
        def announce(self, referee):
            packet = referee_pb2.Referee.FromString(referee)
            latest[packet.command_counter] = packet

    latest = {}
    list(run(ONE_PLAY._replace(side="right", stoppage=0.1), Heard()))
    _, stop, kick, halt, after = latest.values()
    assert [p.command for p in (stop, kick, halt, after)] == [1, Command.DIRECT_FREE_YELLOW, 0, 1]
    assert (stop.next_command, stop.designated_position.x) == (Command.DIRECT_FREE_YELLOW, 4300)
    assert not kick.HasField("designated_position")
    assert 3e6 < kick.action_time_left < 7e6
    assert (after.yellow.score, after.blue.score, after.blue_on_positive_half) == (1, 0, True)
    assert len(after.blue.ListFields()) == len(after.blue.DESCRIPTOR.fields)


def test_a_placement_that_vision_does_not_confirm_is_reported():
    class Deaf(Embedded):
        def teleport(self, command):
            pass

    with pytest.raises(InputError, match=r"did not place the ball, blue 1, .* for S1"):
        list(run(ONE_PLAY, Deaf()))


def test_options_take_words_and_refuse_nonsense():
    assert Options(keeper="none").checked().keeper is type(Options().keeper).NONE
    with pytest.raises(InputError, match="the option rounds"):
        list(run(Options(rounds=0)))


def test_recognition_counts_from_the_last_change_of_mind_before_the_shot():
    guesses = (
        Guess(0.0),
        Guess(1.0, "S2", 1, 0.4),
        Guess(2.1, "S1", 0, 0.8),
        Guess(2.5, "S1", 0, 1),
        Guess(4.2),
    )
    trial = Trial("S1", 2, False, Outcome.CUT, (), 0, start=0.0, end=4.5, kicks=(2.0, 4.0), guesses=guesses)
    assert (trial.recognised, trial.recognised_after) == ("S1", pytest.approx(0.1))
    assert (trial.before_kick.scenario, trial.after_kick.probability) == ("S2", 0.8)
