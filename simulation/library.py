"""Finds scenarios by name or path, and reads their YAML."""

import difflib
import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, cast

import yaml
from pydantic import ValidationError

from ..world.errors import InputError
from .scenario import Mistake, Pass, Scenario

FOLDER = Path(__file__).parent.parent / "scenarios"
GROUPS = {
    "paper": ("S1", "S2", "S3", "S4"),
    "hard": ("far-post", "switch", "one-two", "throw-in-switch", "late-runner", "chip"),
    "twins": ("twin-near", "twin-far"),
}
MAX_BYTES = 64 * 1024
MAX_DEPTH = 8
MAX_VALUES = 2000  # with every alias spelt out
KEYS = sorted({*Scenario.model_fields, *Pass.model_fields})

Place = tuple[str | int, ...]


def find(names: Iterable[str]) -> list[Scenario]:
    """The scenarios that these stand for: each a built-in name in any letter case, a group or a path."""
    built_in = {path.stem.casefold(): path for path in sorted(FOLDER.glob("*.yaml"))}
    found: list[Scenario] = []
    for name in names:
        key = name.casefold()
        if key in GROUPS:
            found += find(GROUPS[key])
        elif key in built_in or Path(name).exists():
            found.append(load(built_in.get(key, Path(name))))
        else:
            known = ", ".join([*(path.stem for path in built_in.values()), *GROUPS])
            raise InputError(f"{name} is neither a file nor one of the scenarios {known}")
    return found


def load(path: Path) -> Scenario:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: a scenario is at most {MAX_BYTES // 1024} kB")
    reader = _Reader(path)
    document = reader.read(content)
    try:
        return Scenario.model_validate({"name": path.stem} | document)
    except ValidationError as error:
        raise reader.explain(error) from error


class _Reader:
    """Turns YAML into lists, mappings and text, within the limits, and remembers each value's line.

    Numbers stay text for the scenario to convert, since YAML would read `1e-1` as a word and `no` as 0.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[Place, int] = {}

    def read(self, content: bytes) -> dict[str, Any]:
        try:
            if any(depth > MAX_DEPTH for depth in _depths(content)):  # composing recurses
                raise yaml.MarkedYAMLError(problem=f"brackets or indents nest over {MAX_DEPTH} deep")
            root = yaml.compose(content, yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            line = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
            tab = " (indent with spaces, not tabs)" if "'\\t'" in str(error.problem) else ""
            raise InputError(f"{self._path}{line}: bad YAML: {error.problem}{tab}") from error
        except (yaml.YAMLError, ValueError, OverflowError) as error:
            raise InputError(f"{self._path}: this is not plain text; save it as UTF-8") from error
        if not isinstance(root, yaml.MappingNode):
            raise InputError(f"{self._path}: a scenario is lines of `key: value`, as in `ball: [-4.3, -2.9]`")
        return self._value(root, ())

    def explain(self, error: ValidationError) -> InputError:
        problems = error.errors()
        problem = next((each for each in problems if each["type"] == "extra_forbidden"), problems[0])
        place, cause = problem["loc"], problem["msg"].removeprefix("Value error, ")
        if isinstance(mistake := problem.get("ctx", {}).get("error"), Mistake):
            place = mistake.place
        if problem["type"] == "extra_forbidden":
            guesses = difflib.get_close_matches(str(place[-1]), set(KEYS) - {place[-1]}, n=1)
            cause = "unknown key" + "".join(f"; did you mean {guess}?" for guess in guesses)
        cause = {"missing": "this is missing", "tuple_type": "this should be a list"}.get(
            problem["type"], cause
        )
        return self._error([part for part in place if part != "[key]"], cause[0].lower() + cause[1:])

    def _value(self, node: yaml.Node, place: Place) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        if len(self._lines) > MAX_VALUES or len(place) > MAX_DEPTH:
            raise self._error(
                place[:1], f"with aliases spelt out, this is over {MAX_VALUES} values or nests too deep"
            )
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*place, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping: dict[str, Any] = {}
        for name, item in node.value:
            if not isinstance(name, yaml.ScalarNode):
                raise self._error(place, "a key must be a word or a number")
            key = name.value.casefold()
            key = key.lstrip("0") or "0" if key.isdecimal() else key
            repeated = (*place, key) in self._lines
            self._lines[*place, key] = name.start_mark.line + 1
            if repeated:
                raise self._error((*place, key), "this key is given twice")
            if item.value not in ("", "~", "null"):
                mapping[key] = self._value(item, (*place, key))
        return mapping

    def _error(self, place: Sequence[str | int], cause: str) -> InputError:
        known: Place = ()
        words: list[str] = []
        for part in place:
            numbered = (*known, part) in self._lines and isinstance(part, int)
            words.append(f"item {int(part) + 1}" if numbered else str(part))
            step = (*known, part if numbered else str(part))
            known = step if step in self._lines else known
        line = f", line {self._lines[known]}" if known else ""
        return InputError(f"{self._path}{line}: {' > '.join(words)[:80]}{': ' if words else ''}{cause}")


def _depths(content: bytes) -> Iterator[int]:
    return itertools.accumulate(
        isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        for event in cast(Iterable[yaml.Event], yaml.parse(content, yaml.BaseLoader))
    )
