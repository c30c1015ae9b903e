"""What the commands share: output, progress and optional extras."""

import json
from collections.abc import Generator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from ..world.errors import InputError

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]

# Markup is off because team and file names are users' text.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)


def print_json(result: object) -> None:
    print(json.dumps(result, allow_nan=False))


def progress() -> Progress:
    """A progress bar on standard error, drawn only on a terminal."""
    return Progress(console=err, transient=True, disable=not err.is_terminal, redirect_stdout=out.is_terminal)


@contextmanager
def needs_extra(extra: str) -> Generator[None]:
    """Turns a failed import inside the block into advice on what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(
            f"{error.name} is missing: run pip install '.[{extra}]' in the shootcut folder"
        ) from error
