"""Runs every part of the counter once before a match, so that no frame waits for compilation."""

from collections.abc import Iterator
from functools import cache

from ..world.field import DIVISION_B
from ..world.frame import Ball, Frame, Phase, Robot, Ruling
from ..world.geometry import unit
from .choices import Defender, Fallback
from .counter import Counter

STEP = 1 / 60  # s
SPOT, RECEPTION = -2.0 + 2.0j, -2.0 + 0j
BALL_SPEED = 5.0  # m/s
WAIT_FRAMES = 10


@cache
def rehearse(defender: Defender) -> None:
    counter = Counter(defender=defender, fallback=Fallback.REACTIVE)
    for number in range(3):
        for frame in _pass_and_shot(number):
            counter.advise(frame, [1])
        counter.finish()
        counter.upkeep()


def _pass_and_shot(number: int) -> Iterator[Frame]:
    goal = DIVISION_B.goal
    balls = [Ball(SPOT)] * WAIT_FRAMES
    for start, end in ((SPOT, RECEPTION), (RECEPTION, goal)):
        velocity = unit(end - start) * BALL_SPEED
        frames = round(abs(end - start) / BALL_SPEED / STEP)
        balls += [Ball(start + velocity * STEP * frame, velocity) for frame in range(frames)]
    ours = (Robot(1, goal - 2j),)
    theirs = Robot(0, SPOT + 0.11j), Robot(1, RECEPTION + 0.11)
    for index, ball in enumerate(balls, start=number * len(balls)):
        yield Frame(index * STEP, DIVISION_B, ball, ours, theirs, Ruling(Phase.THEIR_FREE_KICK, number))
