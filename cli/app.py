"""The commands of `shootcut`."""

import typer

from .advise import advise
from .doctor import doctor
from .evaluate import evaluate
from .moves import MovesCommand, moves
from .play import play
from .playbook import playbook
from .replay import replay
from .scout import scout
from .sim import sim
from .trials import trials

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
