"""An old Excel workbook as grids."""

import io
from itertools import pairwise
from typing import Any

import xlrd

from lockwright.source.sheets.cells import LOST_CELL, MAX_COLUMNS, MAX_ROWS, Cell, CellRun, Grid, Merge, text_cell
from lockwright.source.sheets.formats import number_cell, time_cell


def read_xls(data: bytes) -> list[Grid]:
    """Returns each sheet of an old Excel workbook."""
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    return [_grid(book, sheet) for sheet in book.sheets()]


def _grid(book: Any, sheet: Any) -> Grid:
    used = max(
        (row + 1 for row in range(sheet.nrows) if any(value != "" for value in sheet.row_values(row))), default=0
    )
    rows = [
        [
            _cell(book, cell, sheet.rich_text_runlist_map.get((row, n), []))
            for n, cell in enumerate(sheet.row(row)[:MAX_COLUMNS])
        ]
        for row in range(min(used, MAX_ROWS + 1))
    ]
    grid = Grid(rows, sheet.name, visible=not sheet.visibility, active=bool(sheet.sheet_visible))
    grid.merges = [Merge(top, bottom, left) for top, bottom, left, _ in sheet.merged_cells]
    grid.hidden_rows = {row for row, looks in sheet.rowinfo_map.items() if looks.hidden}
    return grid


def _cell(book: Any, cell: Any, changes: list[tuple[int, int]]) -> Cell:
    """Returns one cell. `changes` has each place in its text at which the font changes, with that font."""
    looks = book.xf_list[cell.xf_index]
    number_format = book.format_map[looks.format_key].format_str or ""
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 1:
        return time_cell(xlrd.xldate_as_datetime(cell.value, book.datemode).time(), number_format)
    if cell.ctype in (xlrd.XL_CELL_DATE, xlrd.XL_CELL_ERROR):
        return LOST_CELL
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return Cell("TRUE" if cell.value else "FALSE")
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        return number_cell(cell.value, number_format)
    runs = []
    for (start, index), (end, _) in pairwise([(0, looks.font_index), *changes, (len(cell.value), 0)]):
        font = book.font_list[index]
        run = CellRun(cell.value[start:end], bool(font.bold), bool(font.italic), bool(font.underlined))
        runs.append(
            run._replace(height="raised" if font.escapement == 1 else "lowered" if font.escapement == 2 else "")
        )
    return text_cell(runs)
