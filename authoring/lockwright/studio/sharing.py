"""What leaves the studio: PDFs with their previews, exports, and the game to try."""

import io
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pypdfium2

from lockwright.deadline import DEFAULT_TIME_LIMIT, Deadline, silent
from lockwright.editing import CannotEdit
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Findings, Phrase, Refused, has_errors
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.making.exporting import EXPORTS, Export, ExportRequest
from lockwright.pipeline.making.printing import add_to_app, part_pdf, pieces_of, pressing
from lockwright.pipeline.opened import Opened
from lockwright.pipeline.reprints.print_record import DeckKind, read_print_record
from lockwright.pipeline.reprints.reprinting import NO_REPRINTS, Reprints, record_cards, record_sheets, reprints_of
from lockwright.pipeline.translating import untranslated
from lockwright.printing import faces
from lockwright.printing.card_faces import Piece
from lockwright.printing.games import printing_of
from lockwright.printing.paper import sheets
from lockwright.printing.sizes import (
    CARD_SIZES,
    MOST_COPIES,
    PAPER_SIZES,
    PRINTABLE_PARTS,
    SHEET_LAYOUTS,
    SHOPS,
    CannotPrint,
    Setup,
)
from lockwright.publishing.app import App
from lockwright.publishing.pages import data_url
from lockwright.publishing.site import site_files
from lockwright.runtime.escape.facts import on_table
from lockwright.runtime.files import as_bytes, portable, spelled
from lockwright.runtime.record import Move
from lockwright.runtime.stored.games import AnyGame
from lockwright.source.disk.records import JsonRecord
from lockwright.source.disk.snapshot import Snapshot
from lockwright.studio.game import OpenGame

PAGES_PREVIEWED = 4  # pages
CHOICES = {
    "paper": list(PAPER_SIZES),
    "card": list(CARD_SIZES),
    "layout": SHEET_LAYOUTS,
    "flip": ("long", "short"),
    "shop": list(SHOPS),
}


class Job(JsonRecord):
    """A request to print or to export something."""

    what: str  # a part to print, an export, "app" or "site"
    paper: str = "a4"
    card: str = ""
    layout: str = "duplex"
    flip: str = "long"
    shop: str = "plain"
    copies: int | None = None  # by default one or, of changed cards, as many as the designer has
    low_ink: bool = False
    large: bool = False
    language: str = ""
    changed: bool | None = (
        None  # only the cards that differ from those last printed; by default, the backs that are due
    )

    @property
    def needs_valid_game(self) -> bool:
        """Whether this makes something that is played, so that the game is proved first and its errors count."""
        if self.what in EXPORTS:
            return EXPORTS[self.what].needs_valid_game
        return self.what not in ("calibration", "contact")

    def setup(self, game: AnyGame) -> Setup:
        chosen = {key: getattr(self, key) for key in CHOICES}
        if any(value not in CHOICES[key] for key, value in chosen.items() if value or key != "card"):
            raise CannotPrint(Phrase("that is not one of the choices."))
        if self.copies is not None and not 1 <= self.copies <= MOST_COPIES:
            raise CannotPrint(Phrase("print from 1 to {most_copies} decks.", most_copies=MOST_COPIES))
        card = CARD_SIZES.get(self.card)
        shop = SHOPS[self.shop]
        if self.what in EXPORTS and EXPORTS[self.what].is_for_shop and shop.cards and card is None:
            card = shop.cards[shop.nearest(printing_of(game).USUAL_CARD)]
        return Setup(PAPER_SIZES[self.paper], card, self.layout, self.flip, low_ink=self.low_ink, large=self.large)


@dataclass
class JobOutput:
    """A printout or an export that has been made, and has not left the studio yet."""

    opened: Opened
    language: str | None
    name: str = ""
    data: bytes = b""
    files: dict[Path, bytes] = field(default_factory=dict)  # to be written into the game's folder instead
    sheets: int = 0
    size: dict[str, object] | None = None  # for a print shop: the cards', and the nearest that it makes
    record: Callable[[], None] | None = None  # notes in the print record that it has been taken
    reprints: Reprints = NO_REPRINTS
    is_changed_only: bool = False
    copies: int = 1
    errors: int = 0
    untranslated: int = 0


def compile_current_game(game: OpenGame, must_be_whole: bool = True) -> Opened:
    """Returns the game as it is now, with the numbers that the page shows."""
    with game.lock:
        game.look()
        game.review.is_numbered.wait()
        game.remember_numbers()
        checked = check(game.file, Options(prove=False), Snapshot().with_files(game.draft_lock_file))
    if checked.complete is None and must_be_whole:
        raise Refused(*checked.findings)
    return Opened.of(checked)


def make(opened: Opened, job: Job) -> JobOutput:
    """Makes what a job asks for, and writes nothing. Raises Refused or CannotPrint."""
    made = JobOutput(opened, job.language or None)
    slug = spelled(portable(opened.pack.slug))
    assert opened.checked
    export = EXPORTS.get(job.what)
    if not (export or job.what in (*PRINTABLE_PARTS, "app", "site")):
        raise CannotPrint(Phrase("that is not one of the choices."))
    if export and not export.needs_valid_game:
        made.name = slug + export.suffix
        made.data = as_bytes(dict(export.make(ExportRequest(opened, lock=opened.checked.lock)))[""])
    elif opened.checked.complete is None:
        raise Refused(*opened.checked.findings)
    elif job.what in ("app", "site"):
        app = _app(opened)
        made.name = f"{slug}.html" if job.what == "app" else f"{slug}-site.zip"
        made.data = app.html() if job.what == "app" else _zipped(site_files(app).items())
        made.untranslated = sum(len(untranslated(opened.checked, game.language)) for game in opened.pack.editions)
        made.untranslated += len(opened.checked.translation_errors)  # those languages are left out
    else:
        findings = Findings()
        made.untranslated = len(untranslated(opened.checked, opened.edition(made.language).language))
        if export:
            _export(made, job, export, slug, findings)
        else:
            _print(made, job, slug, findings)
        if has_errors(findings):
            raise Refused(*findings)
    return made


