"""Rows of cells as a source's tree."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span, nearest
from lockwright.runtime.files import portable, shown_path, spelled
from lockwright.source.disk.files import Unusable
from lockwright.source.locks.lock_file import SECTIONS, LockFile
from lockwright.source.locks.reading import read_section
from lockwright.source.media.assets import recognise
from lockwright.source.model.deduction import Picture
from lockwright.source.model.escape import Card, Solution
from lockwright.source.model.values import ValueFault
from lockwright.source.sheets.cells import Cell, Grid
from lockwright.source.sheets.grid import SheetChoice, read_grid
from lockwright.source.yaml.nodes import Items, Mapping, Node, Scalar, lookup, mapping_at
from lockwright.source.yaml.reading import MAX_CARDS, read_yaml, too_many_cards
from lockwright.source.yaml.writing import plain_data

SETTINGS = "(game)"  # the name of a row that holds one of the source's own keys, as YAML, in the `settings` column
_OF_CARDS = Card.shape.keys | Picture.shape.keys
_ONE_SOLUTION = {key: each for key, each in Solution.shape.keys.items() if each.in_sheets and key not in _OF_CARDS}
_SHAPES = _OF_CARDS | _ONE_SOLUTION
COLUMNS = ["name", *_SHAPES, "settings"]
# How a cell holds its value: with commas between items, with an item on each line, or as YAML.
LISTS = [key for key, shape in _SHAPES.items() if shape.commas or shape.mentions]
COLUMNS_OF_LISTS = [key for key, shape in _SHAPES.items() if shape.kind == "list" and shape.translation]
COLUMNS_OF_YAML = [
    key for key, shape in _SHAPES.items() if shape.single.kind in ("part", "map", "point") and key not in LISTS
]
COLUMNS_OF_YAML.append("settings")
_TEXTS = [key for key, shape in _SHAPES.items() if shape.translation == "wanted" and key != "answer"]
_FLAGS = [key for key, shape in _SHAPES.items() if shape.kind == "flag"]
_ENDS = ("wins", "loses", "ends")
_NOTES = ("note", "notes", "comment", "comments", "remarks", "status")
# A ticked and an empty box, as spreadsheets in several languages write them.
_TICKED = "1 x ☑ ☒ ✓ ✔ oui ja sí si vrai wahr verdadero verdadeiro vero waar sant sand tosi prawda pravda igaz истина"
_UNTICKED = "0 ☐ false no off non nein faux falsch falso onwaar falskt falsk usann epätosi fałsz nepravda hamis ложь"


@dataclass
class Sheet:
    """A spreadsheet that has been read as a source, with what came along in it."""

    tree: Mapping
    lock: LockFile
    name: str  # in its workbook
    game_file: bytes
    pictures: dict[str, bytes] = field(default_factory=dict)  # those pasted into it, by their new paths


def column_letter(column: int) -> str:
    """Returns the letters by which a spreadsheet names a column, counted from 1."""
    return (column_letter((column - 1) // 26) if column > 26 else "") + chr(65 + (column - 1) % 26)


def _known(row: list[Cell]) -> int:
    """Returns how much this row looks like a header. One that can name its cards beats any that cannot."""
    keys = {cell.text.strip().casefold() for cell in row} & set(COLUMNS)
    return len(keys) + len(COLUMNS) * bool(keys & {"name", "number"})


def _header_row(grid: Grid, document: Document) -> int:
    top = max(range(min(30, len(grid.rows))), key=lambda row: _known(grid.rows[row]), default=0)
    names = [cell.text for cell in grid.rows[top] if cell.text] if grid.rows else []
    likely = next((name for name in names if name.casefold() in ("id", "card", "key", "slug", "nom", "nombre")), None)
    if names and _known(grid.rows[top]) > len(COLUMNS):
        return top
    if names and (likely or _known(grid.rows[top])):
        message = Phrase("the header has no `name` column, nor a `number` column, to tell the cards apart")
        hint = (
            Phrase("rename the column `{likely}` to `name`", likely=likely)
            if likely
            else Phrase("add a `name` column, with a word for each card")
        )
        raise Refused(Finding("schema", message, Span(document, top + 1), hint))
    hint = Phrase("add a row of column names, such as name, type, title, text")
    raise Refused(Finding("schema", Phrase("there is no header row"), Span(document), hint))


def read_sheet(path: Path, game: str | None, choice: SheetChoice, findings: Findings) -> Sheet:
    """Reads a sheet of cards. Each value's span is its row and its column."""
    grid = read_grid(path, choice, lambda grid: max(map(_known, grid.rows[:30]), default=0), findings)
    rows = grid.rows
    document = Document(shown_path(path))
    top = _header_row(grid, document)
    header = _header([cell.text for cell in rows[top]], Span(document, top + 1), findings)
    start = Span(document)
    sheet = Sheet(mapping_at(start), LockFile(), grid.name, grid.game_file)
    cards = mapping_at(start)
    pasted = list(grid.pictures)
    for number, row in enumerate(rows[top + 1 :], top + 2):
        cells = _cells(row, header, Span(document, number), findings)
        if not cells or all(cell.casefold() == key for key, cell in cells.items()):
            continue
        if number - 1 in grid.hidden_rows:
            hint = Phrase("if it is no card, delete it")
            findings.add(
                "sheet-slip", Span(document, number), Phrase("this row is hidden, and is read all the same"), hint
            )
        name = cells.pop("name", None) or cells.get("number")
        if name == SETTINGS:
            _settle(sheet, _value("settings", cells.get("settings", name), findings), findings)
        elif name is None:
            findings.add(
                "schema",
                Span(document, number),
                Phrase("this row has neither a name nor a number"),
                Phrase("give the card one, or clear the row"),
            )
        elif name.casefold() in ("total", "totals", "sum") and set(cells) <= {"number", "keypad", "presses"}:
            findings.add(
                "sheet-slip",
                name.span,
                Phrase("this row of totals is left out"),
                Phrase("if it is a card, give it a `type`"),
            )
        elif name in cards:
            findings.add(
                "schema",
                name.span,
                Phrase("`{name}` is the name of an earlier row too", name=name),
                Phrase("rename one of the two"),
            )
        elif len(cards) == MAX_CARDS:
            raise too_many_cards(name.span)
        else:
            for picture in [each for each in pasted if each[0] == number - 1]:
                key = "back" if header[picture[1] : picture[1] + 1] == ["back"] else "art"
                if cells.get(key) not in sheet.pictures and (kept := _kept(sheet, name, key, picture[2])):
                    cells[key] = Scalar(kept, name.span, plain=False)
                    pasted.remove(picture)
            cards[name] = _card(name, cells, findings)
            if "answer" in cells and _may_have_lost_zeros(cells, row[header.index("answer")], grid):
                message = Phrase(
                    "this machine's answer is read as {answer}, but a spreadsheet drops any zero that stood before it",
                    answer=cells["answer"],
                )
                hint = Phrase("if it had one, put it back in the new game; format the column as text to keep it")
                findings.add("sheet-slip", cells["answer"].span, message, hint)
    for row_above, column, _ in pasted:
        message = Phrase("this picture is left out: it is on no card's row, is a second one there, or cannot be read")
        findings.add(
            "sheet-slip", Span(document, row_above + 1, column + 1), message, Phrase("put one PNG or JPEG on each row")
        )
    heading = next((cell.text for row in rows[:top] for cell in row if cell.text and not cell.lost), spelled(path.stem))
    game = game or plain_data(lookup(sheet.tree, "game")) or ("deduction" if "tags" in header else "escape")
    defaults = {"format": "1", "game": game, "title": heading}
    if game == "escape" and cards and lookup(sheet.tree, "teams") is None:
        defaults["start"] = next(iter(cards))
    absent = {
        Scalar(key, start): Scalar(value, start) for key, value in defaults.items() if lookup(sheet.tree, key) is None
    }
    sheet.tree = mapping_at(start, {**absent, **sheet.tree, Scalar("cards", start): cards})
    return sheet


