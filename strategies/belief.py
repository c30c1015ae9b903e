"""The default recogniser: one belief over the stored plays and a new one.

It is the hybrid that Adachi et al. propose in Section 4: deployment first, and actions as they come.
"""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..world.compiled import compiled
from ..world.frame import Frame
from ..world.geometry import Vec, dot, facing, unit
from . import evidence
from .dissimilarity import Floats
from .habits import Precedent, habits, temper
from .play import Play
from .playbook import Playbook
from .reference import places, scale, scaled
from .search import elapsed
from .sketch import LEG, Sketch, legs

MAX_RECALLS = 4
UNLIKELY = 0.02  # probability below which a strategy is not recalled
SAME_DEPLOYMENT = 0.4  # as evidence.deployment weighs it
HABIT_SPAN = 32  # latest plays from one deployment
RECORD_SPAN = 32  # latest plays, by which the opponent's temper is judged
LINED_UP_DISTANCE = 0.3  # m from the ball
LINED_UP_COSINE = 0.9  # between a robot's heading and its line to the ball
RECENCY = 1.02  # per play of one strategy, in choosing the one to recall
CUT_SHORT = 0.1  # what a play without a shot is worth in that choice


class Recall(NamedTuple):
    """A strategy that the running play may be, and the stored play that stands for it."""

    strategy: int
    probability: float
    play: int
    mirror: bool = False


def kicker_heading(frame: Frame) -> Vec:
    """Where an opponent that is lined up behind the ball faces; zero if none is."""
    if frame.ball is not None:
        for robot in frame.theirs:
            to_ball = frame.ball.position - robot.position
            if abs(to_ball) < LINED_UP_DISTANCE:
                heading = unit(to_ball) if robot.heading is None else facing(robot.heading)
                if dot(heading, unit(to_ball)) > LINED_UP_COSINE:
                    return heading
    return 0j


class Belief:
    def __init__(self, playbook: Playbook) -> None:
        self._playbook = playbook
        self._record: deque[Precedent] = deque(maxlen=RECORD_SPAN)
        self._recorded, self._temper = 0, temper(())
        self._kicked: tuple[float, int] | None = None
        self._deployed: Any = None
        self.upkeep()

    def recall(self, play: Play, frame: Frame) -> list[Recall]:
        """The likeliest strategies, best first. What their probabilities lack of 1 is mostly a new play's."""
        self.upkeep()
        stored, factors, kicked = self._playbook.sketches, scale(play.field), bool(play.kicks)
        spot, robots = scaled(play.spot, factors), places((r.position for r in frame.theirs), factors)
        if not kicked or self._kicked != (play.start, len(stored)):
            ready = places(play.deployment.robots.values(), factors) if kicked else robots
            likeness = evidence.deployment(stored, spot, ready, kicked)
            self._deployed = ready, likeness, *_prior(stored, likeness)
            self._kicked = (play.start, len(stored)) if kicked else None
        ready, likeness, prior, novelty = self._deployed
        kicks: Any = np.array(legs(play.kicks, factors), LEG)
        aim = unit(scaled(play.kicks[0].velocity if kicked else kicker_heading(frame), factors))
        fits = evidence.actions(stored, likeness, kicks, robots, elapsed(play), spot, aim)
        novelty = (self._temper + novelty) * (evidence.obviousness(spot, aim, ready, kicked) if aim else 1.0)
        return [Recall(*found) for found in _likeliest(stored, fits, prior, novelty)]

    def upkeep(self) -> None:
        """Notes whether the latest plays were what their deployments had promised."""
        stored, plays = self._playbook.sketches, self._playbook.plays
        for index in range(max(self._recorded, len(stored) - RECORD_SPAN), len(stored)):
            earlier, factors = stored[:index], scale(plays[index].field)
            ready = places(plays[index].deployment.robots.values(), factors)
            likeness = evidence.deployment(earlier, stored["spot"][index], ready, True)
            prior, novelty = _prior(earlier, likeness)
            weights = likeness * prior
            own = weights[earlier["strategy"] == stored["strategy"][index]]
            self._record.append(Precedent(float(own.sum()), float(weights.sum()), novelty))
        if self._recorded != len(stored):
            self._recorded, self._temper = len(stored), temper(self._record)


@compiled
def _prior(stored: Sequence[Sketch], likeness: Floats) -> tuple[Floats, float]:
    """A column of each play's weight by the opponent's habits in this deployment, and a new play's."""
    alike, strategies, count = np.empty(HABIT_SPAN, np.int64), np.empty(HABIT_SPAN, np.int64), 0
    for index in range(len(stored) - 1, -1, -1):
        if count < HABIT_SPAN and max(likeness[index, 0], likeness[index, 1]) > SAME_DEPLOYMENT:
            count += 1
            alike[-count], strategies[-count] = index, stored[index].strategy
    weights, novelty = habits(strategies[HABIT_SPAN - count :])
    # A loose likeness counts for little beside a close one, and many loose ones for no more than a few.
    others = likeness.sum()
    for play in range(count):
        others -= likeness[alike[play - count], 0] + likeness[alike[play - count], 1]
    prior = np.full((len(stored), 1), 1.0 / (1.0 + count + max(others, 0.0)))
    for play in range(count):
        prior[alike[play - count], 0] = weights[play]
    return prior, novelty


@compiled
def _likeliest(
    stored: Sequence[Sketch], fits: Floats, prior: Floats, novelty: float
) -> list[tuple[int, float, int, bool]]:
    """Sums the weights by strategy and side, starting from the heaviest play that is left."""
    weights = fits * prior
    total = weights.sum() + novelty
    found = [(0, 0.0, 0, False)][:0]
    while len(found) < MAX_RECALLS and weights.sum() > UNLIKELY * total:
        heaviest = int(weights.argmax())
        leader, side = stored[heaviest // 2], heaviest % 2
        left = mirrored_left(leader, side)
        mass, best, chosen = 0.0, 0.0, (0, False)
        for index in range(len(stored)):
            play = stored[index]
            if play.strategy == leader.strategy:
                best /= RECENCY if play.has_shot or not stored[chosen[0]].has_shot else 1.0
                for mirror in range(2):
                    weight = weights[index, mirror]
                    if weight > 0.0 and mirrored_left(play, mirror) == left:
                        mass += weight
                        weights[index, mirror] = 0.0
                        merit = fits[index, mirror] * (1.0 if play.has_shot else CUT_SHORT)
                        if merit > best:
                            best, chosen = merit, (index, mirror == 1)
        found.append((leader.strategy, mass / total, chosen[0], chosen[1]))
        for place in range(len(found) - 1, 0, -1):
            if found[place][1] > found[place - 1][1]:
                found[place], found[place - 1] = found[place - 1], found[place]
    return [recall for recall in found if recall[1] > UNLIKELY]


@compiled
def mirrored_left(play: Sketch, mirror: int) -> bool:
    """Whether the play's first kick goes towards +y: from the middle, both images of it may be likely."""
    return (play.legs[0].direction.imag > 0.0) != (mirror == 1)
