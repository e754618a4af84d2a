"""Running Typst on a game: its fonts, its pictures, and what went wrong on the page."""

import json
import os
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import TracebackType
from typing import Any, Literal, NamedTuple, Self

import typst

from lockwright.printing.imposition import Page
from lockwright.printing.prose import Source
from lockwright.resources import TEMPLATES
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.deck import ClueDeck
from lockwright.runtime.shape import to_data
from lockwright.watch import Progress, silent

Format = Literal["pdf", "svg", "png"]
HOUSE_FONT = "IBM Plex Sans"
COLOURS = {
    "red": "#c62f2f", "blue": "#1f62b8", "machine": "#23803f", "code": "#f2c230", "grey": "#62676f",
    "paper": "#fbf7ee", "ink": "#23232a", "back": "#1c2a44",
}  # fmt: skip
# The house font has these, so a game that uses no others need not wait for a scan of the installed fonts.
_COVERED = {*map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x17F))), *"\n–—‘’“”„…€×−•▶"}
_IN_NO_FONT = "\U0010fffd"


class Flaw(NamedTuple):
    """A finding without a place yet. `source` is a text's, or ("asset", its name)."""

    rule: str
    source: Source
    message: str
    hint: str


class Jammed(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


class Press:
    """A scratch folder that holds all that Typst may read, so that no template can reach the user's disk."""

    def __init__(
        self,
        game: Adventure | ClueDeck,
        assets: Mapping[str, bytes],
        low_ink: bool = False,
        progress: Progress = silent,
    ) -> None:
        self.game, self.assets, self.low_ink, self.progress = game, assets, low_ink, progress
        self.flaws: list[Flaw] = []
        self._scratch = tempfile.TemporaryDirectory(prefix="lockwright-")
        self.root = Path(self._scratch.name)
        shutil.copytree(TEMPLATES / "print", self.root, dirs_exist_ok=True)
        (self.root / "fonts").mkdir()
        for name in game.fonts:
            (self.root / "fonts" / name).write_bytes(assets[name])
        design = f'#import "{"escape" if isinstance(game, Adventure) else "components"}.typ": front, back\n'
        (self.root / "default.typ").write_text(design)
        (self.root / "custom.typ").write_bytes(assets.get(game.theme.template, b""))
        (self.root / "design.typ").write_text(design + '#import "custom.typ": *\n')
        self._fonts: dict[bool, typst.Fonts] = {}
        self._known: dict[str, bool] = {}  # whether some font has a character
        self._files: dict[tuple[str, frozenset[Any]], str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self._scratch.cleanup()

    def faces(
        self, pieces: list[dict[str, Any]], pages: list[Page], form: Format, ppi: float | None = None, **job: object
    ) -> list[bytes]:
        """`pieces` come from `with_art`. Only those on these pages are typeset."""
        used = {slot.piece for page in pages for slot in page.slots}
        pieces = [piece if index in used else {} for index, piece in enumerate(pieces)]
        return self.run(
            "sheets.typ", {"pieces": pieces, "pages": to_data(pages), "links": False, "upright": False} | job, form, ppi
        )

    def run(self, template: str, job: dict[str, Any], form: Format = "pdf", ppi: float | None = None) -> list[bytes]:
        """One PDF, or a picture of each page."""
        theme = self.game.theme
        rare = [(c, source) for text, source in _texts(job) for c in sorted(set(text) - _COVERED)]
        lettered = any(b"<text" in self.assets[name] for name, _ in self._files if name.endswith(".svg"))
        fonts = self._load_fonts(installed=bool(rare or lettered or theme.font or theme.heading or theme.template))
        own = [font.family for font in fonts.fonts() if font.path and Path(font.path).name in self.game.fonts]
        families = [*self._family(fonts, theme.font, "font"), HOUSE_FONT, *dict.fromkeys(own)]
        look = {
            "fonts": families,
            "headings": self._family(fonts, theme.heading, "heading") + families,
            "colours": COLOURS | theme.colours,
            "language": self.game.language.partition("-")[0],
            "low-ink": self.low_ink,
        }
        self._report_missing(rare, fonts)
        (self.root / "job.json").write_text(
            json.dumps({"title": self.game.title, "bleed": 0, "look": look} | job), "ascii"
        )
        compiler = typst.Compiler(self.root / template, root=self.root, font_paths=fonts)
        try:
            output = compiler.compile(format=form, ppi=ppi, timestamp=0, pdf_tags=False)
            overflows = json.loads(compiler.query("<overflow>", field="value"))
        except RuntimeError as error:
            raise self._jam(error) from None
        self.flaws += [_overflow(tuple(note["source"]), note["wide"]) for note in overflows]
        return output if isinstance(output, list) else [output or b""]

    def with_art(self, pieces: list[dict[str, Any]], bleed: float = 0) -> list[dict[str, Any]]:
        """Copies of the pieces that name prepared picture files, and in which every hidden number has its colour."""
        if not any(piece.get(key) for piece in pieces for key in ("art", "back", "cover")):
            return pieces
        from lockwright.printing import art

        uses: dict[str, set[art.Use]] = {}
        for piece in pieces:
            width, height = piece["size"]
            inside = (height - 7, width - 7) if piece["landscape"] else (width - 7, height - 7)
            boxes = {
                "art": (inside, False),
                "back": ((width + 2 * bleed, height + 2 * bleed), True),
                "cover": ((width - 15,) * 2, True),
            }
            for key, use in boxes.items():
                if piece.get(key):
                    uses.setdefault(piece[key], set()).add(art.Use(*use))
        files: dict[str | None, str | None] = {None: None}
        with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
            try:
                for name, file in zip(uses, pool.map(self._prepare, uses, uses.values()), strict=True):
                    self.progress(f"preparing picture {len(files)} of {len(uses)}")
                    files[name] = file
            finally:
                pool.shutdown(cancel_futures=True)
        pieces = [
            piece | {key: files[piece[key]] for key in ("art", "back", "cover") if key in piece} for piece in pieces
        ]
        hiding = [
            p for p in pieces if p.get("art") and any(s["hidden"] and not s["colour"] for s in p.get("spots", ()))
        ]
        pixels = {file: self._pixels(file) for file in {piece["art"] for piece in hiding}}
        for piece in hiding:
            piece["spots"] = [
                spot | {"colour": spot["colour"] or art.blending_colour(pixels[piece["art"]], spot["at"])}
                if spot["hidden"]
                else spot
                for spot in piece["spots"]
            ]
        return pieces

    def _prepare(self, name: str, uses: set[Any]) -> str:
        from lockwright.printing import art

        key = (name, frozenset(uses))
        if key not in self._files:
            data, suffix = self.assets[name], "svg"
            if not name.endswith(".svg"):
                try:
                    data, suffix, dpi = art.prepare(data, uses)
                except art.DAMAGE:
                    raise Jammed(Flaw("asset", ("asset", name), "this image is damaged", "export it again")) from None
                if dpi < art.LOWEST_DPI:
                    message = f"this picture will print at {dpi:.0f} pixels to the inch, and look blurred"
                    self.flaws.append(
                        Flaw("small-art", ("asset", name), message, f"use one {art.DPI / dpi:.1f} times as wide")
                    )
            file = f"{name.partition('.')[0]}-{sum(other == name for other, _ in list(self._files))}.{suffix}"
            (self.root / file).write_bytes(data)
            self._files[key] = file
        return self._files[key]

    def _pixels(self, file: str) -> bytes:
        if not file.endswith(".svg"):
            return (self.root / file).read_bytes()
        try:
            return self._probe(f'#image("{file}", width: 160pt)', "png", self._load_fonts(installed=False))[0]
        except RuntimeError as error:
            name = next(name for (name, _), prepared in self._files.items() if prepared == file)
            raise Jammed(
                Flaw("asset", ("asset", name), f"this SVG cannot be drawn: {error}", "export it again, as plain SVG")
            ) from None

    def _probe(self, markup: str, form: Format, fonts: typst.Fonts) -> list[bytes]:
        source = f'#set page(width: auto, height: auto, margin: 0pt)\n#set text(font: "{HOUSE_FONT}")\n{markup}'
        output = typst.Compiler(source.encode(), root=self.root, font_paths=fonts).compile(format=form, ppi=72)
        return output if isinstance(output, list) else [output or b""]

    def _load_fonts(self, installed: bool) -> typst.Fonts:
        if installed not in self._fonts:
            self._fonts[installed] = typst.Fonts(installed, font_paths=[TEMPLATES / "fonts", self.root / "fonts"])
        return self._fonts[installed]

    def _family(self, fonts: typst.Fonts, family: str, key: str) -> list[str]:
        if family and family.casefold() not in map(str.casefold, fonts.families()):
            hint = "install it, or list its file under `fonts`"
            self.flaws.append(Flaw("asset", ("theme", key), f"there is no font family `{family}`", hint))
        return [family] * bool(family)

    def _report_missing(self, rare: list[tuple[str, Source]], fonts: typst.Fonts) -> None:
        """Typst draws a box and says nothing. A character is missing if it looks just like one that no font has."""
        invisible = ("Cf", "Zs", "Zl", "Zp")
        visible = {
            c
            for c, _ in rare
            if unicodedata.category(c) not in invisible and "VARIATION" not in unicodedata.name(c, "")
        }
        if untried := sorted(visible - set(self._known)):
            pages = "\n#pagebreak()\n".join(f"#str.from-unicode({ord(c)})" for c in (_IN_NO_FONT, *untried))
            box, *drawn = (page.partition(b"<defs")[2] for page in self._probe(pages, "svg", fonts))
            self._known |= {c: picture != box for c, picture in zip(untried, drawn, strict=True)}
        missing: dict[Source, list[str]] = {}
        for c, source in dict.fromkeys(rare):
            if not self._known.get(c, True):
                missing.setdefault(source, []).append(f"{c} (U+{ord(c):04X})")
        for source, characters in missing.items():
            hint = "install a font that has it, or put one beside the source and list it under `fonts`"
            self.flaws.append(Flaw("missing-glyph", source, f"no font has {', '.join(characters[:6])}", hint))

    def _jam(self, error: RuntimeError) -> Exception:
        """A user's SVG or template may be at fault. Anything else is our own bug."""
        for file in self._files.values():
            if file.endswith(".svg"):
                self._pixels(file)
        if not self.game.theme.template:
            return error
        place = next(
            (
                line.partition("custom.typ:")[2]
                for line in getattr(error, "diagnostic", "").splitlines()
                if "custom.typ:" in line
            ),
            "",
        )
        message = f"the card template fails{f' at its line {place.partition(chr(58))[0]}' if place else ''}: {error}"
        return Jammed(
            Flaw(
                "asset",
                ("asset", self.game.theme.template),
                message,
                "mend the template; docs/printing.md has an example",
            )
        )


def _texts(data: Any) -> Iterator[tuple[str, Source]]:
    if isinstance(data, dict) and "lines" in data:
        yield "".join(words for line in data["lines"] for words, _ in line["runs"]), data["source"]
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part) if isinstance(part, dict | list) else ()


def _overflow(source: Source, wide: bool) -> Flaw:
    owner, key = source
    what = f"the {key} of `{owner}`" if owner else f"the {key}"
    if key == "discards":
        return Flaw(
            "text-overflow",
            source,
            f"`{owner}` has no room left for its picture and text",
            "spread its discards over several cards, or use a larger card",
        )
    if wide:
        return Flaw(
            "text-overflow", source, f"a word in {what} is wider than the card", "break it with a space or a hyphen"
        )
    return Flaw(
        "text-overflow",
        source,
        f"{what} does not fit the card, even at 6.5 points",
        "shorten it, move some of it to an insert, or use a larger card",
    )
