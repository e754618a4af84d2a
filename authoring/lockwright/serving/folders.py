"""Noticing that a game's files have changed, even if its whole folder has been replaced."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path

MOST_ENTRIES = 5000  # a lone source may lie in a folder that holds anything
_NOT_THE_GAME = ("build", "logs", "node_modules", "__pycache__")

Stamps = dict[Path, tuple[int, int, int]]


def stamps_of(folder: Path, wherever: Iterable[Path] = ()) -> Stamps:
    """Returns, for each file, something that changes with it.

    Those of `wherever` count even in a folder that is passed over.
    """
    stamps, waiting, seen = Stamps(), [folder], 0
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


def _stamp(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_mtime_ns, stat.st_size, stat.st_ino
