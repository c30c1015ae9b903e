"""Predict, then learn: a counter's advice on each play of a recording, from the plays before it."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..strategies.play import Play
from ..world.frame import Frame
from .advice import Advice
from .choices import Defender
from .counter import Counter

NEWS_DISTANCE = 0.05  # m by which a shot must move for the advice to have changed
NEWS_TIME = 0.1  # s
NEWS_PROBABILITY = 0.01


class Watched(NamedTuple):
    """A finished play, and what each defender advised on every frame of it."""

    play: Play
    stored: int
    """Its index in the playbook."""
    advice: dict[Defender, list[Advice]]

    def at(self, defender: Defender, time: float) -> Advice:
        """The latest advice by then, or the first if there was none yet."""
        history = self.advice[defender]
        return history[max(bisect_right(history, time, key=lambda advice: advice.time) - 1, 0)]


def watch(
    frames: Iterable[Frame],
    counters: dict[Defender, Counter],
    on_frame: Callable[[Frame, dict[Defender, Advice]], object] | None = None,
) -> Iterator[Watched]:
    """Gives every counter the same frames. With `on_frame`, one of the defenders gets a post too."""
    lead = next(iter(counters.values()))
    history: dict[Defender, list[Advice]] = {}
    start = None

    def finished() -> Iterator[Watched]:
        if lead.finished and history:
            for counter in counters.values():
                counter.upkeep()
            yield Watched(lead.finished, lead.playbook.add(lead.finished), history)

    for frame in frames:
        offered = [robot.id for robot in frame.ours if on_frame and robot.id != frame.ruling.keeper][:1]
        advice = {defender: counter.advise(frame, offered) for defender, counter in counters.items()}
        yield from finished()
        if running := lead.running:
            if running.start != start:
                start, history = running.start, {defender: list[Advice]() for defender in counters}
            for defender in counters:
                history[defender].append(advice[defender])
        if on_frame:
            on_frame(frame, advice)
    for counter in counters.values():
        counter.finish()
    yield from finished()


def changes(history: Iterable[Advice]) -> Iterator[Advice]:
    """The first advice, and each that differs from the last one given."""
    last = None
    for advice in history:
        if last is None or _differs(advice, last):
            yield (last := advice)


def _differs(new: Advice, old: Advice) -> bool:
    shot, was = new.recalled, old.recalled
    if (new.nearest, new.mirrored, new.silence) != (old.nearest, old.mirrored, old.silence):
        return True
    if abs(new.probability - old.probability) >= NEWS_PROBABILITY or (shot is None) != (was is None):
        return True
    if shot is None or was is None:
        return False
    moved = max(math.dist(shot.origin, was.origin), math.dist(shot.target, was.target))
    return moved >= NEWS_DISTANCE or abs(shot.time - was.time) >= NEWS_TIME
