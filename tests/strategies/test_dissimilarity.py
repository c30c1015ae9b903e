import random

import numpy as np
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shootcut.strategies.clustering import clusters
from shootcut.strategies.play import Action, Label
from shootcut.strategies.search import Search, d2_matrix

seeds = st.integers(0, 2**32)


def varied(chance):
    return oracle.random_play(chance, robots=chance.randint(0, 7), actions=(0, 5))


def with_actions(*actions):
    play = oracle.random_play(random.Random(0), robots=1, actions=(0, 0))
    return oracle.replace(play, actions=tuple(Action(0, label, 0.0, 1.0, a, b) for label, a, b in actions))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ([(Label.KICK_PASS, 0, 1)], [(Label.KICK_SHOOT, 0, 1)], 0.5 / 3),
        ([(Label.KICK_PASS, 0, 1)], [(Label.WAIT_PASS, 0, 1)], 1 / 3),
        ([(Label.KICK_PASS, 0, 1)], [(Label.KICK_PASS, 0, 1j)], (1 + 2**0.5 / 4.5) / 3),
        ([(Label.WAIT_PASS, 0, 0.01)], [(Label.WAIT_PASS, 0, -0.01)], 0.02 / 4.5 / 3),
        ([(Label.WAIT_PASS, 0, 1)], [(Label.WAIT_PASS, 0, 1), (Label.KICK_SHOOT, 1, 2)], 0.25 + 1),
    ],
    ids=["two kicks", "kick and wait", "right angle", "standing still has no direction", "unused kick"],
)
def test_d2_worked_by_hand(first, second, expected):
    assert d2_matrix([with_actions(*first), with_actions(*second)])[0, 1] == pytest.approx(expected)


@given(seeds)
def test_d2_is_the_oracles(seed):
    chance = random.Random(seed)
    plays = [varied(chance) for _ in range(4)]
    expected = [
        [oracle.d2(*map(oracle.sequences, (p, q))) if p is not q else 0 for q in plays] for p in plays
    ]
    assert d2_matrix(plays) == pytest.approx(np.array(expected))


@given(seeds)
def test_the_search_finds_the_oracles_nearest_at_every_update(seed):
    chance, search = random.Random(seed), Search()
    stored = [varied(chance) for _ in range(chance.choice((3, 60)))]
    for play in stored:
        search.add(play)
    play = chance.choice([varied(chance), oracle.repeat(chance.choice(stored), chance)])
    for time in (0.1, 1.2, 3.0):
        running = oracle.until(play, time)
        distances, nearest = oracle.distances(running, stored), search.nearest(running)
        assert nearest.distance == pytest.approx(min(distances))
        assert distances[nearest.play] == pytest.approx(min(distances))


def test_the_search_is_exact_over_a_large_playbook():
    chance, search = random.Random(1), Search()
    stored = [oracle.random_play(chance, robots=5) for _ in range(900)]
    for play in stored:
        search.add(play)
    for play in (oracle.random_play(chance, robots=5), oracle.repeat(stored[850], chance)):
        running = oracle.until(play, 1.5)
        assert search.nearest(running).play == np.argmin(oracle.distances(running, stored))


def test_equation_14_finds_the_number_of_strategies():
    chance = random.Random(2)
    strategies = [oracle.random_play(chance, robots=4) for _ in range(3)]
    plays = [oracle.repeat(play, chance, noise=0.003) for _ in range(4) for play in strategies]
    assert clusters(d2_matrix(plays)) == [0, 1, 2] * 4
