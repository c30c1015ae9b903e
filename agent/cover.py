"""How much of each danger a defender covers by heading for each of a set of spots.

A defender covers a danger if it stands in the ball's way in time, or if it can still get to a gate, a good
spot on one of the danger's lines, once it knows that this danger is the real one.
"""

import math
from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ..strategies.dissimilarity import Floats
from ..world import ball as model
from ..world.compiled import compiled
from ..world.geometry import Vec, clamp, dot, facing, nearest_on_segment, norm, ramp, unit
from .danger import Lane
from .legal import Room, legal
from .travel import Limits, in_area, travel_time

MAX_LANES = 2
SHOT_LINE = MAX_LANES  # as an index among a danger's lines
GATES = 4  # on each line
SHOT_SPEED = 5.5  # m/s, on average over a shot's first metres
BLOCK_RADIUS = 0.095  # m from a robot's centre within which a shot is turned wide
SOLID_RADIUS = 0.04  # m within which that holds in spite of errors
CLOSEST = 0.2  # m from the shot's origin, or from the end of a lane
REBOUND = 0.7  # m from the receiver, beyond which a ball that we stop does not fall to it
HEAD_START = 0.17  # s for which a braking robot is already in the ball's way
TIME_DOUBT = 0.15  # s
PROMISE = 0.94  # what being able to get to a gate is worth, beside standing in it
NUDGE = 0.12  # m by which the last spot is tried in each direction
NUDGES = 6

LANE = np.dtype([(name, "c16" if name in ("start", "end") else "f8") for name in Lane._fields])
DANGER = np.dtype(
    [
        ("origin", "c16"),
        ("target", "c16"),
        ("trust", "f8"),
        ("shot_in", "f8"),
        ("known_in", "f8"),
        ("lanes", LANE, MAX_LANES),
    ]
)
GATE = np.dtype([("spot", "c16"), ("danger", "i8"), ("line", "i8"), ("chance", "f8"), ("due", "f8")])
VERDICT = np.dtype([("cover", "f8"), ("slack", "f8"), ("due", "f8"), ("line", "i8")])


class Record(Protocol):
    """A record of `DANGER`. A lane that it lacks has no sureness."""

    origin: Vec
    target: Vec
    trust: float
    shot_in: float
    known_in: float
    lanes: Sequence[Lane]


class Gate(Protocol):
    """A record of `GATE`."""

    spot: Vec
    danger: int
    line: int
    chance: float
    due: float


class Verdict(Protocol):
    """A record of `VERDICT`: one spot against one danger."""

    cover: float
    slack: float
    due: float
    """The time until the ball passes the spot itself; NaN if the defender would have to move on."""
    line: int


@compiled
def _goal_cone(origin: Vec, room: Room) -> tuple[Vec, float]:
    """The bisector of the angle that the goal subtends, and the tangent of half that angle."""
    near, far = (
        unit(room.goal - 0.5j * room.goal_width - origin),
        unit(room.goal + 0.5j * room.goal_width - origin),
    )
    return unit(near + far), max(norm(near - far) / max(norm(near + far), 1e-3), 1e-3)


@compiled
def _slope(danger: Record, axis: Vec) -> float:
    aim = (danger.target - danger.origin) * axis.conjugate()
    return aim.imag / max(aim.real, 1e-3)


