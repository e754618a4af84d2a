"""The pictures, sounds and fonts that a source names: found, recognised by content, and kept once each."""

import hashlib
import re
from functools import partial
from pathlib import Path

from lockwright.findings import Findings, Phrase, Refused, Span
from lockwright.memory import Memory
from lockwright.source.disk import paths
from lockwright.source.disk.files import Unusable
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.media.camera_data import without_camera_data
from lockwright.source.media.images import recognise_image
from lockwright.source.media.store import FileStore
from lockwright.source.yaml.nodes import Scalar

MAX_BYTES = 200 * 1024 * 1024
_SOUNDS = {b"ID3": "mp3", b"\xff\xfb": "mp3", b"\xff\xf3": "mp3", b"\xff\xf2": "mp3", b"OggS": "ogg", b"fLaC": "flac"}
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_FONTS = {b"\0\1\0\0": "ttf", b"true": "ttf", b"OTTO": "otf", b"ttcf": "ttc"}
_IMAGES: Memory[tuple[str, list[Unusable]]] = Memory(5000)  # the suffix of each, and what it loses in print


class Assets:
    """A game's pictures, sounds and fonts.

    Each method returns the asset's name in the pack, or "" for none or for one that it has reported.
    """

    def __init__(self, snapshot: Snapshot, folder: Path, findings: Findings) -> None:
        self.snapshot = snapshot
        self.folder = folder
        self.findings = findings
        self.files = FileStore()
        self.spans: dict[str, Span] = {}  # where each was first named
        self._paths: dict[str, Path] = {}  # by how they are written
        self._known: dict[tuple[Path, str], str] = {}

    def found(self) -> list[tuple[Path, str]]:
        return [(path, name) for (path, _), name in self._known.items() if name]

    def image(self, written: Scalar | None) -> str:
        return self._named(written, "image")

    def sound(self, written: Scalar | None) -> str:
        return self._named(written, "sound")

    def template(self, written: Scalar | None) -> str:
        return self._named(written, "template")

    def fonts(self, written: list[Scalar]) -> list[str]:
        names = []
        for entry in written:
            try:
                for path in paths.expand(self.snapshot, self.folder, entry):
                    files = [path]
                    if self.snapshot.is_folder(path):
                        files = [
                            file for file in self.snapshot.visible_in(path) if file.suffix.casefold() in _FONT_SUFFIXES
                        ]
                    if not files:
                        raise paths.refuse(
                            entry,
                            Phrase("there is no font in `{entry}`", entry=entry),
                            Phrase("put .ttf or .otf files in it"),
                        )
                    names += [self.add(file, entry, "font") for file in files]
            except Refused as refused:
                self.findings += refused.findings
        return [name for name in dict.fromkeys(names) if name]

    def add(self, path: Path, written: Scalar, kind: str) -> str:
        if (path, kind) not in self._known:
            self._known[path, kind] = ""
            try:
                paths.confine(self.folder, path, written)
                data = _read(self.snapshot, path)
                digest = _digest(data)
                if kind == "image":
                    suffix, lost = _IMAGES.recall(digest, partial(recognise_image, data))
                else:
                    suffix = _RECOGNISE[kind](data)
                    lost = []
                data = without_camera_data(data, suffix)
            except Refused as refused:
                self.findings += refused.findings
            except Unusable as fault:
                self._report(fault, written)
            else:
                for part in lost:
                    self._report(part, written)
                name = self._known[path, kind] = f"{digest}.{suffix}"
                self.files.add(name, data)
                self.spans.setdefault(name, written.span)
        return self._known[path, kind]

    def drawing(self, svg: bytes, span: Span) -> str:
        """Adds one of Lockwright's own drawings. The pack holds it, so that no later release changes the card."""
        name = asset_name(svg, "svg")
        self.files.add(name, svg)
        self.spans.setdefault(name, span)
        return name

    def _report(self, fault: Unusable, written: Scalar) -> None:
        self.findings.add(
            fault.rule,
            written.span,
            Phrase("`{written}` {problem}", written=written, problem=fault.problem),
            fault.hint,
        )

    def _named(self, written: Scalar | None, kind: str) -> str:
        if written is None:
            return ""
        if not written:
            self.findings.add("asset", written.span, Phrase("no file is named here"), Phrase("name one file"))
            return ""
        try:
            if written not in self._paths:
                self._paths[written] = paths.resolve(self.snapshot, self.folder, written)
            return self.add(self._paths[written], written, kind)
        except Refused as refused:
            self.findings += refused.findings
            return ""


def asset_name(data: bytes, suffix: str) -> str:
    """Returns the name that a file with these bytes has in a pack."""
    return f"{_digest(data)}.{suffix}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def recognise(data: bytes, kind: str) -> str:
    """Returns the usual suffix of such a file. Raises Unusable."""
    return recognise_image(data)[0] if kind == "image" else _RECOGNISE[kind](data)


def _read(snapshot: Snapshot, path: Path) -> bytes:
    try:
        if not snapshot.is_file(path):
            raise Unusable(Phrase("is not a file"), Phrase("name one file"))
        data = snapshot.read_media(path, MAX_BYTES)
    except OSError as error:
        problem = Phrase("cannot be read: {strerror}", strerror=error.strerror)
        raise Unusable(problem, Phrase("check its permissions")) from None
    if data is None:
        raise Unusable(Phrase("is larger than 200 MB"), Phrase("save a smaller copy"), "limit")
    return data


def _sound_kind(data: bytes) -> str:
    kind = "wav" if data[8:12] == b"WAVE" else "m4a" if data[4:8] == b"ftyp" else _by_start(data, _SOUNDS)
    if not kind:
        raise Unusable(
            Phrase("is not an MP3, Ogg, WAV, FLAC or M4A sound"), Phrase("export it in one of those formats")
        )
    return kind


def _font_kind(data: bytes) -> str:
    if kind := _by_start(data, _FONTS):
        return kind
    raise Unusable(Phrase("is not a TrueType or OpenType font"), Phrase("use the font's .ttf or .otf file"))


def _template_kind(data: bytes) -> str:
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        raise Unusable(Phrase("is not UTF-8 text"), Phrase("save the Typst template as UTF-8")) from None
    if re.search(r'"@[\w-]+/', text):
        raise Unusable(
            Phrase("imports a Typst package, which is no part of the game"),
            Phrase("copy what you need into the template"),
        )
    return "typ"


def _by_start(data: bytes, kinds: dict[bytes, str]) -> str:
    return next((kind for start, kind in kinds.items() if data.startswith(start)), "")


_RECOGNISE = {"sound": _sound_kind, "font": _font_kind, "template": _template_kind}
