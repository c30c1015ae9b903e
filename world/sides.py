"""Which half a team defends, going by where the robots stand."""

from .frame import Frame, Side


def guess_side(frame: Frame) -> tuple[Side, bool]:
    """Our side, and whether a keeper shows it. Otherwise each goal is the nearer team's."""
    field = frame.field
    # Turning the opponents half round makes whatever is on the left speak for the frame's side.
    spots = [robot.position for robot in frame.ours] + [-robot.position for robot in frame.theirs]
    deep = [spot for spot in spots if abs(spot.real) > field.length / 2 - field.area_depth]
    keepers = sum(
        (field.area_distance(spot) < 0) - (field.area_distance(-spot) < 0)
        for spot in deep
        if field.contains(spot)
    )
    lead = keepers or sum(
        min(abs(robot.position + goal) for robot in team) - min(abs(robot.position - goal) for robot in team)
        for team, goal in ((frame.ours, field.goal), (frame.theirs, -field.goal))
        if team
    )
    other = Side.LEFT if frame.side is Side.RIGHT else Side.RIGHT
    return frame.side if lead >= 0 else other, keepers != 0
