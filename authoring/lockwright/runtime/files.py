"""Reading and writing users' files without losing anything."""

import codecs
import os
import unicodedata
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


def write_atomically(path: Path, data: bytes, executable: bool = False) -> None:
    """The file ends up whole or untouched."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe must not be replaced; a folder raises
        return
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        if executable:
            draft.chmod(draft.stat().st_mode | 0o111)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
