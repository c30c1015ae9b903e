"""The embedded simulator on grSim's ports, paced by the clock."""

import selectors
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from google.protobuf.message import DecodeError

from ..world.errors import InputError
from ..world.field import MAX_ROBOTS
from ..world.frame import Colour
from ..world.proto import simulation_pb2
from ..world.sockets import LOOPBACK, MAX_DATAGRAM, SIMULATOR_VISION, Address, Sender
from . import legacy
from .bodies import TICK
from .embedded import Embedded, Kicker
from .ports import USUAL_PORTS, Ports

Replies = list[tuple[bytes, Address]]
Handler = Callable[[bytes, Address], Replies]


class Server:
    """Only this machine can reach it, unless `interface` names the address to serve on."""

    def __init__(
        self,
        simulator: Embedded,
        vision: Address = SIMULATOR_VISION,
        interface: str | None = None,
        ports: Ports = USUAL_PORTS,
        speed: float = 1.0,
    ) -> None:
        self._simulator = simulator
        self._ports = ports
        self._period = TICK / speed
        self._due = 0.0
        self._reported: dict[tuple[Colour, int], Kicker] = {}
        handlers: dict[int, Handler] = {ports.control: self._control, ports.grsim: self._grsim}
        handlers |= {ports.team(colour): partial(self._team, colour) for colour in Colour}
        with ExitStack() as stack:
            self._vision = stack.enter_context(Sender(vision, interface))
            self._selector = stack.enter_context(selectors.SelectSelector())  # waits to the microsecond
            for host in {LOOPBACK, interface or LOOPBACK}:
                for port, handler in handlers.items():
                    udp = stack.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
                    _claim(udp, Address(host, port))
                    self._selector.register(udp, selectors.EVENT_READ, (udp, handler))
            self._sockets = stack.pop_all()

    def tick(self) -> None:
        """Answers packets until the next frame is due, and sends that frame. Time lost is not made up."""
        self._due = max(self._due + self._period, time.monotonic() + self._period / 2)
        while (left := self._due - time.monotonic()) > 0.0:
            for key, _ in self._selector.select(left):
                self._answer(*key.data)
        for packet in self._simulator.step()[0].vision:
            self._vision.send(packet)

    def close(self) -> None:
        self._sockets.close()

    def _answer(self, udp: socket.socket, handler: Handler) -> None:
        with suppress(OSError):  # a sender that has gone away
            data, sender = udp.recvfrom(MAX_DATAGRAM)
            try:
                replies = handler(data, Address(*sender))
            except DecodeError:
                replies = [(_refusal("UNREADABLE", "not the message that this port takes"), sender)]
            for reply, address in replies:
                udp.sendto(reply, address)

    def _control(self, data: bytes, sender: Address) -> Replies:
        self._simulator.teleport(data)
        command = simulation_pb2.SimulatorCommand.FromString(data)
        whole = command.SerializeToString()
        command.DiscardUnknownFields()
        if command.SerializeToString() != whole:
            return [(_refusal("UNSUPPORTED", "all but the plain teleports was ignored"), sender)]
        return [(b"", sender)]

    def _team(self, colour: Colour, data: bytes, sender: Address) -> Replies:
        self._simulator.drive(colour, data)
        response = simulation_pb2.Response()
        for command in simulation_pb2.RobotControl.FromString(data).commands:
            if command.id < MAX_ROBOTS:
                kicker = self._simulator.kicker(colour, command.id)
                response.feedback.add(id=command.id, ball_contact=kicker.ball_contact)
        return [(response.SerializeToString(), sender)]

    def _grsim(self, data: bytes, sender: Address) -> Replies:
        packet = simulation_pb2.GrSimPacket.FromString(data)
        if packet.HasField("commands"):
            colour = legacy.colour_of(packet.commands.yellow)
            self._simulator.drive(colour, legacy.robot_control(packet.commands))
        self._simulator.teleport(legacy.simulator_command(packet.replacement))
        return [
            (status, sender._replace(port=self._ports.status(colour)))
            for colour in Colour
            if (status := self._changes(colour))
        ]

    def _changes(self, colour: Colour) -> bytes:
        """The status of each kicker that has changed since it was last reported."""
        status = simulation_pb2.GrSimStatus()
        for number in range(MAX_ROBOTS):
            kicker = self._simulator.kicker(colour, number)
            if kicker != self._reported.get((colour, number), Kicker()):
                self._reported[colour, number] = kicker
                status.kickers.add(id=number, **kicker._asdict())
        return status.SerializeToString()


def _claim(udp: socket.socket, address: Address) -> None:
    """Binds without sharing: two simulators on one port would each get a part of the commands."""
    udp.setblocking(False)
    try:
        udp.bind(address)
    except OSError as error:
        raise InputError(
            f"cannot listen on {address}: {error.strerror}. Is grSim or another simulator running?"
        ) from error


def _refusal(code: str, message: str) -> bytes:
    return simulation_pb2.Response(errors=[{"code": code, "message": message}]).SerializeToString()
