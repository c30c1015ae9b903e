"""Robot commands, and their encoding in the ssl-simulation-protocol."""

from collections.abc import Iterable
from typing import NamedTuple

from .geometry import Vec
from .proto import simulation_pb2

DRIBBLER_SPEED = 5000.0  # rpm


class RobotCommand(NamedTuple):
    id: int
    velocity: Vec = 0j
    """In the robot's own axes, forward + left * 1j: the one form that every simulator takes."""
    spin: float = 0.0
    """In rad/s, counter-clockwise."""
    kick_speed: float = 0.0
    kick_angle: float = 0.0
    """In degrees of elevation."""
    dribble: bool = False


def encode(commands: Iterable[RobotCommand]) -> bytes:
    control = simulation_pb2.RobotControl()
    for command in commands:
        local = control.commands.add(
            id=command.id,
            kick_speed=command.kick_speed,
            kick_angle=command.kick_angle,
            dribbler_speed=DRIBBLER_SPEED if command.dribble else 0.0,
        ).move.local
        local.forward, local.left, local.angular = command.velocity.real, command.velocity.imag, command.spin
    return control.SerializeToString()
