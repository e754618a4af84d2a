"""An Excel workbook as grids."""

import datetime
import io
import warnings
import zipfile
from itertools import islice
from typing import Any, Literal

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from lockwright.source.sheets.cells import LOST_CELL, MAX_COLUMNS, MAX_ROWS, Cell, CellRun, Grid, Merge, text_cell
from lockwright.source.sheets.formats import number_cell, time_cell
from lockwright.source.sheets.pasted import floating, in_cell
from lockwright.source.xml import elements_of

_HEIGHTS: dict[str, Literal["", "raised", "lowered"]] = {"superscript": "raised", "subscript": "lowered"}


def read_xlsx(data: bytes, archive: zipfile.ZipFile) -> list[Grid]:
    """Returns each sheet of an Excel workbook. `archive` is the same file, opened as a zip."""
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, rich_text=True)
        return [_grid(sheet, sheet is book.active, archive) for sheet in book.worksheets]


def _grid(sheet: Any, active: bool, archive: zipfile.ZipFile) -> Grid:
    sheet.reset_dimensions()  # some programs record a wrong size
    grid = Grid([], sheet.title, sheet.sheet_state == "visible", active)
    # Reading row by row, which keeps to our limits, openpyxl passes over these things.
    uncomputed = set()
    row = 0
    last_used = 0
    styled: dict[object, CellRichText] = {}
    with archive.open(sheet._worksheet_path) as xml:
        for element in elements_of(xml):
            tag = element.tag.rpartition("}")[2]
            if tag == "c" and element.get("vm") and (picture := in_cell(archive, int(element.attrib["vm"]))):
                left, top, _, _ = (edge or 1 for edge in range_boundaries(element.get("r", "A1")))
                grid.pictures.append((top - 1, left - 1, picture))
            elif tag == "c" and (inline := element.find("{*}is[{*}r]")) is not None:
                styled[range_boundaries(element.get("r", "A1"))[:2]] = CellRichText.from_tree(inline)  # type: ignore[arg-type]
            elif tag == "c" and element.find("{*}f") is not None:
                value = element.findtext("{*}v")
                if value is None or (not value and element.get("t") != "str"):
                    uncomputed.add(range_boundaries(element.get("r", "A1"))[:2])
            elif tag == "mergeCell":
                left, top, _, bottom = (edge or 1 for edge in range_boundaries(element.attrib["ref"]))
                grid.merges.append(Merge(top - 1, bottom, left - 1))
            elif tag == "row":
                row = int(element.get("r", row + 1))
                if element.get("hidden") in ("1", "true"):
                    grid.hidden_rows.add(row - 1)
                if any(text.strip() for text in element.itertext()):
                    last_used = row
                element.clear()
    for row, cells in enumerate(islice(sheet.iter_rows(max_col=MAX_COLUMNS), min(last_used, MAX_ROWS + 1)), 1):
        grid.rows.append(
            [
                LOST_CELL if (column, row) in uncomputed else _cell(cell, styled.get((column, row), cell.value))
                for column, cell in enumerate(cells, 1)
            ]
        )
    for row, column, _ in grid.pictures:
        if row < len(grid.rows) and column < len(grid.rows[row]):
            grid.rows[row][column] = Cell()  # it holds an error, for programs that know no pictures
    grid.pictures += floating(archive, sheet._worksheet_path)
    return grid


def _cell(cell: Any, value: Any) -> Cell:
    if isinstance(value, datetime.time):
        return time_cell(value, cell.number_format or "")
    if isinstance(value, datetime.date | datetime.timedelta):
        return LOST_CELL
    if isinstance(value, bool):
        return Cell(str(value).upper())
    if isinstance(value, int | float):
        return number_cell(value, cell.number_format or "")
    parts = value if isinstance(value, CellRichText) else [value] if value else []
    return text_cell([_run(unescape(str(part)), getattr(part, "font", cell.font)) for part in parts])


def _run(text: str, font: Any) -> CellRun:
    if font is None:
        return CellRun(text)
    return CellRun(text, bool(font.b), bool(font.i), bool(font.u), _HEIGHTS.get(font.vertAlign, ""))
