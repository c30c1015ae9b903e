"""What a trial came to."""

import bisect
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..world.files import replacing
from .choices import Outcome
from .fouls import Foul

AFTER_KICK = 0.2  # s


class Guess(NamedTuple):
    """What the defenders believed at one moment."""

    time: float
    scenario: str | None = None
    """That of the nearest stored play, or `play 3` for one that was stored before this run."""
    strategy: int | None = None
    probability: float = 0.0


class Trial(NamedTuple):
    scenario: str
    round: int
    mirrored: bool
    outcome: Outcome
    fouls: tuple[Foul, ...]
    seed: int
    start: float
    """The whistle. Like `end` and `kicks`, it is a vision capture time."""
    end: float
    kicks: tuple[float, ...]
    guesses: tuple[Guess, ...]
    """One for each change from the whistle on; none if the defenders are another program's."""

    @property
    def first_kick(self) -> float:
        return self.kicks[0] if self.kicks else self.end

    @property
    def before_kick(self) -> Guess:
        return self.guess_before(self.first_kick - 0.05)

    @property
    def after_kick(self) -> Guess:
        return self.guess_before(self.first_kick + AFTER_KICK)

    @property
    def recognised(self) -> str | None:
        """What the play was taken for at its last kick."""
        return self._final.scenario

    @property
    def recognised_after(self) -> float | None:
        """Seconds from the first kick until the defenders had settled on that; negative if sooner."""
        since = final = self._final
        for guess in reversed(self.guesses):
            if guess.time <= final.time:
                if guess.scenario != final.scenario:
                    break
                since = guess
        return None if final.scenario is None else since.time - self.first_kick

    def guess_before(self, time: float) -> Guess:
        index = bisect.bisect_right(self.guesses, time + 1e-6, key=lambda guess: guess.time)
        return self.guesses[index - 1] if index else Guess(time)

    @property
    def _final(self) -> Guess:
        return self.guess_before(max((self.first_kick + AFTER_KICK, *self.kicks)))

    def as_json(self) -> dict[str, Any]:
        plain = self._asdict() | {
            "fouls": [foul._asdict() for foul in self.fouls],
            "recognised": self.recognised,
            "recognised_after": self.recognised_after,
            "before_kick": self.before_kick._asdict(),
            "after_kick": self.after_kick._asdict(),
        }
        del plain["guesses"]
        return plain


def by_round(trials: Iterable[Trial]) -> dict[int, Counter[Outcome]]:
    rounds: dict[int, Counter[Outcome]] = {}
    for trial in trials:
        rounds.setdefault(trial.round, Counter())[trial.outcome] += 1
    return rounds


def conceded(trials: Sequence[Trial]) -> tuple[int, int]:
    """Goals and attacks, leaving out the first round and misplayed attacks."""
    outcomes = [
        trial.outcome for trial in trials if trial.round > 1 and trial.outcome is not Outcome.MISPLAYED
    ]
    return outcomes.count(Outcome.GOAL), len(outcomes)


def write_labels(path: Path, trials: Iterable[Trial]) -> None:
    """A line of JSON for each play of a recorded log, naming its strategy."""
    with replacing(path) as file:
        for trial in trials:
            label = {"strategy": trial.scenario, "mirrored": trial.mirrored, "outcome": trial.outcome}
            file.write(json.dumps(label | {"start": trial.start, "end": trial.end}).encode() + b"\n")
