"""Whether two things look the same to a player, whatever they are called in the source."""

import io
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from lockwright.resources import TEMPLATES
from lockwright.source.media.images import PILLOW_ERRORS, open_raster

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE = 48  # pixels. At the size at which a thing is printed, each is a fifth of a millimetre
ALIKE = 40  # the most that a colour channel differs anywhere between two pictures that nobody could tell apart
# Cyrillic and Greek letters that are drawn as Latin ones, in capitals or in small letters.
_LOOK_ALIKES = str.maketrans("аевкмнорстухіјѕαβεζηικμνορτυχ", "aebkmhopctyxijsabezhikmnoptyx")


class ThingLook(NamedTuple):
    """All that a player can tell a thing by."""

    word: str  # printed if it has no picture, and otherwise said by a screen reader and in the terminal
    picture: str = ""  # the name of an asset
    is_own_picture: bool = False  # the library's pictures are known to differ from each other


def have_one_word(first: ThingLook, second: ThingLook) -> bool:
    """Whether two things are called by words that a player would read as the same."""
    return _as_read(first.word) == _as_read(second.word)


def look_alike(first: ThingLook, second: ThingLook, files: Mapping[str, bytes]) -> bool:
    """Whether they have the same word, or the same picture, even if that was saved again at another size."""
    if have_one_word(first, second):
        return True
    if not (first.picture and second.picture):
        return False
    if first.picture == second.picture:
        return True
    if not (first.is_own_picture or second.is_own_picture):
        return False
    from PIL import ImageChops

    one = _thumbnail(files[first.picture], first.picture.endswith(".svg"))
    other = _thumbnail(files[second.picture], second.picture.endswith(".svg"))
    return bool(one and other and max(ImageChops.difference(one, other).tobytes()) <= ALIKE)


def is_blank(look: ThingLook, files: Mapping[str, bytes]) -> bool:
    """Whether its picture is white or transparent all over."""
    picture = _thumbnail(files[look.picture], look.picture.endswith(".svg")) if look.is_own_picture else None
    return picture is not None and min(picture.tobytes()) >= 250


@lru_cache(maxsize=4096)
def _as_read(word: str) -> str:
    """Returns the word without letter case, spaces and invisible characters."""
    letters = [each for each in unicodedata.normalize("NFC", word) if unicodedata.category(each) not in ("Cf", "Zs")]
    read = "".join(letters)
    if len(read) == 1 and not read.isupper():
        return read.casefold().translate(str.maketrans("аеорсухіјѕο", "aeopcyxijso"))
    return read.casefold().translate(_LOOK_ALIKES)


@lru_cache(maxsize=256)
def _thumbnail(data: bytes, is_svg: bool) -> "Image | None":
    """Returns the picture as a puzzle shows it, a little blurred. None for a damaged one, which printing reports."""
    from PIL import Image, ImageFilter, ImageOps

    try:
        picture = Image.open(io.BytesIO(_drawn(data))) if is_svg else ImageOps.exif_transpose(open_raster(data))
        fitted = ImageOps.pad(picture.convert("RGBA"), (SIDE, SIDE), Image.Resampling.BOX, color=(0, 0, 0, 0))
    except PILLOW_ERRORS:
        return None
    on_white = Image.alpha_composite(Image.new("RGBA", fitted.size, "white"), fitted)
    return on_white.convert("RGB").filter(ImageFilter.BoxBlur(1))


def _drawn(svg: bytes) -> bytes:
    """Returns the SVG as a PNG."""
    import typst

    page = b"""#set page(width: 192pt, height: 192pt, margin: 0pt, fill: none)
        #image(bytes(sys.inputs.svg), format: "svg", width: 100%, height: 100%, fit: "contain")"""
    fonts = typst.Fonts(include_system_fonts=b"<text" in svg, font_paths=[TEMPLATES / "fonts"])
    return typst.compile(page, format="png", ppi=72, font_paths=fonts, sys_inputs={"svg": svg.decode()})
