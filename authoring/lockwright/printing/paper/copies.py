"""Several decks. Each face and each mark is typeset once, as a stamp, so memory does not grow with the copies."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from lockwright.printing.card_faces import Piece
from lockwright.printing.paper.imposition import Page, Slot
from lockwright.printing.press import Press


class _Stamps:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.pages: list[Page] = []
        self._pieces: dict[Hashable, int] = {}
        self._pages: dict[Hashable, int] = {}

    def of_page(self, key: Hashable, page: Page) -> int:
        if key not in self._pages:
            self._pages[key] = len(self.pages)
            self.pages.append(page)
        return self._pages[key]

    def of_slot(self, key: Hashable, piece: Piece, slot: Slot) -> int:
        """Returns the stamp of a face, turned and clipped as it is on its sheet."""
        if key not in self._pieces:
            self._pieces[key] = len(self.pieces)
            self.pieces.append(piece)
        left, top, right, bottom = slot.clip
        x, y, width, height = (round(each, 3) for each in (slot.x - left, slot.y - top, right - left, bottom - top))
        own = replace(slot, piece=self._pieces[key], x=x, y=y, clip=(0, 0, width, height))
        return self.of_page(repr(own), Page(width, height, [own]))


def several_decks(
    press: Press, pieces: list[Piece], pages: list[Page], typeset: Callable[[list[Piece], list[Page]], bytes]
) -> bytes:
    """Returns the PDF of these pages. `typeset` is asked only for one of each face and mark."""
    stamps = _Stamps()
    sheets = [[page.width, page.height, page.bleed, _stamped(stamps, pieces, page)] for page in pages]
    file = press.scratch.add(typeset(stamps.pieces, stamps.pages), "pdf")
    sizes = [(page.width, page.height) for page in stamps.pages]
    return press.run("copies.typ", {"sheets": sheets, "stamps": sizes, "file": file})[0]


def _stamped(stamps: _Stamps, pieces: list[Piece], page: Page) -> list[tuple[int, float, float]]:
    """Returns each stamp on this sheet, with its left and its top edge."""
    placed = []
    for slot in page.slots:
        piece = pieces[slot.piece]
        face = {key: value for key, value in piece.items() if key != "copy"}
        is_turned = piece["landscape"] and (slot.side == "front" or piece["kind"] != "card")
        mark = {"kind": "mark", "size": piece["size"], "landscape": is_turned, "copy": piece["copy"]}
        for key, drawn in (((piece["kind"], piece["name"]), face), (repr(mark), mark)):
            placed.append((stamps.of_slot(key, drawn, slot), slot.clip[0], slot.clip[1]))
    if page.marks:
        placed.append((stamps.of_page(tuple(page.marks), replace(page, slots=[])), 0, 0))
    return placed
