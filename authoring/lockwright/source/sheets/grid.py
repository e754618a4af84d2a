"""CSV, TSV and XLSX files as rows of text, and back."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from lockwright.findings import Refused
from lockwright.runtime.files import decode
from lockwright.runtime.text import printable
from lockwright.source.files import read_bytes, refuse_file, tidy

Rows = list[list[str]]
MAX_ROWS, MAX_COLUMNS, MAX_UNPACKED = 20_000, 100, 64 * 1024 * 1024
DATE = "\0date"  # stands for a cell that a spreadsheet has turned into a date
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def read_grid(path: Path, score: Callable[[Rows], int]) -> Rows:
    """Of a workbook's sheets, or of the ways to split a text, the one that scores best."""
    data = read_bytes(path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refuse_file(
            path, "syntax", "this is an old .xls workbook, or one with a password", "save it as .xlsx or CSV"
        )
    best = max(_workbook(path, data) if data.startswith(b"PK") else _delimited(path, data), key=score, default=[])
    if len(best) > MAX_ROWS:
        raise refuse_file(
            path, "limit", f"this sheet has more than {MAX_ROWS:,} rows", "split the game, or delete the empty rows"
        )
    return [[tidy(cell).strip() for cell in row] for row in best]


def _delimited(path: Path, data: bytes) -> list[Rows]:
    text = decode(data)
    if text is None:
        raise refuse_file(path, "syntax", "this is not a CSV, TSV or XLSX file", "save it as one of those")
    declared = re.match(r'"?sep=([^\r\n"])"?\s*?\r?\n', text, re.IGNORECASE)
    text = "\n" + text[declared.end() :] if declared else text  # the rows keep their numbers
    splits, failure = [], ""
    for delimiter in declared[1] if declared else ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        try:
            splits.append(
                [
                    [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in row]
                    for row in islice(reader, MAX_ROWS + 1)
                ]
            )
        except (csv.Error, ValueError) as error:
            failure = f"line {reader.line_num} cannot be read: {error}"
    if not splits:
        raise refuse_file(path, "syntax", failure, "look for a quote that is never closed")
    return splits


def _workbook(path: Path, data: bytes) -> list[Rows]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                raise refuse_file(
                    path, "limit", "this workbook unpacks to more than 64 MB", "save only the sheet of cards"
                )
            # A formula's value is the one that the spreadsheet last saved. One that has none is kept, to be reported.
            values, written = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=flag) for flag in (True, False)
            )
            sheets = []
            for pair in zip(values.worksheets, written.worksheets, strict=True):
                for sheet in pair:
                    sheet.reset_dimensions()  # some programs record a wrong size
                rows = (islice(sheet.iter_rows(max_col=MAX_COLUMNS), MAX_ROWS + 1) for sheet in pair)
                sheets.append(
                    [[_text(*cells) for cells in zip(*both, strict=True)] for both in zip(*rows, strict=True)]
                )
            return sheets
    except Refused:
        raise
    except Exception:  # openpyxl raises nearly anything for a damaged file
        raise refuse_file(
            path, "syntax", "this is not a readable XLSX workbook", "save it again as .xlsx or CSV"
        ) from None


def _text(cell: object, written: object) -> str:
    value = getattr(cell, "value", None)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta) or (
        value is None and getattr(written, "value", None)
    ):
        return DATE
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    padded = type(value) is int and re.fullmatch("0+", getattr(cell, "number_format", "") or "")
    return "" if value is None else str(value).zfill(len(padded[0]) if padded else 0)


def csv_bytes(rows: Rows) -> bytes:
    """An apostrophe keeps a cell from being run as a formula. The BOM tells Excel that this is UTF-8."""
    output = io.StringIO()
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows(
        [["'" * bool(_FORMULA.match(cell)) + cell for cell in row] for row in rows]
    )
    return output.getvalue().encode("utf-8-sig")


def xlsx_bytes(rows: Rows) -> bytes:
    import openpyxl
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    for row, texts in enumerate(rows, 1):
        for column, text in enumerate(texts, 1):
            cell = sheet.cell(row, column, printable(text.replace("\t", " "), keep_lines=True) or None)
            cell.data_type, cell.number_format = "s" if text else "n", "@"  # text, even after it is edited
            cell.alignment, cell.font = Alignment(wrap_text=True, vertical="top"), Font(bold=row == 1)
    for column, cells in enumerate(zip(*rows, strict=True), 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(50, 3 + max(map(len, cells)))
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
