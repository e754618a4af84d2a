"""Questions with a mark on each choice. The marks of the right choices are the answer."""

import re
from itertools import accumulate, pairwise
from random import Random

from lockwright.findings import Phrase, count
from lockwright.puzzles.kind import DIGITS, LETTERS, BadData, CannotDeal, DealRequest, Kind, Solved
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.runtime.escape.pieces import Asked, Entry
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.pieces import Marked, QuizPiece
from lockwright.source.model.puzzle import Question, QuizDefinition

MOST_CHOICES = 10
_OF_THE_OTHERS = re.compile(r"(?i)\b(above|of these|ci-dessus|ces réponses|oben|obigen|genannten|anteriores)\b")


def _right(question: Marked) -> list[str]:
    return [choice.mark for choice in question.choices if choice.right]


class Quiz(Kind[QuizPiece]):
    """A quiz, whose facts are taken on the designer's word."""

    basis = "trust"  # only the designer can say which of its answers are right
    is_in_parts = False  # its questions are numbered, and a further card changes no other

    def check(self) -> None:
        self.require("questions")
        self.limit(
            "questions", max(len(self.joined("questions")), *(len(q.choices) for q in self.joined("questions"))), 40
        )
        for question in self.joined("questions"):
            for n, choice in enumerate(question.choices):
                if len(choice.mark) != 1:
                    raise BadData(choice.where("mark"), Phrase("a mark is one digit or letter"), Phrase("shorten it"))
                if any(choice.mark.casefold() == other.mark.casefold() for other in question.choices[:n]):
                    message = Phrase("two choices of this question have the mark `{mark}`", mark=choice.mark)
                    raise BadData(choice.where("mark"), message, Phrase("change one of them"))
                if any(choice.text == other.text for other in question.choices[:n]):
                    message = Phrase("this question has the choice “{choice}” twice", choice=choice.text)
                    raise BadData(choice.where("text"), message, Phrase("change one of them"))

    def solve(self, wanted: str = "") -> Solved:
        questions = self.joined("questions")
        for number, question in enumerate(questions, 1):
            if not _right(question):
                return Solved([], Phrase("question {number} has no right choice", number=number))
        return Solved(["".join(mark for question in questions for mark in _right(question))] if questions else [])

    def explain(self, say: PuzzleWording) -> list[str]:
        return [
            say(
                "quiz_step",
                number=n,
                choices=say.all_of(f"{say.text(c.text)} (**{as_written(c.mark)}**)" for c in q.choices if c.right),
            )
            for n, q in enumerate(self.joined("questions"), 1)
        ]

    def entries(self, piece: QuizPiece, say: PuzzleWording) -> list[Entry]:
        entries = []
        for number, question in enumerate(self.joined("questions"), 1):
            if question in piece.questions:
                several = f" {say('quiz_several', count=len(_right(question)))}" if _right(question)[1:] else ""
                entries.append(Entry("question", say.text(question.text) + several, str(number)))
                entries += [Entry("choice", say.text(c.text), str(c.mark), c.right) for c in question.choices]
        return entries

    def asked(self, say: PuzzleWording) -> list[Asked]:
        return [
            Asked(
                number, say.text(question.text), answer="; ".join(say.text(c.text) for c in question.choices if c.right)
            )
            for number, question in enumerate(self.joined("questions"), 1)
            for _ in _right(question)
        ]

    @staticmethod
    def choose(request: DealRequest, length: int) -> str:
        """Chooses an answer.

        Each question has its own chance, so that changing one leaves the others' cards as they are.
        """
        questions = enumerate(request.keys(QuizDefinition).questions)
        return "".join(
            "".join(Random(f"{request.seed} {n}").sample(DIGITS, min(10, len(q.right)))) for n, q in questions
        )

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        questions = request.keys(QuizDefinition).questions
        marks = iter(request.answer)
        rights = sum(len(question.right) for question in questions)
        if rights != len(request.answer) or not questions:
            message = Phrase(
                "its `questions` have {choices}, and each gives one character of an answer of {length}",
                choices=count(rights, "right choice"),
                length=len(request.answer) or 4,
            )
            raise CannotDeal(message, Phrase("add or remove questions; a machine takes an answer of any length"))
        dealt = [
            _marked(q, [next(marks) for _ in q.right], Random(f"{request.seed} {n}")) for n, q in enumerate(questions)
        ]
        return [{"questions": share} for share in _shared(request, dealt)]


def _shared(request: DealRequest, questions: list[KeyedData]) -> list[list[KeyedData]]:
    """Shares the questions out over the cards.

    Questions stay on the cards that they were on. New ones go on new cards, or else on the last.
    """
    sizes = [len(piece["questions"]) for piece in request.earlier if piece.get("questions")]
    fresh = request.pieces - len(sizes)
    if not sizes or fresh < 0 or len(questions) < sum(sizes) + fresh:
        return request.share(questions)
    kept = list(accumulate(sizes if fresh else sizes[:-1], initial=0))
    return [questions[start:end] for start, end in pairwise(kept)] + request.share(questions[kept[-1] :], fresh or 1)


def _marked(question: Question, marks: list[str], chance: Random) -> KeyedData:
    texts = [*question.right, *question.wrong]
    if len(texts) > MOST_CHOICES or len(set(marks)) < len(marks):
        message = Phrase("“{question}” has too many choices for each to get its own mark", question=question.text[:40])
        raise CannotDeal(message, Phrase("give it {most} at most, or change the answer", most=MOST_CHOICES))
    request = chance.sample(range(len(texts)), len(texts))
    if len(texts) == 2:
        request.sort(key=lambda n: texts[n], reverse=True)  # so "true" comes before "false", in each of our languages
    request.sort(key=lambda n: bool(_OF_THE_OTHERS.search(texts[n])))
    spare = [mark for mark in (DIGITS if marks[0].isdecimal() else LETTERS) if mark not in marks]
    right = iter(marks)
    wrong = iter(chance.sample(spare, len(question.wrong)))
    choices = [
        {"text": texts[n], "mark": next(right if n < len(marks) else wrong), "right": n < len(marks)} for n in request
    ]
    return {"text": question.text, "choices": choices}
