import json

import click

from lockwright.cli.output import say


@click.command("schema")
def command() -> None:
    """Print the source format as a JSON Schema, for editors."""
    from lockwright.source.model.schema import json_schema

    say(json.dumps(json_schema(), indent=1))
