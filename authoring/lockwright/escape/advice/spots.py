"""Whether the numbers on a card's picture can all be read. Lengths are points."""

import math
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from lockwright.runtime.escape.adventure import Adventure, Card, Modifier, Spot
from lockwright.runtime.looks import Layout
from lockwright.runtime.text.phrases import Phrase

POINTS_PER_MM = 72 / 25.4
SMALLEST_SIZE = 3
Point = tuple[float, float]


class DrawnNumber(NamedTuple):
    """A number as drawn: bare figures if it is hidden, and otherwise on a disc."""

    name: str
    label: str
    at: list[float]
    size: float
    angle: float
    hidden: bool

    @property
    def key(self) -> str:
        return f"{'hides' if self.hidden else 'shows'}.{self.name}"

    @property
    def figures(self) -> Point:
        return 0.6 * self.size * len(self.label), 0.7 * self.size

    @property
    def turned_figures(self) -> Point:
        return _turned(self.figures, self.angle)

    @property
    def outline(self) -> Point:
        disc = 1.8 * self.size
        return self.figures if self.hidden else (disc * max(1, 0.3 + 0.32 * len(self.label)), disc)


class SpotFault(NamedTuple):
    """A reason why a number on a picture cannot be read, with all that its finding needs."""

    rule: str
    mark: DrawnNumber
    message: Phrase
    hint: Phrase


class Drawn(NamedTuple):
    """A card's number, or a modifier, on a picture."""

    spot: Spot
    hidden: bool
    what: Card | Modifier


def drawn_on(adventure: Adventure, index: int) -> list[Drawn]:
    """Returns the numbers on a card's picture, in the order in which they are drawn."""
    card = adventure.cards[index]
    drawn = [Drawn(spot, False, adventure.cards[spot.card]) for spot in card.shows]
    drawn += [Drawn(spot, True, adventure.cards[spot.card]) for spot in card.hides]
    neighbours = adventure.cards if card.look.layout.base == "full" else ()
    halves = (spot for other in neighbours for spot in other.hides if spot.across == index)
    drawn += [Drawn(spot, True, adventure.cards[spot.card]) for spot in halves]
    return drawn + [Drawn(m.spot, m.hidden, m) for m in adventure.modifiers if m.spot and m.card == index]


def certain_faults(adventure: Adventure, index: int) -> Iterator[SpotFault]:
    """Yields the faults that need no typesetting: they remain with the largest picture and the smallest figures there
    can be.
    """
    card = adventure.cards[index]
    drawn = drawn_on(adventure, index)
    marks = []
    for spot, hidden, what in drawn:
        usual = 7 if hidden else 11 if len(drawn) <= 9 else 5
        size = usual if spot.size is None else spot.size if spot.size >= 1 else spot.size * 20 * POINTS_PER_MM
        label = f"+{what.value}" if isinstance(what, Modifier) else str(what.number or "▶")
        is_tag = not hidden and (spot.style or adventure.theme.shown) != "disc"  # it may cover less, or stand aside
        if spot.at and not is_tag and spot.across is None:
            marks.append(DrawnNumber(what.name, label, spot.at, size, spot.angle, hidden))
    largest = (105 * POINTS_PER_MM, 54 * POINTS_PER_MM) if card.landscape else (54 * POINTS_PER_MM, 91 * POINTS_PER_MM)
    if card.look.crops or card.look.layout != Layout():
        side = 200 * POINTS_PER_MM * (card.look.zoom or 1) * card.look.panels
        largest = (side, side)
    return (fault for fault in faults_of(marks, largest) if fault.rule == "covered-number")


def faults_of(marks: list[DrawnNumber], picture: Point) -> Iterator[SpotFault]:
    """Yields the faults of the numbers on a picture. `marks` are in the order in which they are drawn."""
    for mark in marks:
        if any(side > room + 0.5 for side, room in zip(mark.turned_figures, picture, strict=True)):
            message = Phrase("the number of `{mark}` is larger than the picture, and runs off it", mark=mark.name)
            yield SpotFault("covered-number", mark, message, Phrase("give it a smaller `size`"))
        elif mark.size < SMALLEST_SIZE:
            message = Phrase(
                "the number of `{mark}` comes out at {size:.1f} points, too small to print",
                mark=mark.name,
                size=mark.size,
            )
            yield SpotFault("faint-number", mark, message, Phrase("give it a larger `size`"))
    centres = [_centre(mark, picture) for mark in marks]
    covered = set()
    for below, above in combinations(range(len(marks)), 2):
        reach = marks[below].outline[0] + marks[above].outline[0]
        if below in covered or math.dist(centres[below], centres[above]) > reach:
            continue
        if any(_covers(marks[above], centres[above], point) for point in _points_of(marks[below], centres[below])):
            covered.add(below)
            message = Phrase(
                "the number of `{name}` is covered by that of `{name2}`",
                name=marks[below].name,
                name2=marks[above].name,
            )
            yield SpotFault(
                "covered-number",
                marks[below],
                message,
                Phrase("move one of them with `at`, or give it a smaller `size`"),
            )


def _turned(box: Point, angle: float) -> Point:
    cos = abs(math.cos(math.radians(angle)))
    sin = abs(math.sin(math.radians(angle)))
    return box[0] * cos + box[1] * sin, box[0] * sin + box[1] * cos


def _centre(mark: DrawnNumber, picture: Point) -> Point:
    """Returns where a number is drawn. A number at the very edge is moved in, so that it stays whole."""
    box = mark.turned_figures if mark.hidden else mark.outline
    x, y = (
        max(side / 2, min(room - side / 2, at * room)) for side, room, at in zip(box, picture, mark.at, strict=True)
    )
    return x, y


def _points_of(mark: DrawnNumber, centre: Point) -> Iterator[Point]:
    """Yields a grid of points over a number's figures, a little inside their edge."""
    width, height = mark.figures
    for across, down in product((-0.42, -0.21, 0, 0.21, 0.42), (-0.4, 0, 0.4)):
        x, y = _rotated((across * width, down * height), mark.angle)
        yield centre[0] + x, centre[1] + y


def _covers(mark: DrawnNumber, centre: Point, point: Point) -> bool:
    x, y = _rotated((point[0] - centre[0], point[1] - centre[1]), -mark.angle)
    if mark.hidden:
        return abs(x) <= mark.figures[0] / 2 and abs(y) <= mark.figures[1] / 2
    width, height = mark.outline
    return math.hypot(max(0, abs(x) - (width - height) / 2), y) <= height / 2


def _rotated(point: Point, angle: float) -> Point:
    cos = math.cos(math.radians(angle))
    sin = math.sin(math.radians(angle))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos
