import contextlib
import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from moves.samples import patterned, series
from numpy.testing import assert_allclose, assert_array_equal

from shootcut.strategies.moves import (
    DefaultModel,
    Follower,
    PublishedModel,
    analyse,
    baseline,
    load_model,
    mean_errors,
    read_series,
    save_model,
)
from shootcut.world.errors import InputError

MATCH = patterned(3, rounds=3)[0]
LEARNT, UNSEEN = MATCH[:600], MATCH[600:]


@pytest.fixture(scope="module")
def default():
    return DefaultModel.fit([LEARNT])


@pytest.fixture(scope="module")
def published():
    return PublishedModel.fit([LEARNT])


@pytest.fixture(params=["default", "published"])
def model(request):
    return request.getfixturevalue(request.param)


def test_both_forms_predict_known_patterns_better_than_the_baseline(model):
    errors, base = mean_errors(model.predict, [UNSEEN]), mean_errors(baseline, [UNSEEN])
    assert errors["ball"]["0.5"] < 0.6 * base["ball"]["0.5"]
    assert errors["players"]["0.5"] < 0.6 * base["players"]["0.5"]


def test_nothing_depends_on_later_frames(model):
    assert_allclose(model.predict(UNSEEN[:130]), model.predict(UNSEEN)[:130], atol=0.01)
    assert_array_equal(model.labels(UNSEEN[:130]), model.labels(UNSEEN)[:130])


def test_moves_are_runs_that_cover_the_match(model):
    moves = model.moves(UNSEEN)
    assert [frame for move in moves for frame in move.frames] == list(range(len(UNSEEN)))
    assert [move.cluster for move in moves for _ in move.frames] == model.labels(UNSEEN).tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("absent", [slice(0, 1), slice(4, 6), slice(1, 23), slice(0, 23)])
def test_only_the_absent_have_no_prediction(model, absent):
    positions = UNSEEN.positions[:60].copy()
    positions[20:40, absent] = np.nan
    assert_array_equal(
        np.isnan(model.predict(series(positions))).any(axis=(2, 3)), np.isnan(positions[..., 0])
    )


def test_the_default_is_blind_to_ends_and_shirt_numbers(default):
    order = [0, *range(22, 0, -1)]
    turned = default.predict(series(-UNSEEN.positions[:, order]))
    assert_allclose(-turned[:, order], default.predict(UNSEEN), atol=0.05)


def test_the_default_lets_a_stoppage_stand(default):
    still = series(np.repeat(UNSEEN.positions[:1], 30, axis=0))
    assert_allclose(default.predict(still), baseline(still), atol=0.01)


@pytest.mark.parametrize("rate", [1, 6])
def test_a_follower_names_moves_as_the_whole_match_does(default, rate):
    follower = Follower(default)
    frames = zip(UNSEEN.positions, UNSEEN.times, strict=True)
    names = [follower.observe(positions, time + n / 60) for positions, time in frames for n in range(rate)]
    assert names[::rate] == default.labels(UNSEEN).tolist()
    assert len(set(names)) == 3


def test_white_noise_is_one_move_and_has_no_score():
    analysis = analyse([series(np.random.default_rng(0).normal(0, 10, (300, 23, 2)))])
    assert len(analysis.as_json()["moves"]) == 1
    assert analysis.error["ball"]["1"] is None


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", [DefaultModel, PublishedModel])
@pytest.mark.parametrize("frames", [1, 2, 40])
def test_a_tiny_match_in_which_nothing_moves(form, frames):
    assert len(analyse([series(np.ones((frames, 23, 2)))], form=form).tested) == 1


def test_leagues_are_not_mixed(model):
    with pytest.raises(InputError, match="SSL league"):
        model.predict(replace(UNSEEN, pitch=replace(UNSEEN.pitch, league="SSL")))


def test_a_saved_model_is_the_same(model, tmp_path):
    save_model(model, tmp_path / "model")
    assert_array_equal(load_model(tmp_path / "model").predict(UNSEEN), model.predict(UNSEEN))


@pytest.mark.parametrize("form", ["default", "published"])
def test_a_model_of_version_1_answers_as_when_it_was_saved(form):
    """The models have few neurons, to keep them small. A failure calls for a new version, not new files."""
    folder = Path(__file__).with_name("version-1")
    model, then = load_model(folder / f"{form}.npz"), np.load(folder / "answers.npz")
    match = series(then["positions"])
    assert_array_equal(model.labels(match), then[f"{form} labels"])
    assert_allclose(model.predict(match)[-1], then[f"{form} paths"], atol=0.01)


@pytest.fixture(scope="module")
def saved(default, tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "model"
    save_model(default, path)
    return path, path.read_bytes()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"shootcut_moves": 99}, "version 99"),
        ({"form": np.array([print], object)}, "damaged"),
        ({"ball.readout": np.zeros((3, 20), np.complex64)}, "damaged"),
        ({"ball.reservoir.sources": np.full((1200, 1), 10**6)}, "damaged"),
    ],
)
def test_a_model_that_does_not_fit_is_refused(saved, change, cause):
    path, content = saved
    with path.open("wb") as file:
        np.savez(file, **(dict(np.load(io.BytesIO(content))) | change))
    with pytest.raises(InputError, match=cause):
        load_model(path)


@given(where=st.integers(-4000, 400), junk=st.binary(min_size=1, max_size=4))
def test_a_damaged_model_is_refused_or_unharmed(default, saved, where, junk):
    path, content = saved
    path.write_bytes(content[:where] + junk + content[where:][len(junk) :])
    with contextlib.suppress(InputError):
        assert_array_equal(load_model(path).ball.readout, default.ball.readout)


def test_one_real_match_is_enough_to_beat_the_baseline_on_another(data):
    learnt, unseen = (read_series(data / f"sim2d/game0{number}.csv.gz") for number in (2, 7))
    gains = {(score.kind, score.ahead): score.gain for score in analyse([learnt], [unseen]).scores()}
    assert gains["ball", "2"] > 0.10
    assert gains["players", "2"] > 0.33
