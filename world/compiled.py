"""Compilation of the few loops that Python is too slow for."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba import extending

from . import geometry

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compiles on first call, keeps the machine code beside the byte code, and keeps the signature."""
    return cast(Function, numba.njit(cache=True, error_model="numpy")(function))


def compilable(function: Function) -> Function:
    """Leaves a function as it is for Python, and lets compiled code call it too."""
    extending.register_jitable(error_model="numpy")(function)
    return function


for _function in vars(geometry).values():
    if getattr(_function, "__module__", None) == geometry.__name__:
        compilable(_function)
