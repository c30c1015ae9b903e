"""The embedded simulator beside the grSim that SHOOTCUT_GRSIM names: how alike they are, and how fast."""

import cmath
import math
import time
from functools import partial

from shootcut.simulation.embedded import Embedded
from shootcut.world.commands import RobotCommand, encode
from shootcut.world.frame import Colour
from tests import probes, real_grsim

PROBES = {
    "4 m pass at 4.5 m/s (s)": probes.pass_time,
    "6 m shot at 6.3 m/s (s)": partial(probes.pass_time, speed=6.3, distance=6.0),
    "robot, 2 m forward from rest (s)": probes.robot_time,
    "robot, 2 m sideways (s)": partial(probes.robot_time, velocity=3j),
    "robot, 2 m diagonally (s)": partial(probes.robot_time, velocity=2 + 2j),
    "chip at 4.5 m/s, first hop (m)": probes.chip_length,
    "shot at a robot's centre, speed left (m/s)": lambda link: abs(probes.blocked(link, 0.0)),
    "shot 0.09 m beside it, speed left (m/s)": lambda link: abs(probes.blocked(link, 0.09)),
    "shot 0.09 m beside it, turn (degrees)": lambda link: abs(
        math.degrees(cmath.phase(probes.blocked(link, 0.09)))
    ),
}
CIRCLING = encode(RobotCommand(number, 1.0 + 0j, 2.0) for number in range(6))
FLAT_OUT = 100  # times real time, asked of grSim


def pace(link, seconds=3.0):
    """Times real time, with twelve robots driven and four cameras reporting."""
    first = latest = link.step()[-1].scene.time
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        for colour in Colour:
            link.drive(colour, CIRCLING)
        latest = link.step()[-1].scene.time
    return (latest - first) / elapsed


def main():
    pace(Embedded(robots=6), seconds=0.1)  # compiles
    ours = pace(Embedded(robots=6))
    print(f"embedded, 6 against 6: {ours:.0f} times real time")
    if not real_grsim.binary():
        print("SHOOTCUT_GRSIM is not set, so there is nothing to compare with")
        return
    with real_grsim.linked("B", FLAT_OUT) as link:
        theirs = pace(link)
    print(
        f"grSim: {theirs:.1f} times real time, so the embedded simulator is {ours / theirs:.0f} times as fast"
    )
    with real_grsim.linked("B") as link:
        for name, probe in PROBES.items():
            print(f"{name}: embedded {probe(Embedded()):.3f}, grSim {probe(link):.3f}")


if __name__ == "__main__":
    main()
