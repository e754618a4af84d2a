"""A compiled clue deck."""

from dataclasses import dataclass, field
from typing import ClassVar

from lockwright.runtime.game import Game
from lockwright.runtime.looks import Layout, Look


@dataclass(kw_only=True)
class Picture:
    """One card of a clue deck."""

    name: str
    number: int
    title: str = ""
    art: str = ""
    tags: list[str] = field(default_factory=list)
    look: Look = field(default_factory=lambda: Look(layout=Layout(base="clue")))


@dataclass(kw_only=True)
class Schedule:
    """The counts and times that a clue game is played by."""

    explore: int = 11
    remove: list[int] = field(default_factory=lambda: [1, 2, 3, 4])
    offer: int = 3
    tokens: int = 3
    bonus: int = 1
    seconds: int = 180
    pause: int = 20

    @property
    def cards_needed(self) -> int:
        return self.explore + 1 + self.offer * (len(self.remove) - 1)


@dataclass(kw_only=True)
class ClueDeck(Game):
    """One edition of a clue game."""

    kind: ClassVar[str] = "deduction"
    cards: list[Picture]
    rules: Schedule = field(default_factory=Schedule)

    def assets(self) -> set[str]:
        return super().assets() | {art for card in self.cards for art in (card.art, card.look.layout.frame) if art}
