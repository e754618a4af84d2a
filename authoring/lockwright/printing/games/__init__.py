"""What differs between the kinds of game on paper. Each kind is one module here, named as in the table of games."""

from importlib import import_module
from typing import NamedTuple, Protocol, cast

from lockwright.printing.card_faces import Piece
from lockwright.printing.layout.contract import Face
from lockwright.printing.sizes import Size
from lockwright.runtime.stored.games import AnyGame


class RuleParagraph(NamedTuple):
    """One paragraph of the rules sheet, with the icon that stands beside it and the theme's colour for that."""

    text: str
    icon: str
    colour: str


class GamePrinting(Protocol):
    """What each module of this folder has. Its functions are given only games of its own kind."""

    USUAL_CARD: Size
    HAS_NUMBERED_BACKS: bool

    def card_faces(self, game: AnyGame, on_screen: bool) -> list[Face]:
        """Returns what is on each card, in the order of the game's cards."""

    def components(self, game: AnyGame, card: Size) -> list[Piece]:
        """Returns what is printed and cut out besides the cards, such as tokens. `card` is the cards' size."""

    def rules(self, game: AnyGame) -> list[RuleParagraph]:
        """Returns the paragraphs of the rules sheet."""

    def pictured_rules(self, game: AnyGame) -> dict[str, str]:
        """Returns the few rules of a simple game, by the picture of each. Any such are its whole rules sheet."""

    def playing_time(self, game: AnyGame) -> str:
        """Returns what the box says of how long a game takes, if anything."""


def printing_of(game: AnyGame) -> GamePrinting:
    """Returns the module that prints this kind of game."""
    return cast(GamePrinting, import_module(f"{__name__}.{game.kind}"))
