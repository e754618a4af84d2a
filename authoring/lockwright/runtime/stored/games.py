"""The table of games: the kinds of game that there are, and what can be done with each.

A layer that treats them differently has a module for each under the same name: `pipeline/games/`, `printing/games/`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.shape import from_data
from lockwright.runtime.stored.integrity import check_adventure, check_clue_deck
from lockwright.runtime.stored.migrations import read_adventure

AnyGame = Adventure | ClueDeck


@dataclass(frozen=True)
class GameKind:
    """What is known of one kind of game without looking at a game of that kind."""

    read: Callable[[object, int], AnyGame]  # makes an edition of a pack's JSON and its format, or raises Damaged
    has_steps: bool  # so it has a solution and puzzles, and a class can be followed through it
    has_gallery: bool  # a folder of pictures can be its cards
    has_lettered_cards: bool  # a card's number may be one letter


def _adventure(data: object, version: int) -> Adventure:
    adventure = read_adventure(data, version)
    check_adventure(adventure)
    return adventure


def _clue_deck(data: object, version: int) -> ClueDeck:
    deck = from_data(ClueDeck, data, "editions")
    check_clue_deck(deck)
    return deck


GAMES = {
    Adventure.kind: GameKind(_adventure, has_steps=True, has_gallery=False, has_lettered_cards=True),
    ClueDeck.kind: GameKind(_clue_deck, has_steps=False, has_gallery=True, has_lettered_cards=False),
}
USUAL_GAME = Adventure.kind  # of a source that does not say
