"""The field's size and the cameras' places, from the geometry packets."""

import math
from typing import NamedTuple

from .decoding import MAX_DISTANCE, MM, UndecodableError, parse
from .field import DIVISION_A, DIVISION_B, Field
from .geometry import Vec, clamp, norm
from .packets import Stream
from .proto import vision_pb2

MAX_CAMERAS = 16
SHORTEST_FIELD = 1.0  # m
LOWEST_CAMERA = 1.0  # m
USUAL_HEIGHT = 4.0  # m
HEIGHT_PER_SPAN = 0.65  # of a camera, for each metre of field that it covers
GUESS_DOUBT = 0.7  # m
REMEMBERED = 32  # geometry packets, which need no second decoding


class Lens(NamedTuple):
    """Where a camera hangs."""

    spot: Vec
    height: float
    doubt: float = 0.05
    """How far off `spot` may be, in metres."""

    def project(self, position: Vec, height: float) -> Vec:
        """Where on the ground it sees a ball in the air."""
        return self.spot + (position - self.spot) / max(1 - height / self.height, 0.1)

    def below(self, seen: Vec, height: float) -> Vec:
        """The inverse of `project`."""
        return self.spot + (seen - self.spot) * (1 - height / self.height)


class Venue:
    def __init__(self) -> None:
        self.field: Field | None = None
        self._lenses: dict[int, Lens] = {}
        self._known: dict[bytes, tuple[Field, dict[int, Lens], bool]] = {}
        self._legacy = True

    def update(self, stream: Stream, geometry: bytes) -> None:
        if geometry not in self._known:
            if len(self._known) >= REMEMBERED:
                self._known.clear()
            self._known[geometry] = _decode(stream, geometry)
        field, lenses, legacy = self._known[geometry]
        self._lenses.update(lenses)
        if self._legacy or not legacy:  # the legacy layout cannot describe a rectangular area
            self.field, self._legacy = field, legacy

    def lens(self, camera: int, cameras: int, seen: Vec) -> Lens:
        """Without a calibration, the cameras are taken to share the field evenly; this one sees `seen`."""
        if camera in self._lenses:
            return self._lenses[camera]
        field = self.field or DIVISION_B
        rows = 1 if cameras < 4 else 2
        columns = math.ceil(cameras / rows)
        spot = complex(_middle(seen.real, field.length, columns), _middle(seen.imag, field.width, rows))
        span = max(field.length / columns, field.width / rows)
        return Lens(spot, max(USUAL_HEIGHT, HEIGHT_PER_SPAN * span), GUESS_DOUBT)


def _middle(value: float, extent: float, cells: int) -> float:
    """The middle of the cell that holds `value`."""
    cell = clamp(math.floor((value / extent + 0.5) * cells), 0, cells - 1)
    return ((cell + 0.5) / cells - 0.5) * extent


def _decode(stream: Stream, data: bytes) -> tuple[Field, dict[int, Lens], bool]:
    geometry = parse(vision_pb2.Geometry, data) if stream == Stream.VISION else None
    legacy = geometry is None or geometry.field.length * MM < SHORTEST_FIELD  # which is then a line's width
    if geometry is None or legacy:
        geometry = parse(vision_pb2.LegacyGeometry, data)
    size = geometry.field
    length, width = size.length * MM, size.width * MM
    if not (SHORTEST_FIELD <= length < MAX_DISTANCE and SHORTEST_FIELD <= width < MAX_DISTANCE):
        raise UndecodableError
    preset = min(DIVISION_A, DIVISION_B, key=lambda field: abs(field.length - length))
    depth, breadth, rounding = _area(size)
    if not (0 < depth < length / 2 and 0 < breadth < width and 0 <= rounding <= min(depth, breadth / 2)):
        depth, breadth, rounding = preset.area_depth, preset.area_width, 0.0
    goal_width = size.goal_width * MM if 0 < size.goal_width < size.width else preset.goal_width
    boundary = size.boundary_width * MM if 0 < size.boundary_width < size.width else preset.boundary
    sizes = length, width, goal_width, depth, breadth, rounding, boundary
    lenses = {
        camera.camera_id: Lens(complex(camera.world_x, camera.world_y) * MM, camera.world_z * MM)
        for camera in geometry.cameras
        if camera.camera_id < MAX_CAMERAS
        and LOWEST_CAMERA < camera.world_z * MM < MAX_DISTANCE
        and norm(complex(camera.world_x, camera.world_y)) * MM < MAX_DISTANCE
    }
    return Field(*(round(each, 4) for each in sizes)), lenses, legacy


def _area(size: vision_pb2.FieldSize | vision_pb2.LegacyFieldSize) -> tuple[float, float, float]:
    """The defence area's depth, width and rounding; zeros if the packet does not say."""
    if isinstance(size, vision_pb2.LegacyFieldSize):
        radius, stretch = size.area_radius * MM, size.area_stretch * MM
        # A rectangle that has been forced into this layout shows a stretch of about nothing, or less.
        return radius, 2 * radius + stretch, radius if stretch > 0 else 0.0
    radius = next((abs(arc.radius) * MM for arc in size.arcs if str(arc.name).endswith("PenaltyArc")), 0.0)
    if size.area_depth > 0 and size.area_width > 0 and not radius:
        return size.area_depth * MM, size.area_width * MM, 0.0
    for line in size.lines:
        if line.name in ("LeftPenaltyStretch", "RightPenaltyStretch"):
            depth = (size.length / 2 - abs(line.p1.x)) * MM
            return max(depth, radius), abs(line.p1.y - line.p2.y) * MM + 2 * radius, radius
    return 0.0, 0.0, 0.0
