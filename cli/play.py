"""`shootcut play`"""

from contextlib import closing
from typing import Annotated

import typer

from ..agent.choices import Defender, Fallback, Keeper
from ..world.frame import Colour
from .common import err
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
    from ..world import sockets
    from ..world.packets import Stream

    port = sockets.BLUE_PORT if team is Colour.BLUE else sockets.YELLOW_PORT
    robots = sockets.Address.parse(host if ":" in host else f"{host}:{port}")
    addresses = {
        Stream.VISION: [sockets.Address.parse(vision, sockets.SIMULATOR_VISION.host)],
        Stream.REFEREE: [sockets.Address.parse(referee, sockets.REFEREE.host)],
    }
    file = PlaybookFile(playbook) if playbook else None
    ours = Team(
        team, defender=defender, fallback=fallback, keeper=keeper, playbook=file and file.playbook, side=side
    )
    book = ours.counter.playbook
    with sockets.Listener(addresses, interface) as listener, sockets.Sender(robots) as sender:
        err.print(
            f"Playing as {team} with {len(book)} plays known. Commands go to {robots}. Ctrl-C stops it."
        )
        with closing(live.play(ours, live.arrivals(listener, addresses), sender, file)) as learnt:
            for index in learnt:
                new = book.plays[index]
                err.print(f"Play {index}: {new.kind}, strategy {book.strategies[index]}, {new.ending}")
