"""The fonts of a print job, and the characters that none of them has."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import typst

from lockwright.printing.flaws import Flaw
from lockwright.printing.layout.prose import Source, runs_of
from lockwright.printing.scratch import Scratch
from lockwright.resources import TEMPLATES
from lockwright.runtime.game import Game
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.media.svg import Drawing

Format = Literal["pdf", "svg", "png"]
HOUSE_FONT = "IBM Plex Sans"
# The house font has these, so a game that uses no others need not wait for a scan of the installed fonts.
_COVERED = {*map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x17F))), *"\n–—‘’“”„…€×−•▶"}
_IN_NO_FONT = "\U0010fffd"
# Typst has these two built in. It knows none of CSS's generic families, and sets them all in the text's font.
_GENERIC = {b"monospace": b"DejaVu Sans Mono", b"serif": b"Libertinus Serif"}
_BUILT_IN = {"", HOUSE_FONT, "DejaVu Sans Mono", "Libertinus Serif"}  # each has a bold and an italic
# Plain faces that drawing programs name by default. The house font stands in for them, as another would in a browser.
_PLAIN_FACES = re.compile(
    r"|inherit|sans|(sans-)?serif|monospace|system-ui|arial(mt)?|helvetica( neue)?|verdana|calibri|segoe ui"
)


def with_real_fonts(svg: bytes) -> bytes:
    """Returns an SVG in which `serif` and `monospace` are replaced by fonts that Typst has."""

    def named(declaration: re.Match[bytes]) -> bytes:
        return re.sub(rb"(?<![\w-])(monospace|serif)(?![\w-])", lambda family: _GENERIC[family[0]], declaration[0])

    return re.sub(rb"""font(-family)?\s*(=\s*"[^"]*"|=\s*'[^']*'|:[^;}<>]*)""", named, svg)


@cache
def _usual_fonts(installed: bool) -> typst.Fonts:
    """Returns the usual fonts, which are kept between runs.

    The studio typesets after every edit, and a scan of the installed fonts takes longer than that.
    """
    return typst.Fonts(installed, font_paths=[TEMPLATES / "fonts"])


