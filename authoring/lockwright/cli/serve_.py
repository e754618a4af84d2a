import contextlib
import sys
import threading
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import fail, say, show_verdict


@click.command("serve")
@arguments.path
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8642, show_default=True, metavar="N", help="0 takes any free port."
)
def command(path: Path, port: int) -> None:
    """Show the report and the app in a browser, anew after every save."""
    import watchfiles

    from lockwright.pipeline.reporting import Preview
    from lockwright.publishing.server import listen

    preview = Preview(arguments.one_source(path))
    try:
        server = listen(preview.site, port)
    except OSError as error:
        fail(f"cannot listen on port {port}: {error.strerror}. Choose another with --port.", 2)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    say(f"Report: {address}\nApp:    {address}app.html\nCtrl-C stops it.\n")
    sys.stdout.flush()
    # The first look comes as a time-out, once the watch is set up, so that no save can fall between the two.
    saves = watchfiles.watch(
        preview.file.parent,
        debounce=200,
        step=30,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    with contextlib.suppress(KeyboardInterrupt):
        for look, changes in enumerate(saves):
            if not look or any(not Path(name).name.startswith(".") for _, name in changes):
                show_verdict(preview.refresh())
                sys.stdout.flush()
