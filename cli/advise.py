"""`shootcut advise`"""

from typing import Annotated

import typer

from ..agent.choices import Fallback
from ..world.errors import InputError
from ..world.field import MAX_ROBOTS
from ..world.packets import Stream
from .common import err
from .interrupts import between_frames
from .live import interruptible, narrate
from .options import (
    FallbackOption,
    InterfaceOption,
    OurSide,
    OurTeam,
    PlaybookOption,
    RefereeOption,
    TrackerOption,
    VisionOption,
)


def advise(
    team: OurTeam,
    playbook: PlaybookOption = None,
    to: Annotated[str, typer.Option(metavar="HOST:PORT", help="Where to send advice.")] = "127.0.0.1:10070",
    robots: Annotated[
        str | None,
        typer.Option(
            metavar="IDS", help="The robots to find posts for, as in 1,2. [default: all but the keeper]"
        ),
    ] = None,
    speed: Annotated[float, typer.Option(help="Our top speed in m/s.")] = 3.0,
    acceleration: Annotated[float, typer.Option(help="Our acceleration in m/s².")] = 3.0,
    fallback: FallbackOption = Fallback.HOLD,
    side: OurSide = None,
    vision: VisionOption = "224.5.23.2:10006,10020",
    tracker: TrackerOption = "224.5.23.2:10010",
    referee: RefereeOption = "224.5.23.1:10003",
    interface: InterfaceOption = None,
) -> None:
    """Send advice to a team's own program, one UDP message a frame, until Ctrl-C.

    The schema is world/proto/advice.proto. It commands no robot, so with --playbook and no receiver it
    just watches a match and learns. Of several addresses for a stream, it follows the first that is live.

    Example: shootcut advise --team blue --robots 1,2 --playbook rivals.json
    """
    from ..agent import live
    from ..agent.adviser import Adviser
    from ..agent.travel import Limits
    from ..agent.units import checked_limits
    from ..world.arrivals import arrivals, parse_addresses
    from ..world.observer import Observer
    from ..world.sockets import Address, Listener, Sender, check_interface

    receiver, defenders = Address.parse(to), None if robots is None else _ids(robots)
    addresses = parse_addresses({Stream.VISION: vision, Stream.TRACKED: tracker, Stream.REFEREE: referee})
    limits = checked_limits(Limits(speed, acceleration))
    check_interface(interface)
    with between_frames() as checkpoint:
        adviser = Adviser(playbook, fallback, limits)
        book, observer = adviser.playbook, Observer(team, side)
        with Listener(addresses, interface) as listener, Sender(receiver) as sender:
            err.print(f"Advising {team}, {len(book)} plays known. Sending to {receiver}. Ctrl-C stops it.")
            batches = interruptible(arrivals(listener, addresses), checkpoint)
            narrate(live.advise(adviser, observer, batches, sender, defenders), book)


def _ids(text: str) -> set[int]:
    ids = text.replace(",", " ").split()
    if not ids or not set(ids) <= set(map(str, range(MAX_ROBOTS))):
        raise InputError(f"--robots takes ids from 0 to {MAX_ROBOTS - 1}, as in 1,2, not {text!r}")
    return set(map(int, ids))
