"""What every kind of spreadsheet is read into."""

from dataclasses import dataclass, field
from typing import NamedTuple

MAX_ROWS, MAX_COLUMNS = 20_000, 100
CARRIER = "Lockwright files"  # the hidden sheet that holds a game's pictures and translations, in base64


class Cell(NamedTuple):
    text: str = ""  # what the sheet shows
    number: float | None = None  # the value behind that, if it is a number
    doubt: str = ""  # a number format that we cannot follow; `text` is then the bare number
    lost: bool = False  # it has become a date, an error or a formula that was never worked out


LOST = Cell("?", lost=True)


class Merge(NamedTuple):
    """Counted from 0, with the ends left out."""

    top: int
    bottom: int
    column: int


@dataclass
class Grid:
    rows: list[list[Cell]]
    name: str = ""
    visible: bool = True
    active: bool = False  # the sheet that was open when the workbook was saved
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    fault: tuple[int, str] | None = None  # a row that cannot be read, counted from 0, and why
    pictures: list[tuple[int, int, bytes]] = field(default_factory=list)  # each with its row and column, from 0
    parcel: bytes = b""  # what its workbook carries
