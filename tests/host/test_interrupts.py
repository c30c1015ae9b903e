"""Signals at the worst moments, which the command is made to send to itself."""

import signal
import subprocess
import sys

import pytest
from hosting import free_address

ON_IMPORT = """
sys.addaudithook(lambda event, about: event == "import" and about[0] == {!r} and interrupt())
"""
IN_THE_COMPILER = """
import ctypes
from numba.core.dispatcher import Dispatcher
Dispatcher.compile = lambda *_: (ctypes.CFUNCTYPE(None)(interrupt)(), sys.exit("it went on"))
"""
DISGUISED = """
def disguise(event, about):
    try:
        event == "import" and about[0] == "typer" and interrupt()
    except KeyboardInterrupt as error:
        raise ImportError("the extension did not load") from error
sys.addaudithook(disguise)
"""
MOMENTS = {
    "importing typer": ON_IMPORT.format("typer"),
    "importing numba": ON_IMPORT.format("numba"),
    "disguised by an extension": DISGUISED,
    "in the compiler": IN_THE_COMPILER,
}


def interrupted(moment, *arguments, number=signal.SIGINT):
    code = f"import signal, sys\ndef interrupt(): signal.raise_signal({number})\n{moment}\n"
    code += "from shootcut.cli.main import main; main()"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    return done.returncode, done.stderr


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(("name", "target"), [("play", "--host"), ("advise", "--to")])
def test_ctrl_c_during_start_up_is_quiet(name, target, moment):
    options = ["--team", "blue", target, free_address(), "--vision", free_address()]
    options += ["--referee", free_address(), *["--tracker", "none"] * (name == "advise")]
    assert interrupted(MOMENTS[moment], name, *options) == (130, "")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_that_python_would_swallow_still_ends_a_command(number):
    moment = """
from shootcut.world import checkup
class Doomed:
    def __del__(self): interrupt()
checkup.examine = lambda *_: (Doomed() and None, sys.exit("it went on"))
"""
    assert interrupted(moment, "doctor", number=number) == (130, "")
