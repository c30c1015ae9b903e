"""Version 1 of the playbook file: JSON with one play on each line, to the millimetre and millisecond."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, NamedTuple

import pydantic
from pydantic import BaseModel, ConfigDict

from ..world.errors import InputError
from ..world.field import MAX_ROBOTS, Field
from ..world.frame import Side
from ..world.geometry import Vec
from .play import Action, Ending, Kick, Kind, Label, Play, Snapshot
from .playbook import Entry

FORMAT = "shootcut playbook"
VERSION = 1
MAX_ACTIONS = 2000  # in one play; eleven robots make about 50

Seconds = Annotated[float, pydantic.Field(ge=-1e11, le=1e11)]
Metres = Annotated[float, pydantic.Field(ge=-1e3, le=1e3)]
Size = Annotated[Metres, pydantic.Field(ge=0.01)]
Number = Annotated[int, pydantic.Field(ge=0, lt=2**31)]
Pair = tuple[Metres, Metres]


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Field(_Stored):
    length: Size
    width: Size
    goal_width: Size
    area_depth: Metres
    area_width: Metres
    area_rounding: Metres
    boundary: Metres


class _Action(_Stored):
    robot: Number
    label: Label
    time: Seconds
    until: Seconds
    start: Pair
    end: Pair


class _Kick(_Action):
    velocity: Pair
    chip: bool
    receiver: Number | None


class _Snapshot(_Stored):
    time: Seconds
    ball: Pair
    robots: dict[Number, Pair] = pydantic.Field(max_length=MAX_ROBOTS)


class _Play(_Stored):
    strategy: Number | None
    kind: Kind
    ending: Ending
    source: str
    start: Seconds
    first_touch: Seconds | None
    end: Seconds
    side: Side
    spot: Pair
    field: _Field
    kicks: list[_Kick] = pydantic.Field(max_length=MAX_ACTIONS)
    actions: list[_Action] = pydantic.Field(max_length=MAX_ACTIONS)
    marks: list[_Action] = pydantic.Field(max_length=MAX_ACTIONS)
    snapshots: list[_Snapshot] = pydantic.Field(min_length=1, max_length=MAX_ACTIONS)


class _Stamp(BaseModel):
    """What every version begins with."""

    format: Literal["shootcut playbook"]
    version: int = pydantic.Field(ge=1)


class _Document(_Stamp, _Stored):
    opponent: str
    plays: list[Any]


class Line(NamedTuple):
    """A play as the file holds it. Its strategy stands apart, since that may change."""

    strategy: int | None
    rest: bytes


def encode_play(entry: Entry) -> Line:
    """Checks the play as a reader would, so that no file is written that cannot be read."""
    plain = {name: _plain(getattr(entry.play, name, None)) for name in _Play.model_fields}
    _Play.model_validate(plain)
    return _line(entry.strategy, plain)


def encode(opponent: str, lines: Iterable[Line]) -> Iterator[bytes]:
    """The pieces of a whole file."""
    head = json.dumps({"format": FORMAT, "version": VERSION, "opponent": opponent, "plays": []})
    yield head.removesuffix("]}").encode()
    for index, (strategy, rest) in enumerate(lines):
        number = b"null" if strategy is None else b"%d" % strategy
        yield b'%s\n{"strategy":%s,%s' % (b"," if index else b"", number, rest)
    yield b"\n]}\n"


def decode(content: bytes) -> tuple[str, list[Entry], list[Line]]:
    """The opponent's name, the plays, and their lines for writing them again."""
    place = ""
    try:
        parsed = json.loads(content)
        if (version := _Stamp.model_validate(parsed).version) > VERSION:
            raise InputError(f"it has format version {version}, which needs a newer shootcut")
        document = _Document.model_validate(parsed)
        entries: list[Entry] = []
        for index, play in enumerate(document.plays):
            place = f"plays.{index}."
            entries.append(_entry(_Play.model_validate(play)))
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        place += ".".join(map(str, first["loc"]))
        raise InputError(f"it is damaged or no playbook ({place or 'top level'}: {first['msg']})") from error
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is damaged or no playbook ({error})") from error
    return document.opponent, entries, [_line(play["strategy"], play) for play in document.plays]


def _line(strategy: int | None, plain: dict[str, Any]) -> Line:
    del plain["strategy"]
    return Line(strategy, json.dumps(plain, separators=(",", ":")).removeprefix("{").encode())


def _plain(value: Any) -> Any:
    """Numbers are rounded, points become pairs, and named tuples become mappings."""
    if isinstance(value, complex):
        return _plain(value.real), _plain(value.imag)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if hasattr(value, "items"):
        return {key: _plain(item) for key, item in value.items()}
    if hasattr(value, "__getitem__") and not isinstance(value, str | float):
        return [_plain(item) for item in value]
    return round(value, 3) if isinstance(value, float) else value


def _vec(pair: Pair) -> Vec:
    return complex(*pair)


def _action(stored: _Action) -> Action:
    return Action(stored.robot, stored.label, stored.time, stored.until, _vec(stored.start), _vec(stored.end))


def _entry(stored: _Play) -> Entry:
    play = Play(
        kind=stored.kind,
        field=Field(**dict(stored.field)),
        spot=_vec(stored.spot),
        start=stored.start,
        first_touch=stored.first_touch,
        end=stored.end,
        ending=stored.ending,
        kicks=tuple(Kick(*_action(k), _vec(k.velocity), k.chip, k.receiver) for k in stored.kicks),
        actions=tuple(map(_action, stored.actions)),
        snapshots=tuple(
            Snapshot(s.time, _vec(s.ball), {robot: _vec(at) for robot, at in s.robots.items()})
            for s in stored.snapshots
        ),
        marks=tuple(map(_action, stored.marks)),
        side=stored.side,
        source=stored.source,
    )
    return Entry(play, stored.strategy)
