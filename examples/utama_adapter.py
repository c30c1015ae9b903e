"""shootcut in Utama-Core (github.com/First-Order-RoboCup-SSL/Utama-Core).

    strategy = YourStrategy()
    attach(strategy, defenders=[1], playbook="rivals.json")
    StrategyRunner(strategy=strategy, ...).run()

Utama's referee branch takes over the behaviour tree during stoppages and free kicks, so a behaviour would
never see a set-play begin. The adapter runs after every tick instead, before the commands are sent.
"""

import math
from functools import cache

from utama_core.entities.data.vector import Vector2D
from utama_core.entities.game import Game
from utama_core.motion_planning.src.common.motion_controller import MotionController
from utama_core.skills.src.go_to_point import go_to_point
from utama_core.strategy.common import AbstractStrategy

import shootcut

SIMULATED = shootcut.Limits(speed=2.0, acceleration=4.0)  # Utama's top speed, and what grSim allows
LEAD = 0.3  # m


def attach(
    strategy: AbstractStrategy,
    defenders: list[int],
    playbook: str | None = None,
    limits: shootcut.Limits = SIMULATED,
) -> shootcut.ShootCut:
    """Lends the `defenders` to shootcut whenever it recalls a play. Otherwise the strategy keeps them."""
    counter = shootcut.ShootCut("blue", playbook=playbook, limits=limits)

    @cache
    def controller() -> MotionController:
        """One like the strategy's, which remembers the strategy's own target for the robot."""
        theirs = strategy.blackboard.motion_controller
        return type(theirs)(theirs.mode, theirs.rsim_env)

    def defend(_tree: object) -> None:
        board = strategy.blackboard
        game: Game = board.game
        counter.colour = "yellow" if game.my_team_is_yellow else "blue"
        for post in counter.update(world(game), defenders).posts:
            if game.ball and post.robot in game.friendly_robots:
                spot = beyond(post.spot, game.friendly_robots[post.robot].p)
                board.cmd_map[post.robot] = go_to_point(game, controller(), post.robot, spot)

    strategy.behaviour_tree.add_post_tick_handler(defend)
    return counter


def beyond(spot: shootcut.Point, robot: Vector2D) -> Vector2D:
    """Utama's controller creeps up to a target, which a shot does not wait for. So aim past it at first."""
    distance = math.dist(spot, (robot.x, robot.y))
    share = LEAD / max(distance, LEAD / 2)
    return Vector2D(spot.x + (spot.x - robot.x) * share, spot.y + (spot.y - robot.y) * share)


def world(game: Game) -> shootcut.World:
    field, ball = game.field, game.ball
    ours, theirs = (
        {robot.id: (robot.p.x, robot.p.y, robot.v.x, robot.v.y, robot.orientation) for robot in team.values()}
        for team in (game.friendly_robots, game.enemy_robots)
    )
    return shootcut.World(
        time=game.ts,
        field=shootcut.Field(
            length=2 * field.full_field_half_length,
            width=2 * field.full_field_half_width,
            goal_width=2 * field.half_goal_width,
            area_depth=2 * field.half_defense_area_depth,
            area_width=2 * field.half_defense_area_width,
        ),
        side="right" if game.my_team_is_right else "left",
        command=game.referee and game.referee.referee_command,
        ball=ball and (ball.p.x, ball.p.y, ball.v.x, ball.v.y),
        ours=ours,
        theirs=theirs,
    )
