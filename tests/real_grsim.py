"""Starts the grSim that SHOOTCUT_GRSIM names, on ports of its own and with vision sent to 127.0.0.1."""

import os
import socket
import subprocess
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from shootcut.simulation.grsim import GrSim
from shootcut.simulation.ports import Ports
from shootcut.world.sockets import LOOPBACK, Address, bound

ROBOTS = {"A": 11, "B": 6}
START_UP = 30.0  # s


def binary():
    return os.environ.get("SHOOTCUT_GRSIM")


def free_addresses():
    """Keyword arguments for `GrSim` that keep it to unused ports of this machine."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(8)]
        for udp in sockets:
            udp.bind((LOOPBACK, 0))
        vision, referee, *ports = (udp.getsockname()[1] for udp in sockets)
    return {
        "vision": Address(LOOPBACK, vision),
        "referee": Address(LOOPBACK, referee),
        "ports": Ports(*ports),
    }


@contextmanager
def started(division="B", speed=1.0):
    """A running grSim's addresses, as keyword arguments for `GrSim`."""
    addresses = free_addresses()
    vision, ports = addresses["vision"], addresses["ports"]
    settings = {
        "Geometry": {"Game": {"Division": f"Division {division}", "Robots Count": ROBOTS[division]}},
        "Physics": {"World": {"Desired FPS": 60.0 * speed}},
        "Communication": {
            "Vision multicast address": vision.host,
            "Vision multicast port": vision.port,
            "Command listen port": ports.grsim,
            "Blue Team status send port": ports.blue_status,
            "Yellow Team status send port": ports.yellow_status,
            "Simulation control port": ports.control,
            "Blue team control port": ports.blue,
            "Yellow team control port": ports.yellow,
        },
    }
    with tempfile.TemporaryDirectory() as home:
        Path(home, ".grsim.xml").write_text(f"<VarXML>{_xml(settings)}</VarXML>")
        environment = os.environ | {"HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([binary(), "--headless"], env=environment, **quiet) as process:
            try:
                with bound(vision) as udp:
                    udp.settimeout(START_UP)
                    udp.recv(1)
                yield addresses
            finally:
                process.kill()


@contextmanager
def linked(division="B", speed=1.0):
    with started(division, speed) as addresses, closing(GrSim(**addresses)) as link:
        yield link


def _xml(settings):
    types = {dict: "list", int: "int", float: "double", str: "string"}
    return "".join(
        f'<Var name="{name}" type="{"stringenum" if name == "Division" else types[type(value)]}" '
        f'minval="" maxval="">{_xml(value) if isinstance(value, dict) else value}</Var>'
        for name, value in settings.items()
    )
