"""The adapter in Utama-Core's own loop: its messages, filters, behaviour tree and motion controller.

SHOOTCUT_UTAMA names a clone. Its dependencies must be installed, and with them its pinned protobuf.
"""

import importlib
import os
from collections import deque
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from hosting import ROOT

from shootcut.simulation import trials
from shootcut.simulation.choices import Outcome
from shootcut.simulation.demo import Tapped
from shootcut.simulation.options import Options
from shootcut.world.commands import RobotCommand, encode
from shootcut.world.frame import Colour, Side


@pytest.fixture
def adapter(monkeypatch):
    clone = os.environ.get("SHOOTCUT_UTAMA")
    if not clone or not Path(clone, "utama_core").is_dir():
        pytest.skip("SHOOTCUT_UTAMA does not name a clone of Utama-Core")
    monkeypatch.syspath_prepend(clone)
    monkeypatch.syspath_prepend(ROOT / "examples")
    monkeypatch.setattr("utama_core.team_controller.src.utils.network_manager.NetworkManager", Mock())
    return importlib.import_module("utama_adapter")


def idle_strategy():
    import py_trees
    from utama_core.strategy.common import AbstractStrategy

    class Idle(AbstractStrategy):
        def create_behaviour_tree(self):
            return py_trees.behaviours.Running("Idle")

        assert_exp_robots = assert_exp_goals = Mock(return_value=True)
        get_min_bounding_req = Mock(return_value=None)

    return Idle()


def utama(strategy, link, options, early_start):
    """Does what Utama's StrategyRunner does on each frame, with the embedded simulator for its sockets."""
    from utama_core.config.enums import Mode
    from utama_core.config.field_params import STANDARD_FIELD_DIMS as SIZES
    from utama_core.data_processing import receivers, refiners
    from utama_core.entities.game import Field, Game, GameFrame, GameHistory
    from utama_core.motion_planning.src.controllers import PIDController
    from utama_core.team_controller.src.generated_code import ssl_gc_referee_message_pb2 as referee_pb2
    from utama_core.team_controller.src.generated_code.ssl_vision_wrapper_pb2 import SSL_WrapperPacket

    right, rulings, commands = options.side is Side.RIGHT, deque([None], maxlen=1), {}
    vision, referee = receivers.VisionReceiver([]), receivers.RefereeMessageReceiver(rulings)
    positions, history = refiners.PositionRefiner(SIZES), GameHistory(60)
    now = SimpleNamespace(frame=GameFrame(0, options.colour is Colour.YELLOW, right, {}, {}, None), kicks=0)
    game = Game(history, now.frame, Field(right, SIZES, SIZES.full_field_bounds))
    strategy.setup_strategy_blackboard(is_opp_strat=False)
    strategy.load_robot_controller(Mock(add_robot_commands=lambda it, robot: commands.update({robot: it})))
    strategy.load_motion_controller(PIDController(Mode.GRSIM))
    strategy.load_game(game)
    strategy.setup_behaviour_tree(is_opp_strat=False)

    def step(_moment):
        _, cameras, announcements = link.heard.pop()
        for packet in map(referee_pb2.Referee.FromString, announcements):
            now.kicks = now.kicks + 1 if packet.command in (8, 9) else 0
            if early_start and now.kicks > 10:  # as Utama's own referee does, before the kick is taken
                packet.command = packet.NORMAL_START
            referee._update_data(packet)
        seen = [vision._process_packet(SSL_WrapperPacket.FromString(data).detection) for data in cameras]
        frame = refiners.VelocityRefiner().refine(history, positions.refine(now.frame, seen))
        now.frame = refiners.RefereeRefiner().refine(frame, rulings[0])
        if frame.friendly_robots:
            positions.start_filtering()
        game.add_game_frame(now.frame)
        strategy.step()
        moves = [(robot, complex(*it[:2]), it.angular_vel) for robot, it in commands.items()]
        link.drive(options.colour, encode(RobotCommand(*move) for move in moves))

    return step


@pytest.mark.parametrize(
    ("colour", "side", "early_start"), [(Colour.BLUE, Side.LEFT, False), (Colour.YELLOW, Side.RIGHT, True)]
)
def test_utamas_defender_learns_to_cut_the_shots(adapter, colour, side, early_start, caplog):
    options = Options(rounds=4, defender=None, colour=colour, side=side)
    link, strategy = Tapped(options), idle_strategy()
    counter = adapter.attach(strategy, defenders=[1])
    outcomes = [
        each.outcome for each in trials.run(options, link, utama(strategy, link, options, early_start))
    ]
    assert len(counter.playbook) == len(outcomes)
    assert counter.playbook.strategies[-4:] == [0, 1, 2, 3]
    print(f"{outcomes[4:].count(Outcome.GOAL)} goals from {len(outcomes[4:])} repeats")
    assert outcomes[:4] == [Outcome.GOAL] * 4 and outcomes[4:].count(Outcome.GOAL) <= 1
    assert not [record for record in caplog.records if record.name == "shootcut"]
