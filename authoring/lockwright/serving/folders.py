"""Noticing that a game's files have changed, even if its whole folder has been replaced."""

import contextlib
import os
import threading
import time
from collections.abc import Iterable
from pathlib import Path

from watchfiles import watch

MOST_ENTRIES = 5000  # a lone source may lie in a folder that holds anything
_NOT_THE_GAME = ("build", "logs", "node_modules", "__pycache__")

Stamps = dict[Path, tuple[int, int, int]]


def stamps_of(folder: Path, wherever: Iterable[Path] = ()) -> Stamps:
    """Returns, for each file, something that changes with it.

    Those of `wherever` count even in a folder that is passed over.
    """
    stamps = Stamps()
    waiting = [folder]
    seen = 0
    for below in waiting:
        with contextlib.suppress(OSError), os.scandir(below) as entries:
            for entry in entries:
                seen += 1
                if entry.name[0] == "." or (below == folder and entry.name in _NOT_THE_GAME):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(Path(entry.path))
                elif entry.is_file():
                    stamps[Path(entry.path)] = _stamp(entry.stat())
        if seen > MOST_ENTRIES:
            break
    for file in wherever:
        with contextlib.suppress(OSError):
            stamps.setdefault(file, _stamp(file.stat()))
    return stamps


def wait_for_change(folder: Path, wherever: list[Path], seen: Stamps, stop: threading.Event | None = None) -> None:
    """Returns once the stamps of a game's files are no longer those that were `seen`, or `stop` has been set."""
    # Only the folders that have been looked into are watched, so a lone source may lie in a huge one. The system says
    # nothing of a network drive, or of a folder that has been replaced, so the stamps are also compared every second.
    while stamps_of(folder, wherever) == seen and not (stop and stop.is_set()):
        folders = {folder, *(file.parent for file in seen)}
        try:
            watching = watch(
                *folders, recursive=False, step=10, rust_timeout=1000, yield_on_timeout=True, stop_event=stop
            )
            with contextlib.closing(watching):
                next(watching, None)
        except (OSError, RuntimeError, UnicodeError):  # a folder has gone, or has a name that is not UTF-8
            time.sleep(0.2)


def _stamp(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_mtime_ns, stat.st_size, stat.st_ino
