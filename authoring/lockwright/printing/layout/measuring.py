"""About how much room a text needs, erring on the large side. Typst then sets it, and shrinks it if it must."""

import math
import re
import unicodedata
from functools import lru_cache

from lockwright.printing.layout.prose import Prose, SetLine, SetRun

MM_PER_POINT = 25.4 / 72
LINE = 1.27  # ems from one line to the next
_HYPHENATED = re.compile(r"\W*[^\W\d_]{10,}\W*")  # as in parts.typ


def height_of(text: Prose | None, width: float, size: float) -> float:
    """Returns a text's height in millimetres, at this size in points.

    It is infinite if a word is wider than `width`.
    """
    if text is None:
        return 0
    return sum(_height(line, width / (size * MM_PER_POINT)) for line in text["lines"]) * size * MM_PER_POINT


def _height(line: SetLine, width: float) -> float:
    """Returns a line's height in ems, which is also the unit of `width`."""
    if not line["rows"]:
        return _wrapped(line["runs"], width - (1.6 if line["marker"] else 0)) + (0.55 if line["gap"] else 0)
    columns = [max(sum(_words(cell)) for cell in column) + 1 for column in zip(*line["rows"], strict=True)]
    squeeze = min(1, width / sum(columns))
    heights = [
        max(_wrapped(cell, column * squeeze - 0.9) for cell, column in zip(row, columns, strict=True))
        for row in line["rows"]
    ]
    return sum(heights) + 0.45 * len(heights) + 1


def _wrapped(runs: list[SetRun], width: float) -> float:
    lines = 1
    used = 0.0
    for word in _words(runs, width):
        if word - 0.3 > width:
            return math.inf
        if used + word - 0.3 > width:
            lines = lines + 1
            used = 0
        used += word
    tall = [_extra_height(run[2]) for run in runs if len(run) > 2]
    return lines * LINE + sum(sorted(tall)[-lines:])


def _extra_height(inline: dict[str, object]) -> float:
    formula = str(inline["formula"])
    if inline["kind"] != "formula":
        return 1 if inline["kind"] == "picture" else 0.3
    return 0.4 + 1.3 * min(2, formula.count("'mfrac'")) + 1.3 * formula.count("'mtr'")


def _words(runs: list[SetRun], room: float = math.inf) -> list[float]:
    """Returns the width of each word, with the space after it.

    An ordinary word that is wider than `room` counts as two.
    """
    widths = []
    for words, style, *inline in runs:
        if inline and inline[0]["kind"] != "formula":
            widths.append(2.6)
            continue
        # Scripts that have no spaces, and soft hyphens, break almost anywhere.
        for word in re.findall(r"[^\s\u00ad\u0e00-\u109f\u2e80-\U0001ffff-]+-?|\S", words):
            width = _width(word) * (1.07 if style or inline else 1) + 0.27
            is_broken = width - 0.3 > room and not inline and _HYPHENATED.fullmatch(word) and word[1:].islower()
            widths += [room, width - room + 2] if is_broken and width + 2 < 2 * room else [width]
    return widths


@lru_cache(maxsize=4096)
def _width(word: str) -> float:
    def ems(letter: str) -> float:
        if unicodedata.combining(letter):
            return 0
        if unicodedata.east_asian_width(letter) in "WF":
            return 0.8
        if letter in "iljtfrI.,:;!'’()":
            return 0.33
        return 0.86 if letter in "mwMW" else 0.68 if letter.isupper() else 0.57

    return sum(map(ems, word))
