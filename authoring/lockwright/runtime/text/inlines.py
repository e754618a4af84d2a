"""What can stand in a line of text besides words: a formula, a small picture, or a card's number as its badge.

A compiled text holds each as JSON between U+FFF9 and U+FFFB, the characters that Unicode sets aside for annotations.
"""

import json
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from lockwright.runtime.shape import Damaged, from_data, to_data

INLINE = re.compile("\ufff9[^\ufff9\ufffb]*\ufffb")
Tag = Literal[
    "mrow", "mi", "mn", "mo", "mtext", "mspace", "mfrac", "msqrt", "mroot", "msub", "msup", "msubsup",
    "mover", "munder", "munderover", "mtable", "mtr", "mtd", "menclose", "mphantom", "mprescripts",
]  # fmt: skip
CHILDREN_BY_TAG = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3, "mover": 2, "munder": 2, "munderover": 3}
CHILDREN_BY_TAG["mprescripts"] = 3  # what it stands before, then below, then above


@dataclass
class Term:
    """A part of a formula, named as in MathML. templates/print/formula.typ sets it, for print and for the app."""

    tag: Tag
    text: str = ""
    parts: list["Term"] = field(default_factory=list)
    upright: bool = False  # a letter that is no variable
    stretches: bool = False  # a bracket that grows with what it holds, or an accent
    no_bar: bool = False  # a binomial
    tight: bool = False  # a sign with no space round it
    width: float = 0  # of a space, in ems
    height: float = 0  # of a bracket that is given a size
    size: str = ""  # "display" or "text", where the writer chose
    emphasis: str = ""  # of words: "bold", "italic" or both
    align: str = ""  # of a cell
    lines: list[str] = field(default_factory=list)  # a cell's rules, by side; or "box", "up" and "down" on a term

    def is_whole(self) -> bool:
        return len(self.parts) == CHILDREN_BY_TAG.get(self.tag, len(self.parts)) and all(
            part.is_whole() for part in self.parts
        )


@dataclass
class Inline:
    """A formula, a picture or a badge in a text, with the words that stand for it."""

    kind: Literal["formula", "picture", "badge"]
    text: str  # what a terminal or a screen reader says
    formula: Term | None = None
    art: str = ""
    type: str = ""  # of the badge's card, or its modifier's colour


def encode(inline: Inline) -> str:
    """Returns an inline as the characters that hold it inside a text."""

    def brief(data: Any) -> Any:
        if isinstance(data, dict):
            return {key: brief(value) for key, value in data.items() if value or (key == "text" and "kind" in data)}
        return list(map(brief, data)) if isinstance(data, list) else data

    return f"\ufff9{json.dumps(brief(to_data(inline)), separators=(',', ':'))}\ufffb"


@lru_cache(maxsize=4096)
def decode(encoded: str) -> Inline | None:
    """Returns the formula or picture that is encoded here, or None if this is just text between the same two marks."""
    try:
        inline = from_data(Inline, json.loads(encoded[1:-1]))
    except (ValueError, RecursionError, Damaged):
        return None
    return inline if inline.kind != "formula" or (inline.formula and inline.formula.is_whole()) else None
