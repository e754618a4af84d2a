"""Writing a pack. The same source gives the same bytes."""

import io
import shutil
import zipfile
from collections.abc import Iterable
from itertools import chain
from typing import IO

from lockwright.runtime.shape import to_json
from lockwright.runtime.stored.pack import FORMAT, MANIFEST, Pack


def write_pack(pack: Pack, file: IO[bytes]) -> None:
    """Writes a pack into a file, one picture at a time."""
    manifest = {"format": FORMAT, "game": pack.kind, "slug": pack.slug, "editions": pack.editions}
    names = sorted({name for edition in pack.editions for name in edition.assets()})
    write_zip(chain([(MANIFEST, to_json(manifest))], ((f"assets/{name}", pack.assets[name]) for name in names)), file)


def write_zip(members: Iterable[tuple[str, bytes | IO[bytes]]], file: IO[bytes]) -> None:
    """Writes a zip of these members, each of which is its bytes or an open file.

    They are not compressed, since builds of zlib differ in their output, and pictures are compressed already.
    """
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members:
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            with archive.open(entry, "w") as member:
                shutil.copyfileobj(io.BytesIO(data) if isinstance(data, bytes) else data, member)
