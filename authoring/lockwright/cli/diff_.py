import json
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, progress, say, show
from lockwright.findings import Phrase, Refused
from lockwright.findings.text import LINE_LENGTH
from lockwright.printing.sizes import Size
from lockwright.runtime.files import shown_path

if TYPE_CHECKING:
    from lockwright.pipeline.comparing.comparison import Comparison


@click.command("diff")
@click.argument("paths", metavar="OLD NEW | PATH", type=arguments.EXISTING_PATH, nargs=-1, required=True)
@click.option("--against", metavar="REVISION", help="Compare PATH, or each game in it, with this git revision.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "json"], False),
    default="text",
    show_default=True,
    help="How to report.",
)
@click.option("--sheet", type=arguments.FILE, help="Also write a PDF with each changed card before and after.")
@arguments.paper
@arguments.language
@arguments.time_limit
def command(
    paths: tuple[Path, ...],
    against: str | None,
    form: str,
    sheet: Path | None,
    paper: Size,
    language: str | None,
    time_limit: float,
) -> None:
    """Say what a change does to a game, and which cards to print again.

    OLD and NEW may each be a source, a game file or a pack.
    """
    from lockwright.pipeline.comparing.sheet import comparison_pdf
    from lockwright.pipeline.making.outputs import write_outputs

    if len(paths) != (1 if against else 2):
        raise click.UsageError("Give OLD and NEW, or one PATH with --against REVISION.")
    if sheet:
        arguments.spare_inputs(sheet, *paths)
    if against:
        pairs: list[tuple[Path | None, Path]] = [(None, file) for file in arguments.sources(paths)]
    else:
        first, second = (arguments.one_source(path) if path.is_dir() else path for path in paths)
        pairs = [(first, second)]
    if len(pairs) > 1 and (sheet or form == "json"):
        raise click.UsageError(f"{shown_path(paths[0])} holds {len(pairs)} sources. Name one, for JSON or a sheet.")
    has_failed = False
    for old, new in pairs:
        try:
            comparison = _compared(old, new, against or "", language, time_limit)
        except Refused as refused:
            show(refused.findings, err=True)
            _report_failure(new, refused, form)
            has_failed = True
            continue
        _report(comparison, form)
        if sheet:
            write_outputs([(sheet, comparison_pdf(comparison, paper))], new)
            note(f"wrote {shown_path(sheet)}")
    sys.exit(1 if has_failed else 0)


def _compared(old: Path | None, new: Path, revision: str, language: str | None, time_limit: float) -> "Comparison":
    from lockwright.pipeline.checked import Options
    from lockwright.pipeline.comparing.comparison import compare
    from lockwright.pipeline.comparing.sides import side_in_revision, side_of

    with progress(shown_path(new)) as report:
        options = Options(scripts=True, time_limit=time_limit, progress=report)
        before = side_of(old, options) if old else side_in_revision(new, revision, options)
        after = side_of(new, options)
        report("comparing")
        return compare(before, after, language, time_limit)


def _report(comparison: "Comparison", form: str) -> None:
    from lockwright.pipeline.comparing.account import account_as_markdown, account_of
    from lockwright.runtime.text.emphasis import plain

    title = f"{plain(comparison.new.pack.edition(comparison.language).title)} ({shown_path(comparison.new.path)})"
    if form == "json":
        say(json.dumps(comparison.as_json(), indent=1))
    elif form == "markdown":
        say(account_as_markdown(title, account_of(comparison)))
    else:
        say(" ".join(title.split()), "bold")
        for section in account_of(comparison):
            say()
            say(section.title, "bold")
            for line in section.lines:
                say(
                    textwrap.fill(
                        line, LINE_LENGTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
                    )
                )
        say()


def _report_failure(source: Path, refused: Refused, form: str) -> None:
    from lockwright.pipeline.comparing.account import AccountSection, account_as_markdown

    if form == "markdown":
        reasons = AccountSection(Phrase("Not compared"), [finding.message for finding in refused.findings[:5]])
        say(account_as_markdown(shown_path(source), [reasons]))
    note(f"{shown_path(source)} was not compared", "error", "red")
