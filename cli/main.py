"""The `shootcut` command."""

import logging
import signal
import sys

import typer

from ..world.errors import InputError
from .advise import advise
from .common import err
from .doctor import doctor
from .evaluate import evaluate
from .moves import MovesCommand, moves
from .play import play
from .playbook import playbook
from .replay import replay
from .scout import scout
from .sim import sim
from .trials import trials

BAD_INPUT = 2
INTERRUPTED = 130

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(trials)
app.command()(play)
app.command()(advise)
app.command()(doctor)
app.command()(sim)
app.command(cls=MovesCommand)(moves)
app.command()(scout)
app.command()(evaluate)
app.command()(replay)
app.add_typer(playbook, name="playbook")


@app.callback(invoke_without_command=True)
def shootcut(context: typer.Context) -> None:
    """Learn an SSL opponent's set-plays and cut the shot.

    Example: shootcut trials --watch
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    logging.basicConfig(format="shootcut: %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a polite kill cleans up as Ctrl-C does
    try:
        sys.exit(app(standalone_mode=False))
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(INTERRUPTED)
    except (InputError, OSError) as error:
        _refuse(str(error))
    except Exception as error:
        # typer does not export the class of its usage errors
        if getattr(error, "exit_code", None) != BAD_INPUT:
            raise
        _refuse(getattr(error, "format_message")())  # noqa: B009


def _refuse(cause: str) -> None:
    err.print(f"shootcut: {' '.join(cause.split())}")
    sys.exit(BAD_INPUT)
