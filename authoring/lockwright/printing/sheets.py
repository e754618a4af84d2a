"""The cards as a PDF, and choosing which of them to print."""

from collections.abc import Iterable

from lockwright.findings import nearest
from lockwright.printing.faces import Piece
from lockwright.printing.imposition import impose
from lockwright.printing.press import Press
from lockwright.printing.sizes import CannotPrint, Setup
from lockwright.runtime.text import fold


def cards_pdf(press: Press, pieces: list[Piece], setup: Setup) -> bytes:
    pages = impose([piece["size"] for piece in pieces], setup)
    pieces = [
        piece | {"art": press.pictures.for_pdf(piece.get("art"))}
        for piece in press.pictures.put_into(pieces, setup.bleed)
    ]
    press.progress(f"typesetting {len(pages)} pages")
    return press.faces(pieces, pages, "pdf", bleed=setup.bleed)[0]


def calibration_pdf(press: Press, setup: Setup) -> bytes:
    return press.run("calibration.typ", {"paper": setup.paper, "flip": setup.flip, "offset": setup.back_offset})[0]


def chosen(pieces: list[Piece], wanted: Iterable[str]) -> list[Piece]:
    """The pieces with these names or numbers."""
    names = {fold(piece["number"]["label"] or ""): piece["name"] for piece in pieces if "number" in piece}
    names |= {fold(piece["name"]): piece["name"] for piece in pieces}
    found = set()
    for word in wanted:
        if fold(word) not in names:
            close = nearest(word, names.values())
            raise CannotPrint(f"there is no card `{word}`." + (f" Did you mean `{close}`?" if close else ""))
        found.add(names[fold(word)])
    return [piece for piece in pieces if piece["name"] in found]


def changed(pieces: list[Piece], earlier: list[Piece]) -> list[Piece]:
    """The sorting index does not count: one new card changes it on all the others."""

    def look(piece: Piece) -> Piece:
        return piece | {"index": "", "spots": [spot | {"card": 0, "name": ""} for spot in piece.get("spots", ())]}

    looks = {(piece["kind"], piece["name"]): look(piece) for piece in earlier}
    return [piece for piece in pieces if looks.get((piece["kind"], piece["name"])) != look(piece)]
