import contextlib
import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lockwright.cli import arguments
from lockwright.cli.output import fail, say, show_verdict

if TYPE_CHECKING:
    from lockwright.pipeline.making.reporting import Preview
    from lockwright.serving.live import LiveSite


@click.command("serve")
@arguments.path
@arguments.port(8642)
def command(path: Path, port: int) -> None:
    """Show the report and the app in a browser, anew after every save."""
    from lockwright.pipeline.making.reporting import Preview
    from lockwright.serving.folders import stamps_of
    from lockwright.serving.listening import LOOPBACK, CannotListen, Listener
    from lockwright.serving.live import LiveSite
    from lockwright.source.search import included

    file, preview, site, seen = arguments.one_source(path), Preview(), LiveSite(), None
    folder = file.absolute().parent
    try:
        listener = Listener(LOOPBACK, port)
    except CannotListen as error:
        fail(f"{error}. Choose another with --port.", 2)
    listener.start(site.routes())
    say(f"Report: {listener.here}\nApp:    {listener.here}app.html\nCtrl-C stops it.\n")
    here, parts = Path.cwd(), [part.absolute() for part in included(file)]
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            sys.stdout.flush()
            if seen != (seen := stamps_of(folder, parts)):
                with contextlib.suppress(OSError):
                    os.chdir(here)  # if the working folder is the one that was replaced
                parts = [part.absolute() for part in included(file)]
                _refresh(file, preview, site)
            time.sleep(0.1)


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
