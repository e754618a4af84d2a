"""What many tests share."""

import json
import textwrap
from pathlib import Path

from lockwright.pipeline.checking import Options, check

ROOT = Path(__file__).parents[1]
FIRST_STEPS = ROOT / "packs" / "first-steps"
CASES = ROOT / "tests" / "cases"
DECKS = ROOT / "tests" / "decks"


def write(folder, source, name="deck.yaml"):
    """`source` is YAML text, or data to be written as such."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(source) if isinstance(source, str) else json.dumps(source, indent=1), "utf-8")
    return path


def checked(folder, source, **options):
    return check(write(folder, source), Options(**options))


def rules_of(result, severity=None):
    return sorted({finding.rule for finding in result.findings if severity in (None, finding.severity)})


def only(result, rule):
    [finding] = [finding for finding in result.findings if finding.rule == rule]
    return finding


def marked(finding):
    """The source text under a finding's carets."""
    document, line, column, width = finding.span
    return document.line(line)[column - 1 : column - 1 + width]
