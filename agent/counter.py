"""The core: a Frame in, Advice out. It has no sockets, threads or clock."""

from collections.abc import Collection

from ..strategies.play import Play
from ..strategies.playbook import Playbook
from ..strategies.recorder import Recorder
from ..world.frame import Ball, Frame
from ..world.rules import Restrictions, Rules
from . import reactive
from .advice import Advice, Point, Post, Silence, Threat
from .choices import Defender, Fallback
from .danger import Danger, goal_angle
from .legal import room
from .memory import Memories, Memory
from .planner import Assignment, Planner, TravelTime
from .travel import Limits

MAX_DANGERS = 7
NEGLIGIBLE = 0.005  # probability


class Counter:
    """Watches the opponent's set-plays, learns each as it ends, and advises against the next.

    An `eager` one acts on a vaguer memory, for a team that would otherwise stand still.
    """

    def __init__(
        self,
        playbook: Playbook | None = None,
        *,
        defender: Defender = Defender.SHOOTCUT,
        fallback: Fallback = Fallback.HOLD,
        limits: Limits = Limits(),  # noqa: B008
        travel_time: TravelTime | None = None,
        learn: bool = True,
        eager: bool = False,
    ) -> None:
        self.playbook = Playbook() if playbook is None else playbook
        self.restrictions = Restrictions()
        self.finished: Play | None = None
        """The play that ended on the latest frame."""
        remembers = defender in (Defender.SHOOTCUT, Defender.PAPER)
        self._memory = Memory(self.playbook, defender is Defender.PAPER, eager) if remembers else None
        self._reacts = defender is Defender.REACTIVE or (remembers and fallback is Fallback.REACTIVE)
        self._learns = learn
        self._recorder = Recorder()
        self._rules = Rules()
        self._planner = Planner(limits, travel_time)

    @property
    def running(self) -> Play | None:
        return self._recorder.running

    @property
    def idle(self) -> bool:
        """Whether it has nothing to learn from frames until the next whistle."""
        return self._recorder.idle

    def advise(self, frame: Frame, defenders: Collection[int] = ()) -> Advice:
        """Takes the next frame. Each of our robots that `defenders` names gets a post."""
        self.restrictions = self._rules.update(frame)
        self._learn(self._recorder.update(frame))
        if frame.ball is None:
            return Advice(frame.time, silence=Silence.NO_BALL)
        best, recalled, silence = self._recall(frame, frame.ball)
        dangers = self._dangers(frame, frame.ball, recalled)
        robots = [robot for robot in frame.ours if robot.id in defenders] if dangers else []
        plan = self._planner.plan(dangers, robots, room(frame.field, self.restrictions)) if robots else []
        threats = tuple(_threat(danger, frame) for danger in dangers)
        advice = Advice(frame.time, threats, tuple(_post(assignment, frame) for assignment in plan), silence)
        if best is None:
            return advice
        return Advice(*advice[:4], best.strategy, best.play, best.mirror, best.probability)

    def finish(self) -> None:
        """Ends the running play, as at the end of a recording."""
        self._learn(self._recorder.finish())

    def upkeep(self) -> None:
        """Slow work for a stoppage. A finished play can be recalled without it."""
        if self._memory:
            self._memory.upkeep()

    def _learn(self, play: Play | None) -> None:
        self.finished = play
        if play and self._learns:
            self.playbook.add(play)

    def _recall(self, frame: Frame, ball: Ball) -> Memories:
        running = self._recorder.running
        if running is None:
            return Memories(silence=Silence.NO_SET_PLAY)
        if self._memory is None:
            return Memories(silence=Silence.NOTHING_LEARNT)
        return self._memory.recall(running, frame, ball)

    def _dangers(self, frame: Frame, ball: Ball, recalled: tuple[Danger, ...]) -> list[Danger]:
        """What is seen on the field stands for the chance that the play is a new one."""
        dangers = list(recalled)
        new = 1.0 - sum(danger.probability for danger in recalled)
        if self._reacts and new > NEGLIGIBLE:
            running = self._recorder.running
            waiting = self.restrictions.keep_from is not None and not (running and running.kicks)
            seen = reactive.dangers(frame, ball, waiting)
            dangers += (Danger(danger.probability * new, *danger[1:]) for danger in seen)
        dangers.sort(key=lambda danger: -danger.probability)
        return [danger for danger in dangers[:MAX_DANGERS] if danger.probability > NEGLIGIBLE]


def _threat(danger: Danger, frame: Frame) -> Threat:
    side = frame.side
    return Threat(
        danger.probability,
        Point.of(danger.origin, side),
        Point.of(danger.target, side),
        frame.time + danger.shot_in,
        goal_angle(danger.origin, frame.field.goal, frame.field.goal_width) / 2,
        danger.shooter,
        tuple(Point.of(place, side) for place in danger.path),
        danger.recall and danger.recall.strategy,
        danger.recall and danger.recall.play,
    )


def _post(assignment: Assignment, frame: Frame) -> Post:
    robot, spot, (start, end), danger, slack, due_in = assignment
    stretch = Point.of(start, frame.side), Point.of(end, frame.side)
    due = None if due_in is None else frame.time + due_in
    return Post(robot, Point.of(spot, frame.side), stretch, danger, slack, due)
