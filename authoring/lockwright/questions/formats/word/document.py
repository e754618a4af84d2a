"""The paragraphs and tables of a Word document. A line's number is that of its paragraph."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

from lockwright.findings import Phrase
from lockwright.questions.formats import columns, signs, typed
from lockwright.questions.formats.choices import label_is_plain
from lockwright.questions.formats.headings import find_header
from lockwright.questions.formats.html import raised_or_lowered
from lockwright.questions.formats.lines import Line, ListPicture
from lockwright.questions.formats.weighed import Shown
from lockwright.questions.formats.word.equations import latex_of
from lockwright.questions.formats.word.numbering import Numbering
from lockwright.questions.formats.word.parts import child, children, descendants, name_of, part_of, value_of
from lockwright.questions.listed import Listed
from lockwright.questions.question import CannotUse
from lockwright.questions.rich import BOLD, CODE, COLOURED, HIGHLIGHTED, ITALIC, UNDERLINED, Rich
from lockwright.source.disk.files import refuse_file, tidy
from lockwright.source.sheets.cells import Cell, Grid
from lockwright.source.sheets.grid import MAX_UNPACKED

Row = list[list[Line]]  # the lines of each cell
_WRAPPERS = ("hyperlink", "ins", "smartTag", "sdt", "sdtContent", "fldSimple", "moveTo", "customXml", "bdo", "dir")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# The signs of the fonts Symbol and Wingdings that teachers use, by their codes.
_SYMBOLS = {
    "Symbol": dict(zip("abgdelmpqrstwDSWF£³´¸¹»°±®¬×Ö¥-", "αβγδελμπθρστωΔΣΩΦ≤≥×÷≠≈°±→←·√∞−", strict=True)),
    "Wingdings": dict(zip("üþý¨oqàè", "✓☑☒☐☐☐→→", strict=True)),
}


class WordDocument:
    """A Word document whose paragraphs and tables can be read in order."""

    def __init__(self, archive: zipfile.ZipFile, file: Path) -> None:
        self.archive = archive
        self.body = child(part_of(archive, "word/document.xml", file), "body")
        self.numbering = Numbering(part_of(archive, "word/numbering.xml", file))
        self.styles = {
            value_of(each, "styleId"): each for each in children(part_of(archive, "word/styles.xml", file), "style")
        }
        links = part_of(archive, "word/_rels/document.xml.rels", file)
        self.targets = {
            each.get("Id"): posixpath.normpath(posixpath.join("/word", each.get("Target", ""))) for each in links
        }
        self._numbers = count(1)

    def blocks(self, parent: Element | None) -> Iterator[Line | list[Row]]:
        """Yields the element's paragraphs as lines, and each of its tables as its rows."""
        for element in () if parent is None else parent:
            if name_of(element) == "p":
                yield from self._paragraph(element)
            elif name_of(element) == "tbl":
                yield [[list(self._flat(cell)) for cell in children(row, "tc")] for row in children(element, "tr")]
            elif name_of(element) in _WRAPPERS:
                yield from self.blocks(element)

    def _flat(self, parent: Element) -> Iterator[Line]:
        for block in self.blocks(parent):
            yield from [block] if isinstance(block, Line) else lines_of_table(block)

    def _setting(self, name: str, own: Element | None, *styles: str) -> Element | None:
        """Returns a setting of a run or a paragraph: its own, or else that of the first of these styles to have one."""
        found = child(own, name)
        for style_id in styles:
            for _ in range(10):  # styles may be based on each other in a circle
                style = self.styles.get(style_id)
                for group in ("rPr", "pPr"):
                    found = child(child(style, group), name) if found is None else found
                style_id = value_of(child(style, "basedOn"))
        return found

    def _paragraph(self, paragraph: Element) -> Iterator[Line]:
        looks = child(paragraph, "pPr")
        style = value_of(child(looks, "pStyle"))
        whole = Line(0)
        self._add(paragraph, style, whole)
        listing = self._setting("numPr", looks, style)
        label = self.numbering.label(value_of(child(listing, "numId")), int(value_of(child(listing, "ilvl")) or 0))
        label += "." if label.isalnum() else ""
        is_heading = bool(re.match("(?i)heading|title", value_of(child(self.styles.get(style), "name"))))
        number = next(self._numbers)
        for position, rich in enumerate((Rich.of(label and f"{label}\t") + whole.rich).split_lines()):
            is_code = rich.is_all(CODE) and not label_is_plain(Line(0, rich))
            own = (whole.pictures, whole.fault) if position == 0 else ([], None)
            yield Line(number if position == 0 else next(self._numbers), rich, is_heading, is_code, *own)

    def _add(self, parent: Element, style: str, line: Line) -> None:
        for element in parent:
            name = name_of(element)
            try:
                if name == "r":
                    self._add_run(element, style, line)
                elif name in ("oMath", "oMathPara"):
                    line.rich += Rich.of(rf"\({latex}\)" if (latex := latex_of(element)) else "")
                elif name in _WRAPPERS:
                    self._add(element, style, line)
            except CannotUse as refusal:
                line.fault = refusal.why

    def _add_run(self, run: Element, paragraph_style: str, line: Line) -> None:
        looks = child(run, "rPr")

        def setting(name: str, attribute: str = "val") -> str:
            value = value_of(
                self._setting(name, looks, value_of(child(looks, "rStyle")), paragraph_style), attribute, "on"
            )
            return "" if value.lower() in ("0", "false", "off", "none", "auto", "000000", "baseline") else value

        font = setting("rFonts", "ascii")
        shading = setting("shd", "fill").upper() not in ("", "ON", "FFFFFF")
        styles = {
            BOLD: setting("b"),
            ITALIC: setting("i"),
            UNDERLINED: setting("u"),
            HIGHLIGHTED: setting("highlight") or shading,
        }
        styles |= {COLOURED: _is_a_colour(setting("color")), CODE: bool(re.search("Courier|Consolas|Mono|Menlo", font))}
        style = "".join(letter for letter, is_set in styles.items() if is_set)
        text = "" if setting("vanish") else tidy("".join(self._text_of(element, font, line) for element in run))
        if text.strip() and (setting("strike") or setting("dstrike")):
            raise CannotUse(Phrase("it has a `{tag}`, which a card cannot show", tag="strike"))
        if text.strip() and (height := setting("vertAlign")):
            line.rich += raised_or_lowered(text.strip(), height == "superscript", style) + Rich.of(
                text[len(text.rstrip()) :]
            )
        elif UNDERLINED in style and text.isspace() and (len(text) > 1 or text == "\t"):
            line.rich += Rich.of("_____")  # an underlined space is a gap
        else:
            line.rich += Rich.of(text, style)

    def _text_of(self, element: Element, font: str, line: Line) -> str:
        name = name_of(element)
        if name == "sym" or (name == "t" and font in _SYMBOLS):
            codes = chr(int(value_of(element, "char") or "0", 16)) if name == "sym" else element.text or ""
            return "".join(_symbol(code, value_of(element, "font") or font) for code in codes)
        if name in ("drawing", "pict", "AlternateContent"):
            self._add_picture(element, line)
        elif name in ("object", "footnoteReference", "endnoteReference", "ruby"):
            raise CannotUse(Phrase("it has a `{tag}`, which a card cannot show", tag=name))
        return (element.text or "") if name == "t" else _CHARACTERS.get(name, "")

    def _add_picture(self, drawing: Element, line: Line) -> None:
        images = [value_of(each, "embed") for each in descendants(drawing, "blip")]
        images = images or [value_of(each, "id") for each in descendants(drawing, "imagedata")]
        is_cropped = any(each.attrib.keys() - {"line"} for each in descendants(drawing, "srcRect"))
        has_shapes = any(name_of(each) in ("wsp", "txbxContent", "chart") for each in drawing.iter())
        is_turned = any(
            value_of(each, "rot") not in ("", "0") or value_of(each, "flipH") or value_of(each, "flipV")
            for each in descendants(drawing, "xfrm")
        )
        if has_shapes or not images:
            raise CannotUse(Phrase("it has a shape or a text box drawn in Word; paste that as a picture"))
        if is_cropped or is_turned:
            raise CannotUse(Phrase("its picture is cropped or turned in Word; paste it again as a picture"))
        for path in (self.targets.get(image, "").lstrip("/") for image in dict.fromkeys(images)):
            data = self.archive.read(path) if path in self.archive.namelist() else b""
            line.pictures.append(ListPicture(data, value_of(next(descendants(drawing, "docPr"), None), "descr"), path))


