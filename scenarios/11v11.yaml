# Full Division A teams: a throw-in to robot 1 in the middle, and on to robot 2 on the far side.
# Run it with --division A, or in a grSim with 11 robots a side.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-2.2, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-1.0, -0.2]
  2: [-2.2, 2.3]
  3: [-3.2, -2.0]
  4: [-2.4, -0.9]
  5: [-0.5, 1.9]
  6: [0.4, -1.8]
  7: [1.4, 0.2]
  8: [3.2, -0.7]
  9: [3.2, 0.7]
  10: [4.3, 0.0]              # their keeper
passes:
  - {receiver: 1, to: [-1.2, -0.1], speed: 5.6}
  - {receiver: 2, to: [-2.8, 1.8], speed: 5.8}
decoys:                       # these run at the first kick, and get no pass
  3: [-3.5, -1.6]
  4: [-2.7, -0.3]
  5: [-1.0, 2.2]
aim: 0.3                      # the shot's y on the goal line

keeper: [-4.4, -0.2]
defenders:                    # robots 1 to 10
  - [-2.65, -2.3]
  - [-3.7, -1.2]
  - [-3.3, -0.9]
  - [-3.3, -0.5]
  - [-3.3, 0.2]
  - [-4.1, 1.3]
  - [-2.2, -1.5]
  - [-2.2, 0.1]
  - [-0.6, 0.9]
  - [0.2, -0.9]
