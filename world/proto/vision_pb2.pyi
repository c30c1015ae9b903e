from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Arc(_message.Message):
    __slots__ = ["a1", "a2", "center", "name", "radius", "thickness"]
    A1_FIELD_NUMBER: _ClassVar[int]
    A2_FIELD_NUMBER: _ClassVar[int]
    CENTER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    THICKNESS_FIELD_NUMBER: _ClassVar[int]
    a1: float
    a2: float
    center: Point
    name: str
    radius: float
    thickness: float
    def __init__(self, name: _Optional[str] = ..., center: _Optional[_Union[Point, _Mapping]] = ..., radius: _Optional[float] = ..., a1: _Optional[float] = ..., a2: _Optional[float] = ..., thickness: _Optional[float] = ...) -> None: ...

class Ball(_message.Message):
    __slots__ = ["confidence", "pixel_x", "pixel_y", "x", "y"]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    PIXEL_X_FIELD_NUMBER: _ClassVar[int]
    PIXEL_Y_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    confidence: float
    pixel_x: float
    pixel_y: float
    x: float
    y: float
    def __init__(self, confidence: _Optional[float] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., pixel_x: _Optional[float] = ..., pixel_y: _Optional[float] = ...) -> None: ...

class BallModels(_message.Message):
    __slots__ = ["chip", "flat"]
    CHIP_FIELD_NUMBER: _ClassVar[int]
    FLAT_FIELD_NUMBER: _ClassVar[int]
    chip: ChipModel
    flat: FlatModel
    def __init__(self, flat: _Optional[_Union[FlatModel, _Mapping]] = ..., chip: _Optional[_Union[ChipModel, _Mapping]] = ...) -> None: ...

class Camera(_message.Message):
    __slots__ = ["camera_id", "distortion", "focal_length", "principal_point_x", "principal_point_y", "q0", "q1", "q2", "q3", "tx", "ty", "tz", "world_x", "world_y", "world_z"]
    CAMERA_ID_FIELD_NUMBER: _ClassVar[int]
    DISTORTION_FIELD_NUMBER: _ClassVar[int]
    FOCAL_LENGTH_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_POINT_X_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_POINT_Y_FIELD_NUMBER: _ClassVar[int]
    Q0_FIELD_NUMBER: _ClassVar[int]
    Q1_FIELD_NUMBER: _ClassVar[int]
    Q2_FIELD_NUMBER: _ClassVar[int]
    Q3_FIELD_NUMBER: _ClassVar[int]
    TX_FIELD_NUMBER: _ClassVar[int]
    TY_FIELD_NUMBER: _ClassVar[int]
    TZ_FIELD_NUMBER: _ClassVar[int]
    WORLD_X_FIELD_NUMBER: _ClassVar[int]
    WORLD_Y_FIELD_NUMBER: _ClassVar[int]
    WORLD_Z_FIELD_NUMBER: _ClassVar[int]
    camera_id: int
    distortion: float
    focal_length: float
    principal_point_x: float
    principal_point_y: float
    q0: float
    q1: float
    q2: float
    q3: float
    tx: float
    ty: float
    tz: float
    world_x: float
    world_y: float
    world_z: float
    def __init__(self, camera_id: _Optional[int] = ..., focal_length: _Optional[float] = ..., principal_point_x: _Optional[float] = ..., principal_point_y: _Optional[float] = ..., distortion: _Optional[float] = ..., q0: _Optional[float] = ..., q1: _Optional[float] = ..., q2: _Optional[float] = ..., q3: _Optional[float] = ..., tx: _Optional[float] = ..., ty: _Optional[float] = ..., tz: _Optional[float] = ..., world_x: _Optional[float] = ..., world_y: _Optional[float] = ..., world_z: _Optional[float] = ...) -> None: ...

class ChipModel(_message.Message):
    __slots__ = ["first_hop", "other_hops", "vertical"]
    FIRST_HOP_FIELD_NUMBER: _ClassVar[int]
    OTHER_HOPS_FIELD_NUMBER: _ClassVar[int]
    VERTICAL_FIELD_NUMBER: _ClassVar[int]
    first_hop: float
    other_hops: float
    vertical: float
    def __init__(self, first_hop: _Optional[float] = ..., other_hops: _Optional[float] = ..., vertical: _Optional[float] = ...) -> None: ...

