"""One set-play, from the whistle until the ball is out, lost or back in open play."""

from operator import attrgetter

from ..world.field import BALL_RADIUS, Field
from ..world.frame import Frame, Phase
from ..world.geometry import Vec, unit
from ..world.rules import IN_PLAY_DISTANCE
from .actions import OffBall, doings
from .kicks import Flight, on_goal
from .parameters import KICK_MERGE_PERIOD
from .play import Action, Ending, Kick, Kind, Label, Play
from .snapshots import Snapshots
from .touches import SPEED_NOISE, Course, Player, Touch, Touches

NEAR_LINE = 0.5  # m; the rules put corners and throw-ins 0.2 m inside the lines
CORNER_DEPTH = 0.7  # m from our goal line
LINING_UP = 0.3  # m that a kicker may move the ball by turning with it
POSSESSION_TIME = 0.3  # s for which a defender must hold the ball to have won it
IDLE_TIME = 3.0  # s with no kick under way, after which the play is over
LONGEST_PLAY = 12.0  # s from the first touch
LONGEST_WAIT = 30.0  # s for the first touch; the rules allow 10 at the most

_by_time = attrgetter("time")


class Recording:
    def __init__(self, frame: Frame, ball: Vec) -> None:
        self.ending = Ending.RUNNING
        self.touches = Touches()
        self._frame, self._start, self._phase = frame, frame.time, frame.ruling.phase
        self._spot = self._ball = ball
        self._on_spot = frame.time  # when the ball was last there
        self._first_touch: float | None = None
        self._kicks: list[Kick] = []
        self._their_kick: Action | None = None
        self._flight: Flight | None = None
        self._touch: Touch | None = None
        self._snapshots = Snapshots(frame, ball)
        self._attackers, self._defenders = OffBall(), OffBall()

    def update(self, frame: Frame) -> None:
        self._frame = frame
        touch, course = self.touches.update(frame), self.touches.course
        if touch is not None:
            self._touched(touch)
        if course is not None:
            self._moved(course)
        self._snapshots.update(frame, self._ball, self._first_touch)
        self._off_the_ball()
        if self.ending is Ending.RUNNING:
            self.ending = self._verdict(course)

    def play(self) -> Play:
        frame, kicks, marks = self._frame, self._all_kicks(), self._defenders.actions
        if self._their_kick is not None:
            marks.append(self._their_kick)
        return Play(
            kind=Kind.KICKOFF if self._phase is Phase.THEIR_KICKOFF else _kind(self._spot, frame.field),
            field=frame.field,
            spot=self._spot,
            start=self._start,
            first_touch=self._first_touch,
            end=frame.time,
            ending=self.ending,
            kicks=tuple(kicks),
            actions=tuple(sorted(self._attackers.actions + [kick.action for kick in kicks], key=_by_time)),
            snapshots=self._snapshots.taken,
            marks=tuple(sorted(marks, key=_by_time)),
            side=frame.side,
        )

    def stop(self) -> None:
        self.ending = self._loss() or Ending.STOPPED

    def _all_kicks(self) -> list[Kick]:
        return [*self._kicks, self._flight.kick] if self._flight else self._kicks

    def _touched(self, touch: Touch) -> None:
        if self._flight is not None:
            self._flight.meet(touch, self._frame)
            self._land(self._flight)
        self._touch = touch
        if touch.kick is None:
            return
        flight = Flight(touch, touch.kick)
        if not touch.player.attacker:
            flight.reach(self._frame.time, self.touches.course.position, self._frame)
            self._their_kick, self.ending = flight.kick.action, self._loss() or Ending.INTERCEPTED
            return
        if self._kicks and _repeats(self._kicks[-1], touch):
            self._kicks.pop()
        self._flight = flight
        if self._first_touch is None:
            self._first_touch = touch.time

    def _land(self, flight: Flight) -> None:
        self._kicks.append(flight.kick)
        self._flight = None

    def _moved(self, course: Course) -> None:
        previous, self._ball, field = self._ball, course.position, self._frame.field
        if self._first_touch is None:
            self._wait(course)
            return
        if self._flight is not None and not self._flight.follow(course, self._frame):
            self._land(self._flight)
        if not field.contains(course.position, BALL_RADIUS):
            crossing = _crossing(previous, course.position, field)
            if self._flight is not None:
                self._flight.reach(course.time, crossing, self._frame)
            scored = crossing.real < 0.0 and abs(crossing.imag) < field.goal_width / 2
            self.ending = Ending.GOAL if scored else self._loss() or Ending.OUT

    def _wait(self, course: Course) -> None:
        """Before the first kick the ball may still be put right, or be dribbled away."""
        moved = abs(course.position - self._spot)
        if self._touch is None and abs(course.velocity) < SPEED_NOISE:
            self._spot, moved = course.position, 0.0
        if moved < IN_PLAY_DISTANCE:
            self._on_spot = course.time
        elif moved > LINING_UP and self._touch is not None:
            self._first_touch = self._on_spot

    def _off_the_ball(self) -> None:
        frame, ball = self._frame, self._ball
        if self._first_touch is not None and self._touch is not None:
            owner = self.touches.holder or (
                Player(True, self._all_kicks()[-1].robot) if self._all_kicks() else self._touch.player
            )
        else:
            kicker = min(frame.theirs, key=lambda robot: abs(robot.position - ball), default=None)
            owner = Player(True, kicker.id if kicker else -1)
        path = unit(ball - self._flight.kick.start) if self._flight else 0j
        attackers, defenders = doings(frame, owner, ball, path)
        self._attackers.update(frame.time, attackers)
        self._defenders.update(frame.time, defenders)

    def _loss(self) -> Ending | None:
        """How the play ends if a defender has touched the ball last."""
        if self._touch is None or self._touch.player.attacker:
            return None
        shot = any(kick.label is Label.KICK_SHOOT for kick in self._kicks)
        return Ending.BLOCKED if shot else Ending.INTERCEPTED

    def _verdict(self, course: Course | None) -> Ending:
        frame, touch, loss = self._frame, self._touch, self._loss()
        if self._first_touch is None or touch is None:
            return Ending.FADED if frame.time - self._start > LONGEST_WAIT else Ending.RUNNING
        if loss and frame.time - touch.time > POSSESSION_TIME:
            threat = course is None or (
                abs(course.velocity) > SPEED_NOISE and on_goal(course.position, course.velocity, frame.field)
            )
            if self.touches.holder is not None or (loss is Ending.BLOCKED and not threat):
                return loss
        active = max(self._first_touch, *(kick.until for kick in self._all_kicks()), 0.0 + self._first_touch)
        if frame.time - active > IDLE_TIME or frame.time - self._first_touch > LONGEST_PLAY:
            return loss or Ending.FADED
        return Ending.RUNNING


def _kind(spot: Vec, field: Field) -> Kind:
    if abs(spot.imag) < field.width / 2 - NEAR_LINE:
        return Kind.FREE_KICK
    return Kind.CORNER if spot.real < CORNER_DEPTH - field.length / 2 else Kind.THROW_IN


def _repeats(kick: Kick, touch: Touch) -> bool:
    """N_ia: two kicks in quick succession by one robot are one."""
    return (
        kick.robot == touch.player.id and kick.receiver is None and touch.time - kick.time < KICK_MERGE_PERIOD
    )


def _crossing(inside: Vec, outside: Vec, field: Field) -> Vec:
    """Where the ball left the field."""
    share = 1.0
    for near, far, line in (
        (inside.real, outside.real, field.length / 2),
        (inside.imag, outside.imag, field.width / 2),
    ):
        if abs(far) > line and far != near:
            share = min(share, ((line if far > 0.0 else -line) - near) / (far - near))
    return inside + (outside - inside) * max(share, -1.0)
