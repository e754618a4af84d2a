"""The ways in which YAML surprises people who are not programmers, each named by its cause."""

import re
from itertools import pairwise

import yaml

from lockwright.findings import Document, Finding, Findings, Span
from lockwright.source.nodes import Items, Scalar

MAX_DEPTH = 32
QUOTE_IT = 'put the whole value in straight quotes: "like this"'
_CURLED = re.compile(r"[“„]([^“”„]*)[”“]|‘([^‘]*)’")
_VALUE = r"(?:^\s*-\s+|:\s+)"
# Tried in order on the line that YAML stumbled over. The group is what the carets mark.
_CAUSES = [
    (r"^(```)", "this is a Markdown fence, copied along with the source", "delete both lines of backticks"),
    (r"^ *(\t+)", "this line is indented with a tab", "indent with spaces; YAML does not allow tabs"),
    (
        r"(?:^\s*-|[:\[,])\s*([“„‘])",
        "curly quotes do not work as quotes in YAML",
        'retype them as straight quotes ("), and turn off smart quotes in your editor',
    ),
    (_VALUE + r"(\*)", "a value that opens with `*` needs quotes", QUOTE_IT),
    (_VALUE + r"(\{[^:{}]*\})\s*[^\s,}\]#]", "a value that opens with `{` needs quotes", QUOTE_IT),
    (_VALUE + r"([@`%!&>|])[^\s+-]", "a value that opens with this character needs quotes", QUOTE_IT),
    (r"[\[{][^\"'}\]]*\s(#\S+)", "`#` starts a comment, which swallows the closing bracket", QUOTE_IT),
    (r"[\[{][^\"']*?(\{[^:{}]*\})", "inside brackets, a text with `{name}` in it needs quotes", QUOTE_IT),
    (r"^\s*(?:- )?[\w-]+:\s+[^\s\"'\[{][^#]*?(:)(?:\s|$)", "a text with a colon in it needs quotes", QUOTE_IT),
    (r"[{,]\s*[\w-]+:\s+[^\s\"'\[{][^,{}\[\]]*(:)\s", "a text with a colon in it needs quotes", QUOTE_IT),
    (
        _VALUE + r"(\"[^\"]*\"|'[^']*')\s*[^\s,}\]#:]",
        "the text goes on after its closing quote",
        "put the whole text in the other kind of quotes, or write it on the lines below `|`",
    ),
    (_VALUE + r"(\")[^\"]*$", "this quote is never closed", "add the closing quote"),
    (r"^\s*[\w-]+(:)[^\s]", "a colon needs a space after it", "write `key: value`"),
]


def uncurl(text: str) -> str:
    """A word processor turns the quotes round a value into curly ones. They still mean quotes."""
    curled = _CURLED.fullmatch(text) if text[0] in "“„‘" else None
    return text[1:-1] if curled else text


def too_deep(span: Span) -> Finding:
    message = f"lists and mappings are nested more than {MAX_DEPTH} levels deep"
    return Finding("limit", message, span, "look for brackets that are opened and never closed")


def explain_error(error: yaml.YAMLError, document: Document) -> Finding:
    if isinstance(error, yaml.reader.ReaderError):
        found = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", document.text)
        before = document.text[: found.start() if found else 0]
        span = Span(document, before.count("\n") + 1, len(before) - before.rfind("\n"))
        return Finding("syntax", "there is an invisible control character here", span, "delete it")
    assert isinstance(error, yaml.MarkedYAMLError)
    problem, context = error.problem or "", error.context or ""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    if "nesting" in problem:
        return too_deep(Span(document, marks[0].line + 1, marks[0].column + 1))
    if "escape" in problem or "hexdecimal" in problem:
        span = Span(document, marks[0].line + 1, marks[0].column + 1)
        hint = "use single quotes, or write `/` in a path"
        return Finding("syntax", "inside double quotes, a backslash starts an escape", span, hint)
    lines = [mark.line + 1 for mark in (reversed(marks) if unclosed else marks[:1])]
    # After a comment has swallowed a bracket, YAML stumbles on the next line.
    for line in lines + [lines[0] - 1] * ("flow node" in context):
        for pattern, message, hint in _CAUSES:
            if found := re.search(pattern, document.line(line)[:1000]):
                return Finding("syntax", message, Span(document, line, found.start(1) + 1, len(found[1])), hint)
    mark = marks[-1] if unclosed else marks[0]
    span = Span(document, mark.line + 1, mark.column + 1)
    if "flow" in context:
        hint = "close the bracket and put commas between its items; quote any text that has : ? # [ ] { } in it"
        return Finding("syntax", "this bracket is not closed where YAML expects it", span, hint)
    if "quoted" in context:
        return Finding("syntax", "this quote is never closed", span, "add the closing quote")
    if "simple key" in context:
        return Finding("syntax", "this line has no `key:`", span, "write `key: value`, or indent it if a text goes on")
    hint = "line it up with the keys it belongs with, and check that the line above has a colon and a space"
    return Finding("syntax", f"this line does not fit those above it ({problem})", span, hint)


def warn_if_cut(text: Scalar, findings: Findings) -> None:
    """`Take card #12` silently loses its end."""
    document, line, column, width = text.span
    if text.plain and (comment := re.match(r"\s+(#[^\s#].*)", document.line(line)[column - 1 + width :])):
        span = Span(document, line, column + width + comment.start(1), len(comment[1]))
        hint = f"{QUOTE_IT}; if it is a comment, put a space after the `#`"
        findings.add("yaml-slip", span, f"`#` starts a comment, so the text ends at “{text[-30:]}”", hint)


def warn_if_split(items: Items, findings: Findings) -> None:
    """`[Look up, then down.]` is two texts."""
    for first, second in pairwise(items if items.bracketed else ()):
        if not (isinstance(first, Scalar) and isinstance(second, Scalar) and first.plain and second.plain):
            continue
        sentence = first[:1].isupper() and first[-1:] not in ".!?…" and (second[:1].islower() or second[-1:] in ".!?")
        if sentence or first[:1] in "“„‘":
            hint = "put each text of the list in straight quotes"
            findings.add("yaml-slip", second.span, "inside brackets, a comma splits this text in two", hint)
