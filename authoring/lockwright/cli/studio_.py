import click


@click.command("studio")
def command() -> None:
    """To come."""
