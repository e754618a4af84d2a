import json
from pathlib import Path
from typing import Any

import click

from lockwright.cli import arguments
from lockwright.cli.output import say
from lockwright.findings import count
from lockwright.publishing.logs import summarise
from lockwright.runtime.record import Record, read_record
from lockwright.runtime.text import clock, printable

_TABLES = {"stalls": "Where teams stalled", "hints": "Hints taken", "wrong_answers": "Wrong answers"}
MOST_ROWS = 15


@click.command("logs")
@arguments.paths
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True, help="How to report."
)
def command(paths: tuple[Path, ...], form: str) -> None:
    """Sum up play logs: stalls, hints taken and wrong answers.

    A PATH is a log from the app, a game saved in the terminal, or a folder of them.
    """
    games: dict[str, list[Record]] = {}
    for path in paths:
        for file in sorted([*path.glob("*.json"), *path.glob("*.save")]) if path.is_dir() else [path]:
            record = read_record(file)
            games.setdefault(record.fingerprint, []).append(record)
    if not games:
        raise click.UsageError("There is no .json or .save file there.")
    summaries = [summarise(records) for records in games.values()]
    if form == "json":
        say(json.dumps({"format": 1, "games": summaries}, indent=1))
    for summary in summaries if form == "text" else ():
        _show(summary)


def _show(summary: dict[str, Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    time = f", in a median of {clock(summary['median_seconds'])} before penalties" if summary["won"] else ""
    say(f"{summary['title']}: {count(summary['games'], 'game')}, {summary['won']} won{time}.", "bold")
    for key, title in _TABLES.items():
        rows = summary[key][:MOST_ROWS]
        say(f"\n{title}" + ("" if rows else ": none"), "cyan")
        if rows:
            table = Table(*(name.removesuffix("_seconds") for name in rows[0]), box=box.SIMPLE_HEAD, show_edge=False)
            for row in rows:
                table.add_row(
                    *(Text(clock(v) if k.endswith("_seconds") else printable(str(v))) for k, v in row.items())
                )
            Console().print(table)
