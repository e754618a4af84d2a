"""Pieces of puzzles that are drawn straight on a card's art, and whether each can be read there."""

import math
from collections.abc import Iterator
from itertools import product

from PIL import Image

from lockwright.findings import Phrase
from lockwright.printing.flaws import Flaw
from lockwright.printing.layout.contract import Arrangement, Box, Spot
from lockwright.printing.layout.placing import SAFE, box_round, plates_of
from lockwright.printing.layout.puzzles import SMALLEST_DRAWING_MM, drawing_of, rule_height, wanted_height
from lockwright.puzzles.canvas import Palette
from lockwright.puzzles.library import INK_COLOUR
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.source.looks.colours import contrast

LEAST_CONTRAST = 3  # between the ink and the art under a piece
MOST_DARK = 0.06  # the share of that art which may have less


def drawn_on_art(piece: PuzzlePiece, layout: Arrangement, palette: Palette, card: str) -> dict[str, object]:
    """Returns a piece as data for templates/print/puzzle.typ. It has its true size, so that cramping is seen."""
    place = piece.place
    picture = layout["picture"]
    assert place and picture
    width = place.width * picture.width
    height = place.height * picture.height if place.height else wanted_height(piece, width)
    height = max(height, rule_height(piece, width) + SMALLEST_DRAWING_MM + 0.6)
    left = picture.left + place.at[0] * picture.width - width / 2
    top = picture.top + place.at[1] * picture.height - height / 2
    drawing = drawing_of(piece, Box(left, top, width, height), palette, (card, "piece"), (0, 0))
    return drawing | {"on-art": {"angle": place.angle, "ground": place.ground or None}}


def points_of(panel: Box, angle: float) -> list[tuple[float, float]]:
    """Returns a grid of points over a panel that is turned about its middle. Lengths are millimetres."""
    cos = math.cos(math.radians(angle))
    sin = math.sin(math.radians(angle))
    shares = [step / 20 - 0.5 for step in range(21)]
    offsets = product((share * (panel.width - 1) for share in shares), (share * (panel.height - 1) for share in shares))
    x = panel.left + panel.width / 2
    y = panel.top + panel.height / 2
    return [(x + across * cos - down * sin, y + across * sin + down * cos) for across, down in offsets]


def flaws_on_art(
    card: str, areas: list[list[tuple[float, float]]], spots: list[Spot], layout: Arrangement
) -> Iterator[Flaw]:
    """Yields a flaw for each piece that is cut off, or that covers or is covered by something that players must read.

    `areas` has the `points_of` each piece.
    """
    safe = Box(0, 0, *layout["size"]).inset(SAFE - 0.5, SAFE - 0.5)
    taken = plates_of(layout) | {spot["name"]: box_round(spot, spot["centre"]) for spot in spots}
    hint = Phrase("move it with `at`, or give it a smaller `size`")
    for position, points in enumerate(areas):
        others = (point for other in areas[:position] for point in other)
        if not all(safe.holds(*point) for point in points):
            message = Phrase("the piece on `{card}` runs off the card, or within 3.2 mm of the cut", card=card)
        elif name := next((name for name, box in taken.items() if any(box.holds(*point) for point in points)), None):
            message = Phrase("the piece on `{card}` and `{name}` cover each other", card=card, name=name)
        elif any(math.dist(point, other) < 1.5 for other in others for point in points):
            message = Phrase("two pieces on `{card}` cover each other", card=card)
        else:
            continue
        yield Flaw("unreadable-piece", (card, "piece"), message, hint)


def flaw_of_ground(card: str, colours: list[str]) -> Flaw | None:
    """Returns the flaw of a piece whose ink cannot be read on these colours, which are spread evenly under it."""
    if sum(contrast(colour, INK_COLOUR) < LEAST_CONTRAST for colour in colours) <= MOST_DARK * len(colours):
        return None
    message = Phrase("the art under the piece on `{card}` is too dark for it to be read", card=card)
    return Flaw(
        "unreadable-piece", (card, "piece"), message, Phrase("move it to a light part, or give it a light `ground`")
    )


def colours_under(points: list[tuple[float, float]], art: Image.Image, picture: Box) -> list[str]:
    """Returns the colour of the art at each of these points of the card. Beside the art, its edge counts."""
    pixels = []
    for x, y in points:
        across = min(max((x - picture.left) / picture.width, 0), 1) * (art.width - 1)
        down = min(max((y - picture.top) / picture.height, 0), 1) * (art.height - 1)
        pixels.append(art.crop((int(across), int(down), int(across) + 1, int(down) + 1)).tobytes())
    return [f"#{pixel.hex()}" for pixel in pixels]
