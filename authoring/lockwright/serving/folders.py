"""Noticing that a game's files have changed, even if its whole folder has been replaced."""

import contextlib
import os
from pathlib import Path

MOST_ENTRIES = 5000  # a lone source may lie in a folder that holds anything
_NOT_THE_GAME = ("build", "logs", "node_modules", "__pycache__")

Stamps = dict[Path, tuple[int, int, int]]


def stamps_of(folder: Path) -> Stamps:
    """Something that changes with each file. Those nearest to the top come first."""
    stamps, waiting, seen = Stamps(), [folder], 0
    for below in waiting:
        with contextlib.suppress(OSError), os.scandir(below) as entries:
            for entry in entries:
                seen += 1
                if entry.name[0] == "." or entry.name in _NOT_THE_GAME:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(Path(entry.path))
                elif entry.is_file():
                    stat = entry.stat()
                    stamps[Path(entry.path)] = (stat.st_mtime_ns, stat.st_size, stat.st_ino)
        if seen > MOST_ENTRIES:
            break
    return stamps
