"""The cards as a PDF, and choosing which of them to print."""

import math
from collections.abc import Iterable

from lockwright.findings import Phrase, nearest
from lockwright.printing.card_faces import Piece
from lockwright.printing.paper.copies import several_decks
from lockwright.printing.paper.imposition import EDGE, Page, Slot, impose
from lockwright.printing.paper.long_pdf import faces_pdf
from lockwright.printing.press import Press
from lockwright.printing.sizes import CannotPrint, Setup
from lockwright.runtime.files import Content, as_bytes
from lockwright.runtime.text.plain import fold


def cards_pdf(press: Press, pieces: list[Piece], setup: Setup) -> Content:
    """Returns the PDF of these pieces, laid out on sheets."""
    pages = impose([piece["size"] for piece in pieces], setup)
    if "copy" not in pieces[0]:
        return _typeset(press, pieces, pages, setup)
    return several_decks(press, pieces, pages, lambda pieces, pages: as_bytes(_typeset(press, pieces, pages, setup)))


def _typeset(press: Press, pieces: list[Piece], pages: list[Page], setup: Setup) -> Content:
    return faces_pdf(press, press.compose(pieces, setup.bleed), pages, bleed=setup.bleed, scale=setup.scale)


def sheets_of_paper(pieces: list[Piece], setup: Setup) -> int:
    """Returns how many sheets these pieces take."""
    pages = len(impose([piece["size"] for piece in pieces], setup))
    return pages // 2 if setup.layout == "duplex" else pages


def contact_pdf(press: Press, pieces: list[Piece], setup: Setup) -> Content:
    """Returns a proof sheet: each card's front beside its back, over its name, as large as three pairs to a row can
    be.
    """
    pieces = press.compose([piece for piece in pieces if piece["kind"] == "card"])
    (width, height) = setup.paper
    (across, down) = pieces[0]["size"]
    gap = 7
    scale = min(1, (width - 4 * EDGE - 2 * gap) / 6 / across, (height - 4 * EDGE - gap) / down)
    across = across * scale
    down = down * scale
    rows = math.floor((height - 4 * EDGE + 1e-6) / (down + gap))
    pages: list[Page] = []
    for index in range(len(pieces)):
        if index % (3 * rows) == 0:
            pages.append(Page(width, height))
        top = 2 * EDGE + index // 3 % rows * (down + gap)
        for side, shift in (("front", 0), ("back", across + 0.6)):
            left = 2 * EDGE + index % 3 * (2 * across + gap) + shift
            clip = (left, top, left + across, top + down)
            pages[-1].slots.append(Slot(index, side, left + across / 2, top + down / 2, 0, clip))
    return faces_pdf(press, pieces, pages, contact=True, scale=scale)


def calibration_pdf(press: Press, setup: Setup) -> bytes:
    """Returns a PDF that shows how far a printer shifts the back of a sheet."""
    return press.run("calibration.typ", {"paper": setup.paper, "flip": setup.flip, "offset": setup.back_offset})[0]


def chosen(pieces: list[Piece], wanted: Iterable[str]) -> list[Piece]:
    """Returns the pieces with these names or numbers."""
    names = {fold(piece["number"]["label"] or ""): piece["name"] for piece in pieces if "number" in piece}
    names |= {fold(piece["name"]): piece["name"] for piece in pieces}
    found = set()
    for word in wanted:
        if fold(word) not in names:
            close = nearest(word, names.values())
            raise CannotPrint(
                Phrase("there is no card `{word}`.", word=word)
                + (Phrase(" Did you mean `{close}`?", close=close) if close else Phrase())
            )
        found.add(names[fold(word)])
    return [piece for piece in pieces if piece["name"] in found]
