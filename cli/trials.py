"""`shootcut trials`"""

import os
import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..agent.choices import Defender, Fallback, Keeper
from ..simulation.choices import Opponent
from ..world.errors import InputError
from ..world.frame import Colour, Side
from .common import JsonOption, out, print_json, progress
from .sim import SET_UPS, Division

if TYPE_CHECKING:
    from ..simulation.options import Options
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
        typer.Argument(metavar="[SCENARIO]...", help="Names or YAML files; `hard` is six. S1-S4 by default."),
    ] = None,
    simulator: Annotated[
        Simulator | None, _option("Embedded by default; grsim with an external defender.")
    ] = None,
    defender: Annotated[
        Defence, _option("`external` leaves the team to another program, such as `shootcut play`.")
    ] = Defence.SHOOTCUT,
    fallback: Annotated[Fallback, _option("What defenders do while memory offers nothing.")] = Fallback.HOLD,
    keeper: Annotated[Keeper, _option("What the keeper does.")] = Keeper.STILL,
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
    playbook: Annotated[
        Path | None, _option("Start from this playbook and add to it.", metavar="FILE")
    ] = None,
    record: Annotated[Path | None, _option("Write a league log; .gz packs it.", metavar="LOG")] = None,
    labels: Annotated[Path | None, _option("Write each play's strategy and times.", metavar="FILE")] = None,
    host: Annotated[str, _option("Where grSim runs.")] = "127.0.0.1",
    vision: Annotated[str, _option("Where grSim sends vision.", metavar="HOST:PORT")] = "224.5.23.2:10020",
    as_json: JsonOption = False,
) -> None:
    """Run set-plays against a defender that learns them.

    The default is the paper's experiment: S1-S4 five times, a still keeper, and a defender that holds
    its spot while memory offers nothing.

    Example: shootcut trials hard --shuffle --mirror --fallback reactive --keeper none
    """
    external = defender is Defence.EXTERNAL
    in_grsim = simulator is Simulator.GRSIM or (external and simulator is None)
    _refuse(
        "the embedded simulator; for a served one, start `shootcut sim`",
        {"--defender external": external and not in_grsim},
    )
    _refuse("grSim, which has its own settings", {"--division": division, "--realistic": realistic}, in_grsim)
    _refuse("an external defender", {"--playbook": playbook, "--no-memory": no_memory}, external)
    single = {"grSim": in_grsim, "--playbook": playbook, "--record": record, "--labels": labels}
    _refuse("several --seeds", single, seeds > 1)
    files = [path.resolve() for path in (playbook, record, labels, *map(Path, scenarios or ())) if path]
    for path in (playbook, record, labels):
        if path and files.count(path.resolve()) > 1:
            raise InputError(f"{path} is named for two purposes, and one would overwrite the other")

    from ..simulation.cameras import PERFECT, REALISTIC
    from ..simulation.opponents import repertoire
    from ..simulation.options import Options
    from ..simulation.results import write_labels
    from .tally import print_summary, trial_line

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
    total = len(repertoire(options)) * rounds * seeds
    done: list[Trial] = []
    with ExitStack() as stack:
        bar = stack.enter_context(progress())
        task = bar.add_task("Trials", total=total)
        running = _many(options, seeds) if seeds > 1 else _one(options, (host, vision) if in_grsim else None)
        for trial in stack.enter_context(closing(running)):
            if labels and not done:
                stack.callback(write_labels, labels, done)
            done.append(trial)
            if not as_json:
                out.print(trial_line(trial, with_seed=seeds > 1), soft_wrap=True)
            bar.advance(task)
    if as_json:
        print_json({"trials": [trial.as_json() for trial in done]})
    else:
        print_summary(done)


def _refuse(other: str, given: dict[str, object], applies: bool = True) -> None:
    for name, value in given.items():
        if value and applies:
            raise InputError(f"{name} does not go with {other}")


def _one(options: "Options", grsim: tuple[str, str] | None) -> Generator["Trial"]:
    from ..simulation.grsim import GrSim
    from ..simulation.trials import run
    from ..world.sockets import SIMULATOR_VISION, Address

    with ExitStack() as stack:
        checkpoint = stack.enter_context(_interrupts_between_frames())
        link = None
        if grsim:
            link = stack.enter_context(
                closing(GrSim(grsim[0], Address.parse(grsim[1], SIMULATOR_VISION.host)))
            )
        yield from run(options, link, lambda _: checkpoint())


def _many(options: "Options", seeds: int) -> Generator["Trial"]:
    from ..simulation.trials import run_many

    # The workers inherit this, so Ctrl-C reaches this process alone, which then ends them.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        runs = run_many(options._replace(seed=options.seed + n) for n in range(seeds))
    finally:
        signal.signal(signal.SIGINT, handler)
    for finished in runs:
        yield from finished


@contextmanager
def _interrupts_between_frames() -> Iterator[Callable[[], None]]:
    """Holds Ctrl-C back until the next call of what it yields, where no file or kernel is half done."""
    started = interrupted = False

    def note(number: int, _: object) -> None:
        nonlocal interrupted
        interrupted = True
        if not started:  # nothing to save or stop yet, and the compiler may be busy for long
            os._exit(128 + signal.SIGINT)

    def checkpoint() -> None:
        nonlocal started
        started = True
        if interrupted:
            raise KeyboardInterrupt

    before = {number: signal.signal(number, note) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield checkpoint
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
