"""HTML as a question's text: with its bold, lists, tables and pictures, and with what a card cannot show named."""

import re
from collections.abc import Callable
from html.parser import HTMLParser

from lockwright.findings import Phrase
from lockwright.questions.formats.lines import ListPicture
from lockwright.questions.rich import BOLD, CODE, HIGHLIGHTED, ITALIC, UNDERLINED, Rich
from lockwright.runtime.text.raised import lowered, raised

LOOKS_LIKE_HTML = re.compile(r"(?i)</(p|b|i|em|strong|su[bp]|span|div|u|code|pre|a|li|td)>|<(br ?/?>|img )|&nbsp;")
_STYLES = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC, "u": UNDERLINED, "mark": HIGHLIGHTED}
_STYLES |= {"code": CODE, "pre": CODE, "tt": CODE, "kbd": CODE}
_STYLES_IN_CSS = {r"font-weight: *(bold|[6-9]00)": BOLD, "font-style: *italic": ITALIC, "underline": UNDERLINED}
_BLOCKS = ("p", "div", "li", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "table", "tr", "hr", "dt", "dd")
_HARMLESS = (
    *_BLOCKS,
    *_STYLES,
    "span",
    "font",
    "a",
    "ul",
    "ol",
    "br",
    "img",
    "sup",
    "sub",
    "td",
    "th",
    "thead",
    "tbody",
)
_HARMLESS += (
    "script",
    "style",
    "small",
    "big",
    "center",
    "abbr",
    "cite",
    "var",
    "samp",
    "dl",
    "colgroup",
    "col",
    "o:p",
)
_HARMLESS += ("html", "body", "meta", "caption", "figure", "figcaption", "label", "section", "wbr", "nobr", "tfoot")
_CHANGES_THE_SENSE = re.compile(r"line-through|display: *none|multilang")
_VOID = ("br", "img", "hr", "col", "meta", "wbr")


def raised_or_lowered(text: str, is_raised: bool, style: str = "") -> Rich:
    """Returns the text raised or lowered, in the characters that Unicode has for that, or else as a formula."""
    if (small := raised(text) if is_raised else lowered(text)) is not None:
        return Rich.of(small, style)
    words = re.sub(r"[\\{}$%&#_^~]", r"\\\g<0>", text)
    return Rich.of(rf"\({{}}{'^' if is_raised else '_'}{{\text{{{words}}}}}\)")


class Html(HTMLParser):
    """Reads one piece of HTML. `find` gives the picture for an address and its description."""

    def __init__(self, html: str, find: Callable[[str, str], ListPicture]) -> None:
        super().__init__()
        self.find = find
        self.pictures: list[ListPicture] = []
        self.fault: Phrase | None = None
        self.has_a_link = False
        self._parts: list[Rich] = []
        self._open: list[tuple[str, str]] = []  # each tag, with its styles
        self._lists: list[tuple[str, int]] = []  # how each is numbered, and its last number
        self._rows = 0
        self._cells = 0
        self.feed(html)
        self.close()
        lines = (line if line.has(CODE) else line.strip() for line in Rich.join(self._parts).split_lines())
        whole = Rich.join(filter(None, lines), "\n")
        self.rich = Rich(whole.text.replace("\u00a0", " ").rstrip(), whole.styles[: len(whole.text.rstrip())])

    def _is_in(self, *tags: str) -> bool:
        return any(tag in tags for tag, _ in self._open)

    def _break(self) -> None:
        self._parts.append(Rich.of(" " if self._is_in("td", "th") else "\n"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        looks = f"{given.get('style', '')} {given.get('class', '')}"
        spans_cells = {given.get("colspan", "1"), given.get("rowspan", "1")} != {"1"}
        is_nested = tag == "table" and self._is_in("table")
        if (
            tag not in _HARMLESS
            or _CHANGES_THE_SENSE.search(looks)
            or spans_cells
            or is_nested
            or "list-style" in looks
        ):
            self.fault = Phrase("it has a `{tag}`, which a card cannot show", tag=tag)
        if tag in (*_BLOCKS, "br"):
            self._break()
        if tag == "img":
            self.pictures.append(self.find(given.get("src", ""), given.get("alt", "")))
        self.has_a_link |= tag == "a" and bool(given.get("href", "#").lstrip("#"))
        self._begin_list_or_table(tag, given)
        if lifted := re.search(r"vertical-align: *(su[bp])", looks):
            self._open.append((tag, lifted[1]))
        elif tag not in _VOID:
            own = "".join(style for css, style in _STYLES_IN_CSS.items() if re.search(css, looks))
            self._open.append((tag, tag if tag in ("sup", "sub") else _STYLES.get(tag, "") + own))

    def _begin_list_or_table(self, tag: str, given: dict[str, str]) -> None:
        if tag in ("ol", "ul"):
            start = given.get("start", "")
            self._lists.append(
                (given.get("type", "1") if tag == "ol" else "", int(start[:4]) - 1 if start.isdecimal() else 0)
            )
        elif tag == "li" and self._lists:
            kind, number = self._lists[-1] = self._lists[-1][0], self._lists[-1][1] + 1
            self._parts.append(Rich.of(f"{list_label(number, kind)}. " if kind else "• "))
        elif tag == "table":
            self._rows = 0
        elif tag == "tr":
            self._cells = 0
            self._parts.append(Rich.of("|"))
        elif tag in ("td", "th"):
            self._cells += 1
            self._parts.append(Rich.of(" "))

    def handle_endtag(self, tag: str) -> None:
        if self._is_in(tag):
            while self._open.pop()[0] != tag:
                pass
        if tag in ("ol", "ul") and self._lists:
            self._lists.pop()
        elif tag in ("td", "th"):
            self._parts.append(Rich.of(" |"))
        elif tag == "tr":
            self._rows += 1
            self._parts.append(Rich.of("\n|" + "---|" * self._cells if self._rows == 1 else ""))
        if tag in _BLOCKS:
            self._break()

    def handle_data(self, data: str) -> None:
        if self._is_in("script", "style") or (self._is_in("table") and not self._is_in("td", "th", "caption")):
            return
        styles = [style for _, style in self._open]
        style = "".join(each for each in styles if each not in ("sup", "sub"))
        text = data.expandtabs(4) if self._is_in("pre") else re.sub(r"[ \t\r\n]+", " ", data)
        if text.strip() and ("sup" in styles or "sub" in styles):
            self._parts.append(raised_or_lowered(text.strip(), "sup" in styles, style))
            self._parts.append(Rich.of(text[len(text.rstrip()) :]))
        else:
            self._parts.append(Rich.of(text.replace("|", "\\|") if self._is_in("table") else text, style))


def list_label(number: int, kind: str) -> str:
    """Returns the label of an item in a list that is numbered as 1, a, A, i or I."""
    if kind in ("a", "A") and 1 <= number <= 26:
        return chr(ord(kind) + number - 1)
    if kind in ("i", "I") and 1 <= number < 40:
        roman = "x" * (number // 10) + ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"][number % 10]
        return roman.upper() if kind == "I" else roman
    return str(number)
