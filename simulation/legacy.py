"""grSim's own packets, put into the terms of the ssl-simulation-protocol."""

import cmath
import math

from ..world.commands import DRIBBLER_SPEED
from ..world.frame import Colour
from ..world.proto import simulation_pb2
from .scene import TEAM_NUMBERS


def colour_of(yellow: bool) -> Colour:
    return Colour.YELLOW if yellow else Colour.BLUE


def robot_control(commands: simulation_pb2.GrSimCommands) -> bytes:
    control = simulation_pb2.RobotControl()
    for old in commands.commands:
        speed, elevation = cmath.polar(complex(max(old.kick_flat, 0.0), max(old.kick_up, 0.0)))
        move = control.commands.add(
            id=old.id,
            kick_speed=speed,
            kick_angle=math.degrees(elevation),
            dribbler_speed=DRIBBLER_SPEED * old.dribble,
        ).move
        if old.by_wheels:
            move.wheels.front_right, move.wheels.back_right = old.wheel1, old.wheel2
            move.wheels.back_left, move.wheels.front_left = old.wheel3, old.wheel4
        else:
            move.local.forward, move.local.left, move.local.angular = old.forward, old.left, old.angular
    return control.SerializeToString()


def simulator_command(replacement: simulation_pb2.GrSimReplacement) -> bytes:
    command = simulation_pb2.SimulatorCommand()
    if replacement.HasField("ball"):
        given = {field.name: value for field, value in replacement.ball.ListFields()}
        command.control.ball.CopyFrom(simulation_pb2.TeleportBall(z=0.0, vz=0.0, **given))
    for old in replacement.robots:
        command.control.robots.add(
            id=simulation_pb2.RobotId(id=old.id, team=TEAM_NUMBERS[colour_of(old.yellow)]),
            x=old.x,
            y=old.y,
            orientation=math.radians(old.degrees),
            present=old.on or not old.HasField("on"),
        )
    return command.SerializeToString()
