"""The counter as a host sees it."""

import gc
import logging
import math
from collections.abc import Callable, Iterable
from pathlib import Path

from ..strategies.playbook import Playbook
from ..world.errors import InputError
from ..world.frame import Colour, Frame, Robot, Side
from ..world.geometry import Vec
from ..world.observer import Observer
from .advice import Advice, Point, Silence
from .choices import Defender, Fallback
from .counter import Counter
from .host import FASTEST, Packets, World, Worlds, chosen
from .rehearsal import rehearse
from .travel import Limits

_logger = logging.getLogger("shootcut")


class ShootCut:
    """Learns one opponent's set-plays and advises against them. Create it before the match.

    `colour` is ours. With a `playbook` file, it starts from the plays in it and saves after each new one.
    With `fallback="reactive"` it advises from what it sees whenever memory is silent.
    `travel_time(robot_id, spot)` may give the host's own estimate in seconds; it is asked once a frame
    for each defender. `side` is for packets whose referee does not say which half we defend.
    """

    def __init__(
        self,
        colour: Colour | str,
        *,
        playbook: Path | str | None = None,
        limits: Limits = Limits(),  # noqa: B008
        travel_time: Callable[[int, Point], float] | None = None,
        fallback: Fallback | str = Fallback.HOLD,
        side: Side | str | None = None,
    ) -> None:
        colour, fallback = chosen(Colour, colour, "colour"), chosen(Fallback, fallback, "fallback")
        if not all(0.0 < limit < FASTEST for limit in limits):
            raise InputError(f"{limits} is impossible: give positive values in m/s and m/s²")
        self._file = None
        if playbook is not None:
            from ..strategies.storage import PlaybookFile  # pydantic is slow to import

            self._file = PlaybookFile(playbook)
        self._worlds = Worlds(colour)
        self._observer = Observer(colour, None if side is None else chosen(Side, side, "side"))
        self._travel_time = travel_time
        self._counter = Counter(
            self._file and self._file.playbook,
            fallback=fallback,
            limits=Limits(*limits),
            travel_time=travel_time and self._ask_host,
        )
        self._side = Side.LEFT
        self._advice = Advice(0.0, silence=Silence.NO_BALL)
        self._failed = False
        rehearse(Defender.SHOOTCUT)
        gc.collect()  # or Python would sweep the playbook during a frame

    @property
    def playbook(self) -> Playbook:
        """The plays learnt so far. `Advice.nearest` and `Threat.play` index its `plays`."""
        return self._counter.playbook

    def update(self, state: World | Packets, defenders: Iterable[int] = ()) -> Advice:
        """Call it on every frame, stoppages included. Each of our robots in `defenders` gets a post.

        Packets that complete no frame leave the advice as it was. Only a wrong call raises: InputError.
        """
        try:
            offered = frozenset(map(int, defenders))
        except (TypeError, ValueError) as error:
            raise InputError(f"defenders takes a list of robot ids, not {defenders!r}") from error
        learnt = len(self.playbook)
        try:
            frames = self._frames(state)
            for frame in frames:
                self._side = frame.side
                self._advice = self._counter.advise(frame, offered if frame is frames[-1] else ())
        except InputError:
            raise
        except Exception:
            if not self._failed:
                _logger.exception("shootcut failed on a frame; later failures will not be logged")
            self._failed, self._advice = True, Advice(self._advice.time, silence=Silence.FAILURE)
        if self._file and len(self.playbook) > learnt:
            self._file.save_soon()
        return self._advice

    def save(self) -> None:
        """Waits until the playbook file is up to date, and raises InputError if it cannot be written."""
        if self._file:
            self._file.save()

    def _frames(self, state: object) -> list[Frame]:
        if isinstance(state, World):
            frames = [self._worlds.frame(state)]
        elif isinstance(state, Packets):
            frames = [self._observer.feed(packet) for packet in state.in_order()]
        else:
            raise InputError(f"update takes a shootcut.World or shootcut.Packets, not {type(state).__name__}")
        return [frame for frame in frames if frame]

    def _ask_host(self, robot: Robot, spot: Vec) -> float:
        return (
            float(self._travel_time(robot.id, Point.of(spot, self._side))) if self._travel_time else math.nan
        )
