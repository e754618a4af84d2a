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
    metavar="N",
    help="Several decks, each with its own mark. With --changed, by default as many as you have.",
)
@click.option("--changed", is_flag=True, help="Only the cards that differ from those last printed.")
@click.option("--last-build", type=arguments.FOLDER, help="Compare with the build that had this --out instead.")
@click.option("--against", metavar="REVISION", help="Compare with this git revision instead.")
@arguments.force
@arguments.time_limit
@arguments.language
def command(
    path: Path,
    output: Path,
    part: str,
    cards: str | None,
    copies: int | None,
    changed: bool,
    last_build: Path | None,
    against: str | None,
    force: bool,
    time_limit: float,
    language: str | None,
    **options: Any,
) -> None:
    """Lay the cards out on sheets, each back behind its own front."""
    from lockwright.cli import reprints
    from lockwright.pipeline.making.printing import part_pdf, pieces_of, pressing
    from lockwright.pipeline.reprints.print_record import DeckKind
    from lockwright.pipeline.reprints.reprinting import record_cards, record_sheets
    from lockwright.printing import faces
    from lockwright.printing.paper import sheets

    _refuse_clashing_options(part, copies, changed, last_build, against)
    arguments.spare_inputs(output, path)
    opened = arguments.open_proved(path, force, time_limit)
    setup = Setup(**options)
    findings = Findings()
    game = arguments.edition_to_print(opened, language, force)
    pieces = pieces_of(opened, game, setup)
    if cards is not None:
        pieces = sheets.chosen(pieces, cards.replace(",", " ").split() or [cards])
    built = None
    if changed:
        if against:
            again = reprints.changed_since_revision(opened, game, setup, against)
        else:
            again, built = reprints.changed_since_printed(opened, game, setup, copies, last_build)
        copies = copies or (again.copies if part == "cards" else 1)
        pieces = [piece for piece in pieces if piece["name"] in {card.name for card in again.cards}]
        reprints.tell_of_the_rest(again, [piece["name"] for piece in pieces])
        if not pieces:
            which = "No card" if cards is None else "None of these cards"
            say(f"{which} differs from those that you have, so nothing was written.")
            return
    copies = copies or 1
    decks = faces.copied(pieces, copies)
    with progress(shown_path(path)) as report, pressing(opened, game, findings, setup.low_ink, report) as press:
        pdf = part_pdf(opened, press, part, setup, decks)
    show(findings, err=True)
    if has_errors(findings) and not force:
        note("nothing was written; --force writes it as it is")
        sys.exit(1)
    arguments.deliver([(output, pdf)], opened)
    names = [piece["name"] for piece in pieces]
    what = part
    with reprints.if_it_can_be_recorded():
        if part == "cards":
            what = count(sum(piece["kind"] == "card" for piece in pieces), "card")
            what = f"{copies} decks of {what}" if copies > 1 else what
            what += (
                f" ({', '.join(names)})" if changed else f" on {count(sheets.sheets_of_paper(decks, setup), 'sheet')}"
            )
            record_cards(opened, game, DeckKind.of(game, setup), names, copies, setup.layout, built)
        else:
            record_sheets(opened, game, part)
    is_two_sided = setup.layout == "duplex" and part in ("cards", "calibration")
    sides = f", on both sides, flipping on the {setup.flip} edge" if is_two_sided else ""
    say(f"Wrote {shown_path(output)}: {what}. Print it at actual size (100%){sides}.")
    sys.exit(1 if has_errors(findings) else 0)


def _refuse_clashing_options(
    part: str, copies: int | None, changed: bool, last_build: Path | None, against: str | None
) -> None:
    if copies not in (None, 1) and part != "cards":
        raise click.UsageError("--copies is for the cards. For other parts, set the copies in the printer's dialog.")
    if changed and part not in ("cards", "contact"):
        raise click.UsageError("--changed is for the cards. It names any other part that has changed.")
    if (against or last_build) and not changed:
        raise click.UsageError("--against and --last-build say what --changed compares with. Add --changed.")
    if against and last_build:
        raise click.UsageError("Give either --against or --last-build.")
