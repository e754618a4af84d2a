"""Faces as one PDF, however many they are.

Typst is slow with photos, and keeps the pixels of each. So it gets a dot in place of each photo, and a few pages at a
time. Those parts are joined, and then each dot is exchanged for its photo. So our own designs must never measure a
card's art: they take its size from the layout.
"""

import io
from collections import Counter
from functools import cache, partial

from PIL import Image

from lockwright.printing.card_faces import Piece
from lockwright.printing.composing import PICTURE_KEYS
from lockwright.printing.paper.imposition import Page
from lockwright.printing.press import Press
from lockwright.runtime.files import Content

MOST_WITHOUT_PARTS = 100  # faces. Each part brings its own letters and drawings, which a short PDF can do without


def faces_pdf(press: Press, pieces: list[Piece], pages: list[Page], **job: object) -> Content:
    """Returns the PDF of these pages. `pieces` come from `Press.compose`."""
    photos: dict[bytes, str] = {}  # the file of each, by its dot
    pieces = [_with_a_stand_in(press, piece, photos) for piece in pieces]
    if sum(len(page.slots) for page in pages) > MOST_WITHOUT_PARTS:
        parts = press.faces_in_batches(pieces, pages, "pdf", **job)
    else:
        press.progress(f"typesetting {len(pages)} pages")
        whole = press.faces(pieces, pages, "pdf", None, **job)
        if not photos:
            return whole[0]
        parts = iter([whole])
    from lockwright.printing.paper.joining import joined_pdf

    uses = Counter(piece[key] for piece in pieces for key in PICTURE_KEYS if piece.get(key))
    readers = {dot: partial(press.scratch.read, file) for dot, file in photos.items()}
    is_shared = max(uses.values(), default=0) > 1 or bool(press.game.theme.pictures or press.game.text_pictures)
    return joined_pdf((pdf for [pdf] in parts), readers, is_shared)


def _with_a_stand_in(press: Press, piece: Piece, photos: dict[bytes, str]) -> Piece:
    photo = piece.get("art") or ""
    if not photo.endswith(".jpg"):
        return piece
    if press.game.theme.template:  # it may measure the photo
        return piece | {"art": press.pictures.wrapped(photo)}
    # Typst copies a JPEG as it is, so the dot can be known again by the comment in it.
    comment = photo.encode()
    dot = _dot()[:2] + b"\xff\xfe" + (len(comment) + 2).to_bytes(2) + comment + _dot()[2:]
    photos[dot] = photo
    return piece | {"art": press.scratch.add(dot, "jpg")}


@cache
def _dot() -> bytes:
    Image.new("RGB", (1, 1)).save(jpeg := io.BytesIO(), "JPEG", optimize=True)
    return jpeg.getvalue()
