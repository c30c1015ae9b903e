import pytest
from hosting import run, world_of
from isolation import isolated  # noqa: F401

from shootcut.simulation import demo


@pytest.fixture(scope="session")
def instants():
    return list(demo.instants())


@pytest.fixture(scope="session")
def worlds():
    return [world_of(state) for state in demo.states()]


@pytest.fixture(scope="session")
def clean(worlds):
    """What the counter makes of S1-S4, played twice, when nothing goes wrong."""
    return run(worlds)
