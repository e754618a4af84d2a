"""The one way in which a check reads a game's files."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from lockwright.findings import Document, Findings, Phrase
from lockwright.source.disk.files import MAX_BYTES, document_of, refuse_file

ReadFile = Callable[[], bytes]


class Snapshot:
    """A game's files as one check sees them. Each is read when it is first needed, and a text is never read twice.

    `Snapshot()` has what is on the disk. `with_files` lays unsaved or edited files over another snapshot.
    `Snapshot.of_files` has a folder that is not on the disk, such as the one in a game file or in a git revision.
    """

    def __init__(self) -> None:
        self._laid_over: dict[Path, ReadFile | None] = {}  # by absolute path; None hides a file that is on the disk
        self._uses_disk = True
        self._texts: dict[Path, bytes] = {}  # those that have been read from the disk

    @classmethod
    def of_files(cls, files: Mapping[Path, ReadFile]) -> "Snapshot":
        """Returns a snapshot that has these files and no others."""
        snapshot = cls()
        snapshot._laid_over = {_absolute(path): read for path, read in files.items()}
        snapshot._uses_disk = False
        return snapshot

    def with_files(self, files: Mapping[Path, bytes | None]) -> "Snapshot":
        """Returns a snapshot in which these files have these bytes. A file that has None is not there."""
        snapshot = Snapshot()
        snapshot._uses_disk = self._uses_disk
        snapshot._texts = self._texts
        snapshot._laid_over = dict(self._laid_over)
        for path, data in files.items():
            snapshot._laid_over[_absolute(path)] = None if data is None else data.__bytes__
        return snapshot

    def is_file(self, path: Path) -> bool:
        """Whether there is an ordinary file at this path."""
        if self._is_laid_over(path):
            return self._laid_over[_absolute(path)] is not None
        return self._uses_disk and path.is_file()

    def is_folder(self, path: Path) -> bool:
        """Whether there is a folder at this path."""
        return (self._uses_disk and path.is_dir()) or bool(self._names_laid_in(path))

    def exists(self, path: Path) -> bool:
        """Whether there is anything at this path."""
        if self._is_laid_over(path):
            return self.is_file(path)
        return (self._uses_disk and path.exists()) or bool(self._names_laid_in(path))

    def entries_in(self, folder: Path) -> list[Path]:
        """Returns all that lies directly in a folder, in order. If it is no folder, there is nothing."""
        entries = {folder / name for name in self._names_laid_in(folder)}
        if self._uses_disk and folder.is_dir():
            entries.update(entry for entry in folder.iterdir() if not self._is_laid_over(entry))
        return sorted(entries)

    def visible_in(self, folder: Path) -> list[Path]:
        """Returns a folder's entries without the hidden ones, such as the `._` twin that macOS gives each file."""
        return [entry for entry in self.entries_in(folder) if not entry.name.startswith(".")]

    def read_media(self, path: Path, most: int) -> bytes | None:
        """Returns the bytes of a file without keeping them, or None if there are more than `most`. Raises OSError."""
        read = self._laid_over.get(_absolute(path)) if self._laid_over else None
        if read:
            data = read()
            return data if len(data) <= most else None
        return path.read_bytes() if path.stat().st_size <= most else None

    def read_bytes(self, path: Path, most: int = MAX_BYTES) -> bytes:
        """Returns the bytes of a file, which are the same each time. Raises Refused if it cannot be read."""
        is_on_disk = not self._is_laid_over(path)
        if is_on_disk and path in self._texts:
            return self._texts[path]
        try:
            if not self.is_file(path):
                raise refuse_file(path, "asset", Phrase("this is not an ordinary file"), Phrase("check the path"))
            data = self.read_media(path, most)
        except OSError as error:
            message = Phrase("cannot read this file: {strerror}", strerror=error.strerror)
            raise refuse_file(path, "asset", message, Phrase("check its permissions")) from None
        if data is None:
            message = Phrase("this file is larger than {most} MB", most=most // 2**20)
            raise refuse_file(path, "limit", message, Phrase("split the game, or shorten its texts"))
        if is_on_disk:
            self._texts[path] = data
        return data

    def read_document(self, path: Path, findings: Findings) -> Document:
        """Returns a file as text. Raises Refused if it cannot be read, or is not plain text."""
        return document_of(path, self.read_bytes(path), findings)

    def is_up_to_date(self) -> bool:
        """Whether the disk still has each text that has been read, and each file that was laid over it."""
        seen = {path: data for path, data in self._texts.items() if not self._is_laid_over(path)}
        laid_over = {path: read() if read else None for path, read in self._laid_over.items()}
        return all((path.read_bytes() if path.is_file() else None) == data for path, data in (seen | laid_over).items())

    def _is_laid_over(self, path: Path) -> bool:
        return bool(self._laid_over) and _absolute(path) in self._laid_over

    def _names_laid_in(self, folder: Path) -> set[str]:
        """Returns the names of the files and folders that the laid-over files put directly into this folder."""
        if not self._laid_over:
            return set()
        start = _absolute(folder).parts
        below = (path.parts for path, read in self._laid_over.items() if read and len(path.parts) > len(start))
        return {parts[len(start)] for parts in below if parts[: len(start)] == start}


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 - `resolve` would ask the disk
