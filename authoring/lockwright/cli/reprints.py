"""What `print` and `export` say and record of the decks on a designer's table."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from lockwright.cli.output import note, say
from lockwright.findings import listing
from lockwright.pipeline.checked import Options
from lockwright.pipeline.comparing.faces import compare_faces
from lockwright.pipeline.comparing.sides import side_in_revision
from lockwright.pipeline.opened import Opened
from lockwright.pipeline.reprints.print_record import DeckKind, PrintedDeck, read_print_record
from lockwright.pipeline.reprints.printed_items import sheet_in_words
from lockwright.pipeline.reprints.reprinting import Reprints, deck_of_last_build, other_outdated_decks, reprints_of
from lockwright.printing.games import printing_of
from lockwright.printing.sizes import CARD_SIZES, CannotPrint, Setup
from lockwright.runtime.stored.games import AnyGame


def changed_since_printed(
    opened: Opened, game: AnyGame, setup: Setup, copies: int | None, last_build: Path | None
) -> tuple[Reprints, PrintedDeck | None]:
    """Returns what differs from the recorded deck, or from the last build. That build's deck comes with it."""
    record = read_print_record(opened.path)
    kind = DeckKind.of(game, setup)
    deck = None if last_build else record.deck(kind, copies)
    others = [each for each in record.decks if each.kind.language == game.language]
    built = None
    if deck is None and (last_build or not others or kind == DeckKind.of(game, Setup())):
        deck = built = deck_of_last_build(opened, kind, last_build or Path("build"))
    if deck is None and others and not last_build:
        known = listing(_options_for(each, game) for each in others)
        raise CannotPrint(f"no deck of this size has been printed. Print all its cards, or choose from: {known}.")
    if deck is None:
        raise CannotPrint("there is no earlier printout or build to compare with. Print all the cards first.")
    if outdated := other_outdated_decks(record, deck, opened.pack):
        note(f"other decks of yours have changed too: {listing(_options_for(each, game) for each in outdated)}")
    if copies and copies < deck.copies:
        note(f"you have {deck.copies} copies of this deck, so these cards stay on its list", "warning", "yellow")
    return reprints_of(record, deck, game, setup.layout), built


def _options_for(deck: PrintedDeck, game: AnyGame) -> str:
    """Returns the options of `print` that choose this deck."""
    size = deck.kind.size or printing_of(game).USUAL_CARD
    name = next((name for name, each in CARD_SIZES.items() if each == size), "{:g}x{:g}".format(*size))
    if deck.kind.is_for_shop:
        return f"the print shop's deck of size {name}"
    options = f"--card {name}" + (" --large" if deck.kind.is_large else "")
    options += "" if deck.kind.language == game.language else f" --language {deck.kind.language}"
    return f"`{options} --copies {deck.copies}`"


def tell_of_the_rest(reprints: Reprints, printed: list[str]) -> None:
    """Says what is to be done besides printing these of the changed cards."""
    if left := [card.name for card in reprints.cards if card.name not in printed]:
        say(f"Changed too, and not among the --cards: {', '.join(left)}.")
    if out := [card.label for card in reprints.out if card.name not in left]:
        say(f"Take out of your deck: {', '.join(out)}.")
    if reprints.sheets:
        sheets = (f"{sheet_in_words(sheet)} (--part {sheet.name})" for sheet in reprints.sheets)
        say(f"Print again too: {listing(sheets, most=20)}.")


@contextlib.contextmanager
def if_it_can_be_recorded() -> Iterator[None]:
    """Turns a failure to write the print record into a note, since the printout itself is good."""
    try:
        yield
    except OSError as error:
        note(f"this printout is not on record for `print --changed`: {error.strerror}")


def changed_since_revision(opened: Opened, game: AnyGame, setup: Setup, revision: str) -> Reprints:
    """Returns what differs from the game as a git revision has it."""
    if opened.checked is None:
        raise click.UsageError("--against needs the game's source, and this is a pack.")
    old = side_in_revision(opened.path, revision, Options(prove=False))
    reprints = compare_faces(old.pack if old else None, opened.pack, game.language, setup.card).reprints
    deck = read_print_record(opened.path).deck(DeckKind.of(game, setup))
    return reprints._replace(copies=deck.copies if deck else 1)
