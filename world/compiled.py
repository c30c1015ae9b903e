"""Compilation of the few loops that Python is too slow for."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba import extending
from numba.core.caching import FunctionCache

from . import geometry

RELATIVE_IMPORT = re.compile(r"^from (\.+)([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compiles on first call and keeps the signature. The machine code is kept on disk if that can be."""
    kernel: Any = numba.njit(error_model="numpy")(function)
    with suppress(RuntimeError, OSError):  # no folder can be written, or there is no source
        kernel._cache = _Cache(function)
    return cast(Function, kernel)


def compilable(function: Function) -> Function:
    """Leaves a function as it is for Python, and lets compiled code call it too."""
    extending.register_jitable(error_model="numpy")(function)
    return function


class _Cache(FunctionCache):
    """numba's own heeds neither the package's name nor changes in the files that a kernel imports."""

    def __init__(self, function: Callable[..., Any]) -> None:
        name, edition = function.__qualname__, _edition(function.__module__, function.__code__.co_filename)
        function.__qualname__ = f"{name}.{edition}"  # numba names the files after it
        try:
            super().__init__(function)
        finally:
            function.__qualname__ = name

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(OSError):  # a full disk
            super().save_overload(sig, data)


@cache
def _edition(module: str, file: str) -> str:
    """A digest of a module's name, its source, and that of all our modules that it rests on."""
    digest, paths = hashlib.sha256(module.encode()), [Path(file)]
    for path in paths:
        source, imported = _read(path)
        digest.update(source.encode())
        paths += (each for each in imported if each not in paths)
    return digest.hexdigest()[:12]


@cache
def _read(path: Path) -> tuple[str, list[Path]]:
    """A file's source, and the files of ours that it imports."""
    source = path.read_text(encoding="utf-8")
    imported = [
        path.parents[len(dots) - 1] / f"{name.replace('.', '/')}.py"
        for dots, module, names in RELATIVE_IMPORT.findall(source)
        for name in ([module] if module else re.findall(r"\w+", names))
    ]
    return source, [each for each in imported if each.is_file()]


for _function in vars(geometry).values():
    if getattr(_function, "__module__", None) == geometry.__name__:
        compilable(_function)
