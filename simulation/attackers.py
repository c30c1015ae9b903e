"""The scripted attackers: they play one staged scenario, through robot commands alone."""

import cmath
import math

from ..world.ball import travel_time
from ..world.commands import RobotCommand
from ..world.frame import Ball, Frame, Robot
from ..world.geometry import Vec, clamp, dot, unit
from .bodies import MOUTH, TICK
from .scenario import HARDEST_KICK, KICKER, Scenario
from .shooting import open_aim, widest_aim
from .skills import Kick, Player, catching_stance

STAND_OFF = 0.16  # m from the kicker's centre to the ball, while it waits
RUN_UP_TIME = 0.5  # s in which it takes hold of the ball
SWING_TIME = 0.2  # s before the kick at which it first shows where the ball will go
UNDER_WAY = 0.015  # m/s
START_TIME = TICK  # s for which a robot still looks at rest after a command that was not delayed
LONGEST_DELAY = 0.1  # s
EARLY = 0.05  # s by which a receiver should beat the ball to its spot
PATIENCE = 1.0  # s for which a holder waits for its receiver, or a shooter for a better gap
GONE = MOUTH + 0.03  # m from the kicker's centre
KICKED = 1.0  # m/s away from the kicker
DRIBBLED = 0.1  # m from the end of a dribble
PASS_TOLERANCE = 0.04  # m per second of the ball's travel, which the receiver has to make up for it
SHOT_TOLERANCE = 0.04  # m


def line_up(play: Scenario) -> tuple[Robot, ...]:
    """The attackers before the whistle. All face the ball, and the kicker gives nothing away."""
    spots = {KICKER: play.ball - _idle_direction(play) * STAND_OFF} | play.attackers
    return tuple(Robot(n, spot, heading=cmath.phase(play.ball - spot)) for n, spot in spots.items())


def _idle_direction(play: Scenario) -> Vec:
    """Towards the middle of the attacked half."""
    return unit(play.keeper.real / 2 - play.ball) or -1 + 0j


