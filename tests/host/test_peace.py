"""shootcut in someone else's process and tree. Run the suite with the oldest and the newest protobuf."""

import os
import pickle
import shutil
from importlib.metadata import version

import pytest
from hosting import ROOT, python, world_of

import shootcut
from shootcut.simulation import demo
from shootcut.simulation.options import Options

HEAVY = [
    "typer",
    "click",
    "rich",
    "pygame",
    "PIL",
    "matplotlib",
    "jinja2",
    "sklearn",
    "joblib",
    "pydantic",
    "scipy.optimize",
]

# As generated code does: the league's messages, under their plain names, into protobuf's one default pool.
LEAGUE = """
from google.protobuf import descriptor_pb2, descriptor_pool
from google.protobuf.internal import builder
league = {}
for name, package, messages in [
    ("ssl_vision_wrapper.proto", "", ["SSL_WrapperPacket", "SSL_DetectionFrame", "Vector2f"]),
    ("ssl_gc_referee_message.proto", "", ["Referee", "Team", "RobotId"]),
    ("ssl_simulation_robot_control.proto", "", ["RobotControl", "RobotCommand"]),
    ("vision.proto", "vision", ["Wrapper", "Detection", "Ball", "Robot"]),
    ("referee.proto", "referee", ["Referee", "Point"]),
    ("advice.proto", "advice", ["Advice"]),
]:
    fields = [{"name": "command", "number": 4, "type": 5, "label": 1}]
    kinds = [{"name": each, "field": fields} for each in messages]
    schema = descriptor_pb2.FileDescriptorProto(name=name, package=package or None, message_type=kinds)
    file = descriptor_pool.Default().AddSerializedFile(schema.SerializeToString())
    builder.BuildTopDescriptorsAndMessages(file, name, league.setdefault(name, {}))
"""
OURS = "import shootcut, shootcut.agent.live, shootcut.agent.message\n"
CLONED = "import sys; sys.modules['shootcut'] = None; from team.third_party import shootcut\n"
MATCH = """
import pickle, sys
ticks = pickle.loads(open(sys.argv[1], "rb").read())
counter = shootcut.ShootCut("blue", playbook=sys.argv[2])
advice = [counter.update(shootcut.Packets(*tick), [1]) for tick in ticks]
print(counter.playbook.strategies, any(each.posts for each in advice))
"""
LEARNT = "[0, 1, 2, 3, 0, 1, 2, 3] True\n"


@pytest.fixture
def files(instants, tmp_path):
    (tmp_path / "ticks").write_bytes(pickle.dumps([each[1:] for each in instants]))
    return tmp_path / "ticks", tmp_path / "rivals.json"


def test_import_loads_no_viewer_plotting_or_command_line_library():
    loaded = python("import shootcut, sys; shootcut.ShootCut('blue'); print(*sys.modules)").split()
    assert not set(HEAVY) & set(loaded)


def test_import_leaves_the_hosts_process_alone():
    state = """
import gc, logging, os, signal, sys, threading, numpy
def state():
    numbers = numpy.geterr(), numpy.random.get_state()[1].sum(), gc.get_threshold(), sys.getswitchinterval()
    hooks = signal.getsignal(signal.SIGINT), sys.excepthook, logging.root.handlers[:], sys.path[:]
    return numbers, hooks, dict(os.environ), threading.active_count()
before = state()
import shootcut
shootcut.ShootCut("blue")
print(state() == before, *{"agent", "cli", "simulation", "strategies", "world"} & set(sys.modules))
"""
    assert python(state) == "True\n"


def test_report_10_our_generated_code_needs_nothing_newer_than_protobuf_3_20(files):
    """https://github.com/robocin/rSoccer/pull/63"""
    for generated in (ROOT / "world/proto").glob("*_pb2.py"):
        assert "runtime_version" not in (code := generated.read_text()) and "_builder" in code
    other = os.environ | {"PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION": "python"}
    assert python(OURS + MATCH, *files, env=other) == LEARNT, version("protobuf")


