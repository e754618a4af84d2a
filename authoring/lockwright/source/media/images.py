"""Recognising a picture by its content, and seeing that it is whole."""

import io
import warnings
from typing import TYPE_CHECKING

from lockwright.runtime.text.phrases import Phrase
from lockwright.source.disk.files import Unusable
from lockwright.source.media.svg import read_svg

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

MAX_PIXELS = 100_000_000
MAX_METADATA = 64 * 1024 * 1024  # image editors keep their whole history in a PNG
# TIFF and AVIF are not read. They are listed so that a gallery says so, instead of passing over them.
PICTURE_SUFFIXES = (
    ".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".heic", ".heif", ".tif", ".tiff", ".avif",
)  # fmt: skip
_KINDS = {"PNG": "png", "JPEG": "jpg", "WEBP": "webp", "GIF": "gif", "BMP": "bmp"}
_END_OF_A_JPEG = b"\xff\xd9"
PILLOW_ERRORS = (OSError, SyntaxError, ValueError, IndexError, EOFError, RuntimeError)
NO_PICTURE = (
    Phrase("is not a PNG, JPEG, WebP, HEIC, GIF, BMP or SVG image"),
    Phrase("export it again in one of those formats"),
)


def open_raster(data: bytes) -> "ImageFile":
    """Opens a picture that is made of pixels, without decoding them yet."""
    from PIL import Image, PngImagePlugin

    PngImagePlugin.MAX_TEXT_CHUNK = MAX_METADATA
    formats = list(_KINDS)
    if data[4:8] == b"ftyp":
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats = ["HEIF"]
    with warnings.catch_warnings(action="ignore"):
        return Image.open(io.BytesIO(data), formats=formats)


def recognise_image(data: bytes) -> tuple[str, list[Unusable]]:
    """Returns a picture's usual suffix, and the parts of it that will not be printed. Raises Unusable."""
    if data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        drawing = read_svg(data)
        if drawing is None:
            raise Unusable(*NO_PICTURE)
        return "svg", drawing.lost
    from PIL import Image, UnidentifiedImageError

    too_large = Unusable(
        Phrase("has more than 100 megapixels"), Phrase("scale it down; a card needs about 750 × 1300 pixels"), "limit"
    )
    try:
        with open_raster(data) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            kind = "heic" if image.format == "HEIF" else _KINDS.get(image.format or "", "jpg")
            moves = kind in ("gif", "png", "webp") and getattr(image, "is_animated", False)
            if kind == "png":
                image.verify()
            elif kind == "jpg" and data.endswith(_END_OF_A_JPEG):
                # Most damage that stops a decoder lies in the tables, so decoding its very beginning is enough.
                assert image.fp
                _decode(open_raster(data[: image.fp.tell() + 1000].removesuffix(_END_OF_A_JPEG) + _END_OF_A_JPEG))
            elif kind != "heic":
                _decode(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Unusable(*NO_PICTURE) from None
    except PILLOW_ERRORS:
        raise Unusable(Phrase("is a damaged image"), Phrase("export it again, or restore it from a copy")) from None
    still = Unusable(
        Phrase("is an animation, and only its first frame is used"), Phrase("save the frame that you want"), "lost-art"
    )
    return kind, [still] if moves else []


def _decode(image: "ImageFile") -> None:
    image.draft("L", (1, 1))  # reads all of a JPEG without building its pixels
    image.load()
