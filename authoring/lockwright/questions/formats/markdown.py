"""Markdown, which markdown-it takes apart. What it would show is then read as any typed list is."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from lockwright.findings import Phrase
from lockwright.questions.formats.html import Html
from lockwright.questions.formats.lines import Line, ListPicture
from lockwright.questions.rich import CODE, FORMULA, Rich

_SIGNS = re.compile(
    r"(?m)\A\s*#{1,6} \S|^#{2,6} \S|^\s*[-*] \[[ xX]\]|^\s*```|!\[[^\]]*\]\(|(?<![\w*])\*\*\w[^*\n]*\*\*(?![\w*])"
)
_CODE_OR_FORMULA = re.compile(
    rf"(?s)(?P<code>```.*?```|`[^`\n]+`)|{FORMULA.pattern.removeprefix('(?s)')}|(?<=\w)\*(?=\w)|\b__[a-z]+__\b"
)
_KNOWN_TAG = re.compile(
    r"(?i)</?(b|i|u|em|strong|su[bp]|br|img|code|kbd|mark|span|a|p|pre|details|summary|s|del)\b|<!--"
)


def is_like(text: str) -> bool:
    """Whether a text has the signs of Markdown."""
    return bool(_SIGNS.search(text))


@cache
def _parser() -> MarkdownIt:
    # An indented line is a choice more often than code, and a line of underscores is a gap.
    return MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable(["code", "lheading"])


def _protected(text: str) -> str:
    """Escapes what must stay as it was typed.

    Markdown would eat the backslashes of a formula, the stars of 2*3*4, and the lines of `__init__`.
    """

    def escaped(found: re.Match[str]) -> str:
        return found[0] if found["code"] else re.sub(r"[\\*_`\[\]<>&~|]", r"\\\g<0>", found[0])

    return _CODE_OR_FORMULA.sub(escaped, text)


def as_html(text: str) -> str:
    """Returns Markdown as HTML, with its formulas left as they are."""
    html: str = _parser().render(_protected(text))
    return html


def lines_of(text: str, find: Callable[[str, str], ListPicture]) -> list[Line]:
    """Returns a Line for each line of the file that shows something, and an empty one for each that is empty."""
    indents = [len(line) - len(line.lstrip()) for line in text.expandtabs(4).split("\n")]
    shown = {line.number: line for line in _shown(_parser().parse(_protected(text)), indents, find)}
    empty = {number: Line(number) for number, line in enumerate(text.split("\n"), 1) if not line.strip()}
    return [line for _, line in sorted((empty | shown).items())]


def _shown(tokens: list[Token], indents: list[int], find: Callable[[str, str], ListPicture]) -> Iterator[Line]:
    marker = ""
    numbers = list[int | None]()
    cells = list[Rich]()
    for position, token in enumerate(tokens):
        first = token.map[0] + 1 if token.map else 0
        before = tokens[position - 1].type
        if token.type in ("ordered_list_open", "bullet_list_open"):
            numbers.append(0 if token.type == "ordered_list_open" else None)
        elif token.type in ("ordered_list_close", "bullet_list_close"):
            numbers.pop()
        elif token.type == "list_item_open":
            if numbers[-1] is not None:
                numbers[-1] = max(numbers[-1] + 1, int(token.info))
            marker = "  " * (len(numbers) - 1) + (f"{numbers[-1] or ''}{token.markup} ")
        elif token.type == "fence":
            for number, code in enumerate(token.content.rstrip("\n").split("\n"), first + 1):
                yield Line(number, Rich.of(code.expandtabs(4).rstrip(), CODE), is_verbatim=True)
        elif token.type == "hr":
            yield Line(first, Rich.of("---"))
        elif token.type == "html_block":
            yield _line(first, re.sub(r"(?s)<summary>.*?</summary>|</?details>", "", token.content), find)
        elif token.type == "inline" and before in ("th_open", "td_open"):
            cells.append(_line(first, _inline_html(token), find).rich)
            if tokens[position + 2].type == "tr_close":
                rule = "\n|" + "---|" * len(cells) if before == "th_open" else ""
                yield Line(first, Rich.of("| ") + Rich.join(cells, " | ") + Rich.of(f" |{rule}"), is_verbatim=True)
                cells = []
        elif token.type == "inline":
            for offset, html in enumerate(re.split(r"<br ?/>\n", _inline_html(token))):
                line = _line(first + offset, html, find)
                line.rich = Rich.of(" " * indents[first + offset - 1] if offset else marker) + line.rich
                line.is_heading = before == "heading_open"
                yield line
            marker = ""


def _inline_html(token: Token) -> str:
    for child in token.children or ():
        if child.type == "html_inline" and not _KNOWN_TAG.match(child.content):
            child.type = "text"  # such as the <int> of List<int>
    html: str = _parser().renderer.render([token], _parser().options, {})
    return html


def _line(number: int, html: str, find: Callable[[str, str], ListPicture]) -> Line:
    read = Html(html, find)
    fault = read.fault or (Phrase("it has a link, which a card cannot follow") if read.has_a_link else None)
    return Line(number, read.rich, pictures=read.pictures, fault=fault)
