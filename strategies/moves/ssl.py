"""SSL logs as position series, through the same observer as live play."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from ...world.field import DIVISION_B
from ...world.frame import Colour, Frame, Phase, Robot
from ...world.logs import Progress, read_log
from ...world.observer import Observer
from .series import FRAME_S, LEFT, MAX_FRAMES, OBJECTS, RIGHT, TEAM_SIZE, Array, Pitch, Series, as_positions

BALL_JUMP_M = 1.0  # in a frame; the rules allow a kick of 0.65
ROBOT_JUMP_M = 0.6
BALL_LOST_S = 1.0  # unseen for longer, the ball is absent
ABSENT = complex(np.nan, np.nan)


def ssl_series(path: Path, on_progress: Progress | None = None) -> Series:
    """Ten frames a second in the log's own axes and capture times. Halts are left out."""
    observer = Observer(Colour.BLUE)
    frames = filter(None, map(observer.feed, read_log(path, on_progress)))
    line_ups = {colour: _LineUp() for colour in Colour}
    times: list[float] = []
    places: list[Array] = []
    field = DIVISION_B
    for time, before, after in islice(_ticks(frames), MAX_FRAMES + 1):
        start, end = _places(before, line_ups), _places(after, line_ups)
        share = (time - before.time) / (after.time - before.time)
        smooth = abs(end - start) < ROBOT_JUMP_M
        times.append(time)
        places.append(np.where(smooth, start + share * (end - start), end))
        field = after.field
    pitch = Pitch("SSL", field.length / 2, field.width / 2, BALL_JUMP_M, ROBOT_JUMP_M)
    return Series(str(path), as_positions(np.array(places)), np.array(times), pitch)


def _ticks(frames: Iterable[Frame]) -> Iterator[tuple[float, Frame, Frame]]:
    """Instants 0.1 s apart, each with the frames on either side. They begin anew after a break."""
    due = None
    for before, after in pairwise(frames):
        if after.ruling.phase is Phase.HALT or not 0 < after.time - before.time < 2 * FRAME_S:
            due = None
            continue
        due = before.time if due is None else due
        while due <= after.time:
            yield due, before, after
            due += FRAME_S


class _LineUp:
    """Gives a team's robots, whose ids run to 15, one of its 11 places each for as long as they are seen."""

    def __init__(self) -> None:
        self._slots: dict[int, int] = {}  # by id, the longest unseen first

    def places(self, robots: tuple[Robot, ...]) -> Array:
        seen = {robot.id: robot.position for robot in robots}
        for robot in seen.keys() & self._slots.keys():
            self._slots[robot] = self._slots.pop(robot)
        for robot in sorted(seen.keys() - self._slots.keys()):
            if len(self._slots) < TEAM_SIZE:
                self._slots[robot] = len(self._slots)
            elif (oldest := next(iter(self._slots))) not in seen:
                self._slots[robot] = self._slots.pop(oldest)
        places = np.full(TEAM_SIZE, ABSENT)
        places[list(self._slots.values())] = [seen.get(robot, ABSENT) for robot in self._slots]
        return places


def _places(frame: Frame, line_ups: dict[Colour, _LineUp]) -> Array:
    """Undoes the half turn that puts blue's goal at -x."""
    turn = frame.side.turn(1).real
    blue, yellow = (LEFT, RIGHT) if turn > 0 else (RIGHT, LEFT)
    places = np.full(OBJECTS, ABSENT)
    if frame.ball and frame.ball.age < BALL_LOST_S:
        places[0] = frame.ball.position
    places[blue] = line_ups[Colour.BLUE].places(frame.ours)
    places[yellow] = line_ups[Colour.YELLOW].places(frame.theirs)
    return turn * places
