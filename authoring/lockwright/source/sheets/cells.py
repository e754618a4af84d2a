"""What every kind of spreadsheet is read into."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lockwright.runtime.text.raised import lowered, raised

MAX_ROWS = 20_000
MAX_COLUMNS = 100
CARRIER = "Lockwright files"  # the hidden sheet that holds a game's pictures and translations, in base64


class CellRun(NamedTuple):
    """A stretch of a cell's text that has one style."""

    text: str
    is_bold: bool = False
    is_italic: bool = False
    is_underlined: bool = False
    height: Literal["", "raised", "lowered"] = ""


class Cell(NamedTuple):
    """One cell, as the spreadsheet shows it."""

    text: str = ""  # what the sheet shows
    number: float | None = None  # the value behind that, if it is a number
    doubt: str = ""  # a number format that we cannot follow; `text` is then the bare number
    lost: bool = False  # it has become a date, an error or a formula that was never worked out
    time: str = ""  # the time of day that a lost cell shows. A card's key is never meant as one, but an answer may be
    runs: tuple[CellRun, ...] = ()  # if it has any bold, italic, underlined, raised or lowered text


LOST_CELL = Cell("?", lost=True)


def text_cell(runs: list[CellRun]) -> Cell:
    """Returns the cell that these runs of text make.

    10 with a raised 3 is 10³, and never 103. What Unicode cannot raise or lower gets a `^` or a `_` before it.
    """

    def shown(run: CellRun) -> str:
        words = run.text.strip()
        if not (run.height and words):
            return run.text
        small = raised(words) if run.height == "raised" else lowered(words)
        sign = "^" if run.height == "raised" else "_"
        return run.text.replace(words, small or (sign + words if len(words) == 1 else f"{sign}({words})"))

    is_styled = any(run != CellRun(run.text) for run in runs if run.text)
    return Cell("".join(map(shown, runs)), runs=tuple(runs) if is_styled else ())


class Merge(NamedTuple):
    """A range of merged cells, counted from 0 and without its ends."""

    top: int
    bottom: int
    column: int


@dataclass
class Grid:
    """One sheet's cells, with what else was learnt of it."""

    rows: list[list[Cell]]
    name: str = ""
    visible: bool = True
    active: bool = False  # the sheet that was open when the workbook was saved
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    fault: tuple[int, str] | None = None  # a row that cannot be read, counted from 0, and why
    pictures: list[tuple[int, int, bytes]] = field(default_factory=list)  # each with its row and column, from 0
    others: list[str] = field(default_factory=list)  # the names of its workbook's other sheets that have anything
    game_file: bytes = b""  # what its workbook carries
