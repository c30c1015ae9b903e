"""What many logs tell of one team: its set-plays, sorted into strategies."""

import logging
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..world.errors import InputError
from ..world.logs import Progress
from ..world.parallel import spread
from .play import Play
from .playbook import Entry, Playbook
from .scouting import Match, plain, require_team
from .storage import PlaybookFile

_logger = logging.getLogger(__name__)


class Strategy(NamedTuple):
    number: int
    plays: dict[int, Play]
    """By their numbers in the dossier."""

    @property
    def kinds(self) -> str:
        return ", ".join(kind for kind, _ in Counter(play.kind for play in self.plays.values()).most_common())

    @property
    def pattern(self) -> str:
        """The commonest run of kicks, such as "pass, shoot"."""
        return Counter(map(pattern, self.plays.values())).most_common(1)[0][0]

    @property
    def endings(self) -> str:
        counts = Counter(play.ending for play in self.plays.values())
        return ", ".join(f"{count} {ending}" for ending, count in counts.most_common())


def pattern(play: Play) -> str:
    return ", ".join("chip " * kick.chip + kick.label.removeprefix("Kick").lower() for kick in play.kicks)


class Dossier(NamedTuple):
    team: str
    logs: list[str]
    """The names of those in which the team played."""
    playbook: Playbook

    @property
    def clusters(self) -> list[int]:
        """Each play's strategy, numbered from the most played."""
        strategies = self.playbook.strategies
        ranks = {strategy: rank for rank, (strategy, _) in enumerate(Counter(strategies).most_common())}
        return [ranks[strategy] for strategy in strategies]

    @property
    def strategies(self) -> list[Strategy]:
        clusters = self.clusters
        strategies = [Strategy(number, {}) for number in range(len(set(clusters)))]
        for index, (cluster, play) in enumerate(zip(clusters, self.playbook.plays, strict=True)):
            strategies[cluster].plays[index] = play
        return strategies

    def add_to(self, file: PlaybookFile) -> int:
        """Saves the plays that the file lacks, and returns how many those were."""
        book, ours = file.playbook, self.playbook.opponent
        if book.opponent and ours and plain(book.opponent) != plain(ours):
            raise InputError(f"{file.path} is the playbook of {book.opponent!r}, not of {ours!r}")
        known, book.opponent = len(book), book.opponent or ours
        for play in self.playbook.plays:
            book.add(play)
        file.save()
        return len(book) - known


def scout(logs: Sequence[Path], team: str, jobs: int = -1, on_progress: Progress | None = None) -> Dossier:
    """Reads the logs in `jobs` processes, -1 being one a core, or on the backend that joblib is set to.

    The result does not depend on how they are shared out.
    """
    alone = len(logs) == 1
    results = [_read(logs[0], team, on_progress)] if alone else spread(partial(_read, team=team), logs, jobs)
    matches: list[Match] = []
    entries: list[Entry] = []
    for match, plays in results:
        matches.append(match)
        entries += map(Entry, plays)
        if on_progress:
            on_progress(len(matches) / len(logs))
    require_team(matches)
    for match in matches:
        if match.name is None:
            _logger.warning("%s does not play in %s", team, match.path)
    names = {plain(match.name): match.name for match in matches if match.name}
    name = " and ".join(names.values())  # a colour may be a different team in each log
    played = [match.path.name for match in matches if match.name is not None]
    return Dossier(name or team, played, Playbook(entries, name))


def _read(log: Path, team: str, on_progress: Progress | None = None) -> tuple[Match, list[Play]]:
    match = Match(log, team, on_progress)
    return match, match.plays()
