"""Reading a pack: a zip of the compiled game, as JSON, and its assets (docs/pack.md)."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lockwright.runtime.files import shown_path
from lockwright.runtime.shape import Damaged, from_data, parse_json
from lockwright.runtime.stored.games import GAMES, AnyGame

FORMAT = 4
MANIFEST = "pack.json"
MAX_MANIFEST = 64 * 1024 * 1024
MAX_UNPACKED = 512 * 1024 * 1024
_ASSET = re.compile(r"[0-9a-f]{20}\.[a-z0-9]{3,4}")


class NoSuchLanguage(Exception):
    """A pack has no edition in the language that was asked for."""


class _Newer(Exception):
    pass


@dataclass
class Pack:
    """A compiled game in all its languages, with its pictures, sounds and fonts."""

    slug: str
    editions: list[AnyGame]  # the game in each language, the original first
    assets: Mapping[str, bytes] = field(default_factory=dict, repr=False)

    @property
    def kind(self) -> str:
        return self.editions[0].kind

    def edition(self, language: str | None = None, or_original: bool = False) -> AnyGame:
        wanted = (language or self.editions[0].language).casefold().replace("_", "-")
        for code in (wanted, wanted.partition("-")[0]):
            for edition in self.editions:
                if code in (edition.language.casefold(), edition.language.partition("-")[0]):
                    return edition
        if or_original:
            return self.editions[0]
        known = ", ".join(edition.language for edition in self.editions)
        raise NoSuchLanguage(f"there is no `{language}` edition of this game; it has: {known}")

    def numbers(self) -> dict[str, int | str]:
        """Returns the number of every numbered card and of every modifier, by name."""
        game = self.editions[0]
        numbers = {card.name: card.number for card in game.cards}
        numbers |= game.modifier_numbers()
        return {name: number for name, number in numbers.items() if number is not None}


def read_pack(path: Path) -> Pack:
    """Reads a pack's file. Raises Damaged."""
    name = shown_path(path)
    try:
        with path.open("rb") as file:
            return unpack(file.read(MAX_UNPACKED), name)
    except OSError as error:
        raise Damaged(f"{name} cannot be read: {error.strerror}") from None


def unpack(data: bytes, name: str) -> Pack:
    """Reads a pack from its bytes. `name` is for messages. Raises Damaged."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _read(archive)
    except _Newer as newer:
        message = f"{name} has pack format {newer}, newer than format {FORMAT}, which this Lockwright reads"
        raise Damaged(f"{message}. Upgrade Lockwright.") from None
    except Damaged as damaged:
        cause = str(damaged)
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, OSError, ValueError, RuntimeError, OverflowError):
        cause = "it is not a complete pack file"
    raise Damaged(f"{name} is damaged: {cause}. Build it again from its source.")


def _read(archive: zipfile.ZipFile) -> Pack:
    entries = archive.infolist()
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED or archive.getinfo(MANIFEST).file_size > MAX_MANIFEST:
        raise Damaged("it unpacks to more than the limit of 512 MB, or 64 MB of JSON")
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise Damaged("it uses an unknown compression")

    def member(name: str) -> bytes:
        with archive.open(name) as file:
            return file.read(archive.getinfo(name).file_size + 1)  # bounded, should the declared size be a lie

    manifest = parse_json(member(MANIFEST))
    version = from_data(int, manifest.get("format"), "format")
    if version > FORMAT:
        raise _Newer(version)
    kind = GAMES.get(str(manifest.get("game")))
    written = manifest.get("editions")
    if not (kind and written and isinstance(written, list)):
        raise Damaged("it holds no game")
    editions = [kind.read(edition, version) for edition in written]
    names = sorted({name for edition in editions for name in edition.assets()})
    if not all(map(_ASSET.fullmatch, names)):
        raise Damaged("an asset has an impossible name")
    slug = from_data(str, manifest.get("slug"), "slug")
    return Pack(re.sub(r"[/\\:\x00-\x1f]", "-", slug), editions, {name: member(f"assets/{name}") for name in names})
