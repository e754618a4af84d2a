import json
import sys
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, say
from lockwright.publishing.logs.reports import by_question, by_team, headline, logs_csv, logs_html, totals
from lockwright.publishing.logs.summary import Summary
from lockwright.publishing.logs.summing import report_on
from lockwright.runtime.files import shown_path, write_atomically
from lockwright.runtime.text.plain import printable

MOST_ROWS = 15


@click.command("logs")
@arguments.paths
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "html", "csv"]),
    default="text",
    show_default=True,
    help="How to report.",
)
@click.option("-o", "--output", type=arguments.FILE, help="Write the JSON, page or spreadsheet to this file.")
def command(paths: tuple[Path, ...], form: str, output: Path | None) -> None:
    """Report on play logs, team by team and in total: stalls, hints and wrong answers.

    A PATH is a log from the app or from `host`, a game saved in the terminal, or a folder of them.
    """
    summaries, left_out = report_on(paths)
    for reason in left_out:
        note(f"{reason} It is left out.")
    if not summaries:
        raise click.UsageError("There is no .json or .save file there.")
    if form == "text":
        if output:
            raise click.UsageError("With -o, add --format html, csv or json.")
        for summary in summaries:
            _show(summary)
        return
    data = {"html": logs_html, "csv": logs_csv, "json": _as_json}[form](summaries)
    if output:
        arguments.spare_inputs(output, *paths)
        write_atomically(output, data)
        say(f"Wrote {shown_path(output)}")
    else:
        sys.stdout.buffer.write(data)


def _as_json(summaries: list[Summary]) -> bytes:
    return json.dumps({"format": 1, "games": summaries}, indent=1).encode() + b"\n"


def _show(summary: Summary) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    say(headline(summary), "bold")
    questions = by_question(summary)
    for title, columns, rows in [questions, *totals(summary)] if questions.rows else totals(summary):
        say(f"\n{title}" + ("" if rows else ": none"), "cyan")
        if rows:
            table = Table(*(Column(Text(printable(name))) for name in columns), box=box.SIMPLE_HEAD, show_edge=False)
            for row in rows if title == questions.title else rows[:MOST_ROWS]:
                table.add_row(*(Text(printable(cell)) for cell in row))
            Console().print(table)
    teams = by_team(summary)
    say(f"\n{teams.title}", "cyan")
    for name, result, time, *details in teams.rows:
        say(f"{printable(name)}: {printable(result)}, {time}", "bold")
        for column, detail in zip(teams.columns[3:], details, strict=True):
            if detail:
                say(f"  {column}: {printable('; '.join(detail.splitlines()))}")
