"""Running Typst on a game."""

import json
import re
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from types import TracebackType
from typing import Any, Self

import typst

from lockwright.printing.flaws import Flaw, Jammed, overflow
from lockwright.printing.imposition import Page
from lockwright.printing.pictures import Pictures
from lockwright.printing.typecase import Format, Typecase
from lockwright.resources import TEMPLATES
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.deck import ClueDeck
from lockwright.runtime.shape import to_data
from lockwright.watch import Progress, silent

COLOURS = {
    "red": "#c62f2f", "blue": "#1f62b8", "machine": "#23803f", "code": "#f2c230", "grey": "#62676f",
    "paper": "#fbf7ee", "ink": "#23232a", "back": "#1c2a44",
}  # fmt: skip


class Press:
    """A scratch folder that holds all that Typst may read, so that no template can reach the user's disk."""

    def __init__(
        self,
        game: Adventure | ClueDeck,
        assets: Mapping[str, bytes],
        low_ink: bool = False,
        progress: Progress = silent,
    ) -> None:
        self.game, self.low_ink, self.progress = game, low_ink, progress
        self.flaws: list[Flaw] = []
        self._scratch = tempfile.TemporaryDirectory(prefix="lockwright-")
        self.root = Path(self._scratch.name)
        shutil.copytree(TEMPLATES / "print", self.root, dirs_exist_ok=True)
        design = f'#import "{"escape" if isinstance(game, Adventure) else "components"}.typ": front, back\n'
        (self.root / "default.typ").write_text(design)
        (self.root / "custom.typ").write_bytes(assets.get(game.theme.template, b""))
        (self.root / "design.typ").write_text(design + '#import "custom.typ": *\n')
        self.typecase = Typecase(self.root, game, assets, self.flaws)
        self.pictures = Pictures(assets, self.typecase, progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self._scratch.cleanup()

    def faces(
        self, pieces: list[dict[str, Any]], pages: list[Page], form: Format, ppi: float | None = None, **job: object
    ) -> list[bytes]:
        """`pieces` come from `pictures.put_into`. Only those on these pages are typeset."""
        used = {slot.piece for page in pages for slot in page.slots}
        pieces = [piece if index in used else {} for index, piece in enumerate(pieces)]
        return self.run(
            "sheets.typ", {"pieces": pieces, "pages": to_data(pages), "links": False, "upright": False} | job, form, ppi
        )

    def run(self, template: str, job: dict[str, Any], form: Format = "pdf", ppi: float | None = None) -> list[bytes]:
        """One PDF, or a picture of each page."""
        game, (fonts, families) = self.game, self.typecase.for_job(job, self.pictures.lettered)
        look = {"colours": COLOURS | game.theme.colours, "language": game.language[:3].rstrip("-"), **families}
        job = {"title": game.title, "bleed": 0, "look": look | {"low-ink": self.low_ink}} | job
        (self.root / "job.json").write_text(json.dumps(job), "ascii")
        compiler = typst.Compiler(self.root / template, root=self.root, font_paths=fonts)
        try:
            output = compiler.compile(format=form, ppi=ppi, timestamp=0, pdf_tags=False)
            overflows = json.loads(compiler.query("<overflow>", field="value"))
        except RuntimeError as error:
            # A user's SVG or template may be at fault. Anything else is our own bug.
            self.pictures.try_each_svg()
            if not game.theme.template:
                raise
            line = re.search(r"custom\.typ:([0-9]+)", getattr(error, "diagnostic", ""))
            message = "the card template fails" + (f" at its line {line[1]}" if line else "") + f": {error}"
            raise Jammed(game.theme.template, message, "mend the template; the manual has an example") from None
        self.flaws += [overflow(tuple(note["source"]), note["wide"]) for note in overflows]
        return output if isinstance(output, list) else [output or b""]
