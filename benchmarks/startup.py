"""Start-up in a fresh interpreter, against importing numpy and scipy.optimize."""

import resource
import statistics
import subprocess
import sys

REPEATS = 7
BASELINE = "import numpy, scipy.optimize"
STARTS = {
    "import shootcut": "import shootcut",
    "from shootcut import *": "from shootcut import *",
    "shootcut --help": "import sys; from shootcut.cli.main import main; sys.argv[1:] = ['--help']; main()",
    "import and ShootCut(), compiled code cached": "import shootcut; shootcut.ShootCut('blue')",
}


def processor_time(code):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-c", code], check=True, stdout=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main():
    rounds = [[processor_time(code) for code in (BASELINE, *STARTS.values())] for _ in range(REPEATS)]
    baseline, *times = map(statistics.median, zip(*rounds, strict=True))
    print(f"{BASELINE}: {baseline:.2f} s")
    for name, seconds in zip(STARTS, times, strict=True):
        print(f"{name}: {seconds:.2f} s, {seconds / baseline:.2f} times that")


if __name__ == "__main__":
    main()