def _is_a_colour(code: str) -> bool:
    """Whether it is a colour that stands out, and no black or grey."""
    channels = bytes.fromhex(code) if re.fullmatch("[0-9a-fA-F]{6}", code) else b"\0"
    return max(channels) - min(channels) > 60


def _symbol(code: str, font: str) -> str:
    character = chr(ord(code) & 0xFF) if "\uf000" <= code <= "\uf0ff" else code
    if font == "Symbol" and character in " 0123456789+=()<>/.,":
        return character
    if character not in _SYMBOLS.get(font, {}):
        raise CannotUse(Phrase("it has a `{tag}`, which a card cannot show", tag=font))
    return _SYMBOLS[font][character]


def _as_one(lines: list[Line], between: str) -> Line:
    number = min((line.number for line in lines), default=0)
    rich = Rich.join((line.rich.strip() for line in lines if line.text), between)
    return Line(
        number,
        rich,
        pictures=[each for line in lines for each in line.pictures],
        fault=next((line.fault for line in lines if line.fault), None),
    )


def lines_of_table(rows: list[Row]) -> list[Line]:
    """Returns a table as lines.

    One that only lays out questions or choices gives their lines, and one of data stays a table.
    """
    lines = [line for row in rows for cell in row for line in cell]
    if max(map(len, rows), default=0) < 2 or any(label_is_plain(line) or signs.role_of(line) for line in lines):
        return lines
    firsts = [_as_one(row[0], " ").text for row in rows if row]
    if all(len(row) == 2 for row in rows) and all(
        re.fullmatch(r"\(?([0-9]{1,3}|[a-jA-J])[.)]", first) for first in firsts
    ):
        return [_as_one([_as_one(cell, " ") for cell in row], "\t") for row in rows]
    table = []
    for position, row in enumerate(rows):
        line = _as_one([line for cell in row for line in cell], "")
        cells = Rich.join((_as_one(cell, " ").rich for cell in row), " | ")
        line.rich = Rich.of("| ") + cells + Rich.of(" |" + ("\n|" + "---|" * len(row) if position == 0 else ""))
        line.is_verbatim = True
        table.append(line)
    return table


