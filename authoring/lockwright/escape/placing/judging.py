"""Whether a puzzle, as players see it, has exactly one answer, and that answer opens its lock."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.entering import AnswerInput
from lockwright.escape.placing.laying import SeenPuzzle
from lockwright.escape.placing.solving import solved
from lockwright.findings import Phrase, Span
from lockwright.puzzles.kind import Kind, Solved
from lockwright.runtime.text.plain import fold
from lockwright.source.model.escape import Solution
from lockwright.source.model.pieces import RulesPiece
from lockwright.source.model.puzzle import Definition, WordsDefinition

MOST_PIECES = 12


class PuzzleFault(NamedTuple):
    """Something that is wrong with a puzzle, with all that its finding needs."""

    rule: str
    span: Span
    message: Phrase
    hint: Phrase
    card: str = ""  # that it concerns, if not the lock


def faults_of_keys(solution: Solution, definition: Definition) -> Iterator[PuzzleFault]:
    """Yields what is wrong with how a puzzle is defined, before anything is dealt or solved."""
    if not definition.kind:
        return
    cards = list(definition.given) or definition.pieces
    if bool(definition.pieces) == bool(definition.given) and not definition.origin.broken:
        hint = Phrase("list its cards under `pieces` to have it dealt, or put your own data under `given`")
        yield PuzzleFault("schema", definition.origin.span, Phrase("a puzzle has either `pieces` or `given`"), hint)
    if len(set(map(fold, cards))) < len(cards) or len(cards) > MOST_PIECES:
        message = Phrase("a puzzle lies on up to {most} different cards", most=MOST_PIECES)
        yield PuzzleFault("schema", definition.where("pieces"), message, Phrase("list fewer `pieces`"))
    if solution.equals:
        message = Phrase("a solution has `equals` or a `puzzle`, not both")
        yield PuzzleFault("schema", solution.where("equals"), message, Phrase("remove one of the two"))


def fault_of_looks(seen: SeenPuzzle, definition: Definition, files: Mapping[str, bytes]) -> PuzzleFault | None:
    """Returns the fault of a puzzle whose things players cannot make out, or cannot tell apart."""
    if alike := seen.look_alikes(files):
        message: Phrase | None = Phrase("players cannot tell two things apart: {how}", how=seen.likeness_of(*alike))
    else:
        message = seen.unclear_thing(files)
    if message is None:
        return None
    hint = Phrase("give each thing a label and a picture of its own")
    return PuzzleFault("ambiguous-puzzle", definition.where("labels"), message, hint)


def fault_of_answers(
    result: Solved, typed: str, lock: AnswerInput, solution: Solution, definition: Definition
) -> PuzzleFault | None:
    """Returns the fault of a puzzle that has no answer, has several, or has one that does not open its lock."""
    span = definition.where("kind")
    if not result.answers:
        message = Phrase("this puzzle has no answer: {why}", why=result.why)
        return PuzzleFault("impossible-puzzle", span, message, Phrase("change or remove one of its clues"))
    found, *others = result.answers
    if others:
        message = Phrase(
            "this puzzle has more than one answer: {first} and {second} both fit", first=found, second=others[0]
        )
        hint = Phrase("to keep {first} and rule out {second}, {clue}", first=found, second=others[0], clue=result.why)
        return PuzzleFault("ambiguous-puzzle", span, message + result.detail, hint)
    if solution.answer:
        span = solution.where("answer")
    if not lock.accepts(found, typed):
        message = Phrase("this puzzle's answer is {found}, and not {typed}", found=found, typed=typed)
        hint = Phrase("mend its clues; or leave out the `answer`, to have it worked out")
        if lock.is_riddle:
            hint = Phrase("mend its clues; or give the card that it reveals the `number` {found}", found=found)
        return PuzzleFault("wrong-answer", span, message, hint)
    if not lock.shows(found):
        message = Phrase("this puzzle gives {found}, and no control of the machine shows that", found=found)
        hint = Phrase("write the answer in labels; if your art says to count the controls, add `by: position`")
        return PuzzleFault("wrong-answer", span, message, hint)
    return None


def needless_pieces(puzzle: Kind, definition: Definition, answers: list[str]) -> Iterator[PuzzleFault]:
    """Yields a warning for each given piece without which the puzzle has the same one answer."""
    for name, piece in zip(definition.given, puzzle.pieces, strict=False):
        others = [other for other in puzzle.pieces if other is not piece]
        if others and solved(puzzle.with_pieces(others)).answers == answers:
            message = Phrase("this puzzle has the same one answer without `{card}`", card=name)
            hint = Phrase("move a clue that matters onto it; if it is a decoy, add `allow: [needless-piece]` to it")
            yield PuzzleFault("needless-piece", name.span, message, hint, name)


def unasked_words(seen: SeenPuzzle, definition: WordsDefinition) -> Iterator[PuzzleFault]:
    """Yields a fault for each of a dealt puzzle's `words` that is on no card."""
    dealt = {each.word for each in seen.puzzle.joined("words")}
    for word in definition.words:
        if word not in dealt:
            message = Phrase("the question whose answer is “{word}” is on no card", word=word)
            hint = Phrase("add one of its letters to this solution's `answer`, or take it out of `words`")
            yield PuzzleFault("unasked-question", word.span, message, hint)


def unshown_clues(draft: Draft, definition: Definition, cards: list[int]) -> Iterator[PuzzleFault]:
    """Yields a fault for each clue that has no words, on a card that has nothing else to show it with."""
    for (name, piece), card in zip(definition.given.items(), cards, strict=False):
        written = draft.written[card]
        if isinstance(piece, RulesPiece) and not (draft.has_art(card) or written.text or written.has("back")):
            for clue in (clue for clue in piece.clues if not clue.text and len(cards) == len(definition.given)):
                message = Phrase("this clue has no `text`, and `{name}` has no picture or text to show it", name=name)
                hint = Phrase("give the clue a `text`, or give its card the `art` or the `text` that shows it")
                yield PuzzleFault("unshown-clue", clue.where("rule"), message, hint, name)
