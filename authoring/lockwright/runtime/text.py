"""Users' text: comparing it, finding its emphasis, and keeping it harmless in a terminal."""

import io
import os
import re
import sys
import unicodedata
from itertools import pairwise
from typing import NamedTuple, TextIO

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
_EMPHASIS = re.compile(r"\*\*([^\s*](?:[^*]*[^\s*])?)\*\*|\*([^\s*](?:[^*]*[^\s*])?)\*")
_PLAIN_STAR = re.compile(r"\\\*|(?<=\d)\*(?=\d)")
_STYLES = {"bold": 1, "dim": 2, "italic": 3, "red": 31, "green": 32, "yellow": 33, "blue": 94, "cyan": 36}


class Run(NamedTuple):
    text: str
    style: str  # "", "italic" or "bold"


def fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def runs(text: str) -> list[Run]:
    """`*this*` and `**this**` are emphasis. A star after a backslash, or between two digits, is a star."""
    parts = _EMPHASIS.split(_PLAIN_STAR.sub("\0", text))
    styles = ("", "bold", "italic")
    return [Run(part.replace("\0", "*"), styles[index % 3]) for index, part in enumerate(parts) if part]


def splits_a_word(parts: list[Run]) -> bool:
    return any(first.text[-1].isalnum() and second.text[0].isalnum() for first, second in pairwise(parts))


def literal(text: str) -> str:
    """A text in which `runs` finds no emphasis."""
    return text.replace("*", "\\*")


def plain_digits(text: str) -> str:
    """The digits of any keyboard as 0 to 9."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def plain(text: str) -> str:
    return "".join(run.text for run in runs(text))


def printable(text: str, keep_lines: bool = False) -> str:
    """Control characters spelled out, so that text cannot move the cursor or break a file."""

    def spell(found: re.Match[str]) -> str:
        return ("\n" if keep_lines else " ") if found[0] == "\n" else found[0].encode("unicode_escape").decode()

    return _CONTROLS.sub(spell, text)


def display_width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def clock(seconds: float) -> str:
    return f"{int(abs(seconds)) // 60}:{int(abs(seconds)) % 60:02}"


def use_utf8() -> None:
    """The same output under any locale. Only a terminal keeps its own encoding, and then nothing it lacks is fatal."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            own = stream.isatty() and stream.encoding.lower() not in ("ascii", "ansi_x3.4-1968")
            stream.reconfigure(encoding=stream.encoding if own else "utf-8", errors="replace")


class Ink:
    """Terminal colours, where the stream and the user want them."""

    def __init__(self, stream: TextIO | None = None) -> None:
        terminal = stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"
        terminal = terminal and (os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ)
        forced = stream is not None and bool(os.environ.get("FORCE_COLOR"))
        self.on = (terminal or forced) and not os.environ.get("NO_COLOR")

    def __call__(self, text: str, *styles: str) -> str:
        codes = ";".join(str(_STYLES[style]) for style in styles if style)
        return f"\x1b[{codes}m{text}\x1b[0m" if self.on and codes else text
