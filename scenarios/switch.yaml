# A short corner to robot 1, which switches the ball to robot 2 on the far side.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-4.3, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-2.3, -1.7]
  2: [-2.0, 2.0]
  3: [-0.6, -0.6]
passes:
  - receiver: 1
    to: [-2.3, -1.6]          # it runs here at the first kick
    speed: 5.0                # of the kick, in m/s
  - receiver: 2
    to: [-2.7, 1.4]
    speed: 6.2
aim: 0.25                     # the shot's y on the goal line

keeper: [-4.4, 0.0]
defenders:
  - [-3.2, -0.6]
