# Full Division B teams: a corner is played back to robot 1, which switches it to robot 2.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-4.3, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-1.2, -1.9]
  2: [-1.9, 2.2]
  3: [-2.7, -1.2]
  4: [0.8, 0.4]
  5: [4.3, 0.0]               # their keeper
passes:
  - {receiver: 1, to: [-1.4, -1.8], speed: 5.6}
  - {receiver: 2, to: [-2.5, 1.7], speed: 6.2}
decoys:                       # these run at the first kick, and get no pass
  3: [-2.9, -0.8]
  4: [0.0, 0.6]
aim: 0.3                      # the shot's y on the goal line

keeper: [-4.4, -0.2]
defenders:                    # robots 1 to 5
  - [-4.2, -2.1]
  - [-3.8, -1.25]
  - [-3.3, -0.6]
  - [-3.3, 0.2]
  - [-0.8, -0.4]
