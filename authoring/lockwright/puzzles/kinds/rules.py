"""A designer's own puzzle: unknowns, and a rule beside each clue's words. It is never dealt."""

import re
from collections import Counter
from functools import cached_property
from itertools import groupby
from typing import cast

from lockwright.deadline import Deadline
from lockwright.findings import Phrase, listing, quoted
from lockwright.memory import Memory, digest_of
from lockwright.puzzles.kind import BadData, CannotDeal, DealRequest, Kind, Solved
from lockwright.puzzles.rules.answers import answers_under, needless_clues, telling_clue
from lockwright.puzzles.rules.explaining import Inference, inferences_of
from lockwright.puzzles.rules.problem import Arrangement, OwnClue, RulesProblem, read_problem
from lockwright.puzzles.rules.solver import RuleSolver, TooHard
from lockwright.puzzles.rules.values import MOST_LISTED_VALUES
from lockwright.puzzles.wording import PuzzleWording, as_written, puzzle_words
from lockwright.runtime.escape.pieces import Entry
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.evaluating import NoValue
from lockwright.source.expressions.tree import Name, Value
from lockwright.source.model.pieces import RulesPiece
from lockwright.source.model.puzzle import Definition, RulesDefinition

_MOST_VALUES_TOLD = 24  # of an arrangement, in a finding
_MOST_STEPS_AS_HINTS = 6
_WAYS: Memory[tuple[list[Inference], list[int]]] = Memory(200)


