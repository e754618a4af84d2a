"""Reading which controls a typed answer names, by their positions or their labels."""

import re
import unicodedata
from collections.abc import Iterable

from lockwright.runtime.text.plain import fold, plain_digits
from lockwright.runtime.widgets.kind import NoAnswer

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`", "'"))


def positions_in(typed: str, controls: Iterable[list[str]], by_label: bool = False) -> list[int]:
    """Returns the positions of the controls that an answer names.

    `controls` has the labels to choose from for the first position, the second, and so on. Raises NoAnswer. A number
    may be a label or a position. It is the position, unless the widget is answered `by_label`.
    """
    words = _words(typed)
    choices = iter(controls)
    positions: list[int] = []
    while words:
        used = 1
        if words[0] != ",":
            if (labels := next(choices, None)) is None:
                raise NoAnswer
            position, used = _position(words, labels, by_label)
            positions.append(position)
        del words[:used]
    if not positions:
        raise NoAnswer
    return positions


def _words(text: str) -> list[str]:
    # Full-width letters are the usual ones; other look-alikes, such as ² and 2, may be two labels.
    usual = re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), plain_digits(text))
    return re.findall(r"[^\s,]+|,", fold(usual).translate(_APOSTROPHES))


def _position(words: list[str], labels: list[str], by_label: bool) -> tuple[int, int]:
    """Returns the position that the words open with, and how many of them name it."""
    spellings = [(position, _words(label)) for position, label in enumerate(labels, 1)]
    matches = [(position, len(label)) for position, label in spellings if label and words[: len(label)] == label]
    longest = [match for match in matches if match[1] == max(used for _, used in matches)]
    is_position = re.fullmatch("[1-9][0-9]{0,3}", words[0]) and int(words[0]) <= len(labels)
    if is_position and not (by_label and has_numbers(labels)):
        return int(words[0]), 1
    if len(longest) != 1:
        raise NoAnswer(words[0])
    return longest[0]


def has_numbers(labels: list[str]) -> bool:
    """Whether one of these labels opens with a number, which could be taken for a position."""
    return any(_words(label)[0].isdecimal() for label in labels if _words(label))


def as_controls(labels: list[str], by_label: bool) -> list[str]:
    """Returns each label as a terminal shows it, with the position that may be typed for it."""
    if by_label and has_numbers(labels):
        return [f"[{label}]" for label in labels]
    return [f"[{position} {label}]" for position, label in enumerate(labels, 1)]
