"""The nearest-play search against the oracle, over 1,000 varied plays of 11 robots with 1-4 actions each.

A running play is searched every 0.1 s for 3 s, as the published method does.
"""

import random
import time

from shootcut.strategies.search import Search
from tests import oracle

STORED = 1000
UPDATES = [step / 10 for step in range(1, 31)]


def compare(name, search, stored, plays):
    fast, slow = [], []
    for play in plays:
        for step, instant in enumerate(UPDATES):
            running = oracle.until(play, instant)
            start = time.process_time()
            nearest = search.nearest(running)
            fast.append(time.process_time() - start)
            if step % 10 == 4:
                start = time.process_time()
                distances = oracle.distances(running, stored)
                slow.append(time.process_time() - start)
                assert abs(distances[nearest.play] - min(distances)) < 1e-6
    fast, slow = sum(fast) / len(fast), sum(slow) / len(slow)
    print(
        f"search, {name}: {fast * 1e3:.2f} ms an update, oracle {slow * 1e3:.0f} ms, {slow / fast:.0f} times"
    )


def main():
    chance = random.Random(5)
    stored, search = [oracle.random_play(chance) for _ in range(STORED)], Search()
    for play in stored:
        search.add(play)
    search.nearest(stored[0])
    compare("a repeat", search, stored, [oracle.repeat(play, chance) for play in chance.sample(stored, 3)])
    compare("a play unlike any", search, stored, [oracle.random_play(chance) for _ in range(3)])


if __name__ == "__main__":
    main()
