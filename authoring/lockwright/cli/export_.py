import re
from collections.abc import Iterator
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import MISREADINGS, note, progress, say, show
from lockwright.findings import Refused, count, has_errors, listing
from lockwright.pipeline.making.exporting import EXPORTS, Export, ExportRequest, File
from lockwright.pipeline.making.outputs import write_outputs
from lockwright.pipeline.opened import Opened
from lockwright.printing.sizes import SHOPS, Setup, Size
from lockwright.runtime.files import delete, portable, shown_path


@click.command("export")
@arguments.path
@click.option(
    "--to",
    "form",
    type=click.Choice(list(EXPORTS), False),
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
    from lockwright.cli.reprints import if_it_can_be_recorded
    from lockwright.pipeline.making.printing import pieces_of
    from lockwright.pipeline.reprints.print_record import DeckKind
    from lockwright.pipeline.reprints.reprinting import record_cards

    export = EXPORTS[form]
    if not export.needs_valid_game:
        _for_editing(path, export, output)
        return
    opened = arguments.open_proved(path, force, time_limit)
    game = arguments.edition_to_print(opened, language, force)
    if export.is_for_shop:
        from lockwright.printing.games import printing_of

        card = _card_of_shop(preset, card, printing_of(opened.pack.editions[0]).USUAL_CARD)
    folder = output or Path("build", portable(opened.pack.slug), form)
    request = ExportRequest(opened, Setup(card=card, low_ink=low_ink), preset, base_url or folder.resolve(), language)
    if export.suffix:
        file = _file(output, opened.pack.slug, export.suffix)
        arguments.spare_inputs(file, path)
        arguments.deliver([(file, data) for _, data in _made(export, request, force)], opened)
        say(f"Wrote {shown_path(file)}: a face to a page, each front followed by its back.")
    else:
        written = arguments.deliver(((folder / portable(n), data) for n, data in _made(export, request, force)), opened)
        # A face left from before a renumbering would be sent to the printer with the rest.
        for stale in {file for file in folder.iterdir() if re.fullmatch(export.stale_names, file.name)} - set(written):
            delete(stale)
        say(f"Wrote {count(len(written), 'file')} to {shown_path(folder)}/")
    if export.is_printout:
        names = [piece["name"] for piece in pieces_of(opened, game, request.setup)]
        with if_it_can_be_recorded():
            record_cards(opened, game, DeckKind.of(game, request.setup, is_for_shop=True), names)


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


def _file(output: Path | None, slug: str, suffix: str) -> Path:
    output = output or Path("build", portable(slug))
    return output if output.suffix and not output.is_dir() else output / portable(slug + suffix)


def _for_editing(path: Path, export: Export, output: Path | None) -> None:
    checked = arguments.check_source(arguments.one_source(path), prove=False)
    show((finding for finding in checked.findings if finding.rule in (*MISREADINGS, "asset")), err=True)
    file = _file(output, checked.slug, export.suffix)
    arguments.spare_inputs(file, checked.file)
    files = [
        (file.with_name(file.name + ending), data) for ending, data in export.make(ExportRequest(Opened.of(checked)))
    ]
    say(f"Wrote {listing(map(shown_path, write_outputs(files, checked.file)))}")


def _made(export: Export, request: ExportRequest, force: bool) -> Iterator[File]:
    with progress(shown_path(request.opened.path)) as request.progress:
        yield from export.make(request)
    if has_errors(request.findings) and not force:
        raise Refused(*request.findings)
    show(request.findings, err=True)
