"""What must be printed again after an edit, and keeping the record of that true as things are printed."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lockwright.findings import Phrase, listing, quoted
from lockwright.pipeline.opened import Opened
from lockwright.pipeline.reprints.print_record import DeckKind, PrintedDeck, PrintRecord, read_print_record
from lockwright.pipeline.reprints.printed_items import (
    PrintedItem,
    not_among,
    printed_cards,
    printed_sheets,
    sheet_in_words,
)
from lockwright.printing.sizes import CannotPrint
from lockwright.runtime.files import portable
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.stored.pack import Pack, read_pack
from lockwright.source.disk.journal import one_writer
from lockwright.source.disk.keeping import PRINT_RECORD, keep

# These count as printed with the first whole deck, since `build` makes them with the cards.
_SHEETS_OF_A_DECK = ("rules", "inserts", "key")


class Reprints(NamedTuple):
    """How what lies on a designer's table differs from the game as it is now."""

    cards: list[PrintedItem]  # to be printed
    out: list[PrintedItem]  # printed, and no longer right
    sheets: list[PrintedItem]  # to be printed
    copies: int = 1  # of each card


NO_REPRINTS = Reprints([], [], [])


def deck_of_last_build(opened: Opened, kind: DeckKind, out: Path) -> PrintedDeck | None:
    """Returns the cards of the pack that was last built into the folder `out`, if there is one."""
    file = out / portable(opened.pack.slug) / portable(f"{opened.pack.slug}.pack")
    if not file.exists():
        return None
    return PrintedDeck(kind=kind, cards=printed_cards(read_pack(file).edition(kind.language, or_original=True)))


def reprints_of(record: PrintRecord, deck: PrintedDeck, game: AnyGame, layout: str = "") -> Reprints:
    """Returns what brings a deck and its sheets up to date.

    The layout "backs" gets the cards whose fronts were last printed alone, so that each back meets its own front.
    Raises CannotPrint if any of those has changed since. For any other layout, a card that still lacks its back counts
    as not printed.
    """
    now = printed_cards(game)
    cards = not_among(now, deck.cards)
    out = not_among(deck.cards, now)
    if layout == "backs" and deck.last_fronts and (deck.backs_are_due or not cards):
        if not_among(deck.last_fronts, now):
            message = Phrase(
                "some cards have changed since their fronts were printed, so these backs would not fit. "
                "Print the fronts of {cards} again.",
                cards=listing((quoted(card.name) for card in deck.last_fronts), most=20),
            )
            raise CannotPrint(message)
        digests = {card.digest for card in deck.last_fronts}
        cards = [card for card in now if card.digest in digests]
        out = []
    elif deck.has_backs and deck.backs_are_due:
        cards = not_among(now, not_among(deck.cards, deck.last_fronts))
    had = record.sheets.get(game.language, [])
    parts = {sheet.name for sheet in had} | set(_SHEETS_OF_A_DECK if "rules" in (each.name for each in had) else ())
    sheets = [sheet for sheet in not_among(printed_sheets(game), had) if sheet.name in parts]
    return Reprints(cards, out + removed_inserts(had, printed_sheets(game)), sheets, deck.copies)


def removed_inserts(had: list[PrintedItem], sheets: list[PrintedItem]) -> list[PrintedItem]:
    """Returns the inserts among some printed sheets that the game's sheets no longer have, changed or not."""
    labels = {sheet.label for sheet in sheets}
    gone = (sheet for sheet in not_among(had, sheets) if sheet.name == "inserts" and sheet.label not in labels)
    return [replace(sheet, name="", label=sheet_in_words(sheet)) for sheet in gone]


def other_outdated_decks(record: PrintRecord, deck: PrintedDeck | None, pack: Pack) -> list[PrintedDeck]:
    """Returns the other recorded decks that lack a card of the game as it is now."""
    cards = {game.language: printed_cards(game) for game in pack.editions}
    others = (each for each in record.decks if each is not deck and each.kind.size)
    return [each for each in others if not_among(cards.get(each.kind.language, []), each.cards)]


def record_cards(
    opened: Opened,
    game: AnyGame,
    kind: DeckKind,
    names: Collection[str],
    copies: int = 1,
    layout: str = "duplex",
    earlier: PrintedDeck | None = None,
) -> None:
    """Records that so many copies of the named cards have been printed. Raises OSError or Damaged.

    A whole deck gets a record of its own. A few cards join the `earlier` deck, which is by default the recorded one,
    if there are enough copies of them. With no deck to join, they are a trial.
    """
    if not opened.checked:
        return
    with one_writer(opened.path.parent):
        record = read_print_record(opened.path)
        now = printed_cards(game)
        printed = [card for card in now if card.name in names]
        earlier = earlier or record.deck(kind, copies)
        if layout == "backs":
            if not (earlier and earlier.backs_are_due and earlier.last_fronts == printed):
                return
            earlier.backs_are_due = False
            earlier.has_backs = True
        elif len(printed) == len(now):
            _put_deck(
                record,
                PrintedDeck(kind=kind, copies=copies, cards=now, has_backs=layout != "fronts"),
                printed,
                layout,
                is_latest=True,
            )
            _assume_sheets(record, game)
        elif earlier and copies >= earlier.copies:
            is_half_done = earlier.has_backs and earlier.backs_are_due
            cards = _joined(not_among(earlier.cards, earlier.last_fronts if is_half_done else []), now, names)
            deck = PrintedDeck(kind=kind, copies=earlier.copies, cards=cards, has_backs=earlier.has_backs)
            _put_deck(record, deck, printed, layout)
        else:
            return
        keep(opened.path, PRINT_RECORD, record.as_json())


def record_sheets(opened: Opened, game: AnyGame, part: str) -> None:
    """Records that a part such as "rules" has been printed. Raises OSError or Damaged."""
    sheets = [sheet for sheet in printed_sheets(game) if sheet.name == part]
    if opened.checked and sheets:
        with one_writer(opened.path.parent):
            record = read_print_record(opened.path)
            others = [sheet for sheet in record.sheets.get(game.language, ()) if sheet.name != part]
            record.sheets[game.language] = others + sheets
            keep(opened.path, PRINT_RECORD, record.as_json())


def _joined(had: list[PrintedItem], now: list[PrintedItem], names: Collection[str]) -> list[PrintedItem]:
    """Returns the cards on the table once the named ones are printed. The wrong ones go when none is missing."""
    missing = [card for card in not_among(now, had) if card.name not in names]
    # A card that has been renamed since it was printed is replaced by the one that has its number.
    numbers = {card.number for card in now if card.name in names}
    wrong = [card for card in not_among(had, now) if missing and card.name not in names and card.number not in numbers]
    return not_among(now, missing) + wrong


def _put_deck(
    record: PrintRecord, deck: PrintedDeck, printed: list[PrintedItem], layout: str, is_latest: bool = False
) -> None:
    if layout == "fronts":
        deck.last_fronts = printed
        deck.backs_are_due = True
    keys = [(each.kind, each.copies) for each in record.decks]
    position = len(keys)
    if (deck.kind, deck.copies) in keys:
        position = keys.index((deck.kind, deck.copies))
        del record.decks[position]
    record.decks.insert(len(record.decks) if is_latest else position, deck)


def _assume_sheets(record: PrintRecord, game: AnyGame) -> None:
    had = record.sheets.setdefault(game.language, [])
    parts = {sheet.name for sheet in had}
    if "rules" not in parts:
        had += [each for each in printed_sheets(game) if each.name in _SHEETS_OF_A_DECK and each.name not in parts]