@compiled
def _block(spot: Vec, danger: Record, line: int, axis: Vec, cone: float) -> tuple[float, float]:
    """The chance that a robot at `spot` stops the ball on one of a danger's lines, and when it passes."""
    if line == SHOT_LINE:
        local = (spot - danger.origin) * axis.conjugate()
        if local.real < 0.6 * CLOSEST:
            return 0.0, 0.0
        open_half, off = cone * local.real, abs(local.imag)
        closed = (min(off + BLOCK_RADIUS, open_half) - max(off - BLOCK_RADIUS, -open_half)) / (2 * open_half)
        spare = ramp(BLOCK_RADIUS - off - open_half, 0.0, BLOCK_RADIUS - SOLID_RADIUS)
        anywhere = 0.9 * max(closed, 0.0) ** 2 + 0.1 * spare  # a shooter looks for what is left open
        aimed = ramp(abs(local.imag - _slope(danger, axis) * local.real), BLOCK_RADIUS, SOLID_RADIUS)
        return danger.trust * aimed + (
            1.0 - danger.trust
        ) * anywhere, danger.shot_in + local.real / SHOT_SPEED
    lane = danger.lanes[line]
    meeting = nearest_on_segment(spot, lane.start, lane.end)
    chance = lane.sureness * ramp(norm(spot - meeting), BLOCK_RADIUS, SOLID_RADIUS)
    if chance == 0.0:
        return 0.0, 0.0
    chance *= 0.6 + 0.4 * ramp(norm(lane.end - meeting), CLOSEST, REBOUND)
    flight, length = max(lane.arrives_in - lane.leaves_in, 1e-3), norm(lane.end - lane.start)
    speed = length / flight + model.ROLLING_DECELERATION * flight / 2
    return chance, lane.leaves_in + min(model.rolling_time(speed, norm(meeting - lane.start)), flight)


@compiled
def stretch(danger: Record, line: int, room: Room) -> tuple[Vec, Vec]:
    """The part of one of a danger's lines that lies clear of the ball and short of our defence area."""
    if line == SHOT_LINE:
        start, end = danger.origin, danger.target
        if danger.trust == 0.0:
            end = start + _goal_cone(start, room)[0] * norm(room.goal - start)
        first, last = CLOSEST, norm(end - start)
    else:
        start, end = danger.lanes[line].start, danger.lanes[line].end
        first, last = 0.0, norm(end - start) - CLOSEST
    ahead = unit(end - start)
    if norm(start - room.keep_start) < room.clearance:
        first = max(first, room.clearance + dot(room.keep_start - start, ahead) + 0.01)
    # Where the line enters the area: the later of its crossings of the front and of the nearer side.
    front = (room.area.real - start.real) / ahead.real if ahead.real < 0.0 else 0.0
    inwards = -ahead.imag * math.copysign(1.0, start.imag)
    side = (abs(start.imag) - room.area.imag) / inwards if inwards > 0.0 else 0.0
    entry = max(front, side, 0.0)
    if in_area(start + ahead * (entry + 1e-3), room.area) and (line == SHOT_LINE or in_area(end, room.area)):
        last = min(last, entry - 1e-3)
    return start + ahead * first, start + ahead * max(first, last)


@compiled
def _gate(danger: Record, line: int, number: int, near: Vec, room: Room) -> Vec:
    """One of a line's gates. The first is the one closest to `near`."""
    first, last = stretch(danger, line, room)
    closest = nearest_on_segment(near, first, last)
    if line != SHOT_LINE:
        return legal(closest + (last - closest) * (0.0, 0.15, 0.45, 0.8)[number], room)
    axis, cone = _goal_cone(danger.origin, room)
    closing = BLOCK_RADIUS / cone  # from here inwards one robot closes the whole goal
    least, most = norm(first - danger.origin), norm(last - danger.origin)
    along = clamp(
        (norm(closest - danger.origin), 0.5 * closing, 0.9 * closing, 1.8 * closing)[number], least, most
    )
    # As near to the bisector as still stops the expected shot.
    aimed = _slope(danger, axis) * along if danger.trust > 0.0 else 0.0
    leeway = SOLID_RADIUS if danger.trust < 1.0 else 0.0
    return legal(danger.origin + axis * complex(along, aimed - clamp(aimed, -leeway, leeway)), room)


@compiled
def _in_time(slack: float) -> float:
    """From 0 to 1. It never quite levels off, so a defender that is late or early still knows the way."""
    return 0.5 + 0.5 * slack / math.sqrt(slack * slack + TIME_DOUBT * TIME_DOUBT)


