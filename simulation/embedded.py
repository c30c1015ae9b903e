"""The embedded simulator: deterministic, in lock step, and speaking the league's protocols."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from ..world.field import DIVISION_B, MAX_ROBOTS, Field
from ..world.frame import Ball, Colour, Robot
from ..world.geometry import Vec, facing, wrap
from ..world.proto import simulation_pb2
from . import physics
from .bodies import BALL, NOBODY, ROBOT, TICK, WHEEL_RADIUS, walls
from .cameras import PERFECT, Cameras, Faults
from .link import Tick
from .scene import TEAM_NUMBERS, Scene

FIRST_INDEX = {Colour.BLUE: 0, Colour.YELLOW: MAX_ROBOTS}
COLOURS = {number: colour for colour, number in TEAM_NUMBERS.items()}
COMMAND_LIFE = 60  # ticks without a packet, after which a team's wheels stop
LINE_UP_GAP = 0.4  # m
LARGEST = 1000.0  # m, m/s or rad/s; a number beyond it is taken for a mistake


class Kicker(NamedTuple):
    ball_contact: bool = False
    flat_kick: bool = False
    """Whether it has just made one."""
    chip_kick: bool = False


class Embedded:
    """A `Link` that is its own simulator. It starts with `robots` a side lined up across each half."""

    def __init__(
        self, field: Field = DIVISION_B, faults: Faults = PERFECT, seed: int = 0, robots: int = 0
    ) -> None:
        self._field = field
        self._walls = walls(field)
        self._cameras = Cameras(faults, seed)
        self._ball = np.zeros(1, BALL)
        self._ball["holder"] = NOBODY
        self._robots = np.zeros(2 * MAX_ROBOTS, ROBOT)
        self._dribbling = self._robots["dribbling"]
        self._ticks = 0
        self._commanded = dict.fromkeys(Colour, 0)
        for colour, end in ((Colour.BLUE, -1), (Colour.YELLOW, 1)):
            for number in range(robots):
                spot = complex(end * field.length / 4, (number - (robots - 1) / 2) * LINE_UP_GAP)
                self._put(FIRST_INDEX[colour] + number, spot, cmath.phase(-end), present=True)

    def step(self) -> list[Tick]:
        for colour, first in FIRST_INDEX.items():
            if self._ticks - self._commanded[colour] == COMMAND_LIFE:
                self._robots["orders"][first : first + MAX_ROBOTS] = 0.0
        physics.advance(self._ball, self._robots, self._walls)
        self._ticks += 1
        scene = self._scene()
        return [Tick(scene, self._cameras.capture(scene))]

    def drive(self, colour: Colour, control: bytes) -> None:
        """Takes a RobotControl. A move or a dribbler speed that it leaves out stays as it is."""
        self._commanded[colour] = self._ticks
        for command in simulation_pb2.RobotControl.FromString(control).commands:
            if command.id < MAX_ROBOTS:
                self._command(FIRST_INDEX[colour] + command.id, command)

    def kicker(self, colour: Colour, number: int) -> Kicker:
        return Kicker(*physics.kicker(self._ball, self._robots, FIRST_INDEX[colour] + number))

    def teleport(self, command: bytes) -> None:
        """Takes a SimulatorCommand. A coordinate that it leaves out stays as it is."""
        control = simulation_pb2.SimulatorCommand.FromString(command).control
        if control.HasField("ball"):
            spot, velocity, height, climb, *_ = self._ball[0].item()
            x, y, z = _given(control.ball, x=spot.real, y=spot.imag, z=height)
            vx, vy, vz = _given(control.ball, vx=velocity.real, vy=velocity.imag, vz=climb)
            self._ball[0] = (complex(x, y), complex(vx, vy), max(z, 0.0), vz, 0j, 0.0, NOBODY, 0j)
        for robot in control.robots:
            if robot.id.id < MAX_ROBOTS and robot.id.team in COLOURS:
                index = FIRST_INDEX[COLOURS[robot.id.team]] + robot.id.id
                spot, _, heading, *_, present = self._robots[index].item()
                x, y, heading = _given(robot, x=spot.real, y=spot.imag, orientation=heading)
                vx, vy, spin, present = _given(robot, vx=0.0, vy=0.0, angular=0.0, present=present)
                self._put(index, complex(x, y), heading, bool(present))
                physics.steer(self._robots, index, complex(vx, vy) / facing(heading), spin)

    def announce(self, referee: bytes) -> None:
        """Nobody outside this process can listen."""

    def close(self) -> None:
        """Nothing moves between steps."""

    def _put(self, index: int, spot: Vec, heading: float, present: bool) -> None:
        self._robots[index] = (spot, 0j, heading, 0.0, 0.0, 0.0, 0, False, False, present)
        if self._ball["holder"][0] == index:
            self._ball["holder"] = NOBODY

    def _command(self, index: int, command: simulation_pb2.RobotCommand) -> None:
        speed, angle = command.kick_speed, command.kick_angle
        if speed > 0.0 and math.isfinite(speed + angle):
            physics.kick(self._ball, self._robots, index, speed * facing(math.radians(angle)))
        if command.HasField("dribbler_speed"):
            self._dribbling[index] = command.dribbler_speed > 0.0
        move = command.move
        match move.WhichOneof("velocity"):
            case "local":
                local = move.local
                self._steer(index, complex(local.forward, local.left), local.angular)
            case "field":
                ahead = facing(self._robots["heading"][index])
                self._steer(index, complex(move.field.x, move.field.y) / ahead, move.field.angular)
            case "wheels":  # in rad/s, as grSim reads them
                rates = _given(move.wheels, front_right=0, back_right=0, back_left=0, front_left=0)
                self._robots["orders"][index] = np.multiply(rates, WHEEL_RADIUS)
            case _:
                pass

    def _steer(self, index: int, velocity: Vec, spin: float) -> None:
        if cmath.isfinite(velocity + spin):
            physics.steer(self._robots, index, velocity, spin)

    def _scene(self) -> Scene:
        position, velocity, height, *_ = self._ball[0].item()
        robots = self._robots
        teams: tuple[list[Robot], list[Robot]] = ([], [])
        spots, velocities, headings = (robots[name].tolist() for name in ("position", "velocity", "heading"))
        for index in np.flatnonzero(robots["present"]).tolist():
            team, number = divmod(index, MAX_ROBOTS)
            teams[team].append(Robot(number, spots[index], velocities[index], wrap(headings[index])))
        ball = Ball(position, velocity, max(height, 0.0))
        return Scene(self._ticks * TICK, self._field, ball, tuple(teams[0]), tuple(teams[1]))


def _given(
    message: simulation_pb2.TeleportBall | simulation_pb2.TeleportRobot | simulation_pb2.WheelVelocity,
    **defaults: float,
) -> list[float]:
    """The named fields of a message, with the default for each that is absent or absurd."""
    sent = {field.name: value for field, value in message.ListFields()}
    return [
        sent[name] if abs(sent.get(name, math.nan)) < LARGEST else kept for name, kept in defaults.items()
    ]
