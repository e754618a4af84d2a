"""An edit of several files is whole or undone, even if the program is killed in the middle.

The edit is first written down in one file in the game's folder. The next command that writes carries it out. Until
then, the game is read as if it had been.
"""

import base64
import hashlib
import os
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from lockwright.findings import Document, Findings, Span
from lockwright.runtime.files import delete, file_name, shown_path, write_atomically, write_together
from lockwright.runtime.shape import Damaged
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.disk.files import refuse_file
from lockwright.source.disk.paths import is_inside, keep_inside
from lockwright.source.disk.records import JsonRecord
from lockwright.source.disk.snapshot import Snapshot

JOURNAL_FILE = ".unfinished-edit.json"
FORMAT = 1
Files = Mapping[Path, bytes | None]  # None stands for no file


@dataclass
class JournalEntry:
    """One file of an edit, with what it was and what it is to become."""

    path: str
    before: str  # a digest
    after: str | None  # base64


class Journal(JsonRecord):
    """The writes of one change, noted beforehand so that it can be made whole if it is cut short."""

    format: int
    entries: list[JournalEntry]


def one_writer(folder: Path) -> AbstractContextManager[object]:
    """Returns a lock for which other programs that edit this game must wait. It dies with its process."""
    from filelock import FileLock
    from platformdirs import user_state_path

    name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:24]
    return FileLock(user_state_path("lockwright") / "editing" / name, is_singleton=True)


def write_edit(folder: Path, before: Files, after: Files) -> None:
    """Writes all the files of an edit.

    The caller must be the `one_writer`. If one cannot be written, the others are put back.
    """
    if len(after) == 1:
        _write(after)
        return
    entries = [
        JournalEntry(
            shown_path(path.relative_to(folder)), _digest(before[path]), data if data is None else _base64(data)
        )
        for path, data in after.items()
    ]
    write_atomically(keep_inside(folder / JOURNAL_FILE, folder), Journal(format=FORMAT, entries=entries).as_json())
    try:
        _write(after)
    except OSError:
        _write({path: data for path, data in before.items() if bytes_of(path) != data})
        delete(folder / JOURNAL_FILE)
        raise
    delete(folder / JOURNAL_FILE)


def finish_edit(folder: Path) -> None:
    """Completes an edit that was cut short. A file that has been changed by hand since is left as it is."""
    file = folder / JOURNAL_FILE
    if not file.exists():
        return
    with one_writer(folder):
        if keep_inside(file, folder).exists():
            _write(_still_to_do(file))
            delete(file)


def as_if_finished(snapshot: Snapshot, folder: Path, findings: Findings) -> Snapshot:
    """Returns the files as they will be once an edit that was cut short is finished. This writes nothing."""
    file = folder / JOURNAL_FILE
    if not snapshot.exists(file):
        return snapshot
    message = Phrase("an edit of this game was cut short, and the game is read as if it had been finished")
    hint = Phrase("run `lockwright number` to finish it; or delete this file to leave the game as it is")
    finished = snapshot.with_files(_still_to_do(keep_inside(file, folder)))
    findings.add("unfinished-edit", Span(Document(shown_path(file))), message, hint)
    return finished


def _still_to_do(file: Path) -> Files:
    files: dict[Path, bytes | None] = {}
    try:
        journal = Journal.from_json(file.read_bytes())
        for entry in journal.entries:
            path = file.parent / file_name(entry.path)
            is_hidden = any(part.startswith(".") for part in Path(entry.path).parts)
            if journal.format != FORMAT or is_hidden or not is_inside(path, file.parent):
                raise ValueError
            if _digest(bytes_of(path)) == entry.before:
                files[path] = None if entry.after is None else base64.b64decode(entry.after)
    except (ValueError, Damaged):
        message = Phrase("an edit of this game was cut short, and this record of it cannot be used")
        raise refuse_file(file, "asset", message, Phrase("delete this file, and check the game")) from None
    return files


def bytes_of(path: Path) -> bytes | None:
    """Returns what a file holds on the disk right now, or None if there is no such file."""
    return path.read_bytes() if path.is_file() else None


def _write(files: Files) -> None:
    write_together((path, data) for path, data in files.items() if data is not None)
    for path in (path for path, data in files.items() if data is None):
        delete(path)


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
