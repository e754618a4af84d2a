"""CSV and TSV text as grids: one for each separator that it might have."""

import csv
import io
import re

from lockwright.runtime.text.phrases import Phrase
from lockwright.source.sheets.cells import MAX_ROWS, Cell, Grid

FORMULA_START = re.compile(r"'*\s*[=+\-@]")


def splittings(text: str) -> list[Grid]:
    """Returns the text as a grid for each separator that it might have."""
    declared = re.match(r'"?sep=([^\r\n"])"?\s*?\r?\n', text, re.IGNORECASE)
    text = "\n" + text[declared.end() :] if declared else text  # the rows keep their numbers
    lines = io.StringIO(text, newline="").readlines()
    while lines and not lines[-1].replace('""', "").strip(",;|\t\r\n "):
        lines.pop()  # a spreadsheet saves every row down to the last one that has a format
    return [
        _split(lines, separator)
        for separator in (declared[1] if declared else ",;\t|")
        if separator in text or separator == ","
    ] or [Grid([])]


def _split(lines: list[str], separator: str) -> Grid:
    grid = Grid([])
    position = 0
    width = 0
    while position < len(lines) and len(grid.rows) <= MAX_ROWS:
        row, used = _row(lines, position, separator)
        if row is None or _swallows_rows(row, separator, width):
            row = lines[position].rstrip("\r\n").split(separator)
            used = 1
            # A program that writes tabs may know no quotes, so that a quote is only a quote. With commas, who knows?
            if separator != "\t" or len(row) > width > 1:
                grid.fault = grid.fault or (
                    len(grid.rows),
                    Phrase("a quote in this row is not closed where its cell ends"),
                )
        grid.rows.append([Cell(text[1:] if text[:1] == "'" and FORMULA_START.match(text) else text) for text in row])
        position = position + used
        width = max(width, len(row))
    return grid


def _row(lines: list[str], position: int, separator: str) -> tuple[list[str] | None, int]:
    """Returns the row that starts at this line, and how many lines it takes. None if its quotes do not pair up."""
    for padded in (False, True):
        rest = (lines[later] for later in range(position, len(lines)))
        if padded:
            rest = (re.sub(rf'" +(?={re.escape(separator)}|\r?$)', '"', line) for line in rest)
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=separator != " ", strict=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            continue
    return None, 1


def _swallows_rows(row: list[str], separator: str, width: int) -> bool:
    """Whether a cell of this row has swallowed other rows.

    Two stray quotes in different rows make one cell of all that lies between them.
    """
    for text in row:
        lines = text.splitlines()
        # In prose, a space follows a comma.
        breaks = len(re.findall(re.escape(separator) + "(?! )", text))
        if (
            len(lines) > 1
            and width > 1
            and breaks >= (width - 1) * (len(lines) - 1)
            and (separator == "\t" or width > 2)
        ):
            return True
    return False
