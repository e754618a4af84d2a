"""Raster pictures made ready for print: upright, in sRGB, and not much finer than is needed."""

import contextlib
import hashlib
import io
import warnings

from PIL import Image, ImageCms, ImageOps

from lockwright.printing.cache import cached
from lockwright.source.media.images import open_raster

DPI = 300
LOWEST_DPI = 150
SPARE = 1.5  # a JPEG with up to this many times the pixels across is used as it is: that is quicker, and loses nothing
_ORIENTATION = 0x0112


def _orientation(image: Image.Image, data: bytes) -> int:
    with warnings.catch_warnings(action="ignore"):
        # Asking a PNG for its EXIF decodes all of it, so look for the chunk first.
        return int(image.getexif().get(_ORIENTATION, 1)) if image.format != "PNG" or b"eXIf" in data else 1


def upright_size(data: bytes) -> tuple[int, int]:
    """Returns a picture's width and height in pixels, once it is turned as its camera says."""
    image = open_raster(data)
    return (image.height, image.width) if _orientation(image, data) in (5, 6, 7, 8) else image.size


def prepare(data: bytes, scale: float, spare: float = SPARE) -> bytes:
    """Returns a picture as a JPEG or a PNG. Raises one of `PILLOW_ERRORS` for a damaged one."""
    image = open_raster(data)
    profile = _foreign_profile(image)
    orientation = _orientation(image, data)
    plain = image.format == "JPEG" and orientation == 1 and image.mode in ("RGB", "L") and not profile
    if plain and scale * spare >= 1:
        return data
    target = (max(1, round(image.width * min(1, scale))), max(1, round(image.height * min(1, scale))))
    key = f"{hashlib.sha256(data).hexdigest()} {target}"
    return cached(key, lambda: _converted(image, target, profile, orientation))


def _converted(
    image: Image.Image, target: tuple[int, int], profile: ImageCms.ImageCmsProfile | None, orientation: int
) -> bytes:
    jpeg = image.format in ("JPEG", "MPO")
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
    return output.getvalue()


def _foreign_profile(image: Image.Image) -> ImageCms.ImageCmsProfile | None:
    """Returns its colour profile, unless that is sRGB, in which everything is drawn. A damaged one is ignored."""
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info.get("icc_profile") or b""))
    except OSError:
        return None
    return None if (profile.profile.profile_description or "").startswith("sRGB") else profile


def _in_srgb(image: Image.Image, profile: ImageCms.ImageCmsProfile | None) -> Image.Image:
    """Returns an image in sRGB: as RGB, or as RGBA if it is see-through."""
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
            converted.info = usual.info
            usual = converted
    usual.info.pop("icc_profile", None)
    return usual


def saved_as(picture: bytes, suffix: str) -> bytes:
    """Returns a prepared picture in the format that a file's name promises, since Typst goes by the name."""
    form = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP", ".gif": "GIF"}.get(suffix)
    with Image.open(io.BytesIO(picture)) as image:
        if form in (None, image.format):
            return picture
        output = io.BytesIO()
        (image.convert("RGB") if form == "JPEG" else image).save(output, form, quality=95, lossless=True)
    return output.getvalue()


def as_pdf(jpeg: bytes) -> bytes:
    """Returns a one-page PDF of a JPEG.

    Typst copies that into its output, whereas it decodes a JPEG and keeps the pixels.
    """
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