class Attackers:
    def __init__(self, play: Scenario, whistle: float) -> None:
        self.kicks: list[float] = []
        """When each kick so far was taken."""
        self._play = play
        self._kickers, self._origins = play.kickers, play.origins
        self._redirect = math.radians(play.redirect)
        self._due = whistle + play.wait[0]
        self._players: dict[int, Player] = {}
        self._aim = 0.0 if play.aim == "open" else play.aim
        self._caught = self._run_up = math.inf
        self._under_way = self._dribbled = self._fired = self._running = False

    def act(self, frame: Frame, ball: Ball) -> list[RobotCommand]:
        """The commands for one frame of the true state, which is in the defenders' axes."""
        for robot in frame.theirs:
            if robot.id not in self._players:
                self._players[robot.id] = Player(robot, frame, ball)
            self._players[robot.id].see(robot, frame, ball)
        if not self._players.keys() >= set(self._kickers):
            return []
        self._notice_kick(frame.time, ball)
        turn = len(self.kicks)
        on_ball = self._kickers[turn] if turn < len(self._kickers) else None
        return [
            self._play_ball(player, frame, ball)
            if number == on_ball
            else self._support(number, player, frame)
            for number, player in self._players.items()
        ]

    def _notice_kick(self, time: float, ball: Ball) -> None:
        if self._fired:
            away = ball.position - self._players[self._kickers[len(self.kicks)]].robot.position
            if abs(away) > GONE and dot(ball.velocity, unit(away)) > KICKED:
                self.kicks.append(time)
                self._caught, self._dribbled, self._fired = math.inf, False, False

    def _play_ball(self, player: Player, frame: Frame, ball: Ball) -> RobotCommand:
        turn = len(self.kicks)
        if turn == 0:
            return self._take_free_kick(player, frame, ball)
        incoming = self._play.passes[turn - 1]
        if not player.has_ball:
            return player.receive(incoming.to, self._target(turn, frame), self._redirect)
        if incoming.dribble is not None and not self._dribbled:
            self._dribbled = abs(incoming.dribble - player.robot.position) < DRIBBLED
            return player.dribble(incoming.dribble, self._target(turn, frame))
        self._caught = min(self._caught, frame.time)
        command = player.release(
            self._kick(frame, ball.position), self._receiver_is_ready(frame.time - self._caught)
        )
        self._fired |= command.kick_speed > 0.0
        return command

    def _take_free_kick(self, player: Player, frame: Frame, ball: Ball) -> RobotCommand:
        waited = frame.time - self._due + SWING_TIME
        if waited < -RUN_UP_TIME:
            return player.address(STAND_OFF)
        self._measure_delay(player.robot, frame.time)
        if waited < 0.0 or not player.has_ball or not self._receiver_is_ready(waited):
            return player.address(MOUTH)
        self._fired = True
        return player.strike(self._kick(frame, ball.position))

    def _measure_delay(self, kicker: Robot, time: float) -> None:
        """From how long the kicker takes to start its run-up."""
        self._run_up = min(self._run_up, time)
        self._under_way |= abs(kicker.velocity) > UNDER_WAY
        if not self._under_way:
            for player in self._players.values():
                player.delay = clamp(time - self._run_up - START_TIME, 0.0, LONGEST_DELAY)

    def _support(self, number: int, player: Player, frame: Frame) -> RobotCommand:
        """Off the ball: wait for the first kick, then run to where the next pass will come."""
        play, turn = self._play, len(self.kicks)
        if turn == 0:
            if play.passes and number == play.passes[0].receiver:
                self._running |= self._lateness() > max(self._due - SWING_TIME - frame.time, 0.0)
            if not (self._running and number == play.passes[0].receiver):
                return player.run(play.attackers.get(number, player.robot.position))
        for index in range(max(turn - 1, 0), len(play.passes)):
            if play.passes[index].receiver == number:
                return player.run(play.passes[index].to, cmath.phase(self._stance(index, frame)))
        return player.run(play.decoys.get(number, player.robot.position))

    def _kick(self, frame: Frame, origin: Vec) -> Kick:
        turn = len(self.kicks)
        if turn < len(self._play.passes):
            planned = self._play.passes[turn]
            target = planned.to + self._stance(turn, frame) * MOUTH
            tolerance = PASS_TOLERANCE * self._flight(turn)
            return Kick(target, planned.speed_from(origin), planned.lift, tolerance)
        if self._play.aim == "open" and frame.time < (self._caught if turn else self._due) + PATIENCE:
            self._aim = open_aim(frame.field, origin, frame.ours, self._aim)
        return Kick(self._target(turn, frame), HARDEST_KICK, tolerance=SHOT_TOLERANCE)

    def _target(self, turn: int, frame: Frame) -> Vec:
        if turn < len(self._play.passes):
            return self._play.passes[turn].to
        widest = widest_aim(frame.field, self._origins[turn])
        return frame.field.goal + clamp(self._aim, -widest, widest) * 1j

    def _stance(self, index: int, frame: Frame) -> Vec:
        spot = self._play.passes[index].to
        return catching_stance(
            spot - self._origins[index], self._target(index + 1, frame) - spot, self._redirect
        )

    def _flight(self, index: int) -> float:
        planned, origin = self._play.passes[index], self._origins[index]
        return travel_time(planned.speed_from(origin), abs(planned.to - origin) - MOUTH)

    def _lateness(self) -> float:
        """By how long the next receiver would miss a pass kicked now."""
        turn = len(self.kicks)
        planned = self._play.passes[turn]
        return self._players[planned.receiver].time_to(planned.to) + EARLY - self._flight(turn)

    def _receiver_is_ready(self, waited: float) -> bool:
        return (
            len(self.kicks) == len(self._play.passes)
            or waited > PATIENCE
            or self._fired
            or self._lateness() <= 0.0
        )
