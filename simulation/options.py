"""Everything that defines a run of trials."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field as Bounds
from pydantic import NonNegativeInt, PositiveInt, TypeAdapter, ValidationError

from ..agent.choices import Defender, Fallback, Keeper
from ..world.errors import InputError
from ..world.field import DIVISION_B, Field
from ..world.frame import Colour, Side
from .cameras import PERFECT, Faults
from .choices import Opponent
from .scenario import Jitter, Scenario

MAX_STOPPAGE = 60.0  # s


class Options(NamedTuple):
    """The defaults are the paper's experiment."""

    scenarios: Sequence[str | Scenario] = ()
    """Names, paths or scenarios. With neither these nor `generated`, S1-S4."""
    generated: NonNegativeInt = 0
    """How many more strategies to invent from the seed."""
    opponent: Opponent = Opponent.STEADY
    rounds: PositiveInt = 5
    seed: int = 0
    """Fixes the attacks: every defender meets the same ones."""
    shuffle: bool = False
    mirror: bool = False
    """Whether half of the plays, at random, come from the other wing."""
    jitter: Jitter | None = None
    """In metres, in place of each scenario's own."""
    open_side: bool = False
    """Whether every shooter aims away from the defenders."""

    defender: Defender | None = Defender.SHOOTCUT
    """None leaves the defending team to another program."""
    fallback: Fallback = Fallback.HOLD
    keeper: Keeper = Keeper.STILL
    memory: bool = True
    playbook: Path | None = None
    colour: Colour = Colour.BLUE
    """The defending team's."""
    side: Side = Side.LEFT

    field: Field = DIVISION_B
    """The embedded simulator's, as are the `faults`."""
    faults: Faults = PERFECT
    stoppage: Annotated[float, Bounds(ge=0.0, le=MAX_STOPPAGE)] = 0.0
    """Seconds of HALT and then of STOP after each play. Those rules bind only after 2 s."""
    record: Path | None = None

    def checked(self) -> "Options":
        """These options with words turned into choices and paths, or an InputError."""
        try:
            return _OPTIONS.validate_python(self._asdict())
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(f"the option {problem['loc'][0]}: {problem['msg'].lower()}") from error


_OPTIONS = TypeAdapter(Options)
