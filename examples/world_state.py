"""A host that has its own vision filter, path planner and viewer.

Run: python examples/world_state.py [PLAYBOOK]
"""

import math
import sys

import shootcut
from shootcut.simulation import demo

DEFENDER = 1
SPEED = 2.0  # m/s


class Host:
    def __init__(self, playbook: str | None) -> None:
        self.robots: dict[int, tuple[float, ...]] = {}
        self.counter = shootcut.ShootCut(
            "blue",
            playbook=playbook,
            limits=shootcut.Limits(speed=SPEED, acceleration=3.0),
            travel_time=self.travel_time,
        )

    def travel_time(self, robot: int, spot: shootcut.Point) -> float:
        """Ask your own planner here: it knows about obstacles."""
        return 0.5 + math.dist(self.robots[robot][:2], spot) / SPEED

    def step(self, state: demo.State) -> shootcut.Advice:
        """Every frame goes in, stoppages included: a play is learnt as it ends."""
        self.robots = state.blue
        world = shootcut.World(
            time=state.time,
            field=shootcut.DIVISION_B,
            side="left",
            command=state.command,
            ball=state.ball,
            ours=state.blue,
            theirs=state.yellow,
        )
        return self.counter.update(world, defenders=[DEFENDER])


def describe(advice: shootcut.Advice) -> str:
    if advice.silence:
        return f"silent: {advice.silence}"
    return "; ".join(
        f"robot {post.robot} to ({post.spot.x:.1f}, {post.spot.y:.1f}) with {post.slack:+.1f} s to spare, "
        f"against play {advice.nearest} ({advice.probability:.0%}); {len(advice.shapes)} shapes to draw"
        for post in advice.posts
    )


def main() -> None:
    host = Host(playbook=sys.argv[1] if len(sys.argv) > 1 else None)
    last = None
    for state in demo.states():
        advice = host.step(state)
        if (gist := advice.silence or advice.nearest) != last:
            print(f"{advice.time:5.1f} s  {describe(advice)}")
            last = gist
    host.counter.save()
    print(f"{len(host.counter.playbook)} plays known")


if __name__ == "__main__":
    main()
