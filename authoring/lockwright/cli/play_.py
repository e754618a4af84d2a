import sys
from pathlib import Path
from typing import Any

import click

from lockwright.cli import arguments
from lockwright.runtime.terminal.launch import OPTIONS, WHO_CAN_PLAY, Launch, play


@click.command("play")
@arguments.path
@click.option("--script", metavar="FILE", help=OPTIONS["script"])
@click.option("--seed", type=int, metavar="N", help=OPTIONS["seed"])
@click.option("--resume", type=arguments.FILE, help=OPTIONS["resume"])
@click.option("--language", metavar="CODE", help=OPTIONS["language"])
@click.option("--leader", type=click.Choice(WHO_CAN_PLAY), help=OPTIONS["leader"])
@click.option("--travelers", type=click.Choice(WHO_CAN_PLAY), help=OPTIONS["travelers"])
def command(path: Path, **options: Any) -> None:
    """Play in the terminal, or run a play script."""
    sys.exit(play(arguments.open_to_play(path, options["language"]).pack, Launch(**options)))
