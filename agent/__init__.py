"""Our team: the set-play counter, the shoot-cut planner, motion and the team controller."""
