"""The pictures, sounds and fonts that a source names: found, recognised by content, and kept once each."""

import hashlib
import io
import warnings
from pathlib import Path
from xml.parsers import expat

from lockwright.findings import Findings, Refused, Span
from lockwright.source import paths
from lockwright.source.nodes import Scalar

MAX_PIXELS = 100_000_000
MAX_BYTES = 200 * 1024 * 1024
RASTERS = ("PNG", "JPEG", "WEBP")
_SOUNDS = {b"ID3": "mp3", b"\xff\xfb": "mp3", b"\xff\xf3": "mp3", b"\xff\xf2": "mp3", b"OggS": "ogg", b"fLaC": "flac"}
_FONTS = {b"\0\1\0\0": "ttf", b"true": "ttf", b"OTTO": "otf", b"ttcf": "ttc"}


class Unusable(Exception):
    def __init__(self, problem: str, hint: str, rule: str = "asset") -> None:
        self.problem, self.hint, self.rule = problem, hint, rule


class Assets:
    """Each method returns the asset's name in the pack, or "" for none or for one that it has reported."""

    def __init__(self, folder: Path, findings: Findings) -> None:
        self.folder, self.findings = folder, findings
        self.files: dict[str, bytes] = {}
        self.spans: dict[str, Span] = {}  # where each was first named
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
                for path in paths.expand(self.folder, entry):
                    files = sorted(path.glob("*.[tToO][tT][fFcC]")) if path.is_dir() else [path]
                    if not files:
                        raise paths.refuse(entry, f"there is no font in `{entry}`", "put .ttf or .otf files in it")
                    names += [self.add(file, entry, "font") for file in files]
            except Refused as refused:
                self.findings += refused.findings
        return [name for name in dict.fromkeys(names) if name]

    def add(self, path: Path, written: Scalar, kind: str) -> str:
        if (path, kind) not in self._known:
            self._known[path, kind] = ""
            try:
                paths.confine(self.folder, path, written)
                data = _read(path)
                name = f"{hashlib.sha256(data).hexdigest()[:20]}.{_RECOGNISE[kind](data)}"
            except Refused as refused:
                self.findings += refused.findings
            except Unusable as fault:
                self.findings.add(fault.rule, written.span, f"`{written}` {fault.problem}", fault.hint)
            else:
                self._known[path, kind], self.files[name] = name, data
                self.spans.setdefault(name, written.span)
        return self._known[path, kind]

    def _named(self, written: Scalar | None, kind: str) -> str:
        if written is None:
            return ""
        try:
            return self.add(paths.resolve(self.folder, written), written, kind)
        except Refused as refused:
            self.findings += refused.findings
            return ""


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Unusable("is not a file", "name one file")
        if path.stat().st_size > MAX_BYTES:
            raise Unusable("is larger than 200 MB", "save a smaller copy", "limit")
        return path.read_bytes()
    except OSError as error:
        raise Unusable(f"cannot be read: {error.strerror}", "check its permissions") from None


def image_kind(data: bytes) -> str:
    if data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        _check_svg(data)
        return "svg"
    from PIL import Image, UnidentifiedImageError

    too_large = Unusable("has more than 100 megapixels", "scale it down; a card needs about 750 × 1300 pixels", "limit")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=RASTERS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            if image.format == "PNG":
                image.verify()
            elif image.format == "WEBP" or not data.endswith(b"\xff\xd9"):  # a JPEG with its end marker is whole
                image.draft("L", (1, 1))  # reads all of a JPEG without building its pixels
                image.load()
            return {"PNG": "png", "WEBP": "webp"}.get(image.format or "", "jpg")
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Unusable("is not a PNG, JPEG, WebP or SVG image", "export it again in one of those formats") from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise Unusable("is a damaged image", "export it again, or restore it from a copy") from None


def _check_svg(data: bytes) -> None:
    tags: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        tags.append(tag.rpartition(":")[2])
        link = attributes.get("href") or attributes.get("xlink:href") or "#"
        if tags[-1] in ("image", "feImage") and not link.startswith(("data:", "#")):
            raise Unusable(f"links to another file, `{link}`", "embed that picture in the SVG when you save it")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise Unusable(f"is a damaged SVG image: {error}", "export it again") from None
    if tags[0] != "svg":
        raise Unusable("is not a PNG, JPEG, WebP or SVG image", "export it again in one of those formats")


def _sound_kind(data: bytes) -> str:
    kind = "wav" if data[8:12] == b"WAVE" else "m4a" if data[4:8] == b"ftyp" else _by_start(data, _SOUNDS)
    if not kind:
        raise Unusable("is not an MP3, Ogg, WAV, FLAC or M4A sound", "export it in one of those formats")
    return kind


def _font_kind(data: bytes) -> str:
    if kind := _by_start(data, _FONTS):
        return kind
    raise Unusable("is not a TrueType or OpenType font", "use the font's .ttf or .otf file")


def _template_kind(data: bytes) -> str:
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        raise Unusable("is not UTF-8 text", "save the Typst template as UTF-8") from None
    if '"@preview/' in text:
        raise Unusable("imports a Typst package, which would be downloaded", "copy what you need into the template")
    return "typ"


def _by_start(data: bytes, kinds: dict[bytes, str]) -> str:
    return next((kind for start, kind in kinds.items() if data.startswith(start)), "")


_RECOGNISE = {"image": image_kind, "sound": _sound_kind, "font": _font_kind, "template": _template_kind}
