"""A picture on a back: where the number goes, since it may be a clue, and its bleed. Lengths are millimetres."""

import io
from typing import NamedTuple

from PIL import Image, ImageOps, ImageStat

from lockwright.printing.sizes import CARD_SIZES, Size
from lockwright.runtime.looks import BackNumber

PER_MM = 5
FRINGE = 3  # pixels
MARGIN_MM = 3.5
MOST_CROPPED = 0.03
MOST_STRETCHED = 0.08
PLAIN = 20  # the widest range of a colour channel in which nothing is drawn
Box = tuple[float, float, float, float]  # left, top, width, height


class OwnBack(NamedTuple):
    """How a card's own picture lies on its back, and whether the plate with its number covers any detail."""

    fit: str  # see `fit_of`
    plate: Box | None  # a small plate for the number; None where the usual large disc covers nothing
    covers: bool  # there is no plain place


def fit_of(picture: Image.Image, card: Size) -> str:
    """Returns how a back's own picture goes on the card.

    It may be a clue, so none of it is lost. One that has the card's shape is to "cover" it. One that was drawn for the
    usual card reached all four cuts, and may join other backs there. On another card it still must, so it gets a slight
    "stretch", or else "extend" draws its edges out to the cut. Any other picture lies whole on the card, which is
    "contain".
    """

    def misfit(size: Size) -> float:
        return abs(picture.width / picture.height * size[1] / size[0] - 1)

    if misfit(card) <= MOST_CROPPED:
        return "cover"
    if misfit(CARD_SIZES["unlock"]) > MOST_CROPPED:
        return "contain"
    return "stretch" if misfit(card) <= MOST_STRETCHED else "extend"


def _laid(picture: Image.Image, card: Size, fit: str, ground: str) -> Image.Image:
    pixels = (round(card[0] * PER_MM), round(card[1] * PER_MM))
    if fit == "extend":
        return _drawn_out(ImageOps.contain(picture, pixels), pixels)
    if fit == "stretch":
        return picture.resize(pixels)
    return ImageOps.fit(picture, pixels) if fit == "cover" else ImageOps.pad(picture, pixels, color=ground)


def _drawn_out(image: Image.Image, pixels: tuple[int, int]) -> Image.Image:
    """Returns the image in the middle of a larger one, which its outermost pixels fill."""
    for whole in pixels:
        # A drawing's very last pixels are mixed with what lies under it, and would show as a line.
        width, height = image.size
        before = (whole - width) // 2
        wider = Image.new("RGB", (whole, height))
        wider.paste(image, (before, 0))
        for column, left, right in ((FRINGE, 0, before + FRINGE), (width - 1 - FRINGE, before + width - FRINGE, whole)):
            wider.paste(image.crop((column, 0, column + 1, height)).resize((right - left, height)), (left, 0))
        image = wider.transpose(Image.Transpose.TRANSPOSE)
    return image


def surround(picture: Image.Image, card: Size, fit: str, ground: str, bleed: float) -> bytes:
    """Returns the back with its outermost pixels drawn out over the bleed, as a PNG."""
    image = _laid(picture, card, fit, ground)
    more = round(bleed * PER_MM)
    image = _drawn_out(image, (image.width + 2 * more, image.height + 2 * more))
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=1)
    return output.getvalue()


def lay_out_back(
    picture: Image.Image, card: Size, ground: str, digits: int, has_intro: bool, place: BackNumber
) -> OwnBack:
    """Returns where a back's picture goes, and the plainest place on it for the number."""
    width, height = card
    fit = fit_of(picture, card)
    laid = _laid(picture, card, fit, ground)

    def detail(box: Box) -> float:
        left, top, wide, tall = (length * PER_MM for length in box)
        extrema = ImageStat.Stat(laid.crop((left, top, left + wide, top + tall))).extrema
        return max(high - low for low, high in extrema)

    if has_intro:
        return OwnBack(fit, None, detail((5, 5, width - 10, height - 10)) > PLAIN)
    disc = min((width - 15) * 0.84, height * 0.5)
    usual = [((width - disc) / 2, (height - disc) / 2, disc, disc), (width / 2 - 6, height - 6.5, 12, 3.6)]
    if place == "auto" and max(map(detail, usual)) <= PLAIN:
        return OwnBack(fit, None, False)
    wide = max(10, 3.5 + 2.8 * digits)
    tall = 8
    lefts = [MARGIN_MM, width - MARGIN_MM - wide, (width - wide) / 2]
    tops = [MARGIN_MM + (height - 2 * MARGIN_MM - tall) * share for share in (0, 1, 0.12, 0.88, 0.25, 0.75, 0.5)]
    if place != "auto":
        row, _, side = place.partition("-")
        return OwnBack(fit, (lefts[["left", "right", ""].index(side)], tops[row == "bottom"], wide, tall), False)
    plate = min(((left, top, wide, tall) for top in tops for left in lefts), key=lambda box: max(PLAIN, detail(box)))
    return OwnBack(fit, plate, detail(plate) > PLAIN)
