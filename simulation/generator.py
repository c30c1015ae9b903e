"""Invents valid and dangerous set-plays, to measure a defender on plays that it was never tuned on."""

import itertools
import math
import random

from ..world.errors import InputError
from ..world.field import DIVISION_B
from ..world.geometry import Vec, distance_to_segment, facing
from .scenario import KICKER, Pass, Scenario

GOAL = DIVISION_B.goal
LINE_GAP = 0.2  # m from a free kick to the lines
KICK_TO_AREA = 1.0  # m from a free kick to the defence area, at least
SPOT_TO_AREA = 0.5  # m, likewise for an attacker
SPREAD = 1.0  # m between waiting attackers, at least
ELBOW_ROOM = 0.55  # m between a pass or shot and any robot that should not get it
LONGEST_RUN = 1.5  # m
SHOT_RANGE = (1.6, 3.2)  # m from the middle of the goal
SHOT_ANGLE = math.radians(58)  # from the long axis, at most
PASS_LENGTH = (1.8, 5.4)  # m
PASS_SPEED = (4.8, 6.2)  # m/s
CHIP_LENGTH = (3.8, 4.8)  # m, in which a chip has stopped bouncing but not rolling
CHIP_SPEED, CHIP_LIFT = 3.8, 2.7  # m/s
PASS_COUNTS = (1, 1, 1, 2, 2, 2, 3)
CHIP_SHARE, DRIBBLE_SHARE, DECOY_SHARE = 0.25, 0.12, 0.4
DRIBBLE_LENGTH = 0.5  # m
OTHER_ENDING = 1.5  # m between the spots that two endings shoot from, at least
ATTEMPTS = 300  # for one number of passes
LAST_RESORT = 0  # the seed of a second search for another ending


def generate(name: str, chance: random.Random, versatile: bool = False) -> Scenario:
    """A corner, throw-in or free kick with three to five attackers in support, and one to three passes.

    For a `versatile` one, `another_ending` never fails.
    """
    passes = chance.choice(PASS_COUNTS)
    while True:
        play = _ended(_deployment(name, chance), passes, chance)
        if play and (not versatile or _other(play, random.Random(LAST_RESORT))):
            return play


def another_ending(play: Scenario, name: str, chance: random.Random) -> Scenario:
    """The same deployment, and a shot from somewhere else."""
    if other := _other(play, chance) or _other(play, random.Random(LAST_RESORT)):
        return other.model_copy(update={"name": name})
    raise InputError(
        f"{play.name} has no other ending: it needs attackers within reach of two shooting spots"
    )


def _other(play: Scenario, chance: random.Random) -> Scenario | None:
    counts = chance.sample(PASS_COUNTS, len(PASS_COUNTS))
    return next(filter(None, (_ended(play, count, chance, play.origins[-1]) for count in counts)), None)


def _deployment(name: str, chance: random.Random) -> Scenario:
    wing = chance.choice((-1, 1))
    touch = (DIVISION_B.width / 2 - LINE_GAP) * wing
    ball = GOAL
    while DIVISION_B.area_distance(ball) < KICK_TO_AREA:
        corner, throw_in = complex(GOAL.real + LINE_GAP, touch), complex(chance.uniform(-3.6, 0.0), touch)
        free_kick = complex(chance.uniform(-3.0, 0.0), chance.uniform(0.2, 0.9) * touch)
        ball = chance.choice((corner, corner, throw_in, throw_in, free_kick))
    defender = complex(-3.2, 0.6 * wing)
    spots: list[Vec] = []
    count = chance.randint(3, 5)
    while len(spots) < count:
        spot = complex(chance.uniform(-3.4, 0.6), chance.uniform(-2.5, 2.5))
        if _is_playable(spot) and all(abs(spot - other) > SPREAD for other in (ball, defender, *spots)):
            spots.append(spot)
    return Scenario(name=name, ball=ball, attackers=dict(enumerate(spots, 1)), defenders=(defender,))