def read(data: bytes, file: Path, listed: Listed) -> None:
    """Reads a Word document into the list. Raises Refused and Doubt."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                message = Phrase("this document unpacks to more than 64 MB")
                raise refuse_file(file, "limit", message, Phrase("keep only those for this lesson"))
            document = WordDocument(archive, file)
            blocks = list(document.blocks(document.body))
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, NotImplementedError):
        message = Phrase("this document cannot be read: it is damaged, or has a password")
        raise refuse_file(file, "syntax", message, Phrase("save it again as .docx, with no password")) from None
    paragraphs = [block for block in blocks if isinstance(block, Line)]
    if not _read_as_a_sheet(blocks, paragraphs, listed):
        typed.read(
            [line for block in blocks for line in ([block] if isinstance(block, Line) else lines_of_table(block))],
            listed,
        )


def _read_as_a_sheet(blocks: list[Line | list[Row]], paragraphs: list[Line], listed: Listed) -> bool:
    """Reads a document whose questions are the rows of its tables, or lines with a tab. False if it is not one."""
    rows: list[list[Line]] = []
    for block in blocks:
        if isinstance(block, Line):
            parts = (block.rich.part(*found.span()) for found in re.finditer(r"[^\t]+|^$", block.rich.text))
            rows.append([Line(block.number, part, pictures=block.pictures, fault=block.fault) for part in parts])
        else:
            rows += [[_as_one(cell, "\n") for cell in row] for row in block]
    # Each cell's number is its place in this list, by which its styles and pictures are found again.
    lines = [line for row in rows for line in row]
    place = {id(line): position for position, line in enumerate(lines)}
    grid = Grid([[Cell(line.text or ("?" if line else ""), place[id(line)]) for line in row] for row in rows])
    has_numbers = sum(signs.numbered(line) is not None for line in paragraphs) > 1
    is_typed = has_numbers or typed.count_signs(lines) > 1
    if not find_header(grid)[1] and (is_typed or columns.score(grid) < 0.6):
        return False

    def show(cell: Cell) -> Shown:
        line = Line(0) if cell.number is None else lines[int(cell.number)]
        if line.fault:
            raise CannotUse(line.fault)
        return Shown(line.rich.strip(), line.pictures)

    columns.read(columns.QuestionSheet(grid, [row[0].number if row else 0 for row in rows], listed, show))
    return True