class Fonts:
    """Loads a game's fonts, and adds a flaw for each font or character that is missing."""

    def __init__(self, scratch: Scratch, game: Game, assets: Mapping[str, bytes], flaws: list[Flaw]) -> None:
        self.scratch = scratch
        self.root = root = scratch.root
        self.game = game
        self.flaws = flaws
        (root / "fonts").mkdir()
        for name in game.fonts:
            (root / "fonts" / name).write_bytes(assets[name])
        self._loaded: dict[bool, typst.Fonts] = {}
        self._known: dict[str, bool] = {}  # whether some font has a character

    def for_job(
        self, job: Mapping[str, object], drawings: Mapping[str, Drawing]
    ) -> tuple[typst.Fonts, dict[str, object]]:
        """Returns the fonts to load, and what the templates must know of them.

        `drawings` are the SVGs that hold text.
        """
        theme = self.game.theme
        runs = list(_runs(job))
        texts = [(words, source) for words, _, source in runs]
        texts += [(drawing.letters, ("asset", name)) for name, drawing in drawings.items()]
        rare = [(c, source) for text, source in texts for c in sorted(set(text) - _COVERED)]
        has_own_font = not {theme.font, theme.heading} <= _BUILT_IN
        fonts = self._load(installed=bool(rare or drawings or has_own_font or theme.template))
        own = [font.family for font in fonts.fonts() if font.path and Path(font.path).name in self.game.fonts]
        families = [*self._family(fonts, theme.font, "font"), HOUSE_FONT, *dict.fromkeys(own)]
        headings = self._family(fonts, theme.heading, "heading") + families
        self._report_missing(rare)
        self._report_families(fonts, drawings)
        lacking = {}
        for style in ("bold", "italic"):
            letters = {c for words, its, _ in runs if its == style for c in words if c.isalnum()}
            doubtful = sorted(letters if has_own_font else letters - _COVERED)
            lacking[style] = self._unchanged_by(style, doubtful, families)
            if theme.heading and style == "italic":
                lacking[style] += self._unchanged_by(style, doubtful, headings)
        return fonts, {"fonts": families, "headings": headings, "lacking": lacking}

    @staticmethod
    def are_our_own(fonts: typst.Fonts) -> bool:
        """Whether these are only the fonts that come with Lockwright, which do not change from one run to the next."""
        return fonts is _usual_fonts(False)

    def probe(self, markup: str, form: Format, installed: bool = False) -> list[bytes]:
        """Typesets a scrap of our own markup, to see how it comes out."""
        page = "#set page(width: auto, height: auto, margin: 0pt, fill: none)"
        source = f'{page}\n#set text(font: "{HOUSE_FONT}")\n{markup}'
        self.scratch.supply(markup)
        compiler = typst.Compiler(source.encode(), root=self.root, font_paths=self._load(installed))
        output = compiler.compile(format=form, ppi=72, timestamp=0)
        return output if isinstance(output, list) else [output or b""]

    def _shapes(self, characters: list[str], families: list[str], style: str = "") -> list[bytes]:
        """Returns how each is drawn."""
        (self.root / "probe.json").write_text(json.dumps([families, characters]), "ascii")
        letter = {"": "letter", "bold": "strong(letter)", "italic": "emph(letter)"}[style]
        markup = '#let (families, letters) = json("probe.json")\n#set text(font: families)\n'
        markup += f"#for letter in letters {{ page({letter}) }}"
        return [page.partition(b"<defs")[2] for page in self.probe(markup, "svg", installed=True)]

    def _unchanged_by(self, style: str, letters: list[str], families: list[str]) -> list[str]:
        """Returns the letters that this style leaves as they are.

        Typst does not make up a bold or an italic that a font lacks, and says nothing.
        """
        if not letters:
            return []
        shapes = zip(letters, self._shapes(letters, families), self._shapes(letters, families, style), strict=True)
        return [letter for letter, usual, styled in shapes if usual == styled]

    def _report_families(self, fonts: typst.Fonts, drawings: Mapping[str, Drawing]) -> None:
        known = set(map(str.casefold, fonts.families())) if drawings else set()
        for name, drawing in drawings.items():
            for family in drawing.families:
                if family.casefold() not in known and not _PLAIN_FACES.fullmatch(family.casefold()):
                    message = Phrase(
                        "this picture's text asks for the font `{family}`, and is printed in another", family=family
                    )
                    hint = Phrase(
                        "list that font's file under `fonts`, or convert the text to paths in your drawing program"
                    )
                    self.flaws.append(Flaw("lost-art", ("asset", name), message, hint))

    def _load(self, installed: bool) -> typst.Fonts:
        if not self.game.fonts:
            return _usual_fonts(installed)
        if installed not in self._loaded:
            self._loaded[installed] = typst.Fonts(installed, font_paths=[TEMPLATES / "fonts", self.root / "fonts"])
        return self._loaded[installed]

    def _family(self, fonts: typst.Fonts, family: str, key: str) -> list[str]:
        if family and family.casefold() not in map(str.casefold, fonts.families()):
            hint = Phrase("install it, or list its file under `fonts`")
            self.flaws.append(
                Flaw("asset", ("theme", key), Phrase("there is no font family `{family}`", family=family), hint)
            )
            return []
        return [family] if family else []

    def _report_missing(self, rare: list[tuple[str, Source]]) -> None:
        """Reports characters that no font has.

        Typst draws a box and says nothing. A character is missing if it looks just like one that no font has.
        """
        if untried := sorted({c for c, _ in rare if _is_visible(c)} - set(self._known)):
            box, *drawn = self._shapes([_IN_NO_FONT, *untried], [HOUSE_FONT])
            self._known |= {c: picture != box for c, picture in zip(untried, drawn, strict=True)}
        missing: dict[Source, list[str]] = {}
        for c, source in dict.fromkeys(rare):
            if not self._known.get(c, True):
                missing.setdefault(source, []).append(f"{c} (U+{ord(c):04X})")
        for source, characters in missing.items():
            hint = Phrase("install a font that has it, or put one beside the source and list it under `fonts`")
            self.flaws.append(
                Flaw("missing-glyph", source, Phrase("no font has {list}", list=", ".join(characters[:6])), hint)
            )


def _is_visible(character: str) -> bool:
    spacing = unicodedata.category(character) in ("Cc", "Cf", "Zs", "Zl", "Zp")
    return not spacing and "VARIATION" not in unicodedata.name(character, "")


def _words_in(term: dict[str, Any]) -> Iterator[str]:
    """Yields what a formula holds beyond the signs and letters of mathematics, which its own font has."""
    yield "".join(
        c
        for c in term["text"]
        if term["tag"] == "mtext" or not re.match("[\0-\u03ff\u2000-\u2aff\U0001d400-\U0001d7ff]", c)
    )
    for part in term["parts"]:
        yield from _words_in(part)


def _runs(data: Any) -> Iterator[tuple[str, str, Source]]:
    """Yields the words, style and source of every run of text in a job."""
    if isinstance(data, dict) and "lines" in data:
        for words, style, *inline in (run for line in data["lines"] for run in runs_of(line)):
            if not inline:
                yield words, style, data["source"]
            elif inline[0]["formula"]:
                yield "".join(_words_in(inline[0]["formula"])), "", data["source"]
    elif isinstance(data, dict) and "mark" in data and "name" in data:
        yield data["name"], "", ("", "teams")
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _runs(part) if isinstance(part, dict | list) else ()
