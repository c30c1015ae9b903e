"""What `shootcut play` and `shootcut advise` share."""

from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from .common import err

if TYPE_CHECKING:
    from ..strategies.playbook import Playbook

TrackerOption = Annotated[
    str, typer.Option(metavar="HOST:PORT", help="Where tracked frames arrive; none for raw vision alone.")
]


def narrate(learnt: Generator[int], playbook: "Playbook") -> None:
    """A line for each play as it is learnt."""
    with closing(learnt):
        for index in learnt:
            play = playbook.plays[index]
            err.print(f"Play {index}: {play.kind}, strategy {playbook.strategies[index]}, {play.ending}")
