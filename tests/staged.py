"""Set-plays staged without a simulator: the ball goes from waypoint to waypoint among standing robots."""

import cmath
from typing import NamedTuple

import numpy as np

from shootcut.simulation.cameras import Cameras
from shootcut.simulation.scene import Scene, turned
from shootcut.world.field import DIVISION_B
from shootcut.world.frame import Ball, Colour, Frame, Phase, Robot, Ruling, Side
from shootcut.world.geometry import unit
from shootcut.world.logs import LogWriter
from shootcut.world.packets import Packet, Stream
from shootcut.world.proto import referee_pb2
from shootcut.world.referee import Command

CORNER, MIDDLE, NET = -4.3 - 2.8j, -2 + 0.5j, -4.7 + 0.2j
FREE_KICK = Ruling(Phase.THEIR_FREE_KICK, 1)


def behind(number, spot, target):
    """A robot that is set to kick a ball at `spot` towards `target`."""
    return Robot(number, spot - 0.1 * unit(target - spot), heading=cmath.phase(target - spot))


class Stage(NamedTuple):
    ball: list
    """Times and places; the last ends the stage."""
    theirs: tuple
    ours: tuple = ()

    def frames(self, rate=60, start=0.0, ruling=FREE_KICK, field=DIVISION_B):
        times, places = zip(*self.ball, strict=True)
        ticks = np.arange(0, times[-1], 1 / rate)
        return [
            Frame(start + time, field, Ball(place), self.ours, self.theirs, ruling)
            for time, place in zip(ticks.tolist(), np.interp(ticks, times, places).tolist(), strict=True)
        ]


def pass_and_shot(spot=CORNER, middle=MIDDLE, net=NET, hold=0.4, ours=()):
    """Robot 1 passes after 3 s, at 4 m/s. Robot 2 holds the ball for a while and shoots at 6 m/s."""
    received = 3 + abs(middle - spot) / 4
    scored = received + hold + abs(net - middle) / 6
    ball = [
        (0, spot),
        (3, spot),
        (received, middle),
        (received + hold, middle),
        (scored, net),
        (scored + 0.5, net),
    ]
    return Stage(ball, (behind(1, spot, middle), behind(2, middle, net), Robot(3, 1 + 2j, heading=0.0)), ours)


def announcement(command, counter, colour=Colour.YELLOW, side=Side.LEFT, name="Reds"):
    """`name` attacks in `colour`, against Greens, who defend `side`."""
    teams = {colour: referee_pb2.Team(name=name.encode()), colour.other: referee_pb2.Team(name=b"Greens")}
    blue_right = (colour is Colour.YELLOW) == (side is Side.RIGHT)
    said = referee_pb2.Referee(
        command=command, command_counter=counter, blue_on_positive_half=blue_right, **teams
    )
    return Packet(Stream.REFEREE, said.SerializeToString())


def scene(frame, colour=Colour.YELLOW, side=Side.LEFT):
    teams = {colour: turned(frame.theirs, side), colour.other: turned(frame.ours, side)}
    return Scene(frame.time, frame.field, Ball(side.turn(frame.ball.position)), **teams)


class Turn(NamedTuple):
    """A stage in a log, with the attackers' colour and the defenders' side."""

    stage: Stage
    colour: Colour = Colour.YELLOW
    side: Side = Side.LEFT


def write_log(path, turns, name="Reds", start=0.0):
    """Each turn starts 10 s after the one before, and has 2 s of STOP and then its free kick."""
    cameras = Cameras()
    with LogWriter(path) as log:
        for index, (stage, colour, side) in enumerate(turns):
            stop = stage._replace(ball=[stage.ball[0], (2, stage.ball[0][1])])
            parts = (Command.STOP, stop), (Command[f"DIRECT_FREE_{colour.name}"], stage)
            for part, (command, staged) in enumerate(parts):
                time = start + 10 * index + 2 * part
                log.write(time, announcement(command, 2 * index + part, colour, side, name))
                for frame in staged.frames(start=time):
                    for data in cameras.capture(scene(frame, colour, side)):
                        log.write(frame.time, Packet(Stream.VISION, data))
    return path
