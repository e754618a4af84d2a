"""Results of slow phases, kept under a digest of everything that the phase has read.

The studio and `serve` check a game again after every edit. With these memories, each check repeats only the phases
whose input has changed. A remembered result is shared between checks and threads, so nobody may change it.
"""

import hashlib
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import LRUCache

Result = TypeVar("Result")


def digest_of(*inputs: object) -> str:
    """Returns a digest of plain data, such as dataclasses, lists and texts, whose `repr` shows all that they hold."""
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()


class Memory(Generic[Result]):
    """The latest results of one phase. When their weights add up to more than `capacity`, the least used go."""

    def __init__(self, capacity: int, weight: Callable[[Result], int] = lambda result: 1) -> None:
        self._results: LRUCache[str, Result] = LRUCache(capacity, weight)
        self._lock = threading.Lock()
        _ALL.append(self.forget)

    def recall(self, digest: str, work: Callable[[], Result], is_final: Callable[[], bool] = lambda: True) -> Result:
        """Returns the result that is kept under this digest, or else does the work and keeps its result.

        `is_final` is asked after the work. If it says no, as when time has run out, the result is not kept.
        """
        with self._lock:
            if digest in self._results:
                return self._results[digest]
        result = work()
        if is_final() and self._results.getsizeof(result) <= self._results.maxsize:
            with self._lock:
                self._results[digest] = result
        return result

    def forget(self) -> None:
        """Drops every result that this memory holds."""
        with self._lock:
            self._results.clear()


_ALL: list[Callable[[], None]] = []


def forget_everything() -> None:
    """Empties every memory, so that the next check does all of its work afresh."""
    for forget in _ALL:
        forget()
