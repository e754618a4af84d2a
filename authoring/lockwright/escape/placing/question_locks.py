"""The questions on cards, and the machines that take their answers."""

from collections.abc import Mapping
from dataclasses import replace

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.findings import Phrase
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.questions.checking import check_question
from lockwright.questions.entries import Printed, by_number, first_letters, printed
from lockwright.questions.question import CannotUse, Question, from_source
from lockwright.runtime.answers.marking import Box, ListedAnswer, mark
from lockwright.runtime.answers.quantities import in_plain_figures, may_be_thousands, thousands_in
from lockwright.runtime.escape.adventure import Card, Puzzle
from lockwright.runtime.escape.pieces import Asked, Entry, PuzzlePiece
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets.questions import Questions
from lockwright.source.model import escape as source
from lockwright.source.model.question import Blank, CardQuestion
from lockwright.source.yaml.nodes import Scalar

MOST_EXTRA_KEYS = 36


class Asking:
    """Sets all the questions of one edition."""

    def __init__(self, draft: Draft, words: Mapping[str, str]) -> None:
        self.draft = draft
        self.words = words
        self.thousands = thousands_in(draft.scenario.language)
        self.words_used: set[str] = set()
        self._locks: dict[int, str] = {}  # for each card that has questions, the lock that takes their answers
        self._numbers: set[str] = set()

    def set_lock(self, lock: Puzzle, part: source.CardOrButton) -> list[PlacedPuzzle]:
        """Gives a lock the questions on its own card, and those on the cards that its solution needs."""
        draft = self.draft
        before = len(self.draft.findings)
        if len(part.solutions) != 1 or part.replies or part.solutions[0].answer or part.solutions[0].puzzle:
            message = Phrase(
                "a lock that asks questions has one solution, with no `answer` or `puzzle`, and no `replies`"
            )
            draft.fault(part.where("solutions"), message, Phrase("write each answer beside its question"), lock.name)
            lock.widget = None
            return []
        [solution] = part.solutions
        names = {fold(lock.name), *map(fold, solution.needs)}
        cards = [n for n, card in enumerate(draft.cards) if fold(card.name) in names and draft.written[n].questions]
        questions = {card: self._questions_on(card, lock) for card in cards}
        if not cards:
            hint = Phrase("give it `questions`, or name the cards that have them in its solution's `needs`")
            draft.fault(part.where("widget"), Phrase("this lock has no questions"), hint, lock.name)
        if len(draft.findings) > before or not all(questions.values()):
            draft.give_up_on_answer(lock.solutions[0])
            lock.widget = None
            return []
        return [self._pose(lock, part, questions)]

    def _questions_on(self, card: int, lock: Puzzle) -> list[Question]:
        draft = self.draft
        name = self.draft.cards[card].name
        if card in self._locks:
            message = Phrase(
                "the questions on `{card}` open both `{lock}` and `{other}`",
                card=name,
                lock=self._locks[card],
                other=lock.name,
            )
            draft.fault(
                draft.written[card].where("questions"), message, Phrase("give each lock cards of its own"), name
            )
            return []
        self._locks[card] = lock.name
        questions = []
        for written in draft.written[card].questions:
            if written.origin.broken or any(each.origin.broken for each in (*written.choices, *written.parts)):
                return []
            question = from_source(self._in_this_language(written))
            try:
                check_question(question, self.thousands)
            except CannotUse as refusal:
                message = Phrase("question {number} cannot be asked: {why}", number=question.number, why=refusal.why)
                draft.fault(
                    written.where("text"), message, Phrase("mend it, here or in the studio's Questions tab"), name
                )
            if question.number in self._numbers:
                message = Phrase("two questions have the number {number}", number=question.number)
                draft.fault(written.where("number"), message, Phrase("change one of them"), name)
            self._numbers.add(question.number)
            questions.append(question)
        return sorted(questions, key=by_number)

    def _in_this_language(self, written: CardQuestion) -> CardQuestion:
        """Returns a question as this edition marks it.

        An answer such as 2,500 that a translation leaves alone keeps its value.
        """
        parts = [part.model_copy(update={"answer": self._answers_in_this_language(part)}) for part in written.parts]
        return written.model_copy(update={"answer": self._answers_in_this_language(written), "parts": parts})

    def _answers_in_this_language(self, blank: Blank) -> list[Scalar]:
        answers = []
        for answer in blank.answer:
            own = self.draft.thousands_of(answer)
            number, space, unit = answer.partition(" ")
            if own != self.thousands and may_be_thousands(number) and (figures := in_plain_figures(number, own)):
                figures = figures if self.thousands == "," else figures.replace(".", ",")
                answers.append(Scalar(figures + space + unit, answer.span))
            else:
                answers.append(answer)
        return answers

    def _wording(self, owner: str) -> PuzzleWording:
        return PuzzleWording(
            self.words, lambda text: self.draft.names.text(text, owner, "card"), {}, {}, self.words_used
        )

    def _pose(self, lock: Puzzle, part: source.CardOrButton, questions: dict[int, list[Question]]) -> PlacedPuzzle:
        draft = self.draft
        [solution] = part.solutions
        [step] = lock.solutions
        assert lock.widget and part.widget
        shown: list[tuple[Question, Printed]] = []
        pieces = {}
        for card, share in questions.items():
            say = self._wording(draft.cards[card].name)
            on_it = [(each, printed(each, str(part.widget.value("seed") or ""), self.thousands, say)) for each in share]
            draft.cards[card].pieces.append(_piece(on_it, step, say))
            pieces[draft.cards[card].name] = {
                "questions": [{"text": str(q.text), "choices": p.choices} for q, p in on_it]
            }
            shown += on_it
        shown.sort(key=lambda each: by_number(each[0]))
        say = self._wording(lock.name)
        for position, (question, own) in enumerate(shown, 1):
            for box in own.boxes:
                box.wrong = [replace(each, says=say.text(each.says) if each.says else "") for each in box.wrong]
                lock.widget.boxes.append(box)
                draft.steps[step].asked.append(Asked(position, own.entries[0].text, question.number, own.answer))
        answer = Questions(lock.widget).joined([box.right[0].text for box in lock.widget.boxes])
        draft.give_answer(step, Scalar(answer, draft.scenario.where("language")))
        draft.steps[step].working = _listed({question.number: own.answer for question, own in shown})
        draft.debriefs[step] = _listed(
            {each.number: say.text(each.explanation) for each, _ in shown if each.explanation}
        )
        placed = PlacedPuzzle(lock.name, 1, step, solution, "quiz", 2, answer, True, "trust", {"pieces": pieces})
        cards = say.all_of(f"{{#{draft.cards[card].name}}}" for card in questions)
        nudges = _listed({question.number: _nudge(question, own.boxes, say) for question, own in shown})
        placed.hints = [nudges or f"{say('look', cards=cards)} {say('quiz_look')}", draft.steps[step].working]
        if Questions(lock.widget).is_a_code:
            placed.hints[-1] += "\n" + say("answer_is", answer=answer)
        return placed

    def finish(self) -> None:
        """Reports the questions that no lock asks, and gives each lock what follows from all the answers."""
        for card, written in enumerate(self.draft.written):
            if written.questions and card not in self._locks and not self._may_be_asked(self.draft.cards[card]):
                name = self.draft.cards[card].name
                message = Phrase("no lock asks the questions on `{card}`", card=name)
                hint = Phrase("name it in the `needs` of a machine that has `widget: questions`")
                self.draft.findings.add("unasked-question", written.where("questions"), message, hint, [name])
        widgets = [lock.widget for lock, _ in self.draft.puzzles if lock.widget and lock.widget.boxes]
        words = [
            each
            for widget in widgets
            for box in widget.boxes
            for each in box.right
            if each.form in ("words", "list", "formula")
        ]
        letters = sorted({letter.lower() for each in words for letter in each.text if _needs_a_key(letter)})
        for widget in widgets:
            widget.letters = "".join(letters) if len(letters) <= MOST_EXTRA_KEYS else ""
            for box in widget.boxes if widget.near else ():
                # Leniency never takes the answer of one question for that of another.
                box.wrong += [
                    ListedAnswer(each.text, each.form)
                    for each in words
                    if mark(box, each.text, self.thousands).result == "almost"
                ]

    def _may_be_asked(self, card: Card) -> bool:
        """Whether a lock that has faults of its own names this card."""
        faulty = (part for lock, part in self.draft.puzzles if part.widget and lock.widget is None)
        return any(fold(card.name) in map(fold, solution.needs) for part in faulty for solution in part.solutions)