def _may_have_lost_zeros(cells: dict[str, Scalar], answer: Cell, grid: Grid) -> bool:
    """Whether a spreadsheet may have dropped this answer's leading zeros.

    A keypad tells 042 from 42. A workbook says whether a cell is text; a CSV file, which has no name, does not.
    """
    takes_digits = cells.get("type", "").casefold() == "machine" and not re.search(
        "number|toggles|sequence|dials|picture", cells.get("widget", "").casefold()
    )
    was_a_number = answer.number is not None or not grid.name
    return takes_digits and was_a_number and bool(re.fullmatch("[1-9][0-9]*", cells["answer"]))


def _kept(sheet: Sheet, card: str, key: str, picture: bytes) -> str:
    """Returns its path in the new game, unless it is no picture that can be printed."""
    try:
        name = f"{card.lstrip('.')}{'-back' if key == 'back' else ''}.{recognise(picture, 'image')}"
    except Unusable:
        return ""
    sheet.pictures[path := f"pasted/{spelled(portable(name))}"] = picture
    return path


def _header(row: list[str], span: Span, findings: Findings) -> list[str]:
    keys = [cell.casefold() for cell in row]
    for column, key in enumerate(keys):
        at = span._replace(column=column + 1)
        if key and key[0] != "#" and key not in COLUMNS:
            close = nearest(key, COLUMNS)
            message = Phrase("`{row}` is not a key of a card", row=row[column])
            if close and key not in _NOTES:
                findings.add(
                    "schema",
                    at,
                    message,
                    Phrase("did you mean `{close}`? If it holds notes, start it with `#`", close=close),
                )
            else:
                findings.add(
                    "sheet-slip",
                    at,
                    Phrase("{message}, so its column is left out", message=message),
                    Phrase("start its name with `#`"),
                )
            keys[column] = "#"
        elif key in COLUMNS and key in keys[:column]:
            findings.add("schema", at, Phrase("there are two `{key}` columns", key=key), Phrase("merge them"))
    return keys


