"""`shootcut replay`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from ..agent.advice import Advice
from ..agent.choices import Defender, Fallback
from ..world.errors import InputError
from ..world.frame import Frame
from .common import JsonOption, out, print_json, progress
from .options import DefenderOption, PlaybookOption
from .outputs import check_outputs
from .viewing import viewing

if TYPE_CHECKING:
    from ..agent.replay import Watched
    from ..agent.score import Misses, Score

SCORED = (Defender.SHOOTCUT, Defender.PAPER, Defender.REACTIVE)


def replay(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="A league log, plain or gzip.")],
    team: Annotated[str, typer.Option(help="The attacking team: its name, or blue or yellow.")],
    defender: DefenderOption = Defender.SHOOTCUT,
    playbook: PlaybookOption = None,
    window: Annotated[bool, typer.Option("--watch", help="Show the plays in a window.")] = False,
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Film them, with no display.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Predict each of a team's set-plays in a log from the earlier ones, then learn it.

    Example: shootcut replay match.log.gz --team "TIGERs Mannheim" --watch
    """
    if defender not in SCORED:
        raise InputError(f"a {defender} defender predicts nothing: choose {', '.join(SCORED)}")
    check_outputs([playbook, gif], [log])

    from ..agent.counter import Counter
    from ..agent.replay import changes, watch
    from ..agent.score import misses, scores
    from ..strategies.playbook import Playbook
    from ..strategies.scouting import Match, require_team
    from ..strategies.storage import PlaybookFile

    file = PlaybookFile(playbook) if playbook else None
    book = file.playbook if file else Playbook()
    counters = {
        each: Counter(
            book if each is defender else Playbook(book.entries), defender=each, fallback=Fallback.REACTIVE
        )
        for each in dict.fromkeys((defender, *SCORED))
    }
    numbers: dict[int, int] = {}
    entries: list[object] = []
    errors: list[Misses] = []
    with progress() as bar, viewing(window, gif) as viewer:
        task = bar.add_task(log.name, total=1.0)
        match = Match(log, team, lambda share: bar.update(task, completed=share))

        def show(frame: Frame, advice: dict[Defender, Advice]) -> None:
            if viewer:
                title = f"{match.name or team}, play {len(errors)}"
                viewer.show(frame, advice[defender], counters[defender], colour=match.defenders, title=title)

        frames = match.frames(lambda: counters[defender].idle)
        for number, watched in enumerate(watch(frames, counters, viewer and show)):
            entries += (_entry(advice, number, numbers) for advice in changes(watched.advice[defender]))
            errors.append(misses(watched))
            if not as_json:
                out.print(_line(watched, defender, number, numbers), soft_wrap=True)
            numbers[watched.stored] = number
            stored = book.plays[watched.stored]
            book.plays[watched.stored] = replace(stored, source=stored.source or log.name)
            if file:
                file.save()
        require_team([match])
    if as_json:
        print_json({"advice": entries, "score": [score._asdict() for score in scores(errors)]})
    else:
        out.print(_table(scores(errors)) if errors else f"{team} plays no set-play in {log}.")


def _entry(advice: Advice, number: int, numbers: dict[int, int]) -> dict[str, object]:
    """`nearest` counts the log's plays, and `stored` those of the playbook."""
    shot = advice.recalled
    return {
        "time": advice.time,
        "play": number,
        "nearest": None if advice.nearest is None else numbers.get(advice.nearest),
        "stored": advice.nearest,
        "strategy": advice.strategy,
        "mirrored": advice.mirrored,
        "probability": advice.probability,
        "shot": shot and {"origin": shot.origin, "target": shot.target, "time": shot.time},
        "silence": advice.silence,
    }


def _line(watched: "Watched", defender: Defender, number: int, numbers: dict[int, int]) -> str:
    play = watched.play
    advice = watched.at(defender, (play.first_touch or play.start) + 0.2)
    verdict = "new"
    if advice.nearest is not None and not advice.silence:
        name = (
            f"play {numbers[advice.nearest]}"
            if advice.nearest in numbers
            else f"stored play {advice.nearest}"
        )
        verdict = f"like {name}{' mirrored' * advice.mirrored} ({advice.probability:.0%})"
    return f"{number:3}  {play.kind:<9}  {verdict:<30}  {play.ending:<11}  at {play.start:.1f} s"


def _table(rows: "list[Score]") -> Table:
    caption = "Mean distance from the prediction to the truth. Silence is scored as reactive's guess."
    table = Table("From the kick", "Defender", "Silent", "Next reception", "Shot origin", caption=caption)
    for row in rows:
        errors = (row.reception_error, row.receptions), (row.shot_error, row.shots)
        cells = ("" if error is None else f"{error:.2f} m (n = {count})" for error, count in errors)
        silent = "" if row.defender is Defender.REACTIVE else f"{row.silent} of {row.plays}"
        table.add_row(f"{row.instant:+.1f} s", row.defender, silent, *cells)
    return table
