"""What Lockwright says to a designer, kept apart from its wording until somebody reads it.

    Phrase("`{name}` has {solutions}", name="safe", solutions=count(2, "solution"))

As a string that is its English. Its `key` is the English pattern, by which a catalogue translates it.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typing import Self  # which Python 3.10 lacks


class Phrase(str):
    """A message in English that remembers its pattern and its values, so that it can be translated later."""

    key: str
    values: dict[str, object]

    def __new__(cls, key: str = "", /, **values: object) -> "Self":
        """Makes a phrase of an English pattern and its values.

        With no values, braces in the pattern are only braces.
        """
        self = super().__new__(cls, cls.finished(key.format(**values) if values else key))
        self.key = key
        self.values = values
        return self

    @staticmethod
    def finished(text: str) -> str:
        return text

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.key,), self.values

    def __add__(self, other: "Phrase") -> "Phrase":  # type: ignore[override]
        return joined("", [self, other])


class Sentence(Phrase):
    """A phrase that gets a capital and a full stop, whatever it opens with."""

    @staticmethod
    def finished(text: str) -> str:
        return f"{text[0].upper()}{text[1:]}."


class Counted(Phrase):
    """A number with its noun. Each language chooses the noun's form by its own rule."""

    singular: str  # the English pattern for one, by which a catalogue has all its forms


class CardName(str):
    """A value that the studio shows by its card's title."""


def joined(between: str, parts: Iterable[object]) -> Phrase:
    """Joins parts into one phrase. `between` is a sign, or a phrase such as "; or "."""
    values = {f"part{n}": part for n, part in enumerate(parts)}
    return Phrase("{between}".join(f"{{{name}}}" for name in values), between=between, **values)


def count(number: int, noun: str) -> Phrase:
    """Returns a phrase such as "2 cards". The noun must be one whose English plural adds an s."""
    singular = f"{{number:,}} {noun}"
    phrase = Counted(singular if number == 1 else f"{singular}s", number=number)
    phrase.singular = singular
    return phrase


def listing(items: Iterable[object], word: str = "and", most: int = 8) -> Phrase:
    """Returns items as "a, b and c". If there are more than `most`, the rest are only counted."""
    parts = list(items)
    if len(parts) > most + 1:
        parts[most:] = [Phrase("{number} more", number=len(parts) - most)]
    between = {"and": Phrase(" and "), "or": Phrase(" or ")}.get(word, f" {word} ")
    return joined(between, [joined(", ", parts[:-1]), parts[-1]] if len(parts) > 1 else parts)


def as_it_is(text: str) -> Phrase:
    """Returns another program's words as a phrase, which no catalogue translates."""
    return Phrase("{text}", text=text)


def quoted(name: object) -> Phrase:
    """Returns a name in backticks, as messages show what stands in a source."""
    return Phrase("`{name}`", name=name)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that a word is most likely a misspelling of, if any is close."""
    from difflib import get_close_matches

    by_fold = {choice.casefold(): choice for choice in choices if abs(len(choice) - len(word)) <= 3}
    close = get_close_matches(word[:60].casefold(), by_fold, n=1, cutoff=0.7)
    return by_fold[close[0]] if close else None
