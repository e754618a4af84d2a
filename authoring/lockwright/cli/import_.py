import sys
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, say, show
from lockwright.findings import has_errors
from lockwright.runtime.files import shown_path


@click.command("import")
@click.argument("sheet", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("-o", "--output", type=arguments.FOLDER, required=True, help="The folder for the new source.")
@click.option(
    "--game", type=click.Choice(["escape", "deduction"], False), help="By default, a sheet with tags is a clue deck."
)
def command(sheet: Path, output: Path, game: str | None) -> None:
    """Turn a CSV, TSV or XLSX sheet of cards into a source."""
    from lockwright.pipeline.starting import from_sheet

    findings, missing = from_sheet(sheet, output, game)
    show(findings, err=True)
    say(f"Wrote {shown_path(output / 'scenario.yaml')}")
    if missing:
        note(
            f"copy the game's pictures and other files into that folder: {missing[0]}"
            + f", and {len(missing) - 1} more" * (len(missing) > 1)
        )
    sys.exit(1 if has_errors(findings) else 0)
