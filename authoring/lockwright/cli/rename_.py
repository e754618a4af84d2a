from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import say, show_changes, show_diff
from lockwright.findings import count


@click.command("rename")
@arguments.path
@click.argument("old")
@click.argument("new")
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
def command(path: Path, old: str, new: str, dry_run: bool) -> None:
    """Give a card another name, wherever it is used. No number moves.

    It also renames a modifier, a button, an event, an ending, a team, a counter or a layout.
    """
    from lockwright.editing.naming import rename
    from lockwright.source.disk.files import tidy
    from lockwright.source.locks.lock_file import lock_path

    file = arguments.one_source(path)
    before = arguments.check_source(file, prove=False)
    change = rename(file, tidy(old), tidy(new))
    if not dry_run:
        change.make(file.parent)
    show_diff(change.diff())
    if before.pack and lock_path(file) in change.after and before.would_change_lock_file:
        show_changes(before)  # of earlier edits, which the lock file may now have taken in
    say(f"{'Would rename' if dry_run else 'Renamed'} `{old}` to `{new}` in {count(len(change.after), 'file')}.")
