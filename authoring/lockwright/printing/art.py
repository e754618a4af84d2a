"""Pictures made ready for print: upright, in sRGB, no finer than 300 dpi, with a colour for a number to hide in."""

import contextlib
import io
import warnings
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps, ImageStat

from lockwright.printing.sizes import Size
from lockwright.source.images import open_raster

DPI, LOWEST_DPI = 300, 150
_ORIENTATION = 0x0112


class Use(NamedTuple):
    box: Size  # millimetres
    covers: bool  # fills the box and is cropped, instead of fitting inside it


class Prepared(NamedTuple):
    data: bytes
    suffix: str
    dpi: float  # at its largest use


def prepare(data: bytes, uses: frozenset[Use]) -> Prepared:
    """Raises one of `images.DAMAGE` for a damaged image."""
    image = open_raster(data)
    profile = _foreign_profile(image)
    with warnings.catch_warnings(action="ignore"):
        # Asking a PNG for its EXIF decodes all of it, so look for the chunk first.
        orientation = image.getexif().get(_ORIENTATION, 1) if image.format != "PNG" or b"eXIf" in data else 1
    width, height = image.size[::-1] if orientation in (5, 6, 7, 8) else image.size
    inches = max((max if covers else min)(w / width, h / height) for (w, h), covers in uses) / 25.4  # for each pixel
    scale, jpeg = DPI * inches, image.format in ("JPEG", "MPO")
    if jpeg and scale >= 1 and orientation == 1 and image.mode in ("RGB", "L") and not profile:
        return Prepared(data, "jpg", 1 / inches)
    target = (max(1, round(image.width * min(1, scale))), max(1, round(image.height * min(1, scale))))
    image.draft("RGB", target)
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256).convert("L")
    image = _in_srgb(image, profile)
    # Flat colours stay lossless; a photograph would make the PDF ten times as large.
    lossless = not jpeg and (
        image.getcolors(4096) is not None or (image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255))
    )
    image = image.resize(target, Image.Resampling.HAMMING, reducing_gap=2)
    if orientation != 1:
        image = ImageOps.exif_transpose(image)
    output = io.BytesIO()
    if lossless:
        image.save(output, "PNG", compress_level=1)
    else:
        (image if image.mode == "RGB" else image.convert("RGB")).save(output, "JPEG", quality=90)
    return Prepared(output.getvalue(), "png" if lossless else "jpg", 1 / inches)


def _foreign_profile(image: Image.Image) -> ImageCms.ImageCmsProfile | None:
    """Its colour profile, unless that is sRGB, in which everything is drawn. A damaged one is ignored."""
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info.get("icc_profile") or b""))
    except OSError:
        return None
    return None if (profile.profile.profile_description or "").startswith("sRGB") else profile


def _in_srgb(image: Image.Image, profile: ImageCms.ImageCmsProfile | None) -> Image.Image:
    """As RGB, or RGBA if it is see-through."""
    mode = "RGBA" if image.has_transparency_data else "RGB"
    usual = image if image.mode == mode else image.convert(mode)
    own_mode = profile and {"RGB ": "RGB", "CMYK": "CMYK", "GRAY": "L"}.get(profile.profile.xcolor_space)
    if profile and own_mode and (own_mode == "CMYK") == (image.mode == "CMYK"):
        with contextlib.suppress(ImageCms.PyCMSError):
            transform = ImageCms.buildTransform(
                profile,
                ImageCms.createProfile("sRGB"),
                own_mode,
                "RGB",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
            converted = transform.apply(image.convert(own_mode))
            if mode == "RGBA":
                converted.putalpha(usual.getchannel("A"))
            converted.info, usual = usual.info, converted
    usual.info.pop("icc_profile", None)
    return usual


def saved_as(picture: bytes, suffix: str) -> bytes:
    """A prepared picture in the format that a file's name promises, since Typst goes by the name."""
    form = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP", ".gif": "GIF"}.get(suffix)
    with Image.open(io.BytesIO(picture)) as image:
        if form in (None, image.format):
            return picture
        output = io.BytesIO()
        (image.convert("RGB") if form == "JPEG" else image).save(output, form, quality=95, lossless=True)
    return output.getvalue()


def as_pdf(jpeg: bytes) -> bytes:
    """A one-page PDF of a JPEG. Typst copies that into its output, whereas it decodes a JPEG and keeps the pixels."""
    import pypdfium2

    with pypdfium2.PdfDocument.new() as document:
        picture = pypdfium2.PdfImage.new(document)
        picture.load_jpeg(io.BytesIO(jpeg), inline=True)
        width, height = picture.get_px_size()
        picture.set_matrix(pypdfium2.PdfMatrix().scale(width, height))
        page = document.new_page(width, height)
        page.insert_obj(picture)
        page.gen_content()
        output = io.BytesIO()
        document.save(output)
    return output.getvalue()


def on_ground(picture: bytes, ground: str, side: int) -> Image.Image:
    """As it looks on a ground of this colour, with no fewer than `side` pixels each way if it has them."""
    with Image.open(io.BytesIO(picture)) as opened:
        opened.draft("RGB", (side, side))
        return Image.alpha_composite(Image.new("RGBA", opened.size, ground), opened.convert("RGBA")).convert("RGB")


def colour_round(image: Image.Image, at: list[float]) -> list[int]:
    x, y, reach = at[0] * (image.width - 1), at[1] * (image.height - 1), max(1, image.width // 40)
    around = image.crop(
        (
            max(0, int(x - reach)),
            max(0, int(y - reach)),
            min(image.width, int(x + reach) + 1),
            min(image.height, int(y + reach) + 1),
        )
    )
    return ImageStat.Stat(around).median


def blending_colour(ground: list[int]) -> str:
    """This colour, darkened or lightened just enough to be found."""
    red, green, blue = ground
    light = 0.3 * red + 0.59 * green + 0.11 * blue > 115
    return "#" + "".join(f"{round(c * 0.55 if light else c + (255 - c) * 0.42):02x}" for c in (red, green, blue))
