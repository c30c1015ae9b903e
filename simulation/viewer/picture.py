"""Everything that one drawing shows."""

from collections.abc import Sequence
from typing import NamedTuple

from ...agent.advice import Advice
from ...strategies.play import Play
from ...strategies.playbook import Entry
from ...world.frame import Colour, Frame
from ...world.geometry import Vec


class Picture(NamedTuple):
    frame: Frame
    colour: Colour
    """The defending team's."""
    advice: Advice
    play: Play | None = None
    """The one that is running, or has only just ended."""
    trail: Sequence[Vec] = ()
    """Where the ball has been in that play."""
    entries: Sequence[Entry] = ()
    title: str = ""
    outcomes: Sequence[str] = ()
    verdict: str = ""
    """An outcome to announce."""

    @property
    def recalled(self) -> Play | None:
        nearest = self.advice.nearest
        return None if nearest is None or self.advice.recalled is None else self.entries[nearest].play