@pytest.mark.parametrize("imports", [LEAGUE + OURS, OURS + LEAGUE], ids=["host first", "shootcut first"])
def test_report_11_the_hosts_own_messages_do_not_clash(files, imports):
    """https://github.com/RoboCup-SSL/ssl-game-controller/issues/16"""
    theirs = """
Referee = league["ssl_gc_referee_message.proto"]["Referee"]
print(max(Referee.FromString(data).command for _, referee in ticks for data in referee))
"""
    assert python(imports + MATCH + theirs, *files) == LEARNT + "8\n"


@pytest.fixture
def clone(tmp_path):
    """A copy in the tree of a host that has an `agent` of its own."""
    clone = tmp_path / "team/third_party/shootcut"
    for folder in ("agent", "strategies", "world"):
        shutil.copytree(ROOT / folder, clone / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "__init__.py", clone)
    (tmp_path / "agent.py").write_text("raise SystemExit('the wrong agent')")
    return clone


def test_a_clone_works_as_a_sub_package_where_nothing_can_be_written(clone, files, tmp_path):
    """Every cache finds a file in its way, which stops even root."""
    for folder in [path.parent for path in clone.rglob("__init__.py")]:
        (folder / "__pycache__").touch()
    (home := tmp_path / "home").touch()
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("NUMBA", "XDG"))}
    assert python(CLONED + MATCH, *files, cwd=tmp_path, env=environment | {"HOME": str(home)}) == LEARNT


@pytest.fixture
def kernel(clone):
    """Code that calls a kernel of the clone's, and prints its answer and whether it came from the cache."""
    source = """
from .compiled import compiled
from .geometry import unit
@compiled
def forward(field):
    return unit(field.length + 0j).real
"""
    (clone / "world/kernel.py").write_text(source)
    return """
forward = __import__(shootcut.__name__ + ".world.kernel", fromlist=["forward"]).forward
print(forward(shootcut.DIVISION_B), len(forward.stats.cache_hits))
"""


def test_a_clone_may_be_imported_under_two_names(clone, kernel, tmp_path):
    """As when the host imports it from its tree, and the `shootcut` command from an editable install."""
    assert python("import shootcut" + kernel, cwd=clone.parent) == "1.0 0\n"
    assert [python(CLONED + kernel, cwd=tmp_path) for _ in range(2)] == ["1.0 0\n", "1.0 1\n"]


def test_a_kernel_is_compiled_again_when_a_file_that_it_calls_changes(clone, kernel, tmp_path):
    assert python(CLONED + kernel, cwd=tmp_path) == "1.0 0\n"
    geometry = clone / "world/geometry.py"
    geometry.write_text(geometry.read_text() + "def unit(v):\n    return v\n")
    assert python(CLONED + kernel, cwd=tmp_path) == "9.0 0\n"


def test_a_full_disk_does_not_stop_compilation(kernel, tmp_path):
    full = "import resource, sys; sys.dont_write_bytecode = True\n"
    full += "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))\n"
    assert [python(full + CLONED + kernel, cwd=tmp_path) for _ in range(2)] == ["1.0 0\n"] * 2


NEW_KERNELS = """
import gc, numba, pickle, shootcut

def kernels():
    found = [each for each in gc.get_objects() if type(each) is numba.core.registry.CPUDispatcher]
    return {(each.py_func.__name__, signature) for each in found for signature in each.signatures}

counters = [shootcut.ShootCut("blue", fallback="reactive") for _ in range(2)]
ready = kernels()
for counter, states in zip(counters, pickle.load(open("match", "rb"))):
    for state in states:
        counter.update(state, [1, 2])
print([len(counter.playbook) for counter in counters], kernels() - ready)
"""


def test_no_kernel_is_first_loaded_during_a_match(tmp_path):
    match = Options(["chip", "one-two", "direct", "6v6"], rounds=2, defender=None, mirror=True)
    packets = [shootcut.Packets(instant.vision, instant.referee) for instant in demo.instants(match)]
    (tmp_path / "match").write_bytes(pickle.dumps([packets, list(map(world_of, demo.states(match)))]))
    assert python(NEW_KERNELS, cwd=tmp_path) == "[8, 8] set()\n"
