"""Recording a game's numbers and puzzles in its lock file."""

import contextlib
from pathlib import Path

from lockwright.findings import Phrase
from lockwright.pipeline.checked import Checked
from lockwright.source.disk.files import refuse_file
from lockwright.source.disk.journal import bytes_of, finish_edit, one_writer
from lockwright.source.disk.keeping import keep, kept
from lockwright.source.locks.lock_file import FORMAT, LockFile, copy_path, lock_path
from lockwright.source.locks.reading import format_of
from lockwright.source.locks.writing import lock_bytes, write_lock


def record_numbers(checked: Checked, is_printed: bool = True, upgrades: bool = False) -> bool:
    """Writes the lock file if it would change, and returns whether it did.

    If cards are being made, a copy is kept too, from which a lost lock file is restored. With `upgrades`, a file of an
    older format is written even if it has all that it should. Raises Refused if the game has been changed since it was
    checked, and then writes nothing.
    """
    path = lock_path(checked.file)
    snapshot = checked.snapshot
    must_write = checked.would_change_lock_file
    if upgrades and checked.had_lock_file and not must_write:
        must_write = format_of(snapshot, path) < FORMAT
    with one_writer(checked.file.parent):
        finish_edit(checked.file.parent)
        has_other_lock = bytes_of(path) != (snapshot.read_bytes(path) if checked.had_lock_file else None)
        if has_other_lock or (must_write and not snapshot.is_up_to_date()):
            message = Phrase("this game has been changed while Lockwright was at work on it, so nothing was written")
            raise refuse_file(checked.file, "changed-meanwhile", message, Phrase("run the command again"))
        if must_write:
            write_lock(checked.file, checked.lock)
        if is_printed:
            keep_copy(checked.file, checked.lock)
    return must_write


def keep_copy(source: Path, lock: LockFile) -> None:
    """Keeps a copy of the lock file that cards have been made with. In a folder that is read-only, none is needed."""
    data = lock_bytes(lock)
    with contextlib.suppress(OSError):
        if bytes_of(copy_path(source)) != data and (lock != LockFile() or kept(source).exists()):
            keep(source, copy_path(source).name, data)
