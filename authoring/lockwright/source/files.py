"""A user's file as text, however it was saved."""

import unicodedata
from pathlib import Path

from lockwright.findings import Document, Finding, Refused, Span
from lockwright.runtime.files import decode, shown_path

MAX_BYTES = 8 * 1024 * 1024
_SPACES = {"\u00a0": " ", "\u2007": " ", "\u202f": " ", "\ufeff": ""}
# YAML counts the last three as line ends, and positions must agree with its count.
_LINE_ENDS = dict.fromkeys(("\r\n", "\r", "\x85", "\u2028", "\u2029"), "\n")


def refuse_file(path: Path, rule: str, message: str, hint: str) -> Refused:
    return Refused(Finding(rule, message, Span(Document(shown_path(path))), hint))


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise refuse_file(path, "asset", "this is not an ordinary file", "check the path")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refuse_file(path, "asset", f"cannot read this file: {error.strerror}", "check its permissions") from None
    if len(data) > MAX_BYTES:
        raise refuse_file(path, "limit", "this file is larger than 8 MB", "split the game, or shorten its texts")
    return data


def tidy(text: str) -> str:
    for odd, usual in (_LINE_ENDS | _SPACES).items():
        text = text.replace(odd, usual)
    return unicodedata.normalize("NFC", text)


def read_document(path: Path) -> Document:
    text = decode(read_bytes(path))
    if text is None:
        raise refuse_file(path, "syntax", "this is not a text file", "save it from a text editor, as plain UTF-8 text")
    if text.startswith("{\\rtf"):
        raise refuse_file(path, "syntax", "this file was saved as rich text (RTF)", "save it as plain text")
    return Document(shown_path(path), tidy(text))
