"""A designer's text as lines, list items and tables. Cards, the app and the terminal all draw these."""

import re
from dataclasses import dataclass, field

from lockwright.runtime.text.emphasis import Run, runs

_RULE = re.compile(r"\s*\|?(\s*:?-+:?\s*\|)*\s*:?-+:?\s*\|?\s*")
_MARKER = re.compile(r"([-*•]|[0-9]{1,2}[.)]) +(?=\S|$)")


@dataclass
class TextLine:
    """One line of a text, which may be an item of a list."""

    runs: list[Run]
    gap: bool = False  # an empty line comes before it
    marker: str = ""  # of a list's item. It stays as it was typed, since it may be part of a clue


@dataclass
class TextTable:
    """A table in a text."""

    rows: list[list[list[Run]]]  # the first is the header
    aligns: list[str] = field(default_factory=list)  # for each column: "start", "center" or "end"


def blocks(text: str) -> list[TextLine | TextTable]:
    """Returns a text as its lines and tables."""
    lines = _split(runs(text), "\n")
    found: list[TextLine | TextTable] = []
    position = 0
    while position < len(lines):
        line = lines[position]
        end = position + 1
        if _has_cells(line) and end < len(lines) and _is_rule(lines[end]):
            while end < len(lines) and _has_cells(lines[end]):
                end += 1
            found.append(_table(line, lines[position + 1], lines[position + 2 : end]))
        elif line:
            found.append(TextLine(line, gap=position > 0 and not lines[position - 1]))
        position = end
    _mark_lists(found)
    return found


def _split(parts: list[Run], separator: str) -> list[list[Run]]:
    pieces: list[list[Run]] = [[]]
    for run in parts:
        for position, words in enumerate([run.text] if run.inline else re.split(separator, run.text)):
            if position:
                pieces.append([])
            if words or run.inline:
                pieces[-1].append(run._replace(text=words))
    return pieces


def _has_cells(line: list[Run]) -> bool:
    return any("|" in run.text and not run.inline for run in line)


def _is_rule(line: list[Run]) -> bool:
    return len(line) == 1 and _has_cells(line) and "--" in line[0].text and bool(_RULE.fullmatch(line[0].text))


def _cells(line: list[Run]) -> list[list[Run]]:
    cells = _split(line, r"\s*(?<!\\)\|\s*")
    # A pipe at either end of the row is its border.
    cells = cells[0 if cells[0] else 1 : None if cells[-1] else -1]
    return [[run._replace(text=run.text.replace("\\|", "|")) for run in cell] for cell in cells]


def _table(header: list[Run], rule: list[Run], body: list[list[Run]]) -> TextTable:
    rows = [_cells(line) for line in (header, *body)]
    width = max(1, *map(len, rows))
    dashes = [cell[0].text.strip() for cell in _cells(rule)] + ["-"] * width
    aligns = ["start" if each[-1] != ":" else "center" if each[0] == ":" else "end" for each in dashes[:width]]
    return TextTable([row + [[]] * (width - len(row)) for row in rows], aligns)


def _mark_lists(found: list[TextLine | TextTable]) -> None:
    """Marks the blocks that are items of a list. It takes two items in a row to make a list."""
    markers = [
        _MARKER.match(block.runs[0].text) if isinstance(block, TextLine) and not block.runs[0].inline else None
        for block in found
    ]
    for position, (block, marker) in enumerate(zip(found, markers, strict=True)):
        neighbours = markers[max(0, position - 1) : position] + markers[position + 1 : position + 2]
        if marker and isinstance(block, TextLine) and any(neighbours):
            first = block.runs[0]._replace(text=block.runs[0].text[marker.end() :])
            block.marker = marker[1]
            block.runs = [first, *block.runs[1:]]
