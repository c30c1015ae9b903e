"""One tick of ball and robot motion, by impulses.

The ball is a spinning sphere, so sliding into a roll, the hops of a chip and glances off a robot all come
from one contact law. Robots are pushed by four wheels of limited grip.
"""

import math

from ..world.ball import GRAVITY
from ..world.compiled import compiled
from ..world.field import BALL_RADIUS, ROBOT_RADIUS
from ..world.geometry import Vec, capped, clamp, cross, dot, facing, nearest_on_segment, norm, unit
from .bodies import (
    CORE_RADIUS,
    KICKER_HIGH,
    KICKER_WIDTH,
    MOUTH,
    MOUTH_DEPTH,
    NOBODY,
    SHELL,
    SUBSTEP,
    SUBSTEPS,
    TICK,
    WHEEL_AXES,
    Bodies,
    Body,
)

BALL_DRAG = 0.05 * GRAVITY  # m/s²
BALL_AT_REST = 0.01  # m/s
SPIN_PER_PUSH = 2.5  # m r² / I of a solid sphere
GROUND_FRICTION = 1.0
GROUND_BOUNCE = 0.5
LEAST_BOUNCE = 0.1  # m/s
PUSH_OUT = 0.2 / SUBSTEP  # 1/s; bodies that overlap part at this speed per metre of overlap
CONTACT_PASSES = 6  # a ball wedged under a robot needs several
BALL_REACH = 0.13  # m from a robot's centre, beyond which the ball cannot touch it

MASS = 2.82  # kg
INERTIA = 0.0144  # kg m²
WHEEL_GRIP = 4.9  # N along the rim
WHEEL_DRAG = 0.33  # N across it
TOP_SPEED = 5.0  # m/s
TOP_SPIN = 20.0  # rad/s
SPEED_STEP = 4.0 * 2 * TICK  # m/s by which one command can differ from the present speed
SPIN_STEP = 50.0 * 2 * TICK  # rad/s, likewise
TOP_KICK = 10.0  # m/s
KICK_REBOUND = 0.2  # share of the ball's incoming speed that is added to a kick
LEAST_CHIP = 1.0  # m/s upward
RECHARGE = 10  # ticks


@compiled
def steer(robots: Bodies, index: int, velocity: Vec, spin: float) -> None:
    """Sets a robot's wheels. As in grSim, each command is limited in speed but not in direction."""
    robot: Body = robots[index]
    speed = norm(robot.velocity)
    allowed = clamp(min(norm(velocity), TOP_SPEED), speed - SPEED_STEP, speed + SPEED_STEP)
    velocity = unit(velocity if velocity != 0 else robot.velocity / facing(robot.heading)) * allowed
    spin = clamp(clamp(spin, -TOP_SPIN, TOP_SPIN), robot.spin - SPIN_STEP, robot.spin + SPIN_STEP)
    for wheel in range(len(WHEEL_AXES)):
        robot.orders[wheel] = cross(WHEEL_AXES[wheel], velocity) + ROBOT_RADIUS * spin


@compiled
def kick(balls: Bodies, robots: Bodies, index: int, launch: Vec) -> None:
    """`launch` is flat + upward * 1j. As in grSim, a kick at no ball is not kept for later."""
    ball: Body = balls[0]
    robot: Body = robots[index]
    if _at_kicker(ball, robot):
        ahead, launch = facing(robot.heading), capped(launch, TOP_KICK)
        incoming = ball.velocity / ahead
        ball.velocity = complex(launch.real - KICK_REBOUND * incoming.real, incoming.imag) * ahead
        ball.climb, ball.holder = launch.imag, NOBODY
        robot.recharge, robot.chipped = RECHARGE, launch.imag >= LEAST_CHIP


@compiled
def kicker(balls: Bodies, robots: Bodies, index: int) -> tuple[bool, bool, bool]:
    """Whether the ball is at a robot's kicker, and whether it has just kicked flat, and just chipped."""
    robot: Body = robots[index]
    kicked = robot.recharge > 0
    return _at_kicker(balls[0], robot), kicked and not robot.chipped, kicked and robot.chipped


