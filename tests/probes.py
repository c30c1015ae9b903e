"""Small experiments that run on any `Link`, so that the simulators can be compared."""

import math
from itertools import pairwise, product

from shootcut.simulation.scene import teleport
from shootcut.world.commands import RobotCommand, encode
from shootcut.world.field import MAX_ROBOTS
from shootcut.world.frame import Colour, Robot

SPOT = -3 + 1j
KICKER = Robot(0, SPOT - 0.106, heading=0.0)


def run(link, seconds, blue=(), yellow=()):
    """The scenes while the same commands are sent on every tick."""
    scenes = []
    while not scenes or scenes[-1].time - scenes[0].time < seconds:
        link.drive(Colour.BLUE, encode(blue))
        link.drive(Colour.YELLOW, encode(yellow))
        scenes += [tick.scene for tick in link.step()]
    return scenes


def place(link, ball, blue=(), yellow=()):
    """Parks all other robots, and gives the scene once it has settled."""
    link.step()
    rest = [RobotCommand(number) for number in range(MAX_ROBOTS)]
    run(link, 0.05, rest, rest)
    robots = {Colour.BLUE: tuple(blue), Colour.YELLOW: tuple(yellow)}
    link.teleport(teleport(ball, robots, product(Colour, range(MAX_ROBOTS))))
    return run(link, 0.5)[-1]


def kicked(link, speed, angle=0.0, seconds=2.0, yellow=()):
    place(link, SPOT, [KICKER], yellow)
    return run(link, seconds, [RobotCommand(0, kick_speed=speed, kick_angle=angle)])


def pass_time(link, speed=4.5, distance=4.0):
    """Seconds that a flat kick takes."""
    track = [(scene.time, abs(scene.ball.position - SPOT)) for scene in kicked(link, speed)]
    return _passing(track, distance) - _passing(track, 0.01)


def robot_time(link, velocity=3.0 + 0j, distance=2.0):
    """Seconds that a robot takes from rest."""
    place(link, 2j, [Robot(0, -2 - 2j, heading=0.0)])
    scenes = run(link, 1.3, [RobotCommand(0, velocity)])
    track = [(scene.time, abs(scene.blue[0].position - (-2 - 2j))) for scene in scenes]
    return _passing(track, distance) - _passing(track, 0.005)


def chip_length(link, speed=4.5):
    """Metres to the first bounce."""
    balls = [scene.ball for scene in kicked(link, speed, 45.0, seconds=1.0)]
    falling = [(a, b) for a, b in pairwise(balls) if b.height < a.height and b.height > 0.1]
    a, b = max(falling, key=lambda pair: pair[0].height - pair[1].height)
    return abs(b.position + (b.position - a.position) * b.height / (a.height - b.height) - SPOT)


def blocked(link, offset, speed=6.3, heading=math.pi):
    """The velocity of a shot after it has met a robot that stands `offset` beside its line."""
    robot = Robot(1, SPOT + complex(2.0, offset), heading=heading)
    scenes = kicked(link, speed, seconds=0.9, yellow=[robot])
    return (scenes[-1].ball.position - scenes[-7].ball.position) / (scenes[-1].time - scenes[-7].time)


def _passing(track, distance):
    (t0, d0), (t1, d1) = next((a, b) for a, b in pairwise(track) if b[1] >= distance)
    return t0 + (t1 - t0) * (distance - d0) / (d1 - d0)
