"""The forms in which a game leaves for other programs. Each is one function and a line in `EXPORTS`.

The command line reads this table to show its help, so each function imports what it needs.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lockwright.deadline import Progress, silent
from lockwright.findings import Findings
from lockwright.pipeline.opened import Opened
from lockwright.printing.sizes import Setup
from lockwright.runtime.files import Content

if TYPE_CHECKING:
    from lockwright.printing.card_faces import Piece
    from lockwright.printing.press import Press
    from lockwright.source.locks.lock_file import LockFile

File = tuple[str, Content]


@dataclass
class ExportRequest:
    """A game to export, with the choices that the user has made."""

    opened: Opened
    setup: Setup = field(default_factory=Setup)
    shop: str = "plain"
    home: str | Path = ""  # where the files will lie
    language: str | None = None
    lock: "LockFile | None" = None  # the numbers that go with a spreadsheet; by default the recorded ones
    findings: Findings = field(default_factory=Findings)  # whole after the last file
    progress: Progress = silent


class Export(NamedTuple):
    """One form of export: the function that makes its files, and how they are to be treated."""

    make: Callable[[ExportRequest], Iterable[File]]
    suffix: str = ""  # if it is one file. That comes with no name, and any beside it with an ending to add to its name
    stale_names: str = ""  # if it is a folder: the names that an earlier export would have left there
    needs_valid_game: bool = True  # what it makes is played, so the game is proved first
    is_for_shop: bool = False
    is_printout: bool = False  # its cards then count as printed
    has_absolute_paths: bool = False  # its files name each other by where they lie


def _typeset(request: ExportRequest, make: "Callable[[Press, list[Piece]], Iterable[File]]") -> Iterator[File]:
    from lockwright.pipeline.making.printing import pieces_of, pressing

    game = request.opened.pack.edition(request.language)
    with pressing(request.opened, game, request.findings, request.setup.low_ink, request.progress) as press:
        yield from make(press, pieces_of(request.opened, game, request.setup))


def _png(request: ExportRequest) -> Iterator[File]:
    from lockwright.printing.exports import png_files

    return _typeset(request, lambda press, pieces: png_files(press, pieces, request.shop))


def _pdf(request: ExportRequest) -> Iterator[File]:
    from lockwright.printing.exports import shop_pdf

    return _typeset(request, lambda press, pieces: [("", shop_pdf(press, pieces, request.shop))])


def _tts(request: ExportRequest) -> Iterator[File]:
    from lockwright.printing.exports import tts_files

    return _typeset(request, lambda press, pieces: tts_files(press, pieces, request.opened.pack.slug, request.home))


def _sheet(form: str) -> Callable[[ExportRequest], Iterator[File]]:
    def make(request: ExportRequest) -> Iterator[File]:
        from lockwright.pipeline import game_files

        checked = request.opened.checked
        assert checked
        yield "", game_files.sheet_of(checked, form, request.lock or checked.earlier)
        if form == "csv" and (rest := game_files.rest_of_the_game(checked)):
            yield game_files.SUFFIX, rest

    return make


def _game(request: ExportRequest) -> Iterator[File]:
    from lockwright.pipeline import game_files

    assert request.opened.checked
    yield "", game_files.game_file_of(request.opened.checked)


EXPORTS = {
    "png": Export(_png, stale_names=r"[0-9]+-[\w-]+-(front|back)\.png", is_for_shop=True),
    "pdf": Export(_pdf, ".pdf", is_for_shop=True, is_printout=True),
    "tts": Export(_tts, stale_names=r"sheet-[0-9]+-(fronts|backs)\.png", has_absolute_paths=True),
    "csv": Export(_sheet("csv"), ".csv", needs_valid_game=False),
    "xlsx": Export(_sheet("xlsx"), ".xlsx", needs_valid_game=False),
    "game": Export(_game, ".lockwright", needs_valid_game=False),
}
