from pathlib import Path
from typing import TYPE_CHECKING

import click

from lockwright.cli import arguments
from lockwright.cli.output import MISREADINGS, say, show
from lockwright.findings import Refused, count
from lockwright.runtime.stored.files import shown_path

if TYPE_CHECKING:
    from lockwright.pipeline.checked import Checked


@click.command("number")
@arguments.path
@click.option("--fresh", is_flag=True, help="Forget the recorded numbers, and start over.")
@arguments.time_limit
def command(path: Path, fresh: bool, time_limit: float) -> None:
    """Assign the numbers that are left out, and record them in STEM.lock."""
    from lockwright.source.lock import lock_path, write_lock

    checked = arguments.check_source(arguments.one_source(path), prove=False, fresh=fresh, time_limit=time_limit)
    if checked.pack is None:
        raise Refused(*checked.findings)
    show((finding for finding in checked.findings if finding.rule in MISREADINGS), err=True)
    changed, assigned = write_lock(checked.file, checked.lock), len(checked.lock.numbers) + len(checked.lock.keypads)
    show_changes(checked, listing=True)
    if assigned or changed:
        verb = "recorded" if changed else "unchanged"
        say(f"{count(assigned, 'number')} {verb} in {shown_path(lock_path(checked.file))}.")
    else:
        say("Every number is typed, so there is nothing to record.")


def show_changes(checked: "Checked", listing: bool = False) -> None:
    from lockwright.pipeline.renumbering import changes, renamings, to_print_again

    found = changes(checked)
    width = max((len(change.name) for change in found), default=0)
    moved = [change for change in found if change.old is not None]
    for name, old, new in found if listing else moved:
        say(f"  {name.ljust(width)}  {new}" + ("" if old is None else f"  (was {old})"))
    if not found or not (checked.earlier.numbers or checked.earlier.keypads):
        return
    tally = f"{count(len(moved), 'number')} moved."
    if renamed := renamings(checked):
        tally = f"{tally} {renamed}" if moved else renamed
    say(f"{tally} Print again: {', '.join(to_print_again(checked)) or 'nothing'}.", "bold")