def _needs_a_key(letter: str) -> bool:
    return letter in "→⇌√π" or (letter.isalpha() and not letter.isascii() and letter.lower() != letter.upper())


def _listed(texts: dict[str, str]) -> str:
    return "\n".join(f"**{as_written(number)}.** {text}" for number, text in texts.items() if text)


def _nudge(question: Question, boxes: list[Box], say: PuzzleWording) -> str:
    """Returns the teacher's own hint, or else how the words of its answer begin."""
    if question.hint:
        return say.text(question.hint)
    answers = [box.right[0].text for box in boxes if box.right[0].form in ("words", "list")]
    return as_written("; ".join(first_letters(each) for each in answers if first_letters(each).count("•") > 1))


def _piece(shown: list[tuple[Question, Printed]], step: int, say: PuzzleWording) -> PuzzlePiece:
    entries = [entry for _, own in shown for entry in own.entries]
    if any(question.asked == "choices" for question, _ in shown):
        entries.insert(0, Entry("rule", say("lesson_digits")))
    spoken = {"asked": "**{mark}.** {text}", "choice": "- {text} (**{mark}**)"}
    lines = (spoken.get(each.style, "{text}").format(mark=as_written(each.mark), text=each.text) for each in entries)
    return PuzzlePiece(kind="quiz", data={}, entries=entries, step=step, spoken="\n".join(lines))