class Detection(_message.Message):
    __slots__ = ["balls", "camera_id", "frame_number", "robots_blue", "robots_yellow", "t_capture", "t_sent"]
    BALLS_FIELD_NUMBER: _ClassVar[int]
    CAMERA_ID_FIELD_NUMBER: _ClassVar[int]
    FRAME_NUMBER_FIELD_NUMBER: _ClassVar[int]
    ROBOTS_BLUE_FIELD_NUMBER: _ClassVar[int]
    ROBOTS_YELLOW_FIELD_NUMBER: _ClassVar[int]
    T_CAPTURE_FIELD_NUMBER: _ClassVar[int]
    T_SENT_FIELD_NUMBER: _ClassVar[int]
    balls: _containers.RepeatedCompositeFieldContainer[Ball]
    camera_id: int
    frame_number: int
    robots_blue: _containers.RepeatedCompositeFieldContainer[Robot]
    robots_yellow: _containers.RepeatedCompositeFieldContainer[Robot]
    t_capture: float
    t_sent: float
    def __init__(self, frame_number: _Optional[int] = ..., t_capture: _Optional[float] = ..., t_sent: _Optional[float] = ..., camera_id: _Optional[int] = ..., balls: _Optional[_Iterable[_Union[Ball, _Mapping]]] = ..., robots_yellow: _Optional[_Iterable[_Union[Robot, _Mapping]]] = ..., robots_blue: _Optional[_Iterable[_Union[Robot, _Mapping]]] = ...) -> None: ...

class Envelope(_message.Message):
    __slots__ = ["detection", "geometry"]
    DETECTION_FIELD_NUMBER: _ClassVar[int]
    GEOMETRY_FIELD_NUMBER: _ClassVar[int]
    detection: Detection
    geometry: bytes
    def __init__(self, detection: _Optional[_Union[Detection, _Mapping]] = ..., geometry: _Optional[bytes] = ...) -> None: ...

class FieldSize(_message.Message):
    __slots__ = ["arcs", "area_depth", "area_width", "boundary_width", "goal_depth", "goal_width", "length", "lines", "width"]
    ARCS_FIELD_NUMBER: _ClassVar[int]
    AREA_DEPTH_FIELD_NUMBER: _ClassVar[int]
    AREA_WIDTH_FIELD_NUMBER: _ClassVar[int]
    BOUNDARY_WIDTH_FIELD_NUMBER: _ClassVar[int]
    GOAL_DEPTH_FIELD_NUMBER: _ClassVar[int]
    GOAL_WIDTH_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    arcs: _containers.RepeatedCompositeFieldContainer[Arc]
    area_depth: int
    area_width: int
    boundary_width: int
    goal_depth: int
    goal_width: int
    length: int
    lines: _containers.RepeatedCompositeFieldContainer[Line]
    width: int
    def __init__(self, length: _Optional[int] = ..., width: _Optional[int] = ..., goal_width: _Optional[int] = ..., goal_depth: _Optional[int] = ..., boundary_width: _Optional[int] = ..., lines: _Optional[_Iterable[_Union[Line, _Mapping]]] = ..., arcs: _Optional[_Iterable[_Union[Arc, _Mapping]]] = ..., area_depth: _Optional[int] = ..., area_width: _Optional[int] = ...) -> None: ...

class FlatModel(_message.Message):
    __slots__ = ["rolling", "rolling_share", "sliding"]
    ROLLING_FIELD_NUMBER: _ClassVar[int]
    ROLLING_SHARE_FIELD_NUMBER: _ClassVar[int]
    SLIDING_FIELD_NUMBER: _ClassVar[int]
    rolling: float
    rolling_share: float
    sliding: float
    def __init__(self, sliding: _Optional[float] = ..., rolling: _Optional[float] = ..., rolling_share: _Optional[float] = ...) -> None: ...

