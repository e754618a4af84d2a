"""Rows of text as a CSV or XLSX file in which no cell is a formula."""

import base64
import csv
import io
import re

from lockwright.runtime.text.plain import printable
from lockwright.source.sheets.cells import CARRIER
from lockwright.source.sheets.delimited import FORMULA_START

LONGEST_CELL = 32_000
Rows = list[list[str]]


def csv_bytes(rows: Rows) -> bytes:
    """Returns the rows as a CSV file.

    An apostrophe keeps a cell from being run as a formula. The BOM tells Excel that this is UTF-8.
    """
    output = io.StringIO()
    guarded = [[f"'{cell}" if FORMULA_START.match(cell) else cell for cell in row] for row in rows]
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows(guarded)
    return output.getvalue().encode("utf-8-sig")


def xlsx_bytes(rows: Rows, game_file: bytes = b"") -> bytes:
    """Returns a workbook with these rows. A game file, if one is given, goes along in a hidden sheet."""
    import openpyxl
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Cards"
    sheet.freeze_panes = "B2"
    for row, texts in enumerate(rows, 1):
        for column, text in enumerate(texts, 1):
            # Excel reads `_x000D_` as a line break, unless its first sign is escaped likewise.
            escaped = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", printable(text.replace("\t", " "), keep_lines=True))
            cell = sheet.cell(row, column, escaped or None)
            # text, even after it is edited
            cell.data_type = "s" if text else "n"
            cell.number_format = "@"
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            cell.font = Font(bold=row == 1)
    for column, cells in enumerate(zip(*rows, strict=True), 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(50, 3 + max(map(len, cells)))
    if game_file:
        carrier = book.create_sheet(CARRIER)
        text = base64.b64encode(game_file).decode()
        carrier.sheet_state = "hidden"
        for start in range(0, len(text), LONGEST_CELL):
            carrier.append([f"#{text[start : start + LONGEST_CELL]}"])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
