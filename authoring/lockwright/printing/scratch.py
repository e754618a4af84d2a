"""The folder that holds all that Typst may read, so that no template can reach the user's disk."""

import hashlib
import re
import tempfile
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

from lockwright.resources import TEMPLATES

_NAME = re.compile(r"\.[0-9a-f]{32}\.[a-z]+")


@cache
def designs() -> dict[str, bytes]:
    """Returns our Typst files by name. They are read once, so that the cache's key is that of the designs in use."""
    return {file.name: file.read_bytes() for file in sorted((TEMPLATES / "print").iterdir())}


class Scratch:
    """A temporary folder with the designs, and with the files of one print job.

    A file is named after its content, so the text of a job says all that its pages depend on. It is written only when
    a job that names it is typeset.
    """

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="lockwright-")
        self.root = Path(self._folder.name)
        self._readers: dict[str, Callable[[], bytes]] = {}
        self._written: set[str] = set()
        self._writing = threading.Lock()
        for name, design in designs().items():
            (self.root / name).write_bytes(design)

    def close(self) -> None:
        """Deletes the folder."""
        self._folder.cleanup()

    def add(self, data: bytes, suffix: str) -> str:
        """Adds a file, and returns its name."""
        return self.promise(data, suffix, lambda: data)

    def promise(self, made_from: bytes, suffix: str, read: Callable[[], bytes]) -> str:
        """Adds a file that `read` gives whenever it is needed, and returns its name.

        `made_from` is its content, or else anything that is the same only for the same content.
        """
        name = f".{hashlib.sha256(made_from).hexdigest()[:32]}.{suffix}"
        self._readers[name] = read
        return name

    def read(self, name: str) -> bytes:
        """Returns the content of a file that has been added."""
        return self._readers[name]()

    def supply(self, text: str) -> None:
        """Writes the files that this text names."""
        with self._writing:
            for name in (self._readers.keys() & set(_NAME.findall(text))) - self._written:
                (self.root / name).write_bytes(self.read(name))
                self._written.add(name)
