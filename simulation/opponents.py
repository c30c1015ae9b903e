"""Which play the opponent tries when."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from ..world.field import Field
from .choices import Opponent
from .generator import another_ending, generate
from .library import find
from .options import Options
from .scenario import Scenario

BLUFF_SHARE = 0.5


class Attack(NamedTuple):
    scenario: Scenario
    round: int
    """Counted from 1."""
    mirrored: bool
    seed: float

    def staged(self, field: Field) -> Scenario:
        return self.scenario.staged(field, self.mirrored, random.Random(self.seed))


def repertoire(options: Options) -> list[Scenario]:
    """The plays of one round."""
    given = options.scenarios or ([] if options.generated else ["paper"])
    plays = [play for each in given for play in (find([each]) if isinstance(each, str) else [each])]
    chance = random.Random(f"repertoire {options.seed}")
    versatile = options.opponent in (Opponent.BLUFFING, Opponent.CHANGING)
    return plays + [generate(f"G{number + 1}", chance, versatile) for number in range(options.generated)]


def attacks(plays: list[Scenario], options: Options) -> Iterator[Attack]:
    """Every attack of a run. An ending that replaces a play's own is named as in `S1/2`."""
    chance = random.Random(f"attacks {options.seed}")
    overrides = ({} if options.jitter is None else {"jitter": options.jitter}) | (
        {"aim": "open"} if options.open_side else {}
    )
    for number in range(1, options.rounds + 1):
        if options.opponent is Opponent.CHANGING and number == (options.rounds + 1) // 2 + 1:
            plays = [another_ending(play, f"{play.name}/{number}", chance) for play in plays]
        chosen = plays
        if options.opponent is Opponent.NOVEL:
            chosen = [generate(f"N{(number - 1) * len(plays) + n + 1}", chance) for n in range(len(plays))]
        elif options.opponent is Opponent.BLUFFING and number > 1:
            chosen = [
                another_ending(play, f"{play.name}/{number}", chance)
                if chance.random() < BLUFF_SHARE
                else play
                for play in plays
            ]
        for play in chance.sample(chosen, len(chosen)) if options.shuffle else chosen:
            mirrored = chance.random() < 0.5 and options.mirror
            yield Attack(play.model_copy(update=overrides), number, mirrored, chance.random())
