"""`shootcut moves`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.table import Column, Table
from typer.core import TyperCommand

from ..world.errors import InputError
from .common import JsonOption, needs_extra, out, print_json, progress
from .outputs import check_outputs

if TYPE_CHECKING:
    from ..strategies.moves import Analysis


class MovesCommand(TyperCommand):
    """Lets one --test take all the files after it. Otherwise all but the first would be learnt from."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled: list[str] = []
        testing = False
        for arg in args:
            if arg.startswith("-"):
                testing = arg.partition("=")[0] == "--test"
            elif testing and spelled[-1] != "--test":
                spelled.append("--test")
            spelled.append(arg)
        return super().parse_args(ctx, spelled)


def moves(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="2D-league logs, CSV tables or SSL logs, gzip or plain."),
    ],
    test: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE...", help="Matches to score on. Default: the last fifth of each."),
    ] = None,
    published: Annotated[
        bool, typer.Option("--published", help="Use the method as Michael et al. published it.")
    ] = False,
    report: Annotated[Path | None, typer.Option(metavar="HTML", help="Write a report.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="MODEL", help="Save the fitted model.")] = None,
    load: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="Learn nothing, and score this model on every file.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, metavar="N", help="Of the random weights.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Cut matches into moves without labels, and predict the next two seconds.

    Example: shootcut moves a.rcg.gz b.rcg.gz --test c.rcg.gz --report moves.html
    """
    paths = [*files, *(test or [])]
    check_outputs([report, save], [*paths, load])
    if load and published:
        raise InputError("--published cannot go with --load: a saved model has its form already")
    with needs_extra("moves"):
        from ..strategies.moves import (
            DefaultModel,
            PublishedModel,
            analyse,
            load_model,
            read_series,
            save_model,
        )
        from ..strategies.moves.report import write_report
    form = load_model(load) if load else PublishedModel if published else DefaultModel
    with progress() as bar:
        task = bar.add_task("Reading", total=len(paths))
        matches = [
            read_series(path, lambda share, done=done: bar.update(task, completed=done + share))
            for done, path in enumerate(paths)
        ]
        bar.remove_task(task)
        bar.add_task("Finding moves", total=None)
        try:
            analysis = analyse(matches[: len(files)], matches[len(files) :], form, seed)
        except MemoryError as error:
            raise InputError("memory ran out: give fewer or shorter matches") from error
    if save:
        save_model(analysis.model, save)
    if report:
        write_report(analysis, report)
    if as_json:
        print_json(analysis.as_json())
    else:
        _print(analysis)


def _print(analysis: "Analysis") -> None:
    count = sum(map(len, analysis.moves.values()))
    out.print(f"Moves: {count}. Clusters: {len(analysis.clusters())}.\n")
    numbers = (Column(name, justify="right") for name in ("ahead", "error", "baseline", "gain"))
    table = Table("", *numbers, box=None, pad_edge=False)
    for score in analysis.scores():
        metres = ("-" if value is None else f"{value:.2f} m" for value in (score.error, score.baseline))
        table.add_row(
            score.kind, f"{score.ahead} s", *metres, "-" if score.gain is None else f"{score.gain:.0%}"
        )
    out.print(table)
