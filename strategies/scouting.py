"""One team's set-plays in a log, found by the same observer and recorder as in a live match."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from ..world.errors import InputError
from ..world.frame import Colour, Frame
from ..world.logs import Progress, read_log
from ..world.observer import Observer
from ..world.packets import Stream
from ..world.referee import SET_PLAYS
from .play import Play
from .recorder import Recorder

MAX_NAMES = 20  # teams that an error lists
MAX_NAME_LENGTH = 200


class Match:
    """A log as it looks to whoever defends against `team`, which is a name in any letter case or a colour."""

    def __init__(self, path: Path | str, team: str, on_progress: Progress | None = None) -> None:
        self.path, self.team = Path(path), team
        self.name: str | None = None
        """The team's name as the referee spells it, once it has been found. It may be empty."""
        self.defenders = Colour.BLUE
        """The colour of the other team, at the latest frame."""
        self.teams: list[str] = []
        """The names that the referee has given so far."""
        self._on_progress = on_progress

    def frames(self, idle: Callable[[], bool] = lambda: False) -> Iterator[Frame]:
        """The defenders' Frames. While `idle()` holds, vision is passed over until the next whistle."""
        colour = self._colour({})
        observer = Observer((colour or Colour.YELLOW).other)
        names: dict[Colour, str] = {}
        seen, watching = None, colour is not None and not idle()
        for packet in read_log(self.path, self._on_progress):
            if packet.stream is Stream.REFEREE:
                observer.skim(packet)
                if observer.names != names:
                    names = dict(observer.names)
                    colour = self._colour({colour: _printable(name) for colour, name in names.items()})
                    if colour is observer.colour:
                        observer.colour = observer.colour.other
                        observer.skim(packet)
                whistled = observer.ruling.phase in SET_PLAYS and observer.ruling[:2] != seen
                watching = colour is not None and (whistled or not idle())
            elif not watching:
                observer.skim(packet)
            elif frame := observer.feed(packet):
                seen, self.defenders = frame.ruling[:2], observer.colour
                yield frame
                watching = not idle()

    def plays(self) -> list[Play]:
        recorder = Recorder()
        found = [play for frame in self.frames(lambda: recorder.idle) if (play := recorder.update(frame))]
        return [replace(play, source=self.path.name) for play in (*found, recorder.finish()) if play]

    def _colour(self, names: dict[Colour, str]) -> Colour | None:
        self.teams = list(dict.fromkeys([*self.teams, *names.values()]))[:MAX_NAMES]
        wanted = plain(self.team)
        colours = [colour for colour in Colour if colour == wanted]
        colours = colours or [colour for colour, name in names.items() if plain(name) == wanted]
        if len(colours) > 1:
            raise InputError(f"both teams in {self.path} are called {self.team!r}: give blue or yellow")
        if not colours:
            return None
        self.name = names.get(colours[0], "")
        return colours[0]


def frames_in(path: Path | str, team: str, on_progress: Progress | None = None) -> Iterator[Frame]:
    """Every Frame of a log, for the defenders against `team`."""
    match = Match(path, team, on_progress)
    yield from match.frames()
    require_team([match])


def plays_in(path: Path | str, team: str, on_progress: Progress | None = None) -> list[Play]:
    match = Match(path, team, on_progress)
    plays = match.plays()
    require_team([match])
    return plays


def require_team(matches: list[Match]) -> None:
    """Refuses a team that played in none of the matches, which must have been read."""
    if all(match.name is None for match in matches):
        teams = sorted({team for match in matches for team in match.teams})[:MAX_NAMES]
        found = f"the teams found are {', '.join(map(repr, teams))}" if teams else "the referee names no team"
        where = matches[0].path if len(matches) == 1 else f"any of the {len(matches)} logs"
        raise InputError(f"no team {matches[0].team!r} in {where}: {found}; blue and yellow also work")


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in name[:MAX_NAME_LENGTH])


def plain(name: str) -> str:
    """A name without letter case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", " ".join(name.split()).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
