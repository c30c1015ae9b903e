import random
from collections import Counter

import pytest

from shootcut.simulation.choices import Opponent
from shootcut.simulation.generator import another_ending, generate
from shootcut.simulation.opponents import attacks, repertoire
from shootcut.simulation.options import Options
from shootcut.simulation.scenario import Scenario
from shootcut.world.errors import InputError


def schedule(**settings):
    options = Options(**settings)
    return list(attacks(repertoire(options), options))


def test_generated_plays_are_valid_and_varied():
    chance = random.Random(0)
    plays = [generate("G", chance) for _ in range(100)]
    for play in plays:
        assert Scenario.model_validate(dict(play)) == play
    assert {len(play.passes) for play in plays} == {1, 2, 3}
    assert any(each.lift for play in plays for each in play.passes)
    assert any(each.dribble for play in plays for each in play.passes)
    assert any(0 in play.kickers[1:] for play in plays)
    assert 30 < sum(play.origins[-1].imag > 0 for play in plays) < 70


def test_the_seed_alone_fixes_the_attacks():
    settings = {"generated": 3, "shuffle": True, "mirror": True}
    assert schedule(seed=1, **settings) == schedule(seed=1, defender=None, **settings)
    assert schedule(seed=1, **settings) != schedule(seed=2, **settings)


def test_each_shuffled_round_holds_every_play_once():
    played = schedule(scenarios=["hard"], shuffle=True, mirror=True)
    assert set(Counter((attack.round, attack.scenario.name) for attack in played).values()) == {1}
    assert len({tuple(a.scenario.name for a in played if a.round == n) for n in range(1, 6)}) > 1
    assert {attack.mirrored for attack in played} == {False, True}


def test_a_novel_opponent_never_repeats_itself():
    played = schedule(opponent=Opponent.NOVEL)
    assert len({attack.scenario.origins[-1] for attack in played}) == len(played) == 20


def test_a_bluff_keeps_the_deployment_and_shoots_from_elsewhere():
    played = schedule(scenarios=["hard"], opponent=Opponent.BLUFFING, rounds=10)
    known = {attack.scenario.name: attack.scenario for attack in played if attack.round == 1}
    bluffs = [attack.scenario for attack in played if attack.scenario.name not in known]
    assert 18 < len(bluffs) < 36
    for bluff in bluffs:
        original = known[bluff.name.partition("/")[0]]
        assert (bluff.ball, bluff.attackers) == (original.ball, original.attackers)
        assert abs(bluff.origins[-1] - original.origins[-1]) > 1.0


def test_a_changing_opponent_changes_once_and_for_good():
    played = schedule(scenarios=["S1"], opponent=Opponent.CHANGING, rounds=6)
    assert [attack.scenario.name for attack in played] == ["S1"] * 3 + ["S1/4"] * 3
    assert played[3].scenario == played[5].scenario


def test_a_lone_kicker_has_no_other_ending():
    with pytest.raises(InputError, match="lone has no other ending"):
        another_ending(Scenario(name="lone", ball=(-2, 0)), "other", random.Random(0))


def test_a_generated_opponent_can_always_bluff():
    bluffing = {"generated": 10, "rounds": 11, "opponent": Opponent.BLUFFING, "shuffle": True, "mirror": True}
    assert [len(schedule(seed=seed, **bluffing)) for seed in (1000, 1001)] == [110, 110]
