"""Joining the parts of a PDF, and putting photos in the places of their stand-ins."""

import io
from collections.abc import Callable, Iterator, Mapping
from typing import IO, Any

from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, NumberObject, StreamObject

from lockwright.runtime.files import Content


class _Photo(StreamObject):
    """A JPEG that is in memory only while it is being written."""

    def __init__(self, read: Callable[[], bytes]) -> None:
        super().__init__()
        self.read = read

    def write_to_stream(self, stream: IO[Any], encryption_key: str | bytes | None = None) -> None:
        image = StreamObject()
        image.set_data(self.read())
        with Image.open(io.BytesIO(image.get_data())) as photo:
            colours = "/DeviceGray" if photo.mode == "L" else "/DeviceRGB"
            numbers = {"/Width": photo.width, "/Height": photo.height, "/BitsPerComponent": 8}
        names = {"/Type": "/XObject", "/Subtype": "/Image", "/Filter": "/DCTDecode", "/ColorSpace": colours}
        image.update({NameObject(key): NameObject(name) for key, name in names.items()})
        image.update({NameObject(key): NumberObject(number) for key, number in numbers.items()})
        image.write_to_stream(stream)


def joined_pdf(parts: Iterator[bytes], photos: Mapping[bytes, Callable[[], bytes]]) -> Content:
    """Returns one PDF of these parts. `photos` has, by the bytes of each stand-in, a way to read its photo."""
    whole = PdfWriter(clone_from=PdfReader(io.BytesIO(next(parts))))
    for part in parts:
        for page in PdfReader(io.BytesIO(part)).pages:
            whole.add_page(page)
    # Each part has its own copy of the letters, drawings and stand-ins that it uses.
    whole.compress_identical_objects()
    for position, each in enumerate(whole._objects):
        if isinstance(each, StreamObject) and each.get("/Filter") == "/DCTDecode" and each._data in photos:
            whole._objects[position] = _Photo(photos[each._data])
    return whole.write_stream
