"""What leaves the studio: PDFs with their previews, exports, and the game to try."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import pypdfium2

from lockwright.editing import CannotEdit
from lockwright.findings import Findings, Refused, has_errors
from lockwright.pipeline.checking import Options, check
from lockwright.pipeline.exporting import exported
from lockwright.pipeline.opening import Opened
from lockwright.pipeline.outputs import write_outputs
from lockwright.pipeline.printing import add_to_app, part_pdf, pieces_of, pressing
from lockwright.printing import faces, sheets
from lockwright.printing.sizes import CARDS, LAYOUTS, MOST_COPIES, PAPERS, SHOPS, USUAL_CARD, CannotPrint, Setup
from lockwright.publishing.app import App
from lockwright.publishing.pages import data_url
from lockwright.publishing.site import site_files
from lockwright.runtime.facts import on_table
from lockwright.runtime.files import portable, shown_path, spelled
from lockwright.runtime.record import Move
from lockwright.source.files import as_if_saved
from lockwright.source.sheets.flattening import as_rows
from lockwright.source.sheets.saving import xlsx_bytes
from lockwright.studio.game import OpenGame
from lockwright.watch import silent

PREVIEWED = 4  # pages
CHOICES = {
    "paper": list(PAPERS),
    "card": list(CARDS),
    "layout": LAYOUTS,
    "flip": ("long", "short"),
    "shop": list(SHOPS),
}


@dataclass
class Job:
    what: Literal[
        "cards", "rules", "inserts", "solution", "contact", "calibration", "pdf", "png", "tts", "xlsx", "app", "site"
    ]
    paper: str = "a4"
    card: str = ""
    layout: str = "duplex"
    flip: str = "long"
    shop: str = "plain"
    copies: int = 1
    low_ink: bool = False
    language: str = ""

    def setup(self, kind: str) -> Setup:
        chosen = {key: getattr(self, key) for key in CHOICES}
        if any(value not in CHOICES[key] for key, value in chosen.items() if value or key != "card"):
            raise CannotPrint("that is not one of the choices.")
        if not 1 <= self.copies <= MOST_COPIES:
            raise CannotPrint(f"print from 1 to {MOST_COPIES} decks.")
        card, shop = CARDS.get(self.card), SHOPS[self.shop]
        if self.what in ("pdf", "png") and shop.cards:
            card = shop.cards[shop.nearest(card or USUAL_CARD[kind])]
        return Setup(PAPERS[self.paper], card, self.layout, self.flip, low_ink=self.low_ink)


@dataclass
class Made:
    opened: Opened
    name: str
    data: bytes
    sheets: int = 0
    folder: str = ""  # where it has been written, if it is not to be downloaded


def opened_now(game: OpenGame) -> Opened:
    """With the numbers that the page shows."""
    with game.lock:
        game.look()
        game.review.is_numbered.wait()
        game.remember_numbers()
        with as_if_saved(game.unsaved):
            checked = check(game.file, Options(prove=False))
    if checked.complete is None:
        raise Refused(*checked.findings)
    return Opened(game.file, checked.complete, checked)


def make(opened: Opened, job: Job) -> Made:
    slug, setup, findings, language = (
        spelled(portable(opened.pack.slug)),
        job.setup(opened.pack.kind),
        Findings(),
        job.language or None,
    )
    assert opened.checked and opened.checked.source
    if job.what == "xlsx":
        return Made(opened, f"{slug}.xlsx", xlsx_bytes(as_rows(opened.checked.source.tree, opened.checked.lock)))
    if job.what == "app":
        return Made(opened, f"{slug}.html", _app(opened).html())
    if job.what == "site":
        return Made(opened, f"{slug}-site.zip", _zipped(site_files(_app(opened)).items()))
    if job.what in ("pdf", "png", "tts"):
        home = opened.path.parent / "build" / "tts"
        files = list(exported(opened, job.what, setup, job.shop, home.resolve(), language, findings))
        if has_errors(findings):
            raise Refused(*findings)
        if job.what != "tts":
            return Made(opened, *(files[0] if job.what == "pdf" else (f"{slug}-png.zip", _zipped(files))))
        write_outputs(((home / portable(name), data) for name, data in files), opened.path)
        return Made(opened, "", b"", folder=shown_path(home))
    game = opened.pack.edition(language)
    pieces = faces.copied(pieces_of(opened, game, setup), job.copies if job.what == "cards" else 1)
    with pressing(opened, game, findings, setup.low_ink) as press:
        pdf = part_pdf(opened, press, job.what, setup, pieces)
    if has_errors(findings):
        raise Refused(*findings)
    count = sheets.sheets_of_paper(pieces, setup) if job.what == "cards" else 0
    return Made(opened, f"{slug}-{job.what}.pdf", pdf, count)


def previews(made: Made) -> list[str]:
    pictures = []
    if made.name.endswith(".pdf"):
        with pypdfium2.PdfDocument(made.data) as document:
            for page in (document[number] for number in range(min(PREVIEWED, len(document)))):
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
    app, findings = App(), Findings()
    add_to_app(app, opened, opened.pack.editions, findings, silent)
    if has_errors(findings) and not is_trial:
        raise Refused(*findings)
    return app


def trial(opened: Opened, card: str) -> bytes:
    """The app, played up to where this card lies on the table; or with no card, at its start."""
    analysis, moves = opened.checked.analysis if opened.checked else None, []
    if card and analysis:
        adventure, prover = analysis.adventure, analysis.prover
        there = [on_table(index) for index, each in enumerate(adventure.cards) if each.name == card]
        if not there or not prover.can_go_on_with(there[0]):
            raise CannotEdit(f"No play goes on with `{card}` on the table. Try from the card that leads to it.")
        moves = [Move("step", answer=adventure.steps[step].notation) for step in prover.witness(there[0])]
    return _app(opened, is_trial=True).html(trial=moves)
