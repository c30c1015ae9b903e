"""What one attacker can do: run, take a free kick, catch a pass, and turn or dribble with the ball."""

import cmath
import math
from typing import NamedTuple

from ..agent.motion import Driver, Obstacle
from ..agent.travel import Limits, area_corner, travel_time
from ..world.commands import RobotCommand
from ..world.field import ROBOT_RADIUS
from ..world.frame import Ball, Frame, Robot
from ..world.geometry import Vec, clamp, cross, dot, facing, unit, wrap
from .bodies import KICKER_WIDTH, MOUTH

LIMITS = Limits(speed=3.5, acceleration=3.8)
DRIBBLE_SPEED = 1.5  # m/s
ELBOW_ROOM = 2 * ROBOT_RADIUS + 0.03  # m between two robots' centres
LAG = 0.02  # s until the wheels follow a command
HALVING_DELAY = 0.03  # s of further delay at which turns must be half as sharp, or they would ring
TURN_GAIN = 25  # 1/s
TURN_BRAKING = 45  # rad/s²
TOP_SPIN = 12.0  # rad/s
SWING_BRAKING = 25.0  # rad/s², round the ball
TOP_SWING = 5.0  # rad/s
SWING_STEP = 1.0  # rad/s from one command to the next, so that the wheels keep up sideways
CREEP_SPEED = 0.3  # m/s; any faster, and the ball is knocked away before the dribbler grips
CREEP_GAIN = 8.0  # 1/s
GRIP_REACH = MOUTH + 0.015  # m
KICK_REACH = MOUTH + 0.009  # m
SETTLED = 1.0  # m/s between the ball and the robot that holds it
SLIDE_ROOM = 0.04  # m; a slanting ball slides along the kicker, so it should land off-centre
SQUARE_UP = 0.5  # s before a pass arrives, from which getting on its line is all that counts
DEAD_BALL = 0.4  # m/s, below which a pass must be fetched


class Kick(NamedTuple):
    target: Vec
    speed: float
    lift: float = 0.0
    tolerance: float = 0.05
    """How far beside the target the ball may be heading, in metres."""


