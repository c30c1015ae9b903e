# A free kick shot straight at the goal, while two team-mates look ready for a pass.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-2.0, -1.0]            # robot 0 takes the free kick here; with no passes, it shoots
attackers:                    # where the others wait, by robot number
  1: [-2.6, 1.9]
  2: [-0.9, 0.8]
aim: -0.3                     # the shot's y on the goal line

keeper: [-4.4, 0.0]
defenders:
  - [-3.2, 0.3]
