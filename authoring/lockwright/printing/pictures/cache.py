"""Pictures that took long to prepare, kept between runs. The folder can be deleted at any time, or shared."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

import PIL
import typst
from platformdirs import user_cache_path

from lockwright.runtime.files import write_atomically

MOST_BYTES = 200_000_000
_CHECK = hashlib.sha256().digest_size


def _folder() -> Path:
    chosen = os.environ.get("XDG_CACHE_HOME")
    return (Path(chosen, "lockwright") if chosen else user_cache_path("lockwright")) / "pictures"


@cache
def _maker() -> bytes:
    """Returns a digest of the code that prepares pictures.

    A version's name would not do: a checkout changes under one name.
    """
    code = (file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    return hashlib.sha256(f"{PIL.__version__} {vars(typst)['__version__']}".encode() + b"".join(code)).digest()


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """Returns what is cached under this key, and makes it first if need be.

    An entry opens with a digest of the rest, so a damaged one is made again.
    """
    file = _folder() / hashlib.sha256(_maker() + key.encode()).hexdigest()
    with contextlib.suppress(OSError):
        entry = file.read_bytes()
        if hashlib.sha256(entry[_CHECK:]).digest() == entry[:_CHECK]:
            os.utime(file)
            return entry[_CHECK:]
    data = make()
    with contextlib.suppress(OSError):
        write_atomically(file, hashlib.sha256(data).digest() + data)
    return data


def trim() -> None:
    """Drops what was used longest ago."""
    with contextlib.suppress(OSError):
        entries = sorted(((entry.stat(), entry.path) for entry in os.scandir(_folder())), key=lambda e: -e[0].st_mtime)
        total = 0
        for status, path in entries:
            total += status.st_size
            if total > MOST_BYTES:
                Path(path).unlink(missing_ok=True)
