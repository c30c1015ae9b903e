"""`shootcut evaluate`"""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Column, Table

from ..world.errors import InputError
from .common import JsonOption, err, needs_extra, out, print_json, progress
from .scout import TeamOption

FEWEST_PLAYS = 2
MOST_LINES = 10  # that a warning lists


def evaluate(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="A match log, plain or gzip.")],
    team: TeamOption,
    labels: Annotated[Path, typer.Option(metavar="FILE", help="Each play's strategy, as CSV or JSON lines.")],
    as_json: JsonOption = False,
) -> None:
    """Repeat the evaluation of Adachi et al. on a log whose plays are labelled.

    Example: shootcut evaluate trials.log.gz --team Attackers --labels trials.jsonl
    """
    from ..strategies.labels import match_labels, read_labels
    from ..strategies.scouting import Match, require_team

    lines = read_labels(labels)
    with needs_extra("report"):
        from ..strategies import evaluation
    with progress() as bar:
        reading, scoring = bar.add_task("Reading", total=1), bar.add_task("Scoring", total=1)
        match = Match(log, team, lambda share: bar.update(reading, completed=share))
        found = list(evaluation.watch(match))
        require_team([match])
        known, unused = match_labels(lines, [each.play for each in found])
        if len(known) < FEWEST_PLAYS:
            raise InputError(
                f"{labels} fits {len(known)} of the {len(found)} plays in {log}; it takes {FEWEST_PLAYS}"
            )
        watched, truths = [found[number] for number in known], list(known.values())
        plays = [each.play for each in watched]
        offline, reduction = evaluation.agreements(plays, truths), evaluation.reduction(plays)
        online = evaluation.online(watched, truths, lambda share: bar.update(scoring, completed=share))
    if unused:
        listed = ", ".join(map(str, unused[:MOST_LINES])) + ", ..." * (len(unused) > MOST_LINES)
        err.print(f"shootcut: these lines of {labels} fit no play: {listed}")
    if as_json:
        tables = {"offline": [row._asdict() for row in offline], "online": [row._asdict() for row in online]}
        print_json({"plays": len(found), "labelled": len(known), "reduction": reduction, **tables})
        return
    out.print(f"{len(known)} of {len(found)} plays are labelled.\n\nClustering (Tables 4 and 5)")
    table = _table(("Method", "Count"), ("Strategies", "Clusters", "Rand", "Adjusted Rand"))
    for method, given, strategies, clusters, rand, adjusted in offline:
        count = "given" if given else "found"
        table.add_row(method, count, str(strategies), str(clusters), f"{rand:.3f}", f"{adjusted:.3f}")
    out.print(table)
    out.print(f"\nActions take {reduction:.2%} of the bytes of the trajectories (Table 6).")
    out.print("\nIdentifying repeats before and after the first touch (Table 7, Figures 8 and 10)")
    table = _table(
        ("Method", "Phase"), ("f_c", "Converged", "At", "Cluster\nprecision", "Nearest\nprecision")
    )
    for method, phase, f_c, repeats, converged, time, cluster, nearest in online:
        means = (f"{time:+.3f} s", f"{cluster:.3f}", f"{nearest:.3f}") if converged else ()
        table.add_row(method, phase, str(f_c), f"{converged} of {repeats}", *means)
    out.print(table)


def _table(words: tuple[str, ...], numbers: tuple[str, ...]) -> Table:
    return Table(*words, *(Column(name, justify="right") for name in numbers), box=None)
