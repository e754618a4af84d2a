"""A teacher's list of questions, in whatever shape it comes. Each format is one module, and a line in `FORMATS`."""

from pathlib import Path
from typing import Protocol

from lockwright.findings import Findings, Phrase
from lockwright.questions import columns, gift, moodle, typed
from lockwright.questions.question import MOST_QUESTIONS, LeftOut, Listed, Question, TooMany
from lockwright.source.disk.files import read_bytes, read_document, refuse_file
from lockwright.source.sheets.grid import MAX_UNPACKED, is_workbook


class Format(Protocol):
    def is_like(self, text: str) -> bool: ...
    def read(self, text: str, file: Path, listed: Listed) -> None: ...


# The first that a text is like reads it. Any text is like the last.
FORMATS: list[Format] = [moodle, gift, columns, typed]


def read_questions(file: Path, findings: Findings) -> Listed:
    """Raises Refused."""
    listed, data = Listed(), read_bytes(file, MAX_UNPACKED)
    if data.startswith((b"{\\rtf", b"%PDF")) or (is_workbook(data) and b"word/document.xml" in data):
        message = Phrase("this is a document, and not its text")
        raise refuse_file(
            file, "syntax", message, Phrase("copy the questions and paste them, or save them as plain text")
        )
    try:
        if is_workbook(data):
            columns.read("", file, listed)
        else:
            text = read_document(file, findings).text
            next(each for each in FORMATS if each.is_like(text)).read(text, file, listed)
    except TooMany:
        message = Phrase("this list has more than {most} questions", most=MOST_QUESTIONS)
        raise refuse_file(file, "limit", message, Phrase("keep only those for this lesson")) from None
    return listed


__all__ = ["LeftOut", "Listed", "Question", "read_questions"]
