"""A designer's text as a terminal's lines."""

import textwrap

from lockwright.runtime.text.blocks import TextTable, blocks
from lockwright.runtime.text.emphasis import Run, runs, splits_a_word
from lockwright.runtime.text.ink import display_width
from lockwright.runtime.text.plain import printable

# While lines are wrapped, these stand for emphasis. They cannot occur in a printable text.
_MARKS = {"bold": "\x01{}\x02", "italic": "\x03{}\x04"}
_ESCAPES = {1: "\x1b[1m", 2: "\x1b[22m", 3: "\x1b[3m", 4: "\x1b[23m"}


def written_out(text: str, width: int, in_colour: bool) -> list[str]:
    """Returns the lines of a text, wrapped to this width."""
    marks = _MARKS
    if not in_colour:
        # Emphasis on part of a word is a clue, so without colour it keeps its stars.
        marks = {"bold": "**{}**", "italic": "*{}*"} if splits_a_word(runs(text)) else {}

    def marked(parts: list[Run]) -> str:
        return "".join(marks.get(run.style, "{}").format(printable(run.text)) for run in parts)

    lines: list[str] = []
    for block in blocks(text):
        if isinstance(block, TextTable):
            lines += _table([[marked(cell) for cell in row] for row in block.rows], block.aligns)
            continue
        if block.gap:
            lines.append("")
        marker = f"{block.marker} ".lstrip()
        lines += textwrap.wrap(marker + marked(block.runs), width, subsequent_indent=" " * len(marker)) or [""]
    return [line.translate(_ESCAPES) for line in lines] or [""]


def _table(rows: list[list[str]], aligns: list[str]) -> list[str]:
    def size(cell: str) -> int:
        return display_width(cell.translate(dict.fromkeys(_ESCAPES)))

    def padded(cell: str, width: int, align: str) -> str:
        spare = width - size(cell)
        before = {"start": 0, "center": spare // 2, "end": spare}[align]
        return " " * before + cell + " " * (spare - before)

    widths = [max(map(size, column)) for column in zip(*rows, strict=True)]
    header, *body = (" │ ".join(map(padded, row, widths, aligns)).rstrip() for row in rows)
    return [header, "─┼─".join("─" * width for width in widths), *body]
