"""An OpenDocument workbook as grids. It stores what each cell shows, which the libraries that read it leave out."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from lockwright.source.sheets.cells import LOST_CELL, MAX_COLUMNS, MAX_ROWS, Cell, CellRun, Grid, Merge, text_cell
from lockwright.source.xml import read_xml


def read_ods(archive: zipfile.ZipFile) -> list[Grid]:
    """Returns each sheet of an OpenDocument workbook."""
    content = read_xml(archive.read("content.xml"))
    hidden_styles = {
        _get(style, "name")
        for style in content.iterfind(".//{*}style")
        if any(_get(looks, "display") == "false" for looks in style.iterfind("{*}table-properties"))
    }
    settings = read_xml(archive.read("settings.xml")) if "settings.xml" in archive.namelist() else Element("")
    active = [item.text for item in settings.iterfind(".//{*}config-item") if _get(item, "name") == "ActiveTable"]
    styles = {_get(style, "name"): _style(style) for style in content.iterfind(".//{*}style")}
    grids = []
    for table in content.iterfind(".//{*}spreadsheet/{*}table"):
        name = _get(table, "name")
        grids.append(Grid([], name, visible=_get(table, "style-name") not in hidden_styles, active=name in active))
        _fill(grids[-1], table, archive, styles)
    return grids


def _get(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _fill(grid: Grid, table: Element, archive: zipfile.ZipFile, styles: dict[str, CellRun]) -> None:
    position = 0
    for row in table.iterfind(".//{*}table-row"):
        cells: list[Cell] = []
        for element in row:
            if spanned := _get(element, "number-rows-spanned"):
                grid.merges.append(Merge(position, position + int(spanned), len(cells)))
            for frame in element.iterfind("{*}frame"):
                files = [file for image in frame if (file := _get(image, "href")) in archive.namelist()]
                grid.pictures += [(position, len(cells), archive.read(file)) for file in files[:1]]
            cell = Cell() if element.tag.endswith("covered-table-cell") else _cell(element, styles)
            cells += [cell] * min(int(_get(element, "number-columns-repeated") or 1), MAX_COLUMNS - len(cells))
        end = position + int(_get(row, "number-rows-repeated") or 1)
        # A million empty rows may close the sheet, so empty ones are added only before one that is not.
        if any(cell.text for cell in cells):
            while len(grid.rows) < min(end, MAX_ROWS + 1):
                if _get(row, "visibility") in ("collapse", "filter"):
                    grid.hidden_rows.add(len(grid.rows))
                grid.rows.append(list(cells) if len(grid.rows) >= position else [])
        position = end


def _style(style: Element) -> CellRun:
    """Returns a run with no text, and the looks that this style gives."""
    looks = next(style.iterfind("{*}text-properties"), Element(""))
    position = _get(looks, "text-position")
    return CellRun(
        "",
        _get(looks, "font-weight") == "bold",
        _get(looks, "font-style") == "italic",
        _get(looks, "text-underline-style") not in ("", "none"),
        "lowered" if position.startswith(("sub", "-")) else "raised" if position[:1] not in ("", "0") else "",
    )


def _cell(element: Element, styles: dict[str, CellRun]) -> Cell:
    usual = styles.get(_get(element, "style-name"), CellRun(""))
    runs = [run for line in element.iterfind("{*}p") for run in (CellRun("\n"), *_runs(line, usual, styles))][1:]
    kind = _get(element, "value-type")
    text = "".join(run.text for run in runs)
    if kind == "time":
        return LOST_CELL._replace(time=text)
    if kind == "date" or "error" in element.attrib.values():
        return LOST_CELL
    if kind == "boolean":
        return Cell("TRUE" if _get(element, "boolean-value") == "true" else "FALSE")
    if kind in ("float", "percentage", "currency"):
        number = float(_get(element, "value"))
        return Cell(text or f"{number:.15g}", number)
    return text_cell(runs) if text else Cell(_get(element, "string-value"))


def _runs(element: Element, outer: CellRun, styles: dict[str, CellRun]) -> Iterator[CellRun]:
    tag = element.tag.rpartition("}")[2]
    own = styles.get(_get(element, "style-name"), outer) if tag == "span" else outer
    spaces = {"s": " " * min(int(_get(element, "c") or 1), 100), "tab": "\t", "line-break": "\n"}
    yield own._replace(text=spaces.get(tag, element.text or ""))
    for child in element:
        yield from _runs(child, own, styles)
        yield own._replace(text=child.tail or "")
