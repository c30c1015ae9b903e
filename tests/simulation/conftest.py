import shutil

import pytest
import real_grsim
from isolation import isolated  # noqa: F401


@pytest.fixture
def grsim():
    """The module that starts real grSim on ports of its own: `with grsim.linked("B", speed=2) as link`."""
    if not shutil.which(real_grsim.binary() or ""):
        pytest.skip("SHOOTCUT_GRSIM does not name a grSim binary")
    return real_grsim
