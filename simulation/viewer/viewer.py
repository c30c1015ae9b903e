"""Turns a run of frames into pictures, and hands them to a window, a GIF or both."""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Self

from ...agent.advice import Advice, Silence
from ...agent.counter import Counter
from ...world.errors import InputError
from ...world.files import replacing
from ...world.frame import Colour, Frame
from ...world.geometry import Vec, clamp
from .drawing import drawn
from .gif import Gif
from .picture import Picture
from .window import Window

GIF_FRAME = 0.05  # s
LONGEST_GAP = 0.1  # s; a longer gap between frames is cut short
VERDICT_TIME = 1.2  # s for which the picture stands still at an outcome
AFTERMATH = 1.0  # s for which a play stays in the picture once it has ended
TRAIL_STEP = 0.05  # m
TRAIL_POINTS = 400
SHOT_DELAY = 100  # frames that it may take to tell that a kick was a shot


class Viewer:
    """Use it in a `with` block. Closing the window raises `KeyboardInterrupt`, as Ctrl-C does.

    `live` is for a source that cannot be held up, such as grSim: the window then neither paces nor pauses,
    and the GIF is drawn between plays.
    """

    def __init__(self, *, window: bool = True, gif: Path | None = None, live: bool = False) -> None:
        self._latest: Picture | None = None
        self._lingering: Picture | None = None
        self._trail: deque[Vec] = deque(maxlen=TRAIL_POINTS)
        self._advised: deque[Advice] = deque(maxlen=SHOT_DELAY)
        self._endings: list[str] = []
        self._live = live
        self._unfilmed = GIF_FRAME
        self._reel: deque[tuple[Picture, float]] = deque()
        with ExitStack() as stack:
            self._window = stack.enter_context(closing(Window(live))) if window else None
            self._gif = gif and stack.enter_context(closing(Gif(stack.enter_context(replacing(gif)))))
            self._outputs = stack.pop_all()

    def show(
        self,
        frame: Frame,
        advice: Advice | None = None,
        counter: Counter | None = None,
        *,
        colour: Colour = Colour.BLUE,
        title: str = "",
        outcomes: Sequence[str] | None = None,
    ) -> None:
        """Takes each frame of the team of this `colour`. Without `outcomes`, it tallies how plays end."""
        if counter and counter.finished:
            self._endings.append(counter.finished.ending)
        advice = advice or Advice(frame.time, silence=Silence.NO_SET_PLAY)
        play, entries = (counter.running, counter.playbook.entries) if counter else (None, ())
        tally = tuple(self._endings if outcomes is None else outcomes)
        picture = Picture(frame, colour, advice, play, (), entries, title, tally)
        if self._latest and len(tally) > len(self._latest.outcomes):
            self._announce(picture)
        gap = frame.time - self._latest.frame.time if self._latest else 0.0
        self._latest = self._with_history(picture)
        self._output(self._latest, clamp(gap, 0.0, LONGEST_GAP))

    def conclude(self, outcomes: Sequence[str]) -> None:
        """Announces the last outcome, which no further frame will bring."""
        if self._latest and len(outcomes) > len(self._latest.outcomes):
            self._announce(self._latest._replace(outcomes=tuple(outcomes)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: object) -> None:
        """An interrupted GIF is kept. A failed or empty one does not replace an earlier file."""
        if self._latest and kind in (None, KeyboardInterrupt):
            with self._outputs:
                self._develop()
        else:
            error = error or InputError("there was no frame to show")
            self._outputs.__exit__(type(error), error, None)

    def _announce(self, news: Picture) -> None:
        if self._latest:
            still = self._latest._replace(entries=news.entries, outcomes=news.outcomes)
            self._output(still._replace(verdict=news.outcomes[-1]), VERDICT_TIME)
        self._lingering = None

    def _with_history(self, picture: Picture) -> Picture:
        """Adds the ball's trail, and keeps a play that has just ended and the advice that its shot met."""
        ball, lingering = picture.frame.ball, self._lingering
        if picture.play:
            if not (lingering and lingering.play and lingering.play.start == picture.play.start):
                self._trail.clear()
                self._advised.clear()
            if shot := picture.play.shot:
                before = (advice for advice in reversed(self._advised) if advice.time < shot.time)
                picture = picture._replace(advice=next(before, picture.advice))
            else:
                self._advised.append(picture.advice)
            self._lingering = picture
        elif lingering and 0.0 <= picture.frame.time - lingering.frame.time < AFTERMATH:
            picture = picture._replace(advice=lingering.advice, play=lingering.play)
        else:
            return picture
        if ball and (not self._trail or abs(ball.position - self._trail[-1]) > TRAIL_STEP):
            self._trail.append(ball.position)
        return picture._replace(trail=tuple(self._trail))

    def _output(self, picture: Picture, seconds: float) -> None:
        self._unfilmed += seconds
        if self._gif and (frames := int(self._unfilmed / GIF_FRAME + 0.1)):
            self._unfilmed -= frames * GIF_FRAME
            self._reel.append((picture, frames * GIF_FRAME))
            if picture.verdict or not self._live:
                self._develop()
        if self._window:
            self._window.show(partial(drawn, picture), seconds)

    def _develop(self) -> None:
        while self._gif and self._reel:
            picture, seconds = self._reel.popleft()
            self._gif.add(drawn(picture), seconds)
