"""How a flat kick slows: it slides until a fixed share of its speed is left, and then rolls.

The functions take and return plain numbers, so compiled code can call them too. `speed` is the kick's,
unless the name says that the ball is already rolling. The constants are measured on grSim.
"""

import math

from .compiled import compilable

SLIDING_DECELERATION = 14.0  # m/s²
ROLLING_DECELERATION = 0.7  # m/s²
ROLLING_SHARE = 0.7  # of the kick's speed
GRAVITY = 9.81  # m/s²

_SLIDE = (1 - ROLLING_SHARE**2) / (2 * SLIDING_DECELERATION)  # m per (m/s)² of the kick


@compilable
def rolling_speed_after(speed: float, distance: float) -> float:
    """The speed of a ball that is already rolling, `distance` further on; 0 if it stops short."""
    return math.sqrt(max(speed * speed - 2 * ROLLING_DECELERATION * distance, 0.0))


@compilable
def rolling_time(speed: float, distance: float) -> float:
    """The time that a ball already rolling takes over `distance`; infinite if it stops short."""
    if speed * speed < 2 * ROLLING_DECELERATION * distance:
        return math.inf
    return (speed - rolling_speed_after(speed, distance)) / ROLLING_DECELERATION


@compilable
def rolling_distance(speed: float, time: float) -> float:
    """How far a ball that is already rolling gets in `time`."""
    time = min(time, speed / ROLLING_DECELERATION)
    return (speed - ROLLING_DECELERATION * time / 2) * time


@compilable
def speed_after(speed: float, distance: float) -> float:
    """The ball's speed `distance` from the kick; 0 if it stops short."""
    slide = _SLIDE * speed * speed
    if distance < slide:
        return math.sqrt(speed * speed - 2 * SLIDING_DECELERATION * distance)
    return rolling_speed_after(ROLLING_SHARE * speed, distance - slide)


@compilable
def travel_time(speed: float, distance: float) -> float:
    """The time from the kick until the ball has covered `distance`; infinite if it stops short."""
    slide = min(_SLIDE * speed * speed, distance)
    sliding = (speed - speed_after(speed, slide)) / SLIDING_DECELERATION
    return sliding + rolling_time(ROLLING_SHARE * speed, distance - slide)


@compilable
def distance_after(speed: float, time: float) -> float:
    """How far the ball has gone `time` after the kick."""
    sliding = min(time, (1 - ROLLING_SHARE) * speed / SLIDING_DECELERATION)
    slide = (speed - SLIDING_DECELERATION * sliding / 2) * sliding
    return slide + rolling_distance(ROLLING_SHARE * speed, time - sliding)


@compilable
def kick_speed(distance: float, arrival_speed: float) -> float:
    """The kick that leaves the ball with `arrival_speed` after `distance`."""
    still_sliding = arrival_speed**2 + 2 * SLIDING_DECELERATION * distance
    rolling = (arrival_speed**2 + 2 * ROLLING_DECELERATION * distance) / (
        ROLLING_SHARE**2 + 2 * ROLLING_DECELERATION * _SLIDE
    )
    return math.sqrt(min(still_sliding, rolling))
