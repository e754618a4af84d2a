"""What can go wrong on the page. The pipeline turns each flaw into a finding at its line."""

from typing import Any, NamedTuple

from lockwright.escape.advice.spots import Mark, faults_of
from lockwright.printing.prose import Source


class Flaw(NamedTuple):
    rule: str
    source: Source  # a text's; or ("asset", its name); or ("theme", a key)
    message: str
    hint: str


class Unprintable(Exception):
    """An asset with which nothing can be printed."""

    def __init__(self, asset: str, message: str, hint: str) -> None:
        self.flaw = Flaw("asset", ("asset", asset), message, hint)


def flaws_in(note: dict[str, Any]) -> list[Flaw]:
    """A note that a template has left: of a text that does not fit, or of how a card's numbers came out."""
    if "spots" not in note:
        return [_overflow(tuple(note["source"]), note["wide"])]
    marks = [
        Mark(spot["name"], spot["label"] or "▶", spot["at"], size, spot["angle"], spot["hidden"])
        for spot, size in zip(note["spots"], note["sizes"], strict=True)
    ]
    return [
        Flaw(rule, (note["card"], mark.key), message, hint)
        for rule, mark, message, hint in faults_of(marks, note["picture"])
    ]


def _overflow(source: Source, wide: bool) -> Flaw:
    owner, key = source
    what = f"the {key} of `{owner}`" if owner else f"the {key}"
    if key == "discards":
        message = f"`{owner}` has no room left for its picture and text"
        hint = "spread its discards over several cards, or use a larger card"
    elif wide:
        message, hint = f"a word in {what} is wider than the card", "break it with a space or a hyphen"
    else:
        message = f"{what} does not fit the card, even at 6.5 points"
        hint = "shorten it, move some of it to an insert, or use a larger card"
    return Flaw("text-overflow", source, message, hint)
