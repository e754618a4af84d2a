"""The cards as a PDF, and choosing which of them to print."""

import io
import math
from collections.abc import Iterable

from lockwright.findings import Phrase, nearest
from lockwright.printing.card_faces import Piece
from lockwright.printing.paper.copies import several_decks
from lockwright.printing.paper.imposition import EDGE, Page, Slot, impose
from lockwright.printing.press import Press
from lockwright.printing.sizes import CannotPrint, Setup
from lockwright.runtime.text.plain import fold

# Typst needs ten times the size of the pictures in memory. Past so many bytes, it gets a few pages at a time.
HEAVY_PDF_BYTES = 40_000_000
PAGES_AT_ONCE = 8


def cards_pdf(press: Press, pieces: list[Piece], setup: Setup) -> bytes:
    """Returns the PDF of these pieces, laid out on sheets."""
    pages = impose([piece["size"] for piece in pieces], setup)
    if "copy" not in pieces[0]:
        return _typeset(press, pieces, pages, setup)
    return several_decks(press, pieces, pages, lambda pieces, pages: _typeset(press, pieces, pages, setup))


def _typeset(press: Press, pieces: list[Piece], pages: list[Page], setup: Setup) -> bytes:
    pieces = press.for_pdf(pieces, setup.bleed)
    job = {"bleed": setup.bleed, "scale": setup.scale}
    press.progress(f"typesetting {len(pages)} pages")
    pictures = {piece["art"] for piece in pieces if piece.get("art")}
    if sum((press.root / picture).stat().st_size for picture in pictures) < HEAVY_PDF_BYTES:
        return press.faces(pieces, pages, "pdf", None, **job)[0]
    import pypdfium2

    with pypdfium2.PdfDocument.new() as whole:
        for start in range(0, len(pages), PAGES_AT_ONCE):
            press.progress(f"typesetting page {start + 1} of {len(pages)}")
            [pdf] = press.faces(pieces, pages[start : start + PAGES_AT_ONCE], "pdf", None, **job)
            with pypdfium2.PdfDocument(pdf) as part:
                whole.import_pages(part)
        whole.save(output := io.BytesIO())
    return output.getvalue()


def sheets_of_paper(pieces: list[Piece], setup: Setup) -> int:
    """Returns how many sheets these pieces take."""
    pages = len(impose([piece["size"] for piece in pieces], setup))
    return pages // 2 if setup.layout == "duplex" else pages


def contact_pdf(press: Press, pieces: list[Piece], setup: Setup) -> bytes:
    """Returns a proof sheet: each card's front beside its back, over its name, as large as three pairs to a row can
    be.
    """
    pieces = press.for_pdf([piece for piece in pieces if piece["kind"] == "card"])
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
    return press.faces(pieces, pages, "pdf", contact=True, scale=scale)[0]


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
