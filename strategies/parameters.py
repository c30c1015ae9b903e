"""Table 3 of Adachi et al., and the values that the paper leaves open.

The paper counts frames at 60 Hz; hosts run at other rates, so they stand here as seconds.
"""

import math

FRAME_RATE = 60  # Hz
MARK_PASS_DISTANCE = 0.4  # m, TH_p
MARK_SHOOT_DISTANCE = 0.4  # m, TH_s
MARK_BALL_DISTANCE = 0.4  # m, TH_b
MARK_BALL_HOLDER_WEIGHT = 1 / 2  # alpha_b
MARK_BALL_LINE_WEIGHT = 1 / 2  # beta_b
WAIT_PASS_ANGLE = 2 * math.pi / 45  # rad, TH_w
SMOOTHING = 3 / FRAME_RATE  # s, n
SHORTEST_ACTION = 6 / FRAME_RATE  # s, N_na
KICK_MERGE_PERIOD = 60 / FRAME_RATE  # s, N_ia
ACT_WEIGHT = ANGLE_WEIGHT = DISTANCE_WEIGHT = 1 / 3  # alpha, beta, gamma
LENGTH_WEIGHT = 0.25  # delta
UNUSED_KICK_WEIGHT = 1.0  # epsilon
CLUSTER_THRESHOLD = 0.07  # h
HALF_FIELD_LENGTH = 4.5  # m, FieldLengthH
CLUSTERING_PERIOD = 6 / FRAME_RATE  # s, Delta_c
CONVERGENCE_COUNT = 4  # f_c, the best of the three that Section 3.2 tries

# Not in the paper.
TIME_SLACK = 1e-3  # s, so that whole frames make up the periods above
PASS_WIDTH = 0.4  # m, D1 of Algorithm 1
GOAL_MARGIN = 0.3  # m, beyond each post in Algorithm 1
STILL_DISTANCE = 0.1  # m; a shorter action has no direction in Eq. 7
