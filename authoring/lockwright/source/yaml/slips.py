"""The ways in which YAML surprises people who are not programmers, each named by its cause."""

import re
from itertools import pairwise

import yaml

from lockwright.findings import Document, Finding, Findings, Phrase, Span
from lockwright.source.yaml.nodes import Items, Scalar

MAX_DEPTH = 32
QUOTE_IT = Phrase('put the whole value in straight quotes: "like this"')
_CURLED = re.compile(r"[“„]([^“”„]*)[”“]|‘([^‘]*)’")
_SENTENCE_ENDS = ".!?…»”"
_BULLET = re.compile(r"\s*(?:[•◦▪‣●○·■►➢✓]|[-–—*+] |-[A-Z]|[0-9]{1,2}[.)] )")
_LABEL_KEY = re.compile(r"\b(?:title|author|players|age|font|heading|answer|tags|after|labels):\s+$", re.IGNORECASE)
# Words with which no title ends, and with which no hint opens, in the languages of the interface.
_LEADING_WORDS = {
    "the",
    "a",
    "an",
    "and",
    "then",
    "press",
    "dial",
    "type",
    "le",
    "la",
    "touche",
    "die",
    "taste",
    "el",
    "tecla",
}
_JOINING_WORDS = {
    "and",
    "or",
    "but",
    "then",
    "not",
    "so",
    "et",
    "puis",
    "mais",
    "und",
    "dann",
    "aber",
    "y",
    "luego",
    "pero",
}
_VALUE = r"(?:^\s*-\s+|:\s+)"
# Tried in order on the line that YAML stumbled over. The group is what the carets mark.
_CAUSES = [
    (
        r"^(```)",
        Phrase("this is a Markdown fence, copied along with the source"),
        Phrase("delete both lines of backticks"),
    ),
    (r"^ *(\t+)", Phrase("this line is indented with a tab"), Phrase("indent with spaces; YAML does not allow tabs")),
    (
        r"(?:^\s*-|[:\[,])\s*([“„‘])",
        Phrase("curly quotes do not work as quotes in YAML"),
        Phrase('retype them as straight quotes ("), and turn off smart quotes in your editor'),
    ),
    (_VALUE + r"(\*)", Phrase("a value that opens with `*` needs quotes"), QUOTE_IT),
    (_VALUE + r"(\{[^:{}]*\})\s*[^\s,}\]#]", Phrase("a value that opens with `{` needs quotes"), QUOTE_IT),
    (_VALUE + r"([@`%!&>|])[^\s+-]", Phrase("a value that opens with this character needs quotes"), QUOTE_IT),
    (r"[\[{][^\"'}\]]*\s(#\S+)", Phrase("`#` starts a comment, which swallows the closing bracket"), QUOTE_IT),
    (r"[\[{][^\"']*?(\{[^:{}]*\})", Phrase("inside brackets, a text with `{name}` in it needs quotes"), QUOTE_IT),
    (r"^\s*(?:- )?[\w-]+:\s+[^\s\"'\[{][^#]*?(:)(?:\s|$)", Phrase("a text with a colon in it needs quotes"), QUOTE_IT),
    (r"[{,]\s*[\w-]+:\s+[^\s\"'\[{][^,{}\[\]]*(:)\s", Phrase("a text with a colon in it needs quotes"), QUOTE_IT),
    (
        _VALUE + r"(\"[^\"]*\"|'[^']*')\s*[^\s,}\]#:]",
        Phrase("the text goes on after its closing quote"),
        Phrase("put the whole text in the other kind of quotes, or write it on the lines below `|`"),
    ),
    (_VALUE + r"(\")[^\"]*$", Phrase("this quote is never closed"), Phrase("add the closing quote")),
    (r"^\s*[\w-]+(:)[^\s]", Phrase("a colon needs a space after it"), Phrase("write `key: value`")),
]


def uncurl(text: str) -> str:
    """Returns the text with straight quotes round its values.

    A word processor turns the quotes round a value into curly ones. They still mean quotes.
    """
    curled = _CURLED.fullmatch(text) if text[0] in "“„‘" else None
    return text[1:-1] if curled else text


def too_deep(span: Span) -> Finding:
    """Returns the finding for YAML that is nested more deeply than the limit."""
    message = Phrase("lists and mappings are nested more than {max_depth} levels deep", max_depth=MAX_DEPTH)
    return Finding("limit", message, span, Phrase("look for brackets that are opened and never closed"))


