import shutil
import sys
import textwrap
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import progress, say, show
from lockwright.runtime.stored.games import GAMES


@click.command("solve")
@arguments.path
@arguments.time_limit
def command(path: Path, time_limit: float) -> None:
    """Print a walkthrough, and how the adventure is paced."""
    from lockwright.pipeline.views import walkthrough_of

    checked = arguments.check_source(arguments.one_source(path), time_limit=time_limit)
    show((finding for finding in checked.findings if finding.severity == "error"), err=True)
    if checked.pack and (not GAMES[checked.game].has_steps or checked.solution is not None):
        with progress("measuring the pacing"):
            sections = walkthrough_of(checked)
        width = min(100, shutil.get_terminal_size((100, 24)).columns)
        say(checked.pack.editions[0].title, "bold")
        for section in sections:
            say(f"\n{section.title}", "bold", "cyan")
            for number, item in enumerate(section.items, 1):
                mark = f"{number:3}. " if section.numbered else "   - "
                say(
                    textwrap.fill(
                        item, width, initial_indent=mark, subsequent_indent=" " * len(mark), break_on_hyphens=False
                    )
                )
    sys.exit(0 if checked.ok else 1)
