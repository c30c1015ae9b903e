"""A recalled play as a script for today's field: its passes, then its shot."""

from typing import NamedTuple

from ..strategies.belief import Recall
from ..strategies.play import Kick, Label, Play
from ..strategies.reference import scale, scaled
from ..strategies.sketch import attack, mirrored, planned_shot
from ..world.frame import Frame
from ..world.geometry import Vec, clamp, unit
from .reactive import SETTLE_TIME

RUN_LENGTH = 0.4  # m; a receiver that moved less after the first touch stood waiting
DETOUR_COST = 0.15  # m off a pass's line that weigh as much as a metre further along it
SHORTEST_PASS = 1.0  # m


class Step(NamedTuple):
    end: Vec
    flight: float
    hold: float
    """For how long the receiver kept the ball."""
    carry: Vec
    """How far it moved the ball in that time."""
    chip: bool
    stood: bool
    """Whether the receiver was in its place at the first touch."""


class Script(NamedTuple):
    steps: tuple[Step, ...]
    target: Vec | None
    """None if the play was cut short before any shot."""


def script(recall: Recall, stored: Play, frame: Frame) -> Script:
    factors, field = scale(stored.field, frame.field), frame.field

    def here(point: Vec) -> Vec:
        return mirrored(scaled(point, factors), recall.mirror)

    kicks, ready, steps = attack(stored), stored.deployment.robots, list[Step]()
    for kick, following in zip(kicks, (*kicks[1:], None), strict=False):
        if kick.label is not Label.KICK_SHOOT:
            end = _meant_for(kick, stored) if kick.receiver is None else kick.end
            flight = (kick.until - kick.time) * abs(end - kick.start) / max(abs(kick.end - kick.start), 0.1)
            hold = following.time - kick.until if following else SETTLE_TIME
            carry = here(following.start - end) if following else 0j
            stood = any(abs(place - end) < RUN_LENGTH for place in ready.values())
            steps.append(Step(here(end), flight, hold, carry, kick.chip, stood))
    shot = planned_shot(stored)
    if shot is None:
        return Script(tuple(steps), None)
    crossing = stored.field.goal_line_crossing(shot.start, shot.velocity) or 0j
    aim = clamp(crossing.imag / stored.field.goal_width, -0.5, 0.5) * field.goal_width
    return Script(tuple(steps), mirrored(field.goal + aim * 1j, recall.mirror))


def _meant_for(kick: Kick, play: Play) -> Vec:
    """Where a pass that nobody received would first have come close to a team-mate of the kicker."""
    ahead, travelled = unit(kick.velocity) or 1.0, abs(kick.end - kick.start)
    then = min(play.snapshots, key=lambda snapshot: abs(snapshot.time - kick.until))
    mates = [(place - kick.start) / ahead for robot, place in then.robots.items() if robot != kick.robot]
    options = [(max(mate.real, travelled, SHORTEST_PASS), mate) for mate in mates]
    along, _ = min(options, key=lambda o: abs(o[1] - o[0]) + DETOUR_COST * o[0], default=(travelled, 0j))
    return kick.start + ahead * along
