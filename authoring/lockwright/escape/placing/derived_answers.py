"""Answers that are made of other answers. Each is worked out once those are known, and comes after them in play."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice, product

from lockwright.escape.lowering.answer_formulas import FORMULA, Formula, formula_of, worked_out
from lockwright.escape.lowering.draft import Draft
from lockwright.findings import Phrase, Span, quoted
from lockwright.runtime.escape.adventure import Puzzle
from lockwright.runtime.text.phrases import joined
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.runtime.widgets.moving import Moving
from lockwright.source.expressions.parsing import CLOCK_TIME
from lockwright.source.expressions.tree import BadExpression
from lockwright.source.model import escape as source
from lockwright.source.model.pieces import RulesPiece
from lockwright.source.model.puzzle import Definition, RulesDefinition
from lockwright.source.yaml.nodes import Scalar

MOST_READINGS = 24  # of one answer, where the locks that it uses each accept several


class DerivedAnswers:
    """Replaces each `{=…}` in the answers of a draft's solutions and replies, and in the rules of its puzzles."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.locks = [lock for lock, _ in draft.puzzles]
        self.lock_of = {step: lock for lock in self.locks for step in lock.solutions}
        self._formulas: dict[str, Formula] = {}
        draft.names.times = {step for step in self.lock_of if _times_asked(draft.solution(step).puzzle)}

    def in_order(self) -> Iterator[int]:
        """Yields the step of each solution, once its answer has been worked out if it is made of others.

        The caller places each one's puzzle before it asks for the next, so that later answers can use what is dealt.
        """
        uses = {step: self._steps_used(self.draft.solution(step), lock) for step, lock in self.lock_of.items()}
        yield from (step for step, used in uses.items() if used is None)
        waiting = {step: used for step, used in uses.items() if used is not None}
        while step_and_used := next((each for each in waiting.items() if not waiting.keys() & each[1]), None):
            step, used = step_and_used
            del waiting[step]
            if self._derive(step, used):
                yield step
        if waiting:
            self._report_circle(waiting)
        for position, (lock, part) in enumerate(self.draft.puzzles):
            if any(FORMULA.search(answer) for reply in part.replies for answer in reply.answer):
                self.draft.replies[position] = [self._derived_reply(reply, lock) for reply in part.replies]

    def _steps_used(self, part: source.Solution | source.Reply, lock: Puzzle) -> list[int] | None:
        """Returns the steps whose answers these answers use, or None if they have no `{=…}`."""
        texts = [*part.answer, *(clue.rule for piece in _pieces_of_rules(part).values() for clue in piece.clues)]
        found = [(answer, braces) for answer in texts for braces in FORMULA.finditer(answer)]
        used: list[int] = []
        for answer, braces in found:
            try:
                formula = self._formulas[braces["formula"]] = formula_of(
                    braces["formula"], self.locks, self.draft.names.times
                )
                used += formula.steps.values()
            except BadExpression as fault:
                self._report(fault, answer, braces, lock)
        return list(dict.fromkeys(used)) if found else None

    def _report(self, fault: BadExpression, answer: Scalar, braces: re.Match[str], lock: Puzzle) -> None:
        span = fault.span_in(answer, braces.start("formula"))
        self.draft.findings.add(fault.rule, span, fault.message, fault.hint, [lock.name])

    def _derive(self, step: int, used: list[int]) -> bool:
        """Gives a solution its answers, its rules and its place in play. Returns False if it has a fault."""
        draft = self.draft
        solution = draft.solution(step)
        lock = self.lock_of[step]
        moments = [".".join(draft.steps[other].names) for other in used]
        # An answer from another team's card can be used only once the teams talk.
        holders = [draft.steps[other].card for other in used]
        moments += [draft.cards[card].name for card in holders if card is not None and draft.cards[card].team]
        after = [*solution.after, *(Scalar(moment, solution.where("answer")) for moment in moments)]
        changes: dict[str, object] = {"after": after}
        is_whole = True
        if any(map(FORMULA.search, solution.answer)):
            changes["answer"] = self._answers(solution, lock, used)
            draft.derived.add(step)
            is_whole = bool(changes["answer"])
        if solution.puzzle and _pieces_of_rules(solution) and is_whole:
            given = self._with_rules_filled(solution, lock, used)
            changes["puzzle"] = solution.puzzle.model_copy(update={"given": given or solution.puzzle.given})
            is_whole = given is not None
        draft.outcomes[step] = solution.model_copy(update=changes)
        if not is_whole:
            draft.give_up_on_answer(step)
        return is_whole

    def _with_rules_filled(
        self, solution: source.Solution, lock: Puzzle, used: list[int]
    ) -> dict[Scalar, RulesPiece] | None:
        """Returns a puzzle's pieces with earlier answers written into their rules, or None after a fault."""
        accepted = [self._accepted(step, solution, lock) for step in used]
        if not all(accepted):
            return None
        readings = [dict(zip(used, values, strict=True)) for values in islice(product(*accepted), MOST_READINGS + 1)]
        write = partial(_as_a_value, spellings=self._spellings(solution, used))
        given = {}
        for name, piece in _pieces_of_rules(solution).items():
            clues = []
            for clue in piece.clues:
                rule, *others = dict.fromkeys(self._filled(clue.rule, each, lock, write) for each in readings)
                if others or len(readings) > MOST_READINGS:
                    self._report_too_many_readings(clue.rule.span, lock)
                    return None
                if rule is None:
                    return None
                clues.append(
                    clue if rule == clue.rule else clue.model_copy(update={"rule": Scalar(rule, clue.rule.span)})
                )
            given[name] = piece.model_copy(update={"clues": clues})
        return given

    def _spellings(self, solution: source.Solution, used: list[int]) -> dict[str, str]:
        """Returns, by how they are entered, the earlier answers that a rule must spell otherwise.

        A time that was entered on a keypad gets its colon back, and a label stands for the word that it labels.
        """
        spellings: dict[str, str] = {}
        for step in used:
            spellings |= _times_asked(self.draft.solution(step).puzzle)
        assert isinstance(solution.puzzle, RulesDefinition)
        words = {fold(value) for unknowns in solution.puzzle.unknowns for value in unknowns.values}
        return spellings | {
            fold(label): str(name) for name, label in solution.puzzle.labels.items() if fold(name) in words
        }

    def _derived_reply(self, reply: source.Reply, lock: Puzzle) -> source.Reply:
        used = self._steps_used(reply, lock)
        return reply if used is None else reply.model_copy(update={"answer": self._answers(reply, lock, used)})

    def _answers(self, part: source.Solution | source.Reply, lock: Puzzle, used: list[int]) -> list[Scalar]:
        """Returns every reading of a part's answers, since a team may have entered any answer that a lock accepts."""
        accepted = [self._accepted(step, part, lock) for step in used]
        if math.prod(map(len, accepted)) > MOST_READINGS:
            self._report_too_many_readings(part.where("answer"), lock)
            return []
        answers = []
        for answer, values in product(part.answer, product(*accepted)):
            text = self._filled(answer, dict(zip(used, values, strict=True)), lock)
            if text is None:
                return []
            answers.append(Scalar(text, answer.span))
        return list(dict.fromkeys(answers))

    def _report_too_many_readings(self, span: Span, lock: Puzzle) -> None:
        message = Phrase("the locks that this answer uses accept too many answers between them")
        hint = Phrase("let each of those locks accept only one answer")
        self.draft.findings.add("limit", span, message, hint, [lock.name])

    def _filled(
        self, answer: Scalar, values: dict[int, str], lock: Puzzle, write: Callable[[str], str] = str
    ) -> str | None:
        text = str(answer)
        for braces in reversed(list(FORMULA.finditer(answer))):
            if braces["formula"] not in self._formulas:
                return None
            try:
                value = worked_out(self._formulas[braces["formula"]], values)
            except BadExpression as fault:
                self._report(fault, answer, braces, lock)
                return None
            text = text[: braces.start()] + write(value) + text[braces.end() :]
        return text

    def _accepted(self, step: int, user: source.Solution | source.Reply, owner: Puzzle) -> list[str]:
        """Returns a solution's answers, as bare characters. One that has no fixed answer is reported."""
        solution = self.draft.solution(step)
        lock = self.lock_of[step]
        controls = controls_of(lock.widget)
        if solution.has_fault("answer"):
            return []
        if not solution.answer or solution.within or controls.asks_questions or isinstance(controls, Moving):
            message = Phrase(
                "`{name}` has no one answer that players enter, so another cannot be made of it", name=lock.name
            )
            hint = Phrase("use a code, or a machine that has an exact answer; for a card's number, see `equals`")
            self.draft.findings.add("expression", user.where("answer"), message, hint, [owner.name, lock.name])
            return []
        try:
            return [
                str(each) if controls.takes_words else controls.bare(controls.canonical(each))
                for each in solution.answer
            ]
        except NoAnswer:
            return []  # that is reported where it is written

    def _report_circle(self, waiting: dict[int, list[int]]) -> None:
        draft = self.draft
        path = [next(iter(waiting))]
        while (step := next(other for other in waiting[path[-1]] if other in waiting)) not in path:
            path.append(step)
        names = [self.lock_of[each].name for each in (*path[path.index(step) :], step)]
        message = Phrase(
            "these answers are made of each other in a circle: {list}", list=joined(" → ", map(quoted, names))
        )
        draft.findings.add(
            "expression",
            draft.solution(step).where("answer"),
            message,
            Phrase("give one of them an answer of its own"),
            dict.fromkeys(names),
        )
        for each in waiting:
            draft.outcomes[each] = draft.solution(each).model_copy(update={"answer": []})
            draft.give_up_on_answer(each)


