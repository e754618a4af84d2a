"""Papers, cards and the other choices of a print job. Lengths are millimetres."""

import re
from dataclasses import dataclass

Size = tuple[float, float]

PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "legal": (215.9, 355.6)}
CARDS: dict[str, Size] = {
    "unlock": (61, 112),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "square": (63.5, 63.5),
}
USUAL_CARD = {"escape": CARDS["unlock"], "deduction": CARDS["square"]}
LAYOUTS = ("duplex", "fold", "fronts", "backs", "single")
SMALLEST, LARGEST = 35, 2000


class CannotPrint(Exception):
    """The options ask for something impossible. The message says what to change."""


@dataclass(frozen=True)
class Setup:
    paper: Size = PAPERS["a4"]
    card: Size | None = None  # None: the game's usual card
    layout: str = "duplex"
    flip: str = "long"
    bleed: float = 0
    back_offset: Size = (0, 0)
    crop_marks: bool = True
    low_ink: bool = False


def parse_size(text: str, named: dict[str, Size]) -> Size:
    """Raises ValueError."""
    if text.casefold() in named:
        return named[text.casefold()]
    found = re.fullmatch(r"\s*([0-9]+\.?[0-9]*)\s*[x×X]\s*([0-9]+\.?[0-9]*)\s*(mm)?\s*", text)
    if not found:
        raise ValueError(f"use {', '.join(named)}, or a width and height in mm such as 63x88")
    if not all(SMALLEST <= float(side) <= LARGEST for side in found.groups()[:2]):
        raise ValueError(f"each side must be from {SMALLEST} to {LARGEST} mm")
    return float(found[1]), float(found[2])
