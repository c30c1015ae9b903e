# A pass to the middle, a short dribble, and a shot at whichever side the defenders leave open.
# Metres on a Division B field, the defended goal at [-4.5, 0]. docs/scenarios.md has every key.

ball: [-3.0, -2.8]            # robot 0 takes the free kick here
attackers:                    # where the others wait, by robot number
  1: [-1.4, 0.9]
  2: [-2.9, 2.0]
  3: [-0.6, -1.6]
passes:
  - receiver: 1
    to: [-1.8, 0.6]           # with no speed given, the pass arrives at 3 m/s
    dribble: [-2.3, 0.8]      # it takes the ball here before it kicks
aim: open                     # it looks at the defenders as it shoots

keeper: [-4.4, 0.0]
defenders:
  - [-3.2, -0.6]