class Rules(Kind[RulesPiece]):
    """A puzzle of `kind: rules`."""

    is_in_parts = False
    basis = "rules"

    def __init__(
        self, pieces: list[RulesPiece], deadline: Deadline, definition: RulesDefinition, gap: str = ""
    ) -> None:
        """Makes a puzzle. `gap` stands between the numbers of its answer."""
        super().__init__(pieces, deadline)
        self.definition = definition
        self.gap = gap
        self._labels = {fold(name): str(label) for name, label in definition.labels.items()}

    @classmethod
    def given(cls, definition: Definition, deadline: Deadline, has_spaced_answer: bool) -> "Rules":
        assert isinstance(definition, RulesDefinition)
        pieces = cast(list[RulesPiece], list(definition.given.values()))
        return cls(pieces, deadline, definition, " " if has_spaced_answer else "")

    def with_pieces(self, pieces: list[RulesPiece]) -> "Rules":
        return Rules(pieces, self.deadline, self.definition, self.gap)

    def statement(self) -> object:
        keys = self.definition.as_data()
        return super().statement(), [keys.get(key) for key in ("unknowns", "ask", "labels")], self.gap

    @cached_property
    def problem(self) -> RulesProblem:
        """Its unknowns and its rules, parsed. Raises BadData."""
        return read_problem(self.definition, self.pieces)

    def check(self) -> None:
        self.require("clues")
        for domain in self.problem.unknowns.values():
            words = list(domain.spellings.values()) if domain.is_of_words else []
            counts = Counter(fold(self.label(word)) for word in words)
            if alike := [word for word in words if counts[fold(self.label(word))] > 1]:
                one, other = [word for word in alike if fold(self.label(word)) == fold(self.label(alike[0]))][:2]
                how = Phrase(
                    "`{one}` and `{other}` are both called “{word}”", one=one, other=other, word=self.label(one)
                )
                message = Phrase("players cannot tell two things apart: {how}", how=how)
                hint = Phrase("give each a word of its own")
                raise BadData(self.definition.where("labels"), message, hint, "ambiguous-puzzle")

    def label(self, name: str) -> str:
        """Returns what players call an unknown or a word."""
        return self._labels.get(fold(name), name)

    def spell(self, values: list[Value]) -> str:
        """Returns the answer that these asked values make."""
        gap = " " if any(isinstance(value, str) for value in values) else self.gap
        words = []
        for asked, value in zip(self.problem.ask, values, strict=True):
            written = self.label(self.problem.value_in_words(asked, value))
            # Only a dial or a button can show the colon of a time.
            words.append(written if gap or isinstance(value, str) else written.replace(":", ""))
        return gap.join(words)

    def solve(self, wanted: str = "") -> Solved:
        solver = RuleSolver(self.problem, self.deadline)
        conditions = [clue.condition for clue in self.problem.clues]
        try:
            found = answers_under(solver, conditions, self.spell, 2)
            if not found:
                return Solved([], self._clash(solver.clash(conditions)))
        except NoValue as fault:
            message = Phrase(
                "what is asked has no value in some arrangement that fits the clues: {why}", why=fault.message
            )
            raise BadData(self.definition.where("ask"), message, fault.hint, "expression") from None
        except TooHard:
            message = Phrase("the solver could not settle whether these rules have one answer")
            hint = Phrase("give the unknowns fewer values, or multiply fewer of them together")
            raise BadData(self.definition.where("kind"), message, hint, "unproved") from None
        if len(found) == 1:
            return Solved([found[0].answer])
        found.sort(key=lambda each: (fold(each.answer.replace(" ", "")) != fold(wanted), each.answer))
        rule = telling_clue(RuleSolver(self.problem, self.deadline, is_modest=True), *found)
        why = Phrase("add a clue such as `{rule}`", rule=rule)
        return Solved([each.answer for each in found], why, self._both(*(each.arrangement for each in found)))

    def _clash(self, positions: list[int]) -> Phrase:
        if not positions:
            return Phrase("there are too few values for its unknowns to be `different`")
        clues = [self.problem.clues[position].written for position in positions]
        told = [
            Phrase("“{text}” (`{rule}`)", text=clue.text, rule=clue.rule) if clue.text else quoted(clue.rule)
            for clue in clues
        ]
        if len(told) == 1:
            return Phrase("the clue {clue} can never hold", clue=told[0])
        return Phrase("these clues cannot all hold: {clues}", clues=listing(told, most=len(told)))

    def _both(self, first: Arrangement, second: Arrangement) -> Phrase:
        differing = [name for name in first if first[name] != second[name]]
        shown = list(first) if len(first) <= _MOST_VALUES_TOLD else differing[:_MOST_VALUES_TOLD]
        one, other = (
            ", ".join(f"{name} {self.problem.value_in_words(Name(name), each[name])}" for name in shown)
            for each in (first, second)
        )
        names = listing(differing, most=_MOST_VALUES_TOLD)
        return Phrase(
            ". One has {one}. The other has {other}. They differ in {names}", one=one, other=other, names=names
        )

    @cached_property
    def _way(self) -> tuple[list[Inference], list[int]]:
        """The steps to its one answer, and the clues that it could do without."""

        def find() -> tuple[list[Inference], list[int]]:
            solver = RuleSolver(self.problem, self.deadline)
            [found] = answers_under(solver, [clue.condition for clue in self.problem.clues], self.spell, 1)
            needless = needless_clues(RuleSolver(self.problem, self.deadline, is_modest=True), found)
            return inferences_of(self.problem, found.arrangement, self.deadline), needless

        keys = self.definition.as_data()
        return _WAYS.recall(
            digest_of(keys["unknowns"], keys["ask"], [str(clue.written.rule) for clue in self.problem.clues]), find
        )

    def explain(self, say: PuzzleWording) -> list[str]:
        lines = []
        for clues, steps in groupby(self._way[0], key=lambda step: step.clues):
            facts = say.all_of(self._fact(step, say) for step in steps)
            reasons = " ".join(dict.fromkeys(self._reason(self.problem.clues[clue], say) for clue in clues))
            lines.append(say("rules_step", clues=reasons, facts=facts) if clues else say("rules_left", facts=facts))
        return lines or [say("rules_every_way")]

    def hints_of(self, steps: list[str]) -> list[str]:
        return steps[: min(_MOST_STEPS_AS_HINTS, len(steps) - 1)]

    def _reason(self, clue: OwnClue, say: PuzzleWording) -> str:
        if clue.written.text:
            return say("rules_quote", text=say.text(clue.written.text))
        return say("look", cards=f"{{#{self._card_of(clue)}}}")

    def _card_of(self, clue: OwnClue) -> str:
        return str(list(self.definition.given)[clue.piece])

    def _fact(self, step: Inference, say: PuzzleWording) -> str:
        value = as_written(self.label(self.problem.value_in_words(step.settled, step.value)))
        if isinstance(step.settled, Name):
            return say("rules_is", name=as_written(self.label(step.settled.name)), value=value)
        return say("rules_asked_is", value=value)

    def report(self) -> dict[str, object]:
        steps, needless = self._way
        clues = [
            {
                "card": self._card_of(clue),
                "text": clue.written.text,
                "rule": clue.written.rule,
                "needed": position not in needless,
            }
            for position, clue in enumerate(self.problem.clues)
        ]
        told = [
            {
                "clues": [clue + 1 for clue in step.clues],
                "settles": getattr(step.settled, "name", None),
                "value": step.value,
            }
            for step in steps
        ]
        setting = plain(self.setting(PuzzleWording(puzzle_words("en"), str, {}, {})))
        difficulty = max((len(step.clues) for step in steps), default=0)
        return {"difficulty": difficulty, "setting": setting, "clues": clues, "steps": told}

    def printed_names(self) -> list[str]:
        names = [name for name in self.problem.domains if not any(map(str.isdecimal, name))]
        return [*names, *self.problem.spellings.values()]

    def setting(self, say: PuzzleWording) -> str:
        sentences = []
        for unknowns in self.definition.unknowns:
            domain = self.problem.unknowns[unknowns.names[0]]
            values = [self.label(domain.spelt(value)) for value in domain.values[:MOST_LISTED_VALUES]]
            if isinstance(domain.values, range) and len(values) > 2:
                values = [f"{values[0]}–{domain.spelt(domain.values[-1])}"]
            names = say.all_of(as_written(self.label(name)) for name in unknowns.names)
            sentences.append(say("rules_values", names=names, values=as_written(", ".join(values))))
            if unknowns.different and unknowns.names[1:]:
                sentences.append(say("rules_different"))
        asked = (re.sub(r"\w+(?:-\w+)*", lambda name: self.label(name[0]), text) for text in self.definition.ask)
        return " ".join([*sentences, say("rules_enter", asked=as_written(", ".join(asked)))])

    def rule(self, piece: RulesPiece, say: PuzzleWording) -> str:
        return ""

    def entries(self, piece: RulesPiece, say: PuzzleWording) -> list[Entry]:
        return [Entry("clue", text) for text in dict.fromkeys(say.text(clue.text) for clue in piece.clues if clue.text)]

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        raise CannotDeal(Phrase("its clues are your own"), Phrase("put them under `given`"))