@compiled
def advance(balls: Bodies, robots: Bodies, walls: Bodies) -> None:
    """Moves the world on by one tick."""
    ball: Body = balls[0]
    for _ in range(SUBSTEPS):
        for index in range(len(robots)):
            robot: Body = robots[index]
            if robot.present:
                _drive(robot)
                _bump(robots, index, walls)
                robot.position += robot.velocity * SUBSTEP
                robot.heading += robot.spin * SUBSTEP
        if ball.holder == NOBODY:
            _fly(ball, robots, walls)
        else:
            _carry(ball, robots[ball.holder])
    for index in range(len(robots)):
        robot = robots[index]
        _dribble(ball, robot, index)
        for wheel in range(len(WHEEL_AXES)):
            robot.wheels[wheel] = robot.orders[wheel]


@compiled
def _at_kicker(ball: Body, robot: Body) -> bool:
    offset = (ball.position - robot.position) / facing(robot.heading)
    return (
        robot.present
        and 0.0 < offset.real < MOUTH + MOUTH_DEPTH
        and abs(offset.imag) < KICKER_WIDTH / 2
        and ball.height + BALL_RADIUS < KICKER_HIGH
    )


@compiled
def _dribble(ball: Body, robot: Body, index: int) -> None:
    if robot.recharge > 0:
        robot.recharge -= 1
    elif not (robot.dribbling and robot.present):
        if ball.holder == index:
            ball.holder = NOBODY
    elif ball.holder == NOBODY and _at_kicker(ball, robot):
        grip = (ball.position - robot.position) / facing(robot.heading)
        if grip.real >= MOUTH:
            ball.holder, ball.grip = index, grip
            ball.roll, ball.twirl, ball.climb = 0j, 0.0, 0.0
            _carry(ball, robot)


@compiled
def _carry(ball: Body, robot: Body) -> None:
    arm = ball.grip * facing(robot.heading)
    ball.position = robot.position + arm
    ball.velocity = robot.velocity + 1j * robot.spin * arm


@compiled
def _drive(robot: Body) -> None:
    """Each wheel pulls its rim's ground speed towards the commanded one, as hard as its grip allows."""
    ahead = facing(robot.heading)
    velocity, spin = robot.velocity / ahead, robot.spin
    wheels = len(WHEEL_AXES)
    for _ in range(CONTACT_PASSES):
        push, torque = 0j, 0.0
        for wheel in range(wheels):
            axis = WHEEL_AXES[wheel]
            slip = robot.wheels[wheel] - cross(axis, velocity) - ROBOT_RADIUS * spin
            grip = WHEEL_GRIP * SUBSTEP / CONTACT_PASSES
            drag = WHEEL_DRAG * SUBSTEP / CONTACT_PASSES
            along = clamp(slip * MASS / (2 * wheels), -grip, grip)
            across = clamp(-dot(axis, velocity) * MASS / (2 * wheels), -drag, drag)
            push += axis * complex(across, along)
            torque += ROBOT_RADIUS * along
        velocity += push / MASS
        spin += torque / INERTIA
    robot.velocity, robot.spin = velocity * ahead, spin


@compiled
def _bump(robots: Bodies, index: int, walls: Bodies) -> None:
    """Robots stop dead against walls and each other."""
    robot: Body = robots[index]
    for later in range(index + 1, len(robots)):
        other: Body = robots[later]
        apart = robot.position - other.position
        if other.present and norm(apart) < 2 * CORE_RADIUS:
            push = _parting(apart, robot.velocity - other.velocity, 2 * CORE_RADIUS) / 2
            robot.velocity += push
            other.velocity -= push
    for number in range(len(walls)):
        wall: Body = walls[number]
        apart = robot.position - nearest_on_segment(robot.position, wall.start, wall.end)
        if norm(apart) < ROBOT_RADIUS + wall.skin:
            robot.velocity += _parting(apart, robot.velocity, ROBOT_RADIUS + wall.skin)


