"""Choosing the plays that a playbook keeps."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from ..world.errors import InputError
from .playbook import Entry, Playbook


def pruned(
    entries: Iterable[Entry],
    keep: int | None = None,
    strategies: Collection[int] = (),
    plays: Collection[int] = (),
    sources: Collection[str] = (),
) -> list[Entry]:
    """Drops what is named, and all but the `keep` latest plays of each strategy.

    A strategy's latest shot is among those kept: plays that were cut short do not say how it ends.
    """
    filed = Playbook(entries).entries
    for what, named, known in (
        ("strategy", strategies, {strategy for _, strategy in filed}),
        ("play", plays, range(len(filed))),
        ("source", sources, {play.source for play, _ in filed}),
    ):
        if unknown := [name for name in named if name not in known]:
            raise InputError(
                f"the playbook has no {what} {unknown[0]!r}; `shootcut playbook list` shows them"
            )
    members: defaultdict[int | None, list[int]] = defaultdict(list)
    for index, (play, strategy) in enumerate(filed):
        if strategy not in strategies and index not in plays and play.source not in sources:
            members[strategy].insert(0, index)
    kept: list[int] = []
    for latest_first in members.values():
        shot = [index for index in latest_first if filed[index].play.shot][:1]
        kept += list(dict.fromkeys(shot + latest_first))[:keep]
    return [filed[index] for index in sorted(kept)]
