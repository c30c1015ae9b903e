# The centre circle: a long pass back to robot 3, which shoots. Until the kick it looks like S1.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-4.3, -2.9]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-1.6, 2.0]
  2: [-1.6, -1.9]
  3: [0.0, 0.2]
passes:
  - receiver: 3
    to: [-0.9, 0.2]           # it runs here at the first kick
    speed: 4.5                # of the kick, in m/s
aim: 0.2                      # the shot's y on the goal line
redirect: 0                   # receivers face the pass squarely, and turn after it

keeper: [-4.4, -0.5]
defenders:
  - [-4.3, -2.3]
