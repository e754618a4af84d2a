"""What can go wrong on the page. The pipeline turns each flaw into a finding at its line."""

from typing import NamedTuple, TypedDict

from lockwright.printing.layout.prose import Source
from lockwright.runtime.text.phrases import Phrase


class Flaw(NamedTuple):
    """Something that is wrong on the page, with the text or the picture that it comes from."""

    rule: str
    source: Source  # a text's; or ("asset", its name); or ("theme", a key)
    message: Phrase
    hint: Phrase
    is_grave: bool = False  # as for a finding


class Unprintable(Exception):
    """An asset with which nothing can be printed."""

    def __init__(self, asset: str, message: Phrase, hint: Phrase) -> None:
        self.flaw = Flaw("asset", ("asset", asset), message, hint)


class OverflowNote(TypedDict):
    """What a template notes when something does not fit."""

    source: list[str]  # the owner and the key of the text
    wide: bool  # one word is too wide


def overflow(note: OverflowNote) -> Flaw:
    """Returns the flaw for the note that a template leaves when something does not fit."""
    owner, key = note["source"]
    what = Phrase("the {key} of `{owner}`", key=key, owner=owner) if owner else Phrase("the {key}", key=key)
    if key == "puzzle":
        message = Phrase("the puzzle on `{owner}` does not fit it legibly", owner=owner)
        hint = Phrase("spread it over more cards; or leave this card less text and art, or use a larger card")
    elif key == "piece":
        message = Phrase("the piece on the art of `{owner}` is too small to be read, or runs off the card", owner=owner)
        hint = Phrase("give it a larger `size` or `height` under `places`, or spread the puzzle over more cards")
    elif key == "discards":
        message = Phrase("`{owner}` has no room for all of its discards, modifiers and instructions", owner=owner)
        hint = Phrase("spread them over several cards, or use a larger card or box")
    elif note["wide"]:
        message = Phrase("a word in {what} is wider than the card", what=what)
        hint = Phrase("break it with a space or a hyphen")
    else:
        message = Phrase("{what} does not fit the card, even at 6.5 points", what=what)
        hint = Phrase("shorten it, move some of it to an insert, or use a larger card")
    return Flaw("text-overflow", (owner, key), message, hint)
