import textwrap

import click

from lockwright.cli.output import say
from lockwright.findings import nearest
from lockwright.findings.catalogue import catalogue
from lockwright.findings.manual import as_markdown, example, explanation


def _complete(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return [name for name in catalogue() if name.startswith(start)]


@click.command("explain")
@click.argument("name", metavar="[RULE]", required=False, shell_complete=_complete)
@click.option("--markdown", is_flag=True, help="Print every rule, as the manual's page.")
def command(name: str | None, markdown: bool) -> None:
    """Say why a rule matters, with a faulty example and its fix."""
    rules = catalogue()
    if markdown:
        say(as_markdown())
    elif name is None:
        for each, rule in rules.items():
            say(f"{each:24}{rule.severity:9}{rule.summary}")
    elif name.casefold() not in rules:
        close = nearest(name, rules)
        raise click.UsageError(
            f"There is no rule `{name}`. "
            + (f"Did you mean `{close}`?" if close else "`lockwright explain` lists them.")
        )
    else:
        rule = rules[name.casefold()]
        say(f"{rule.severity}[{name.casefold()}]: {rule.summary}", "bold")
        say(f"\n{textwrap.fill(explanation(rule), 88)}\n\n{textwrap.fill('Remedy: ' + rule.remedy, 88)}")
        say("\nAn example, with the fault (-) and its fix (+):\n")
        for line in example(rule):
            say(f"  {line}", {"-": "red", "+": "green"}.get(line[0], ""))
