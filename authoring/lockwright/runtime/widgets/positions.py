"""Reading which controls a typed answer names, by their positions or their labels."""

import re
import unicodedata
from collections.abc import Iterable

from lockwright.runtime.text.plain import fold, plain_digits
from lockwright.runtime.widgets.kind import NoAnswer

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`", "'"))


def positions_in(typed: str, controls: Iterable[list[str]]) -> list[int]:
    """`controls` has the labels to choose from for the first position, the second, and so on. Raises NoAnswer."""
    words, choices = _words(typed), iter(controls)
    positions: list[int] = []
    while words:
        used = 1
        if words[0] != ",":
            if (labels := next(choices, None)) is None:
                raise NoAnswer
            position, used = _position(words, labels)
            positions.append(position)
        del words[:used]
    if not positions:
        raise NoAnswer
    return positions


def _words(text: str) -> list[str]:
    # Full-width letters are the usual ones; other look-alikes, such as ² and 2, may be two labels.
    usual = re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), plain_digits(text))
    return re.findall(r"[^\s,]+|,", fold(usual).translate(_APOSTROPHES))


def _position(words: list[str], labels: list[str]) -> tuple[int, int]:
    """The position that the words open with, and how many of them name it. A position wins over a label."""
    if re.fullmatch("[1-9][0-9]{0,3}", words[0]) and int(words[0]) <= len(labels):
        return int(words[0]), 1
    spellings = [(position, _words(label)) for position, label in enumerate(labels, 1)]
    matches = [(position, len(label)) for position, label in spellings if label and words[: len(label)] == label]
    longest = [match for match in matches if match[1] == max(used for _, used in matches)]
    if len(longest) != 1:
        raise NoAnswer(words[0])
    return longest[0]
