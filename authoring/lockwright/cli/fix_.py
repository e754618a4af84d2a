import click


@click.command("fix")
def command() -> None:
    """To come."""
