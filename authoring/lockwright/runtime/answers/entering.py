"""Answers in the one form in which they are compared."""

import re
import unicodedata

from lockwright.runtime.answers.quantities import as_text, quantity
from lockwright.runtime.answers.spelling import bare_letters, letters_and_signs
from lockwright.runtime.escape.adventure import Widget
from lockwright.runtime.text.plain import fold, plain_digits

PANELS = ("toggles", "sequence", "picture")  # widgets whose controls are pressed
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`", "'"))


class NoAnswer(ValueError):
    """Not something that the widget can enter at all. `word` is the part at fault, if one is."""

    def __init__(self, word: str = "") -> None:
        self.word = word


def controls(widget: Widget) -> list[str]:
    """What is written on each toggle or button."""
    return widget.labels or [str(position + 1) for position in range(widget.rows * widget.columns)]


def canonical(widget: Widget | None, answer: str) -> str:
    kind = widget.kind if widget else "keypad"
    if widget is None or kind == "keypad":
        digits = "".join(plain_digits(answer).split())
        if not re.fullmatch("[0-9]+", digits):
            raise NoAnswer(answer)
        return digits
    if kind == "number":
        if (number := quantity(answer, widget.thousands, widget.unit)) is None:
            raise NoAnswer(answer)
        return as_text(number)
    if kind == "text":
        entered = letters_and_signs(answer, widget.thousands) if widget.signs else bare_letters(answer)
        if not entered:
            raise NoAnswer(answer)
        return entered
    words = _words(answer)
    positions: list[int] = []
    while words:
        if words[0] == ",":
            del words[0]
            continue
        if kind == "dials" and len(positions) == len(widget.dials):
            raise NoAnswer
        position, used = _position(words, widget.dials[len(positions)] if kind == "dials" else controls(widget))
        positions.append(position)
        del words[:used]
    if not positions or (kind == "dials" and len(positions) < len(widget.dials)):
        raise NoAnswer
    return " ".join(map(str, sorted(set(positions)) if widget.is_unordered else positions))


def spoken(widget: Widget | None, answer: str) -> str:
    """A canonical answer as a person would say it."""
    if widget and widget.kind == "number" and widget.thousands != ",":
        answer = answer.replace(".", ",")
    if widget is None or not (widget.labels or widget.dials):
        return f"{answer} {widget.unit}".strip() if widget else answer
    positions = map(int, answer.split())
    return ", ".join((widget.dials[n] if widget.dials else widget.labels)[p - 1] for n, p in enumerate(positions))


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
