"""Where each part of a card's front goes. The templates only draw what is worked out here, in millimetres.

A framed card of 61 × 112 with square art and two lines of text, from the top:

    band      0 to 14.5    the number, the title and the mark lie on it
    discards  (none)
    art       17 to 88     takes all that the text leaves. The 54 mm picture lies in its middle, on a mat
    text      90 to 107    the largest size at which the art can still have its full width
    footer    (none)

The other layouts are that stack with other heads and other shares. A designer's own boxes replace these at the end.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from lockwright.printing.layout.contract import Arrangement, Box, Face
from lockwright.printing.layout.cropping import contained, cropped
from lockwright.printing.layout.measuring import height_of
from lockwright.printing.layout.prose import prose
from lockwright.printing.sizes import Size
from lockwright.runtime.looks import Base, Look

MARGIN_MM = 3.5
GAP_MM = 2.4
TITLE_BAND_MM = 14.5
PLATE_INSET_MM = 2.5
HEADING_BOXES = ("number", "title", "mark")
TEXT_SIZES = (12, 11, 10, 9, 8)
PLATE_SIZES = (9.5, 9, 8.5, 8)
LARGE_SIZES = (20, 17, 15, 13.5, *TEXT_SIZES)


class PuzzleRoom(NamedTuple):
    """What a card's pieces ask for, given their width."""

    height: Callable[[float], float]
    rule_height: Callable[[float], float] | None  # for one that registers, whose drawing has the same box on every card


def arrange(
    face: Face, look: Look, size: Size, aspect: float | None, numbered: bool = True, puzzle: "PuzzleRoom | None" = None
) -> Arrangement:
    """Lays out a card's face. `aspect` is the art's width over its height. A clue deck's fronts are not `numbered`."""
    base = _base(face, look)
    (width, height) = size
    plan = _Plan(face, base, size)
    if not numbered:
        plan.lay_out_clue_card()
    elif puzzle:
        base = plan.base = "full" if base == "full" else "framed"
        plan.lay_out_puzzle(puzzle, aspect)
    elif base == "full":
        plan.lay_out_full()
    elif base == "framed" and width > 1.2 * height:
        plan.lay_out_beside()
    else:
        plan.lay_out_stacked(aspect)
    own = {
        name: Box(left * width, top * height, wide * width, tall * height)
        for name, (left, top, wide, tall) in look.layout.boxes.items()
        if name in plan.boxes and (not puzzle or name in HEADING_BOXES)
    }
    if puzzle and any(box.shares(other) > 1 for box in own.values() for other in _under_the_head(plan.boxes)):
        own = {}  # a puzzle takes up most of its card, so the head stays at the top
    boxes = plan.boxes | own
    band = None if set(own) & set(HEADING_BOXES) else plan.band
    window = boxes.get("art")
    picture = None
    if window and aspect and (base == "full" or look.crops):
        picture = cropped(window, aspect, look, [spot["at"] for spot in face["spots"] if not spot["free"]])
    elif window:
        picture = contained(window, aspect) if aspect else window
    on_art = [name for name, box in boxes.items() if look.layout.frame or (window and box.shares(window) > 1)]
    plated = [name for name in boxes if name != "art" and (band is None if name in HEADING_BOXES else name in on_art)]
    if base == "clue" or (base == "text" and not numbered):
        plated = [name for name in plated if name != "title" or name in on_art]
    points = max(plan.points, TEXT_SIZES[0]) if "text" in own else plan.points
    return Arrangement(
        base=base,
        size=size,
        boxes=boxes,
        band=band,
        picture=picture,
        plated=plated,
        points=points,
        centred=plan.centred,
    )


def _under_the_head(boxes: dict[str, Box]) -> list[Box]:
    """Returns the boxes whose content must not be covered. A head may lie on the art."""
    return [box for name, box in boxes.items() if name not in (*HEADING_BOXES, "art")]


def _base(face: Face, look: Look) -> Base:
    """Returns the built-in layout to start from.

    No layout may leave out a card's art or its numbers, and none has a hole where the art would be.
    """
    if face["art"]:
        return "framed" if look.layout.base == "text" else look.layout.base
    return "framed" if face["spots"] else "text"


