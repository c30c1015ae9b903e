# One of two plays from one deployment; twin-near is the other. Both wingers run, and the far one shoots.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-1.2, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-2.2, 1.9]
  2: [-2.6, -2.0]
  3: [0.3, 0.3]
passes:
  - receiver: 1
    to: [-2.7, 1.5]           # it runs here at the first kick
    speed: 6.2                # of the kick, in m/s
decoys:                       # these run at the first kick, and get no pass
  2: [-2.7, -1.6]
aim: 0.25                     # the shot's y on the goal line

keeper: [-4.4, 0.0]
defenders:
  - [-3.2, -0.6]
