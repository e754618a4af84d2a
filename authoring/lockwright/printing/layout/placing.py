"""Where the numbers on a card's picture are drawn, and whether each can be read there. Lengths are millimetres."""

import math
import random
from collections.abc import Iterator

from lockwright.escape.advice.spots import POINTS_PER_MM, DrawnNumber, faults_of
from lockwright.printing.flaws import Flaw
from lockwright.printing.layout.contract import Arrangement, Box, Face, Spot
from lockwright.runtime.looks import Look
from lockwright.runtime.text.phrases import Phrase

SAFE = 3.175  # print shops drift by up to an eighth of an inch
CUT_POINTS = 26  # the size of a number across a cut, which must outlast the drift of a knife
STEM = 2.6  # from what a tag points at to its edge
_SIDES = [(0, -1), (0.75, -0.75), (-0.75, -0.75), (0, 1), (0.75, 0.75), (-0.75, 0.75), (1, 0), (-1, 0)]
_HINTS = {
    "crop": Phrase("move it with `at`, or change the crop with `focus` and `zoom`"),
    "plate": Phrase("move it with `at`, shorten the text, or use `layout: framed`"),
}


def scatter(name: str, spots: list[Spot]) -> None:
    """Places the numbers that have no `at` in the free cells of a grid: shown ones near the middle, hidden ones near
    the edge.
    """
    placed = [spot["at"] for spot in spots if not spot["free"]]
    if len(placed) == len(spots):
        return
    (columns, rows) = _grid(spots)
    chance = random.Random(name).random
    cells = [[(c + 0.5) / columns, (r + 0.5) / rows] for r in range(rows) for c in range(columns)]
    cells.sort(key=lambda cell: -min((math.dist(cell, at) for at in placed), default=0))
    free = cells[: max(len(spots) - len(placed), len(cells) - 2 * len(placed))]
    free.sort(key=lambda cell: math.dist(cell, (0.5, 0.5)) + 0.3 * chance())
    for spot in (spot for spot in spots if spot["free"]):
        x, y = free.pop(-1 if spot["hidden"] else 0)
        slack = 0.4 if spot["hidden"] else 0.2 if len(spots) <= 9 else 0
        spot["at"] = [round(x + slack * (chance() - 0.5) / columns, 3), round(y + slack * (chance() - 0.5) / rows, 3)]
        if not spot["angle"]:
            tilt = round(60 * chance() - 30)
            spot["angle"] = tilt if spot["hidden"] else 0


def _grid(spots: list[Spot]) -> tuple[int, int]:
    columns = max(3, math.ceil(math.sqrt(len(spots))))
    return columns, max(3, math.ceil(len(spots) / columns))


def place(face: Face, layout: Arrangement) -> list[Spot]:
    """Returns copies of the card's spots, each with its size and its centre on the card."""
    picture = layout["picture"]
    if picture is None or not face["spots"]:
        return []
    seen = picture.within(layout["boxes"]["art"])
    plates = plates_of(layout)
    clear = _clear_part(seen, layout, plates)
    (columns, rows) = _grid(face["spots"])
    digits = max(len(spot["label"] or "") for spot in face["spots"])
    crowded = min(clear.width / columns / max(1, 0.3 + 0.32 * digits), clear.height / rows) * POINTS_PER_MM / 2
    spots = [spot.copy() for spot in face["spots"]]
    for spot in spots:
        usual = (
            CUT_POINTS
            if spot["cut"]
            else 7
            if spot["hidden"]
            else max(5, min(9.5 if spot["style"] == "tag" else 11, crowded))
        )
        size = spot["size"]
        spot["points"] = usual if size is None else size * picture.width * POINTS_PER_MM if size < 1 else size
        x, y = _point(clear if spot["free"] else picture, spot["at"])
        if spot["cut"]:
            x = 0 if spot["cut"] == "left" else layout["size"][0]
            y = spot["at"][1] * layout["size"][1]
            spot["points"] = size if size and size >= 1 else usual  # both halves must be alike
        spot["at"] = [(x - picture.left) / picture.width, (y - picture.top) / picture.height]
        if spot["style"] == "tag" and not spot["hidden"] and not spot["free"]:
            spot["pin"] = [x, y]
        # A number at the very edge is moved in, so that it stays whole.
        spot["centre"] = [x, y] if spot["cut"] else _kept_in(seen, box_round(spot, [x, y]))
    _hang_tags(spots, seen.within(Box(0, 0, *layout["size"]).inset(SAFE, SAFE)), list(plates.values()))
    return spots


def plates_of(layout: Arrangement) -> dict[str, Box]:
    """Returns what may lie over the art, by what a designer would call it."""
    boxes = {name: box for name, box in layout["boxes"].items() if name != "art"}
    return boxes | ({"title": layout["band"]} if layout["band"] else {})


