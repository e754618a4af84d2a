"""An old Excel workbook as grids."""

import io
from typing import Any

import xlrd

from lockwright.source.sheets.cells import LOST, MAX_COLUMNS, MAX_ROWS, Cell, Grid, Merge
from lockwright.source.sheets.formats import number_cell


def read_xls(data: bytes) -> list[Grid]:
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    return [_grid(book, sheet) for sheet in book.sheets()]


def _grid(book: Any, sheet: Any) -> Grid:
    used = max(
        (row + 1 for row in range(sheet.nrows) if any(value != "" for value in sheet.row_values(row))), default=0
    )
    rows = [[_cell(book, cell) for cell in sheet.row(row)[:MAX_COLUMNS]] for row in range(min(used, MAX_ROWS + 1))]
    grid = Grid(rows, sheet.name, visible=not sheet.visibility, active=bool(sheet.sheet_visible))
    grid.merges = [Merge(top, bottom, left) for top, bottom, left, _ in sheet.merged_cells]
    grid.hidden_rows = {row for row, looks in sheet.rowinfo_map.items() if looks.hidden}
    return grid


def _cell(book: Any, cell: Any) -> Cell:
    if cell.ctype in (xlrd.XL_CELL_DATE, xlrd.XL_CELL_ERROR):
        return LOST
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return Cell("TRUE" if cell.value else "FALSE")
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        return number_cell(cell.value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "")
    return Cell(cell.value)
