"""Where everything really is in a simulator, and the command that puts it somewhere else."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ..world.field import Field
from ..world.frame import Ball, Colour, Frame, Robot, Side
from ..world.geometry import Vec, wrap
from ..world.proto import simulation_pb2

TEAM_NUMBERS = {Colour.YELLOW: 1, Colour.BLUE: 2}
PARKING_GAP = 0.5  # m between parked robots, which would otherwise collide
PARKING_ROW = 10.0  # m from the long axis: beyond the wall of any field


class Scene(NamedTuple):
    """The true state, in the simulator's own axes. Attackers and judge see it; our team never does."""

    time: float
    field: Field
    ball: Ball
    blue: tuple[Robot, ...]
    yellow: tuple[Robot, ...]

    def team(self, colour: Colour) -> tuple[Robot, ...]:
        return self.blue if colour is Colour.BLUE else self.yellow

    def seen_by(self, colour: Colour, side: Side) -> Frame:
        """In the axes of the team that defends `side`."""
        ball = self.ball._replace(
            position=side.turn(self.ball.position), velocity=side.turn(self.ball.velocity)
        )
        ours, theirs = turned(self.team(colour), side), turned(self.team(colour.other), side)
        return Frame(self.time, self.field, ball, ours, theirs, side=side)


def turned(robots: tuple[Robot, ...], side: Side) -> tuple[Robot, ...]:
    """From the simulator's axes to those of the team that defends `side`, and equally back."""
    if side is Side.LEFT:
        return robots
    return tuple(Robot(r.id, -r.position, -r.velocity, wrap((r.heading or 0.0) + math.pi)) for r in robots)


def teleport(
    ball: Vec,
    robots: dict[Colour, tuple[Robot, ...]],
    parked: Iterable[tuple[Colour, int]] = (),
    ball_velocity: Vec = 0j,
) -> bytes:
    """The SimulatorCommand that sets objects down, and takes the `parked` robots off the field."""
    command = simulation_pb2.SimulatorCommand()
    control = command.control
    control.ball.CopyFrom(
        simulation_pb2.TeleportBall(
            x=ball.real, y=ball.imag, z=0.0, vx=ball_velocity.real, vy=ball_velocity.imag, vz=0.0
        )
    )

    def put(colour: Colour, number: int, spot: Vec, heading: float, present: bool) -> None:
        robot = simulation_pb2.RobotId(id=number, team=TEAM_NUMBERS[colour])
        placed = control.robots.add(id=robot, x=spot.real, y=spot.imag, orientation=heading, present=present)
        placed.vx = placed.vy = placed.angular = 0.0  # ER-Force's simulator keeps a velocity that is left out

    for colour, number in parked:
        spot = complex(number * PARKING_GAP, PARKING_ROW + TEAM_NUMBERS[colour] * PARKING_GAP)
        put(colour, number, spot, 0.0, present=False)
    for colour, team in robots.items():
        for robot in team:
            put(colour, robot.id, robot.position, robot.heading or 0.0, present=True)
    return command.SerializeToString()
