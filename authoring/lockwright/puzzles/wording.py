"""A puzzle's words in the game's language: its rules, its hints, and its pieces for those who cannot see them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from lockwright.runtime.text.direction import embedded, runs_from_right
from lockwright.runtime.text.emphasis import literal
from lockwright.runtime.text.inlines import Inline, encode
from lockwright.runtime.words import translate_keyed


@cache
def puzzle_words(language: str) -> dict[str, str]:
    """Returns the puzzles' phrases by their keys, in this language."""
    return translate_keyed(Path(__file__).with_name("words.json").read_bytes(), "puzzle", language)


def as_written(text: object) -> str:
    """Returns data that is to stand in a text, with no mark of it taken for markup."""
    return literal(str(text)).replace("{", "{{").replace("}", "}}")


@dataclass
class PuzzleWording:
    """Says a puzzle's phrases and names its things. Call it with a phrase's key and values."""

    words: Mapping[str, str]  # as `puzzle_words` gives them, with any that the game has translated itself
    text: Callable[[Any], str]  # compiles a designer's prose
    pictures: dict[str, str]
    labels: dict[str, str]  # what each thing or sign is called
    used: set[str] = field(default_factory=set)  # the keys of the words that it has said
    noun: str = ""  # what the designer calls a place. A phrase about houses then gives way to its `_own` form

    def __call__(self, key: str, **values: object) -> str:
        """Returns a phrase with its values filled in.

        A name in another script keeps its place in the sentence, so "A is left of B" never reads the other way.
        """
        if self.noun and f"{key}_own" in self.words:
            key = f"{key}_own"
            values["noun"] = as_written(self.noun)
        self.used.add(key)
        pattern = self.words[key]
        from_right = runs_from_right(re.sub(r"\{\w+\}", "", pattern))
        return pattern.format(**{name: embedded(str(value), from_right) for name, value in values.items()})

    def name(self, thing: str) -> str:
        return self.labels.get(thing, thing)

    def thing(self, name: str) -> str:
        if name in self.pictures:
            return encode(Inline("picture", f"[{self.name(name)}]", art=self.pictures[name]))
        return f"**{as_written(self.name(name))}**"

    def all_of(self, items: Iterable[object]) -> str:
        *others, last = map(str, items)
        return self("and", first=", ".join(others), last=last) if others else last
