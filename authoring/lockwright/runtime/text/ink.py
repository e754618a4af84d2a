"""A terminal's encoding, colours and columns."""

import io
import os
import sys
import unicodedata
from typing import TextIO

_STYLES = {"bold": 1, "dim": 2, "italic": 3, "red": 31, "green": 32, "yellow": 33, "blue": 94, "cyan": 36}


def display_width(text: str) -> int:
    """Returns how many columns of a terminal a text takes."""
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def use_utf8() -> None:
    """Makes the output the same under any locale.

    Only a terminal keeps its own encoding, and then nothing that it lacks is fatal.
    """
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
