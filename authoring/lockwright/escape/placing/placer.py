"""From a solution's `puzzle` to its pieces and its answer, with all that can be wrong with it.

A puzzle whose answer is entered is set before the rest is lowered, and writes that answer into its solution. So does
a riddle that is given, whose answer numbers its card. A riddle that is dealt has to wait until its card has a number.
"""

import re
from collections.abc import Callable, Mapping

from lockwright.deadline import Deadline, OutOfTime
from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.dealing import Dealing
from lockwright.escape.placing.deals import Deals
from lockwright.escape.placing.entering import AnswerInput
from lockwright.escape.placing.judging import (
    fault_of_answers,
    fault_of_looks,
    faults_of_keys,
    needless_pieces,
    unasked_words,
    unshown_clues,
)
from lockwright.escape.placing.laying import SeenPuzzle, as_seen, places_on_art, printed_pieces
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.escape.placing.solving import solved
from lockwright.findings import Phrase, Span
from lockwright.puzzles import kind_named
from lockwright.puzzles.kind import BadData, CannotDeal, DealRequest, Kind
from lockwright.puzzles.wording import as_written
from lockwright.runtime.escape.adventure import Card, Puzzle
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets import controls_of
from lockwright.source.expressions.parsing import CLOCK_TIME
from lockwright.source.model import escape as source
from lockwright.source.model.puzzle import Definition, WordsDefinition
from lockwright.source.yaml.nodes import Scalar


