"""What every card's face has, whatever the game."""

from typing import Any

from lockwright.printing.layout.contract import Face, Number
from lockwright.printing.layout.prose import prose
from lockwright.runtime.deduction.deck import Picture
from lockwright.runtime.escape.adventure import Card

Piece = dict[str, Any]  # a card or another component, as data for the templates
MARKS = ("circle", "square", "diamond", "cross", "moon", "heart", "ring", "bar")  # tell teams, and copies, apart
MARK_COLOURS = ("#e8862a", "#8a4fc4", "#16a3a3", "#d9488f", "#7a9a1e", "#8a5a33", "#3d5bd0", "#5c6670")
_UPSIDE_DOWN = str.maketrans("69MWNZ", "96WMZN")


def printed_number(card: Card | Picture) -> Number:
    """Returns a card's number, which is underlined if it reads as another one upside down."""
    label = None if card.number is None else str(card.number)
    turned = (label or "")[::-1].translate(_UPSIDE_DOWN)
    confusable = label is not None and set(label) <= set("01689MWNZ") and turned != label and turned[0] != "0"
    return {"label": label, "underlined": confusable}


def bare_face(card: Card | Picture) -> Face:
    """Returns a face that has only the card's number, title and art."""
    return Face(
        name=card.name, source=(card.name, "discards"), type="other", number=printed_number(card), keypad=None,
        title=prose(card.title, (card.name, "title")), text=None, art=card.art or None, back=None,
        frame=card.look.layout.frame or None, landscape=False, discards=[], modifiers=[], instruction=None,
        sign="other", wins=False, spots=[], team=None, intro=None, cover=None, address=None,
    )  # fmt: skip