def explain_error(error: yaml.YAMLError, document: Document) -> Finding:
    """Returns an error of the YAML parser as a finding that names its likely cause."""
    if isinstance(error, yaml.reader.ReaderError):
        found = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", document.text)
        before = document.text[: found.start() if found else 0]
        span = Span(document, before.count("\n") + 1, len(before) - before.rfind("\n"))
        return Finding("syntax", Phrase("there is an invisible control character here"), span, Phrase("delete it"))
    assert isinstance(error, yaml.MarkedYAMLError)
    problem = error.problem or ""
    context = error.context or ""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    if "nesting" in problem:
        return too_deep(Span(document, marks[0].line + 1, marks[0].column + 1))
    if "escape" in problem or "hexdecimal" in problem:
        span = Span(document, marks[0].line + 1, marks[0].column + 1)
        hint = Phrase("use single quotes, as a formula needs; or write `/` in a path")
        return Finding("syntax", Phrase("inside double quotes, a backslash starts an escape"), span, hint)
    lines = [mark.line + 1 for mark in (reversed(marks) if unclosed else marks[:1])]
    # After a comment has swallowed a bracket, YAML stumbles on the next line.
    if "flow node" in context:
        lines.append(lines[0] - 1)
    for line in lines:
        for pattern, message, hint in _CAUSES:
            if found := re.search(pattern, document.line(line)[:1000]):
                return Finding("syntax", message, Span(document, line, found.start(1) + 1, len(found[1])), hint)
    mark = marks[-1] if unclosed else marks[0]
    span = Span(document, mark.line + 1, mark.column + 1)
    if "flow" in context:
        hint = Phrase("close the bracket and put commas between its items; quote any text that has : ? # [ ] { } in it")
        return Finding("syntax", Phrase("this bracket is not closed where YAML expects it"), span, hint)
    if "quoted" in context:
        return Finding("syntax", Phrase("this quote is never closed"), span, Phrase("add the closing quote"))
    if "simple key" in context:
        return Finding(
            "syntax",
            Phrase("this line has no `key:`"),
            span,
            Phrase("write `key: value`, or indent it if a text goes on"),
        )
    hint = Phrase("line it up with the keys it belongs with, and check that the line above has a colon and a space")
    return Finding("syntax", Phrase("this line does not fit those above it ({problem})", problem=problem), span, hint)


def warn_if_cut(text: Scalar, findings: Findings) -> None:
    """Reports a text that a comment sign has cut. `Take card #12` and `Press the # key` silently lose their ends."""
    if not text.plain:
        return
    document, line, column, width = text.span
    end = column - 1 + width
    if text.last_line:
        line = text.last_line
        end = len(re.split(r"\s+#", document.line(line))[0])
    comment = re.match(r"(\s+)(#.*)", document.line(line)[end:])
    if comment and _reads_on(text, comment[1], comment[2]):
        span = Span(document, line, end + comment.start(2) + 1, len(comment[2]))
        hint = Phrase(
            "{quote_it}; if it is a comment, put two spaces before the `#` and one after it", quote_it=QUOTE_IT
        )
        findings.add(
            "yaml-slip", span, Phrase("`#` starts a comment, so the text ends at “{text}”", text=text[-30:]), hint
        )


def _reads_on(text: Scalar, gap: str, comment: str) -> bool:
    """Whether what YAML takes for a comment looks like the rest of the text."""
    if re.match(r"#[^\s#]", comment):
        return True
    if gap != " ":
        return False
    if re.match(r"#+ *(?:[0-9]|$)", comment):
        return True
    if text[-1] in _SENTENCE_ENDS:
        return False
    document, line, column, _ = text.span
    is_label = _LABEL_KEY.search(document.line(line)[: column - 1])
    return not is_label or comment[-1] in _SENTENCE_ENDS or text.split()[-1].casefold() in _LEADING_WORDS


def warn_if_joined(text: Scalar, findings: Findings, is_list: bool = False) -> None:
    """Reports a list that has become one text.

    Lines that open with bullets are one text to YAML. `is_list` says that the key takes several.
    """
    document, first, column, _ = text.span
    if not text.last_line or not (text.plain or is_list):
        return
    stands_alone = text.plain and not document.line(first)[: column - 1].strip()
    for number in range(first + 1 + (not text.plain), text.last_line + 1):
        line = document.line(number)
        start = line.lstrip()[:1]
        if _BULLET.match(line) or (is_list and stands_alone and (start.isupper() or start.isdigit())):
            span = Span(document, number, len(line) - len(line.lstrip()) + 1, len(line.strip()))
            hint = Phrase(
                "for a list, open each item with `- ` at one indent; to keep a text's lines, write `|` above them"
            )
            findings.add("yaml-slip", span, Phrase("YAML joins this line to the one above, as one text"), hint)
            return


def warn_if_split(items: Items, findings: Findings, sentences: bool = False) -> None:
    """Reports a text that commas have split.

    `[Look up, then down.]` is two texts. Among `sentences`, so is `[Count 1, 2, 3]`.
    """
    for first, second in pairwise(items if items.bracketed else ()):
        if not (isinstance(first, Scalar) and isinstance(second, Scalar) and first.plain and second.plain):
            continue
        unfinished = first[-1:] not in _SENTENCE_ENDS
        split = first[:1].isupper() and unfinished and (second[:1].islower() or second[-1:] in ".!?")
        if sentences and unfinished and " " in first:
            split = split or " " not in second or second[0].isdigit() or second.split()[0] in _JOINING_WORDS
        touching = second.span.column == first.span.column + first.span.width + 1
        in_a_number = touching and first[-1:].isdigit() and second[:1].isdigit() and len(items) == 2
        if split or in_a_number or first[:1] in "“„‘":
            hint = Phrase("put each text of the list in straight quotes")
            findings.add("yaml-slip", second.span, Phrase("inside brackets, a comma splits this text in two"), hint)
            return