class _Plan:
    def __init__(self, face: Face, base: Base, size: Size) -> None:
        self.face = face
        self.base = base
        self.card = Box(0, 0, *size)
        self.boxes: dict[str, Box] = {}
        self.band: Box | None = None
        self.points: float = TEXT_SIZES[-1]
        self.centred = False

    def lay_out_stacked(self, aspect: float | None) -> None:
        inner = self.card.inset(MARGIN_MM, MARGIN_MM)
        if self.base == "clue":
            self._head(inner._replace(height=7))
            room = _below(inner, inner.top + 7 + 1.5)
        else:
            self._head(inner._replace(top=MARGIN_MM - 0.2, height=9.6))
            self.band = self.card._replace(height=TITLE_BAND_MM)
            room = _below(inner._replace(height=inner.height - 0.5), TITLE_BAND_MM + GAP_MM)
        room = self._trimmed(room)
        if self.base == "text":
            self._large_text(room)
            return
        natural = room.width / (aspect or 1.25)
        sizes = PLATE_SIZES if self.base == "clue" else TEXT_SIZES
        need = self._text_height(room.width, room.height - min(natural, 0.62 * room.height) - GAP_MM, sizes)
        need = min(need + 1, 0.7 * room.height - GAP_MM) if need else 0
        if need and self.base == "framed":
            need += max(0, room.height - need - GAP_MM - natural) / 4  # the text shares in any spare room
        self.boxes["art"] = room._replace(height=room.height - (need and need + GAP_MM))
        if need:
            self.boxes["text"] = _below(room, room.bottom - need)

    def lay_out_beside(self) -> None:
        """Lays out a landscape card.

        A landscape card has all that is read in a column, as narrow as will do, and the art beside it.
        """
        inner = self.card.inset(MARGIN_MM, MARGIN_MM)
        face = self.face
        for share in (0.22, 0.3, 0.4, 0.52, 0.66):
            self.boxes = {}
            column = inner._replace(width=max(inner.width * share, self._number_width(9.6) + 8))
            narrow = column.width < 40 and face["title"]
            title = height_of(face["title"], column.width, 9.5) + 2 if narrow else 0
            self._head(column._replace(top=MARGIN_MM - 0.2, height=9.6))
            if narrow:
                self.boxes["title"] = Box(MARGIN_MM, TITLE_BAND_MM - 0.5, column.width, min(title, 20))
            self.band = Box(0, 0, column.right + GAP_MM, TITLE_BAND_MM + min(title, 20))
            room = self._trimmed(_below(column, self.band.bottom + GAP_MM))
            if title < 14 and room.height > 8 and height_of(face["text"], room.width, 8.5) <= room.height:
                break
        self._text_height(room.width, room.height, TEXT_SIZES)
        if face["text"]:
            self.boxes["text"] = room
        elif not {"discards", "footer"} & set(self.boxes):
            self.band = self.card._replace(width=column.right + GAP_MM)
        left = column.right + 2 * GAP_MM
        self.boxes["art"] = inner._replace(left=left, width=inner.right - left)

    def lay_out_full(self) -> None:
        inner = self.card.inset(MARGIN_MM, MARGIN_MM)
        face = self.face
        lies = self.card.width > 1.2 * self.card.height
        head = inner._replace(height=10.4, width=min(inner.width, 58))
        if not face["title"]:
            head = head._replace(width=self._number_width(head.height) + 9)
        self._head(head._replace(width=head.width - 1.8))
        self.band = Box(head.left + 5, head.top + 0.9, head.width - 5, head.height - 1.8)
        self.boxes["title"] = self.boxes["title"].inset(0, 2.5)  # clear of the border of its band
        self.boxes["art"] = self.card
        room = self._trimmed(_below(inner, head.bottom + 1.6))
        words = room.width - 2 * PLATE_INSET_MM
        if need := self._text_height(words, self.card.height * (0.14 if lies else 0.2), PLATE_SIZES):
            self.boxes["text"] = _below(room, room.bottom - min(need + 2 * PLATE_INSET_MM, room.height))

    def lay_out_puzzle(self, puzzle: PuzzleRoom, aspect: float | None) -> None:
        """Lays out a card that has a puzzle.

        The puzzle lies at the foot, or on a landscape card at the right. All else shares the rest.
        """
        inner = self.card.inset(MARGIN_MM, MARGIN_MM)
        face = self.face
        self._head(inner._replace(top=MARGIN_MM - 0.2, height=9.6))
        self.band = self.card._replace(height=TITLE_BAND_MM)
        if self.base == "full":
            self.band = Box(MARGIN_MM + 5, MARGIN_MM + 0.7, inner.width - 3.6, 7.8)
            self.boxes["title"] = self.boxes["title"].inset(0, 2.1)
        room = _below(inner, TITLE_BAND_MM + GAP_MM - 0.6)
        has_art = self.base != "full" and bool(face["art"] or face["spots"])
        has_more = has_art or bool(face["text"] or face["discards"] or face["modifiers"] or face["instruction"])
        panel = room
        if self.card.width > 1.2 * self.card.height:
            if has_more or puzzle.rule_height:
                room = room._replace(width=room.width * 0.34)
                panel = panel._replace(left=room.right + GAP_MM, width=inner.right - room.right - GAP_MM)
            if puzzle.rule_height:
                drawing = room.height - 9
                panel = _below(panel, panel.bottom - drawing - puzzle.rule_height(panel.width))
        else:
            if puzzle.rule_height:
                tall = min(room.width * 1.08, room.height - 14) + puzzle.rule_height(room.width)
            else:
                rest = self._trimmed(room)
                words = (
                    min(height_of(face["text"], room.width - self._inset, 8.5), 0.5 * room.height) + self._inset + 2
                    if face["text"]
                    else 0
                )
                tall = rest.height - words
                if has_art or self.base == "full":
                    picture = min(room.width / (aspect or 2.6), 42) + GAP_MM
                    tall -= max(min(picture, tall - puzzle.height(room.width)), 16 * has_art + 6 * bool(face["spots"]))
            panel = _below(room, room.bottom - tall)
            room = room._replace(height=max(1, panel.top - room.top - 1.4))
        room = self._trimmed(room)
        need = self._text_height(room.width - self._inset, room.height - 19 * has_art, (9.5, 9, 8.5, 8)) + self._inset
        if face["text"]:
            self.boxes["text"] = _below(room, room.bottom - min(need + 0.6, room.height * 0.7)) if has_art else room
        if has_art:
            self.boxes["art"] = (
                room._replace(height=max(1, self.boxes["text"].top - room.top - 1.4)) if face["text"] else room
            )
        elif self.base == "full":
            self.boxes["art"] = self.card
        self.boxes["puzzle"] = panel
        if puzzle.rule_height:
            self.boxes["drawing"] = _below(panel, panel.top + puzzle.rule_height(panel.width))
            if not has_more and self.base != "full":
                self.boxes["puzzle"] = _below(panel, room.top)  # its rule gets the spare room

    @property
    def _inset(self) -> float:
        return 2 * PLATE_INSET_MM if self.base == "full" else 0

    def lay_out_clue_card(self) -> None:
        inner = self.card.inset(MARGIN_MM, MARGIN_MM)
        if self.base == "text":
            self.boxes["title"] = inner.inset(2, 2)
            self.centred = True
            self.points = 20
            return
        self.boxes["art"] = self.card if self.base == "full" else inner
        if self.face["title"]:
            self.boxes["title"] = _below(inner, inner.bottom - 8)
            self.centred = True
            if self.base == "framed":
                self.boxes["art"] = inner._replace(height=inner.height - 9.5)

    def _head(self, row: Box) -> None:
        number = row._replace(width=self._number_width(row.height))
        mark = min(5, row.height * 0.6)
        self.boxes["number"] = number
        self.boxes["mark"] = Box(row.right - mark, row.top + (row.height - mark) / 2, mark, mark)
        self.boxes["title"] = row._replace(left=number.right + 1.8, width=max(1, row.width - number.width - mark - 2.8))

    def _number_width(self, height: float) -> float:
        return height * max(1, 0.3 + 0.32 * len(self.face["number"]["label"] or ""))

    def _trimmed(self, room: Box) -> Box:
        """Returns what is left between the discards and the footer."""
        face = self.face
        if face["discards"]:
            widths = [
                _disc_width(other["label"]) + sum(_disc_width(card["label"]) for card in other["after"])
                + (8.5 if other["after"] else 0) + 1.2
                for other in face["discards"]
            ]  # fmt: skip
            tall = min(8.2 * _rows(widths, room.width + 1.2) - 1.2, room.height * 0.6)
            self.boxes["discards"] = room._replace(top=room.top - 0.4, height=tall)
            room = _below(room, room.top + tall + 1.6)
        pieces = [23 + 3.4 * max(0, len(modifier["value"]) - 2) for modifier in face["modifiers"]]
        tall = 12.5 * _rows(pieces, room.width + 1.5)
        if face["instruction"]:
            tall += max(5, height_of(prose(face["instruction"]), room.width - 11, 8.6)) + 4
        if tall := min(tall, room.height * 0.7):
            self.boxes["footer"] = _below(room, room.bottom - tall)
            room = room._replace(height=max(1, room.height - tall - 1.6))
        return room

    def _text_height(self, width: float, room: float, sizes: tuple[float, ...]) -> float:
        """Returns the text's height at the largest of these sizes that fits the room, or else at the smallest."""
        for self.points in sizes:
            if (need := height_of(self.face["text"], width, self.points)) <= room:
                break
        return need

    def _large_text(self, room: Box) -> None:
        if text := self.face["text"]:
            self.boxes["text"] = room
            need = self._text_height(room.width - 6, room.height * 0.72, LARGE_SIZES)
            [first, *others] = text["lines"]
            is_short = need < 6.5 * self.points * 25.4 / 72 * 1.27
            self.centred = is_short and not (others or first["rows"] or first["rtl"])


def _below(box: Box, top: float) -> Box:
    return box._replace(top=top, height=max(1, box.bottom - top))


def _disc_width(label: str | None) -> float:
    return 7 * max(1, 0.3 + 0.32 * len(label or ""))


def _rows(widths: list[float], room: float) -> int:
    rows = 0
    used = math.inf
    for width in widths:
        if used + width > room:
            rows = rows + 1
            used = 0
        used += width
    return rows
