"""`shootcut playbook`"""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from ..world.errors import InputError
from .common import JsonOption, out, print_json

playbook = typer.Typer(
    rich_markup_mode=None,
    help="List, merge and prune playbooks.\n\nExample: shootcut playbook list rivals.json",
)

File = Annotated[Path, typer.Argument(metavar="FILE")]


@playbook.command("list")
def list_(file: File, as_json: JsonOption = False) -> None:
    """Show the plays of a playbook.

    Example: shootcut playbook list rivals.json
    """
    from ..strategies.playbook import Playbook
    from ..strategies.storage import read_playbook

    opponent, entries = read_playbook(file)
    book = Playbook(entries)
    columns = "play", "strategy", "kind", "kicks", "ending", "start", "source"
    rows = [
        (index, strategy, play.kind, len(play.kicks), play.ending, play.start, play.source)
        for index, (play, strategy) in enumerate(book.entries)
    ]
    if as_json:
        return print_json(
            {"opponent": opponent, "plays": [dict(zip(columns, row, strict=True)) for row in rows]}
        )
    title = f"{opponent or file.name}: {len(book)} plays of {len(set(book.strategies))} strategies"
    table = Table(*map(str.capitalize, columns), title=title)
    for row in rows:
        table.add_row(*map(str, row))
    return out.print(table)


@playbook.command()
def merge(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The playbook to add to; it may be new.")],
    others: Annotated[list[Path], typer.Argument(metavar="OTHER...")],
) -> None:
    """Add the plays of other playbooks to FILE, without duplicates.

    Example: shootcut playbook merge rivals.json monday.json tuesday.json
    """
    from ..strategies.storage import PlaybookFile, read_playbook

    target = PlaybookFile(file)
    book, before = target.playbook, len(target.playbook)
    for opponent, entries in [read_playbook(other) for other in others]:
        book.opponent = book.opponent or opponent
        for play, _ in entries:
            book.add(play)
    target.save()
    out.print(f"{file} has {len(book)} plays, {len(book) - before} of them new.", soft_wrap=True)


@playbook.command()
def prune(
    file: File,
    keep: Annotated[
        int | None, typer.Option(min=1, help="Keep this many latest plays of each strategy.")
    ] = None,
    strategy: Annotated[list[int] | None, typer.Option(help="Drop this strategy. May be repeated.")] = None,
    play: Annotated[list[int] | None, typer.Option(help="Drop this play. May be repeated.")] = None,
    source: Annotated[
        list[str] | None, typer.Option(help="Drop the plays of this log. May be repeated.")
    ] = None,
) -> None:
    """Drop plays from a playbook. Strategies keep their numbers.

    Example: shootcut playbook prune rivals.json --keep 10 --strategy 3
    """
    from ..strategies.pruning import pruned
    from ..strategies.storage import read_playbook, write_playbook

    if not (keep or strategy or play or source):
        raise InputError("say what to drop: --keep, --strategy, --play or --source")
    opponent, entries = read_playbook(file)
    left = pruned(entries, keep, strategy or (), play or (), source or ())
    write_playbook(file, opponent, left)
    out.print(f"{file} has {len(left)} plays left of {len(entries)}.", soft_wrap=True)
