"""A minimal team: league packets in, robot commands out. One robot keeps goal and the rest defend."""

import math
from collections import defaultdict

from ..strategies.playbook import Playbook
from ..world.commands import RobotCommand, encode
from ..world.field import ROBOT_RADIUS
from ..world.frame import Colour, Frame, Robot, Side
from ..world.geometry import nearest_on_segment
from ..world.observer import Observer
from ..world.packets import Packet
from ..world.rules import CRASH_SPEED
from .advice import Advice, Post, Silence
from .choices import Defender, Fallback, Keeper
from .counter import Counter
from .keeper import keeper_spot
from .legal import CLEARANCE_MARGIN, Room, legal, room
from .motion import Driver, Obstacle
from .rehearsal import rehearse
from .travel import Limits

SPEED_SHARE = 0.85  # of a speed that the rules set
ROBOT_ROOM = 2 * ROBOT_RADIUS + 0.02  # m between centres
NOTICE_DISTANCE = 2.0  # m within which another robot is in the way
TOUCH_SPEED = 0.4 * CRASH_SPEED
TIMING_DOUBT = 0.08  # s by which a defender that cannot stop in time would rather be late than gone


class Team:
    def __init__(
        self,
        colour: Colour,
        *,
        defender: Defender = Defender.SHOOTCUT,
        fallback: Fallback = Fallback.REACTIVE,
        keeper: Keeper = Keeper.ACTIVE,
        playbook: Playbook | None = None,
        learn: bool = True,
        side: Side | None = None,
        limits: Limits = Limits(),  # noqa: B008
    ) -> None:
        rehearse(defender)
        self.counter = Counter(
            playbook,
            defender=defender,
            fallback=fallback,
            limits=limits,
            learn=learn,
            eager=fallback is Fallback.HOLD,
        )
        self.frame: Frame | None = None
        self.advice = Advice(0.0, silence=Silence.NO_SET_PLAY)
        self._observer = Observer(colour, side)
        self._still = defender is Defender.STILL
        self._keeper = keeper
        self._drivers: defaultdict[int, Driver] = defaultdict(lambda: Driver(limits))

    def feed(self, packet: Packet) -> bytes | None:
        """A RobotControl for all our robots, if the packet completes a frame."""
        frame = self._observer.feed(packet)
        if frame is None:
            return None
        keeper = None if self._keeper is Keeper.NONE else frame.ruling.keeper or 0
        self.frame = frame
        self.advice = self.counter.advise(frame, [robot.id for robot in frame.ours if robot.id != keeper])
        posts = {post.robot: post for post in self.advice.posts}
        allowed = room(frame.field, self.counter.restrictions)
        return encode(
            self._keep(robot, frame)
            if robot.id == keeper
            else self._defend(robot, frame, allowed, posts.get(robot.id))
            for robot in frame.ours
        )

    def upkeep(self) -> None:
        self.counter.upkeep()

    @property
    def _speed(self) -> float:
        return SPEED_SHARE * self.counter.restrictions.speed

    def _keep(self, robot: Robot, frame: Frame) -> RobotCommand:
        if self._keeper is Keeper.STILL:
            return RobotCommand(robot.id)
        spot, obstacles = keeper_spot(frame, robot), _others(robot, frame)
        return self._drivers[robot.id].drive(robot, frame.time, spot, obstacles=obstacles, speed=self._speed)

    def _defend(self, robot: Robot, frame: Frame, allowed: Room, post: Post | None) -> RobotCommand:
        if self._still:
            return RobotCommand(robot.id)
        driver = self._drivers[robot.id]
        spot = post.spot.vector(frame.side) if post else legal(robot.position, allowed)
        if post is None and spot == robot.position:
            return driver.command(robot, frame.time, 0j)
        obstacles = _others(robot, frame)
        if allowed.clearance:
            ball = nearest_on_segment(robot.position, allowed.keep_start, allowed.keep_end)
            obstacles.append(Obstacle(ball, allowed.clearance - CLEARANCE_MARGIN / 3))
        within = math.inf if post is None or post.due is None else post.due - frame.time + TIMING_DOUBT
        return driver.drive(
            robot, frame.time, spot, obstacles=obstacles, area=allowed.area, speed=self._speed, within=within
        )


def _others(robot: Robot, frame: Frame) -> list[Obstacle]:
    return [
        Obstacle(other.position, ROBOT_ROOM, other.velocity, TOUCH_SPEED)
        for other in frame.ours + frame.theirs
        if other is not robot and abs(other.position - robot.position) < NOTICE_DISTANCE
    ]
