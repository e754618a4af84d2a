"""Users' text as data for the templates: lines, their direction, and runs of emphasis."""

import re
import unicodedata
from typing import Any

from lockwright.runtime.emphasis import runs

Source = tuple[str, str]  # a card's name (or "" for the game) and the key that holds the text
_RIGHT_TO_LEFT = ("ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "ps", "sd", "syr", "ug", "ur", "yi")


def prose(text: str, source: Source = ("", "")) -> dict[str, Any] | None:
    if not text:
        return None
    # French sets a space before these marks, and it must not break the line.
    text = re.sub(r" (?=[!?;:»](?:\s|$|[.,]))|(?<=«) ", "\u00a0", text)
    lines: list[list[tuple[str, str]]] = [[]]
    for words, style in runs(text):
        for position, part in enumerate(words.split("\n")):
            if position:
                lines.append([])
            if part:
                lines[-1].append((part, style))
    return {
        "lines": [
            {"runs": line, "rtl": _right_to_left("".join(words for words, _ in line)), "gap": not lines[position - 1]}
            for position, line in enumerate(lines)
            if line
        ],
        "source": source,
    }


def is_set_from_right(language: str) -> bool:
    code, _, script = language.partition("-")
    return script in ("ARAB", "HEBR") or (code in _RIGHT_TO_LEFT and script != "LATN")


def _right_to_left(text: str) -> bool:
    """By the first letter that has a direction, as Unicode lays down."""
    return next((kind for c in text if (kind := unicodedata.bidirectional(c)) in ("L", "R", "AL")), "L") != "L"
