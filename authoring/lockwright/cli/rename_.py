from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import say, show_diff
from lockwright.findings import count


@click.command("rename")
@arguments.path
@click.argument("old")
@click.argument("new")
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
def command(path: Path, old: str, new: str, dry_run: bool) -> None:
    """Give a card another name, wherever it is used. No number moves.

    It also renames a modifier, a button, an event, an ending, a team or a layout.
    """
    from lockwright.editing.naming import rename
    from lockwright.source.disk.files import tidy

    file = arguments.one_source(path)
    change = rename(file, tidy(old), tidy(new))
    if not dry_run:
        change.make(file.parent)
    show_diff(change.diff())
    say(f"{'Would rename' if dry_run else 'Renamed'} `{old}` to `{new}` in {count(len(change.after), 'file')}.")
