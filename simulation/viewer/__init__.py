"""Shows the field and what the counter thinks, in a window or as a GIF."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its greeting would land among --json output

from .viewer import Viewer

__all__ = ["Viewer"]
