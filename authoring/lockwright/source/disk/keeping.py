"""The hidden folder beside a source, for what Lockwright keeps about it: versions, and what was printed."""

from pathlib import Path

from lockwright.runtime.files import write_atomically
from lockwright.source.disk.paths import keep_inside

FOLDER = ".lockwright"


def kept(source: Path, *names: str) -> Path:
    return keep_inside(source.parent.joinpath(FOLDER, source.stem, *names), source.parent)


def keep(source: Path, name: str, data: bytes) -> None:
    write_atomically(kept(source, name), data)
    ignore = keep_inside(source.parent / FOLDER / ".gitignore", source.parent)
    if not ignore.exists():
        write_atomically(ignore, b"*\n")
