"""Which half a team defends, where neither the user nor the referee says."""

from .frame import Frame, Phase, Side
from .referee import STOPPAGES

KEEPER_TIME = 0.5  # s for which the keepers must show the other side before it is believed


class SideGuess:
    """Goes by who stands in the defence areas, else by who is nearer each goal. It holds during a restart."""

    def __init__(self) -> None:
        self._made = False
        self._doubted: float | None = None

    def side(self, frame: Frame) -> Side:
        """The frame's own side, or the other one."""
        stopped = frame.ruling.phase in STOPPAGES
        if self._made and not stopped and frame.ruling.phase is not Phase.OPEN_PLAY:
            return frame.side
        lead = _keepers(frame) or (_nearness(frame) if stopped or not self._made else 0.0)
        first, self._made = not self._made, self._made or bool(frame.ours or frame.theirs)
        if lead >= 0 or self._doubted is None or frame.time < self._doubted:
            self._doubted = frame.time
        if lead < 0 and (first or frame.time - self._doubted >= KEEPER_TIME):
            self._doubted = None
            return Side.LEFT if frame.side is Side.RIGHT else Side.RIGHT
        return frame.side


def _keepers(frame: Frame) -> int:
    """Robots in their own defence area, less those in the other."""
    field = frame.field
    spots = [robot.position for robot in frame.ours] + [-robot.position for robot in frame.theirs]
    deep = [
        spot
        for spot in spots
        if abs(spot.real) > field.length / 2 - field.area_depth and field.contains(spot)
    ]
    return sum((field.area_distance(spot) < 0) - (field.area_distance(-spot) < 0) for spot in deep)


def _nearness(frame: Frame) -> float:
    """How much nearer the teams get to their own goals than to each other's."""
    field = frame.field
    lead = 0.0
    for team, goal in ((frame.ours, field.goal), (frame.theirs, -field.goal)):
        if spots := [robot.position for robot in team if field.contains(robot.position)]:
            lead += min(abs(spot + goal) for spot in spots) - min(abs(spot - goal) for spot in spots)
    return lead