class Player:
    """One attacker. Frames are the defenders', so its own team is `theirs`."""

    def __init__(self, robot: Robot, frame: Frame, ball: Ball) -> None:
        self.delay = 0.0
        """Seconds by which the network or the cameras add to `LAG`."""
        self._driver = Driver(LIMITS)
        self._area = area_corner(frame.field)
        self._frame, self._heading = frame, robot.heading or 0.0
        self.see(robot, frame, ball)

    def see(self, robot: Robot, frame: Frame, ball: Ball) -> None:
        heading, elapsed = robot.heading or 0.0, frame.time - self._frame.time
        self._spin = wrap(heading - self._heading) / elapsed if elapsed else 0.0
        self.robot, self._frame, self._ball, self._heading = robot, frame, ball, heading

    @property
    def has_ball(self) -> bool:
        offset = (self._ball.position - self.robot.position) / facing(self._heading)
        return 0.0 < offset.real < GRIP_REACH and abs(offset.imag) < KICKER_WIDTH / 2 + 0.005

    def time_to(self, spot: Vec) -> float:
        return travel_time(self.robot.position, self.robot.velocity, spot, self._area, LIMITS)

    def run(self, spot: Vec, heading: float | None = None, speed: float = math.inf) -> RobotCommand:
        """Goes to `spot` round the other robots, facing the ball unless told otherwise."""
        robot, frame = self.robot, self._frame
        if heading is None:
            heading = cmath.phase(self._ball.position - robot.position)
        if abs(spot - robot.position) < 0.003 and abs(robot.velocity) < 0.03:
            return self._move(0j, heading)
        reach = abs(spot - robot.position) + 2 * ELBOW_ROOM
        obstacles = [
            Obstacle(other.position, ELBOW_ROOM, other.velocity, touch_speed=0.3)
            for other in (*frame.ours, *frame.theirs)
            if other is not robot and abs(other.position - robot.position) < reach
        ]
        command = self._driver.drive(
            robot, frame.time, spot, obstacles=obstacles, area=self._area, speed=speed
        )
        return self._turning(command, heading)

    def address(self, gap: float) -> RobotCommand:
        """Faces a resting ball from `gap` away. At `MOUTH` it takes the ball on the dribbler."""
        way = self._ball.position - self.robot.position
        speed = clamp((abs(way) - gap) * CREEP_GAIN, -CREEP_SPEED, CREEP_SPEED)
        return self._move(unit(way) * speed, cmath.phase(way))._replace(dribble=gap <= MOUTH)

    def strike(self, kick: Kick) -> RobotCommand:
        """Swings round a ball that it holds, and kicks. The ball stays put, so it is not yet in play."""
        ball = self._ball.position
        arm = (ball - self.robot.position) / facing(self._heading)
        spin = self._spin_to(cmath.phase(kick.target - ball), SWING_BRAKING, TOP_SWING)
        spin = clamp(spin, self._spin - SWING_STEP, self._spin + SWING_STEP)
        command = RobotCommand(self.robot.id, -1j * spin * arm, spin, dribble=True)
        return self._kicking(command, kick) if self._is_aimed(kick) else command

    def receive(self, spot: Vec, onward: Vec, redirect: float) -> RobotCommand:
        """Puts the dribbler in the way of a pass, as near to `spot` as there is time for."""
        ball, robot = self._ball, self.robot
        path, speed = unit(ball.velocity), abs(ball.velocity)
        ahead = dot(robot.position - ball.position, path)
        if speed < DEAD_BALL or ahead < 0.0:
            return self._fetch()
        stance = catching_stance(path, onward - robot.position, redirect)
        lane = ball.position - stance * complex(MOUTH, -SLIDE_ROOM * cross(stance, path))
        along, arrival = dot(spot - lane, path), ahead / speed
        if arrival < SQUARE_UP:
            stop = robot.position + robot.velocity * abs(robot.velocity) / (2 * LIMITS.acceleration)
            along = dot(stop - lane, path)
        return self.run(lane + path * along, cmath.phase(stance))._replace(dribble=True)

    def dribble(self, spot: Vec, target: Vec) -> RobotCommand:
        return self.run(spot, cmath.phase(target - self.robot.position), DRIBBLE_SPEED)._replace(dribble=True)

    def release(self, kick: Kick, now: bool) -> RobotCommand:
        """Turns with the ball towards the target, and kicks once it is aimed and the kick is wanted."""
        ball = self._ball
        command = self._move(
            0j, cmath.phase(kick.target - ball.position) - self._drift(kick, self.robot.velocity)
        )
        settled = abs(ball.velocity - self.robot.velocity) < SETTLED
        command = command._replace(dribble=True)
        return self._kicking(command, kick) if now and settled and self._is_aimed(kick) else command

    def _fetch(self) -> RobotCommand:
        towards = self._ball.position - self.robot.position
        spot = self._ball.position + self._ball.velocity * 0.2 - unit(towards) * MOUTH / 2
        return self.run(spot)._replace(dribble=True)

    def _kicking(self, command: RobotCommand, kick: Kick) -> RobotCommand:
        """A ball that is held by the very tip is out of the kicker's reach, so it is let go and run into."""
        speed, angle = cmath.polar(complex(kick.speed, kick.lift))
        if dot(self._ball.position - self.robot.position, facing(self._heading)) > KICK_REACH:
            command = command._replace(velocity=command.velocity + CREEP_SPEED, dribble=False)
        return command._replace(kick_speed=speed, kick_angle=math.degrees(angle))

    def _drift(self, kick: Kick, velocity: Vec) -> float:
        """The angle by which a kick goes wide, since it keeps the ball's sideways speed."""
        return math.atan2(cross(facing(self._heading), velocity), kick.speed)

    def _is_aimed(self, kick: Kick) -> bool:
        way = kick.target - self._ball.position
        error = wrap(self._heading + self._drift(kick, self._ball.velocity) - cmath.phase(way))
        return (abs(error) + abs(self._spin) * self.delay / 2) * abs(way) < kick.tolerance

    def _move(self, velocity: Vec, heading: float) -> RobotCommand:
        return self._turning(self._driver.command(self.robot, self._frame.time, velocity), heading)

    def _turning(self, command: RobotCommand, heading: float) -> RobotCommand:
        spin = self._spin_to(heading, TURN_BRAKING, TOP_SPIN)
        return RobotCommand(command.id, command.velocity * facing(-spin * LAG), spin)

    def _spin_to(self, heading: float, braking: float, top: float) -> float:
        error = wrap(heading - self._heading - self._spin * LAG)
        gain = TURN_GAIN / (1.0 + self.delay / HALVING_DELAY)
        stoppable = math.sqrt(2 * braking * abs(error) + (braking * self.delay) ** 2) - braking * self.delay
        return math.copysign(min(gain * abs(error), stoppable, top), error)


def catching_stance(path: Vec, onward: Vec, redirect: float) -> Vec:
    """The way to face: against the pass's `path`, and up to `redirect` radians round towards `onward`."""
    back = -unit(path)
    return back * facing(clamp(cmath.phase(onward * back.conjugate()), -redirect, redirect))
