"""A list as lines. Plain text, Markdown and Word documents are all brought into this form."""

import base64
import binascii
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from lockwright.findings import Phrase, Refused
from lockwright.questions.question import CannotUse, Question
from lockwright.questions.rich import Rich
from lockwright.source.disk.paths import is_inside
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.sheets.grid import MAX_UNPACKED


class ListPicture(NamedTuple):
    """A picture that comes with a list of questions."""

    data: bytes  # empty if it could not be found
    alt: str = ""
    name: str = ""


@dataclass
class Line:
    """One line of a list, with its emphasis and its pictures."""

    number: int
    rich: Rich = field(default_factory=Rich)
    is_heading: bool = False  # its file says so
    is_verbatim: bool = False  # code, or a row of a table: nothing in it starts a question or a choice
    pictures: list[ListPicture] = field(default_factory=list)
    fault: Phrase | None = None  # something in it that a card cannot show

    @property
    def text(self) -> str:
        return self.rich.text.strip()

    @property
    def indent(self) -> int:
        spaced = self.rich.text.expandtabs(4)
        return len(spaced) - len(spaced.lstrip())

    def __bool__(self) -> bool:
        return bool(self.text or self.pictures or self.fault)


def plain_lines(text: str) -> list[Line]:
    """Returns the lines of a text that has no markup."""
    return [Line(number, Rich.of(line.rstrip())) for number, line in enumerate(text.split("\n"), 1)]


def find_picture(address: str, alt: str, folder: Path | None) -> ListPicture:
    """Returns the picture that an address holds, or that lies in the list's own folder.

    Nothing is fetched from the web.
    """
    try:
        if address.startswith("data:"):
            return ListPicture(base64.b64decode(address.partition(";base64,")[2]), alt)
        name = unquote(address.partition("?")[0]).replace("\\", "/")
        if folder and is_inside(folder / name, folder) and (folder / name).is_file():
            return ListPicture(Snapshot().read_bytes(folder / name, MAX_UNPACKED), alt, name)
    except (binascii.Error, ValueError, OSError, Refused):
        pass
    return ListPicture(b"", alt, address)


def set_picture(question: Question, pictures: list[ListPicture]) -> None:
    """Gives a question its picture. Raises CannotUse if there are several, or one is missing."""
    if len({picture.data or picture.name for picture in pictures}) > 1:
        raise CannotUse(Phrase("it has more than one picture"))
    for picture in pictures:
        if not picture.data:
            raise CannotUse(Phrase("its picture, `{name}`, is not in the file or beside it", name=picture.name[:60]))
        question.picture = picture.data
        question.alt = picture.alt
