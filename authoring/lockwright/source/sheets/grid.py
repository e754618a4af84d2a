"""Any spreadsheet file as the one grid of cells that holds its cards."""

import base64
import io
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span, listing
from lockwright.runtime.files import Decoded, decode, shown_path
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.files import MAX_BYTES, not_unicode, refuse_file, tidy, trimmed
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.sheets.cells import CARRIER, MAX_ROWS, Cell, Grid
from lockwright.source.sheets.delimited import splittings

MAX_UNPACKED = 64 * 1024 * 1024
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class SheetChoice(NamedTuple):
    """What the user has settled."""

    sheet: str | None = None
    encoding: str | None = None


def is_workbook(data: bytes) -> bool:
    """Whether these bytes begin as an XLSX, ODS or XLS file does."""
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_grid(path: Path, choice: SheetChoice, score: Callable[[Grid], int], findings: Findings) -> Grid:
    """Returns the grid that scores best, of a workbook's visible sheets or of the ways to split a text."""
    data = Snapshot().read_bytes(
        path, MAX_UNPACKED if path.suffix.casefold() in (".xlsx", ".xlsm", ".ods") else MAX_BYTES
    )
    grids = _workbook(path, data) if is_workbook(data) else splittings(_text(path, data, choice, findings))
    if choice.sheet is None:
        offered = [grid for grid in grids if grid.visible]
    else:
        offered = [grid for grid in grids if fold(grid.name) == fold(choice.sheet)]
        if not offered:
            names = listing((f"“{grid.name}”" for grid in grids if grid.name), "or")
            hint = (
                Phrase("give `--sheet` {names}", names=names)
                if names
                else Phrase("leave out `--sheet`: this file has only one")
            )
            raise refuse_file(path, "schema", Phrase("there is no sheet “{sheet}”", sheet=choice.sheet), hint)
    best = max(offered, key=lambda grid: (score(grid), grid.active), default=Grid([]))
    if len(best.rows) > MAX_ROWS:
        hint = Phrase("split the game, or delete what lies below it")
        raise refuse_file(
            path,
            "limit",
            Phrase("this sheet has cells with something in them below row {max_rows:,}", max_rows=MAX_ROWS),
            hint,
        )
    if best.fault:
        row, cause = best.fault
        hint = Phrase('put the whole cell in quotes, and double each quote inside it: "say ""hello"""')
        raise Refused(
            Finding(
                "syntax",
                Phrase("row {row}: {cause}", row=row + 1, cause=cause),
                Span(Document(shown_path(path)), row + 1),
                hint,
            )
        )
    _fill_merged_cells(best)
    best.others = [grid.name for grid in offered if grid.name and grid is not best and grid.rows]
    carried = "".join(cell.text for grid in grids if grid.name == CARRIER for row in grid.rows for cell in row)
    try:
        best.game_file = base64.b64decode(carried)
    except ValueError:
        hint = Phrase("delete that sheet, and put the pictures beside the workbook")
        raise refuse_file(
            path, "syntax", Phrase("the hidden sheet “{carrier}” has been changed", carrier=CARRIER), hint
        ) from None
    best.rows = [
        [cell._replace(text=trimmed(tidy(cell.text))) if cell.text else cell for cell in row] for row in best.rows
    ]
    return best


def _text(path: Path, data: bytes, choice: SheetChoice, findings: Findings) -> str:
    remedy = Phrase("save it as CSV UTF-8, or name its encoding, such as `--encoding cp1250`")
    try:
        decoded = Decoded(data.decode(choice.encoding), choice.encoding) if choice.encoding else decode(data)
    except UnicodeError:
        raise refuse_file(
            path, "syntax", Phrase("this file is not in the encoding {encoding}", encoding=choice.encoding), remedy
        ) from None
    if decoded is None:
        raise refuse_file(
            path, "syntax", Phrase("this is not a CSV, TSV, XLSX, XLS or ODS file that can be read"), remedy
        )
    if not (decoded.is_unicode or choice.encoding):
        findings.append(
            not_unicode(
                Document(shown_path(path), tidy(decoded.text)), Phrase("if that is wrong, {remedy}", remedy=remedy)
            )
        )
    return decoded.text.removeprefix("\ufeff")


def _workbook(path: Path, data: bytes) -> list[Grid]:
    try:
        if data.startswith(_OLD_EXCEL):
            from lockwright.source.sheets.xls import read_xls

            return read_xls(data)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                hint = Phrase("save only the sheet of cards")
                raise refuse_file(path, "limit", Phrase("this workbook unpacks to more than 64 MB"), hint)
            if "content.xml" in archive.namelist():
                from lockwright.source.sheets.ods import read_ods

                return read_ods(archive)
            from lockwright.source.sheets.xlsx import read_xlsx

            return read_xlsx(data, archive)
    except Refused:
        raise
    except Exception:  # these libraries raise nearly anything for a damaged file
        message = Phrase("this workbook cannot be read: it is damaged, or has a password")
        raise refuse_file(path, "syntax", message, Phrase("save it again as .xlsx or CSV, with no password")) from None


def _fill_merged_cells(grid: Grid) -> None:
    """Spreads the values of merged cells.

    A cell merged down holds for each of its rows. One merged across belongs to its first column.
    """
    for top, bottom, column in grid.merges:
        if top < len(grid.rows) and column < len(grid.rows[top]):
            for row in grid.rows[top + 1 : bottom]:
                if any(cell.text for cell in row):
                    row += [Cell()] * (column + 1 - len(row))
                    row[column] = grid.rows[top][column]