class Geometry(_message.Message):
    __slots__ = ["cameras", "field", "models"]
    CAMERAS_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    MODELS_FIELD_NUMBER: _ClassVar[int]
    cameras: _containers.RepeatedCompositeFieldContainer[Camera]
    field: FieldSize
    models: BallModels
    def __init__(self, field: _Optional[_Union[FieldSize, _Mapping]] = ..., cameras: _Optional[_Iterable[_Union[Camera, _Mapping]]] = ..., models: _Optional[_Union[BallModels, _Mapping]] = ...) -> None: ...

class LegacyFieldSize(_message.Message):
    __slots__ = ["area_radius", "area_stretch", "boundary_width", "goal_depth", "goal_width", "length", "line_width", "width"]
    AREA_RADIUS_FIELD_NUMBER: _ClassVar[int]
    AREA_STRETCH_FIELD_NUMBER: _ClassVar[int]
    BOUNDARY_WIDTH_FIELD_NUMBER: _ClassVar[int]
    GOAL_DEPTH_FIELD_NUMBER: _ClassVar[int]
    GOAL_WIDTH_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    LINE_WIDTH_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    area_radius: int
    area_stretch: int
    boundary_width: int
    goal_depth: int
    goal_width: int
    length: int
    line_width: int
    width: int
    def __init__(self, line_width: _Optional[int] = ..., length: _Optional[int] = ..., width: _Optional[int] = ..., boundary_width: _Optional[int] = ..., goal_width: _Optional[int] = ..., goal_depth: _Optional[int] = ..., area_radius: _Optional[int] = ..., area_stretch: _Optional[int] = ...) -> None: ...

class LegacyGeometry(_message.Message):
    __slots__ = ["cameras", "field"]
    CAMERAS_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    cameras: _containers.RepeatedCompositeFieldContainer[Camera]
    field: LegacyFieldSize
    def __init__(self, field: _Optional[_Union[LegacyFieldSize, _Mapping]] = ..., cameras: _Optional[_Iterable[_Union[Camera, _Mapping]]] = ...) -> None: ...

class LegacyWrapper(_message.Message):
    __slots__ = ["detection", "geometry"]
    DETECTION_FIELD_NUMBER: _ClassVar[int]
    GEOMETRY_FIELD_NUMBER: _ClassVar[int]
    detection: Detection
    geometry: LegacyGeometry
    def __init__(self, detection: _Optional[_Union[Detection, _Mapping]] = ..., geometry: _Optional[_Union[LegacyGeometry, _Mapping]] = ...) -> None: ...

class Line(_message.Message):
    __slots__ = ["name", "p1", "p2", "thickness"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    P1_FIELD_NUMBER: _ClassVar[int]
    P2_FIELD_NUMBER: _ClassVar[int]
    THICKNESS_FIELD_NUMBER: _ClassVar[int]
    name: str
    p1: Point
    p2: Point
    thickness: float
    def __init__(self, name: _Optional[str] = ..., p1: _Optional[_Union[Point, _Mapping]] = ..., p2: _Optional[_Union[Point, _Mapping]] = ..., thickness: _Optional[float] = ...) -> None: ...

class Point(_message.Message):
    __slots__ = ["x", "y"]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ...) -> None: ...

class Robot(_message.Message):
    __slots__ = ["confidence", "orientation", "pixel_x", "pixel_y", "robot_id", "x", "y"]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    ORIENTATION_FIELD_NUMBER: _ClassVar[int]
    PIXEL_X_FIELD_NUMBER: _ClassVar[int]
    PIXEL_Y_FIELD_NUMBER: _ClassVar[int]
    ROBOT_ID_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    confidence: float
    orientation: float
    pixel_x: float
    pixel_y: float
    robot_id: int
    x: float
    y: float
    def __init__(self, confidence: _Optional[float] = ..., robot_id: _Optional[int] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., orientation: _Optional[float] = ..., pixel_x: _Optional[float] = ..., pixel_y: _Optional[float] = ...) -> None: ...

class Wrapper(_message.Message):
    __slots__ = ["detection", "geometry"]
    DETECTION_FIELD_NUMBER: _ClassVar[int]
    GEOMETRY_FIELD_NUMBER: _ClassVar[int]
    detection: Detection
    geometry: Geometry
    def __init__(self, detection: _Optional[_Union[Detection, _Mapping]] = ..., geometry: _Optional[_Union[Geometry, _Mapping]] = ...) -> None: ...
