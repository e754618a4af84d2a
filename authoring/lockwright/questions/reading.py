"""Reading a teacher's list. Its format is decided once, from all of its content."""

import re
from functools import partial
from pathlib import Path

from lockwright.findings import Findings, Phrase
from lockwright.questions.formats import columns, gift, markdown, moodle, pairs, typed
from lockwright.questions.formats.headings import find_header
from lockwright.questions.formats.lines import find_picture, plain_lines
from lockwright.questions.formats.word import document
from lockwright.questions.listed import MOST_QUESTIONS, Listed, Settings, TooMany
from lockwright.source.disk.files import refuse_file
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.sheets.cells import Grid
from lockwright.source.sheets.delimited import splittings
from lockwright.source.sheets.grid import MAX_UNPACKED, SheetChoice, is_workbook, read_grid

MOST_LINES = 20_000
LONGEST_LINE = 20_000


def read_questions(file: Path, settings: Settings, findings: Findings) -> Listed:
    """Reads a teacher's list in any format. Raises Refused, and Doubt if two readings fit."""
    listed = Listed(settings)
    data = Snapshot().read_bytes(file, MAX_UNPACKED)
    is_another_document = b"opendocument.text" in data[:200] or "WordDocument".encode("utf-16-le") in data
    if data.startswith((b"{\\rtf", b"%PDF")) or (is_workbook(data) and is_another_document):
        message = Phrase("this is a kind of document that cannot be read")
        raise refuse_file(file, "syntax", message, Phrase("save it as .docx, or copy the questions and paste them"))
    try:
        if is_workbook(data) and b"word/document.xml" in data:
            document.read(data, file, listed)
        elif is_workbook(data):
            _read_columns("", file, listed)
        else:
            _read_text(Snapshot().read_document(file, findings).text, file, listed)
    except TooMany:
        message = Phrase("this list has more than {most} questions", most=MOST_QUESTIONS)
        raise refuse_file(file, "limit", message, Phrase("keep only those for this lesson")) from None
    return listed


def _read_text(text: str, file: Path, listed: Listed) -> None:
    if moodle.is_like(text):
        moodle.read(text, file, listed)
        return
    if text.count("\n") > MOST_LINES:
        raise TooMany
    lines = plain_lines(text)
    typed_signs = typed.count_signs(lines)
    gift_signs = gift.count_signs(text)
    written = [line for line in lines if line]
    if pairs.is_from_anki(text):
        pairs.read_anki(text, listed)
    elif any(find_header(grid)[1] for grid in splittings(text[:20_000])):
        _read_columns(text, file, listed)
    elif (
        2 * gift_signs > typed_signs and (gift_signs > 1 or len(re.findall(r"(?m)^.*\S.*\t", text)) < 2) and gift_signs
    ):
        gift.read(text, listed)
    elif long := next((line for line in lines if len(line.text) > LONGEST_LINE and "base64," not in line.text), None):
        message = Phrase("line {line} has more than {most:,} characters", line=long.number, most=LONGEST_LINE)
        raise refuse_file(file, "limit", message, Phrase("put each question on lines of its own"))
    elif 4 * typed_signs <= len(written) and _has_columns(text):
        _read_columns(text, file, listed)
    elif 4 * typed_signs <= len(written) and pairs.has_dashes(text):
        pairs.read_dashes(text, listed)
    elif markdown.is_like(text):
        typed.read(markdown.lines_of(text, partial(find_picture, folder=listed.settings.folder)), listed)
    else:
        typed.read(lines, listed)


def _has_columns(text: str) -> bool:
    """Whether the text is a sheet.

    Commas make columns only where no space follows them. A word processor's tab after a number makes none.
    """
    lines = [re.sub(r"^\s*\(?[0-9]{1,3}[.)]\t", "", line).strip() for line in text.split("\n") if line.strip()]
    parted = sum(bool(re.search(r"\t|;(?! )|,(?![ 0-9])|[?\"],", line)) for line in lines)
    return 2 * parted >= len(lines) > 0 and not re.search(r"(?i)\banswer ?:", text)


def _read_columns(text: str, file: Path, listed: Listed) -> None:
    def score(grid: Grid) -> int:
        is_by_tabs = "\t" in text and not any("\t" in cell.text for row in grid.rows for cell in row)
        is_split_at_commas = ";" in text and any(";" in cell.text for row in grid.rows for cell in row)
        has_header = bool(find_header(grid)[1])
        return round(100 * columns.score(grid)) + 60 * (is_by_tabs and not has_header) - is_split_at_commas

    grid = read_grid(file, SheetChoice(), score, Findings())
    is_by_line = bool(text) and not find_header(grid)[1]
    columns.read(
        columns.QuestionSheet(grid, pairs.first_lines(grid) if is_by_line else range(1, len(grid.rows) + 1), listed)
    )
    for name in grid.others:
        listed.skip(0, name, [])
