import re
import sys
from pathlib import Path
from typing import Any

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, progress, say, show
from lockwright.findings import Findings, count, has_errors
from lockwright.printing.sizes import LAYOUTS, MOST_COPIES, CannotPrint, Setup, Size
from lockwright.runtime.files import portable, shown_path
from lockwright.runtime.pack import read_pack

PARTS = ("cards", "rules", "inserts", "solution", "contact", "calibration")


def _offset(ctx: click.Context, param: click.Parameter, text: str) -> Size:
    found = re.fullmatch(r"\s*([+-]?[0-9]{0,2}\.?[0-9]+)\s*,\s*([+-]?[0-9]{0,2}\.?[0-9]+)\s*", text)
    if not found:
        raise click.BadParameter("give two lengths in mm, to the right and down, such as 1.5,-0.5")
    return float(found[1]), float(found[2])


@click.command("print")
@arguments.path
@click.option("-o", "--output", type=arguments.FILE, required=True, help="The PDF to write.")
@click.option("--part", type=click.Choice(PARTS), default="cards", show_default=True, help="What to print.")
@arguments.paper
@arguments.card
@click.option(
    "--layout", type=click.Choice(LAYOUTS, False), default="duplex", show_default=True, help="Where the backs go."
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"], False),
    default="long",
    show_default=True,
    help="The edge on which the printer turns the sheet.",
)
@click.option("--bleed", type=arguments.Amount(0, 10), default=0, metavar="MM", help="Colour beyond each cut.")
@click.option(
    "--back-offset", default="0,0", callback=_offset, metavar="X,Y", help="Move the backs right and down, in mm."
)
@click.option("--crop-marks/--no-crop-marks", default=True, help="Marks to cut along.")
@arguments.low_ink
@click.option("--cards", metavar="LIST", help="Only these, by name or number: key,35")
@click.option(
    "--copies",
    type=click.IntRange(1, MOST_COPIES),
    default=1,
    metavar="N",
    help="Several decks, each with its own mark.",
)
@click.option("--changed", is_flag=True, help="Only the cards that differ from the last build.")
@click.option(
    "--last-build", type=arguments.FOLDER, default="build", show_default=True, help="The --out of that build."
)
@arguments.force
@arguments.time_limit
@arguments.language
def command(
    path: Path,
    output: Path,
    part: str,
    cards: str | None,
    copies: int,
    changed: bool,
    last_build: Path,
    force: bool,
    time_limit: float,
    language: str | None,
    **options: Any,
) -> None:
    """Lay the cards out on sheets, each back behind its own front."""
    from lockwright.pipeline.printing import part_pdf, pieces_of, pressing
    from lockwright.printing import faces, sheets

    if copies > 1 and part != "cards":
        raise click.UsageError("--copies is for the cards. For other parts, set the copies in the printer's dialog.")
    arguments.spare_inputs(output, path)
    opened, setup, findings = arguments.open_proved(path, force, time_limit), Setup(**options), Findings()
    game = opened.pack.edition(language)
    pieces = pieces_of(opened, game, setup)
    if cards is not None:
        pieces = sheets.chosen(pieces, cards.replace(",", " ").split() or [cards])
    if changed:
        file = last_build / portable(opened.pack.slug) / portable(f"{opened.pack.slug}.pack")
        if not file.exists():
            raise CannotPrint(f"there is no {shown_path(file)} to compare with. Build first, or give --last-build.")
        before = read_pack(file).edition(language, or_original=True)
        if (before.theme, before.fonts, before.language) == (game.theme, game.fonts, game.language):
            pieces = sheets.changed(pieces, pieces_of(opened, before, setup))
        if not pieces:
            say("No card differs from the last build, so nothing was written.")
            return
    with progress(shown_path(path)) as report, pressing(opened, game, findings, setup.low_ink, report) as press:
        pdf = part_pdf(opened, press, part, setup, decks := faces.copied(pieces, copies))
    show(findings, err=True)
    if force or not has_errors(findings):
        arguments.deliver([(output, pdf)], opened)
        what = count(sum(piece["kind"] == "card" for piece in pieces), "card") if part == "cards" else part
        if part == "cards":
            what = f"{copies} decks of {what}" if copies > 1 else what
            what += "" if changed else f" on {count(sheets.sheets_of_paper(decks, setup), 'sheet')}"
        names = f" ({', '.join(piece['name'] for piece in pieces)})" if changed else ""
        sides = (
            f", on both sides, flipping on the {setup.flip} edge"
            if setup.layout == "duplex" and part in ("cards", "calibration")
            else ""
        )
        say(f"Wrote {shown_path(output)}: {what}{names}. Print it at actual size (100%){sides}.")
    else:
        note("nothing was written; --force writes it as it is")
    sys.exit(1 if has_errors(findings) else 0)
