"""What `shootcut play` and `shootcut advise` share."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from ..world.packets import Packet
from .common import err

if TYPE_CHECKING:
    from ..strategies.playbook import Playbook


def interruptible(batches: Iterable[list[Packet]], checkpoint: Callable[[], None]) -> Iterator[list[Packet]]:
    for batch in batches:
        checkpoint()
        yield batch


def narrate(learnt: Generator[int], playbook: "Playbook") -> None:
    """A line for each play as it is learnt."""
    with closing(learnt):
        for index in learnt:
            play = playbook.plays[index]
            err.print(f"Play {index}: {play.kind}, strategy {playbook.strategies[index]}, {play.ending}")
