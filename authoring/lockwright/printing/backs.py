"""Where a card's number goes on its own back picture, which may be a clue. Lengths are millimetres."""

from typing import NamedTuple

from PIL import Image, ImageOps, ImageStat

from lockwright.printing.sizes import Size

PER_MM = 5
MARGIN = 3.5
MOST_CROPPED = 0.03
PLAIN = 20  # the widest range of a colour channel in which nothing is drawn
Box = tuple[float, float, float, float]  # left, top, width, height


class OwnBack(NamedTuple):
    fit: str  # "cover" if the picture has the card's shape, and otherwise "contain"
    plate: Box | None  # a small plate for the number; None where the usual large disc covers nothing
    covers: bool  # there is no plain place


def lay_out_back(picture: Image.Image, card: Size, ground: str, digits: int, has_intro: bool) -> OwnBack:
    width, height = card
    fit = "cover" if abs(picture.width / picture.height * height / width - 1) <= MOST_CROPPED else "contain"
    pixels = (round(width * PER_MM), round(height * PER_MM))
    laid = ImageOps.fit(picture, pixels) if fit == "cover" else ImageOps.pad(picture, pixels, color=ground)

    def detail(box: Box) -> float:
        left, top, wide, tall = (length * PER_MM for length in box)
        extrema = ImageStat.Stat(laid.crop((left, top, left + wide, top + tall))).extrema
        return max(high - low for low, high in extrema)

    if has_intro:
        return OwnBack(fit, None, detail((5, 5, width - 10, height - 10)) > PLAIN)
    disc = min((width - 15) * 0.84, height * 0.5)
    usual = [((width - disc) / 2, (height - disc) / 2, disc, disc), (width / 2 - 6, height - 6.5, 12, 3.6)]
    if max(map(detail, usual)) <= PLAIN:
        return OwnBack(fit, None, False)
    wide, tall = max(10, 3.5 + 2.8 * digits), 8
    lefts = [MARGIN, width - MARGIN - wide, (width - wide) / 2]
    tops = [MARGIN + (height - 2 * MARGIN - tall) * share for share in (0, 1, 0.12, 0.88, 0.25, 0.75, 0.5)]
    plate = min(((left, top, wide, tall) for top in tops for left in lefts), key=lambda box: max(PLAIN, detail(box)))
    return OwnBack(fit, plate, detail(plate) > PLAIN)
