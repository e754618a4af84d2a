"""Writing a pack. The same source gives the same bytes."""

import io
import zipfile
from collections.abc import Mapping

from lockwright.runtime.adventure import Adventure
from lockwright.runtime.format1 import as_format1
from lockwright.runtime.inlines import INLINE
from lockwright.runtime.mechanics import mechanics_of
from lockwright.runtime.pack import FORMAT, MANIFEST, Pack
from lockwright.runtime.shape import to_json


def pack_bytes(pack: Pack) -> bytes:
    """In the oldest format that holds all its rules and texts, so that as many players as possible can open it."""
    has_mechanics = any(isinstance(game, Adventure) and mechanics_of(game) for game in pack.editions)
    version = FORMAT if has_mechanics or INLINE.search(to_json(pack.editions).decode()) else 1
    editions = [as_format1(game) if version == 1 and isinstance(game, Adventure) else game for game in pack.editions]
    manifest = {"format": version, "game": pack.kind, "slug": pack.slug, "editions": editions}
    names = sorted({name for edition in pack.editions for name in edition.assets()})
    return zip_bytes({MANIFEST: to_json(manifest)} | {f"assets/{name}": pack.assets[name] for name in names})


def zip_bytes(files: Mapping[str, bytes], prefix: bytes = b"") -> bytes:
    """Stored, not deflated: builds of zlib differ in their output, and pictures are compressed already."""
    buffer = io.BytesIO()
    buffer.write(prefix)
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data)
    return buffer.getvalue()
