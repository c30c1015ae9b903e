# One of two plays from one deployment; twin-far is the other. Both wingers run, and the near one shoots.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-1.2, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-2.2, 1.9]
  2: [-2.6, -2.0]
  3: [0.3, 0.3]
passes:
  - receiver: 2
    to: [-2.7, -1.6]          # it runs here at the first kick
    speed: 5.0                # of the kick, in m/s
decoys:                       # these run at the first kick, and get no pass
  1: [-2.7, 1.5]
aim: -0.25                    # the shot's y on the goal line

keeper: [-4.4, 0.0]
defenders:
  - [-3.2, -0.6]
