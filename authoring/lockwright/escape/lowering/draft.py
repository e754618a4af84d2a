"""An adventure while it is being lowered. Each part of the lowering fills in its own share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from lockwright.escape.lowering.names import Names
from lockwright.findings import Findings, Phrase, Span
from lockwright.runtime.escape.adventure import Card, Modifier, Puzzle, Step
from lockwright.source.model import escape as source
from lockwright.source.yaml.nodes import Scalar


@dataclass
class Draft:
    scenario: source.Escape
    findings: Findings
    names: Names
    written: list[source.Card]
    cards: list[Card]
    buttons: list[Puzzle]
    thousands_of: Callable[[Scalar], str]  # the mark between thousands in the language that wrote this answer
    is_original: bool = True  # and no translation
    starts: list[int] = field(default_factory=list)
    solved_numbers: list[tuple[Card, Span]] = field(default_factory=list)  # cards that a given riddle has numbered
    modifiers: list[Modifier] = field(default_factory=list)
    modifier_spans: list[Span] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    step_spans: list[Span] = field(default_factory=list)
    outcomes: dict[int, source.Outcome] = field(default_factory=dict)  # by step
    laid_together: dict[int, list[int]] = field(default_factory=dict)  # by step, the cards that must touch
    debriefs: dict[int, str] = field(default_factory=dict)  # by step, what the app explains once it is solved
    events: dict[str, int] = field(default_factory=dict)  # the step of each

    @property
    def puzzles(self) -> list[tuple[Puzzle, source.Puzzle]]:
        """The cards, then the buttons, each with its source."""
        return list(zip([*self.cards, *self.buttons], [*self.written, *self.scenario.buttons.values()], strict=True))

    def add(self, step: Step, span: Span, outcome: source.Outcome | None = None) -> int:
        if outcome:
            self.outcomes[len(self.steps)] = outcome
        self.steps.append(step)
        self.step_spans.append(span)
        return len(self.steps) - 1

    def fault(self, span: Span, message: Phrase, hint: Phrase, owner: str) -> None:
        self.findings.add("schema", span, message, hint, [owner])