def _ended(play: Scenario, count: int, chance: random.Random, avoid: Vec = math.inf) -> Scenario | None:
    starts = {KICKER: play.ball} | play.attackers
    for _ in range(ATTEMPTS if len(starts) >= max(count, 2) else 0):
        receivers = chance.sample(sorted(starts), count)
        passes: list[Pass] = []
        for number in receivers:
            origin = passes[-1].end if passes else play.ball
            if each := _pass(origin, number, _run(starts[number], chance), chance):
                passes.append(each)
        if receivers[0] == KICKER or len(passes) < count or abs(passes[-1].end - avoid) < OTHER_ENDING:
            continue
        idle = [number for number in play.attackers if number not in receivers]
        decoys = {number: _run(starts[number], chance) for number in idle if chance.random() < DECOY_SHARE}
        aim = play.aim if play.aim == "open" else chance.choice((-1, 1)) * chance.uniform(0.1, 0.3)
        ended = play.model_copy(
            update={"passes": tuple(passes), "decoys": decoys, "aim": aim, "redirect": 30}
        )
        if _is_dangerous(passes[-1].end) and all(map(_is_playable, decoys.values())) and _is_clear(ended):
            return ended
    return None


def _run(start: Vec, chance: random.Random) -> Vec:
    return start + facing(chance.uniform(0.0, math.tau)) * chance.uniform(0.0, LONGEST_RUN)


def _pass(origin: Vec, receiver: int, to: Vec, chance: random.Random) -> Pass | None:
    length = abs(to - origin)
    dribble = to + facing(chance.uniform(0.0, math.tau)) * DRIBBLE_LENGTH
    if not (PASS_LENGTH[0] < length < PASS_LENGTH[1] and _is_playable(to)):
        return None
    chip = CHIP_LENGTH[0] < length < CHIP_LENGTH[1] and chance.random() < CHIP_SHARE
    return Pass(
        receiver=receiver,
        to=to,
        speed=CHIP_SPEED if chip else chance.uniform(*PASS_SPEED),
        lift=CHIP_LIFT if chip else 0.0,
        dribble=dribble if chance.random() < DRIBBLE_SHARE and _is_playable(dribble) else None,
    )


def _is_playable(spot: Vec) -> bool:
    return DIVISION_B.contains(spot, -2 * LINE_GAP) and DIVISION_B.area_distance(spot) > SPOT_TO_AREA


def _is_dangerous(spot: Vec) -> bool:
    way = spot - GOAL
    return SHOT_RANGE[0] < abs(way) < SHOT_RANGE[1] and abs(math.atan2(way.imag, way.real)) < SHOT_ANGLE


def _is_clear(play: Scenario) -> bool:
    """No kick meets a bystander, or a defender that stays put, and no two robots want one spot."""
    starts = {KICKER: play.ball} | play.attackers
    ends = starts | play.decoys | {each.receiver: each.end for each in play.passes}
    if any(abs(a - b) < ELBOW_ROOM for a, b in itertools.combinations([*ends.values(), *play.defenders], 2)):
        return False
    targets = [*(each.to for each in play.passes), GOAL + (0.0 if play.aim == "open" else play.aim) * 1j]
    for turn, (origin, target) in enumerate(zip(play.origins, targets, strict=True)):
        others = starts.keys() - play.kickers[turn : turn + 2]
        routes = [starts[n] + (ends[n] - starts[n]) * share for n in others for share in (0, 0.3, 0.7, 1)]
        guards = [*play.defenders[:1], *([play.keeper] if turn < len(play.passes) else [])]
        if any(distance_to_segment(spot, origin, target) < ELBOW_ROOM for spot in routes):
            return False
        if any(distance_to_segment(spot, origin, target) < ELBOW_ROOM / 2 for spot in guards):
            return False
    return True
