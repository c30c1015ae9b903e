"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from ..agent.choices import Defender, Fallback, Keeper
from ..world.frame import Colour, Side

OurTeam = Annotated[Colour, typer.Option("--team", case_sensitive=False, help="Our colour.")]
OurSide = Annotated[
    Side | None,
    typer.Option(
        case_sensitive=False, help="The half that we defend, if the referee does not say: left is -x."
    ),
]
DefenderOption = Annotated[
    Defender,
    typer.Option(case_sensitive=False, help="Our method, the published one, one without memory, or none."),
]
FallbackOption = Annotated[
    Fallback, typer.Option(case_sensitive=False, help="What a defender does while memory offers nothing.")
]
KeeperOption = Annotated[Keeper, typer.Option(case_sensitive=False, help="How the goal is kept.")]
PlaybookOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Start from this playbook, and save it after every play.")
]
VisionOption = Annotated[str, typer.Option(metavar="HOST:PORT", help="Where vision arrives.")]
TrackerOption = Annotated[
    str, typer.Option(metavar="HOST:PORT", help="Where tracked frames arrive; none for raw vision alone.")
]
RefereeOption = Annotated[str, typer.Option(metavar="HOST:PORT", help="Where the referee's packets arrive.")]
InterfaceOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Listen on the interface with this address, not on all.")
]
