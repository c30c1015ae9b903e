"""What a robot's contact with the ball looks like: a kick, a bounce, or a kick blocked at the muzzle."""

import math
from typing import NamedTuple

from ..world.frame import Frame, Robot
from ..world.geometry import Vec, angle_between, cross, dot, facing, unit
from .sightings import Course, Steps

# From a robot's centre to the ball's, in metres.
CONTACT = 0.1  # when they touch
TOUCHING = 0.12  # the same, at the most
GRIP = 0.135  # a robot that runs beside a rolling ball any further off has not got it
REACH = 0.17  # with room for the errors of vision

KICK_SPEED = 0.8  # m/s away from the robot, beyond what a bounce would give
RESTITUTION = 0.5  # the most that a bounce returns
KICK_CONE = math.radians(75)  # about the heading; far from a camera, a rising chip seems to go sideways
KICKER_BONUS = 0.05  # m by which the ball's line may miss a kicker more widely than a bystander
MUZZLE_STEP = 0.05  # m that a smothered kick must be seen to move the ball
MUZZLE_SPEED = 1.6  # m/s in that step
MUZZLE_CONE = math.radians(30)
SMOTHERED_SPEED = 5.0  # m/s, taken for a kick that is blocked too soon to show its own


class Player(NamedTuple):
    attacker: bool
    id: int


class Touch(NamedTuple):
    player: Player
    time: float
    place: Vec
    kick: Vec | None = None
    """The ball's velocity, if the player kicked it."""


def players_near(frame: Frame, point: Vec, distance: float) -> list[tuple[Player, Robot]]:
    """Nearest first."""
    near = [
        (Player(attacker, robot.id), robot)
        for attacker, team in ((True, frame.theirs), (False, frame.ours))
        for robot in team
        if abs(robot.position - point) <= distance
    ]
    return sorted(near, key=lambda one: abs(one[1].position - point))


def traced(frame: Frame, course: Course, incoming: Vec, longest: float) -> Touch | None:
    """Follows the ball back, for up to `longest` seconds, to the robot that it has come away from."""
    time, position, velocity = course
    found: list[tuple[float, Touch]] = []
    for player, robot in players_near(frame, position, abs(velocity) * longest + 2 * REACH):
        offset, outgoing = position - robot.position, velocity - robot.velocity
        along, miss = dot(unit(outgoing), offset), abs(cross(unit(outgoing), offset))
        if not (along > 0.0 and miss < REACH < abs(offset)):
            continue
        ago = (along - math.sqrt(max(CONTACT**2 - miss**2, 0.0))) / abs(outgoing)
        if ago < longest:
            kicked = _is_kick(_front(robot, offset - outgoing * ago), incoming - robot.velocity, outgoing)
            touch = Touch(player, time - ago, position - velocity * ago, velocity if kicked else None)
            found.append((miss - KICKER_BONUS * kicked, touch))
    return min(found, key=lambda one: one[0])[1] if found else None


def smothered(frame: Frame, steps: Steps) -> tuple[Touch, Touch] | None:
    """A kick and its block, if the ball has jumped from an attacker's front to a defender and slowed."""
    early, late, since, origin = steps
    if abs(early.position - origin) < MUZZLE_STEP:
        return None
    near = players_near(frame, late.position, REACH if steps.course is None else TOUCHING)
    blocker = next((player for player, _ in near if not player.attacker), None)
    if blocker is None:
        return None
    for player, robot in players_near(frame, origin, REACH):
        front, jump = _front(robot, origin - robot.position), early.velocity - robot.velocity
        aimed = max(angle_between(front, jump), angle_between(front, origin - robot.position)) < MUZZLE_CONE
        slowed = dot(front, jump) > max(MUZZLE_SPEED, dot(front, late.velocity - robot.velocity))
        if player.attacker and aimed and slowed and abs(late.position - robot.position) > GRIP:
            velocity = front * max(abs(early.velocity), SMOTHERED_SPEED)
            return Touch(player, since, origin, velocity), Touch(blocker, early.time, early.position)
    return None


def _front(robot: Robot, to_ball: Vec) -> Vec:
    """A robot without a heading is taken to face the ball."""
    return unit(to_ball) if robot.heading is None else facing(robot.heading)


def _is_kick(front: Vec, incoming: Vec, outgoing: Vec) -> bool:
    """Whether the ball left the robot's front, and faster than a bounce. Velocities are the robot's view."""
    approach = dot(incoming, front)
    bounce = max(approach, -RESTITUTION * approach)
    return dot(outgoing, front) > KICK_SPEED + bounce and angle_between(outgoing, front) < KICK_CONE
