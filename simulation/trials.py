"""Runs set-plays against the defending team."""

from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from typing import Any, cast

from ..agent.team import Team
from ..strategies.storage import PlaybookFile
from ..world.logs import LogWriter
from .embedded import Embedded
from .link import Link
from .match import Match, Moment
from .opponents import attacks, repertoire
from .options import Options
from .results import Trial


def run(
    options: Options, link: Link | None = None, on_frame: Callable[[Moment], object] | None = None
) -> Generator[Trial]:
    """Each trial as it ends. The simulator is the embedded one, unless the caller lends a `link`."""
    options = options.checked()
    plays = repertoire(options)
    stored = PlaybookFile(options.playbook) if options.playbook else None
    if stored:
        stored.save()  # a path that cannot be written is refused now
    team = _team(options, stored)
    with ExitStack() as stack:
        link = link or stack.enter_context(closing(Embedded(options.field, options.faults, options.seed)))
        log = stack.enter_context(LogWriter(options.record)) if options.record else None
        match = Match(link, team, options, log, on_frame)
        for attack in attacks(plays, options):
            trial = match.play(attack)
            if stored and options.memory:
                stored.save()
            yield trial


def run_many(runs: Iterable[Options], jobs: int = -1) -> Generator[list[Trial]]:
    """Each run's trials, in order, from `jobs` processes; -1 is one for each core."""
    from joblib import Parallel, delayed  # pyright: ignore[reportUnknownVariableType]

    tasks = (cast(Any, delayed(_listed))(options) for options in runs)
    return cast(Generator[list[Trial]], Parallel(jobs, return_as="generator")(tasks))


def _team(options: Options, stored: PlaybookFile | None) -> Team | None:
    if options.defender is None:
        return None
    return Team(
        options.colour,
        defender=options.defender,
        fallback=options.fallback,
        keeper=options.keeper,
        playbook=stored.playbook if stored else None,
        learn=options.memory,
    )


def _listed(options: Options) -> list[Trial]:
    return list(run(options))
