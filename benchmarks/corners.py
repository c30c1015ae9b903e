"""The score of `shootcut replay` on a team's corners alone: python -m benchmarks.corners LOG TEAM"""

import sys

from shootcut.agent.choices import Fallback
from shootcut.agent.counter import Counter
from shootcut.agent.replay import watch
from shootcut.agent.score import misses, scores
from shootcut.cli.replay import SCORED
from shootcut.strategies.play import Kind
from shootcut.strategies.scouting import Match


def main(log, team):
    counters = {each: Counter(defender=each, fallback=Fallback.REACTIVE) for each in SCORED}
    plays = watch(Match(log, team).frames(lambda: counters[SCORED[0]].idle), counters)
    for score in scores(misses(each) for each in plays if each.play.kind is Kind.CORNER):
        print(
            f"{score.instant:+.1f} s, {score.defender}: reception {score.reception_error:.2f} m "
            f"(n = {score.receptions}), shot {score.shot_error:.2f} m (n = {score.shots})"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
