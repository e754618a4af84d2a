import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lockwright.cli import arguments
from lockwright.cli.output import MISREADINGS, note, progress, say, show
from lockwright.findings import Findings, Refused, count, has_errors, listing
from lockwright.pipeline.making.outputs import write_outputs
from lockwright.printing.paper.sizes import SHOPS, USUAL_CARD, Setup, Size
from lockwright.runtime.stored.files import portable, shown_path

if TYPE_CHECKING:
    from lockwright.pipeline.opening import Opened

_OURS = {"png": r"[0-9]+-[\w-]+-(front|back)\.png", "tts": r"sheet-[0-9]+-(fronts|backs)\.png"}


@click.command("export")
@arguments.path
@click.option(
    "--to",
    "form",
    type=click.Choice(["png", "pdf", "tts", "csv", "xlsx", "game"], False),
    required=True,
    help="An image of each face, one PDF for a print shop, Tabletop Simulator sheets, a spreadsheet, or the "
    "whole game for a colleague.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="The folder, the PDF or the spreadsheet to write. By default in build/SLUG.",
)
@arguments.card
@click.option(
    "--preset",
    type=click.Choice(list(SHOPS), False),
    default="plain",
    show_default=True,
    help="For png and pdf: a print shop's bleed, and its nearest card size.",
)
@click.option("--base-url", metavar="URL", help="For tts: where the sheets will be hosted. By default, this disk.")
@arguments.low_ink
@arguments.language
@arguments.force
@arguments.time_limit
def command(
    path: Path,
    form: str,
    output: Path | None,
    card: Size | None,
    preset: str,
    base_url: str | None,
    low_ink: bool,
    language: str | None,
    force: bool,
    time_limit: float,
) -> None:
    """Write the cards as images, as one PDF or as a spreadsheet; or the whole game as one file."""
    from lockwright.pipeline.making import printed
    from lockwright.pipeline.making.printing import pieces_of

    if form in ("csv", "xlsx", "game"):
        _for_editing(path, form, output)
        return
    opened = arguments.open_proved(path, force, time_limit)
    game = arguments.edition_to_print(opened, language, force)
    if form != "tts":
        card = _card_of_shop(preset, card, USUAL_CARD[opened.pack.kind])
    if form == "pdf":
        file = _file(output, opened.pack.slug, form)
        arguments.spare_inputs(file, path)
        [(_, pdf)] = _images(opened, form, Setup(card=card, low_ink=low_ink), preset, "", language, force)
        arguments.deliver([(file, pdf)], opened)
        printed.record(opened, game, pieces_of(opened, game, Setup()), None)
        say(f"Wrote {shown_path(file)}: a face to a page, each front followed by its back.")
        return
    folder = output or Path("build", portable(opened.pack.slug), form)
    home = base_url or folder.resolve()
    images = _images(opened, form, Setup(card=card, low_ink=low_ink), preset, home, language, force)
    written = arguments.deliver(((folder / portable(name), data) for name, data in images), opened)
    # A face left from before a renumbering would be sent to the printer with the rest.
    for stale in {file for file in folder.iterdir() if re.fullmatch(_OURS[form], file.name)} - set(written):
        stale.unlink()
    say(f"Wrote {count(len(written), 'file')} to {shown_path(folder)}/")


def _card_of_shop(preset: str, asked: Size | None, usual: Size) -> Size | None:
    shop = SHOPS[preset]
    if not shop.cards or asked in shop.cards.values():
        return asked
    name = shop.nearest(asked or usual)
    size = "{:g} × {:g} mm".format(*shop.cards[name])
    if asked:
        note(f"{shop.name} may not make this size; its nearest is {name}, {size}", "warning", "yellow")
    else:
        say(f"Using {shop.name}'s {name} cards, {size}: its nearest size. Choose another with --card.")
    return asked or shop.cards[name]


def _file(output: Path | None, slug: str, form: str) -> Path:
    output = output or Path("build", portable(slug))
    return output if output.suffix and not output.is_dir() else output / portable(f"{slug}.{form}")


def _for_editing(path: Path, form: str, output: Path | None) -> None:
    from lockwright.pipeline.starting import parcels

    checked = arguments.check_source(arguments.one_source(path), prove=False)
    show((finding for finding in checked.findings if finding.rule in MISREADINGS), err=True)
    file = _file(output, checked.slug, parcels.SUFFIX[1:] if form == "game" else form)
    arguments.spare_inputs(file, checked.file)
    files = {file: parcels.parcel_of(checked) if form == "game" else parcels.sheet_of(checked, form, checked.earlier)}
    if form == "csv" and parcels.has_more_than_cards(checked):
        files[file.with_name(file.name + parcels.SUFFIX)] = parcels.parcel_of(checked)
    say(f"Wrote {listing(map(shown_path, write_outputs(files.items(), checked.file)))}")


def _images(
    opened: "Opened", form: str, setup: Setup, preset: str, home: str | Path, language: str | None, force: bool
) -> Iterator[tuple[str, bytes]]:
    from lockwright.pipeline.making.exporting import exported

    findings = Findings()
    with progress(shown_path(opened.path)) as report:
        yield from exported(opened, form, setup, preset, home, language, findings, report)
    if has_errors(findings) and not force:
        raise Refused(*findings)
    show(findings, err=True)
