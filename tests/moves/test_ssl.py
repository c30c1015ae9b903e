import broadcast
import numpy as np
import pytest
from numpy.testing import assert_allclose

from shootcut.strategies.moves import read_series
from shootcut.world.logs import LogWriter
from shootcut.world.referee import Command


def recorded(path, packets):
    with LogWriter(path) as log:
        for packet in packets:
            log.write(0, packet)
    return read_series(path)


def play(start, end, blue, yellow):
    """The ball rolls along x at 1 m/s."""
    return [
        broadcast.vision(time, [complex(time - start, 1)], blue, yellow)
        for time in broadcast.ticks(start, end)
    ]


@pytest.mark.parametrize("blue_is_right", [False, True])
def test_a_log_keeps_its_axes_and_times_with_the_left_team_first(tmp_path, blue_is_right):
    left, right = {15: -4 + 0j}, {3: 4 + 0.5j}
    start = broadcast.referee(Command.FORCE_START, blue_on_positive_half=blue_is_right)
    teams = (right, left) if blue_is_right else (left, right)
    series = recorded(
        tmp_path / "a.log.gz", [broadcast.geometry(length=12000), start, *play(100, 102, *teams)]
    )
    assert series.pitch.half_length_m == 6
    assert_allclose(np.diff(series.times), 0.1)
    assert_allclose(series.places[3:, 0], series.times[3:] - 100 + 1j, atol=0.01)
    assert np.flatnonzero(np.isfinite(series.places[-1])).tolist() == [0, 1, 12]
    assert_allclose(series.places[-1, [1, 12]], [-4, 4 + 0.5j], atol=0.01)


def test_a_halt_is_left_out_and_ends_in_a_restart(tmp_path):
    packets = []
    for second, command in enumerate([Command.FORCE_START, Command.HALT, Command.FORCE_START]):
        packets += [broadcast.referee(command, second), *play(second, second + 1, {0: -4}, {0: 4})]
    series = recorded(tmp_path / "a.log", packets)
    assert not ((series.times > 1.05) & (series.times < 1.95)).any()
    assert series.restarts.sum() == 1


def test_a_substitute_takes_the_place_that_is_free(tmp_path):
    team = {robot: complex(-4, robot / 3 - 2) for robot in range(11)}
    changed = {robot: spot for robot, spot in team.items() if robot != 4} | {14: -1 + 2j}
    series = recorded(tmp_path / "a.log", play(0, 1, team, {0: 4}) + play(1, 6, changed, {0: 4}))
    assert_allclose(series.places[-1, 1:12], list((team | {4: -1 + 2j}).values()), atol=0.01)


def test_a_real_log_gives_a_stretch_for_each_clip(data):
    series = read_series(data / "matches/tigers-robocin.log.gz")
    assert np.count_nonzero(np.diff(series.times) > 1) == 28
    assert np.isfinite(series.places[:, 0]).mean() > 0.95
