"""One diagnostic type for every phase."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from lockwright.findings.catalogue import catalogue
from lockwright.runtime.text.phrases import Phrase

# For a fault in how a file is written, as against what it says: something stands where it cannot, or is not there.
Form = Literal["", "misplaced", "absent"]


@dataclass(eq=False)
class Document:
    """A file's text, under the path by which the user knows it."""

    path: str
    text: str = field(default="", repr=False)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


class Span(NamedTuple):
    """A stretch of one line. Lines and columns count from 1."""

    document: Document
    line: int = 1
    column: int = 1
    width: int = 1


@dataclass(frozen=True)
class Finding:
    """An error or a warning: the rule that is broken, where, and what to do about it."""

    rule: str
    message: Phrase
    span: Span
    hint: Phrase = Phrase()
    names: Sequence[str] = ()
    label: str = ""  # written beside the carets
    cause: str = ""  # what does the harm, in words that make sense without the source
    play: Sequence[str] | None = None  # steps in script notation
    story: Sequence[str] = ()  # the same steps in the designer's words
    ending: str = ""  # what is true when the play is over
    repairs: Sequence[Mapping[str, object]] = ()  # proved remedies, each with its `advice` and `edits`
    form: Form = ""
    is_grave: bool = False  # this is the case in which its rule, usually a warning, is an error
    strands: bool = False  # it shows how a team can get stuck, so the verdict must name it if it is allowed
    language: str = ""  # set if it concerns only the translation into this language

    @property
    def severity(self) -> str:
        return "error" if self.is_grave or self.strands else catalogue()[self.rule].severity

    @property
    def can_be_allowed(self) -> bool:
        return catalogue()[self.rule].can_be_allowed

    def of_translation(self, language: str) -> "Finding":
        """Returns the same finding, as one that concerns only the translation into this language."""
        message = self.message
        if self.severity == "error":
            message = Phrase("in the `{language}` translation, {message}", language=language, message=message)
        return replace(self, message=message, language=language)

    @property
    def file(self) -> str:
        return self.span.document.path

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column


class Findings(list[Finding]):
    """Collects findings, so that one run can report them all."""

    def add(
        self, rule: str, span: Span, message: Phrase, hint: Phrase, names: Iterable[str] = (), label: str = ""
    ) -> None:
        self.append(Finding(rule, message, span, hint, tuple(map(str, names)), label))

    def misplaced(self, span: Span, message: Phrase, hint: Phrase, form: Form = "misplaced") -> None:
        self.append(Finding("schema", message, span, hint, form=form))

    def in_order(self) -> "Findings":
        """Returns the findings with errors first, and each group by place.

        One that a YAML alias repeats is kept once.
        """
        unique = {(f.rule, f.file, f.line, f.column, f.message, *f.names): f for f in self}
        return Findings(sorted(unique.values(), key=lambda f: (f.severity, f.file, f.line, f.column)))


def has_errors(findings: Iterable[Finding]) -> bool:
    """Whether any of these findings is an error, and not just a warning."""
    return any(finding.severity == "error" for finding in findings)


def stops_the_game(findings: Iterable[Finding]) -> bool:
    """Whether there is an error besides those of translations, which stop only themselves."""
    return has_errors(finding for finding in findings if not finding.language)


def is_well_formed(findings: Iterable[Finding]) -> bool:
    """Whether a game's steps can be trusted, so that it can be numbered and proved.

    A missing picture, a puzzle with the wrong answers, and any error that can be allowed leave the steps whole.
    """
    apart = ("asset", "impossible-puzzle", "ambiguous-puzzle", "wrong-answer", "changed-clue")
    return not has_errors(finding for finding in findings if finding.rule not in apart and not finding.can_be_allowed)


class Refused(Exception):
    """The work cannot go on with this input. The findings say why."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("; ".join(f"{f.file}:{f.line}: {f.message}" for f in findings))
        self.findings = findings
