"""Findings as a person reads them: the message, the source line with carets, the play and the remedy."""

import textwrap
from collections.abc import Sequence

from lockwright.findings.finding import Finding
from lockwright.runtime.text.ink import Ink, display_width
from lockwright.runtime.text.plain import printable

LINE_LENGTH = 110
STEPS_TOLD = 12


def render(finding: Finding, ink: Ink) -> str:
    """Returns a finding as it is shown in a terminal."""
    colour = "red" if finding.severity == "error" else "yellow"
    gutter = " " * len(str(finding.line))
    lines = [
        ink(f"{finding.severity}[{finding.rule}]", colour, "bold") + ink(f": {printable(finding.message)}", "bold"),
        f"{gutter}{ink('-->', 'blue')} {printable(finding.file)}:{finding.line}:{finding.column}",
    ]
    if finding.span.document.line(finding.line).strip():
        before, marked, after = excerpt(finding)
        source = before + marked + after
        indent = display_width(before)
        width = max(1, display_width(marked))
        carets = f"{' ' * indent}{'^' * width} {printable(finding.label)}".rstrip()
        bar = ink("|", "blue")
        lines += [f"{gutter} {bar}", f"{ink(str(finding.line), 'blue')} {bar} {source}"]
        lines.append(f"{gutter} {bar} {ink(carets, colour)}")
    for title, text in (("play", tell_play(finding)), ("hint", finding.hint)):
        if text:
            body = textwrap.wrap(printable(text), LINE_LENGTH - len(gutter) - 9, break_on_hyphens=False)
            lines.append(f"{gutter} {ink('=', 'blue')} {ink(title, 'bold')}: " + f"\n{gutter}         ".join(body))
    return "\n".join(lines)


def tell_play(finding: Finding) -> str:
    """Returns a finding's play in words. Of a long one, only the last steps are told."""
    if finding.play is None:
        return ""
    steps: Sequence[str] = finding.story or ["turn over the start card"]
    if len(steps) > STEPS_TOLD:
        steps = [f"after {len(steps) - 5} earlier steps (--format json lists them all)", *steps[-5:]]
    return f"{'; '.join(steps)}. {finding.ending}".strip()


def excerpt(finding: Finding) -> tuple[str, str, str]:
    """Returns the source line before, in and after the span, cut to a window round it."""
    line = finding.span.document.line(finding.line).replace("\t", "→")
    start = finding.column - 1
    end = start + min(finding.span.width, LINE_LENGTH // 2)
    left = 0 if end < LINE_LENGTH else max(0, start - LINE_LENGTH // 3)
    after = printable(line[end : left + LINE_LENGTH]) + ("…" if len(line) > left + LINE_LENGTH else "")
    return ("…" if left else "") + printable(line[left:start]), printable(line[start:end]), after
