"""Users' text as data for the templates: lines, their direction, and runs of emphasis."""

import re
import unicodedata
from typing import Any

from lockwright.runtime.text import plain, runs

Source = tuple[str, str]  # a card's name (or "" for the game) and the key that holds the text
# Scripts that may break between any two characters, and the places where other text may.
_BREAKS = re.compile(r"[ \n\u0e00-\u0eff\u1780-\u17ff\u2e80-\U0001faff]+|(?<=[-–—/])")


def prose(text: str, source: Source = ("", "")) -> dict[str, Any] | None:
    if not text:
        return None
    # French sets a space before these marks, and it must not break the line.
    text = re.sub(r" (?=[!?;:»](?:\s|$|[.,]))|(?<=«) ", "\u00a0", text)
    lines: list[list[tuple[str, str]]] = [[]]
    for words, style in runs(text):
        first, *others = words.split("\n")
        lines[-1] += [(first, style)] * bool(first)
        lines += [[(other, style)] * bool(other) for other in others]
    return {
        "lines": [
            {"runs": line, "rtl": _right_to_left("".join(words for words, _ in line)), "gap": not lines[position - 1]}
            for position, line in enumerate(lines)
            if line
        ],
        "long-words": sorted(
            {word for word in _BREAKS.split(plain(text)) if len(word) > 5}, key=lambda w: (-len(w), w)
        )[:3],
        "source": source,
    }


def _right_to_left(text: str) -> bool:
    """By the first letter that has a direction, as Unicode lays down."""
    return next((kind for c in text if (kind := unicodedata.bidirectional(c)) in ("L", "R", "AL")), "L") != "L"
