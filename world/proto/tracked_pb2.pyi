from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Ball(_message.Message):
    __slots__ = ["position", "velocity", "visibility"]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    VELOCITY_FIELD_NUMBER: _ClassVar[int]
    VISIBILITY_FIELD_NUMBER: _ClassVar[int]
    position: Vector
    velocity: Vector
    visibility: float
    def __init__(self, position: _Optional[_Union[Vector, _Mapping]] = ..., velocity: _Optional[_Union[Vector, _Mapping]] = ..., visibility: _Optional[float] = ...) -> None: ...

class Frame(_message.Message):
    __slots__ = ["balls", "frame_number", "robots", "timestamp"]
    BALLS_FIELD_NUMBER: _ClassVar[int]
    FRAME_NUMBER_FIELD_NUMBER: _ClassVar[int]
    ROBOTS_FIELD_NUMBER: _ClassVar[int]
    TIMESTAMP_FIELD_NUMBER: _ClassVar[int]
    balls: _containers.RepeatedCompositeFieldContainer[Ball]
    frame_number: int
    robots: _containers.RepeatedCompositeFieldContainer[Robot]
    timestamp: float
    def __init__(self, frame_number: _Optional[int] = ..., timestamp: _Optional[float] = ..., balls: _Optional[_Iterable[_Union[Ball, _Mapping]]] = ..., robots: _Optional[_Iterable[_Union[Robot, _Mapping]]] = ...) -> None: ...

class Robot(_message.Message):
    __slots__ = ["id", "orientation", "position", "velocity", "visibility"]
    ID_FIELD_NUMBER: _ClassVar[int]
    ORIENTATION_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    VELOCITY_FIELD_NUMBER: _ClassVar[int]
    VISIBILITY_FIELD_NUMBER: _ClassVar[int]
    id: RobotId
    orientation: float
    position: Vector
    velocity: Vector
    visibility: float
    def __init__(self, id: _Optional[_Union[RobotId, _Mapping]] = ..., position: _Optional[_Union[Vector, _Mapping]] = ..., orientation: _Optional[float] = ..., velocity: _Optional[_Union[Vector, _Mapping]] = ..., visibility: _Optional[float] = ...) -> None: ...

class RobotId(_message.Message):
    __slots__ = ["id", "team"]
    ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    id: int
    team: int
    def __init__(self, id: _Optional[int] = ..., team: _Optional[int] = ...) -> None: ...

class Vector(_message.Message):
    __slots__ = ["x", "y", "z"]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    z: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ..., z: _Optional[float] = ...) -> None: ...

class Wrapper(_message.Message):
    __slots__ = ["frame", "source_name", "uuid"]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    SOURCE_NAME_FIELD_NUMBER: _ClassVar[int]
    UUID_FIELD_NUMBER: _ClassVar[int]
    frame: Frame
    source_name: str
    uuid: str
    def __init__(self, uuid: _Optional[str] = ..., source_name: _Optional[str] = ..., frame: _Optional[_Union[Frame, _Mapping]] = ...) -> None: ...
