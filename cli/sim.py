"""`shootcut sim`"""

from contextlib import closing
from enum import StrEnum
from typing import Annotated

import typer

from ..world.field import DIVISION_A, DIVISION_B
from .common import err


class Division(StrEnum):
    A = "A"
    B = "B"


SET_UPS = {Division.A: (DIVISION_A, 11), Division.B: (DIVISION_B, 6)}


def sim(
    division: Annotated[
        Division, typer.Option(case_sensitive=False, help="A is 12 x 9 m and 11 a side; B is 9 x 6 m and 6.")
    ] = Division.B,
    realistic: Annotated[
        bool, typer.Option("--realistic", help="Give the cameras noise, delay and dropouts.")
    ] = False,
    speed: Annotated[float, typer.Option(min=0.01, max=20, help="Times real time.")] = 1.0,
    vision: Annotated[
        str, typer.Option(metavar="HOST:PORT", help="Where to send vision.")
    ] = "224.5.23.2:10020",
    interface: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Also serve the network of this local address."),
    ] = None,
) -> None:
    """Run the embedded simulator on grSim's ports, until Ctrl-C.

    It takes the ssl-simulation-protocol on ports 10300-10302 and grSim's own packets on 20011.

    Example: shootcut sim --division A --realistic
    """
    from ..simulation.cameras import PERFECT, REALISTIC
    from ..simulation.embedded import Embedded
    from ..simulation.server import Server
    from ..world.sockets import SIMULATOR_VISION, Address

    field, robots = SET_UPS[division]
    address = Address.parse(vision, SIMULATOR_VISION.host)
    simulator = Embedded(field, REALISTIC if realistic else PERFECT, robots=robots)
    with closing(Server(simulator, address, interface, speed=speed)) as server:
        server.tick()
        err.print(f"Division {division}, {robots} a side. Vision goes to {address}. Ctrl-C stops it.")
        while True:
            server.tick()
