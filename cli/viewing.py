"""`--watch` and `--gif`"""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from .common import needs_extra

if TYPE_CHECKING:
    from ..simulation.viewer import Viewer


def viewing(window: bool, gif: Path | None, live: bool = False) -> AbstractContextManager["Viewer | None"]:
    if not (window or gif):
        return nullcontext()
    with needs_extra("viewer"):
        from ..simulation.viewer import Viewer
    return Viewer(window=window, gif=gif, live=live)
