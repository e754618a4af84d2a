"""Writing a lock file so that git can merge it, and a reviewer can read it.

git takes changes to neighbouring lines for a conflict, so an empty line follows each entry. Two new names conflict only
if they sort into one gap, so a line for each initial divides the names further. Each line of a puzzle ends in the
puzzle's own tag. If two authors deal one puzzle again, git then finds no line in common, and never mixes their pieces.
"""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase

from lockwright.findings import Refused
from lockwright.memory import digest_of
from lockwright.runtime.files import write_atomically
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.journal import one_writer
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import FORMAT, GONE_SECTIONS, SECTIONS, Deal, LockFile, copy_path, lock_path
from lockwright.source.locks.reading import read_lock_file

_HEAD = """\
# The numbers that Lockwright assigned, and the puzzles that it dealt. Keep this file with the source, so that printed
# cards stay good. It is laid out for git to merge. After a merge, run `lockwright number`.
"""
_WIDTH = 100
_DIVIDED = ("numbers", "puzzles")  # the sections to which two authors are likely to add at the same time


def lock_bytes(lock: LockFile) -> bytes:
    """Returns the text of a lock file."""
    lines = [f"{_HEAD}format: {FORMAT}"]
    for section in (*SECTIONS, *GONE_SECTIONS):
        entries = lock.section(section)
        blocks = [(fold(name), 1, _entry(name, entry)) for name, entry in entries.items()]
        if section in _DIVIDED:
            blocks += [(initial, 0, f"  # {initial}") for initial in ascii_lowercase]
        lines += [f"{section}:", *(text for _, _, text in sorted(blocks))]
    return "\n".join([*lines, "end: true\n"]).encode()


def write_lock(source: Path, lock: LockFile) -> None:
    """Writes a source's lock file, and brings up to date any copy of it that is kept."""
    with one_writer(source.parent):
        write_atomically(lock_path(source), lock_bytes(lock))
        refresh_copy(lock_path(source))


def refresh_copy(lock_file: Path) -> None:
    """Makes the kept copy of a lock file the same as the file, if there is such a copy and the file is whole."""
    with contextlib.suppress(Refused):
        if copy_path(lock_file).exists():
            write_atomically(copy_path(lock_file), lock_bytes(read_lock_file(Snapshot(), lock_file)))


def _entry(name: str, entry: int | list[Deal]) -> str:
    if isinstance(entry, int):
        return f"  {_key(name)}: {entry}\n"
    tag = digest_of(entry)[:4]
    lines = [f"  {_key(name)}:", *_block(entry, "  ")]
    return "".join(f"{line}  # {tag}\n" for line in lines)


def _key(name: str) -> str:
    is_plain = name.replace("-", "_").isidentifier() and not name.startswith("-")
    return name if is_plain else _on_one_line(name)


def _on_one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _block(value: object, indent: str) -> Iterator[str]:
    """Yields the lines of a list or a mapping. Each item that fits has one line."""
    if isinstance(value, dict):
        items = [(f"{indent}{_key(key)}:", item) for key, item in value.items()]
    else:
        assert isinstance(value, list)
        items = [(f"{indent}-", item) for item in value]
    for head, item in items:
        line = f"{head} {_on_one_line(item)}"
        if len(line) <= _WIDTH or not (item and isinstance(item, dict | list)):
            yield line
            continue
        first, *others = _block(item, indent + "  ")
        yield from [f"{head} {first.lstrip()}", *others] if head.endswith("-") else [head, first, *others]
