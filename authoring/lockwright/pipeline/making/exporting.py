"""A game's cards as images or as one PDF, for a print shop or a virtual table."""

from collections.abc import Iterator
from pathlib import Path

from lockwright.findings import Findings
from lockwright.pipeline.making.printing import pieces_of, pressing
from lockwright.pipeline.opening import Opened
from lockwright.printing.exports import png_files, shop_pdf, tts_files
from lockwright.printing.paper.sizes import Setup
from lockwright.watch import Progress, silent


def exported(
    opened: Opened,
    form: str,
    setup: Setup,
    preset: str,
    home: str | Path,
    language: str | None,
    findings: Findings,
    progress: Progress = silent,
) -> Iterator[tuple[str, bytes]]:
    """Each file with its name. `home` is where the sheets for `tts` will lie. `findings` are whole after the last."""
    game = opened.pack.edition(language)
    with pressing(opened, game, findings, setup.low_ink, progress) as press:
        pieces = pieces_of(opened, game, setup)
        if form == "pdf":
            yield f"{opened.pack.slug}.pdf", shop_pdf(press, pieces, preset)
        elif form == "png":
            yield from png_files(press, pieces, preset)
        else:
            yield from tts_files(press, pieces, opened.pack.slug, home)
