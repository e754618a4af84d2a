"""Emphasis in a designer's text."""

import re
from itertools import pairwise
from typing import NamedTuple

from lockwright.runtime.text.inlines import INLINE, Inline, decode

_EMPHASIS = re.compile(r"\*\*([^\s*](?:[^*]*[^\s*])?)\*\*|\*([^\s*](?:[^*]*[^\s*])?)\*")
_PLAIN_STAR = re.compile(r"\\\*|(?<=\d)\*(?=\d)")


class Run(NamedTuple):
    """A stretch of text in one style, or one formula, picture or badge."""

    text: str
    style: str  # "", "italic" or "bold"
    inline: Inline | None = None  # which `text` then spells out


def runs(text: str) -> list[Run]:
    """Splits a text into runs of one emphasis.

    `*this*` and `**this**` are emphasis. A star after a backslash, or between two digits, is a star.
    """
    inlines = iter(INLINE.findall(text))
    # While stars are paired, \0 stands for a plain one and \1 for an inline.
    parts = _EMPHASIS.split(_PLAIN_STAR.sub("\0", INLINE.sub("\1", text.replace("\1", ""))))
    found = []
    for index, part in enumerate(parts):
        style = ("", "bold", "italic")[index % 3]
        for words in filter(None, re.split("(\1)", part or "")):
            inline = decode(words := next(inlines)) if words == "\1" else None
            found.append(Run(inline.text if inline else words.replace("\0", "*"), style, inline))
    return found


def splits_a_word(parts: list[Run]) -> bool:
    """Whether the style changes in the middle of a word."""
    joints = (first.text[-1:] + second.text[:1] for first, second in pairwise(parts) if first.style != second.style)
    return any(joint.isalnum() for joint in joints)


def literal(text: str) -> str:
    """Returns a text in which `runs` finds no emphasis."""
    return text.replace("*", "\\*")


def plain(text: str) -> str:
    """Returns a text without its emphasis, and with its formulas and pictures in words."""
    return "".join(run.text for run in runs(text))