def _pieces_of_rules(part: source.Solution | source.Reply) -> dict[Scalar, RulesPiece]:
    """Returns the pieces of a solution's puzzle of rules, by their cards, or nothing if it has no such puzzle."""
    given = part.puzzle.given if isinstance(part, source.Solution) and part.puzzle else {}
    return {name: piece for name, piece in given.items() if isinstance(piece, RulesPiece)}


def _as_a_value(answer: str, spellings: Mapping[str, str]) -> str:
    """Returns an answer as a rule has it: a number or a time as it is, and anything else as a word in quotes."""
    answer = spellings.get(fold(answer), answer)
    return answer if re.fullmatch(f"-?[0-9]+|{CLOCK_TIME}", answer) else f"“{answer.replace('”', '')}”"


def _times_asked(puzzle: Definition | None) -> dict[str, str]:
    """Returns the times that a puzzle's answer can be, by how each is entered. Most puzzles have none."""
    if not (isinstance(puzzle, RulesDefinition) and len(puzzle.ask) == 1):
        return {}
    asked = (each for each in puzzle.unknowns if fold(puzzle.ask[0]) in map(fold, each.names))
    times = [value for each in asked for value in each.values if re.fullmatch(CLOCK_TIME, value)]
    labels = {str(name): str(label) for name, label in puzzle.labels.items()}
    return {labels.get(time, time).replace(":", ""): str(time) for time in times}
