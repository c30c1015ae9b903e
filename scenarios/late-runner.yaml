# A throw-in to an empty spot, which robot 1 reaches with the ball. Robot 2 is a decoy.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-1.0, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-1.6, 2.2]
  2: [-2.8, -1.4]
  3: [0.4, 0.4]
passes:
  - receiver: 1
    to: [-2.7, 1.7]           # it runs here at the first kick
    speed: 5.5                # of the kick, in m/s
decoys:                       # these run at the first kick, and get no pass
  2: [-3.0, -0.9]
aim: 0.25                     # the shot's y on the goal line

keeper: [-4.4, 0.0]
defenders:
  - [-3.2, -0.6]
