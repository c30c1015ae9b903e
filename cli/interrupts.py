"""Ctrl-C, a polite kill and a closed terminal: each ends a command quietly, after its cleaning up."""

import os
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import Any, NoReturn

from ..world.errors import InputError

INTERRUPTED = 130
SHOW_CURSOR = b"\x1b[?25h"


class _Response(Enum):
    RAISE = auto()
    LEAVE = auto()
    WAIT = auto()


class _State:
    """One for the process, as signal handlers are."""

    response = _Response.RAISE
    interrupted = False


@contextmanager
def handled() -> Generator[None]:
    """Goes around the whole program. Inside it, each of the signals raises KeyboardInterrupt."""
    _State.interrupted = False
    hook, sys.unraisablehook = sys.unraisablehook, _leave_if_swallowed
    try:
        _handle_with(_respond)
        yield
    except BaseException as error:
        # An extension that is loading may turn KeyboardInterrupt into any other exception.
        if isinstance(error, KeyboardInterrupt) or (_State.interrupted and not isinstance(error, InputError)):
            sys.exit(INTERRUPTED)
        raise
    finally:
        _handle_with(signal.SIG_IGN if _State.interrupted else signal.SIG_DFL)
        sys.unraisablehook = hook


@contextmanager
def between_frames() -> Generator[Callable[[], None]]:
    """Holds the signals back until the next call of what it yields, where no file or kernel is half done.

    Before the first call they end the process at once: there is nothing to save or stop yet, and the
    compiler may be busy for long.
    """

    def checkpoint() -> None:
        _State.response = _Response.WAIT
        if _State.interrupted:
            raise KeyboardInterrupt

    _State.response = _Response.LEAVE
    try:
        yield checkpoint
    finally:
        _State.response = _Response.WAIT if _State.interrupted else _Response.RAISE


def _handle_with(handler: Callable[..., None] | signal.Handlers) -> None:
    signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGTERM, handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, handler)


def _respond(*_: object) -> None:
    _State.interrupted = True
    if _State.response is _Response.LEAVE:
        _leave()
    if _State.response is _Response.RAISE:
        raise KeyboardInterrupt


def _leave_if_swallowed(unraisable: Any) -> None:
    """In a finaliser or one of the compiler's callbacks, Python would print KeyboardInterrupt and go on."""
    if isinstance(unraisable.exc_value, KeyboardInterrupt):
        _leave()
    sys.__unraisablehook__(unraisable)


def _leave() -> NoReturn:
    with suppress(OSError):
        if os.isatty(2):
            os.write(2, SHOW_CURSOR)  # which a progress bar hides
    os._exit(INTERRUPTED)
