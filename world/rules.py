"""What the rules ask of a defender at each moment (SSL rules of 2026)."""

import math
from typing import NamedTuple

from .field import DIVISION_A, DIVISION_B, ROBOT_RADIUS, Field
from .frame import Frame, Phase
from .geometry import Vec

BALL_CLEARANCE = 0.5 + ROBOT_RADIUS  # m, from the ball to a robot's centre until the ball is in play
IN_PLAY_DISTANCE = 0.05  # m that the ball must move
STOP_SPEED = 1.5  # m/s
CRASH_SPEED = 1.5  # m/s between two robots
BRAKING_TIME = 2.0  # s allowed after STOP and HALT
MAX_BALL_SPEED = 6.5  # m/s
KICKOFF_TIME = 10.0  # s
SURELY_IN_PLAY = 3 * IN_PLAY_DISTANCE  # m; nobody announces it, and a kicker nudges the ball as it lines up
SURE_SIGHTINGS = 2  # frames in a row that far from the spot

RESTARTS = frozenset({Phase.OUR_RESTART, Phase.THEIR_FREE_KICK, Phase.THEIR_KICKOFF})


def free_kick_time(field: Field) -> float:
    """The seconds after which the ball is in play even if nobody has kicked it."""
    return 5.0 if field.length > (DIVISION_A.length + DIVISION_B.length) / 2 else 10.0


class Restrictions(NamedTuple):
    """All but the defence area, which is always closed."""

    speed: float = math.inf
    keep_from: tuple[Vec, Vec] | None = None
    """Stay `BALL_CLEARANCE` from this segment: the ball, or its way to the placement spot."""
    own_half: bool = False


class Rules:
    """Follows the match to know whether the ball is in play."""

    def __init__(self) -> None:
        self._ruling: tuple[Phase, int] | None = None
        self._whistle = 0.0
        self._spot: Vec | None = None
        self._ball: Vec | None = None
        self._sightings = 0

    def update(self, frame: Frame) -> Restrictions:
        phase = frame.ruling.phase
        if (phase, frame.ruling.number) != self._ruling or frame.time < self._whistle:
            self._ruling = phase, frame.ruling.number
            self._whistle, self._spot, self._sightings = frame.time, None, 0
        if frame.ball is not None:
            self._ball = frame.ball.position
        if phase is Phase.OPEN_PLAY or (phase in RESTARTS and self._in_play(frame)):
            return Restrictions()
        segment = None if self._ball is None else (self._ball, self._ball)
        if phase is Phase.THEIR_PLACEMENT and segment and frame.ruling.placement is not None:
            segment = segment[0], frame.ruling.placement
        speed = {Phase.HALT: 0.0, Phase.STOP: STOP_SPEED}.get(phase, math.inf)
        return Restrictions(speed, segment, phase in (Phase.KICKOFF_SETUP, Phase.THEIR_KICKOFF))

    def _in_play(self, frame: Frame) -> bool:
        if self._sightings < SURE_SIGHTINGS and frame.ball is not None:
            if self._spot is None:
                self._spot = frame.ball.position
            away = abs(frame.ball.position - self._spot) > SURELY_IN_PLAY
            self._sightings = self._sightings + 1 if away else 0
        allowed = KICKOFF_TIME if frame.ruling.phase is Phase.THEIR_KICKOFF else free_kick_time(frame.field)
        return self._sightings >= SURE_SIGHTINGS or frame.time - self._whistle > allowed
