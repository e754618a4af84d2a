"""The bytes of a game's pictures and sounds, of which there may be more than should be held in memory."""

import os
import tempfile
import threading
import weakref
from collections.abc import Iterator, Mapping

MOST_IN_MEMORY = 20_000_000  # bytes


class FileStore(Mapping[str, bytes]):
    """Files by name. Once they are large, they lie in one temporary file that has no name and goes with this store."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(MOST_IN_MEMORY)  # noqa: SIM115 - closed with this store
        self._places: dict[str, tuple[int, int]] = {}  # where each begins, and its length
        self._lock = threading.Lock()
        weakref.finalize(self, self._file.close)

    def add(self, name: str, data: bytes) -> None:
        """Keeps a file. Its name must follow from its content."""
        with self._lock:
            if name not in self._places:
                self._places[name] = (self._file.seek(0, os.SEEK_END), len(data))
                self._file.write(data)

    def __getitem__(self, name: str) -> bytes:
        start, length = self._places[name]
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._places))

    def __len__(self) -> int:
        return len(self._places)