def _cells(row: list[Cell], header: list[str], span: Span, findings: Findings) -> dict[str, Scalar]:
    cells = {}
    for column, cell in enumerate(row):
        key = header[column] if column < len(header) else ""
        at = span._replace(column=column + 1)
        text = _value_of(cell, key)
        if not text or key.startswith("#"):
            continue
        if not key:
            findings.add(
                "schema",
                at,
                Phrase("this cell is in a column with no name"),
                Phrase("name the column; in a CSV file, quote texts that have commas"),
            )
        elif cell.lost or re.fullmatch(r"#(NAME\?|VALUE!|REF!|DIV/0!|N/A|ERROR!)", text):
            message = Phrase("the spreadsheet has made a date, a time or a formula of this cell")
            findings.add("schema", at, message, Phrase("format the column as text, and type the value again"))
        else:
            cells[key] = Scalar(text, at, plain=False)
            if cell.doubt:
                message = Phrase(
                    "this cell is read as {text}, and its format, `{doubt}`, may show it otherwise",
                    text=text,
                    doubt=cell.doubt,
                )
                findings.add(
                    "sheet-slip", at, message, Phrase("format the column as text, and type what players should see")
                )
    return cells


def _value_of(cell: Cell, key: str) -> str:
    """Returns a cell's value as a source would have it.

    A text is what the sheet shows. Elsewhere `11.0` and `1,200` are whole numbers, and an empty box is nothing.
    """
    if key in _TEXTS or cell.lost:
        return cell.text
    if key in _FLAGS and cell.text.casefold() in _UNTICKED.split():
        return ""
    if key in _FLAGS and cell.text.casefold() in _TICKED.split():
        return "true"
    if whole_number := re.fullmatch(r"([0-9]+)[.,]0{1,2}", cell.text):
        return whole_number[1]
    if cell.number is not None and cell.number % 1 == 0 and re.fullmatch(r"[0-9]+[,. '][0-9,. ']+", cell.text):
        return str(int(cell.number))
    return cell.text