class PuzzlePlacer:
    """Deals or reads the puzzle of one solution, has it judged, and makes its pieces and hints.

    `number` counts the lock's solutions from 1, and `words` are the puzzles' phrases in the game's language.
    """

    def __init__(
        self, draft: Draft, lock: Puzzle, number: int, deals: Deals, words: Mapping[str, str], deadline: Deadline
    ) -> None:
        self.draft = draft
        self.lock = lock
        self.deals = deals
        self.words = words
        self.deadline = deadline
        self.step = lock.solutions[number - 1]
        self.placed = PlacedPuzzle(
            lock.name, number, self.step, self.solution, self.definition.kind, self.definition.level
        )
        card_type = lock.type if isinstance(lock, Card) else "machine"
        self.input = AnswerInput(
            is_code=card_type == "code",
            is_riddle=card_type not in ("code", "machine"),
            widget=lock.widget,
            written=list(map(str, self.solution.answer)),
        )
        self.cards: list[int] = []  # that its pieces lie on
        self.is_waiting = False  # for the number of the card that it gives
        self.dealing: Dealing | None = None  # unless the puzzle is given
        self.seen: SeenPuzzle | None = None  # once it has been placed
        self.pieces: list[PuzzlePiece] = []

    @property
    def solution(self) -> source.Solution:
        """The solution whose puzzle this is."""
        return self.draft.solution(self.step)

    @property
    def definition(self) -> Definition:
        """The puzzle's keys, with any earlier answers that its rules use filled in."""
        assert self.solution.puzzle
        return self.solution.puzzle

    def report(self, rule: str, span: Span, message: Phrase, hint: Phrase, card: str = "") -> None:
        """Adds a finding about this puzzle, or about one of its cards."""
        names = [card, self.lock.name] if card else [self.lock.name]
        self.draft.findings.add(rule, span, message, hint, names)

    def begin(self) -> None:
        """Places the puzzle, unless it is a riddle that has to wait for its card's number."""
        draft = self.draft
        definition = self.definition
        findings_before = len(draft.findings)
        for fault in faults_of_keys(self.solution, definition):
            self.report(*fault)
        names = list(definition.given) or definition.pieces
        self.cards = draft.names.cards(names, self.lock.name)
        for fault in unshown_clues(draft, definition, self.cards):
            self.report(*fault)
        has_faulty_keys = definition.has_any_fault
        has_faulty_widget = not (self.input.is_code or self.input.is_riddle or self.lock.widget)
        if has_faulty_keys or has_faulty_widget or len(draft.findings) > findings_before:
            draft.give_up_on_answer(self.step)
            return
        recalled = set(map(fold, self.solution.recalls))
        draft.add_needs(self.step, [name for name in names if fold(name) not in recalled])
        if kind_named(definition.kind).registers:
            draft.laid_together[self.step] = self.cards
        if not self.input.is_riddle:
            self._place_with_entered_answer()
        elif definition.given and (card := self.revealed):
            self._set("" if card.number is None else card.label)
            self._number(card)
        else:
            self.is_waiting = True

    def _place_with_entered_answer(self) -> None:
        if self.solution.answer:
            self._enter_time_without_colon()
            self._set(self.solution.answer[0])
            return
        self._set("")
        if self.lock.widget and not self.placed.answer:
            self.draft.give_up_on_answer(self.step)
        else:
            answer = self.placed.answer or self._unused_code()
            self.draft.give_answer(self.step, Scalar(answer, self.definition.origin.span))

    def _enter_time_without_colon(self) -> None:
        """Takes a typed answer such as 07:15 as 0715, which is how players enter a time that the rules give."""
        controls = controls_of(self.lock.widget)
        first, *others = self.solution.answer
        if self.definition.kind == "rules" and controls.is_typed and re.fullmatch(CLOCK_TIME, first):
            also = [first, *others] if controls.takes_words else others
            self.draft.give_answer(self.step, Scalar(first.replace(":", ""), first.span), *also)

    def finish(self, numbers: dict[str, int]) -> None:
        if self.is_waiting and (card := self.revealed):
            self._set(str(numbers.get(card.name, card.label)))

    @property
    def revealed(self) -> Card | None:
        names = list(map(fold, self.solution.reveals))
        return next((card for card in self.draft.cards if names == [fold(card.name)]), None)

    def _set(self, typed: str) -> None:
        definition = self.definition
        try:
            if definition.given:
                seen = self._seen(kind_named(definition.kind).given(definition, self.deadline, self.input.is_spaced))
                seen.puzzle.check_given()
            else:
                seen = self._dealt(typed)
            self._settle(seen, typed)
            if self._is_of_a_lesson and self.dealing and isinstance(definition, WordsDefinition):
                for unasked in unasked_words(seen, definition):
                    self.report(*unasked)
        except BadData as fault:
            for each in (fault, *fault.others):
                self.report(each.rule, each.span, each.message, each.hint)
        except CannotDeal as fault:
            message = Phrase("this `{kind}` puzzle cannot be dealt: {cause}", kind=definition.kind, cause=fault.message)
            self.report("impossible-puzzle", definition.where("kind"), message, fault.hint)
        except OutOfTime:
            self.placed.is_proved = False
            message = Phrase("time ran out before this puzzle was shown to have one answer")
            self.report(
                "unproved", definition.where("kind"), message, Phrase("give it longer with `--time-limit SECONDS`")
            )

    @property
    def _is_of_a_lesson(self) -> bool:
        """Whether `compose` made this lock. There each of the `words` is a question, and elsewhere only a stock."""
        return {"place-1", "finale"} <= set(self.draft.scenario.cards) and self.lock.name.startswith("lock-")

    def _seen(self, puzzle: Kind) -> SeenPuzzle:
        seen = as_seen(self.draft, self.definition, puzzle, self.cards, self.words)
        card = self.draft.steps[self.step].card
        seen.lock_is_bare = card is None or not (self.draft.written[card].text or self.draft.has_art(card))
        return seen

    def _settle(self, seen: SeenPuzzle, typed: str) -> None:
        """Judges the puzzle, and makes its pieces and its hints."""
        draft = self.draft
        placed = self.placed
        puzzle = seen.puzzle
        say = seen.say
        names = [draft.cards[card].name for card in self.cards]
        placed.report = {"pieces": {name: piece.as_data() for name, piece in zip(names, puzzle.pieces, strict=True)}}
        # A thing that is shown as its label has been renamed to that label.
        labels = set(puzzle.shown_as_labelled()) & set(self.definition.own_labels.values())
        wordy = [name for name, look in seen.looks.items() if not look.picture and name not in labels]
        placed.printed_names = wordy + puzzle.printed_names()
        places = places_on_art(draft, self.definition, self.cards)
        self._judge(seen, typed)
        self.seen = seen
        language = draft.scenario.language
        self.pieces = printed_pieces(
            seen, self.definition, placed.step, placed.answer, language, self.input.is_riddle, places
        )
        for piece in self.pieces:
            piece.has_large_rule = any(card.questions for card in draft.written)
        step = draft.steps[placed.step]
        step.asked = puzzle.asked(say)
        if placed.is_proved:
            steps = puzzle.explain(say)
            placed.report |= puzzle.report()
            answer = say("card_is" if self.input.is_riddle else "answer_is", answer=as_written(placed.answer))
            step.working = "\n".join(f"- {each}" for each in steps)
            where = say("look", cards=say.all_of(f"{{#{name}}}" for name in names))
            if places:  # no card says what to do, so the first hint does
                where = " ".join([where, *dict.fromkeys(puzzle.rule(piece, say) for piece in puzzle.pieces)]).strip()
            placed.hints = [
                f"{where} {say(f'{placed.kind}_look')}",
                *puzzle.hints_of(steps),
                f"{step.working}\n{answer}",
            ]

    def _dealt(self, typed: str) -> SeenPuzzle:
        self.dealing = Dealing(self.placed, self.definition, self.deals, self.deadline)
        seen = self._seen(
            self.dealing.begin(self.input.characters_of(typed), self.input.is_code, self._chosen, self._typed_answers())
        )
        if self.draft.is_original and self._is_badly_dealt(seen):
            return self._other_deal({}, lambda other: True) or seen
        return seen

    def _is_badly_dealt(self, seen: SeenPuzzle) -> bool:
        """Whether another deal could mend it. Two of the designer's own things that look alike are hers to mend."""
        own = set(map(fold, self.definition.own_things))
        alike = seen.look_alikes(self.draft.names.texts.assets.files)
        return seen.puzzle.order_tells_answer() or bool(own and alike and not own.issuperset(map(fold, alike)))

    def _other_deal(self, taken: Mapping[str, str], will_do: Callable[[SeenPuzzle], bool]) -> SeenPuzzle | None:
        assert self.dealing
        for deal, puzzle in self.dealing.others(taken):
            seen = self._seen(puzzle)
            is_sound = not (seen.puzzle.order_tells_answer() or seen.look_alikes(self.draft.names.texts.assets.files))
            if is_sound and will_do(seen):
                self.dealing.exchange(deal)
                return seen
        return None

    def deal_again(self, taken: Mapping[str, str], will_do: Callable[[SeenPuzzle], bool]) -> bool:
        """Exchanges a dealt puzzle for one with the same answer that will do. False if none is found."""
        if seen := self._other_deal(taken, will_do):
            self._settle(seen, self.placed.answer)
        return seen is not None

    def tell_of_level(self) -> None:
        """Reports a puzzle that is easier than its `level`.

        A dealer falls back on an easier puzzle where the answer or the cards allow no harder one.
        """
        definition = self.definition
        if self.dealing and self.seen and (reached := self.seen.puzzle.easier_level(definition.level)):
            self.placed.level = reached
            if definition.has("level"):
                message = Phrase(
                    "this puzzle is of level {reached}, since none of level {level} was found",
                    reached=reached,
                    level=definition.level,
                )
                hint = Phrase("try another `seed`, a longer answer or more `pieces`; or ask for that level")
                self.report("easier-puzzle", definition.where("level"), message, hint)

    def _chosen(self, request: DealRequest) -> str:
        kind = kind_named(self.definition.kind)
        if not controls_of(self.lock.widget).takes_any_digits:
            message = Phrase("only a code or a keypad can have its answer assigned")
            raise CannotDeal(message, Phrase("give this solution an `answer`"))
        taken = self._typed_answers() | self.deals.answers_besides(self.lock.name)
        seed = request.seed
        for attempt in range(1, 200):
            if (answer := kind.choose(request, 4 if self.input.is_code else 0)) not in taken:
                break
            request.seed = f"{seed} {attempt}"
        return "" if self.input.is_code and len(answer) != 4 else answer

    def _typed_answers(self) -> set[str]:
        answers = [each.answer for lock, _ in self.draft.puzzles for each in self.draft.solutions_of(lock)]
        answers += [each.answer for _, written in self.draft.puzzles for each in written.replies]
        return {str(answer) for own in answers for answer in own}

    def _unused_code(self) -> str:
        """Returns a code for a puzzle that has no answer, so that the rest of the game can still be proved."""
        taken = self._typed_answers()
        return next(code for number in range(10_000) if (code := f"{number:04}") not in taken)

    def _judge(self, seen: SeenPuzzle, typed: str) -> None:
        result = solved(seen.puzzle, self.input.characters_of(typed))
        fault = fault_of_looks(seen, self.definition, self.draft.names.texts.assets.files)
        fault = fault or fault_of_answers(result, typed, self.input, self.solution, self.definition)
        self.placed.answer = str(typed or next(iter(result.answers), ""))
        self.placed.is_proved = fault is None
        self.placed.basis = seen.puzzle.basis
        if fault:
            self.report(*fault)
            return
        if self.input.counts_controls:
            self.placed.basis = "trust"
        for needless in needless_pieces(seen.puzzle, self.definition, result.answers):
            self.report(*needless)

    def _number(self, card: Card) -> None:
        """Gives a card the number that its given riddle comes to."""
        answer = self.placed.answer
        if card.number is not None or not self.placed.is_proved:
            return
        if answer.isascii() and answer.isdecimal() and len(answer) <= 6:
            card.number = int(answer)
        elif len(answer) == 1 and answer.isascii() and answer.isalpha() and card.type not in ("red", "blue"):
            card.number = answer.upper()
        else:
            self.placed.is_proved = False
            message = Phrase("this riddle's answer is {found}, which is no card's number", found=answer)
            self.report("wrong-answer", self.definition.where("kind"), message, Phrase("make this card a machine"))
        self.draft.solved_numbers.append((card, self.definition.where("kind")))
