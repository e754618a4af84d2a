"""From a solution's `puzzle` to its pieces and its answer, with all that can be wrong with it.

A puzzle whose answer is entered is set before the rest is lowered, and writes that answer into its solution. So does
a riddle that is given, whose answer numbers its card. A riddle that is dealt has to wait until its card has a number.
"""

from collections.abc import Callable, Iterator, Mapping

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.dealing import Dealing
from lockwright.escape.placing.deals import Deals
from lockwright.escape.placing.laying import SeenPuzzle, as_seen, printed_pieces
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.findings import Phrase, Span, listing, quoted
from lockwright.puzzles import kind_named
from lockwright.puzzles.kind import BadData, CannotDeal, DealRequest, Kind
from lockwright.puzzles.wording import as_written
from lockwright.runtime.escape.adventure import Card, Puzzle
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.source.model import escape as source
from lockwright.source.model.puzzle import Definition
from lockwright.source.yaml.nodes import Scalar
from lockwright.watch import OutOfTime, Watch

MOST_PIECES = 12
_OF_EVERY_KIND = ("instructions", "kind", "pieces", "level", "seed", "given")


def _bare(text: str) -> str:
    return "".join(fold(text).replace(",", " ").split())


class PuzzlePlacer:
    def __init__(
        self,
        draft: Draft,
        lock: Puzzle,
        part: source.Puzzle,
        number: int,
        deals: Deals,
        words: Mapping[str, str],
        watch: Watch,
    ) -> None:
        self.draft, self.lock, self.deals, self.watch = draft, lock, deals, watch
        self.solution = part.solutions[number - 1]
        assert self.solution.puzzle
        self.definition: Definition = self.solution.puzzle
        self.posed = PlacedPuzzle(
            lock.name, number, lock.solutions[number - 1], self.solution, self.definition.kind, self.definition.level
        )
        self.is_code = isinstance(lock, Card) and lock.type == "code"
        self.is_riddle = not self.is_code and isinstance(part, source.Card) and part.type != "machine"
        self.names = list(self.definition.given) or self.definition.pieces
        self.cards: list[int] = []
        self.is_waiting = False
        self.words = words
        self.dealing: Dealing | None = None  # unless the puzzle is given
        self.seen: SeenPuzzle | None = None  # once it has been set
        self.pieces: list[PuzzlePiece] = []

    def report(self, rule: str, span: Span, message: Phrase, hint: Phrase, name: str = "") -> None:
        self.draft.findings.add(
            rule, span, message, hint, [name or self.lock.name, *([self.lock.name] if name else [])]
        )

    def begin(self) -> None:
        solution, before = self.solution, len(self.draft.findings)
        for span, message, hint in self._faults():
            self.report("schema", span, message, hint)
        self.cards = self.draft.names.cards(self.names, self.lock.name)
        is_unread = self.definition.origin.broken or any(
            piece.origin.broken for piece in self.definition.given.values()
        )
        if is_unread or len(self.draft.findings) > before or not (self.is_code or self.is_riddle or self.lock.widget):
            solution.origin.broken.add("answer")
            return
        recalled = set(map(fold, solution.recalls))
        solution.needs = [*solution.needs, *(name for name in self.names if fold(name) not in recalled)]
        if kind_named(self.definition.kind).registers:
            self.draft.laid_together[self.posed.step] = self.cards
        if not self.is_riddle:
            self._set(solution.answer[0] if solution.answer else "")
            if not solution.answer and not self.posed.answer and self.lock.widget:
                solution.origin.broken.add("answer")
            elif not solution.answer:
                solution.answer = [Scalar(self.posed.answer or self._unused_code(), self.definition.origin.span)]
        elif self.definition.given and (card := self.revealed):
            self._set("" if card.number is None else card.label)
            self._number(card)
        else:
            self.is_waiting = True

    def finish(self, numbers: dict[str, int]) -> None:
        if self.is_waiting and (card := self.revealed):
            self._set(str(numbers.get(card.name, card.label)))

    @property
    def revealed(self) -> Card | None:
        names = list(map(fold, self.solution.reveals))
        return next((card for card in self.draft.cards if names == [fold(card.name)]), None)

    def _faults(self) -> Iterator[tuple[Span, Phrase, Phrase]]:
        definition = self.definition
        if not definition.kind:
            return
        kind, span = kind_named(definition.kind), definition.origin.span
        parts = [
            (definition, (*_OF_EVERY_KIND, *kind.options)),
            *((each, kind.keys) for each in definition.given.values()),
        ]
        for part, keys in parts:
            for key in (key for key in part.origin.nodes if key not in keys):
                message = Phrase("a puzzle of kind `{kind}` has no `{key}`", kind=definition.kind, key=key)
                yield part.where(key), message, Phrase("it takes {keys}", keys=listing(map(quoted, keys), most=12))
        if bool(definition.pieces) == bool(definition.given) and not definition.origin.broken:
            hint = Phrase("list its cards under `pieces` to have it dealt, or put your own data under `given`")
            yield span, Phrase("a puzzle has either `pieces` or `given`"), hint
        if len(set(map(fold, self.names))) < len(self.names) or len(self.names) > MOST_PIECES:
            message = Phrase("a puzzle lies on up to {most} different cards", most=MOST_PIECES)
            yield definition.where("pieces"), message, Phrase("list fewer `pieces`")
        if self.solution.equals:
            yield (
                self.solution.where("equals"),
                Phrase("a solution has `equals` or a `puzzle`, not both"),
                Phrase("remove one of the two"),
            )

    def _set(self, typed: str) -> None:
        definition = self.definition
        try:
            if definition.given:
                seen = self._seen(kind_named(definition.kind)(list(definition.given.values()), self.watch))
                seen.puzzle.check_given()
            else:
                seen = self._dealt(typed)
            self._settle(seen, typed)
            self._look_for_unasked_words(seen)
        except BadData as fault:
            self.report(fault.rule, fault.span, fault.message, fault.hint)
        except CannotDeal as fault:
            message = Phrase("this `{kind}` puzzle cannot be dealt: {cause}", kind=definition.kind, cause=fault.message)
            self.report("impossible-puzzle", definition.where("kind"), message, fault.hint)
        except OutOfTime:
            self.posed.is_proved = False
            message = Phrase("time ran out before this puzzle was shown to have one answer")
            self.report(
                "unproved", definition.where("kind"), message, Phrase("give it longer with `--time-limit SECONDS`")
            )

    def _look_for_unasked_words(self, seen: SeenPuzzle) -> None:
        """Reports a lesson's words that are on no card.

        A designer's `words` are a stock to deal from. In a lesson that `compose` made, each is a question.
        """
        is_a_lesson = {"place-1", "finale"} <= set(self.draft.scenario.cards) and self.lock.name.startswith("lock-")
        dealt = {each.word for each in seen.puzzle.joined("words")}
        for word in self.definition.words if is_a_lesson and self.dealing else ():
            if word not in dealt:
                message = Phrase("the question whose answer is “{word}” is on no card", word=word)
                hint = Phrase("add one of its letters to this solution's `answer`, or take it out of `words`")
                self.report("unasked-question", word.span, message, hint)

    def _seen(self, puzzle: Kind) -> SeenPuzzle:
        return as_seen(self.draft, self.definition, puzzle, self.cards, self.words)

    def _settle(self, seen: SeenPuzzle, typed: str) -> None:
        """Judges the puzzle, and makes its pieces and its hints."""
        draft, posed, puzzle, say = self.draft, self.posed, seen.puzzle, seen.say
        names = [draft.cards[card].name for card in self.cards]
        posed.report = {"pieces": {name: piece.as_data() for name, piece in zip(names, puzzle.pieces, strict=True)}}
        posed.printed_names = [name for name, look in seen.looks.items() if not look.picture]
        self._judge(seen, typed)
        self.seen = seen
        language = draft.scenario.language
        self.pieces = printed_pieces(seen, self.definition, posed.step, posed.answer, language, self.is_riddle)
        for piece in self.pieces:
            piece.has_large_rule = any(card.questions for card in draft.written)
        step = draft.steps[posed.step]
        step.asked = puzzle.asked(say)
        if posed.is_proved:
            steps = puzzle.explain(say)
            answer = say("card_is" if self.is_riddle else "answer_is", answer=as_written(posed.answer))
            step.working = "\n".join(f"- {each}" for each in steps)
            where = say("look", cards=say.all_of(f"{{#{name}}}" for name in names))
            posed.hints = [f"{where} {say(f'{posed.kind}_look')}", *steps[:1], f"{step.working}\n{answer}"]

    def _dealt(self, typed: str) -> SeenPuzzle:
        self.dealing = Dealing(self.posed, self.definition, self.deals, self.watch)
        seen = self._seen(self.dealing.begin(self._as_dealt(typed), self.is_code, self._chosen))
        if self.draft.is_original and self._is_badly_dealt(seen):
            return self._other_deal({}, lambda other: True) or seen
        return seen

    def _is_badly_dealt(self, seen: SeenPuzzle) -> bool:
        """Whether another deal could mend it. Two of the designer's own things that look alike are hers to mend."""
        own = set(map(fold, self.definition.things or self.definition.pictures))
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
            self._settle(seen, self.posed.answer)
        return seen is not None

    def tell_of_level(self) -> None:
        """Reports a puzzle that is easier than its `level`.

        A dealer falls back on an easier puzzle where the answer or the cards allow no harder one.
        """
        definition = self.definition
        if self.dealing and self.seen and (reached := self.seen.puzzle.easier_level(definition.level)):
            self.posed.level = reached
            if definition.has("level"):
                message = Phrase(
                    "this puzzle is of level {reached}, since none of level {level} was found",
                    reached=reached,
                    level=definition.level,
                )
                hint = Phrase("try another `seed`, a longer answer or more `pieces`; or ask for that level")
                self.report("easier-puzzle", definition.where("level"), message, hint)

    def _as_dealt(self, typed: str) -> str:
        """Returns the characters that the pieces are to give."""
        if self.lock.widget and self.lock.widget.kind == "text":
            return (self._entered(typed) or "").upper()
        return "".join((self._entered(typed) if self.is_code and self._entered(typed) else typed).split())

    def _chosen(self, order: DealRequest) -> str:
        kind = kind_named(self.definition.kind)
        if self.lock.widget and self.lock.widget.kind != "keypad":
            message = Phrase("only a code or a keypad can have its answer assigned")
            raise CannotDeal(message, Phrase("give this solution an `answer`"))
        taken, seed = self._typed_answers() | self.deals.answers_besides(self.lock.name), order.seed
        for attempt in range(1, 200):
            if (answer := kind.choose(order, 4 if self.is_code else 0)) not in taken:
                break
            order.seed = f"{seed} {attempt}"
        return "" if self.is_code and len(answer) != 4 else answer

    def _typed_answers(self) -> set[str]:
        locks = [lock for _, lock in self.draft.puzzles]
        answers = [each.answer for lock in locks for each in lock.solutions]
        answers += [each.answer for lock in locks for each in lock.replies]
        return {str(answer) for own in answers for answer in own}

    def _unused_code(self) -> str:
        """Returns a code for a puzzle that has no answer, so that the rest of the game can still be proved."""
        taken = self._typed_answers()
        return next(code for number in range(10_000) if (code := f"{number:04}") not in taken)

    def _entered(self, answer: str) -> str:
        """Returns an answer as the lock takes it, or "". Dials and buttons take a character each."""
        if self.is_riddle:
            return (answer.lstrip("0") or answer).upper()
        controls = controls_of(self.lock.widget)
        spaced = [str(each) for each in self.solution.answer if _bare(each) == _bare(answer)]
        for spelling in [answer] if controls.takes_figures else [" ".join(answer.replace(" ", "")), answer, *spaced]:
            try:
                return controls.canonical(spelling)
            except NoAnswer:
                continue
        return ""

    def _judge(self, seen: SeenPuzzle, typed: str) -> None:
        puzzle = seen.puzzle
        answers, why = puzzle.solve(self._as_dealt(typed))
        span, posed = self.definition.where("kind"), self.posed
        posed.answer = str(typed or next(iter(answers), ""))
        posed.is_proved = False
        posed.is_on_trust = puzzle.rests_on_facts
        if alike := seen.look_alikes(self.draft.names.texts.assets.files):
            message = Phrase("players cannot tell two things apart: {how}", how=seen.likeness_of(*alike))
            hint = Phrase("give each thing a label and a picture of its own")
            self.report("ambiguous-puzzle", self.definition.where("labels"), message, hint)
        elif unclear := seen.unclear_thing(self.draft.names.texts.assets.files):
            hint = Phrase("give each thing a label and a picture of its own")
            self.report("ambiguous-puzzle", self.definition.where("labels"), unclear, hint)
        elif not answers:
            message = Phrase("this puzzle has no answer: {why}", why=why)
            self.report("impossible-puzzle", span, message, Phrase("change or remove one of its clues"))
        elif answers[1:]:
            message = Phrase(
                "this puzzle has more than one answer: {first} and {second} both fit",
                first=answers[0],
                second=answers[1],
            )
            self.report(
                "ambiguous-puzzle", span, message, Phrase("to leave only {first}, {clue}", first=answers[0], clue=why)
            )
        elif not self._is_taken(answers[0], typed):
            message = Phrase("this puzzle's answer is {found}, and not {typed}", found=answers[0], typed=typed)
            hint = Phrase("mend its clues; or leave out the `answer`, to have it worked out")
            if self.is_riddle:
                hint = Phrase("mend its clues; or give the card that it reveals the `number` {found}", found=answers[0])
            self.report("wrong-answer", self.solution.where("answer") if self.solution.answer else span, message, hint)
        elif unseen := self._not_on_the_controls(answers[0]):
            message = Phrase("this puzzle gives {found}, and no control of the machine shows that", found=unseen)
            hint = Phrase("write the answer in labels; if your art says to count the controls, add `by: position`")
            self.report("wrong-answer", self.solution.where("answer") if self.solution.answer else span, message, hint)
        else:
            posed.is_proved = True
            posed.is_on_trust |= self._counts_controls
            self._look_for_needless(puzzle, answers)

    @property
    def _counts_controls(self) -> bool:
        """Whether the answer is of positions, though the controls are labelled. No piece tells players that."""
        widget = self.lock.widget
        return bool(widget and (widget.dials or widget.labels) and not widget.by_label)

    def _not_on_the_controls(self, found: str) -> str:
        """Returns the answer, if a labelled machine does not show it when it opens."""
        widget = self.lock.widget
        if not (widget and widget.by_label):
            return ""
        shown = controls_of(widget).spoken(self._entered(found)) if self._entered(found) else ""
        return "" if _bare(shown) == _bare(found) else found

    def _is_taken(self, found: str, typed: str) -> bool:
        accepted = {self._entered(answer) for answer in (typed, *self.solution.answer)} - {""}
        return not typed or self._entered(found) in accepted

    def _look_for_needless(self, puzzle: Kind, answers: list[str]) -> None:
        for name, piece in zip(self.definition.given, puzzle.pieces, strict=False):
            others = [other for other in puzzle.pieces if other is not piece]
            if others and type(puzzle)(others, self.watch).solve().answers == answers:
                message = Phrase("this puzzle has the same one answer without `{card}`", card=name)
                hint = Phrase("move a clue that matters onto it; if it is a decoy, add `allow: [needless-piece]` to it")
                self.report("needless-piece", name.span, message, hint, name)

    def _number(self, card: Card) -> None:
        """Gives a card the number that its given riddle comes to."""
        answer = self.posed.answer
        if card.number is not None or not self.posed.is_proved:
            return
        if answer.isascii() and answer.isdecimal() and len(answer) <= 6:
            card.number = int(answer)
        elif len(answer) == 1 and answer.isascii() and answer.isalpha() and card.type not in ("red", "blue"):
            card.number = answer.upper()
        else:
            self.posed.is_proved = False
            message = Phrase("this riddle's answer is {found}, which is no card's number", found=answer)
            self.report("wrong-answer", self.definition.where("kind"), message, Phrase("make this card a machine"))
        self.draft.solved_numbers.append((card, self.definition.where("kind")))
