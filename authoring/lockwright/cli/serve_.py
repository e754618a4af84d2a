import contextlib
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lockwright.cli import arguments
from lockwright.cli.output import fail, say, show_verdict
from lockwright.source.disk.snapshot import Snapshot

if TYPE_CHECKING:
    from lockwright.pipeline.making.reporting import Preview
    from lockwright.serving.live import LiveSite


@click.command("serve")
@arguments.path
@arguments.port(8642)
def command(path: Path, port: int) -> None:
    """Show the report and the app in a browser, anew after every save."""
    from lockwright.pipeline.making.reporting import Preview
    from lockwright.serving.folders import stamps_of, wait_for_change
    from lockwright.serving.listening import LOOPBACK, CannotListen, Listener
    from lockwright.serving.live import LiveSite
    from lockwright.source.search import included

    file = arguments.one_source(path)
    preview = Preview()
    site = LiveSite()
    folder = file.absolute().parent
    try:
        listener = Listener(LOOPBACK, port)
    except CannotListen as error:
        fail(f"{error}. Choose another with --port.", 2)
    listener.start(site.routes())
    say(f"Report: {listener.here}\nApp:    {listener.here}app.html\nCtrl-C stops it.\n")
    here = Path.cwd()
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            with contextlib.suppress(OSError):
                os.chdir(here)  # if the working folder is the one that was replaced
            parts = [part.absolute() for part in included(Snapshot(), file)]
            seen = stamps_of(folder, parts)
            _refresh(file, preview, site)
            sys.stdout.flush()
            wait_for_change(folder, parts, seen)


def _refresh(file: Path, preview: "Preview", site: "LiveSite") -> None:
    from lockwright.findings.text import render
    from lockwright.pipeline.checked import Options
    from lockwright.pipeline.checking import check
    from lockwright.runtime.text.ink import Ink

    site.is_stale = True
    checked = check(file, Options(scripts=True))
    if checked.pack is None:
        site.publish(problem="\n\n".join(render(finding, Ink()) for finding in checked.findings[:20]))
        show_verdict(checked)
        return
    for step, pages in enumerate(preview.pages(checked)):
        site.publish(pages)
        if step == 1:
            show_verdict(checked)
            sys.stdout.flush()
