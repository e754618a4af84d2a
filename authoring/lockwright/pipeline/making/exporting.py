"""The forms in which a game leaves for other programs. Each is one function and a line in `EXPORTS`.

The command line reads this table to show its help, so each function imports what it needs.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lockwright.findings import Findings
from lockwright.pipeline.opened import Opened
from lockwright.printing.sizes import Setup
from lockwright.watch import Progress, silent

if TYPE_CHECKING:
    from lockwright.printing.card_faces import Piece
    from lockwright.printing.press import Press
    from lockwright.source.lock import LockFile

File = tuple[str, bytes]


@dataclass
class ExportRequest:
    opened: Opened
    setup: Setup = field(default_factory=Setup)
    shop: str = "plain"
    home: str | Path = ""  # where the files will lie
    language: str | None = None
    lock: "LockFile | None" = None  # the numbers that go with a spreadsheet; by default the recorded ones
    findings: Findings = field(default_factory=Findings)  # whole after the last file
    progress: Progress = silent


class Export(NamedTuple):
    make: Callable[[ExportRequest], Iterable[File]]
    suffix: str = ""  # if it is one file. That comes with no name, and any beside it with an ending to add to its name
    leftovers: str = ""  # if it is a folder: the names that an earlier export would have left there
    is_for_players: bool = True  # so the game is proved first
    is_for_shop: bool = False
    is_printout: bool = False  # its cards then count as printed
    stays_home: bool = False  # its files name each other by where they lie


def _typeset(order: ExportRequest, make: "Callable[[Press, list[Piece]], Iterable[File]]") -> Iterator[File]:
    from lockwright.pipeline.making.printing import pieces_of, pressing

    game = order.opened.pack.edition(order.language)
    with pressing(order.opened, game, order.findings, order.setup.low_ink, order.progress) as press:
        yield from make(press, pieces_of(order.opened, game, order.setup))


def _png(order: ExportRequest) -> Iterator[File]:
    from lockwright.printing.exports import png_files

    return _typeset(order, lambda press, pieces: png_files(press, pieces, order.shop))


def _pdf(order: ExportRequest) -> Iterator[File]:
    from lockwright.printing.exports import shop_pdf

    return _typeset(order, lambda press, pieces: [("", shop_pdf(press, pieces, order.shop))])


def _tts(order: ExportRequest) -> Iterator[File]:
    from lockwright.printing.exports import tts_files

    return _typeset(order, lambda press, pieces: tts_files(press, pieces, order.opened.pack.slug, order.home))


def _sheet(form: str) -> Callable[[ExportRequest], Iterator[File]]:
    def make(order: ExportRequest) -> Iterator[File]:
        from lockwright.pipeline.starting import game_files

        checked = order.opened.checked
        assert checked
        yield "", game_files.sheet_of(checked, form, order.lock or checked.earlier)
        if form == "csv" and game_files.has_more_than_cards(checked):
            yield game_files.SUFFIX, game_files.game_file_of(checked)

    return make


def _game(order: ExportRequest) -> Iterator[File]:
    from lockwright.pipeline.starting import game_files

    assert order.opened.checked
    yield "", game_files.game_file_of(order.opened.checked)


EXPORTS = {
    "png": Export(_png, leftovers=r"[0-9]+-[\w-]+-(front|back)\.png", is_for_shop=True),
    "pdf": Export(_pdf, ".pdf", is_for_shop=True, is_printout=True),
    "tts": Export(_tts, leftovers=r"sheet-[0-9]+-(fronts|backs)\.png", stays_home=True),
    "csv": Export(_sheet("csv"), ".csv", is_for_players=False),
    "xlsx": Export(_sheet("xlsx"), ".xlsx", is_for_players=False),
    "game": Export(_game, ".lockwright", is_for_players=False),
}