def _clear_part(seen: Box, layout: Arrangement, plates: dict[str, Box]) -> Box:
    clear = seen.within(Box(0, 0, *layout["size"]).inset(SAFE, SAFE))
    for plate in plates.values():
        if plate.shares(clear) > 1:
            sides = [
                clear._replace(height=plate.top - clear.top),
                clear._replace(top=plate.bottom, height=clear.bottom - plate.bottom),
                clear._replace(width=plate.left - clear.left),
                clear._replace(left=plate.right, width=clear.right - plate.right),
            ]
            clear = max(sides, key=lambda side: side.shares(seen))
    return clear if clear.shares(seen) > 1 else seen


def _point(box: Box, at: list[float]) -> tuple[float, float]:
    return box.left + at[0] * box.width, box.top + at[1] * box.height


def _mark(spot: Spot, at: list[float]) -> DrawnNumber:
    return DrawnNumber(spot["name"], spot["label"] or "▶", at, spot["points"], spot["angle"], spot["hidden"])


def box_round(spot: Spot, centre: list[float], figures_only: bool = False) -> Box:
    """Returns the box round a number that is drawn with this centre."""
    mark = _mark(spot, centre)
    width, height = (
        side / POINTS_PER_MM for side in (mark.turned_figures if figures_only or mark.hidden else mark.outline)
    )
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _kept_in(room: Box, box: Box) -> list[float]:
    left = max(room.left, min(room.right - box.width, box.left))
    top = max(room.top, min(room.bottom - box.height, box.top))
    return [left + box.width / 2, top + box.height / 2]


def _hang_tags(spots: list[Spot], room: Box, plates: list[Box]) -> None:
    """Hangs each tag on the first side of its object on which it covers least."""
    taken = [Box(x - 2, y - 2, 4, 4) for spot in spots if spot["pin"] for x, y in [spot["pin"]]]
    taken += plates + [box_round(spot, spot["centre"]).inset(-1, -1) for spot in spots if not spot["pin"]]
    for spot in spots:
        if pin := spot["pin"]:
            _, _, width, height = box_round(spot, pin)
            centres = [[pin[0] + x * (STEM + width / 2), pin[1] + y * (STEM + height / 2)] for x, y in _SIDES]
            boxes = [box_round(spot, centre) for centre in centres]
            best = min(boxes, key=lambda box: round(sum(map(box.shares, taken)) - 2 * box.shares(room), 1))
            spot["centre"] = _kept_in(room, best)
            taken.append(box_round(spot, spot["centre"]).inset(-0.5, -0.5))


def flaws_of(name: str, spots: list[Spot], layout: Arrangement, look: Look) -> Iterator[Flaw]:
    """Yields a flaw for each number on a card that is cropped off, covered or too near another."""
    card = Box(0, 0, *layout["size"])
    picture = layout["picture"]
    safe = card.inset(SAFE - 0.01, SAFE - 0.01)
    for box in look.layout.boxes.keys() & layout["boxes"].keys() - {"art"}:
        if safe.within(own := layout["boxes"][box]) != own.within(card):
            message = Phrase("the `{box}` box of `{name}` is within 3.2 mm of the cut", box=box, name=name)
            yield Flaw("outside-safe-zone", (name, "layout"), message, Phrase("move that box further in"))
    if picture is None:
        return
    seen = picture.within(layout["boxes"]["art"])
    marks = []
    for spot in spots:
        x, y = spot["centre"]
        mark = _mark(spot, [(x - seen.left) / seen.width, (y - seen.top) / seen.height])
        source = (name, mark.key)
        what = Phrase("the number of `{mark}`", mark=mark.name)
        figures = box_round(spot, spot["centre"], figures_only=True)
        over = next((box for box, plate in plates_of(layout).items() if plate.shares(figures) > 0.3), None)
        if not seen.holds(*_point(picture, spot["at"])):
            yield Flaw(
                "covered-number",
                source,
                Phrase("{what} is on a part of the art that is cropped off", what=what),
                _HINTS["crop"],
            )
        elif over:
            yield Flaw(
                "covered-number",
                source,
                Phrase("{what} lies under the card's {over}", what=what, over=over),
                _HINTS["plate"],
            )
        elif not spot["cut"] and figures.width < safe.width and safe.shares(figures) < figures.shares(figures) - 0.05:
            yield Flaw(
                "outside-safe-zone", source, Phrase("{what} is within 3.2 mm of the cut", what=what), _HINTS["crop"]
            )
        marks.append(mark)
    for rule, mark, message, hint in faults_of(marks, (seen.width * POINTS_PER_MM, seen.height * POINTS_PER_MM)):
        yield Flaw(rule, (name, mark.key), message, hint)
