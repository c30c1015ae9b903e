"""A playbook that lives in a file."""

import logging
import threading
from collections.abc import Iterable
from pathlib import Path

from ..world.errors import InputError
from ..world.files import replacing
from . import stored
from .playbook import Entry, Playbook, identity

MAX_SIZE = 256 * 2**20  # bytes: over 20,000 plays of eleven robots

_logger = logging.getLogger(__name__)


def read_playbook(path: Path) -> tuple[str, list[Entry]]:
    """The opponent's name and the plays of a file that must exist."""
    return _read(path)[:2]


def write_playbook(path: Path, opponent: str, entries: Iterable[Entry]) -> None:
    _write(path, opponent, map(stored.encode_play, entries))


def _read(path: Path) -> tuple[str, list[Entry], list[stored.Line]]:
    try:
        with path.open("rb") as file:
            if path.stat().st_size > MAX_SIZE or len(content := file.read(MAX_SIZE + 1)) > MAX_SIZE:
                raise InputError(f"it is larger than {MAX_SIZE // 2**20} MiB")
        return stored.decode(content)
    except (InputError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"cannot read the playbook {path}: {cause}") from error


def _write(path: Path, opponent: str, lines: Iterable[stored.Line]) -> None:
    with replacing(path) as file:
        file.writelines(stored.encode(opponent, lines))
        if file.seekable() and file.tell() > MAX_SIZE:
            raise InputError(f"cannot write {path}: it would pass {MAX_SIZE // 2**20} MiB; prune it")


class PlaybookFile:
    """Opens a playbook, or starts one if the file does not exist. A damaged or newer file is refused."""

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        if not self.path.resolve().parent.is_dir():
            raise InputError(f"cannot write the playbook {self.path}: its folder does not exist")
        self._stamp = self._stamp_now()
        opponent, entries, lines = _read(self.path) if self._stamp else ("", [], [])
        self.playbook = Playbook(entries, opponent)
        self._foreign = {identity(entry.play): line for entry, line in zip(entries, lines, strict=True)}
        self._own = [self._foreign.pop(identity(play)).rest for play in self.playbook.plays]
        self._saved = len(self.playbook), opponent
        self._lock = threading.Lock()
        self._complaint = ""

    def save(self) -> None:
        """Writes the file if there is something new. Any thread may call it while another adds plays.

        Plays that another program has added to the file meanwhile are kept.
        """
        with self._lock:
            strategies, opponent = self.playbook.strategies, self.playbook.opponent
            plays = self.playbook.plays[: len(strategies)]
            if self._stamp and (len(plays), opponent) == self._saved:
                return
            if self._stamp_now() not in (self._stamp, None):
                _, entries, lines = _read(self.path)
                self._foreign = {identity(e.play): line for e, line in zip(entries, lines, strict=True)}
            self._own += [stored.encode_play(Entry(play)).rest for play in plays[len(self._own) :]]
            for play in plays if self._foreign else ():
                self._foreign.pop(identity(play), None)
            foreign = [line._replace(strategy=None) for line in self._foreign.values()]
            _write(self.path, opponent, [*map(stored.Line, strategies, self._own), *foreign])
            self._stamp, self._saved = self._stamp_now(), (len(plays), opponent)

    def save_soon(self) -> None:
        """Saves in another thread, which the program waits for at exit. A failure is logged."""
        threading.Thread(target=self._save_or_log, daemon=False).start()

    def _save_or_log(self) -> None:
        try:
            self.save()
        except (ValueError, OSError) as error:
            if str(error) != self._complaint:
                _logger.error("%s", error)
            self._complaint = str(error)

    def _stamp_now(self) -> tuple[int, int, int] | None:
        """What changes when the file does; None if there is none or it is empty."""
        status = self.path.stat() if self.path.exists() else None
        return (status.st_ino, status.st_mtime_ns, status.st_size) if status and status.st_size else None
