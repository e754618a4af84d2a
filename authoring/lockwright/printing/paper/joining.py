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

    def __init__(self, read: Callable[[], bytes], stand_in: StreamObject) -> None:
        super().__init__()
        self.update(stand_in)
        self.read = read

    def write_to_stream(self, stream: IO[Any], encryption_key: str | bytes | None = None) -> None:
        image = StreamObject()
        image.set_data(self.read())
        image.update(self)
        with Image.open(io.BytesIO(image.get_data())) as photo:
            image[NameObject("/Width")] = NumberObject(photo.width)
            image[NameObject("/Height")] = NumberObject(photo.height)
            if photo.mode == "L":
                image[NameObject("/ColorSpace")] = NameObject("/DeviceGray")
        image.write_to_stream(stream)


def joined_pdf(parts: Iterator[bytes], photos: Mapping[bytes, Callable[[], bytes]], shares_pictures: bool) -> Content:
    """Returns one PDF of these parts. `photos` has, by the bytes of each stand-in, a way to read its photo."""
    whole = PdfWriter(clone_from=PdfReader(io.BytesIO(next(parts))), keep_initial_header=True)
    whole.xmp_metadata = None  # it counts only the first part's pages
    for part in parts:
        for page in PdfReader(io.BytesIO(part)).pages:
            whole.add_page(page)
    # Each part has its own copy of a picture that several use. A picture is the same only once its colour space is, and
    # that only once its profile is, so merging them takes three rounds.
    for _ in range(3 if shares_pictures else 0):
        whole.compress_identical_objects()
    for position, each in enumerate(whole._objects):
        if isinstance(each, StreamObject) and each.get("/Filter") == "/DCTDecode" and each._data in photos:
            whole._objects[position] = _Photo(photos[each._data], each)
    return whole.write_stream
