"""Words to find from their clues. One marked letter of each spells the answer."""

from collections.abc import Iterator

from lockwright.findings import Phrase
from lockwright.puzzles.kind import BadData, CannotDeal, DealRequest, Kind, Solved
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.runtime.answers.spelling import bare_letters
from lockwright.runtime.escape.pieces import Asked, Entry
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.pieces import WordsPiece
from lockwright.source.model.puzzle import WordsDefinition


def letters_of(word: str) -> str:
    """Returns the letters of a word. Spaces and hyphens get no box."""
    return "".join(letter for letter in word if letter.isalnum())


def in_boxes(word: str) -> str:
    """Returns the word in capitals, with one character for each box. The capital of ß would otherwise be two."""
    capitals = (letter.replace("ß", "ẞ") for letter in letters_of(word))
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in capitals)


class Words(Kind[WordsPiece]):
    """A set of clues to words, which are taken on the designer's word."""

    basis = "trust"  # only the designer can say which of its answers are right
    is_read_in_rows = True

    def check(self) -> None:
        self.require("words")
        self.limit("words", max(len(self.joined("words")), *(len(each.word) for each in self.joined("words"))), 60)
        for each in self.joined("words"):
            if each.at > len(letters_of(each.word)):
                message = Phrase("`{word}` has no letter {at}", word=each.word, at=each.at)
                raise BadData(each.where("at"), message, Phrase("count its letters from 1, without spaces or hyphens"))

    def solve(self, wanted: str = "") -> Solved:
        answer = "".join(letters_of(each.word)[each.at - 1] for each in self.joined("words"))
        return Solved([answer.upper()] if answer else [])

    def explain(self, say: PuzzleWording) -> list[str]:
        return [
            say("words_step", number=n, word=as_written(each.word), letter=in_boxes(each.word)[each.at - 1])
            for n, each in enumerate(self.joined("words"), 1)
        ]

    def notes(self, piece: WordsPiece, say: PuzzleWording) -> list[str]:
        return [say("words_sharp_s")] if any("ẞ" in in_boxes(each.word) for each in piece.words) else []

    def entries(self, piece: WordsPiece, say: PuzzleWording) -> list[Entry]:
        numbered = ((n, each) for n, each in enumerate(self.joined("words"), 1) if each in piece.words)
        return [Entry("question", say.text(e.clue), str(n), word=in_boxes(e.word), at=e.at) for n, e in numbered]

    def asked(self, say: PuzzleWording) -> list[Asked]:
        return [
            Asked(n, say.text(each.clue), answer=as_written(each.word))
            for n, each in enumerate(self.joined("words"), 1)
        ]

    @staticmethod
    def choose(request: DealRequest, length: int) -> str:
        raise CannotDeal(Phrase("its letters must spell something"), Phrase("give this solution an `answer`"))

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        request.need("", 24)
        clues = request.keys(WordsDefinition).words
        taken = dict[str, int]()
        # Shorter words are for children, and longer ones for enthusiasts.
        words = sorted(clues, key=lambda word: (request.level - 2) * -len(word) + request.chance.uniform(0, 5))

        def places(word: str, position: int) -> Iterator[int]:
            letter = bare_letters(request.answer[position])
            return (at for at, own in enumerate(letters_of(word), 1) if bare_letters(own) == letter)

        def give_word(position: int, tried: set[str]) -> bool:
            """Finds a word for this letter of the answer.

            If its word has been taken, the letter that took it looks for another.
            """
            for word in (word for word in words if word not in tried and any(places(word, position))):
                tried.add(word)
                if word not in taken or give_word(taken[word], tried):
                    taken[word] = position
                    return True
            return False

        for position, letter in enumerate(request.answer):
            if not give_word(position, set()):
                message = Phrase("no word is left to give the `{letter}` of its answer", letter=letter)
                raise CannotDeal(message, Phrase("add one with that letter to its `words`, as `word: clue`"))
        rows = [
            {
                "word": word,
                "clue": clues[word],
                "at": min(places(word, taken[word]), key=lambda at: abs(2 * at - len(word))),
            }
            for word in sorted((word for word in words if word in taken), key=taken.__getitem__)
        ]
        return [{"words": share} for share in request.share(rows)]
