"""One set-play, from the whistle until the ball is out, lost or back in open play."""

from operator import attrgetter

from ..world.frame import Ball, Frame
from ..world.rules import IN_PLAY_DISTANCE, SURELY_IN_PLAY
from .actions import OffBall, doings
from .contacts import Player, Touch
from .kicks import Flight, on_goal
from .lines import Exit, exit_of, kind_of
from .parameters import KICK_MERGE_PERIOD
from .play import Action, Ending, Kick, Label, Play
from .sightings import SPEED_NOISE, Course
from .snapshots import Snapshots
from .touches import Touches

LINING_UP = 0.3  # m that a kicker may move the ball by turning with it
BLOCK_TIME = 0.3  # s after a block, when it is clear whether the shot goes on
POSSESSION_TIME = 1.0  # s for which a defender must hold the ball to have won it
OUT_TIME = 1.0  # s beyond a line; a chip along it looks out to the cameras for less
WALL_JOLT = 0.6  # of the ball's speed, by which the wall changes its velocity
TRACKING_LAG = 0.05  # s by which the referee may see a goal before the Frames show it
IDLE_TIME = 3.0  # s with no kick under way, after which the play is over
LONGEST_PLAY = 12.0  # s from the first touch
LONGEST_WAIT = 30.0  # s for the first touch; the rules allow 10 at the most

_by_time = attrgetter("time")


