"""The fonts of a print job, and the characters that none of them has."""

import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

import typst

from lockwright.printing.flaws import Flaw
from lockwright.printing.prose import Source
from lockwright.resources import TEMPLATES
from lockwright.runtime.game import Game

Format = Literal["pdf", "svg", "png"]
HOUSE_FONT = "IBM Plex Sans"
# The house font has these, so a game that uses no others need not wait for a scan of the installed fonts.
_COVERED = {*map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x17F))), *"\n–—‘’“”„…€×−•▶"}
_IN_NO_FONT = "\U0010fffd"


class Typecase:
    def __init__(self, root: Path, game: Game, assets: Mapping[str, bytes], flaws: list[Flaw]) -> None:
        self.root, self.game, self.flaws = root, game, flaws
        (root / "fonts").mkdir()
        for name in game.fonts:
            (root / "fonts" / name).write_bytes(assets[name])
        self._loaded: dict[bool, typst.Fonts] = {}
        self._known: dict[str, bool] = {}  # whether some font has a character

    def for_job(self, job: dict[str, Any], lettered_art: bool) -> tuple[typst.Fonts, dict[str, list[str]]]:
        """The fonts to load, and the families to try for text and for headings."""
        theme = self.game.theme
        rare = [(c, source) for text, source in _texts(job) for c in sorted(set(text) - _COVERED)]
        fonts = self._load(installed=bool(rare or lettered_art or theme.font or theme.heading or theme.template))
        own = [font.family for font in fonts.fonts() if font.path and Path(font.path).name in self.game.fonts]
        families = [*self._family(fonts, theme.font, "font"), HOUSE_FONT, *dict.fromkeys(own)]
        self._report_missing(rare)
        return fonts, {"fonts": families, "headings": self._family(fonts, theme.heading, "heading") + families}

    def probe(self, markup: str, form: Format, installed: bool = False) -> list[bytes]:
        """Typeset a scrap of our own markup, to see how it comes out."""
        source = f'#set page(width: auto, height: auto, margin: 0pt)\n#set text(font: "{HOUSE_FONT}")\n{markup}'
        compiler = typst.Compiler(source.encode(), root=self.root, font_paths=self._load(installed))
        output = compiler.compile(format=form, ppi=72)
        return output if isinstance(output, list) else [output or b""]

    def _load(self, installed: bool) -> typst.Fonts:
        if installed not in self._loaded:
            self._loaded[installed] = typst.Fonts(installed, font_paths=[TEMPLATES / "fonts", self.root / "fonts"])
        return self._loaded[installed]

    def _family(self, fonts: typst.Fonts, family: str, key: str) -> list[str]:
        if family and family.casefold() not in map(str.casefold, fonts.families()):
            hint = "install it, or list its file under `fonts`"
            self.flaws.append(Flaw("asset", ("theme", key), f"there is no font family `{family}`", hint))
        return [family] * bool(family)

    def _report_missing(self, rare: list[tuple[str, Source]]) -> None:
        """Typst draws a box and says nothing. A character is missing if it looks just like one that no font has."""
        if untried := sorted({c for c, _ in rare if _is_visible(c)} - set(self._known)):
            pages = "\n#pagebreak()\n".join(f"#str.from-unicode({ord(c)})" for c in (_IN_NO_FONT, *untried))
            box, *drawn = (page.partition(b"<defs")[2] for page in self.probe(pages, "svg", installed=True))
            self._known |= {c: picture != box for c, picture in zip(untried, drawn, strict=True)}
        missing: dict[Source, list[str]] = {}
        for c, source in dict.fromkeys(rare):
            if not self._known.get(c, True):
                missing.setdefault(source, []).append(f"{c} (U+{ord(c):04X})")
        for source, characters in missing.items():
            hint = "install a font that has it, or put one beside the source and list it under `fonts`"
            self.flaws.append(Flaw("missing-glyph", source, f"no font has {', '.join(characters[:6])}", hint))


def _is_visible(character: str) -> bool:
    spacing = unicodedata.category(character) in ("Cf", "Zs", "Zl", "Zp")
    return not spacing and "VARIATION" not in unicodedata.name(character, "")


def _texts(data: Any) -> Iterator[tuple[str, Source]]:
    if isinstance(data, dict) and "lines" in data:
        yield "".join(words for line in data["lines"] for words, _ in line["runs"]), data["source"]
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part) if isinstance(part, dict | list) else ()
