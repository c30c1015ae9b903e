"""What memory has to say about the running play, or why it is silent."""

from typing import NamedTuple

from ..strategies.belief import Belief, Recall
from ..strategies.play import Play
from ..strategies.playbook import Playbook
from ..strategies.published import Identification
from ..world.frame import Ball, Frame
from .advice import Silence
from .danger import Danger
from .recollection import adapted, as_stored
from .script import Script, script

SPEAK_FROM = 0.5  # the probability that the play is one of those learnt, from which memory speaks
EAGER_FROM = 0.2  # the same for a team that has no other defence
PERSISTENCE = 0.6  # of that, until which it goes on speaking, so that advice does not flicker


class Memories(NamedTuple):
    best: Recall | None = None
    dangers: tuple[Danger, ...] = ()
    silence: Silence | None = None


class Memory:
    def __init__(self, playbook: Playbook, published: bool, eager: bool) -> None:
        self._playbook = playbook
        self._threshold = EAGER_FROM if eager else SPEAK_FROM
        self._recogniser = Identification(playbook) if published else Belief(playbook)
        self._read = as_stored if published else adapted
        self._start: float | None = None
        self._scripts: dict[tuple[int, bool], Script] = {}
        self._speaking = self._spoke = False

    def recall(self, running: Play, frame: Frame, ball: Ball) -> Memories:
        if not self._playbook:
            return Memories(silence=Silence.NOTHING_LEARNT)
        if running.start != self._start:
            self._start, self._scripts, self._speaking, self._spoke = running.start, {}, False, False
        recalls = self._recogniser.recall(running, frame)
        known = sum(recall.probability for recall in recalls)
        self._speaking = known >= self._threshold * (PERSISTENCE if self._speaking else 1.0)
        self._spoke |= self._speaking
        best = recalls[0] if recalls else None
        if not self._speaking:
            return Memories(
                best, silence=Silence.CONTRADICTED if self._spoke and running.kicks else Silence.NEW_PLAY
            )
        dangers = tuple(
            danger._replace(probability=danger.probability * recall.probability, recall=recall)
            for recall in recalls
            for danger in self._read(self._script(recall, frame), running, frame, ball)
        )
        return Memories(best, dangers, None if dangers else Silence.NO_SHOT)

    def upkeep(self) -> None:
        self._recogniser.upkeep()

    def _script(self, recall: Recall, frame: Frame) -> Script:
        key = recall.play, recall.mirror
        if key not in self._scripts:
            self._scripts[key] = script(recall, self._playbook.plays[recall.play], frame)
        return self._scripts[key]
