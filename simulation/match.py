"""A simulator, a referee and two teams, moved on frame by frame through one attack after another."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ..agent.choices import Keeper
from ..agent.team import Team
from ..world.commands import RobotCommand, encode
from ..world.errors import InputError
from ..world.field import MAX_ROBOTS
from ..world.frame import Colour, Robot
from ..world.logs import LogWriter
from ..world.packets import Packet, Stream
from ..world.referee import Command
from ..world.rules import free_kick_time
from .attackers import Attackers, line_up
from .choices import Outcome
from .embedded import Embedded
from .fouls import Fouls
from .judge import Judge
from .link import Link, Tick
from .opponents import Attack
from .options import Options
from .referee import KEEPER, Whistle
from .results import Guess, Trial
from .scenario import Scenario
from .scene import Scene, teleport, turned

FOLLOW_THROUGH = 0.15  # s from an outcome to the whistle, so that the defenders see it too
WIND_DOWN = 0.2  # s of STOP before anything is moved
SETTLING = 0.6  # s from a placement to the free kick
PLACEMENT_TIME = 0.5  # s for vision to confirm a placement
PLACEMENT_ATTEMPTS = 4
BALL_PLACED, ROBOT_PLACED = 0.01, 0.1  # m from the spot

Teams = dict[Colour, tuple[Robot, ...]]


class Moment(NamedTuple):
    """One frame of a run, for whoever watches."""

    scene: Scene
    team: Team | None
    attack: Attack | None
    """The one under way or being set up."""
    trials: list[Trial]
    """Those finished."""


class Match:
    def __init__(
        self,
        link: Link,
        team: Team | None,
        options: Options,
        log: LogWriter | None = None,
        on_frame: Callable[[Moment], object] | None = None,
    ) -> None:
        self._link, self._team, self._options, self._log, self._on_frame = link, team, options, log, on_frame
        self._trials: list[Trial] = []
        self._names: dict[int, str] = {}
        self._attack: Attack | None = None
        self._attackers: Attackers | None = None
        self._judge: Judge | None = None
        self._fouls: Fouls | None = None
        self._outcome: Outcome | None = None
        self._whistle = Whistle(options.colour, options.side, live=not isinstance(link, Embedded))
        self._step()
        self._whistle.blow(Command.STOP, self._scene.time)

    def play(self, attack: Attack) -> Trial:
        """Sets one attack up, referees it, and ends in STOP."""
        self._attack, self._outcome, self._fouls = attack, None, None
        known = len(self._team.counter.playbook) if self._team else 0
        play = attack.staged(self._scene.field)
        self._whistle.promise_free_kick(self._options.side.turn(play.ball))
        self._place(play)
        self._fouls = fouls = Fouls(self._frame, play.ball)
        self._wait(SETTLING)

        start, guesses = self._scene.time, list[Guess]()
        self._whistle.give_free_kick(start, free_kick_time(self._scene.field))
        self._attackers = attackers = Attackers(play, start)
        self._judge = Judge(self._frame, self._ball)
        while (outcome := self._step()) is None:
            if (guess := self._guess()) and not (guesses and guess[1:] == guesses[-1][1:]):
                guesses.append(guess)
        end, self._attackers = self._scene.time, None
        self._stop(outcome)

        if self._team:
            self._team.upkeep()
            self._names |= dict.fromkeys(range(known, len(self._team.counter.playbook)), play.name)
        trial = Trial(
            scenario=play.name,
            round=attack.round,
            mirrored=attack.mirrored,
            outcome=outcome,
            fouls=fouls.found,
            seed=self._options.seed,
            start=start,
            end=end,
            kicks=tuple(attackers.kicks),
            guesses=tuple(guesses),
        )
        self._trials.append(trial)
        return trial

    def _place(self, play: Scenario) -> None:
        """Sets everything down, and waits until vision shows it there."""
        colour, side = self._options.colour, self._options.side
        spots = dict(enumerate(play.defenders, KEEPER + 1))
        if self._options.keeper is not Keeper.NONE:
            spots[KEEPER] = play.keeper
        defenders = tuple(Robot(number, spot, heading=0.0) for number, spot in spots.items())
        teams = {colour: turned(defenders, side), colour.other: turned(line_up(play), side)}
        used = {(team, robot.id) for team, robots in teams.items() for robot in robots}
        parked = [(team, n) for team in Colour for n in range(MAX_ROBOTS) if (team, n) not in used]
        astray: list[str] = []
        for _ in range(PLACEMENT_ATTEMPTS):
            self._link.teleport(teleport(side.turn(play.ball), teams, parked))
            deadline = self._scene.time + PLACEMENT_TIME
            while self._scene.time < deadline:
                self._step()
                astray = ["the ball"] * (abs(self._ball.position - play.ball) > BALL_PLACED) + self._astray(
                    teams
                )
                if not astray:
                    return
        raise InputError(
            f"the simulator did not place {', '.join(astray)} for {play.name}: check that it has enough "
            "robots (grSim's Robots count) and listens on the simulator control port"
        )

    def _astray(self, teams: Teams) -> list[str]:
        """Those that are missing, elsewhere, or still on the field although they were parked."""
        seen, wanted = (
            {f"{colour} {robot.id}": robot.position for colour in Colour for robot in team(colour)}
            for team in (self._scene.team, teams.__getitem__)
        )
        field = self._scene.field
        return [
            *(name for name, spot in wanted.items() if abs(seen.get(name, math.inf) - spot) > ROBOT_PLACED),
            *(name for name, spot in seen.items() if name not in wanted and field.contains(spot)),
        ]

    def _stop(self, outcome: Outcome) -> None:
        self._wait(FOLLOW_THROUGH + self._options.faults.delay)
        if outcome is Outcome.GOAL:
            self._whistle.give_goal()
        if self._options.stoppage:
            self._whistle.blow(Command.HALT, self._scene.time)
            self._wait(self._options.stoppage)
        self._whistle.blow(Command.STOP, self._scene.time)
        self._wait(max(self._options.stoppage, WIND_DOWN))

    def _guess(self) -> Guess | None:
        if self._team is None:
            return None
        advice = self._team.advice
        name = None if advice.nearest is None else self._names.get(advice.nearest, f"play {advice.nearest}")
        return Guess(self._scene.time, name, advice.strategy, round(advice.probability, 3))

    def _wait(self, seconds: float) -> None:
        until = self._scene.time + seconds
        while self._scene.time < until:
            self._step()

    def _step(self) -> Outcome | None:
        """Takes in every tick that has come, and answers the latest."""
        control = None
        for tick in self._link.step():
            self._referee(tick.scene)
            control = self._broadcast(tick) or control
        if control:
            self._link.drive(self._options.colour, control)
        commands = self._attackers.act(self._frame, self._ball) if self._attackers else None
        commands = commands or [RobotCommand(robot.id) for robot in self._frame.theirs]
        self._link.drive(self._options.colour.other, encode(commands))
        if self._on_frame:
            self._on_frame(Moment(self._scene, self._team, self._attack, self._trials))
        return self._outcome

    def _referee(self, scene: Scene) -> None:
        self._scene = scene
        self._frame = scene.seen_by(self._options.colour, self._options.side)
        self._ball = self._frame.ball or scene.ball
        if self._judge and self._attackers and self._outcome is None:
            self._outcome = self._judge.update(self._frame, self._ball)
        if self._fouls:
            self._fouls.update(self._frame, self._whistle, bool(self._judge and self._judge.in_play))

    def _broadcast(self, tick: Tick) -> bytes | None:
        """Returns the defenders' answer."""
        packets = [Packet(Stream.VISION, data) for data in tick.vision]
        if ruling := self._whistle.due(tick.scene.time):
            self._link.announce(ruling)
            packets.insert(0, Packet(Stream.REFEREE, ruling))
        control = None
        for packet in packets:
            if self._log:
                self._log.write(tick.scene.time, packet)
            if self._team:
                control = self._team.feed(packet) or control
        return control
