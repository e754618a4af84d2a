"""Taking out of a photo what its camera wrote into it: the time, the place, the owner, and any preview or film.

The picture's own bytes are not touched, so nothing is lost by this. Which way up it goes, and its colour profile, stay.
"""

import base64
import re
import struct
import warnings
import zlib

from lockwright.source.media.images import PILLOW_ERRORS, open_raster

_ORIENTATION = 0x0112
_EXIF = b"Exif\0\0"
_NEEDED_IN_A_JPEG = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")  # how the application segments that draw it begin
_NOTES_IN_A_PNG = (b"eXIf", b"tEXt", b"iTXt", b"zTXt", b"tIME", b"caBX")
_PHOTO_IN_AN_SVG = re.compile(
    rb"(data:image/(jpe?g|png|webp);base64,)([A-Za-z0-9+/=\s]+(?:&#1[03];[A-Za-z0-9+/=\s]+)*)"
)


def without_camera_data(data: bytes, suffix: str) -> bytes:
    """Returns a picture without its camera's data and position.

    `suffix` is the one that `recognise_image` gives. A picture that has nothing to remove comes back as it is.
    """
    cleaners = {"jpg": _jpeg, "png": _png, "webp": _webp, "heic": _heic, "svg": _svg}
    return cleaners[suffix](data) if suffix in cleaners else data


def _orientation_alone(data: bytes) -> bytes:
    """Returns EXIF that says only which way up this picture goes. It is empty for an upright one."""
    from PIL import Image

    with warnings.catch_warnings(action="ignore"):
        orientation = open_raster(data).getexif().get(_ORIENTATION, 1)
    exif = Image.Exif()
    exif[_ORIENTATION] = orientation
    return exif.tobytes() if orientation in range(2, 9) else b""


def _jpeg(data: bytes) -> bytes:
    kept = [data[:2]]
    position = 2
    while header := re.compile(rb"(?s)\xff+([^\xda\xff])(..)").match(data, position):
        start = position
        position = header.end(1) + int.from_bytes(header[2])
        body = data[header.end() : position]
        is_a_note = header[1] == b"\xfe" or b"\xe0" <= header[1] <= b"\xef"
        if not is_a_note or body.startswith(_NEEDED_IN_A_JPEG):
            kept.append(data[start:position])
        elif body.startswith(_EXIF) and (exif := _orientation_alone(data)):
            kept.append(b"\xff\xe1" + (len(exif) + 2).to_bytes(2) + exif)
    end = data.find(b"\xff\xd9", position)  # a phone puts a second picture, or a film, after this marker
    end = len(data) if end < 0 else end + 2
    head = b"".join(kept)
    return data if head == data[:position] and end == len(data) else head + data[position:end]


def _png(data: bytes) -> bytes:
    kept = [data[:8]]
    position = 8
    name = b""
    while position < len(data) and name != b"IEND":
        name = data[position + 4 : position + 8]
        start = position
        position = position + 12 + int.from_bytes(data[position : position + 4])
        if name not in _NOTES_IN_A_PNG:
            kept.append(data[start:position])
        elif name == b"eXIf" and (exif := _orientation_alone(data).removeprefix(_EXIF)):
            kept.append(len(exif).to_bytes(4) + name + exif + zlib.crc32(name + exif).to_bytes(4))
    return b"".join(kept)


def _webp(data: bytes) -> bytes:
    kept = []
    position = 12
    while position + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, position)
        start = position
        position = position + 8 + size + size % 2
        if name not in (b"EXIF", b"XMP "):
            kept.append(data[start:position])
    exif = _orientation_alone(data).removeprefix(_EXIF)
    body = bytearray(b"".join(kept) + (struct.pack("<4sI", b"EXIF", len(exif)) + exif if exif else b""))
    if body.startswith(b"VP8X"):
        has_exif = 0x08
        has_xmp = 0x04
        body[8] = body[8] & ~(has_exif | has_xmp) | (has_exif if exif else 0)
    return b"RIFF" + struct.pack("<I", len(body) + 4) + b"WEBP" + bytes(body)


def _heic(data: bytes) -> bytes:
    """Returns a HEIC picture without its camera's data.

    Its parts are found by their offsets, so the notes are blanked where they lie. It is turned without them.
    """
    import pillow_heif

    for image in pillow_heif.open_heif(data):
        exif = image.info.get("exif")
        xmp = image.info.get("xmp")
        if isinstance(exif, bytes) and (tags := exif.removeprefix(_EXIF)):
            data = data.replace(tags, b"MM\0*\0\0\0\x08".ljust(len(tags), b"\0"))
        if isinstance(xmp, bytes) and xmp:
            data = data.replace(xmp, b" " * len(xmp))
    return data


def _svg(data: bytes) -> bytes:
    def cleaned(found: re.Match[bytes]) -> bytes:
        try:
            photo = base64.b64decode(re.sub(rb"&#1[03];", b"", found[3]))
            clean = without_camera_data(photo, {b"\xff": "jpg", b"\x89": "png", b"R": "webp"}.get(photo[:1], ""))
        except PILLOW_ERRORS:
            return found[0]  # printing reports a picture that cannot be drawn
        return found[0] if clean == photo else found[1] + base64.b64encode(clean)

    return _PHOTO_IN_AN_SVG.sub(cleaned, data) if b"base64," in data else data
