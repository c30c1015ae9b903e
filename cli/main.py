"""The `shootcut` program. It imports next to nothing until it can take Ctrl-C."""

import sys

from ..world.errors import InputError
from . import interrupts

BAD_INPUT = 2


def main() -> None:
    try:
        with interrupts.handled():
            import logging

            from .app import app

            logging.basicConfig(format="shootcut: %(message)s")
            sys.exit(app(standalone_mode=False))
    except (InputError, OSError) as error:
        _refuse(str(error))
    except Exception as error:
        # typer does not export the class of its usage errors
        if getattr(error, "exit_code", None) != BAD_INPUT:
            raise
        _refuse(getattr(error, "format_message")())  # noqa: B009


def _refuse(cause: str) -> None:
    print(f"shootcut: {' '.join(cause.split())}", file=sys.stderr)
    sys.exit(BAD_INPUT)