@compiled
def _on_the_way(start: Vec, velocity: Vec, end: Vec, duration: float, time: float) -> tuple[Vec, Vec]:
    """The position and velocity after `time`, on the cubic that comes to rest at `end` after `duration`."""
    if time >= duration:
        return end, 0j
    s, way = time / duration, end - start
    position = start + way * (s * s * (3 - 2 * s)) + velocity * (time * (1 - s) ** 2)
    return position, way * (6 * s * (1 - s) / duration) + velocity * ((1 - s) * (1 - 3 * s))


@compiled
def _gates(dangers: Sequence[Record], near: Vec, room: Room) -> Sequence[Gate]:
    """Each danger's gates, in the order of the dangers."""
    gates: Any = np.empty(len(dangers) * (MAX_LANES + 1) * GATES, GATE)
    count = 0
    for index in range(len(dangers)):
        danger = dangers[index]
        axis, cone = _goal_cone(danger.origin, room)
        for line in range(MAX_LANES + 1):
            if line == SHOT_LINE or danger.lanes[line].sureness > 0.0:
                for number in range(GATES):
                    gate = gates[count]
                    gate.spot, gate.danger, gate.line = _gate(danger, line, number, near, room), index, line
                    gate.chance, gate.due = _block(gate.spot, danger, line, axis, cone)
                    count += number == 0 or norm(gate.spot - gates[count - 1].spot) > SOLID_RADIUS
    return gates[:count]


@compiled
def survey(
    dangers: Sequence[Record],
    position: Vec,
    velocity: Vec,
    last: Vec,
    delay: float,
    room: Room,
    limits: Limits,
) -> tuple[NDArray[np.complex128], Floats, Any]:
    """The spots worth heading for, the time to each, and the verdict on each spot against each danger.

    `last` is the spot chosen a frame ago, and `delay` is added to every travel time.
    """
    gates = _gates(dangers, position + velocity * (norm(velocity) / (2 * limits.acceleration)), room)
    spots = np.empty(len(gates) + NUDGES + 1, np.complex128)
    times, verdicts = np.empty(len(spots)), np.zeros((len(spots), len(dangers)), VERDICT)
    for choice in range(len(spots)):
        nudge = choice - len(gates)
        if nudge < 0:
            spots[choice] = gates[choice].spot
        else:
            spots[choice] = legal(last + facing(nudge * math.tau / NUDGES) * (NUDGE * (nudge > 0)), room)
        times[choice] = travel_time(position, velocity, spots[choice], room.area, limits)
    for index in range(len(dangers)):
        danger = dangers[index]
        axis, cone = _goal_cone(danger.origin, room)
        for choice in range(len(spots)):
            verdict, time = verdicts[choice, index], times[choice]
            verdict.slack, verdict.due, verdict.line = -time - delay, math.nan, SHOT_LINE
            for line in range(MAX_LANES + 1):
                if line == SHOT_LINE or danger.lanes[line].sureness > 0.0:
                    chance, due = _block(spots[choice], danger, line, axis, cone)
                    _keep_better(verdict, chance, due - (time + delay - HEAD_START), due, line)
    for gate in gates:
        known_in, chance = dangers[gate.danger].known_in, PROMISE * gate.chance
        spare = gate.due - known_in - delay
        at_best = chance * _in_time(spare + HEAD_START)
        for choice in range(len(spots) if spare > 0.0 else 0):
            verdict = verdicts[choice, gate.danger]
            if at_best > verdict.cover:
                then, speed = _on_the_way(position, velocity, spots[choice], times[choice], known_in)
                onward = travel_time(then, speed, gate.spot, room.area, limits)
                _keep_better(verdict, chance, spare - (onward - HEAD_START), math.nan, gate.line)
    return spots, times, verdicts


@compiled
def _keep_better(verdict: Verdict, chance: float, slack: float, due: float, line: int) -> None:
    cover = chance * _in_time(slack)
    if cover > verdict.cover:
        verdict.cover, verdict.slack, verdict.due, verdict.line = cover, slack, due, line
