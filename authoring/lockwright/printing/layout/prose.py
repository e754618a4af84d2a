"""Users' text as data for the templates: lines, their direction, and runs of emphasis."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, TypedDict

from lockwright.runtime.shape import to_data
from lockwright.runtime.text.blocks import TextLine, TextTable, blocks
from lockwright.runtime.text.direction import runs_from_right
from lockwright.runtime.text.emphasis import Run

Source = tuple[str, str]  # a card's name (or "" for the game) and the key that holds the text
SetRun = tuple[Any, ...]  # its words and its style; for a formula, a picture or a badge, that comes third


class SetLine(TypedDict):
    """A paragraph, an item of a list, or a table."""

    runs: list[SetRun]
    rtl: bool
    gap: bool
    marker: str
    rows: list[list[list[SetRun]]]
    aligns: list[str]


class Prose(TypedDict):
    """A text as lines, with where it was written."""

    lines: list[SetLine]
    source: Source


def prose(text: str, source: Source = ("", "")) -> Prose | None:
    """Returns a text as the templates take it, or None if it is empty."""
    lines = _lines(text)
    return {"lines": lines, "source": source} if lines else None


@lru_cache(20_000)
def _lines(text: str) -> list[SetLine]:
    """Returns a text's lines, which nobody may change. The studio asks for those of every card after each key."""
    return [_line(block) for block in blocks(text)]


def runs_of(line: SetLine) -> Iterator[SetRun]:
    """Yields every run of a line, those in a table's cells too."""
    yield from line["runs"]
    yield from (run for row in line["rows"] for cell in row for run in cell)


def pictures_in(texts: Iterable[Prose | None]) -> list[str]:
    """Returns the assets that stand in the lines of these texts."""
    runs = (run for text in texts if text for line in text["lines"] for run in runs_of(line))
    return [run[2]["art"] for run in runs if len(run) > 2 and run[2]["kind"] == "picture"]


def _line(block: TextLine | TextTable) -> SetLine:
    line = SetLine(runs=[], rtl=False, gap=False, marker="", rows=[], aligns=[])
    if isinstance(block, TextTable):
        line["rows"] = [[list(map(_run, cell)) for cell in row] for row in block.rows]
        line["aligns"] = block.aligns
    else:
        line["runs"] = list(map(_run, block.runs))
        line["gap"] = block.gap
        line["marker"] = block.marker
    line["rtl"] = runs_from_right("".join(run[0] for run in runs_of(line) if len(run) == 2))
    return line


def _run(run: Run) -> SetRun:
    if run.inline:
        return run.text, run.style, to_data(run.inline)
    # French sets a space before these marks, and it must not break the line.
    return re.sub(r" (?=[!?;:»](?:\s|$|[.,]))|(?<=«) ", "\u00a0", run.text), run.style
