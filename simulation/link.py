"""What trials need from a simulator. The two simulators differ in this link alone."""

from typing import NamedTuple, Protocol

from ..world.frame import Colour
from .scene import Scene


class Tick(NamedTuple):
    scene: Scene
    vision: list[bytes]
    """The league's vision packets, one for each camera."""


class Link(Protocol):
    def step(self) -> list[Tick]:
        """The next tick, or several, oldest first, if the simulator has run ahead."""
        ...

    def drive(self, colour: Colour, control: bytes) -> object:
        """Hands over a team's RobotControl."""

    def teleport(self, command: bytes) -> object:
        """Hands over a SimulatorCommand."""

    def announce(self, referee: bytes) -> None:
        """Broadcasts a referee packet to other programs, if the simulator is open to any."""

    def close(self) -> None:
        """Stops every robot that was driven."""
