"""The command line: one thin file a command, and the only place that prints or exits."""

import atexit
import contextlib
import gc
import importlib
import os
import signal
import sys
import threading
from collections.abc import Iterator
from typing import Any, NoReturn

import click

from lockwright import __version__

COMMANDS = [
    "studio",
    "compose",
    "new",
    "check",
    "serve",
    "build",
    "fix",
    "rename",
    "number",
    "diff",
    "solve",
    "graph",
    "print",
    "export",
    "play",
    "bundle",
    "host",
    "logs",
    "import",
    "translate",
    "schema",
    "explain",
]


class Commands(click.Group):
    """Loads only the command that is run, and turns whatever stops it into a message."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"lockwright.cli.{cmd_name}_").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from lockwright.cli.output import failures_as_messages

        with failures_as_messages(), _interruptible():
            return super().invoke(ctx)


@contextlib.contextmanager
def _interruptible() -> Iterator[None]:
    """Lets Ctrl-C raise an exception while a command runs, so that the files it is writing are cleared up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@click.group(
    "lockwright", cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="lockwright")
def lockwright() -> None:
    """Compile, prove, number, print and play tabletop puzzle games."""


def main() -> None:
    """Runs the command that was asked for, and ends the process with its status."""
    from lockwright.runtime.text.ink import use_utf8

    use_utf8()
    os.environ.setdefault("PILLOW_BLOCKS_MAX", "8")  # reuse pixel buffers, instead of faulting in new pages
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # to look for them takes longer than a small check
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    gc.set_threshold(200_000)  # a large deck is millions of objects and hardly any garbage
    try:
        lockwright(prog_name="lockwright")
    except SystemExit as leaving:
        _leave_at_once(leaving.code if isinstance(leaving.code, int) else 1)


def _leave_at_once(status: int) -> NoReturn:
    """Ends the process without freeing its objects one by one, or waiting for a solver that cannot be stopped."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except OSError:
        status = status or 1
    atexit._run_exitfuncs()
    os._exit(status)
