import sys
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, say, show_diff, show_verdict
from lockwright.findings import count


@click.command("fix")
@arguments.path
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
@arguments.time_limit
def command(path: Path, dry_run: bool, time_limit: float) -> None:
    """Apply proved repairs, one finding at a time, and show each change."""
    from lockwright.editing.repairs import Fixing
    from lockwright.pipeline.checked import Options

    file = arguments.one_source(path)
    fixing = Fixing(file, Options(time_limit=time_limit, scripts=True))
    made = 0
    for finding, advice, change in fixing:
        if not dry_run:
            change.make(file.parent)
        say(f"{finding.rule}: {finding.message}", "bold")
        say(f"Repair: {advice}.")
        show_diff(change.diff())
        made += 1
    for advice, cause in fixing.refusals.items():
        note(f"could not {advice}. {cause}", "warning", "yellow")
    if dry_run and made:
        say(f"{count(made, 'repair')} would be made; nothing was written. After that:", "bold")
    else:
        say(f"Made {count(made, 'repair')}." if made else "No repair was made.", "bold")
    show_verdict(fixing.checked)
    sys.exit(0 if fixing.checked.ok else 1)
