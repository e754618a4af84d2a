"""Papers, cards and the other choices of a print job. Lengths are millimetres."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

Size = tuple[float, float]

PAPER_SIZES: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "legal": (215.9, 355.6)}
CARD_SIZES: dict[str, Size] = {
    "unlock": (61, 112),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "square": (63.5, 63.5),
}
PRINTABLE_PARTS = ("cards", "rules", "key", "inserts", "solution", "box", "contact", "calibration")
SHEET_LAYOUTS = ("duplex", "fold", "fronts", "backs", "single")
SMALLEST_SIDE_MM = 35
LARGEST_SIDE_MM = 2000
MOST_COPIES = 60
LARGE_PRINT_SCALE = 1.5
USUAL_THICKNESS = 0.32  # of a card of 300 g/m²


class Shop(NamedTuple):
    """A print shop, with the bleed that it wants and the card sizes that it makes."""

    name: str
    bleed_pixels: float
    cards: dict[str, Size]  # the sizes that it makes

    def nearest(self, card: Size) -> str:
        """Returns the shop's card that is nearest to this one, by shape and by size together."""
        return min(self.cards, key=lambda name: math.dist(self.cards[name], card))


_COMMON = {name: CARD_SIZES[name] for name in ("poker", "bridge", "tarot")}
SHOPS = {
    "plain": Shop("", 0, {}),
    "gamecrafter": Shop("The Game Crafter", 37.5, _COMMON | {"small square": (63.5, 63.5)}),
    "makeplayingcards": Shop("MakePlayingCards", 36, _COMMON | {"square": (69.85, 69.85)}),
}


class CannotPrint(Exception):
    """The options ask for something impossible. The message says what to change."""


@dataclass(frozen=True)
class Setup:
    """The choices of one print job."""

    paper: Size = PAPER_SIZES["a4"]
    card: Size | None = None  # None: the game's usual card
    layout: str = "duplex"
    flip: str = "long"
    bleed: float = 0
    back_offset: Size = (0, 0)
    crop_marks: bool = True
    low_ink: bool = False
    large: bool = False  # whole cards are enlarged, so that nothing moves on them and overlays still fit
    thickness: float = USUAL_THICKNESS

    @property
    def scale(self) -> float:
        return LARGE_PRINT_SCALE if self.large else 1


def parse_size(text: str, named: dict[str, Size]) -> Size:
    """Returns the size that a name or a text such as `63x88` gives. Raises ValueError."""
    if text.casefold() in named:
        return named[text.casefold()]
    found = re.fullmatch(r"\s*([0-9]+\.?[0-9]*)\s*[x×X]\s*([0-9]+\.?[0-9]*)\s*(mm)?\s*", text)
    if not found:
        raise ValueError(f"use {', '.join(named)}, or a width and height in mm such as 63x88")
    if not all(SMALLEST_SIDE_MM <= float(side) <= LARGEST_SIDE_MM for side in found.groups()[:2]):
        raise ValueError(f"each side must be from {SMALLEST_SIDE_MM} to {LARGEST_SIDE_MM} mm")
    return float(found[1]), float(found[2])
