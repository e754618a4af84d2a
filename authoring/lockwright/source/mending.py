"""Finding the slip behind an error, by trying the one-character changes that would mend it.

YAML often stumbles a line or two after the slip:

    7    type: blue
    8    title A trowel        ← the slip
    9    hints: [Look]         ← where YAML gives up

So each line near the error is tried with a colon put in, a space put in, or its indent changed. The change that leaves
the fewest faults names the line and the cause.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span
from lockwright.source.model.games import model_of
from lockwright.source.yaml.nodes import Mapping, lookup
from lockwright.source.yaml.reading import read_yaml

# that hold something
LINES_BEFORE = 5
LINES_AFTER = 2
MOST_READ = 4_000_000  # characters, over all the tries


class Mend(NamedTuple):
    """A change to one line that may mend a file, with the finding that it would explain."""

    span: Span
    line: str  # as mended
    message: Phrase
    hint: Phrase


def traced(findings: list[Finding]) -> list[Finding]:
    """Returns the findings.

    If one slip of typing lies behind the first fault of form in a file, that slip replaces all the errors.
    """
    faults = [finding for finding in findings if finding.rule in ("syntax", "schema") and finding.span.document.text]
    if not faults:
        return findings
    document = faults[0].span.document
    before = _faults(document)
    if not before:
        return findings
    places = sorted({fault.line for fault in before if fault.form != "absent"} or {before[0].line})
    mends = [mend for line in _lines_round(document, places[0]) for mend in _mends(document, line)]
    tried = [(_faults(_mended(document, mend)), mend) for mend in mends[: MOST_READ // len(document.text)]]
    helpful = [(after, mend) for after, mend in tried if _is_mended(before, after, places[0])]
    if not helpful:
        return findings
    _, best = min(helpful, key=lambda entry: (_is_unreadable(entry[0]), len(entry[0])))
    slip = Finding(before[0].rule, best.message, best.span, best.hint)
    return [slip, *(finding for finding in findings if finding.can_be_allowed and finding.rule != "yaml-slip")]


def _faults(document: Document) -> list[Finding]:
    findings = Findings()
    try:
        tree = read_yaml(document, findings)
    except Refused as refused:
        return list(refused.findings)
    if not isinstance(tree, Mapping):
        return [Finding("syntax", Phrase(), Span(document))]
    if lookup(tree, "texts") is not None:
        return findings  # a translation
    model_of(str(lookup(tree, "game")).casefold()).read(tree, findings)
    if len(tree) == 1 and lookup(tree, "cards") is not None:
        return [fault for fault in findings if fault.line != tree.span.line]  # an included file needs no title
    return findings


def _is_unreadable(faults: list[Finding]) -> bool:
    return any(fault.rule == "syntax" for fault in faults)


def _is_mended(before: list[Finding], after: list[Finding], line: int) -> bool:
    """Whether a change has mended a file: any fault that is left was there already or, if the file could not be read at
    all, lies well away from here.
    """
    if _is_unreadable(before):
        reach = LINES_BEFORE + LINES_AFTER
        return all(
            fault.line > line + reach or (fault.rule != "syntax" and fault.line < line - reach) for fault in after
        )
    left = {(fault.line, fault.message) for fault in after}
    errors_gone = [fault for fault in before if not fault.can_be_allowed and (fault.line, fault.message) not in left]
    # An indent can also hide a wrong value, by making its line a part of the text above.
    is_about_form = any(fault.form for fault in errors_gone)
    return is_about_form and left < {(fault.line, fault.message) for fault in before}


def _lines_round(document: Document, line: int) -> list[int]:
    """Returns the numbers of the lines round this one, the nearest first."""
    filled = [number for number, text in enumerate(document.lines, 1) if text.strip()[:1] not in ("", "#")]
    earlier = [number for number in reversed(filled) if number <= line]
    # The first of a block sets its indent, so a slip there shows only at the second, however far below.
    fellows = [number for number in earlier if _indent(document.line(number)) <= _indent(document.line(line)) + 1]
    later = [number for number in filled if number > line]
    return list(dict.fromkeys(earlier[: LINES_BEFORE + 1] + fellows[:2] + later[:LINES_AFTER]))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _mends(document: Document, number: int) -> Iterator[Mend]:
    line = document.line(number)
    indent = _indent(line)

    def putting(text: str, column: int, message: Phrase, hint: Phrase) -> Mend:
        return Mend(Span(document, number, max(1, column)), line[:column] + text + line[column:], message, hint)

    for key in re.finditer(r"(?:^ *(?:- )?|[{,] *)([\w.-]+)(?:(:)(?=\S)|(;)|(?= |$))", line[:300]):
        name = key[1]
        end = key.end(1)
        if key[2]:
            yield putting(
                " ",
                end + 1,
                Phrase("the colon after `{name}` needs a space after it", name=name),
                Phrase("write `{name}: `", name=name),
            )
        elif name != "-":
            mend = putting(
                ":", end, Phrase("`{name}` needs a colon after it", name=name), Phrase("write `{name}:`", name=name)
            )
            yield mend._replace(line=f"{line[:end]}:{line[key.end() :]}")
    if re.match(r" *-[^\s-]", line):
        yield putting(
            " ", indent + 1, Phrase("a dash in a list needs a space after it"), Phrase("write `- ` before each item")
        )
    for change in (-1, 1, -2, 2):
        if indent + change >= 0:
            spaces = Phrase("one space") if abs(change) == 1 else Phrase("two spaces")
            if change < 0:
                message = Phrase("this line is indented {spaces} too far", spaces=spaces)
                hint = Phrase(
                    "take away {spaces} at its start, to line it up with the lines that it belongs with", spaces=spaces
                )
            else:
                message = Phrase("this line is indented {spaces} too little", spaces=spaces)
                hint = Phrase(
                    "add {spaces} at its start, to line it up with the lines that it belongs with", spaces=spaces
                )
            yield Mend(Span(document, number, indent + 1), " " * (indent + change) + line[indent:], message, hint)


def _mended(document: Document, mend: Mend) -> Document:
    lines = list(document.lines)
    lines[mend.span.line - 1] = mend.line
    return Document(document.path, "\n".join(lines))
