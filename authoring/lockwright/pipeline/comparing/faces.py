"""Which cards look different in two states of a game.

A card whose data is the same looks the same. Any other is drawn both ways and the pixels are compared, since much that
changes its data changes nothing on paper: a picture saved again, say, or a colour that this card does not use.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lockwright.pipeline.reprints.printed_items import PrintedItem, label_of, not_among, printed_sheets
from lockwright.pipeline.reprints.reprinting import Reprints, removed_inserts
from lockwright.printing import faces
from lockwright.printing.card_faces import Piece
from lockwright.printing.flaws import Unprintable
from lockwright.printing.games import printing_of
from lockwright.printing.paper.imposition import alone
from lockwright.printing.press import Press
from lockwright.printing.sizes import Size
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.text.plain import fold

_PIXELS_PER_INCH = 150


class CardPair(NamedTuple):
    """A card or a component, before and after. One that is new or gone has only one of the two."""

    old: Piece | None
    new: Piece | None


class FaceChanges(NamedTuple):
    """All the cards that do not look as they did, and what is to be printed again for that."""

    pairs: list[CardPair]
    reprints: Reprints


def compare_faces(old: Pack | None, new: Pack, language: str, size: Size | None = None) -> FaceChanges:
    """Compares the cards and the sheets of one language. A card that has only been renamed does not differ."""
    game = new.edition(language)
    size = size or printing_of(game).USUAL_CARD
    earlier = same_edition(old, new, game) if old else None
    pairs = _paired(_without_index(earlier, size) if earlier else [], _without_index(game, size))
    if old and earlier:
        is_set_alike = _setting(earlier) == _setting(game)
        pairs = [pair for pair in pairs if not (is_set_alike and pair.old == pair.new)]
        both = [
            (before, after) for before, after in pairs if before and after and not _must_differ(before, after, game)
        ]
        drawn = zip(
            drawn_faces(old, earlier, [pair[0] for pair in both]),
            drawn_faces(new, game, [pair[1] for pair in both]),
            both,
            strict=True,
        )
        alike = {after["name"] for was, now, (_, after) in drawn if was is not None and was == now}
        pairs = [pair for pair in pairs if not (pair.new and pair.new["name"] in alike)]
    cards = [PrintedItem(pair.new["name"], label_of(pair.new), "") for pair in pairs if pair.new]
    out = [PrintedItem(pair.old["name"], label_of(pair.old), "") for pair in pairs if pair.old]
    had = printed_sheets(earlier) if earlier else []
    sheets = printed_sheets(game)
    return FaceChanges(pairs, Reprints(cards, out + removed_inserts(had, sheets), not_among(sheets, had)))


def same_edition(old: Pack, new: Pack, game: AnyGame) -> AnyGame | None:
    """Returns the old pack's edition in the language of this new one. Two originals go together in any case."""
    original = old.editions[0] if game is new.editions[0] else None
    return next((each for each in old.editions if each.language == game.language), original)


def _without_index(game: AnyGame, size: Size) -> list[Piece]:
    """Returns a game's pieces without the count on their backs, which one new card changes on all the others."""
    return [piece | {"index": ""} if piece["kind"] == "card" else piece for piece in faces.pieces(game, size)]


def _paired(old: list[Piece], new: list[Piece]) -> list[CardPair]:
    """Pairs pieces by their names, and those that are then left by their numbers."""
    left = {fold(piece["name"]): piece for piece in old}
    pairs = [CardPair(left.pop(fold(piece["name"]), None), piece) for piece in new]
    by_number = {piece["number"]["label"]: name for name, piece in left.items() if piece["kind"] == "card"}
    for position, (before, after) in enumerate(pairs):
        if before is None and after and after["kind"] == "card" and after["number"]["label"] in by_number:
            pairs[position] = CardPair(left.pop(by_number.pop(after["number"]["label"])), after)
    return pairs + [CardPair(piece, None) for piece in left.values()]


def _setting(game: AnyGame) -> object:
    """Returns all of a game that a press uses, besides the pieces themselves."""
    return game.theme, game.fonts, game.language, game.words


def _must_differ(before: Piece, after: Piece, game: AnyGame) -> bool:
    """Whether two cards need not be drawn, because the numbers on their backs differ."""
    shows_number = after["kind"] == "card" and after["numbered"] and not game.theme.template and not after["intro"]
    return bool(shows_number and before["kind"] == "card" and before["number"]["label"] != after["number"]["label"])


def drawn_faces(pack: Pack, game: AnyGame, pieces: list[Piece]) -> Sequence[list[bytes] | None]:
    """Returns pictures of the two faces of each piece, or None for each if they cannot be drawn."""
    if not pieces:
        return []
    try:
        with Press(game, pack.assets) as press:
            pages = [
                alone(index, side, piece["size"]) for index, piece in enumerate(pieces) for side in ("front", "back")
            ]
            pictures = press.faces(press.compose(pieces), pages, "png", _PIXELS_PER_INCH)
    except Unprintable:
        return [None] * len(pieces)
    return [pictures[start : start + 2] for start in range(0, len(pictures), 2)]
