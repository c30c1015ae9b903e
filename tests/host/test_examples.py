import re

from hosting import ROOT, python


def example(name, *arguments, folder):
    run = "import runpy, sys; del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    return python(run, ROOT / "examples" / name, *arguments, cwd=folder)


def test_the_readmes_example_is_at_most_ten_lines_and_runs_as_printed(tmp_path):
    code = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    assert len(code.splitlines()) <= 10
    assert python(code, cwd=tmp_path).count("robot 1 to") > 100
    assert not list(tmp_path.iterdir())


def test_the_world_state_example_learns_and_keeps_a_playbook(tmp_path):
    said = example("world_state.py", "rivals.json", folder=tmp_path)
    assert "against play 3" in said and said.endswith("8 plays known\n")
    assert (tmp_path / "rivals.json").exists()


def test_the_packets_example_recalls_each_play(tmp_path):
    said = example("packets.py", folder=tmp_path)
    assert set(re.findall(r"play (\d) again", said)) >= set("0123")


def test_a_short_soak_passes():
    said = python("from benchmarks import soak; soak.main(minutes=2)", cwd=ROOT)
    learnt, played = map(int, re.search(r"(\d+) plays learnt from (\d+)", said).groups())
    assert learnt >= played - 2 > 5  # the restart and the end may each cut one short
