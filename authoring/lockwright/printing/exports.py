"""Faces as images: one for each, for print services, or in sheets for Tabletop Simulator."""

import io
import json
import math
import zlib
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from lockwright.printing.card_faces import Piece
from lockwright.printing.paper.imposition import Page, Slot, alone
from lockwright.printing.paper.long_pdf import faces_pdf
from lockwright.printing.pictures.art import DPI
from lockwright.printing.press import Press
from lockwright.printing.sizes import SHOPS
from lockwright.printing.threads import ahead
from lockwright.runtime.files import Content, as_bytes, spelled

MM_PER_PIXEL = 25.4 / DPI
FACES_PER_OPENING = 80
# Tabletop Simulator's limits
COLUMNS_ON_A_SHEET = 10
ROWS_ON_A_SHEET = 7
SHEET_PIXELS = 4096
_PLACE = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1}

File = tuple[str, bytes]


def shop_pdf(press: Press, pieces: list[Piece], preset: str) -> Content:
    """Returns a face to a page, each front followed by its back, with the shop's bleed and no marks."""
    bleed = SHOPS[preset].bleed_pixels * MM_PER_PIXEL
    pieces = press.compose(pieces, bleed)
    # Only the page is rounded to whole pixels. A card that was would break its lines otherwise than `print` does.
    sizes = [
        (round(width / MM_PER_PIXEL) * MM_PER_PIXEL, round(height / MM_PER_PIXEL) * MM_PER_PIXEL)
        for width, height in (p["size"] for p in pieces)
    ]
    pages = [alone(index, side, size, bleed) for index, size in enumerate(sizes) for side in ("front", "back")]
    return faces_pdf(press, pieces, pages, bleed=bleed + MM_PER_PIXEL)


def png_files(press: Press, pieces: list[Piece], preset: str) -> Iterator[File]:
    """Yields the name and the bytes of a PNG for each face, with the bleed that this print shop wants."""
    import pypdfium2

    names = []
    for position, piece in enumerate(pieces, 1):
        name = piece["number"]["label"] or "start" if piece["kind"] == "card" else piece["name"]
        names += [f"{position:0{len(str(len(pieces)))}}-{name}-{side}.png" for side in ("front", "back")]
    pdf = as_bytes(shop_pdf(press, pieces, preset))

    def images() -> Iterator[Image.Image]:
        # PDFium keeps every picture that it has drawn until its document is closed.
        for start in range(0, len(names), FACES_PER_OPENING):
            with pypdfium2.PdfDocument(pdf) as document:
                for face in range(start, min(len(names), start + FACES_PER_OPENING)):
                    press.progress(f"drawing face {face + 1} of {len(names)}")
                    yield _pixels(document[face])

    yield from zip(names, (png.result() for png in ahead(_png, images())), strict=True)


def _pixels(page: Any) -> Image.Image:
    # A hair under the true scale, since PDFium rounds a size up.
    image: Image.Image = page.render(scale=DPI / 72 * (1 - 1e-5)).to_pil()
    return image


def _png(image: Image.Image) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=1, compress_type=zlib.Z_RLE, dpi=(DPI, DPI))
    return output.getvalue()


def tts_files(press: Press, pieces: list[Piece], slug: str, home: str | Path) -> Iterator[File]:
    """Yields the files for Tabletop Simulator.

    Cards make one deck, and other components a deck for each kind. `home` is a web address or a folder.
    """
    pieces = press.compose(pieces)
    objects: list[dict[str, object]] = []
    key = 0
    for _, run in groupby(range(len(pieces)), key=lambda index: pieces[index]["kind"]):
        indices = list(run)
        sheets = {}
        cards = []
        for start in range(0, len(indices), COLUMNS_ON_A_SHEET * ROWS_ON_A_SHEET):
            key = key + 1
            batch = indices[start : start + COLUMNS_ON_A_SHEET * ROWS_ON_A_SHEET]
            columns = min(COLUMNS_ON_A_SHEET, max(2, len(batch)))
            rows = max(2, math.ceil(len(batch) / columns))
            names = {side: f"sheet-{key}-{side}s.png" for side in ("front", "back")}
            for side, name in names.items():
                press.progress(f"drawing {name}")
                yield name, _sheet(press, pieces, batch, side, columns, rows)
            urls = {side: _address(home, name) for side, name in names.items()}
            sheet = {"FaceURL": urls["front"], "BackURL": urls["back"], "NumWidth": columns, "NumHeight": rows}
            sheets[str(key)] = sheet | {"BackIsHidden": True, "UniqueBack": True}
            cards += [_card(pieces[index], key, slot, sheets[str(key)]) for slot, index in enumerate(batch)]
        scale = round(pieces[indices[0]]["size"][1] / pieces[0]["size"][1], 3)
        place = _PLACE | {"posX": 6 * len(objects), "scaleX": scale, "scaleZ": scale}
        cards = [card | {"Transform": place} for card in cards]
        deck = {"Name": "DeckCustom", "Transform": place, "Nickname": "", "DeckIDs": [card["CardID"] for card in cards]}
        objects.append(deck | {"CustomDeck": sheets, "ContainedObjects": cards} if len(cards) > 1 else cards[0])
    yield f"{slug}.json", json.dumps({"SaveName": press.game.title, "ObjectStates": objects}, indent=1).encode()


def _address(home: str | Path, name: str) -> str:
    """Returns the address of a picture.

    Tabletop Simulator takes a local path as it stands, and would look for a folder named `my%20game`.
    """
    return spelled(str(home / name)) if isinstance(home, Path) else f"{home.rstrip('/')}/{quote(name)}"


def _card(piece: Piece, key: int, slot: int, sheet: dict[str, object]) -> dict[str, object]:
    # The nickname shows while a card is face down, so it is the number, by which players search the deck.
    number = piece["number"]["label"] or "Start" if piece["kind"] == "card" else ""
    return {
        "Name": "Card",
        "Nickname": number,
        "CardID": key * 100 + slot,
        "SidewaysCard": piece["landscape"],
        "CustomDeck": {str(key): sheet},
    }


def _sheet(press: Press, pieces: list[Piece], batch: list[int], side: str, columns: int, rows: int) -> bytes:
    width, height = pieces[batch[0]]["size"]
    per_mm = min(1 / MM_PER_PIXEL, SHEET_PIXELS // columns / width, SHEET_PIXELS // rows / height)
    # Whole pixels for each cell, or the game would cut the cards askew.
    across = int(width * per_mm + 1e-6) / per_mm
    down = int(height * per_mm + 1e-6) / per_mm
    page = Page(across * columns, down * rows)
    for position, index in enumerate(batch):
        x = position % columns * across
        y = position // columns * down
        page.slots.append(Slot(index, side, x + across / 2, y + down / 2, 0, (x, y, x + across, y + down)))
    output = io.BytesIO()
    with Image.open(io.BytesIO(press.faces(pieces, [page], "png", per_mm * 25.4)[0])) as image:
        image.convert("RGB").save(output, "PNG", compress_level=3)
    return output.getvalue()
