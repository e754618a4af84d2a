import contextlib
import sys
import webbrowser
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import fail, progress, say
from lockwright.findings import count
from lockwright.hosting import USUAL_PORT
from lockwright.runtime.files import portable, shown_path
from lockwright.runtime.stored.games import GAMES


@click.command("host")
@arguments.path
@click.option(
    "--listen", default="0.0.0.0", metavar="ADDRESS", help="One of this computer's addresses. By default all."
)
@arguments.port(USUAL_PORT)
@click.option("--logs", type=arguments.FOLDER, help="Where each lesson gets a folder. By default logs/SLUG.")
@click.option("--new", is_flag=True, help="Begin a new lesson, even if the last one is recent.")
@arguments.browser
@arguments.force
@arguments.time_limit
def command(
    path: Path, listen: str, port: int, logs: Path | None, new: bool, no_browser: bool, force: bool, time_limit: float
) -> None:
    """Serve the app to the room's network, and follow the teams on a board."""
    from lockwright.hosting.opening import lesson_for, serve
    from lockwright.hosting.routes import Host
    from lockwright.serving.listening import CannotListen, Listener

    opened = arguments.open_proved(path, force, time_limit)
    if not GAMES[opened.pack.kind].has_steps:
        raise click.UsageError("`host` follows teams through an adventure. For a clue deck, use `bundle --site`.")
    arguments.tell_of_left_out(opened)
    try:
        listener = Listener(listen, port)
    except CannotListen as error:
        fail(f"{error}. Choose another with --listen or --port.", 2)
    with contextlib.closing(listener.socket), contextlib.suppress(KeyboardInterrupt):
        arguments.record_numbers(opened)
        with progress("drawing the cards") as report:
            served = serve(opened, report, force)
        folder = logs or Path("logs", portable(opened.pack.slug))
        lesson = lesson_for(served.game, opened.path.parent, folder, new, looks_elsewhere=logs is None)
        host = Host(served, lesson, listener.addresses(), None)
        listener.start(host.routes())
        if teams := host.lesson.roster.teams:
            say(f"The last lesson goes on, with {count(len(teams), 'team')}. For another, add --new.")
        else:
            say("A new lesson begins.")
        say(f"Teams join at: {' or '.join(host.addresses)}")
        say(f"Projector:     {listener.here}projector")
        say(f"Your board:    {listener.here}{host.board_path}  (keep this link to yourself)")
        say(f"Logs:          {shown_path(host.lesson.folder)}\nCtrl-C stops it.")
        sys.stdout.flush()
        if not no_browser:
            webbrowser.open(listener.here + host.board_path)
        listener.wait()