@compiled
def _parting(apart: Vec, velocity: Vec, touching: float) -> Vec:
    normal = unit(apart)
    return normal * max(PUSH_OUT * (touching - norm(apart)) - dot(velocity, normal), 0.0)


@compiled
def _fly(ball: Body, robots: Bodies, walls: Bodies) -> None:
    """A free ball's substep."""
    speed = math.sqrt(dot(ball.velocity, ball.velocity) + ball.climb**2)
    if speed > BALL_AT_REST:
        drag = BALL_DRAG * SUBSTEP / speed
        ball.roll -= SPIN_PER_PUSH * drag * ball.velocity
        ball.velocity *= 1.0 - drag
        ball.climb *= 1.0 - drag
    else:
        ball.velocity, ball.climb, ball.roll, ball.twirl = 0j, 0.0, 0j, 0.0
    rebound = -GROUND_BOUNCE * ball.climb if ball.climb < -LEAST_BOUNCE else 0.0
    ball.climb -= GRAVITY * SUBSTEP
    for number in range(len(walls)):
        _hit(ball, walls[number], 0j, 1 + 0j, 0j)
    for _ in range(CONTACT_PASSES):
        for index in range(len(robots)):
            robot: Body = robots[index]
            arm = ball.position - robot.position
            if robot.present and norm(arm) < BALL_REACH:
                surface = robot.velocity + 1j * robot.spin * arm
                for part in range(len(SHELL)):
                    _hit(ball, SHELL[part], robot.position, facing(robot.heading), surface)
        if ball.height <= 0.0:
            _contact(ball, 0j, 1.0, 0j, max(rebound, -PUSH_OUT * ball.height), GROUND_FRICTION)
    ball.position += ball.velocity * SUBSTEP
    ball.height += ball.climb * SUBSTEP


@compiled
def _hit(ball: Body, plate: Body, origin: Vec, turn: Vec, surface: Vec) -> None:
    """Bounces the ball off a plate if they touch. The plate is moved to `origin`, turned and moving."""
    level = ball.height + BALL_RADIUS
    apart = ball.position - nearest_on_segment(
        ball.position, origin + plate.start * turn, origin + plate.end * turn
    )
    above = level - clamp(level, plate.low, plate.high)
    distance = math.sqrt(dot(apart, apart) + above**2)
    depth = BALL_RADIUS + plate.skin - distance
    if depth > 0.0 and distance > 0.0:
        normal, rise = apart / distance, above / distance
        closing = -dot(ball.velocity - surface, normal) - ball.climb * rise
        _contact(ball, normal, rise, surface, max(PUSH_OUT * depth, plate.bounce * closing), plate.friction)


@compiled
def _contact(ball: Body, normal: Vec, rise: float, surface: Vec, parting: float, friction: float) -> None:
    """The impulse that makes the ball leave a surface at `parting`, with Coulomb friction on its spin.

    A vector in space is a plane vector and a vertical part: the surface's normal is (`normal`, `rise`).
    """
    relative = ball.velocity - surface
    leaving = dot(relative, normal) + ball.climb * rise
    push = parting - leaving
    if push <= 0.0:
        return
    slip = relative - leaving * normal - ball.roll * rise - 1j * ball.twirl * normal
    slip_up = ball.climb - leaving * rise + dot(ball.roll, normal)
    slipping = math.sqrt(dot(slip, slip) + slip_up**2)
    share = min(1.0 / (1.0 + SPIN_PER_PUSH), friction * push / slipping) if slipping > 0.0 else 0.0
    rub, rub_up = -share * slip, -share * slip_up
    ball.velocity += push * normal + rub
    ball.climb += push * rise + rub_up
    ball.roll += SPIN_PER_PUSH * (normal * rub_up - rise * rub)
    ball.twirl -= SPIN_PER_PUSH * cross(normal, rub)
