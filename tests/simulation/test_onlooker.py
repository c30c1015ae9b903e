import probes
import pytest

from shootcut.simulation.cameras import Cameras, Faults
from shootcut.simulation.embedded import Embedded
from shootcut.simulation.onlooker import ClockJump, Onlooker
from shootcut.world.frame import Robot


@pytest.fixture(scope="module")
def chip():
    return probes.kicked(Embedded(), 5.0, 45.0, seconds=1.5, yellow=[Robot(3, 0.1j, heading=1.0)])


def film(scenes, faults=Faults()):  # noqa: B008
    cameras = Cameras(faults)
    return [packet for scene in scenes for packet in cameras.capture(scene)]


def recovered(packets):
    onlooker = Onlooker()
    return {tick.scene.time: tick.scene for packet in packets for tick in onlooker.take(packet)}


def test_it_recovers_a_chip_and_the_robots(chip):
    seen = recovered(film(chip))
    for true in chip[1:]:
        scene = seen[true.time]
        assert scene.field == true.field
        assert scene.ball.position == pytest.approx(true.ball.position, abs=1e-5)
        assert scene.ball.height == pytest.approx(true.ball.height, abs=1e-3)
        assert scene.yellow == (pytest.approx(true.yellow[0], abs=1e-5),)


def test_a_robot_outlasts_a_dropout(chip):
    scenes = list(recovered(film(chip, Faults(dropouts=0.2))).values())
    assert all(len(scene.blue) == 1 for scene in scenes[5:])


def test_repeats_losses_and_rubbish_cost_no_tick(chip):
    packets = [
        each for n, packet in enumerate(film(chip)) if n % 7 != 6 for each in (packet, packet, b"\xff", b"")
    ]
    assert set(recovered(packets)) >= {scene.time for scene in chip[1:-1]}


def test_a_clock_that_falls_is_reported(chip):
    with pytest.raises(ClockJump):
        recovered(film(chip) * 2)