class Recording:
    def __init__(self, frame: Frame, ball: Ball) -> None:
        self.ending = Ending.RUNNING
        self.first_touch: float | None = None
        self._frame, self._start, self._phase = frame, frame.time, frame.ruling.phase
        self._snapshots = Snapshots(frame, ball.position)
        self._attackers, self._defenders = OffBall(), OffBall()
        self._kicks: list[Kick] = []
        self._clearance: list[Action] = []
        self._flight: Flight | None = None
        self._exit: Exit | None = None
        self._place(ball)

    def _place(self, ball: Ball) -> None:
        """Starts the wait for the first touch."""
        self.touches = Touches(self._frame.time - ball.age, ball.position)
        self._course = Course(self._frame.time, ball.position, 0j)
        self._spot, self._on_spot = ball.position, self._frame.time
        self._rolling_in = False
        self._touch: Touch | None = None
        self._owner: Player | None = None

    def update(self, frame: Frame) -> None:
        self._frame = frame
        touch, course = self.touches.update(frame), self.touches.course
        if self.touches.unexplained and (touch or self.first_touch is not None):  # nobody saw a kick
            self._flight, self.ending = None, Ending.STOPPED
            return
        if touch:
            self._touched(touch)
        if course:
            (self._wait if self.first_touch is None else self._follow)(course)
            self._course = course
        self._snapshots.update(frame, self._course.position, self.first_touch)
        self._off_the_ball()
        if self.touches.sightings.teleported and frame.ball is not None:
            if self.first_touch is None:
                self._place(frame.ball)
            else:
                self.stop()
        if self.ending is Ending.RUNNING:
            self.ending = self._verdict()

    def stop(self) -> None:
        time, position, velocity = self._course
        if self._exit is None and self._flight is not None and self._flight.path:
            soon = Course(time + TRACKING_LAG, position + velocity * TRACKING_LAG, velocity)
            self._exit = exit_of(position, soon, self._frame)
        self.ending = self._leave(self._exit) if self._exit else self._loss() or Ending.STOPPED

    def play(self) -> Play:
        frame, kicks = self._frame, self._all_kicks
        return Play(
            kind=kind_of(self._phase, self._spot, frame.field),
            field=frame.field,
            spot=self._spot,
            start=self._start,
            first_touch=self.first_touch,
            end=frame.time,
            ending=self.ending,
            kicks=kicks,
            actions=tuple(sorted(self._attackers.actions + [kick.action for kick in kicks], key=_by_time)),
            snapshots=self._snapshots.taken,
            marks=tuple(sorted(self._defenders.actions + self._clearance, key=_by_time)),
            side=frame.side,
        )

    @property
    def _all_kicks(self) -> tuple[Kick, ...]:
        return (*self._kicks, self._flight.kick) if self._flight else tuple(self._kicks)

    def _touched(self, touch: Touch) -> None:
        if self._exit is not None:
            self.ending = self._leave(self._exit)
            return
        if touch.player.attacker and self._loss() is Ending.BLOCKED:  # a rebound is no part of the plan
            self.ending = Ending.BLOCKED
            return
        if self._rolling_in:  # the recording began after the first kick
            self.ending = Ending.FADED
            return
        if self._flight is not None:
            self._flight.meet(touch, self._frame)
            if touch.player.attacker or self.touches.holder is not None:  # more than a defender's glance
                self._kicks.append(self._flight.kick)
                self._flight = None
        self._touch = touch
        if touch.kick is None:
            self._owner = self.touches.holder or self._owner
        elif touch.player.attacker:
            self._kicked(touch, Flight(touch, touch.kick, self._frame))
        else:
            self._clearance = [Flight(touch, touch.kick, self._frame).kick.action]
            self.ending = self._loss() or Ending.INTERCEPTED

    def _kicked(self, touch: Touch, flight: Flight) -> None:
        if self._kicks and _repeats(self._kicks[-1], touch):
            self._kicks.pop()
        self._flight, self._owner = flight, touch.player
        if self.first_touch is None:
            self.first_touch = touch.time
            if abs(touch.place - self._spot) > LINING_UP or touch.time < self._start:  # it was hidden
                self._spot, self._start = touch.place, min(touch.time, self._start)

    def _wait(self, course: Course) -> None:
        """Before the first kick the ball may still be put right, or be dribbled away."""
        moved = abs(course.position - self._spot)
        if self._touch is None or abs(course.position - self._course.position) > LINING_UP:
            if abs(course.velocity) < SPEED_NOISE:
                self._spot, self._on_spot, self._rolling_in = course.position, course.time, False
            else:
                self._rolling_in = moved > SURELY_IN_PLAY
        elif moved < IN_PLAY_DISTANCE:
            self._on_spot = course.time
        elif moved > LINING_UP:
            self.first_touch = self._on_spot
            self.ending = self._loss() or self.ending

    def _follow(self, course: Course) -> None:
        frame = self._frame
        leaving = exit_of(self._course.position, course, frame)
        in_the_air = frame.ball is not None and frame.ball.height > 0.0
        jolt = abs(course.velocity - self._course.velocity)
        if self._exit is not None and jolt > WALL_JOLT * abs(self._course.velocity) and not in_the_air:
            self.ending = self._leave(self._exit)
            return
        self._exit = leaving and (self._exit or leaving)
        if self._flight is not None and self.touches.loose:
            self._flight.follow(course, frame)

    def _leave(self, exit: Exit) -> Ending:
        if self._flight is not None and self._loss() is None:
            self._flight.reach(exit.time, exit.place, self._frame)
        return Ending.GOAL if exit.goal else self._loss() or Ending.OUT

    def _off_the_ball(self) -> None:
        frame, ball, owner = self._frame, self._course.position, self._owner
        if owner is None or self.first_touch is None:
            kicker = min(frame.theirs, key=lambda robot: abs(robot.position - ball), default=None)
            owner = Player(True, kicker.id if kicker else -1)
        attackers, defenders = doings(frame, owner, ball, self._flight.path if self._flight else 0j)
        self._attackers.update(frame.time, attackers)
        self._defenders.update(frame.time, defenders)

    def _loss(self) -> Ending | None:
        """How the play ends if a defender has touched the ball last."""
        if self._touch is None or self._touch.player.attacker:
            return None
        shot = any(kick.label is Label.KICK_SHOOT for kick in self._all_kicks)
        return Ending.BLOCKED if shot else Ending.INTERCEPTED

    def _verdict(self) -> Ending:
        now, loss = self._frame.time, self._loss()
        if self.first_touch is None or self._touch is None:
            return Ending.FADED if now - self._start > LONGEST_WAIT else Ending.RUNNING
        if self._exit is not None:
            sure = self._exit.goal or now - self._exit.time > OUT_TIME
            return self._leave(self._exit) if sure else Ending.RUNNING
        since = now - self._touch.time
        if loss is Ending.BLOCKED and since > BLOCK_TIME and not self._threatens():
            return loss
        if loss and since > POSSESSION_TIME and self.touches.holder is not None:
            return loss
        active = max((kick.until for kick in self._all_kicks), default=self.first_touch)
        if now - active > IDLE_TIME or now - self.first_touch > LONGEST_PLAY:
            return loss or Ending.FADED
        return Ending.RUNNING

    def _threatens(self) -> bool:
        """Whether the ball still rolls towards our goal."""
        _, position, velocity = self._course
        rolls = self.touches.holder is None and abs(velocity) > SPEED_NOISE
        return rolls and on_goal(position, velocity, self._frame.field)


def _repeats(kick: Kick, touch: Touch) -> bool:
    """N_ia: two kicks in quick succession by one robot are one."""
    again = kick.robot == touch.player.id and kick.receiver is None
    return again and touch.time - kick.time < KICK_MERGE_PERIOD
