"""All of an adventure's puzzles. A game that has none loads nothing of them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from lockwright.deadline import Deadline, OutOfTime
from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.deals import Deals
from lockwright.escape.placing.derived_answers import DerivedAnswers
from lockwright.escape.placing.machines import has_one_plain_solution, set_machine
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Finding, Phrase, Refused
from lockwright.runtime.escape.adventure import Puzzle
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.moving import Moving
from lockwright.runtime.widgets.stock import StockMachine
from lockwright.runtime.words import Words
from lockwright.source.model.escape import CardOrButton, Solution
from lockwright.source.model.puzzle import QuizDefinition
from lockwright.source.model.widgets import Questions

if TYPE_CHECKING:
    from lockwright.escape.placing.mixing import Sight
    from lockwright.escape.placing.placer import PuzzlePlacer


class PuzzlePlacement:
    """The puzzles of one edition. A translation's have the deals and the marks of the `original`."""

    def __init__(
        self,
        deals: Deals,
        deadline: Deadline,
        game_words: Mapping[str, str],
        puzzle_words: Mapping[str, str],
        original: "PuzzlePlacement | None" = None,
    ) -> None:
        """Begins with no puzzles. The words are those of Lockwright's that the game has translated itself."""
        self.deals = deals
        self.deadline = deadline
        self.game_words = game_words
        self.puzzle_words = puzzle_words
        self.original = original
        self.placed: list[PlacedPuzzle] = []
        self._placers: list[PuzzlePlacer] = []
        self._draft: Draft | None = None
        self._sight: Sight | None = None
        self._words_of_questions: set[str] = set()
        self._marks: dict[int, int] = {}

    def begin(self, draft: Draft) -> None:
        """Places the puzzles, once the cards have their widgets and their typed numbers."""
        self._draft = draft
        self.deals.begin(draft.scenario.title or "", [lock.name for lock, _ in draft.puzzles])
        self._keep_answers_of_quizzes(draft)
        self._ask_questions(draft)
        for lock, part in draft.puzzles:
            if isinstance(controls_of(lock.widget), Moving):
                self._set_machine(draft, lock, part)
            elif not isinstance(part.widget, Questions):
                self._add_placers(draft, lock, part)
        placers = {placer.step: placer for placer in self._placers}
        for step in DerivedAnswers(draft).in_order():
            if step in placers:
                self.deadline.progress(f"setting the puzzle of {placers[step].lock.name}")
                placers[step].begin()

    def _set_machine(self, draft: Draft, lock: Puzzle, part: CardOrButton) -> None:
        if not has_one_plain_solution(draft, lock, part):
            return
        if isinstance(controls_of(lock.widget), StockMachine):
            self.placed += set_machine(draft, lock, part, self.deals, self.deadline)
            return
        from lockwright.escape.placing.own_machines import set_own_machine

        self.placed += set_own_machine(
            draft, lock, part, Words(draft.scenario.language, self.game_words), self.deadline
        )

    def _add_placers(self, draft: Draft, lock: Puzzle, part: CardOrButton) -> None:
        for number in (number for number, solution in enumerate(part.solutions, 1) if solution.puzzle):
            from lockwright.escape.placing.placer import PuzzlePlacer
            from lockwright.puzzles.wording import puzzle_words

            words = puzzle_words(draft.scenario.language) | dict(self.puzzle_words)
            self._placers.append(PuzzlePlacer(draft, lock, number, self.deals, words, self.deadline))
            self.placed.append(self._placers[-1].placed)

    def _keep_answers_of_quizzes(self, draft: Draft) -> None:
        """Gives each quiz of a translation, which is dealt again, the answer that was assigned to its original."""
        for placer in self.original._placers if self.original else ():
            solution = draft.outcomes.get(placer.step)
            if not isinstance(solution, Solution) or solution.answer or not placer.solution.answer:
                continue
            if isinstance(solution.puzzle, QuizDefinition) and solution.puzzle.questions:
                draft.give_answer(placer.step, placer.solution.answer[0])

    def _ask_questions(self, draft: Draft) -> None:
        locks = [(lock, part) for lock, part in draft.puzzles if controls_of(lock.widget).asks_questions]
        if locks or any(card.questions for card in draft.written):
            from lockwright.escape.placing.question_locks import Asking
            from lockwright.puzzles.wording import puzzle_words

            asking = Asking(draft, puzzle_words(draft.scenario.language) | dict(self.puzzle_words))
            self.placed += [placed for lock, part in locks for placed in asking.set_lock(lock, part)]
            asking.finish()
            self._words_of_questions = asking.words_used

    def finish(self, numbers: dict[str, int], prover: Prover) -> None:
        """Completes the puzzles, once every card has its number. A lock that has no hints gets those of its puzzles."""
        assert self._draft
        for placer in self._placers:
            placer.finish(numbers)
        if self._placers:
            self._lay_out(self._draft, prover)
        for lock, part in self._draft.puzzles if self.placed else ():
            if lock.widget and lock.widget.table and not part.hints:
                words = Words(self._draft.scenario.language, self.game_words)
                lock.hints = [f"{words(f'enter_{lock.widget.kind}', **lock.widget.setup)} {words('press_hint')}"]
            elif not part.hints:
                lock.hints = [hint for placed in self.placed if placed.on == lock.name for hint in placed.hints]

    @property
    def words_used(self) -> set[str]:
        """The keys of the puzzles' words that this edition has needed."""
        return self._words_of_questions.union(*(placer.seen.say.used for placer in self._placers if placer.seen))

    def _lay_out(self, draft: Draft, prover: Prover) -> None:
        from lockwright.escape.placing.mixing import Sight
        from lockwright.escape.placing.table import PuzzleTable

        original = self.original
        self._sight = (original and original._sight) or Sight(prover)
        table = PuzzleTable(draft, self._placers, self._sight)
        originals = [each.dealing.deal for each in original._placers if each.dealing] if original else []
        try:
            table.separate([each for each in table.placers if each.dealing and each.dealing.deal not in originals])
            self._marks = original._marks if original else table.marks()
        except OutOfTime:
            message = Phrase("time ran out before it was known which puzzles can be on the table together")
            hint = Phrase("give it longer with `--time-limit SECONDS`")
            raise Refused(Finding("unproved", message, draft.scenario.where("cards"), hint)) from None
        table.lay(self._marks)
        for placer in table.placers if original is None else ():
            placer.tell_of_level()
            if placer.dealing:
                placer.dealing.set_mark(self._marks.get(placer.placed.step, 0))
                placer.dealing.tell_changes([draft.cards[card].name for card in placer.cards])
