"""A host that hands over the league's datagrams as it receives them, and leaves the tracking to shootcut.

Run: python examples/packets.py
"""

import shootcut
from shootcut.simulation import demo


def main() -> None:
    counter = shootcut.ShootCut("blue")
    recalled = None
    for _, vision, referee in demo.instants():  # lists of bytes, as from your sockets since the last frame
        advice = counter.update(shootcut.Packets(vision=vision, referee=referee), defenders=[1])
        if (shot := advice.recalled) and shot.probability > 0.8 and shot.play != recalled:
            recalled = shot.play
            origin, wait = f"({shot.origin.x:.1f}, {shot.origin.y:.1f})", shot.time - advice.time
            print(f"{advice.time:5.1f} s  play {shot.play} again: a shot from {origin} in {wait:.1f} s")
    print(f"{len(counter.playbook)} plays known")


if __name__ == "__main__":
    main()
