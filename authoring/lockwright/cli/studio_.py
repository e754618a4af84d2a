import contextlib
import sys
import webbrowser
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import fail, say

USUAL_PORT = 8643


@click.command("studio")
@click.argument("path", type=click.Path(path_type=Path), required=False)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=f"By default {USUAL_PORT}, or any free one.")
@arguments.browser
def command(path: Path | None, port: int | None, no_browser: bool) -> None:
    """Make a game in the browser, with the proof looking on.

    PATH is a game to open, or a folder of games, in which new ones are made.
    """
    from lockwright.serving.listening import LOOPBACK, CannotListen, Listener, on_a_free_port
    from lockwright.source.search import SUFFIXES, scenario_in
    from lockwright.studio.routes import Studio
    from lockwright.studio.workshop import Workshop

    if path and not path.exists() and path.suffix.casefold() in SUFFIXES:
        raise click.UsageError(f"There is no file {path}. For a new game, name a folder.")
    file = (
        None
        if path is None or not path.exists()
        else scenario_in(path)
        if path.is_dir()
        else arguments.one_source(path)
    )
    workshop = Workshop(None if file else path)
    opened = f"#{workshop.open(file)}" if file else ""
    try:
        listener = on_a_free_port(LOOPBACK, USUAL_PORT) if port is None else Listener(LOOPBACK, port)
    except CannotListen as error:
        fail(f"{error}. Choose another with --port.", 2)
    studio = Studio(workshop)
    listener.start(studio.routes())
    link = f"{listener.here}{studio.secret}/{opened}"
    say(f"Studio: {link}\nEverything is saved as you go. Keep this window open while you work; Ctrl-C stops it.")
    sys.stdout.flush()
    if not no_browser:
        webbrowser.open(link)
    with contextlib.suppress(KeyboardInterrupt):
        listener.wait()
    listener.stop()
