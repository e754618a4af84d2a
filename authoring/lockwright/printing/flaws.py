"""What can go wrong on the page. The pipeline turns each flaw into a finding at its line."""

from typing import Any, NamedTuple

from lockwright.printing.layout.prose import Source


class Flaw(NamedTuple):
    rule: str
    source: Source  # a text's; or ("asset", its name); or ("theme", a key)
    message: str
    hint: str


class Unprintable(Exception):
    """An asset with which nothing can be printed."""

    def __init__(self, asset: str, message: str, hint: str) -> None:
        self.flaw = Flaw("asset", ("asset", asset), message, hint)


def overflow(note: dict[str, Any]) -> Flaw:
    """From the note that a template leaves when something does not fit."""
    source, wide = tuple(note["source"]), note["wide"]
    owner, key = source
    what = f"the {key} of `{owner}`" if owner else f"the {key}"
    if key == "discards":
        message = f"`{owner}` has no room for all of its discards, modifiers and instructions"
        hint = "spread them over several cards, or use a larger card or box"
    elif wide:
        message, hint = f"a word in {what} is wider than the card", "break it with a space or a hyphen"
    else:
        message = f"{what} does not fit the card, even at 6.5 points"
        hint = "shorten it, move some of it to an insert, or use a larger card"
    return Flaw("text-overflow", source, message, hint)
