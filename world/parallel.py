"""Work spread over cores, or over whatever backend joblib has been set to."""

import signal
import threading
import warnings
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, contextmanager
from typing import Any, TypeVar, cast

import joblib

Item = TypeVar("Item")
Result = TypeVar("Result")


def spread(function: Callable[[Item], Result], items: Iterable[Item], jobs: int = -1) -> Generator[Result]:
    """The results in order, from `jobs` processes; -1 is one for each core."""
    tasks = (cast(Any, joblib.delayed(function))(item) for item in items)
    with _deaf_to_ctrl_c():
        results = cast(Generator[Result], joblib.Parallel(jobs, return_as="generator")(tasks))
    with warnings.catch_warnings(), closing(results):
        warnings.filterwarnings("ignore", module="joblib.parallel")  # of the tasks that Ctrl-C cancels
        yield from results


@contextmanager
def _deaf_to_ctrl_c() -> Generator[None]:
    """Workers that start meanwhile inherit it, so Ctrl-C reaches this process alone, which then ends them."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
