import sys
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, say, show
from lockwright.findings import has_errors
from lockwright.runtime.files import shown_path


def _encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    try:
        b" ".decode(name or "utf-8", "replace")
    except (LookupError, ValueError):
        raise click.BadParameter(f"there is no encoding `{name}`; try one such as cp1250 or shift_jis") from None
    return name


@click.command("import")
@click.argument("sheet", metavar="FILE", type=arguments.EXISTING_PATH)
@click.option("-o", "--output", type=arguments.FOLDER, required=True, help="The folder for the new source.")
@click.option(
    "--game", type=click.Choice(["escape", "deduction"], False), help="By default, a sheet with tags is a clue deck."
)
@click.option(
    "--sheet", "name", metavar="NAME", help="Which sheet of a workbook. By default, the visible one with cards."
)
@click.option(
    "--encoding", metavar="NAME", callback=_encoding, help="Of a CSV file that is not Unicode, such as cp1250."
)
def command(sheet: Path, output: Path, game: str | None, name: str | None, encoding: str | None) -> None:
    """Turn a CSV, TSV, XLSX, XLS or ODS sheet of cards into a source, or open a colleague's game."""
    from lockwright.pipeline.game_files import is_game_file, unpacked
    from lockwright.pipeline.starting.sources import from_game_file, from_sheet, what_is_missing
    from lockwright.source.sheets.grid import SheetChoice

    if is_game_file(sheet):
        source = from_game_file(*unpacked(sheet), output)
        say(f"Wrote {shown_path(source)}")
        for lack in what_is_missing(source):
            note(f"the game is not whole: {lack}", "warning", "yellow")
        return
    findings, name, missing = from_sheet(sheet, output, game, SheetChoice(name, encoding))
    show(findings, err=True)
    say(f"Wrote {shown_path(output / 'scenario.yaml')}" + (f", from the sheet “{name}”" if name else ""))
    if missing:
        note(
            f"copy the game's pictures and other files into that folder: {missing[0]}"
            + (f", and {len(missing) - 1} more" if len(missing) > 1 else "")
        )
    sys.exit(1 if has_errors(findings) else 0)
