"""The link to grSim, or to anything else that listens on its ports."""

import logging
import time
from contextlib import ExitStack, suppress

from google.protobuf.message import DecodeError

from ..world.commands import RobotCommand, encode
from ..world.errors import InputError
from ..world.field import MAX_ROBOTS
from ..world.frame import Colour
from ..world.packets import Stream
from ..world.proto import simulation_pb2
from ..world.sockets import LOOPBACK, REFEREE, SIMULATOR_VISION, Address, Listener, Sender
from .link import Tick
from .onlooker import ClockJump, Onlooker
from .ports import USUAL_PORTS, Ports

PATIENCE = 3.0  # s of silence
UNANSWERED = 300  # commands: 5 s of one team's
STOPPING_PATIENCE = 0.3  # s of silence, on the way out
STOPPING_TICKS = 120  # a robot at full speed needs about 60
STILL = 0.02  # m/s
STILL_TICKS = 10  # in a row, which also ends any spin
STOP = encode(RobotCommand(number) for number in range(MAX_ROBOTS))
RELEASE = simulation_pb2.RobotControl(
    commands=[{"id": number, "dribbler_speed": 0.0} for number in range(MAX_ROBOTS)]
).SerializeToString()
RELEASE_TICKS = 3  # those already here, one under way, and the one that lets go

log = logging.getLogger(__name__)


class GrSim:
    """A `Link` over UDP. Referee packets stay on this machine, unless `interface` names a way out."""

    def __init__(
        self,
        host: str = LOOPBACK,
        vision: Address = SIMULATOR_VISION,
        referee: Address = REFEREE,
        interface: str | None = None,
        ports: Ports = USUAL_PORTS,
    ) -> None:
        self._vision = vision
        self._onlooker = Onlooker()
        self._held: list[Tick] = []
        self._unanswered: dict[Colour, int] = {}
        self._complaints: set[str] = set()
        control = Address.parse(f"{host}:{ports.control}")
        with ExitStack() as stack:
            self._listener = stack.enter_context(Listener({Stream.VISION: [vision]}, interface))
            self._referee = stack.enter_context(Sender(referee, interface))
            self._control = stack.enter_context(Sender(control))
            self._teams = {
                colour: stack.enter_context(Sender(control._replace(port=ports.team(colour))))
                for colour in Colour
            }
            self._sockets = stack.pop_all()

    def step(self) -> list[Tick]:
        ticks, self._held = self._held + self._wait(PATIENCE), []
        self._read_replies(self._control)
        for colour, count in self._unanswered.items():
            if self._read_replies(self._teams[colour]):
                self._unanswered[colour] = 0
            elif count > UNANSWERED:
                raise InputError(
                    f"vision arrives from {self._senders()}, but {self._teams[colour].address} answers no "
                    f"command: check grSim's host and its {colour.title()} team control port"
                )
        return ticks

    def drive(self, colour: Colour, control: bytes) -> None:
        self._unanswered[colour] = self._unanswered.get(colour, 0) + 1
        self._teams[colour].send(control)

    def teleport(self, command: bytes) -> None:
        """Dribblers let go first: grSim would fling a ball that is moved while one holds it."""
        for team in self._teams.values():
            team.send(RELEASE)
        for _ in range(RELEASE_TICKS):
            self._held += self._wait(PATIENCE)
        self._control.send(command)

    def announce(self, referee: bytes) -> None:
        self._referee.send(referee)

    def close(self) -> None:
        """One command slows a robot only a little, so they go on until vision shows the teams at rest."""
        driven, self._unanswered = list(self._unanswered), {}
        with self._sockets, suppress(InputError):
            still = 0
            for _ in range(STOPPING_TICKS if driven else 0):
                for colour in driven:
                    self._teams[colour].send(STOP)
                scene = self._wait(STOPPING_PATIENCE)[-1].scene
                moving = any(abs(robot.velocity) > STILL for colour in driven for robot in scene.team(colour))
                still = 0 if moving else still + 1
                if still == STILL_TICKS:
                    break

    def _wait(self, patience: float) -> list[Tick]:
        deadline = time.monotonic() + patience
        while True:
            left = deadline - time.monotonic()
            packets = self._listener.receive(max(left, 0.0))
            try:
                if ticks := [tick for packet in packets for tick in self._onlooker.take(packet.data)]:
                    return ticks
            except ClockJump:
                raise InputError(
                    f"the clock in the vision from {self._senders()} went back: grSim was restarted, or two "
                    f"simulators send to {self._vision}"
                ) from None
            if left <= 0.0:
                raise InputError(self._silence())

    def _silence(self) -> str:
        if senders := self._senders():
            return (
                f"no frame with a field and a ball has come from {senders} to {self._vision} for "
                f"{PATIENCE:g} s: check that grSim still runs"
            )
        return (
            f"no vision from grSim on {self._vision}: start grSim (or `shootcut sim`) and check its Vision "
            "multicast address and port; `shootcut doctor` shows what arrives"
        )

    def _senders(self) -> str:
        return " and ".join(sorted(str(source.sender) for source in self._listener.heard()))

    def _read_replies(self, sender: Sender) -> bool:
        """Reports each kind of error once. Returns whether there was any reply."""
        replies = sender.replies()
        for reply in replies:
            with suppress(DecodeError):
                for error in simulation_pb2.Response.FromString(reply).errors:
                    if error.code not in self._complaints:
                        self._complaints.add(error.code)
                        log.warning("%s answers %s %s", sender.address, error.code, error.message)
        return bool(replies)