def _export(made: JobOutput, job: Job, export: Export, slug: str, findings: Findings) -> None:
    opened = made.opened
    shop = SHOPS[job.shop]
    setup = job.setup(opened.pack.editions[0])
    home = opened.path.parent / "build" / job.what
    request = ExportRequest(opened, setup, job.shop, home.resolve(), made.language, findings=findings)
    files = [(name, as_bytes(content)) for name, content in export.make(request)]
    if export.has_absolute_paths:
        made.files = {home / portable(name): data for name, data in files}
    elif export.suffix:
        made.name = _file_name(slug, made, job) + export.suffix
        made.data = files[0][1]
    else:
        made.name = f"{_file_name(f'{slug}-{job.what}', made, job)}.zip"
        made.data = _zipped(files)
    if export.is_for_shop and shop.cards and setup.card:
        made.size = {"cards": setup.card, "nearest": shop.cards[shop.nearest(setup.card)]}
    if export.is_printout:
        game = opened.pack.edition(made.language)
        _choose_cards(made, job, game, setup, DeckKind.of(game, setup, is_for_shop=True))


def _print(made: JobOutput, job: Job, slug: str, findings: Findings) -> None:
    opened = made.opened
    game = opened.pack.edition(made.language)
    setup = job.setup(opened.pack.editions[0])
    if job.what == "cards":
        pieces = _choose_cards(made, job, game, setup, DeckKind.of(game, setup))
        pieces = faces.copied(pieces, made.copies)
        made.sheets = sheets.sheets_of_paper(pieces, setup)
    else:
        pieces = pieces_of(opened, game, setup)
        made.record = partial(record_sheets, opened, game, job.what)
    with pressing(opened, game, findings, setup.low_ink) as press:
        made.name = _file_name(f"{slug}-{job.what}", made, job) + ".pdf"
        made.data = as_bytes(part_pdf(opened, press, job.what, setup, pieces))


def _choose_cards(made: JobOutput, job: Job, game: AnyGame, setup: Setup, kind: DeckKind) -> list[Piece]:
    """Returns the cards that a job prints, and notes in `made` how they stand to those on the designer's table."""
    pieces = pieces_of(made.opened, game, setup)
    record = read_print_record(made.opened.path)
    deck = record.deck(kind, job.copies)
    is_due = bool(deck and job.layout == "backs" and deck.backs_are_due)
    made.is_changed_only = not kind.is_for_shop and (is_due if job.changed is None else job.changed)
    if deck:
        made.reprints = reprints_of(record, deck, game, job.layout if made.is_changed_only else "")
    made.copies = job.copies or (made.reprints.copies if made.is_changed_only else 1)
    if made.is_changed_only:
        names = {card.name for card in made.reprints.cards}
        if not names:
            raise CannotPrint(Phrase("no card of this deck has changed since you last printed it."))
        made.is_changed_only = len(names) < len(pieces)
        pieces = [piece for piece in pieces if piece["name"] in names]
    printed = [piece["name"] for piece in pieces]
    made.record = partial(record_cards, made.opened, game, kind, printed, made.copies, job.layout)
    return pieces


def _file_name(start: str, made: JobOutput, job: Job) -> str:
    """Returns a name that tells this download from those of the game's other decks."""
    words = [start, job.language, job.card, "large" if job.large else "", "" if job.shop == "plain" else job.shop]
    words += [f"{made.copies}-decks" if made.copies > 1 else "", "changed" if made.is_changed_only else ""]
    words.append(job.layout if job.layout in ("fronts", "backs") else "")
    return portable("-".join(filter(None, words)))


def previews(made: JobOutput) -> list[str]:
    """Returns pictures of a PDF's first pages, as `data:` addresses."""
    pictures = []
    if made.name.endswith(".pdf"):
        with pypdfium2.PdfDocument(made.data) as document:
            for page in (document[number] for number in range(min(PAGES_PREVIEWED, len(document)))):
                page.render(scale=800 / max(page.get_size())).to_pil().convert("RGB").save(
                    file := io.BytesIO(), "JPEG", quality=85
                )
                pictures.append(data_url("page.jpg", file.getvalue()))
    return pictures


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, data in files:
            archive.writestr(name, data)
    return output.getvalue()


def _app(opened: Opened, is_trial: bool = False) -> App:
    app = App()
    findings = Findings()
    add_to_app(app, opened, opened.pack.editions, findings, silent, force=is_trial)
    if has_errors(findings) and not is_trial:
        raise Refused(*findings)
    return app


def playtest_html(opened: Opened, card: str) -> bytes:
    """Returns the app, played up to where this card lies on the table. With no card, it is at its start."""
    analysis = opened.checked.analysis if opened.checked else None
    moves = []
    if card and analysis:
        adventure = analysis.adventure
        prover = Prover(analysis.adventure, Deadline(DEFAULT_TIME_LIMIT))
        there = [on_table(index) for index, each in enumerate(adventure.cards) if each.name == card]
        if not there or not prover.can_go_on_with(there[0]):
            raise CannotEdit(
                Phrase(
                    "The game is over by the time that `{card}` is on the table. Try from the card that leads to it.",
                    card=card,
                )
            )
        moves = [Move("step", answer=adventure.steps[step].notation) for step in prover.witness(there[0])]
    return _app(opened, is_trial=True).html(trial=moves)
