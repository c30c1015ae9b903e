"""The counter as a host sees it."""

import gc
import operator
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from ..strategies.playbook import Playbook
from ..world.errors import InputError
from ..world.frame import Colour, Robot, Side
from ..world.geometry import Vec
from ..world.observer import Observer
from .advice import Advice, Point
from .adviser import Adviser
from .choices import Fallback
from .host import Packets, World
from .travel import Limits
from .units import checked_limits
from .worlds import Worlds, chosen

HostTravelTime = Callable[[int, Point], float]


class ShootCut:
    """Learns one opponent's set-plays and advises against them. Create it before the match.

    `colour` is ours. With a `playbook` file, it starts from the plays in it and saves after each new one.
    With `fallback="reactive"` it advises from what it sees whenever memory is silent.
    `travel_time(robot_id, spot)` may give the host's own estimate in seconds; it is asked once a frame
    for each post. `side` is for packets whose referee does not say which half we defend.
    """

    def __init__(
        self,
        colour: Colour | str,
        *,
        playbook: Path | str | None = None,
        limits: Limits = Limits(),  # noqa: B008
        travel_time: HostTravelTime | None = None,
        fallback: Fallback | str = Fallback.HOLD,
        side: Side | str | None = None,
    ) -> None:
        if not (travel_time is None or callable(travel_time)):
            raise InputError(f"travel_time takes a function of a robot's id and a spot, not {travel_time!r}")
        self._side = None if side is None else chosen(Side, side, "side")
        self._play_as(chosen(Colour, colour, "colour"))
        self._adviser = Adviser(
            None if playbook is None else Path(playbook).expanduser(),
            chosen(Fallback, fallback, "fallback"),
            checked_limits(limits),
            travel_time and partial(self._ask_host, travel_time),
        )
        gc.collect()  # or Python would sweep the playbook during a frame

    @property
    def colour(self) -> Colour:
        """Ours. Set it if the teams swap colours: what has been learnt stays."""
        return self._observer.colour

    @colour.setter
    def colour(self, colour: Colour | str) -> None:
        if (colour := chosen(Colour, colour, "colour")) is not self.colour:
            self._play_as(colour)

    @property
    def playbook(self) -> Playbook:
        """The plays learnt so far. `Advice.nearest` and `Threat.play` index its `plays`."""
        return self._adviser.playbook

    def update(self, state: World | Packets, defenders: Iterable[int] = ()) -> Advice:
        """Call it on every frame, stoppages included. Each of our robots in `defenders` gets a post.

        Packets that complete no frame leave the advice as it was. Only a wrong call raises: InputError.
        """
        try:
            offered = frozenset(map(operator.index, defenders))
        except TypeError as error:
            raise InputError(f"defenders takes a list of robot ids, not {defenders!r}") from error
        match state:
            case World():
                frames = map(self._worlds.frame, [state])
            case Packets():
                frames = map(self._observer.feed, state.in_order())
            case _:  # pyright: ignore[reportUnnecessaryComparison]
                raise InputError(f"update takes a shootcut.World or Packets, not {type(state).__name__}")
        return self._adviser.advise(frames, offered)

    def save(self) -> None:
        """Waits until the playbook file is up to date, and raises InputError if it cannot be written."""
        self._adviser.save()

    def _play_as(self, colour: Colour) -> None:
        self._worlds, self._observer = Worlds(colour), Observer(colour, self._side)

    def _ask_host(self, travel_time: HostTravelTime, robot: Robot, spot: Vec) -> float:
        side = self._adviser.frame.side if self._adviser.frame else Side.LEFT
        return float(travel_time(robot.id, Point.of(spot, side)))
