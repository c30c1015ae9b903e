"""Where a simulator listens and sends. The defaults are grSim's."""

from typing import NamedTuple

from ..world import sockets
from ..world.frame import Colour


class Ports(NamedTuple):
    control: int = sockets.CONTROL_PORT
    blue: int = sockets.BLUE_PORT
    yellow: int = sockets.YELLOW_PORT
    grsim: int = sockets.GRSIM_PORT
    """For grSim's own packets, which it answers on the two status ports of their sender."""
    blue_status: int = 30011
    yellow_status: int = 30012

    def team(self, colour: Colour) -> int:
        return self.blue if colour is Colour.BLUE else self.yellow

    def status(self, colour: Colour) -> int:
        return self.blue_status if colour is Colour.BLUE else self.yellow_status


USUAL_PORTS = Ports()
