# A throw-in across the field to robot 1, and straight back to robot 2.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-2.0, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-2.4, 1.6]
  2: [-2.9, -1.9]
  3: [-0.6, 0.0]
passes:
  - receiver: 1
    to: [-2.6, 1.3]           # it runs here at the first kick
    speed: 6.2                # of the kick, in m/s
  - receiver: 2
    to: [-3.0, -1.6]
    speed: 5.6
aim: -0.25                    # the shot's y on the goal line

keeper: [-4.4, 0.0]
defenders:
  - [-3.2, -0.6]
