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
    """Assign the numbers that are left out, deal the puzzles, and record both in STEM.lock.

    After a merge, this also joins the two sides of a lock file that has a conflict.
    """
    from lockwright.pipeline.making.recording import keep_copy, record_numbers
    from lockwright.source.disk.journal import finish_edit
    from lockwright.source.disk.keeping import kept
    from lockwright.source.locks.lock_file import lock_path

    file = arguments.one_source(path)
    finish_edit(file.parent)
    checked = arguments.check_source(file, prove=False, fresh=fresh, joins_sides=True, time_limit=time_limit)
    if checked.pack is None or any(finding.rule == "bad-lock" for finding in checked.findings):
        raise Refused(*checked.findings)
    show((finding for finding in checked.findings if finding.rule in MISREADINGS), err=True)
    changed = record_numbers(checked, is_printed=False, upgrades=True)
    assigned = len(checked.lock.numbers) + len(checked.lock.keypads)
    if fresh and kept(file).exists():
        keep_copy(file, checked.lock)
    if checked.sides:
        say("Joined both sides of the merge.")
    show_changes(checked, listing=True)
    if assigned or changed:
        verb = "recorded" if changed else "unchanged"
        say(f"{count(assigned, 'number')} {verb} in {shown_path(lock_path(checked.file))}.")
    else:
        say("Every number is typed, so there is nothing to record.")
