import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")


@pytest.fixture(scope="session")
def data():
    """The folder of recordings, which the project cannot ship."""
    folder = os.environ.get("SHOOTCUT_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("SHOOTCUT_DATA does not name the folder of recordings")
    return Path(folder)
