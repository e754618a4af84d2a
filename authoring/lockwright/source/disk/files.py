"""A user's file as text, however it was saved."""

import re
import unicodedata
from pathlib import Path

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span
from lockwright.runtime.files import decode, shown_path

MAX_BYTES = 8 * 1024 * 1024
_SPACES = {"\u00a0": " ", "\u2007": " ", "\u202f": " ", "\ufeff": ""}
# YAML counts the last three as line ends, and positions must agree with its count.
_LINE_ENDS = dict.fromkeys(("\r\n", "\r", "\x85", "\u2028", "\u2029"), "\n")


class Unusable(Exception):
    """Something is wrong with a picture, a sound, a font or a template.

    In a message, `problem` follows the file's name.
    """

    def __init__(self, problem: Phrase, hint: Phrase, rule: str = "asset") -> None:
        self.problem = problem
        self.hint = hint
        self.rule = rule


def refuse_file(path: Path, rule: str, message: Phrase, hint: Phrase) -> Refused:
    """Returns the exception to raise for a fault of a whole file."""
    return Refused(Finding(rule, message, Span(Document(shown_path(path))), hint))


def tidy(text: str) -> str:
    """Returns a text with one kind of line end, one kind of space and one way of writing accents."""
    for odd, usual in (_LINE_ENDS | _SPACES).items():
        text = text.replace(odd, usual)
    return unicodedata.normalize("NFC", text)


def trimmed(text: str) -> str:
    """Returns the text without the space round it.

    In a text of several lines, the first keeps its indent as the others do.
    """
    return re.sub(r"\A\s*\n", "", text.rstrip()) if "\n" in text.strip() else text.strip()


def document_of(path: Path, data: bytes, findings: Findings) -> Document:
    """Returns a file's bytes as text with tidy line ends. Raises Refused if they are not plain text."""
    decoded = decode(data)
    if decoded is None:
        raise refuse_file(
            path, "syntax", Phrase("this is not a text file"), Phrase("save it from a text editor, as plain UTF-8 text")
        )
    if decoded.text.startswith("{\\rtf"):
        raise refuse_file(
            path, "syntax", Phrase("this file was saved as rich text (RTF)"), Phrase("save it as plain text")
        )
    document = Document(shown_path(path), tidy(decoded.text))
    if not decoded.is_unicode:
        findings.append(not_unicode(document, Phrase("save the file as UTF-8")))
    return document


def not_unicode(document: Document, hint: Phrase) -> Finding:
    """Returns the warning for a file that is not in Unicode.

    Nobody can tell one 8-bit encoding from another, so this shows how a word was read.
    """
    word = re.search(r"\w*(?:[^\x00-\x7f]\w*)+", document.text)
    if word is None:
        return Finding(
            "encoding", Phrase("this file is not Unicode, and was read as Windows-1252"), Span(document), hint
        )
    before = document.text[: word.start()]
    span = Span(document, before.count("\n") + 1, len(before) - before.rfind("\n"), len(word[0]))
    message = Phrase("this file is not Unicode, and was read as Windows-1252, which gives “{word}”", word=word[0][:40])
    return Finding("encoding", message, span, hint)
