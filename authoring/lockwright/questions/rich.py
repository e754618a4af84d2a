"""Text with its bold, italic and highlighting, on its way from a teacher's file to the markup of a source."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from lockwright.puzzles.wording import as_written
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.inlines import Inline, encode
from lockwright.source.formulas.one_line import spelled
from lockwright.source.formulas.reading import read_formula

BOLD = "b"
ITALIC = "i"
UNDERLINED = "u"
HIGHLIGHTED = "h"
COLOURED = "k"
CODE = "c"
# One dollar opens a formula only round something that no price has.
FORMULA = re.compile(
    r"(?s)\\\((.+?)\\\)|\\\[(.+?)\\\]|\$\$(.+?)\$\$|(?<![\w$])\$(?=[^$\n]*[\\^_])(\S(?:[^$\n]*\S)?)\$(?![\w$])"
)


@dataclass(frozen=True)
class Rich:
    """A text, and the styles of each of its characters. A formula stands between \\( and \\)."""

    text: str = ""
    styles: tuple[str, ...] = ()

    @staticmethod
    def of(text: str, style: str = "") -> "Rich":
        return Rich(text, (style,) * len(text))

    @staticmethod
    def join(parts: Iterable["Rich"], between: str = "") -> "Rich":
        pieces = [piece for part in parts for piece in (Rich.of(between), part)][1:]
        return Rich("".join(each.text for each in pieces), tuple(style for each in pieces for style in each.styles))

    def __bool__(self) -> bool:
        return bool(self.text.strip())

    def __add__(self, other: "Rich") -> "Rich":
        return Rich(self.text + other.text, self.styles + other.styles)

    def part(self, start: int, end: int | None = None) -> "Rich":
        return Rich(self.text[start:end], self.styles[start:end])

    def strip(self) -> "Rich":
        return self.part(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    def split_lines(self) -> list["Rich"]:
        return [self.part(*line.span()) for line in re.finditer("(?m)^.*$", self.text)]

    def is_all(self, style: str) -> bool:
        """Whether all its letters and digits have this style."""
        own = [styles for character, styles in zip(self.text, self.styles, strict=True) if character.isalnum()]
        return bool(own) and all(style in styles for styles in own)

    def has(self, style: str) -> bool:
        return any(style in own for character, own in zip(self.text, self.styles, strict=True) if character.isalnum())

    def without(self, style: str) -> "Rich":
        return Rich(self.text, tuple(own.replace(style, "") for own in self.styles))


def as_source(rich: Rich) -> str:
    """Returns the text in the markup of docs/text.md.

    A style that the whole text has stresses nothing, and is dropped.
    """
    for style in (BOLD, ITALIC, HIGHLIGHTED):
        rich = rich.without(style) if rich.is_all(style) else rich
    parts = []
    position = 0
    for formula in FORMULA.finditer(rich.text):
        if CODE not in rich.styles[formula.start()]:
            latex = " ".join(next(filter(None, formula.groups())).split())
            # The whole part of a mixed number goes into its formula, or 1 and a half would be read as 11/2.
            whole = (
                re.search("[0-9]+$", rich.text[position : formula.start()]) if re.match(r"\\.?frac", latex) else None
            )
            end = formula.start() - (len(whole[0]) if whole else 0)
            parts += [_with_emphasis(rich.part(position, end)), f"{{${rich.text[end : formula.start()]}{latex}$}}"]
            position = formula.end()
    return "".join([*parts, _with_emphasis(rich.part(position))])


def _with_emphasis(rich: Rich) -> str:
    def stars(character: tuple[str, str]) -> str:
        letter, styles = character
        return "" if letter == "\n" else "**" if BOLD in styles or HIGHLIGHTED in styles else "*" * (ITALIC in styles)

    parts = []
    for mark, characters in groupby(zip(rich.text, rich.styles, strict=True), stars):
        text = as_written("".join(letter for letter, _ in characters))
        words = text.strip()
        parts.append(text.replace(words, f"{mark}{words}{mark}", 1) if mark and any(map(str.isalnum, words)) else text)
    source = "".join(parts)
    # Markup cannot say every stress, such as on one digit of a number. The words must come through all the same.
    return source if as_plain_text(source) == rich.text else as_written(rich.text)


def compiled(source: str) -> str:
    """Returns the text with its formulas set and its doubled braces made single. Raises BadFormula."""

    def set_in(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0][0]
        formula = read_formula(found[1])
        return encode(Inline("formula", spelled(formula), formula))

    return re.sub(r"(?s)\{\{|\}\}|\{\$(.*?)\$\}", set_in, source)


def as_plain_text(source: str) -> str:
    """Returns the text as a pupil would read it aloud. Raises BadFormula."""
    return plain(compiled(source))


def as_typed(rich: Rich) -> str:
    """Returns the text as a pupil would type it. Raises BadFormula."""
    return " ".join(as_plain_text(as_source(Rich.of(rich.text, CODE if rich.has(CODE) else ""))).split())
