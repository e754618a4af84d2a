"""Reading and writing users' files without losing anything."""

import codecs
import errno
import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path


def decode(data: bytes) -> str | None:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252; None if it is not text."""
    for encoding in ("utf-16",) if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return None if "\0" in text else text
    return None


def spelled(name: str) -> str:
    """A file's name as text, even under a locale that cannot decode it."""
    return unicodedata.normalize("NFC", name.encode(errors="surrogateescape").decode(errors="replace"))


def shown_path(path: Path) -> str:
    return path.as_posix().encode(errors="surrogateescape").decode(errors="replace")


def write_atomically(path: Path, data: bytes) -> None:
    """The file ends up whole or untouched."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe must not be replaced; a folder raises
    else:
        write_together([(path, data)])


def write_together(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Nothing is replaced until every file has been written in full, and from then on Ctrl-C has to wait."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files:
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name", str(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = drafts[path] = path.resolve().with_name(f".{path.name}.{os.getpid()}.part")
            draft.write_bytes(data)
            if data.startswith(b"#!"):
                draft.chmod(draft.stat().st_mode | 0o111)
        try:
            _replace(drafts)
        except KeyboardInterrupt:
            _replace(drafts)
            raise
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
    return list(drafts)


def _replace(drafts: dict[Path, Path]) -> None:
    for path, draft in drafts.items():
        if draft.exists():
            draft.replace(path.resolve())


def file_name(text: str) -> str:
    """The reverse of `spelled`."""
    return os.fsdecode(text.encode())
