import re
import sys
from pathlib import Path
from typing import Any

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, progress, say, show
from lockwright.findings import Findings, count, has_errors
from lockwright.printing.sizes import (
    MOST_COPIES,
    PRINTABLE_PARTS,
    SHEET_LAYOUTS,
    USUAL_THICKNESS,
    CannotPrint,
    Setup,
    Size,
)
from lockwright.runtime.files import shown_path


def _offset(ctx: click.Context, param: click.Parameter, text: str) -> Size:
    found = re.fullmatch(r"\s*([+-]?[0-9]{0,2}\.?[0-9]+)\s*,\s*([+-]?[0-9]{0,2}\.?[0-9]+)\s*", text)
    if not found:
        raise click.BadParameter("give two lengths in mm, to the right and down, such as 1.5,-0.5")
    return float(found[1]), float(found[2])


@click.command("print")
@arguments.path
@click.option("-o", "--output", type=arguments.FILE, required=True, help="The PDF to write.")
@click.option("--part", type=click.Choice(PRINTABLE_PARTS), default="cards", show_default=True, help="What to print.")
@arguments.paper
@arguments.card
@click.option(
    "--layout", type=click.Choice(SHEET_LAYOUTS, False), default="duplex", show_default=True, help="Where the backs go."
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"], False),
    default="long",
    show_default=True,
    help="The edge on which the printer turns the sheet.",
)
@click.option("--bleed", type=arguments.AmountType(0, 10), default=0, metavar="MM", help="Colour beyond each cut.")
@click.option(
    "--back-offset", default="0,0", callback=_offset, metavar="X,Y", help="Move the backs right and down, in mm."
)
@click.option("--crop-marks/--no-crop-marks", default=True, help="Marks to cut along.")
@arguments.low_ink
@click.option("--large", is_flag=True, help="Large print: each card half as large again.")
@click.option(
    "--thickness",
    type=arguments.AmountType(0.05, 3),
    default=USUAL_THICKNESS,
    show_default=True,
    metavar="MM",
    help="Of one card, for the box.",
)
@click.option("--cards", metavar="LIST", help="Only these, by name or number: key,35")
@click.option(
    "--copies",
    type=click.IntRange(1, MOST_COPIES),
    default=1,
    metavar="N",
    help="Several decks, each with its own mark.",
)
@click.option("--changed", is_flag=True, help="Only the cards that differ from those last printed.")
@click.option("--last-build", type=arguments.FOLDER, help="Compare with the build that had this --out instead.")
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
    last_build: Path | None,
    force: bool,
    time_limit: float,
    language: str | None,
    **options: Any,
) -> None:
    """Lay the cards out on sheets, each back behind its own front."""
    from lockwright.pipeline.making import printed
    from lockwright.pipeline.making.printing import part_pdf, pieces_of, pressing
    from lockwright.printing import faces
    from lockwright.printing.paper import sheets

    if copies > 1 and part != "cards":
        raise click.UsageError("--copies is for the cards. For other parts, set the copies in the printer's dialog.")
    arguments.spare_inputs(output, path)
    opened = arguments.open_proved(path, force, time_limit)
    setup = Setup(**options)
    findings = Findings()
    game = arguments.edition_to_print(opened, language, force)
    pieces = pieces_of(opened, game, setup)
    if cards is not None:
        pieces = sheets.chosen(pieces, cards.replace(",", " ").split() or [cards])
    table = printed.last_printed(opened, game) if last_build is None else None
    if changed:
        table = table or printed.last_built(opened, game, last_build or Path("build"))
        if table is None:
            raise CannotPrint("there is no earlier printout or build to compare with. Print all the cards first.")
        again, out = printed.difference(opened, game, table)
        pieces = [piece for piece in pieces if piece["name"] in {card.name for card in again}]
        if out:
            say(f"Take out of your deck: {', '.join(card.label for card in out)}.")
        if not pieces:
            say("No card differs from those that you have, so nothing was written.")
            return
    with progress(shown_path(path)) as report, pressing(opened, game, findings, setup.low_ink, report) as press:
        pdf = part_pdf(opened, press, part, setup, decks := faces.copied(pieces, copies))
    show(findings, err=True)
    if force or not has_errors(findings):
        arguments.deliver([(output, pdf)], opened)
        if part == "cards" and setup.layout != "backs":
            printed.record(opened, game, pieces, table)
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
