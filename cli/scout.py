"""`shootcut scout`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Column, Table

from .common import JsonOption, err, needs_extra, out, print_json, progress
from .outputs import check_outputs

if TYPE_CHECKING:
    from ..strategies.dossier import Dossier

TeamOption = Annotated[
    str, typer.Option(metavar="NAME|blue|yellow", help="The team that takes the set-plays.")
]


def scout(
    logs: Annotated[
        list[Path],
        typer.Argument(metavar="LOG...", exists=True, dir_okay=False, help="Match logs, plain or gzip."),
    ],
    team: TeamOption,
    report: Annotated[Path | None, typer.Option(metavar="HTML", help="Write a report with drawings.")] = None,
    csv: Annotated[
        Path | None, typer.Option("--csv", metavar="CSV", help="Write a row for each action.")
    ] = None,
    playbook: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Add the plays to this playbook.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Logs read at once.  [default: one a core]")] = None,
    as_json: JsonOption = False,
) -> None:
    """Find a team's set-plays in match logs, and sort them into strategies.

    Example: shootcut scout logs/*.log.gz --team "TIGERs Mannheim" --report tigers.html --playbook tigers.json
    """
    from joblib import cpu_count

    from ..strategies import dossier, export
    from ..strategies.storage import PlaybookFile

    check_outputs([report, csv, playbook], logs)
    write_report = None
    if report:
        with needs_extra("report"):
            from ..strategies.report import write_report
    file = PlaybookFile(playbook) if playbook else None
    with progress() as bar:
        task = bar.add_task("Scouting", total=1)
        found = dossier.scout(
            logs, team, min(jobs or cpu_count(), len(logs)), lambda done: bar.update(task, completed=done)
        )
        if file:
            err.print(f"{file.path}: {found.add_to(file)} new, {len(file.playbook)} in all")
        if csv:
            export.write_csv(csv, found)
        if report and write_report:
            bar.add_task("Drawing", total=None)
            write_report(report, found)
    if as_json:
        print_json(export.as_json(found))
    else:
        _summarise(found)


def _summarise(found: "Dossier") -> None:
    strategies = found.strategies
    out.print(
        f"{found.team}: set-plays {len(found.playbook)}, strategies {len(strategies)}, logs {len(found.logs)}"
    )
    numbers = (Column(name, justify="right") for name in ("Strategy", "Plays", "Shots"))
    table = Table(*numbers, "From", "Usual kicks", "How it ends", box=None)
    for strategy in strategies:
        shots = sum(play.shot is not None for play in strategy.plays.values())
        counts = strategy.number, len(strategy.plays), shots
        table.add_row(*map(str, counts), strategy.kinds, strategy.pattern, strategy.endings)
    if strategies:
        out.print(table)
