"""`shootcut play`"""

from typing import Annotated

import typer

from ..agent.choices import Defender, Fallback, Keeper
from ..world.frame import Colour
from ..world.packets import Stream
from .common import err
from .interrupts import between_frames
from .live import interruptible, narrate
from .options import (
    DefenderOption,
    FallbackOption,
    InterfaceOption,
    KeeperOption,
    OurSide,
    OurTeam,
    PlaybookOption,
    RefereeOption,
    VisionOption,
)


def play(
    team: OurTeam,
    defender: DefenderOption = Defender.SHOOTCUT,
    fallback: FallbackOption = Fallback.REACTIVE,
    keeper: KeeperOption = Keeper.ACTIVE,
    playbook: PlaybookOption = None,
    side: OurSide = None,
    host: Annotated[
        str, typer.Option(help="The simulator's host, or HOST:PORT for robot commands.")
    ] = "127.0.0.1",
    vision: VisionOption = "224.5.23.2:10020",
    referee: RefereeOption = "224.5.23.1:10003",
    interface: InterfaceOption = None,
) -> None:
    """Defend against any opponent in a simulator, until Ctrl-C.

    The robot that the referee names keeps goal, and every other one defends.

    Example: shootcut play --team blue --playbook rivals.json
    """
    from ..agent import live
    from ..agent.team import Team
    from ..strategies.storage import PlaybookFile
    from ..world.arrivals import arrivals, parse_addresses
    from ..world.sockets import BLUE_PORT, YELLOW_PORT, Address, Listener, Sender, check_interface

    port = BLUE_PORT if team is Colour.BLUE else YELLOW_PORT
    simulator = Address.parse(host if ":" in host else f"{host}:{port}")
    addresses = parse_addresses({Stream.VISION: vision, Stream.REFEREE: referee})
    check_interface(interface)
    file = PlaybookFile(playbook) if playbook else None
    if file:
        file.save()  # a path that cannot be written is refused now
    with between_frames() as checkpoint:
        stored = file and file.playbook
        ours = Team(team, defender=defender, fallback=fallback, keeper=keeper, playbook=stored, side=side)
        book = ours.counter.playbook
        with Listener(addresses, interface) as listener, Sender(simulator) as sender:
            err.print(f"Playing as {team}, {len(book)} plays known. Sending to {simulator}. Ctrl-C stops it.")
            batches = interruptible(arrivals(listener, addresses), checkpoint)
            narrate(live.play(ours, batches, sender, file), book)
