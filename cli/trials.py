"""`shootcut trials`"""

from contextlib import ExitStack, closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..agent.choices import Defender, Fallback, Keeper
from ..simulation.choices import Opponent
from ..world.errors import InputError
from ..world.frame import Colour, Side
from .common import JsonOption, out, print_json, progress
from .options import FallbackOption, KeeperOption, PlaybookOption, VisionOption
from .outputs import check_outputs
from .sim import SET_UPS, Division

if TYPE_CHECKING:
    from ..simulation.results import Trial


class Simulator(StrEnum):
    EMBEDDED = "embedded"
    GRSIM = "grsim"


class Defence(StrEnum):
    SHOOTCUT = Defender.SHOOTCUT
    PAPER = Defender.PAPER
    REACTIVE = Defender.REACTIVE
    STILL = Defender.STILL
    EXTERNAL = "external"


def _option(text: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=text, case_sensitive=False, **settings)


def trials(
    scenarios: Annotated[
        list[str] | None,
        typer.Argument(metavar="SCENARIO", help="Names or YAML files; `hard` is six. S1-S4 by default."),
    ] = None,
    simulator: Annotated[
        Simulator | None, _option("Embedded by default; grsim with an external defender.")
    ] = None,
    defender: Annotated[
        Defence, _option("`external` leaves the team to another program, such as `shootcut play`.")
    ] = Defence.SHOOTCUT,
    fallback: FallbackOption = Fallback.HOLD,
    keeper: KeeperOption = Keeper.STILL,
    rounds: Annotated[int, _option("How often each scenario is played.", min=1, max=10_000)] = 5,
    seed: Annotated[int, _option("Fixes the attacks: every defender meets the same ones.")] = 0,
    seeds: Annotated[
        int, _option("Run this many seeds from --seed on, on all cores.", min=1, max=10_000)
    ] = 1,
    shuffle: Annotated[bool, _option("Play each round in a random order.", "--shuffle")] = False,
    mirror: Annotated[bool, _option("Play from either wing, at random.", "--mirror")] = False,
    jitter: Annotated[float | None, _option("Metres by which spots vary.", min=0, max=0.5)] = None,
    open_side: Annotated[bool, _option("Shooters aim away from the defenders.", "--open-side")] = False,
    generated: Annotated[int, _option("Invent this many strategies from the seed.", min=0, max=1000)] = 0,
    opponent: Annotated[
        Opponent, _option("It repeats its plays, never does, bluffs, or changes its endings half-way.")
    ] = Opponent.STEADY,
    division: Annotated[Division | None, _option("The embedded simulator's field; B by default.")] = None,
    realistic: Annotated[
        bool, _option("Give the embedded cameras noise, delay and dropouts.", "--realistic")
    ] = False,
    team: Annotated[Colour, _option("The defending team's colour.")] = Colour.BLUE,
    side: Annotated[Side, _option("The half that it defends; left is -x.")] = Side.LEFT,
    stoppage: Annotated[float, _option("Seconds of HALT, then of STOP, after a play.", min=0, max=60)] = 0,
    no_memory: Annotated[bool, _option("Learn nothing.", "--no-memory")] = False,
    playbook: PlaybookOption = None,
    record: Annotated[Path | None, _option("Write a league log; .gz packs it.", metavar="LOG")] = None,
    labels: Annotated[Path | None, _option("Write each play's strategy and times.", metavar="FILE")] = None,
    watch: Annotated[bool, _option("Show the trials in a window.", "--watch")] = False,
    gif: Annotated[Path | None, _option("Film them; this needs no display.", metavar="FILE")] = None,
    host: Annotated[str, _option("Where grSim runs.")] = "127.0.0.1",
    vision: VisionOption = "224.5.23.2:10020",
    referee: Annotated[
        str, _option("Where to send the referee's packets.", metavar="HOST:PORT")
    ] = "224.5.23.1:10003",
    interface: Annotated[
        str | None, _option("Also send them on the network of this local address.", metavar="ADDRESS")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Run set-plays against a defender that learns them.

    The default is the paper's experiment: S1-S4 five times, a still keeper, and a defender that holds
    its spot while memory offers nothing.

    Example: shootcut trials hard --shuffle --mirror --fallback reactive --keeper none
    """
    external = defender is Defence.EXTERNAL
    in_grsim = simulator is Simulator.GRSIM or (external and simulator is None)
    files = {"--playbook": playbook, "--record": record, "--labels": labels, "--gif": gif}
    _refuse(
        "the embedded simulator; `shootcut sim` serves it", {"--defender external": external}, not in_grsim
    )
    _refuse("grSim, which has its own settings", {"--division": division, "--realistic": realistic}, in_grsim)
    _refuse("an external defender", {"--playbook": playbook, "--no-memory": no_memory}, external)
    _refuse("several --seeds", {"grSim": in_grsim, "--watch": watch, **files}, seeds > 1)
    check_outputs([playbook, labels, gif], scenarios or (), record)

    from ..simulation.cameras import PERFECT, REALISTIC
    from ..simulation.opponents import repertoire
    from ..simulation.options import Options
    from ..simulation.results import write_labels
    from .running import Network, in_parallel, in_this_process
    from .tally import name_width, print_summary, trial_line

    options = Options(
        scenarios=scenarios or (),
        generated=generated,
        opponent=opponent,
        rounds=rounds,
        seed=seed,
        shuffle=shuffle,
        mirror=mirror,
        jitter=jitter,
        open_side=open_side,
        defender=None if external else Defender(defender),
        fallback=fallback,
        keeper=keeper,
        memory=not no_memory,
        playbook=playbook,
        colour=team,
        side=side,
        field=SET_UPS[division or Division.B][0],
        faults=REALISTIC if realistic else PERFECT,
        stoppage=stoppage,
        record=record,
    )
    names = [play.name for play in repertoire(options)]
    width = name_width(names, mirror)
    done: list[Trial] = []
    with ExitStack() as stack:
        bar = stack.enter_context(progress())
        task = bar.add_task("Trials", total=len(names) * rounds * seeds)
        network = Network(host, vision, referee, interface) if in_grsim else None
        running = in_parallel(options, seeds) if seeds > 1 else in_this_process(options, network, watch, gif)
        for trial in stack.enter_context(closing(running)):
            if labels and not done:
                stack.callback(write_labels, labels, done)
            done.append(trial)
            if not as_json:
                out.print(trial_line(trial, width, with_seed=seeds > 1), soft_wrap=True)
            bar.advance(task)
    if as_json:
        print_json({"trials": [trial.as_json() for trial in done]})
    else:
        print_summary(done)


def _refuse(other: str, given: dict[str, object], applies: bool = True) -> None:
    for name, value in given.items():
        if value and applies:
            raise InputError(f"{name} does not go with {other}")
