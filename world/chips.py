"""Following a chip from the kick through its bounces."""

from .ball_filter import BallFilter
from .decoding import AIRBORNE
from .flight import Flight, Path
from .geometry import Vec, angle_between
from .venue import Lens

KICK = 0.5  # m/s of sudden change
TURN = 0.8  # rad; a ball that slows and turns less than this has not been kicked
SLOWEST = 0.8  # m/s, upwards, of a bounce that is worth following
SLOWEST_CHIP = 1.2  # m/s forwards
FASTEST = 7.0  # m/s
STEEPEST = 1.8  # upward over forward speed
FEWEST_SIGHTINGS = 5
FEWEST_AFTER_BOUNCE = 3
MOST_SIGHTINGS = 200
DECISION_TIME = 0.6  # s after which a kick that still looks flat is flat
LONGEST_HIDDEN = 0.15  # s by which a kick may come before the first sighting of it
SURE = 10.0  # variances by which a flight must beat a flat kick
CLEARLY = 2.0  # times, likewise
MISFIT = 8.0  # variances a sighting, the most that a flight may be off
STRAY = 0.06  # m off the fitted flight; two such sightings in a row end it
LATE_GAIN = 0.4  # m/s by which the rise may still be corrected upwards on the way down
BOUNCE_RISE = 0.5  # share of the upward speed that a bounce leaves
BOUNCE_SPEED = 0.7  # share of the forward speed


class Chips:
    def __init__(self) -> None:
        self.flight: Flight | None = None
        self._start: float | None = None
        self._rise: float | None = None
        self._times: list[float] = []
        self._spots: list[Vec] = []
        self._fitted, self._fastest = 0, FASTEST
        self._strayed = self._suspected = False

    @property
    def watching(self) -> bool:
        return self._start is not None

    def broke(self, ball: BallFilter, position: Vec, velocity: Vec) -> None:
        """The filter has started afresh; before that it had the ball at `position` with `velocity`."""
        if self.flight or abs(ball.velocity - velocity) < KICK:
            return
        slowed = abs(ball.velocity) < abs(velocity) and angle_between(ball.velocity, velocity) < TURN
        if slowed or abs(ball.velocity) < KICK:
            self.stop()
            return
        first = ball.expected(ball.start)
        hidden = abs(first - position - velocity * (ball.start - ball.time)) / abs(ball.velocity - velocity)
        self._begin(ball.start - min(hidden, LONGEST_HIDDEN))
        self._times, self._spots = [ball.start], [first]

    def stop(self) -> None:
        self._begin(None)

    def change_camera(self) -> None:
        self._times, self._spots = [], []

    def advance(self, time: float) -> None:
        """Lets a flight that has come down bounce."""
        while (flight := self.flight) and time > flight.end:
            rise = flight.rise * BOUNCE_RISE
            self._begin(flight.end if rise > SLOWEST else None)
            if rise > SLOWEST:
                self._rise, self._fastest = rise, abs(flight.velocity)
                self.flight = Flight(
                    flight.end, flight.position(flight.end), flight.velocity * BOUNCE_SPEED, rise
                )

    def see(self, time: float, spot: Vec, lens: Lens, noise: float) -> None:
        if self._start is None:
            return
        if not self.flight and time - self._start > DECISION_TIME:
            self.stop()
            return
        if self._strays(time, spot, lens):
            if self._strayed:
                self.stop()
            self._strayed = True
            return
        self._strayed = False
        self._times.append(time)
        self._spots.append(spot)
        count = len(self._times)
        fewest = FEWEST_SIGHTINGS if self._rise is None else FEWEST_AFTER_BOUNCE
        if max(fewest, self._fitted) <= count <= MOST_SIGHTINGS and count % (1 + count // 12) == 0:
            self._fit(Path(self._start, self._times, self._spots, noise), time, lens)

    def _fit(self, path: Path, time: float, lens: Lens) -> None:
        count = len(self._times)
        if self.flight:
            flight, misfit = path.flight(lens, self.flight, self._rise)
            if not (
                misfit < MISFIT * count and flight.rise > SLOWEST and abs(flight.velocity) < self._fastest
            ):
                self.stop()
            elif flight.rise < STEEPEST * abs(flight.velocity) and not _hides_bounce(
                flight, self.flight, time
            ):
                self.flight, self._fitted = flight, count
            return
        suspected, self._suspected = self._suspected, False
        if (flat := path.flat_misfit()) > SURE:
            flight, misfit = path.flight(lens, None, None)
            better = misfit < min(flat - SURE, flat / CLEARLY, MISFIT * count)
            self._suspected = better and _is_chip(flight, time)
            if suspected and self._suspected:
                self.flight, self._fitted = flight, count

    def _strays(self, time: float, spot: Vec, lens: Lens) -> bool:
        if not (self.flight and self._fitted and self._times):
            return False
        # From the last sighting, so that an error in the lens's place cancels out.
        flight, before = self.flight, self._times[-1]
        moved = lens.below(spot, flight.height(time)) - lens.below(self._spots[-1], flight.height(before))
        return abs(moved - flight.velocity * (time - before)) > STRAY + lens.doubt * (time - before)

    def _begin(self, start: float | None) -> None:
        self.flight, self._start, self._rise, self._fitted = None, start, None, 0
        self._fastest = FASTEST
        self._strayed = self._suspected = False
        self.change_camera()


def _is_chip(flight: Flight, time: float) -> bool:
    """A dribbled ball swerves too, but would have to go nearly straight up to look so."""
    speed = abs(flight.velocity)
    return (
        SLOWEST_CHIP < speed < FASTEST
        and SLOWEST < flight.rise < STEEPEST * speed
        and flight.height(time) > AIRBORNE
    )


def _hides_bounce(flight: Flight, before: Flight, time: float) -> bool:
    """A bounce that comes sooner than was thought makes the fit soar."""
    return flight.rise > before.rise + LATE_GAIN and 2 * time > before.start + before.end
