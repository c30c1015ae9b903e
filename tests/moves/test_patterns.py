import numpy as np
import pytest
from moves.samples import patterned, series
from numpy.testing import assert_allclose
from sklearn.metrics import adjusted_rand_score

from shootcut.strategies.moves import Recogniser, Repertoire
from shootcut.strategies.moves.conceptors import Conceptors
from shootcut.strategies.moves.views import Motion, scene_view
from shootcut.strategies.moves.xmeans import xmeans


def repertoire_of(match):
    stretches = match.stretches(scene_view(Motion.of(match))[:, 0])
    found = Repertoire.fit(stretches)
    return found, np.concatenate([found.evidence(stretch) for stretch in stretches]).argmax(axis=1)


@pytest.mark.parametrize("kind", ["loops", "loops about one formation", "runs"])
@pytest.mark.parametrize("count", [1, 2, 3, 5, 8, 12])
def test_the_default_finds_the_patterns_of_a_match(kind, count):
    match, truth = patterned(count, kind=kind, seed=1000 + count)
    found, labels = repertoire_of(match)
    assert len(found) == count
    assert adjusted_rand_score(truth, labels) > 0.9


@pytest.mark.parametrize("frames", [200, 3000])
@pytest.mark.parametrize("size", [0.1, 0.3, 10])
def test_white_noise_is_one_cluster(frames, size):
    noise = np.random.default_rng(frames).normal(0, size, (frames, 23, 2))
    assert len(repertoire_of(series(noise))[0]) == 1


def test_a_random_walk_is_one_cluster():
    walk = np.random.default_rng(0).normal(0, 0.2, (3000, 23, 2)).cumsum(axis=0)
    assert len(repertoire_of(series(walk))[0]) == 1


def waves(seed):
    """Four patterns of six channels, 200 frames of each."""
    rng = np.random.default_rng(seed)
    clock = np.arange(200)[:, None]
    return [
        rng.normal(0, 0.5, 6) + np.sin(2 * np.pi * clock / period + rng.uniform(0, 6.3, 6))
        for period in (9, 13, 19, 27)
    ]


@pytest.mark.parametrize("seed", range(3))
def test_conceptors_name_and_regenerate_each_pattern(seed):
    patterns = waves(seed)
    found = Repertoire.fit([np.concatenate([patterns[n] for n in (0, 1, 2, 3, 1, 0, 3, 2, 0, 2, 1, 3)])])
    assert len(found) == 4
    recogniser, names = Recogniser(found), set()
    for pattern in patterns:
        (name,) = {*[recogniser.observe(frame) for frame in pattern][10:]}
        names.add(name)
        late = found.regenerate(name, 300)[-30:]
        miss = min(np.sqrt(np.mean((late - pattern[n : n + 30]) ** 2)) for n in range(170))
        assert miss < 0.25 * pattern.std()
    assert len(names) == 4


@pytest.mark.parametrize("count", [5, 200])
def test_a_conceptor_is_jaegers(count):
    states = np.random.default_rng(0).normal(size=(count, 20))
    correlation = states.T @ states / count
    dense = correlation @ np.linalg.inv(correlation + np.eye(20) / 3**2)
    assert_allclose(Conceptors.fit([states], 3).apply(0, np.eye(20)), dense, atol=1e-5)


def test_xmeans_stops_at_separate_blobs():
    rng = np.random.default_rng(0)
    truth = np.repeat(np.arange(6), 100)
    points = rng.normal(0, 10, (6, 8))[truth] + rng.normal(size=(600, 8))
    assert adjusted_rand_score(truth, xmeans(points, seed=0)) == 1
