from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import say
from lockwright.runtime.files import file_name, shown_path, write_together


@click.command("bundle")
@arguments.path
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="A .pyz file, or a folder. By default build/SLUG."
)
def command(path: Path, output: Path | None) -> None:
    """Write a player that needs nothing installed."""
    from lockwright.publishing.zipapp import zipapp_bytes

    pack = arguments.open_path(path).pack
    output = output or Path("build", file_name(pack.slug))
    for file in write_together([(output if output.suffix == ".pyz" else output / "play.pyz", zipapp_bytes(pack))]):
        say(f"Wrote {shown_path(file)}")
