# A corner chipped over the defender to robot 1.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-4.3, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-2.4, 1.0]
  2: [-2.6, -1.2]
  3: [-0.4, 1.9]
passes:
  - receiver: 1
    to: [-2.5, 0.9]           # it runs here at the first kick
    speed: 3.6                # of the kick, in m/s
    lift: 2.8                 # upward speed, in m/s
aim: 0.2                      # the shot's y on the goal line
redirect: 0                   # receivers face the pass squarely, and turn after it

keeper: [-4.4, 0.0]
defenders:
  - [-4.0, -2.1]
