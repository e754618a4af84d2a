import click


@click.command("rename")
def command() -> None:
    """To come."""
