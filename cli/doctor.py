"""`shootcut doctor`"""

from typing import Annotated

import typer

from ..world.packets import Stream
from .common import JsonOption, out, print_json, progress
from .options import InterfaceOption, RefereeOption, TrackerOption, VisionOption


def doctor(
    seconds: Annotated[float, typer.Option(min=0.1, max=600, help="How long to listen.")] = 3.0,
    vision: VisionOption = "224.5.23.2:10006,10020",
    tracker: TrackerOption = "224.5.23.2:10010,11010",
    referee: RefereeOption = "224.5.23.1:10003,11003",
    interface: InterfaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show which of the league's streams arrive, and what to do about those that do not.

    It only listens: it sends nothing and changes no setting.

    Example: shootcut doctor
    """
    from rich.table import Table

    from ..world.arrivals import parse_addresses
    from ..world.checkup import examine, remedies

    addresses = parse_addresses({Stream.VISION: vision, Stream.TRACKED: tracker, Stream.REFEREE: referee})
    with progress() as bar:
        task = bar.add_task("Listening", total=1.0)
        findings = examine(addresses, interface, seconds, lambda share: bar.update(task, completed=share))
    advice = remedies(findings)
    rows = [(each.stream.name.lower(), str(each.address), each.rates, each.content) for each in findings]
    if as_json:
        keys = "stream", "address", "rates", "content"
        print_json({"streams": [dict(zip(keys, row, strict=True)) for row in rows], "advice": advice})
        return
    table = Table("Stream", "Address", "Packets/s", "From", "Holds", box=None, pad_edge=False)
    for stream, address, rates, content in rows:
        counts = "\n".join(f"{rate:.0f}" for rate in rates.values())
        table.add_row(stream, address, counts or "none", "\n".join(rates), content)
    out.print(table)
    for line in advice or ["All that shootcut needs arrives."]:
        out.print(f"\n{line}", soft_wrap=True)
