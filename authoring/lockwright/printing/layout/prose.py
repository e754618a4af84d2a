"""Users' text as data for the templates: lines, their direction, and runs of emphasis."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, TypedDict

from lockwright.runtime.shape import to_data
from lockwright.runtime.text.blocks import Line, Table, blocks
from lockwright.runtime.text.emphasis import Run

Source = tuple[str, str]  # a card's name (or "" for the game) and the key that holds the text
SetRun = tuple[Any, ...]  # its words and its style; for a formula, a picture or a badge, that comes third
_RIGHT_TO_LEFT = ("ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "ps", "sd", "syr", "ug", "ur", "yi")


class SetLine(TypedDict):
    """A paragraph, an item of a list, or a table."""

    runs: list[SetRun]
    rtl: bool
    gap: bool
    marker: str
    rows: list[list[list[SetRun]]]
    aligns: list[str]


class Prose(TypedDict):
    lines: list[SetLine]
    source: Source


def prose(text: str, source: Source = ("", "")) -> Prose | None:
    lines = [_line(block) for block in blocks(text)]
    return {"lines": lines, "source": source} if lines else None


def runs_of(line: SetLine) -> Iterator[SetRun]:
    yield from line["runs"]
    yield from (run for row in line["rows"] for cell in row for run in cell)


def _line(block: Line | Table) -> SetLine:
    line = SetLine(runs=[], rtl=False, gap=False, marker="", rows=[], aligns=[])
    if isinstance(block, Table):
        line["rows"] = [[list(map(_run, cell)) for cell in row] for row in block.rows]
        line["aligns"] = block.aligns
    else:
        line["runs"], line["gap"], line["marker"] = list(map(_run, block.runs)), block.gap, block.marker
    line["rtl"] = _right_to_left("".join(run[0] for run in runs_of(line) if len(run) == 2))
    return line


def _run(run: Run) -> SetRun:
    if run.inline:
        return run.text, run.style, to_data(run.inline)
    # French sets a space before these marks, and it must not break the line.
    return re.sub(r" (?=[!?;:»](?:\s|$|[.,]))|(?<=«) ", "\u00a0", run.text), run.style


def is_set_from_right(language: str) -> bool:
    code, _, script = language.partition("-")
    return script in ("ARAB", "HEBR") or (code in _RIGHT_TO_LEFT and script != "LATN")


def _right_to_left(text: str) -> bool:
    """By the first letter that has a direction, as Unicode lays down."""
    return next((kind for c in text if (kind := unicodedata.bidirectional(c)) in ("L", "R", "AL")), "L") != "L"
