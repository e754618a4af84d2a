"""The record of what a designer has printed of a game: each deck on their table, and the sheets."""

from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import Field

from lockwright.pipeline.reprints.printed_items import PrintedItem, printed_cards, printed_sheets
from lockwright.printing.games import printing_of
from lockwright.printing.sizes import Setup, Size
from lockwright.runtime.files import shown_path
from lockwright.runtime.shape import Damaged
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.stored.pack import Pack
from lockwright.source.disk.keeping import PRINT_RECORD, kept
from lockwright.source.disk.records import JsonRecord
from lockwright.source.media.assets import asset_name

FORMAT = 2  # format 1 had one deck for each language, and did not say of what size


@dataclass(frozen=True)
class DeckKind:
    """What tells one printed deck of a game from another, besides its number of copies."""

    language: str
    size: Size | None  # of its cards. A deck that was recorded in format 1 has none, and stands in for any
    is_large: bool = False
    is_for_shop: bool = False

    @classmethod
    def of(cls, game: AnyGame, setup: Setup, is_for_shop: bool = False) -> "DeckKind":
        """Returns the kind of deck that this setup prints."""
        return cls(game.language, setup.card or printing_of(game).USUAL_CARD, setup.large, is_for_shop)


class PrintedDeck(JsonRecord):
    """A deck on the designer's table, or several that were printed together with their marks."""

    kind: DeckKind
    copies: int = 1
    cards: list[PrintedItem] = Field(default_factory=list)
    last_fronts: list[PrintedItem] = Field(default_factory=list)  # the cards whose fronts were last printed alone
    backs_are_due: bool = False  # their backs have not been printed since
    has_backs: bool = True  # a deck for sleeves may never get any


class PrintRecord(JsonRecord):
    """All that has been printed of one game on this computer."""

    format: int = FORMAT
    decks: list[PrintedDeck] = Field(default_factory=list)  # the one that was last printed whole comes last
    sheets: dict[str, list[PrintedItem]] = Field(default_factory=dict)  # by language

    def deck(self, kind: DeckKind, copies: int | None = None) -> PrintedDeck | None:
        """Returns the deck of this kind that has so many copies, or else the latest of this kind, if there is one."""
        alike = [deck for deck in self.decks if deck.kind == kind]
        alike = alike or [deck for deck in self.decks if deck.kind == DeckKind(kind.language, None)]
        return next((deck for deck in alike if deck.copies == copies), alike[-1] if alike else None)


class _FirstFormat(JsonRecord):
    languages: dict[str, list[PrintedItem]] = Field(default_factory=dict)


def read_print_record(source: Path) -> PrintRecord:
    """Returns a game's print record, which is empty if it has none. Raises Damaged."""
    file = kept(source, PRINT_RECORD)
    if not file.exists():
        return PrintRecord()
    data = file.read_bytes()
    try:
        record = PrintRecord.from_json(data)
        if record.format == 1:
            decks = _FirstFormat.from_json(data).languages.items()
            return PrintRecord(decks=[PrintedDeck(kind=DeckKind(code, None), cards=cards) for code, cards in decks])
    except Damaged as damaged:
        raise Damaged(f"{shown_path(file)} is damaged: {damaged}. Delete it, and print all cards.") from None
    if record.format > FORMAT:
        raise Damaged(f"{shown_path(file)} is from a newer Lockwright. Upgrade Lockwright.")
    return record


def record_to_hand_on(source: Path, pack: Pack) -> bytes:
    """Returns the print record for a copy of the game, or nothing if it has none.

    The copy's photos have no camera data, and so have other names in its pack. They still look the same on a card.
    """
    record = read_print_record(source)
    if not (record.decks or record.sheets):
        return b""
    names = {name: asset_name(data, name.rpartition(".")[2]) for name, data in pack.assets.items()}
    names = {old: new for old, new in names.items() if old != new}
    digests = {
        here.digest: there.digest
        for game in pack.editions
        for items in (printed_cards, printed_sheets)
        for here, there in zip(items(game), items(game, names), strict=True)
    }
    of_decks = (items for deck in record.decks for items in (deck.cards, deck.last_fronts))
    for items in (*of_decks, *record.sheets.values()):
        items[:] = [replace(item, digest=digests.get(item.digest, item.digest)) for item in items]
    return record.as_json()
