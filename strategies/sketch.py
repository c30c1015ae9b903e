"""The part of a play that the default method compares, as one record that compiled code can read.

Positions are on the reference field. The robot that takes the kick is left out: it says nothing that the
ball's spot does not.
"""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ..world.compiled import compilable
from ..world.field import MAX_ROBOTS
from ..world.geometry import Vec, unit
from .play import Kick, Label, Play
from .reference import scale, scaled

MAX_KICKS = 6
MAX_RUNNERS = 3
RUN_STEP = 0.5  # s between the samples of a run
RUN_SAMPLES = 9
NEAR = 0.5  # m

LEG = np.dtype(
    [
        ("start", "c16"),
        ("end", "c16"),
        ("direction", "c16"),
        ("speed", "f8"),
        ("duration", "f8"),
        ("chip", "?"),
        ("received", "?"),
        ("shot", "?"),
    ],
    align=True,
)
SKETCH = np.dtype(
    [
        ("spot", "c16"),
        ("strategy", "i8"),
        ("kicks", "i8"),
        ("robots", "i8"),
        ("runners", "i8"),
        ("has_shot", "?"),
        ("whistle", "c16", MAX_ROBOTS),
        ("ready", "c16", MAX_ROBOTS),
        ("runs", "c16", (MAX_RUNNERS, RUN_SAMPLES)),
        ("legs", LEG, MAX_KICKS),
    ],
    align=True,
)


class Leg(Protocol):
    """A record of `LEG`: one kick."""

    start: Vec
    end: Vec
    direction: Vec
    speed: float
    duration: float
    chip: bool
    received: bool
    shot: bool


class Sketch(Protocol):
    """A record of `SKETCH`."""

    spot: Vec
    strategy: int
    kicks: int
    robots: int
    runners: int
    """The first this many robots were passed to; the rest stood by or ran as decoys."""
    has_shot: bool
    whistle: Sequence[Vec]
    ready: Sequence[Vec]
    """Where the robots stood at the first touch."""
    runs: NDArray[np.complex128]
    """Where the runners were, every `RUN_STEP` from the first touch."""
    legs: Sequence[Leg]


def attack(play: Play) -> tuple[Kick, ...]:
    """The kicks that show the plan: up to the first shot, or to the first kick that reached nobody.

    What follows is a scramble, and a later kick that was stopped on the spot shows no intent.
    """
    kicks: list[Kick] = []
    for kick, following in zip(play.kicks, (*play.kicks[1:], None), strict=False):
        passed = kick.label is Label.KICK_PASS
        if passed and following and following.robot != kick.robot and abs(following.start - kick.end) < NEAR:
            kick = kick._replace(receiver=following.robot)  # even if it glanced off a defender
        if kick.label is Label.KICK_SHOOT or kick.receiver is None:
            telling = (
                kick.label is Label.KICK_SHOOT or not kicks or (passed and abs(kick.end - kick.start) > NEAR)
            )
            return (*kicks, kick) if telling else tuple(kicks)
        kicks.append(kick)
    return tuple(kicks)


def planned_shot(play: Play) -> Kick | None:
    return next((kick for kick in attack(play) if kick.label is Label.KICK_SHOOT), None)


def legs(kicks: Sequence[Kick], factors: Vec) -> list[tuple[Vec, Vec, Vec, float, float, bool, bool, bool]]:
    return [
        (
            scaled(kick.start, factors),
            scaled(kick.end, factors),
            unit(scaled(kick.velocity, factors)),
            abs(kick.velocity),
            kick.until - kick.time,
            kick.chip,
            kick.receiver is not None,
            kick.label is Label.KICK_SHOOT,
        )
        for kick in kicks[:MAX_KICKS]
    ]


def sketch(play: Play) -> NDArray[Any]:
    """An array of one record, for a finished play."""
    factors, kicks, ready = scale(play.field), attack(play), play.deployment.robots
    others = [robot for robot in ready if not kicks or robot != kicks[0].robot]
    receivers = dict.fromkeys(kick.receiver for kick in kicks)
    runners = [robot for robot in receivers if robot is not None and robot in others][:MAX_RUNNERS]
    robots = (runners + [robot for robot in others if robot not in runners])[:MAX_ROBOTS]
    record = np.zeros(1, SKETCH)
    record["spot"], record["has_shot"] = scaled(play.spot, factors), planned_shot(play) is not None
    record["kicks"], record["robots"], record["runners"] = (
        min(len(kicks), MAX_KICKS),
        len(robots),
        len(runners),
    )
    record["legs"][0, : len(kicks)] = np.array(legs(kicks, factors), LEG)
    for slot, robot in enumerate(robots):
        record["ready"][0, slot] = scaled(ready[robot], factors)
        record["whistle"][0, slot] = scaled(play.snapshots[0].robots.get(robot, ready[robot]), factors)
    times = play.deployment.time + RUN_STEP * np.arange(RUN_SAMPLES)
    for slot, robot in enumerate(runners):
        seen = [snapshot for snapshot in play.snapshots if robot in snapshot.robots]
        places = [scaled(snapshot.robots[robot], factors) for snapshot in seen]
        record["runs"][0, slot] = np.interp(times, [snapshot.time for snapshot in seen], places)
    return record


@compilable
def mirrored(point: Vec, mirror: bool) -> Vec:
    return point.conjugate() if mirror else point
