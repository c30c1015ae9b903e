# A hard pass to robot 1, which returns it at once to the kicker beside the defence area.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-4.3, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-1.9, 0.9]
  2: [-0.8, 2.2]
  3: [-0.8, -1.5]
passes:
  - receiver: 1
    to: [-2.2, 0.6]           # it runs here at the first kick
    speed: 6.0                # of the kick, in m/s
  - receiver: 0
    to: [-3.4, -1.9]
    speed: 6.2
aim: -0.25                    # the shot's y on the goal line

keeper: [-4.4, 0.0]
defenders:
  - [-3.2, -0.6]
