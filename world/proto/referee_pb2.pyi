from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Point(_message.Message):
    __slots__ = ["x", "y"]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ...) -> None: ...

class Referee(_message.Message):
    __slots__ = ["action_time_left", "blue", "blue_on_positive_half", "command", "command_counter", "command_timestamp", "designated_position", "next_command", "packet_timestamp", "stage", "yellow"]
    ACTION_TIME_LEFT_FIELD_NUMBER: _ClassVar[int]
    BLUE_FIELD_NUMBER: _ClassVar[int]
    BLUE_ON_POSITIVE_HALF_FIELD_NUMBER: _ClassVar[int]
    COMMAND_COUNTER_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    COMMAND_TIMESTAMP_FIELD_NUMBER: _ClassVar[int]
    DESIGNATED_POSITION_FIELD_NUMBER: _ClassVar[int]
    NEXT_COMMAND_FIELD_NUMBER: _ClassVar[int]
    PACKET_TIMESTAMP_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    YELLOW_FIELD_NUMBER: _ClassVar[int]
    action_time_left: int
    blue: Team
    blue_on_positive_half: bool
    command: int
    command_counter: int
    command_timestamp: int
    designated_position: Point
    next_command: int
    packet_timestamp: int
    stage: int
    yellow: Team
    def __init__(self, packet_timestamp: _Optional[int] = ..., stage: _Optional[int] = ..., command: _Optional[int] = ..., command_counter: _Optional[int] = ..., command_timestamp: _Optional[int] = ..., yellow: _Optional[_Union[Team, _Mapping]] = ..., blue: _Optional[_Union[Team, _Mapping]] = ..., designated_position: _Optional[_Union[Point, _Mapping]] = ..., blue_on_positive_half: bool = ..., next_command: _Optional[int] = ..., action_time_left: _Optional[int] = ...) -> None: ...

class Team(_message.Message):
    __slots__ = ["goalkeeper", "max_robots", "name", "red_cards", "score", "timeout_time", "timeouts", "yellow_cards"]
    GOALKEEPER_FIELD_NUMBER: _ClassVar[int]
    MAX_ROBOTS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    RED_CARDS_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    TIMEOUTS_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_TIME_FIELD_NUMBER: _ClassVar[int]
    YELLOW_CARDS_FIELD_NUMBER: _ClassVar[int]
    goalkeeper: int
    max_robots: int
    name: bytes
    red_cards: int
    score: int
    timeout_time: int
    timeouts: int
    yellow_cards: int
    def __init__(self, name: _Optional[bytes] = ..., score: _Optional[int] = ..., red_cards: _Optional[int] = ..., yellow_cards: _Optional[int] = ..., timeouts: _Optional[int] = ..., timeout_time: _Optional[int] = ..., goalkeeper: _Optional[int] = ..., max_robots: _Optional[int] = ...) -> None: ...
