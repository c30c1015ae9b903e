"""How `shootcut trials` gets its trials: from this process or from several, and safely under Ctrl-C."""

import signal
import warnings
from collections.abc import Generator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..simulation.grsim import GrSim
from ..simulation.match import Moment
from ..simulation.options import Options
from ..simulation.results import Trial
from ..simulation.trials import run, run_many
from ..world.sockets import REFEREE, SIMULATOR_VISION, Address
from .interrupts import between_frames
from .viewing import viewing

if TYPE_CHECKING:
    from ..simulation.viewer import Viewer


class Network(NamedTuple):
    """Where grSim is, as the user typed it."""

    host: str
    vision: str
    referee: str
    interface: str | None

    def link(self) -> GrSim:
        vision = Address.parse(self.vision, SIMULATOR_VISION.host)
        return GrSim(self.host, vision, Address.parse(self.referee, REFEREE.host), self.interface)


def in_this_process(
    options: Options, network: Network | None, watch: bool, gif: Path | None
) -> Generator[Trial]:
    with ExitStack() as stack:
        viewer = stack.enter_context(viewing(watch, gif, live=network is not None))
        checkpoint = stack.enter_context(between_frames())
        link = network and stack.enter_context(closing(network.link()))

        def on_frame(moment: Moment) -> None:
            checkpoint()
            if viewer:
                _show(viewer, moment, options)

        outcomes: list[str] = []
        for trial in stack.enter_context(closing(run(options, link or None, on_frame))):
            outcomes.append(trial.outcome)
            yield trial
        if viewer:
            viewer.conclude(outcomes)


def in_parallel(options: Options, seeds: int) -> Generator[Trial]:
    # The workers inherit this, so Ctrl-C reaches this process alone, which then ends them.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        runs = run_many(options._replace(seed=options.seed + n) for n in range(seeds))
    finally:
        signal.signal(signal.SIGINT, handler)
    with warnings.catch_warnings(), closing(runs):
        warnings.filterwarnings("ignore", module="joblib.parallel")  # of the runs that Ctrl-C cancels
        for finished in runs:
            yield from finished


def _show(viewer: "Viewer", moment: Moment, options: Options) -> None:
    team, attack = moment.team, moment.attack
    frame = team.frame if team else moment.scene.seen_by(options.colour, options.side)
    if frame and attack:
        viewer.show(
            frame,
            team.advice if team else None,
            team.counter if team else None,
            colour=options.colour,
            title=f"{attack.scenario.name}, round {attack.round}",
            outcomes=[trial.outcome for trial in moment.trials],
        )
