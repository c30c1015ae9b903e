from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Control(_message.Message):
    __slots__ = ["ball", "robots"]
    BALL_FIELD_NUMBER: _ClassVar[int]
    ROBOTS_FIELD_NUMBER: _ClassVar[int]
    ball: TeleportBall
    robots: _containers.RepeatedCompositeFieldContainer[TeleportRobot]
    def __init__(self, ball: _Optional[_Union[TeleportBall, _Mapping]] = ..., robots: _Optional[_Iterable[_Union[TeleportRobot, _Mapping]]] = ...) -> None: ...

class Error(_message.Message):
    __slots__ = ["code", "message"]
    CODE_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    code: str
    message: str
    def __init__(self, code: _Optional[str] = ..., message: _Optional[str] = ...) -> None: ...

class Feedback(_message.Message):
    __slots__ = ["ball_contact", "id"]
    BALL_CONTACT_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    ball_contact: bool
    id: int
    def __init__(self, id: _Optional[int] = ..., ball_contact: bool = ...) -> None: ...

class FieldVelocity(_message.Message):
    __slots__ = ["angular", "x", "y"]
    ANGULAR_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    angular: float
    x: float
    y: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ..., angular: _Optional[float] = ...) -> None: ...

class GrSimBall(_message.Message):
    __slots__ = ["vx", "vy", "x", "y"]
    VX_FIELD_NUMBER: _ClassVar[int]
    VY_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    vx: float
    vy: float
    x: float
    y: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ..., vx: _Optional[float] = ..., vy: _Optional[float] = ...) -> None: ...

class GrSimCommands(_message.Message):
    __slots__ = ["commands", "timestamp", "yellow"]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    TIMESTAMP_FIELD_NUMBER: _ClassVar[int]
    YELLOW_FIELD_NUMBER: _ClassVar[int]
    commands: _containers.RepeatedCompositeFieldContainer[GrSimRobotCommand]
    timestamp: float
    yellow: bool
    def __init__(self, timestamp: _Optional[float] = ..., yellow: bool = ..., commands: _Optional[_Iterable[_Union[GrSimRobotCommand, _Mapping]]] = ...) -> None: ...

class GrSimKicker(_message.Message):
    __slots__ = ["ball_contact", "chip_kick", "flat_kick", "id"]
    BALL_CONTACT_FIELD_NUMBER: _ClassVar[int]
    CHIP_KICK_FIELD_NUMBER: _ClassVar[int]
    FLAT_KICK_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    ball_contact: bool
    chip_kick: bool
    flat_kick: bool
    id: int
    def __init__(self, id: _Optional[int] = ..., ball_contact: bool = ..., flat_kick: bool = ..., chip_kick: bool = ...) -> None: ...

class GrSimPacket(_message.Message):
    __slots__ = ["commands", "replacement"]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    REPLACEMENT_FIELD_NUMBER: _ClassVar[int]
    commands: GrSimCommands
    replacement: GrSimReplacement
    def __init__(self, commands: _Optional[_Union[GrSimCommands, _Mapping]] = ..., replacement: _Optional[_Union[GrSimReplacement, _Mapping]] = ...) -> None: ...

class GrSimReplacement(_message.Message):
    __slots__ = ["ball", "robots"]
    BALL_FIELD_NUMBER: _ClassVar[int]
    ROBOTS_FIELD_NUMBER: _ClassVar[int]
    ball: GrSimBall
    robots: _containers.RepeatedCompositeFieldContainer[GrSimRobot]
    def __init__(self, ball: _Optional[_Union[GrSimBall, _Mapping]] = ..., robots: _Optional[_Iterable[_Union[GrSimRobot, _Mapping]]] = ...) -> None: ...

class GrSimRobot(_message.Message):
    __slots__ = ["degrees", "id", "on", "x", "y", "yellow"]
    DEGREES_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    ON_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    YELLOW_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    degrees: float
    id: int
    on: bool
    x: float
    y: float
    yellow: bool
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ..., degrees: _Optional[float] = ..., id: _Optional[int] = ..., yellow: bool = ..., on: bool = ...) -> None: ...

class GrSimRobotCommand(_message.Message):
    __slots__ = ["angular", "by_wheels", "dribble", "forward", "id", "kick_flat", "kick_up", "left", "wheel1", "wheel2", "wheel3", "wheel4"]
    ANGULAR_FIELD_NUMBER: _ClassVar[int]
    BY_WHEELS_FIELD_NUMBER: _ClassVar[int]
    DRIBBLE_FIELD_NUMBER: _ClassVar[int]
    FORWARD_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    KICK_FLAT_FIELD_NUMBER: _ClassVar[int]
    KICK_UP_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    WHEEL1_FIELD_NUMBER: _ClassVar[int]
    WHEEL2_FIELD_NUMBER: _ClassVar[int]
    WHEEL3_FIELD_NUMBER: _ClassVar[int]
    WHEEL4_FIELD_NUMBER: _ClassVar[int]
    angular: float
    by_wheels: bool
    dribble: bool
    forward: float
    id: int
    kick_flat: float
    kick_up: float
    left: float
    wheel1: float
    wheel2: float
    wheel3: float
    wheel4: float
    def __init__(self, id: _Optional[int] = ..., kick_flat: _Optional[float] = ..., kick_up: _Optional[float] = ..., forward: _Optional[float] = ..., left: _Optional[float] = ..., angular: _Optional[float] = ..., dribble: bool = ..., by_wheels: bool = ..., wheel1: _Optional[float] = ..., wheel2: _Optional[float] = ..., wheel3: _Optional[float] = ..., wheel4: _Optional[float] = ...) -> None: ...

