from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import say
from lockwright.runtime.files import shown_path
from lockwright.runtime.stored.games import GAMES, USUAL_GAME


@click.command("new")
@click.argument("folder", metavar="DIR", type=arguments.FOLDER)
@click.option(
    "--game",
    type=click.Choice(list(GAMES), False),
    default=USUAL_GAME,
    show_default=True,
    help="Which kind of game.",
)
@click.option(
    "--starter",
    type=click.Choice(["blank", "lesson"], False),
    help="For an adventure: a single card, or a whole science lesson to adapt.",
)
def command(folder: Path, game: str, starter: str | None) -> None:
    """Start a small game that builds at once."""
    from lockwright.pipeline.starting.sources import from_starter
    from lockwright.pipeline.starting.workflow import install_address, workflow_for

    if starter and game != USUAL_GAME:
        raise click.UsageError("--starter is for adventures. Leave --game out.")
    for file in from_starter(folder, starter or game):
        say(f"Wrote {shown_path(file)}")
    if not install_address():
        say(
            f"\nTo have GitHub check the game, set one thing: LOCKWRIGHT, in {shown_path(workflow_for(folder)[0])}, "
            "to git+ and the address of Lockwright's repository."
        )
    say(f"\nEdit {shown_path(folder / 'scenario.yaml')}, then: lockwright build {shown_path(folder)}")
