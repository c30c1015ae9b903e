from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Advice(_message.Message):
    __slots__ = ["expiry", "mirrored", "nearest", "posts", "probability", "silence", "strategy", "threats", "time", "version"]
    EXPIRY_FIELD_NUMBER: _ClassVar[int]
    MIRRORED_FIELD_NUMBER: _ClassVar[int]
    NEAREST_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    SILENCE_FIELD_NUMBER: _ClassVar[int]
    STRATEGY_FIELD_NUMBER: _ClassVar[int]
    THREATS_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    expiry: float
    mirrored: bool
    nearest: int
    posts: _containers.RepeatedCompositeFieldContainer[Post]
    probability: float
    silence: str
    strategy: int
    threats: _containers.RepeatedCompositeFieldContainer[Threat]
    time: float
    version: int
    def __init__(self, version: _Optional[int] = ..., time: _Optional[float] = ..., expiry: _Optional[float] = ..., threats: _Optional[_Iterable[_Union[Threat, _Mapping]]] = ..., posts: _Optional[_Iterable[_Union[Post, _Mapping]]] = ..., silence: _Optional[str] = ..., strategy: _Optional[int] = ..., nearest: _Optional[int] = ..., mirrored: bool = ..., probability: _Optional[float] = ...) -> None: ...

class Point(_message.Message):
    __slots__ = ["x", "y"]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ...) -> None: ...

class Post(_message.Message):
    __slots__ = ["due", "robot", "slack", "spot", "stretch", "threat"]
    DUE_FIELD_NUMBER: _ClassVar[int]
    ROBOT_FIELD_NUMBER: _ClassVar[int]
    SLACK_FIELD_NUMBER: _ClassVar[int]
    SPOT_FIELD_NUMBER: _ClassVar[int]
    STRETCH_FIELD_NUMBER: _ClassVar[int]
    THREAT_FIELD_NUMBER: _ClassVar[int]
    due: float
    robot: int
    slack: float
    spot: Point
    stretch: _containers.RepeatedCompositeFieldContainer[Point]
    threat: int
    def __init__(self, robot: _Optional[int] = ..., spot: _Optional[_Union[Point, _Mapping]] = ..., stretch: _Optional[_Iterable[_Union[Point, _Mapping]]] = ..., threat: _Optional[int] = ..., slack: _Optional[float] = ..., due: _Optional[float] = ...) -> None: ...

class Threat(_message.Message):
    __slots__ = ["origin", "path", "play", "probability", "shooter", "spread", "strategy", "target", "time"]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    SHOOTER_FIELD_NUMBER: _ClassVar[int]
    SPREAD_FIELD_NUMBER: _ClassVar[int]
    STRATEGY_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    origin: Point
    path: _containers.RepeatedCompositeFieldContainer[Point]
    play: int
    probability: float
    shooter: int
    spread: float
    strategy: int
    target: Point
    time: float
    def __init__(self, probability: _Optional[float] = ..., origin: _Optional[_Union[Point, _Mapping]] = ..., target: _Optional[_Union[Point, _Mapping]] = ..., time: _Optional[float] = ..., spread: _Optional[float] = ..., shooter: _Optional[int] = ..., path: _Optional[_Iterable[_Union[Point, _Mapping]]] = ..., strategy: _Optional[int] = ..., play: _Optional[int] = ...) -> None: ...
