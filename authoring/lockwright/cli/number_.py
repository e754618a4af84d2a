from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import MISREADINGS, say, show, show_changes
from lockwright.findings import Refused, count
from lockwright.runtime.files import shown_path


@click.command("number")
@arguments.path
@click.option("--fresh", is_flag=True, help="Forget the recorded numbers, and start over.")
@arguments.time_limit
def command(path: Path, fresh: bool, time_limit: float) -> None:
    """Assign the numbers that are left out, and record them in STEM.lock."""
    from lockwright.source.disk.journal import finish_edit
    from lockwright.source.lock import lock_path, write_lock

    file = arguments.one_source(path)
    finish_edit(file.parent)
    checked = arguments.check_source(file, prove=False, fresh=fresh, time_limit=time_limit)
    if checked.pack is None:
        raise Refused(*checked.findings)
    show((finding for finding in checked.findings if finding.rule in MISREADINGS), err=True)
    changed = write_lock(checked.file, checked.lock)
    assigned = len(checked.lock.numbers) + len(checked.lock.keypads)
    show_changes(checked, listing=True)
    if assigned or changed:
        verb = "recorded" if changed else "unchanged"
        say(f"{count(assigned, 'number')} {verb} in {shown_path(lock_path(checked.file))}.")
    else:
        say("Every number is typed, so there is nothing to record.")
