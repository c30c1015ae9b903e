"""Runs every speed benchmark, each in a process of its own: python -m benchmarks [NAME...]"""

import subprocess
import sys

SPEED = ("startup", "commands", "tracking", "search", "frame", "simulator", "trials", "scouting", "moves")

for name in sys.argv[1:] or SPEED:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
