"""The hidden folder beside a source, for what Lockwright keeps about it: versions, and what was printed."""

from pathlib import Path

from lockwright.runtime.files import write_atomically
from lockwright.source.disk.paths import keep_inside

FOLDER = ".lockwright"
PRINT_RECORD = "printed.json"
IGNORE_EVERYTHING = b"*\n"  # the folder's .gitignore


def kept(source: Path, *names: str) -> Path:
    """Returns the path of something that is kept in a source's hidden folder."""
    return keep_inside(source.parent.joinpath(FOLDER, source.stem, *names), source.parent)


def keep(source: Path, name: str, data: bytes) -> None:
    """Writes a file into a source's hidden folder, which git is told to ignore."""
    write_atomically(kept(source, name), data)
    ignore = keep_inside(source.parent / FOLDER / ".gitignore", source.parent)
    if not ignore.exists():
        write_atomically(ignore, IGNORE_EVERYTHING)
