"""An adventure while it is being lowered. Each part of the lowering fills in its own share."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from lockwright.escape.lowering.names import Names
from lockwright.findings import Findings, Phrase, Span
from lockwright.runtime.escape.adventure import Card, Modifier, Puzzle, Step
from lockwright.source.model import escape as source
from lockwright.source.yaml.nodes import Scalar


@dataclass
class Draft:
    """The cards, steps and modifiers so far, with the parts of the source that they come from."""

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
    replies: dict[int, list[source.Reply]] = field(default_factory=dict)  # by lock, once their answers are worked out
    derived: set[int] = field(default_factory=set)  # the steps whose answers are made of other answers

    @property
    def puzzles(self) -> list[tuple[Puzzle, source.CardOrButton]]:
        """The cards, then the buttons, each with its source."""
        return list(zip([*self.cards, *self.buttons], [*self.written, *self.scenario.buttons.values()], strict=True))

    def has_art(self, card: int) -> bool:
        """Whether a card is given art, even if that picture cannot be found."""
        return self.written[card].has("art") or self.cards[card].look.panels > 1

    def add(self, step: Step, span: Span, outcome: source.Outcome | None = None) -> int:
        if outcome:
            self.outcomes[len(self.steps)] = outcome
        self.steps.append(step)
        self.step_spans.append(span)
        return len(self.steps) - 1

    def solution(self, step: int) -> source.Solution:
        """Returns the solution that this step was made from, with all that its puzzle has added to it."""
        solution = self.outcomes[step]
        assert isinstance(solution, source.Solution)
        return solution

    def solutions_of(self, puzzle: Puzzle) -> list[source.Solution]:
        """Returns the solutions of a card or a button, with all that their puzzles have added to them."""
        return [self.solution(step) for step in puzzle.solutions]

    def give_answer(self, step: int, *answers: Scalar) -> None:
        """Goes on as if these answers had been written in the step's solution."""
        self.outcomes[step] = self.solution(step).model_copy(update={"answer": list(answers)})

    def add_needs(self, step: int, cards: list[Scalar]) -> None:
        """Goes on as if these cards had been written in the `needs` of the step's solution."""
        solution = self.solution(step)
        self.outcomes[step] = solution.model_copy(update={"needs": [*solution.needs, *cards]})

    def give_up_on_answer(self, step: int) -> None:
        """Notes that a reported fault leaves this solution without its answer, so that it is not taken for a riddle."""
        solution = self.solution(step)
        origin = replace(solution.origin, broken=solution.origin.broken | {"answer"})
        self.outcomes[step] = solution.model_copy(update={"origin": origin})

    def fault(self, span: Span, message: Phrase, hint: Phrase, owner: str) -> None:
        self.findings.add("schema", span, message, hint, [owner])
