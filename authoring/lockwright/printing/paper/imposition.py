"""Where each face goes on each page, so that every back lies behind its own front. Plain geometry, in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from lockwright.findings import Phrase
from lockwright.printing.sizes import CannotPrint, Setup, Size

EDGE = 5.0  # most printers cannot print closer to the edge than this
MARK_EDGE_MM = 4.0
MARK_GAP_MM = 0.5
MARK_LENGTH_MM = 5.0

Box = tuple[float, float, float, float]  # left, top, right, bottom
Mark = tuple[float, float, float, float, bool]  # a line, and whether it stands for a fold


@dataclass
class Slot:
    """The place of one face on a page."""

    piece: int
    side: str
    x: float  # its centre
    y: float
    turn: int  # degrees, clockwise
    clip: Box  # the card and its bleed


@dataclass
class Page:
    """One side of a sheet, with its faces and its crop marks."""

    width: float
    height: float
    slots: list[Slot] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    bleed: float = 0  # so much of each side is trimmed off


def impose(sizes: Sequence[Size], setup: Setup) -> list[Page]:
    """Lays pieces out on pages. Those of one size share sheets."""
    sizes = [(width * setup.scale, height * setup.scale) for width, height in sizes]
    if setup.layout == "single":
        return [alone(piece, side, size, setup.bleed) for piece, size in enumerate(sizes) for side in ("front", "back")]
    runs = groupby(range(len(sizes)), key=sizes.__getitem__)
    return [page for size, pieces in runs for page in _sheets(list(pieces), size, setup)]


def alone(piece: int, side: str, size: Size, bleed: float = 0) -> Page:
    """Returns a page that is just large enough for one face and its bleed."""
    width = size[0] + 2 * bleed
    height = size[1] + 2 * bleed
    return Page(width, height, [Slot(piece, side, width / 2, height / 2, 0, (0, 0, width, height))], bleed=bleed)


def _sheets(pieces: list[int], size: Size, setup: Setup) -> Iterator[Page]:
    (width, height) = setup.paper
    bleed = setup.bleed
    fold = setup.layout == "fold"
    upright = ((2 * size[0] if fold else size[0]) + 2 * bleed, size[1] + 2 * bleed)

    def grid(cell: Size) -> tuple[int, int]:
        return int((width - 2 * EDGE + 1e-6) // cell[0]), int((height - 2 * EDGE + 1e-6) // cell[1])

    def capacity(turn: int) -> int:
        columns, rows = grid(upright[::-1] if turn else upright)
        return columns * rows

    turn = max((0, 90), key=capacity)
    if not capacity(turn):
        what = f"{'a folded' if fold else 'a'} {size[0]:g} × {size[1]:g} mm piece"
        raise CannotPrint(
            Phrase(
                "{what} takes {upright:g} × {upright2:g} mm, which does not fit on {width:g} × {height:g} mm "
                "paper with margins of {edge:g} mm. Use a larger --paper, a smaller --card or --bleed, or "
                "--layout single.",
                what=what,
                upright=upright[0],
                upright2=upright[1],
                width=width,
                height=height,
                edge=EDGE,
            )
        )
    cell = upright[::-1] if turn else upright
    columns, rows = grid(cell)
    left = (width - columns * cell[0]) / 2
    top = (height - rows * cell[1]) / 2
    for start in range(0, len(pieces), columns * rows):
        front = Page(width, height)
        for position, piece in enumerate(pieces[start : start + columns * rows]):
            x = left + position % columns * cell[0]
            y = top + position // columns * cell[1]
            slot = Slot(piece, "front", x + cell[0] / 2, y + cell[1] / 2, turn, (x, y, x + cell[0], y + cell[1]))
            front.slots += _folded(slot, size[0]) if fold else [slot]
        if setup.crop_marks:
            used = min(columns * rows, len(pieces) - start)
            front.marks = _marks(front, (left, top), cell, (min(columns, used), -(-used // columns)), setup, turn)
        if setup.layout != "backs":
            yield front
        if setup.layout in ("duplex", "backs"):
            yield _reverse(front, setup)


def _folded(slot: Slot, width: float) -> list[Slot]:
    """Returns front and back side by side, joined along a long edge with no bleed between them."""
    left, top, right, bottom = slot.clip
    if slot.turn:
        front = replace(slot, y=slot.y - width / 2, clip=(left, top, right, slot.y))
        return [front, replace(slot, side="back", y=slot.y + width / 2, clip=(left, slot.y, right, bottom))]
    front = replace(slot, x=slot.x - width / 2, clip=(left, top, slot.x, bottom))
    return [front, replace(slot, side="back", x=slot.x + width / 2, clip=(slot.x, top, right, bottom))]


def _reverse(front: Page, setup: Setup) -> Page:
    """Returns the other side of the sheet. Cutting is done from the front, so marks here would only show the drift."""
    sideways = (setup.flip == "long") == (front.height >= front.width)
    dx, dy = setup.back_offset

    def behind(x: float, y: float) -> tuple[float, float]:
        return (front.width - x + dx, y + dy) if sideways else (x + dx, front.height - y + dy)

    back = Page(front.width, front.height)
    for slot in front.slots:
        (x1, y1) = behind(*slot.clip[:2])
        (x2, y2) = behind(*slot.clip[2:])
        turn = (-slot.turn if sideways else 180 - slot.turn) % 360
        clip = (min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
        if clip[0] < 0 or clip[1] < 0 or clip[2] > back.width or clip[3] > back.height:
            raise CannotPrint(
                Phrase("this --back-offset moves a card off the page. Measure it again with --part calibration.")
            )
        back.slots.append(Slot(slot.piece, "back", *behind(slot.x, slot.y), turn, clip))
    if setup.layout == "backs":
        back.marks = [(*behind(x1, y1), *behind(x2, y2), fold) for x1, y1, x2, y2, fold in front.marks]
    return back


def _marks(page: Page, corner: Size, cell: Size, used: tuple[int, int], setup: Setup, turn: int) -> list[Mark]:
    """Returns short lines round the block of cards, in line with each cut, and never in the unprintable edge."""
    marks: list[Mark] = []
    for axis in (0, 1):
        starts = [corner[axis] + step * cell[axis] for step in range(used[axis])]
        lines = {
            round(start + inset, 4): False for start in starts for inset in (setup.bleed, cell[axis] - setup.bleed)
        }
        if setup.layout == "fold" and axis == bool(turn):
            lines |= {start + cell[axis] / 2: True for start in starts}
        near = corner[1 - axis] - MARK_GAP_MM
        far = corner[1 - axis] + used[1 - axis] * cell[1 - axis] + MARK_GAP_MM
        limit = (page.height, page.width)[axis] - MARK_EDGE_MM
        for a, b in ((max(MARK_EDGE_MM, near - MARK_LENGTH_MM), near), (far, min(limit, far + MARK_LENGTH_MM))):
            marks += [(a, at, b, at, fold) if axis else (at, a, at, b, fold) for at, fold in lines.items()]
    return marks
