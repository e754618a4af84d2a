"""Running Typst on a game."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self

import typst

from lockwright.deadline import Progress, silent
from lockwright.printing.card_faces import Piece
from lockwright.printing.composing import Composer
from lockwright.printing.confining import ForbiddenImport, sandboxed_template
from lockwright.printing.flaws import Flaw, Unprintable, overflow
from lockwright.printing.fonts import Fonts, Format
from lockwright.printing.paper.imposition import Page
from lockwright.printing.pictures.preparing import Pictures
from lockwright.printing.scratch import Scratch
from lockwright.printing.threads import ahead
from lockwright.printing.typesetting import Typeset, TypstRun, run_typst
from lockwright.runtime.game import credits_of
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.text.direction import is_set_from_right
from lockwright.runtime.text.phrases import Phrase, as_it_is
from lockwright.source.looks.colours import USUAL_COLOURS, readable

if TYPE_CHECKING:
    from lockwright.puzzles.canvas import Palette

FACES_AT_ONCE = 24  # Typst remembers its last ten runs, so its memory grows with this
_ON_WHITE_PAPER = ("document.typ", "calibration.typ", "box.typ")


class Press:
    """Typesets one game's cards and sheets, and collects what is wrong with them."""

    def __init__(
        self,
        game: AnyGame,
        assets: Mapping[str, bytes],
        low_ink: bool = False,
        progress: Progress = silent,
    ) -> None:
        self.game = game
        self.low_ink = low_ink
        self.progress = progress
        self.flaws: list[Flaw] = []
        self.scratch = Scratch()
        self.root = self.scratch.root
        design = '#import "front.typ": front\n#import "back.typ": back\n'
        (self.root / "default.typ").write_text(design)
        template = assets.get(game.theme.template, b"").decode(errors="replace")
        try:
            (self.root / "custom.typ").write_bytes(sandboxed_template(template, self.root).encode())
        except ForbiddenImport as line:
            self.scratch.close()
            message = Phrase(
                "the card template may import a package at its line {line}, and a game is printed with none", line=line
            )
            hint = Phrase(
                'import only by a plain name, as in `#import "default.typ"`; copy what you need into the template'
            )
            raise Unprintable(game.theme.template, message, hint) from None
        (self.root / "design.typ").write_text(
            design + '#let place-of-piece(card, position) = none\n#import "custom.typ": *\n'
        )
        self.fonts = Fonts(self.scratch, game, assets, self.flaws)
        self.colours = USUAL_COLOURS | game.theme.colours | ({"paper": "#ffffff"} if low_ink else {})
        self.pictures = Pictures(assets, self.fonts, progress)
        self.compose = Composer(self.pictures, self.colours, game.theme, self.palette).compose

    def palette(self) -> "Palette":
        from lockwright.puzzles.canvas import Palette

        return Palette.of(self.game.theme.name, self.colours, self.low_ink)

    @property
    def credit(self) -> str:
        """The line that names the makers of the game's pictures, if any ask for that."""
        credits = "; ".join(credits_of(self.pictures.assets))
        return self.game.wording("credits", credits=credits) if credits else ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.scratch.close()

    def faces(
        self, pieces: list[Piece], pages: list[Page], form: Format, ppi: float | None = None, **job: object
    ) -> list[bytes]:
        """Typesets faces. `pieces` come from `compose`. Only those on these pages are typeset."""
        return self.run("sheets.typ", _job_of(pieces, pages) | job, form, ppi)

    def faces_in_batches(
        self, pieces: list[Piece], pages: list[Page], form: Format, **job: object
    ) -> Iterator[list[bytes]]:
        """Yields what `faces` gives, for a few pages at a time. Several such batches are typeset at once."""
        size = max(1, FACES_AT_ONCE // max((len(page.slots) for page in pages), default=1))
        starts = range(0, len(pages), size)
        runs = (
            self._run_of("sheets.typ", _job_of(pieces, pages[start : start + size]) | job, form) for start in starts
        )
        for start, result in zip(starts, ahead(partial(run_typst, scratch=self.scratch), runs), strict=True):
            self.progress(f"typesetting page {start + 1} of {len(pages)}")
            yield self._taken(result.result).pages

    def run(
        self, template: str, job: Mapping[str, object], form: Format = "pdf", ppi: float | None = None
    ) -> list[bytes]:
        """Runs a template, and returns one PDF or a picture of each page."""
        return self.run_with_notes(template, job, form, ppi)[0]

    def run_with_notes(
        self, template: str, job: Mapping[str, object], form: Format, ppi: float | None = None, label: str = ""
    ) -> tuple[list[bytes], list[Any]]:
        """Runs a template as `run` does, and also returns what it has noted under this label."""
        run = self._run_of(template, job, form)._replace(ppi=ppi, label=label)
        result = self._taken(lambda: run_typst(run, self.scratch))
        return result.pages, result.notes

    def _run_of(self, template: str, job: Mapping[str, object], form: Format) -> TypstRun:
        self.pictures.lay_out(self.game.theme.pictures)
        in_text = self.pictures.prepare(dict.fromkeys(self.game.text_pictures, 20), warn=False)
        if form == "svg":
            in_text = {asset: self.pictures.for_screen(file) for asset, file in in_text.items()}
        fonts, lettering = self.fonts.for_job(job, self.pictures.lettered)
        lettering["pictures"] = in_text
        job = {"title": self.game.title, "bleed": 0, "look": self._look(template) | lettering, **job}
        return TypstRun(template, json.dumps(job), fonts, form)

    def _taken(self, get_result: Callable[[], Typeset]) -> Typeset:
        """Returns the result of a run, and notes its flaws. Raises Unprintable if a user's file has made it fail."""
        try:
            result = get_result()
        except RuntimeError as error:
            # A user's SVG or template may be at fault. Anything else is our own bug.
            self.pictures.try_each_svg()
            if not self.game.theme.template:
                raise
            message = Phrase(
                "the card template fails{line}: {error}",
                line=_template_line(error),
                error=self._without_scratch(str(error)),
            )
            raise Unprintable(
                self.game.theme.template, message, Phrase("mend the template; the manual has an example")
            ) from None
        self.flaws += map(overflow, result.overflows)
        self.flaws += map(self._passed_on, result.warnings)
        return result

    def _look(self, template: str) -> dict[str, object]:
        paper = "#ffffff" if template in _ON_WHITE_PAPER else self.colours["paper"]
        return {
            "colours": self.colours | {"ink": readable(self.colours["ink"], paper)},
            "language": self.game.language.partition("-")[0],
            "rtl": is_set_from_right(self.game.language),
            "low-ink": self.low_ink,
            "has-template": bool(self.game.theme.template),
            "theme": self.game.theme.name,
            "after": self.game.wording("print_after"),
        }

    def _passed_on(self, warning: typst.TypstWarning) -> Flaw:
        line = _template_line(warning)
        source = ("asset", self.game.theme.template) if line else ("", "title")
        if "foreign object" in warning.message:
            source = next((("asset", name) for name in self.pictures.svgs_with(b"foreignObject")), source)
        words = self._without_scratch(warning.message)
        message = Phrase("Typst warns: {words}", words=words)
        if line:
            message = Phrase("Typst warns of the card template{line}: {words}", line=line, words=words)
        hint = as_it_is("; ".join(warning.hints)) or Phrase("look at the cards that it concerns")
        return Flaw("typst-warning", source, message, hint, is_grave=bool(line) and "unknown font" in words)

    def _without_scratch(self, message: str) -> str:
        return re.sub(rf"[^\s(]*{re.escape(self.root.name)}[/\\]", "", message)


def _template_line(problem: Exception) -> str:
    line = re.search(r"custom\.typ:([0-9]+)", getattr(problem, "diagnostic", ""))
    return Phrase(" at its line {line}", line=line[1]) if line else ""


def _job_of(pieces: list[Piece], pages: list[Page]) -> dict[str, object]:
    """Returns the job for these pages. It has only their own pieces, so that no other card's edit changes it."""
    used = dict.fromkeys(slot.piece for page in pages for slot in page.slots)
    position = {index: position for position, index in enumerate(used)}
    return {
        "pieces": [pieces[index] for index in used],
        "pages": [
            vars(page) | {"slots": [vars(slot) | {"piece": position[slot.piece]} for slot in page.slots]}
            for page in pages
        ],
        "links": False,
        "upright": False,
        "contact": False,
        "scale": 1,
    }