class GrSimStatus(_message.Message):
    __slots__ = ["kickers"]
    KICKERS_FIELD_NUMBER: _ClassVar[int]
    kickers: _containers.RepeatedCompositeFieldContainer[GrSimKicker]
    def __init__(self, kickers: _Optional[_Iterable[_Union[GrSimKicker, _Mapping]]] = ...) -> None: ...

class LocalVelocity(_message.Message):
    __slots__ = ["angular", "forward", "left"]
    ANGULAR_FIELD_NUMBER: _ClassVar[int]
    FORWARD_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    angular: float
    forward: float
    left: float
    def __init__(self, forward: _Optional[float] = ..., left: _Optional[float] = ..., angular: _Optional[float] = ...) -> None: ...

class Move(_message.Message):
    __slots__ = ["field", "local", "wheels"]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    LOCAL_FIELD_NUMBER: _ClassVar[int]
    WHEELS_FIELD_NUMBER: _ClassVar[int]
    field: FieldVelocity
    local: LocalVelocity
    wheels: WheelVelocity
    def __init__(self, wheels: _Optional[_Union[WheelVelocity, _Mapping]] = ..., local: _Optional[_Union[LocalVelocity, _Mapping]] = ..., field: _Optional[_Union[FieldVelocity, _Mapping]] = ...) -> None: ...

class Response(_message.Message):
    __slots__ = ["errors", "feedback"]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    FEEDBACK_FIELD_NUMBER: _ClassVar[int]
    errors: _containers.RepeatedCompositeFieldContainer[Error]
    feedback: _containers.RepeatedCompositeFieldContainer[Feedback]
    def __init__(self, errors: _Optional[_Iterable[_Union[Error, _Mapping]]] = ..., feedback: _Optional[_Iterable[_Union[Feedback, _Mapping]]] = ...) -> None: ...

class RobotCommand(_message.Message):
    __slots__ = ["dribbler_speed", "id", "kick_angle", "kick_speed", "move"]
    DRIBBLER_SPEED_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    KICK_ANGLE_FIELD_NUMBER: _ClassVar[int]
    KICK_SPEED_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    dribbler_speed: float
    id: int
    kick_angle: float
    kick_speed: float
    move: Move
    def __init__(self, id: _Optional[int] = ..., move: _Optional[_Union[Move, _Mapping]] = ..., kick_speed: _Optional[float] = ..., kick_angle: _Optional[float] = ..., dribbler_speed: _Optional[float] = ...) -> None: ...

class RobotControl(_message.Message):
    __slots__ = ["commands"]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    commands: _containers.RepeatedCompositeFieldContainer[RobotCommand]
    def __init__(self, commands: _Optional[_Iterable[_Union[RobotCommand, _Mapping]]] = ...) -> None: ...

class RobotId(_message.Message):
    __slots__ = ["id", "team"]
    ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    id: int
    team: int
    def __init__(self, id: _Optional[int] = ..., team: _Optional[int] = ...) -> None: ...

class SimulatorCommand(_message.Message):
    __slots__ = ["control"]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    control: Control
    def __init__(self, control: _Optional[_Union[Control, _Mapping]] = ...) -> None: ...

class TeleportBall(_message.Message):
    __slots__ = ["vx", "vy", "vz", "x", "y", "z"]
    VX_FIELD_NUMBER: _ClassVar[int]
    VY_FIELD_NUMBER: _ClassVar[int]
    VZ_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    vx: float
    vy: float
    vz: float
    x: float
    y: float
    z: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ..., z: _Optional[float] = ..., vx: _Optional[float] = ..., vy: _Optional[float] = ..., vz: _Optional[float] = ...) -> None: ...

class TeleportRobot(_message.Message):
    __slots__ = ["angular", "id", "orientation", "present", "vx", "vy", "x", "y"]
    ANGULAR_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    ORIENTATION_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FIELD_NUMBER: _ClassVar[int]
    VX_FIELD_NUMBER: _ClassVar[int]
    VY_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    angular: float
    id: RobotId
    orientation: float
    present: bool
    vx: float
    vy: float
    x: float
    y: float
    def __init__(self, id: _Optional[_Union[RobotId, _Mapping]] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., orientation: _Optional[float] = ..., vx: _Optional[float] = ..., vy: _Optional[float] = ..., angular: _Optional[float] = ..., present: bool = ...) -> None: ...

class WheelVelocity(_message.Message):
    __slots__ = ["back_left", "back_right", "front_left", "front_right"]
    BACK_LEFT_FIELD_NUMBER: _ClassVar[int]
    BACK_RIGHT_FIELD_NUMBER: _ClassVar[int]
    FRONT_LEFT_FIELD_NUMBER: _ClassVar[int]
    FRONT_RIGHT_FIELD_NUMBER: _ClassVar[int]
    back_left: float
    back_right: float
    front_left: float
    front_right: float
    def __init__(self, front_right: _Optional[float] = ..., back_right: _Optional[float] = ..., back_left: _Optional[float] = ..., front_left: _Optional[float] = ...) -> None: ...
