import json
import sys
from pathlib import Path
from typing import Any

import click

from lockwright import __version__
from lockwright.cli import arguments
from lockwright.cli.output import progress, say, show_verdict
from lockwright.findings import Findings, count
from lockwright.findings.machine import as_annotation, as_sarif


@click.command("check")
@arguments.paths
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "sarif", "github"]),
    default="text",
    show_default=True,
    help="How to report.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--locked", is_flag=True, help="Fail if building would change the lock file.")
@click.option("--guesses", is_flag=True, help="Also warn where a lucky guess would strand the team.")
@click.option("--cards", is_flag=True, help="Also typeset the cards, and report what goes wrong on the page.")
@click.option(
    "--games",
    type=click.IntRange(1),
    default=2000,
    show_default=True,
    metavar="N",
    help="Games to simulate for a clue deck.",
)
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="For that simulation.")
@arguments.time_limit
def command(paths: tuple[Path, ...], form: str, strict: bool, **options: Any) -> None:
    """Find every fault, and prove that no order of play gets stuck."""
    from lockwright.pipeline.views import json_of

    files = arguments.sources(paths)
    findings = Findings()
    reports = []
    failed = 0
    for file in files:
        checked = arguments.check_source(file, scripts=True, wants_pacing=form == "json", **options)
        findings += checked.findings
        failed += not checked.ok or (strict and bool(checked.findings))
        if form == "json":
            with progress("measuring the pacing"):
                reports.append(json_of(checked))
        elif form == "github":
            sys.stdout.writelines(as_annotation(finding) + "\n" for finding in checked.findings)
        elif form == "text":
            show_verdict(checked)
    if form in ("json", "sarif"):
        data = {"format": 1, "scenarios": reports} if form == "json" else as_sarif(findings, __version__)
        say(json.dumps(data, indent=1))
    elif len(files) > 1 or form == "github":
        say(f"{count(len(files), 'source')} checked, {failed or 'none'} failed.", "bold")
    sys.exit(1 if failed else 0)
