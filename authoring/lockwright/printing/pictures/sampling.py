"""The colours of a picture: what a number can hide in, and what can lie round it as a mat."""

import io
from typing import TypedDict

from PIL import Image, ImageStat

from lockwright.printing.layout.contract import Box

PLAIN = 14  # the most that a channel may vary along an edge that a mat can carry on


class Mat(TypedDict):
    """The colours that carry on from a picture's edges, where it does not fill its box."""

    colours: list[str]  # above and below the picture, or to its left and right
    across: bool
    seamless: bool


def on_ground(picture: bytes, ground: str, side: int) -> Image.Image:
    """Returns a picture as it looks on a ground of this colour, with no fewer than `side` pixels each way if it has
    them.
    """
    with Image.open(io.BytesIO(picture)) as opened:
        opened.draft("RGB", (side, side))
        if not opened.has_transparency_data:
            return opened.convert("RGB")
        return Image.alpha_composite(Image.new("RGBA", opened.size, ground), opened.convert("RGBA")).convert("RGB")


def colour_round(image: Image.Image, at: list[float]) -> list[int]:
    """Returns the red, green and blue that are usual near a point of a picture."""
    x, y = (min(max(share, 0), 1) * (side - 1) for share, side in zip(at, image.size, strict=True))
    reach = max(1, image.width // 40)
    corner = (min(image.width, int(x + reach) + 1), min(image.height, int(y + reach) + 1))
    return _median(image.crop((max(0, int(x - reach)), max(0, int(y - reach)), *corner)))


def blending_colour(ground: list[int]) -> str:
    """Returns this colour, darkened or lightened just enough to be found."""
    red, green, blue = ground
    light = 0.3 * red + 0.59 * green + 0.11 * blue > 115
    return _hex([c * 0.55 if light else c + (255 - c) * 0.42 for c in ground])


def mat_for(image: Image.Image, picture: Box, window: Box) -> Mat:
    """Returns what fills the window round a picture.

    A drawing's plain edges are carried on. Anything else lies on a dark shade of its own colour, like a photo.
    """
    across = window.width - picture.width > window.height - picture.height
    width, height = image.size
    if across:
        edges = [image.crop((x, 1, x + 1, max(2, height - 1))) for x in (min(1, width - 1), max(0, width - 2))]
    else:
        edges = [image.crop((1, y, max(2, width - 1), y + 1)) for y in (min(1, height - 1), max(0, height - 2))]
    if all(high - low <= PLAIN for edge in edges for low, high in ImageStat.Stat(edge).extrema):
        return Mat(colours=[_hex(_median(edge)) for edge in edges], across=across, seamless=True)
    shade = _hex([channel * 0.36 + 8 for channel in image.resize((1, 1), Image.Resampling.BOX).tobytes()])
    return Mat(colours=[shade, shade], across=across, seamless=False)


def _median(image: Image.Image) -> list[int]:
    return [sorted(band.tobytes())[image.width * image.height // 2] for band in image.split()]


def _hex(colour: list[int] | list[float]) -> str:
    return "#" + "".join(f"{round(channel):02x}" for channel in colour)
