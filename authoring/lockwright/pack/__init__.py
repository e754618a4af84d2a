"""Writing a pack. The same source gives the same bytes."""

import io
import zipfile
from collections.abc import Mapping

from lockwright.runtime.shape import to_json
from lockwright.runtime.stored.pack import FORMAT, MANIFEST, Pack


def pack_bytes(pack: Pack) -> bytes:
    """Returns a pack as the bytes of its file."""
    manifest = {"format": FORMAT, "game": pack.kind, "slug": pack.slug, "editions": pack.editions}
    names = sorted({name for edition in pack.editions for name in edition.assets()})
    return zip_bytes({MANIFEST: to_json(manifest)} | {f"assets/{name}": pack.assets[name] for name in names})


def zip_bytes(files: Mapping[str, bytes], preamble: bytes = b"") -> bytes:
    """Returns a zip of these files.

    They are not compressed, since builds of zlib differ in their output, and pictures are compressed already.
    """
    buffer = io.BytesIO()
    buffer.write(preamble)
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data)
    return buffer.getvalue()
