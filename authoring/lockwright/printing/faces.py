"""What is on each face of each piece, as data for the templates."""

from collections.abc import Sequence
from dataclasses import replace

from lockwright.printing.card_faces import MARK_COLOURS, MARKS, Piece
from lockwright.printing.games import printing_of
from lockwright.printing.layout.prose import prose
from lockwright.printing.sizes import Size
from lockwright.runtime.deduction.deck import Picture
from lockwright.runtime.escape.adventure import Card
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.stored.games import AnyGame


def pieces(game: AnyGame, size: Size, on_screen: bool = False) -> list[Piece]:
    """Returns the cards in sorting order, then any other components.

    That order follows the numbers, so it tells nothing.
    """
    printing = printing_of(game)
    faces = printing.card_faces(game, on_screen)
    written: Sequence[Card | Picture] = game.cards
    cards: list[Piece] = [
        {
            **face,
            "look": card.look,
            "numbered": printing.HAS_NUMBERED_BACKS,
            "pieces": list(map(_as_printed, getattr(card, "pieces", ()))),
        }
        for face, card in zip(faces, written, strict=True)
    ]
    cards.sort(
        key=lambda card: (
            card["intro"] is None,
            (card["number"]["label"] or "").rjust(9, "0" if _is_whole(card) else "Z"),
        )
    )
    title = prose(game.title, ("", "title"))
    for position, card in enumerate(cards, 1):
        card |= {"kind": "card", "size": size, "index": f"{position}/{len(cards)}", "game": title}
        card["has-own-back"] = bool(card.get("back"))
        card["back"] = card.get("back") or game.theme.back or None
    return cards + printing.components(game, size)


def _as_printed(piece: PuzzlePiece) -> PuzzlePiece:
    """Returns a piece without what is not on the card, so that a face is the same exactly when it looks the same."""
    return replace(piece, step=0, spoken="", grid=[], marked=[])


def _is_whole(card: Piece) -> bool:
    return (card["number"]["label"] or "").isdecimal()


def copied(pieces: list[Piece], copies: int) -> list[Piece]:
    """Returns several decks, each with its own mark. Pieces of one size stay together, so that they share sheets."""
    if copies == 1:
        return pieces
    sizes = list(dict.fromkeys(piece["size"] for piece in pieces))
    decks = [piece | {"copy": _copy_mark(copy)} for copy in range(copies) for piece in pieces]
    return sorted(decks, key=lambda piece: sizes.index(piece["size"]))


def _copy_mark(copy: int) -> dict[str, object]:
    more, first = divmod(copy, len(MARKS))
    return {"marks": [MARKS[first], MARKS[more - 1]] if more else [MARKS[first]], "colour": MARK_COLOURS[first]}
