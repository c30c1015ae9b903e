"""An array that grows, for compiled code to read."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

SPARE_ROWS = 256  # more than a match adds to a playbook, so growing rarely copies during one


class Rows:
    def __init__(self, dtype: DTypeLike, *shape: int) -> None:
        self._store: NDArray[Any] = np.zeros((SPARE_ROWS, *shape), dtype)
        self.filled: NDArray[Any] = self._store[:0]

    def __len__(self) -> int:
        return len(self.filled)

    def extend(self, rows: ArrayLike) -> None:
        added = np.asarray(rows, self._store.dtype).reshape(-1, *self._store.shape[1:])
        used, needed = len(self), len(self) + len(added)
        if needed > len(self._store):
            self._store = np.zeros((2 * needed, *self._store.shape[1:]), self._store.dtype)
            self._store[:used] = self.filled
        self._store[used:needed] = added
        self.filled = self._store[:needed]
