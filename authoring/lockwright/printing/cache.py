"""Pictures and pages that took long to make, kept between runs. The folder can be deleted at any time, or shared."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from functools import cache
from importlib import metadata
from pathlib import Path

import PIL
import typst
from platformdirs import user_cache_path

from lockwright.printing.scratch import designs
from lockwright.resources import TEMPLATES
from lockwright.runtime.files import write_atomically
from lockwright.source.media import images

MOST_BYTES = 200_000_000
_CHECK = hashlib.sha256().digest_size
_ADDED_BETWEEN_TRIMS = 0.05  # as a share of MOST_BYTES


class _Growth:
    """How much this process has added since it last trimmed the cache. Its first addition brings a trim."""

    added = float("inf")


def _folder() -> Path:
    chosen = os.environ.get("XDG_CACHE_HOME")
    return (Path(chosen, "lockwright") if chosen else user_cache_path("lockwright")) / "pictures"


@cache
def _maker() -> bytes:
    """Returns a digest of the code, the designs and the fonts that make what is cached.

    A version's name would not do: a checkout changes under one name.
    """
    digest = hashlib.sha256(f"{PIL.__version__} {vars(typst)['__version__']}".encode())
    digest.update(metadata.version("pillow-heif").encode())
    code = [*Path(__file__).parent.rglob("*.py"), Path(images.__file__)]
    for file in sorted([*code, *(TEMPLATES / "fonts").iterdir()]):
        digest.update(file.read_bytes())
    digest.update(b"".join(designs().values()))
    return digest.digest()


def _file_of(key: str) -> Path:
    return _folder() / hashlib.sha256(_maker() + key.encode()).hexdigest()


def find(key: str) -> bytes | None:
    """Returns what is cached under this key. An entry opens with a digest of the rest, so a damaged one is not used."""
    file = _file_of(key)
    with contextlib.suppress(OSError):
        entry = file.read_bytes()
        if hashlib.sha256(entry[_CHECK:]).digest() == entry[:_CHECK]:
            with contextlib.suppress(OSError):  # a shared cache may be read-only
                os.utime(file)
            return entry[_CHECK:]
    return None


def keep(key: str, data: bytes) -> None:
    """Caches this under a key that says all that it was made from. A cache that cannot be written is done without."""
    file = _file_of(key)
    with contextlib.suppress(OSError):
        write_atomically(file, hashlib.sha256(data).digest() + data)
        _Growth.added += len(data)
        if _Growth.added > _ADDED_BETWEEN_TRIMS * MOST_BYTES:
            _Growth.added = 0
            _trim()


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """Returns what is cached under this key, and makes it first if need be."""
    data = find(key)
    if data is None:
        data = make()
        keep(key, data)
    return data


def _trim() -> None:
    """Drops what was used longest ago, until there is room for what may be added before the next trim."""
    entries = sorted(((entry.stat(), entry.path) for entry in os.scandir(_folder())), key=lambda e: -e[0].st_mtime)
    total = 0
    for status, path in entries:
        total += status.st_size
        if total > (1 - _ADDED_BETWEEN_TRIMS) * MOST_BYTES:
            Path(path).unlink(missing_ok=True)
