"""How fast trials run beside headless grSim alone."""

import time

from shootcut.simulation.options import Options
from shootcut.simulation.trials import run
from shootcut.world.field import DIVISION_A
from tests import real_grsim

from .simulator import FLAT_OUT, pace

RUNS = {
    "the default 20 trials": Options(),
    "6 against 6": Options(["6v6"], fallback="reactive", keeper="active"),
    "11 against 11": Options(["11v11"], fallback="reactive", keeper="active", field=DIVISION_A),
}


def speed(options):
    """Times real time, with controllers and learning."""
    start = time.perf_counter()
    *_, last = run(options)
    return last.end / (time.perf_counter() - start)


def main():
    speed(Options(rounds=2))  # compiles
    alone = None
    if real_grsim.binary():
        with real_grsim.linked("B", FLAT_OUT) as link:
            alone = pace(link)
        print(f"grSim alone, 6 against 6: {alone:.1f} times real time")
    for name, options in RUNS.items():
        ours = speed(options)
        print(f"{name}: {ours:.0f} times real time" + (f", {ours / alone:.1f} times grSim" if alone else ""))


if __name__ == "__main__":
    main()
