"""A question's text on its way to a card: from HTML, and into a source, with nothing taken for what it is not."""

import re
from html.parser import HTMLParser

from lockwright.findings import Phrase
from lockwright.puzzles.telling import as_written
from lockwright.source.formulas.reading import read_formula
from lockwright.source.formulas.spelling import spelled

# One dollar opens a formula only round something that no price has.
_FORMULA = re.compile(
    r"(?s)\\\((.+?)\\\)|\\\[(.+?)\\\]|\$\$(.+?)\$\$|(?<![\w$])\$(?=[^$\n]*[\\^_])(\S(?:[^$\n]*\S)?)\$(?![\w$])"
)
_RAISED = {
    "sup": str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"),
    "sub": str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}
_BLOCKS = ("p", "div", "br", "li", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote")
_NOT_ON_A_CARD = ("table", "math", "svg", "audio", "video", "iframe", "object", "s", "del", "strike", "u")
_CHANGES_THE_SENSE = re.compile(r"vertical-align: *su|underline|line-through|display: *none|multilang")


def _parts(text: str) -> list[tuple[str, bool]]:
    """Each with whether it is a formula."""
    return [(part, n % 5 > 0) for n, part in enumerate(_FORMULA.split(text)) if part]


def as_read(text: str) -> str:
    """As a pupil would read it. Raises BadFormula."""
    return "".join(spelled(read_formula(part)) if is_formula else part for part, is_formula in _parts(text))


def as_source(text: str) -> str:
    parts = (f"{{${' '.join(part.split())}$}}" if is_formula else as_written(part) for part, is_formula in _parts(text))
    return "".join(parts)


class Html(HTMLParser):
    """Its text, its pictures, and anything in it that a card cannot show."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.pictures: list[tuple[str, str]] = []  # each one's address, and what it shows
        self.fault: Phrase | None = None
        self._parts: list[str] = []
        self._open: list[str] = []
        self._numbers: list[int | None] = []
        self.feed(html)
        self.close()
        self.text = "\n".join(filter(None, (line.strip() for line in "".join(self._parts).split("\n"))))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        looks = " ".join(value or "" for name, value in attrs if name in ("style", "class"))
        is_own_list = tag == "ol" and ("list-style" in looks or dict(attrs).keys() & {"type", "start", "reversed"})
        if tag in _NOT_ON_A_CARD or is_own_list or _CHANGES_THE_SENSE.search(looks):
            self.fault = Phrase("it has a `{tag}`, which a card cannot show", tag=tag)
        elif tag == "img":
            self.pictures.append((dict(attrs).get("src") or "", dict(attrs).get("alt") or ""))
        elif tag in ("sup", "sub", "script", "style", "pre"):
            self._open.append(tag)
        elif tag in ("ol", "ul"):
            self._numbers.append(0 if tag == "ol" else None)
        self._parts.append("\n" * (tag in _BLOCKS))
        if tag == "li" and self._numbers:
            number = self._numbers[-1] = None if self._numbers[-1] is None else self._numbers[-1] + 1
            self._parts.append(f"{number}. " if number else "• ")

    def handle_endtag(self, tag: str) -> None:
        if self._open[-1:] == [tag]:
            self._open.pop()
        elif tag in ("ol", "ul") and self._numbers:
            self._numbers.pop()
        self._parts.append("\n" * (tag in _BLOCKS))

    def handle_data(self, data: str) -> None:
        inside = self._open[-1] if self._open else ""
        if inside in _RAISED and set(map(ord, data)) <= _RAISED[inside].keys():
            self._parts.append(data.translate(_RAISED[inside]))
        elif inside in _RAISED:
            self._parts.append(rf"\({{}}{'^' if inside == 'sup' else '_'}{{\text{{{data}}}}}\)")
        elif inside not in ("script", "style"):
            self._parts.append(data if inside == "pre" else re.sub(r"\s+", " ", data))
