"""The `isolated` fixture, for the tests that need multicast."""

import shutil
import subprocess

import pytest

# The last process of a PID namespace takes the others with it, so grSim ends with the command.
ALONE = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "sh", "-c"]
LOOPBACK_ONLY = "ip link set lo up multicast on && ip route add 224.0.0.0/4 dev lo"


@pytest.fixture
def isolated(tmp_path):
    """Runs a shell script in a network of its own, where the league's real addresses are safe to use."""
    if not shutil.which("unshare") or subprocess.run([*ALONE, LOOPBACK_ONLY], capture_output=True).returncode:
        pytest.skip("cannot make a network namespace")

    def run(script):
        command = [*ALONE, f"{LOOPBACK_ONLY}; export HOME=$PWD QT_QPA_PLATFORM=offscreen; {script}"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)

    return run
