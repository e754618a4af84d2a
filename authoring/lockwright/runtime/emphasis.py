"""Emphasis in a designer's text."""

import re
from itertools import pairwise
from typing import NamedTuple

_EMPHASIS = re.compile(r"\*\*([^\s*](?:[^*]*[^\s*])?)\*\*|\*([^\s*](?:[^*]*[^\s*])?)\*")
_PLAIN_STAR = re.compile(r"\\\*|(?<=\d)\*(?=\d)")


class Run(NamedTuple):
    text: str
    style: str  # "", "italic" or "bold"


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


def plain(text: str) -> str:
    return "".join(run.text for run in runs(text))
