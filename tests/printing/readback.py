"""Reading printed faces back: which characters are on a page, and whether each can be seen."""

import io
import re
from collections import Counter

import pypdfium2
from PIL import Image

from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.inlines import INLINE

PER_POINT = 300 / 72
_TABLE_MARKS = re.compile(r"\|[-:]{3,}|\|")


def pages_of(pdf):
    """Each page's characters that lie on it, and its picture at 300 dpi."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text, (left, bottom, right, top), inside = page.get_textpage(), page.get_mediabox(), []
            for n in range(text.count_chars()):
                x0, y0, x1, y1 = text.get_charbox(n, loose=True)
                if left <= x0 <= right and bottom <= y0 <= top:
                    box = {"x0": x0 - left, "x1": x1 - left, "top": top - y1, "bottom": top - y0}
                    character = chr(pypdfium2.raw.FPDFText_GetUnicode(text, n))
                    inside.append(box | {"text": "-" if pypdfium2.raw.FPDFText_IsHyphen(text, n) else character})
            yield inside, page.render(scale=PER_POINT, rev_byteorder=True).to_pil()


def unseen(characters, picture):
    """The letters and digits in whose box the picture is all one colour, or nearly."""
    faint = []
    for c in characters:
        if c["text"].isalnum():
            box = [round(c[edge] * PER_POINT) for edge in ("x0", "top", "x1", "bottom")]
            if box[2] > box[0] and max(high - low for low, high in picture.crop(box).getextrema()) < 25:
                faint.append(c["text"])
    return faint


def missing(text, characters):
    def letters(words):
        return Counter(c for c in words if c.isprintable() and not c.isspace() and c != "▶")

    return "".join((letters(text) - letters("".join(c["text"] for c in characters))).elements())


def due_on_faces(game):
    """For each card in print order, all that must stand on its front and on its back."""
    if not isinstance(game, Adventure):
        return [
            (card, "" if card.art else card.title, str(card.number))
            for card in sorted(game.cards, key=lambda c: c.number)
        ]
    faces = []
    for index, card in enumerate(game.cards):
        others = [game.cards[other].label for other in [spot.card for spot in card.shows + card.hides] + card.discards]
        others += [f"+{m.value}" for m in game.modifiers if m.card == index and m.step is None]
        # A formula is set in signs of its own, and a team's start card is known by its back.
        label, text = str(card.number or ""), plain(_TABLE_MARKS.sub("", INLINE.sub("", card.text)))
        others = [other for other in others if "▶" not in other]
        front = " ".join([label, str(card.keypad or ""), plain(card.title), text, *others])
        faces.append((card, front, label + card.team.upper() + (plain(game.intro) if index in game.starts else "")))
    starts = [game.cards[start] for start in game.starts]
    return sorted(
        faces,
        key=lambda face: (face[0] not in starts, isinstance(face[0].number, str), str(face[0].number or "").zfill(9)),
    )


def picture_of(data):
    with Image.open(io.BytesIO(data)) as image:
        return image.convert("RGB")