def _card(name: Scalar, cells: dict[str, Scalar], findings: Findings) -> Mapping:
    if cells.get("type", "").casefold() == "code" and re.fullmatch("[0-9]{1,3}", code := cells.get("answer", "")):
        cells["answer"] = Scalar(code.zfill(4), cells["answer"].span)
        message = Phrase(
            "the code {code} has lost its leading zeros, and is read as {cell}", code=code, cell=cells["answer"]
        )
        findings.add("sheet-slip", cells["answer"].span, message, Phrase("format the column as text to keep them"))
    values = {Scalar(key, cell.span): _value(key, cell, findings) for key, cell in cells.items()}
    # Beside an answer, the columns `wins` and `needs` and so on describe the card's one solution.
    if solution := {
        key: values.pop(key) for key in list(values) if key in _ONE_SOLUTION or (key in _ENDS and "answer" in cells)
    }:
        if "solutions" in values:
            findings.add(
                "schema",
                cells["solutions"].span,
                Phrase("`solutions` and `{next}` are both filled in", next=next(iter(solution))),
                Phrase("use one or the other"),
            )
        values[Scalar("solutions", name.span)] = mapping_at(name.span, solution)
    return mapping_at(name.span, values)


def _value(key: str, cell: Scalar, findings: Findings) -> Node | None:
    if (
        key in COLUMNS_OF_YAML
        or (key in LISTS and (cell[0] in "[{" or ":" in cell or cell.startswith("- ")))
        or (key in COLUMNS_OF_LISTS and cell.startswith("- "))
    ):
        slips = Findings()
        try:
            node = read_yaml(Document(cell.span.document.path, str(cell)), slips)
        except Refused as refused:
            node = None
            slips = Findings(refused.findings)
        findings += [Finding(slip.rule, slip.message, cell.span, slip.hint) for slip in slips]
        moved: Node | None = _moved(node, cell.span)
        return moved
    parts = [part.strip() for part in re.split("[,;\n]" if key in LISTS else "\n", cell) if part.strip()]
    if key not in LISTS + COLUMNS_OF_LISTS or len(parts) < 2:
        return cell
    items = Items(Scalar(part, cell.span, plain=False) for part in parts)
    items.span = cell.span
    return items


def _moved(node: Node | None, span: Span) -> Any:
    if isinstance(node, Mapping):
        return mapping_at(span, {_moved(key, span): _moved(value, span) for key, value in node.items()})
    if isinstance(node, Items):
        node[:] = [_moved(item, span) for item in node]
        node.span = span
        return node
    return None if node is None else Scalar(node, span, plain=False)


def _settle(sheet: Sheet, settings: Node | None, findings: Findings) -> None:
    if isinstance(settings, Scalar | Items):
        findings.add(
            "schema",
            settings.span,
            Phrase("expected `key: value` in the `settings` column"),
            Phrase("write one such as `minutes: 45`"),
        )
    for key, value in settings.items() if isinstance(settings, Mapping) else ():
        section = key.removeprefix("assigned ")
        if key != section and section in SECTIONS and isinstance(value, Mapping):
            try:
                read_section(sheet.lock, section, value, findings)
            except ValueFault as fault:
                fault.report(findings)
        elif key.casefold() in ("cards", "include") or lookup(sheet.tree, key) is not None:
            findings.add(
                "schema",
                key.span,
                Phrase("`{key}` cannot be set here, or is set twice", key=key),
                Phrase("delete this row"),
            )
        else:
            sheet.tree[key] = value
