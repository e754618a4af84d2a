"""The data on one card of a puzzle, for each kind of puzzle. A designer writes it under `given`, or it is dealt."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Self

from lockwright.findings import Findings, Phrase, listing, quoted
from lockwright.source.model import types as t
from lockwright.source.model import values
from lockwright.source.model.kinds import OfKind, kind_of_holder
from lockwright.source.model.part import Part, key
from lockwright.source.model.validators import ValuesByName, read_by
from lockwright.source.yaml.nodes import Items, Node, Scalar

Tally = Annotated[int, t.integer(0, 999)]
Small = Annotated[int, t.integer(1, 999)]
Rename = Callable[[str], str]
_UNKNOWN = re.compile(r"[^\W\d]\w*")  # in an equation


def _read_rows(node: Node, findings: Findings) -> list[Scalar]:
    if isinstance(node, Items) and None in node:
        message = Phrase("a row is empty; one that starts with `#` is taken for a comment")
        raise values.ValueFault(node, message, Phrase("put each row in quotes"))
    rows = [row for row in node.parts("\n") if row] if isinstance(node, Scalar) else values.listed(node)
    return [values.scalar(row, Phrase("a row in quotes")) for row in rows]


class Try(Part, required="digits placed misplaced", one_line=True):
    """The keys of one code that was tried."""

    noun = Phrase("a try")

    digits: t.Text = key("The code that was tried.", "")
    placed: t.Count = key("How many of its digits are right, and in place.", 0)
    misplaced: t.Count = key("How many more are right, but elsewhere.", 0)


class Fact(Part, one_line=True):
    """The keys of one fact in a logic puzzle. Only one of them may be written."""

    noun = Phrase("a fact")

    same: t.Words = key("Two values that are in one place.", [])
    differ: t.Words = key("Two values that are not.", [])
    before: t.Words = key("Two values, of which the first comes somewhere before the second.", [])
    beside: t.Words = key("Two values in neighbouring places.", [])


class Word(Part, required="word clue at"):
    """The keys of one word to find, as its piece has it."""

    noun = Phrase("a word")

    word: t.Label = key("The word.", "")
    clue: t.Title = key("Its clue.", "")
    at: Small = key("Which of its letters is marked, counted from 1.", 1)


class Choice(Part, required="text mark"):
    """The keys of one choice, as its piece has it."""

    noun = Phrase("a choice")

    text: t.Title = key("What it says.", "")
    mark: t.Text = key("The digit or letter beside it.", "")
    right: t.Flag = key("Whether it is right.", False)


class Marked(Part, required="text choices"):
    """The keys of a question whose choices have their marks, as its piece has it."""

    noun = Phrase("a question")

    text: t.Prose = key("The question.", "")
    choices: t.OneOrMore[Choice] = key("Its choices, as they are printed.", [])


def _ask_key() -> Any:
    return key("The things, values or unknowns that make up the answer, in order.", [])


def _renamed(names: list[Scalar], rename: Rename) -> list[Scalar]:
    return [Scalar(rename(name), name.span) for name in names]


class Piece(Part):
    """The data on one card of a puzzle. Each kind has a subclass, which is named after it."""

    noun = Phrase("a piece")

    @classmethod
    def has_no_key(cls, name: str) -> tuple[Phrase, Phrase]:
        return puzzle_has_no_key(cls.__name__.removesuffix("Piece").lower(), name, cls)

    def names(self) -> list[str]:
        """Returns every name of a thing, a sign or a value that it shows, once each, those that it declares first."""
        return list(dict.fromkeys(map(str, self._names())))

    def _names(self) -> list[str]:
        return []

    def renamed(self, rename: Rename) -> Self:
        """Returns a copy in which each of those names is replaced by what `rename` makes of it."""
        return self.model_copy(update=self._renamed_keys(rename))

    def _renamed_keys(self, rename: Rename) -> dict[str, object]:
        return {}


def puzzle_has_no_key(kind: str, name: str, model: type[Part]) -> tuple[Phrase, Phrase]:
    """Returns the message and the remedy for a key that belongs to another kind of puzzle."""
    message = Phrase("a puzzle of kind `{kind}` has no `{key}`", kind=kind, key=name)
    return message, Phrase("it takes {keys}", keys=listing(map(quoted, model.shape.keys), most=12))


class CipherPiece(Piece):
    """A message in signs, a key to some signs, or both."""

    message: t.Words = key("For a cipher: its signs, in order.", [])
    meanings: Annotated[dict[Scalar, t.Text], ValuesByName("{sun: 3}", values.read_text)] = key(
        "For a cipher: the character that each sign stands for.", {}, alias="key", first="0"
    )

    def _names(self) -> list[str]:
        return [*self.meanings, *self.message]

    def _renamed_keys(self, rename: Rename) -> dict[str, object]:
        meanings = dict(zip(_renamed(list(self.meanings), rename), self.meanings.values(), strict=True))
        return {"message": _renamed(self.message, rename), "meanings": meanings}


class PieceWithRows(Piece):
    """The key of a piece that is a grid of characters."""

    rows: Annotated[t.OneOrMore[t.Text], read_by(_read_rows)] = key("For a maze or an overlay.", [])


class MazePiece(PieceWithRows):
    """One part of a maze, with its place in the whole."""

    top: Small = key("For a maze: the row of the whole at which this part begins.", 1)
    left: Small = key("For a maze: the column at which it begins.", 1)


class CountPiece(Piece):
    """Things that lie scattered, and perhaps which of them are to be counted."""

    things: Annotated[dict[Scalar, Tally], ValuesByName("{key: 3}", values.read_text)] = key(
        "For a count: how many there are of each.", {}, first=1
    )
    ask: t.Words = _ask_key()

    def _names(self) -> list[str]:
        return [*self.things, *self.ask]

    def _renamed_keys(self, rename: Rename) -> dict[str, object]:
        things: Counter[Scalar] = Counter()  # things that come to have one name are counted together
        for name, number in zip(_renamed(list(self.things), rename), self.things.values(), strict=True):
            things[name] += number
        return {"things": dict(things), "ask": _renamed(self.ask, rename)}


class OverlayPiece(PieceWithRows):
    """A grid of characters, or a mask with holes to lay on it."""

    holes: t.OneOrMore[t.WithCommas[Tally]] = key("For an overlay's mask: `[row, column]` of each.", [])


class TriesPiece(Piece):
    """Codes that were tried on a lock."""

    tries: t.OneOrMore[Try] = key("Codes that were tried, and how near each came.", [])


class LogicPiece(Piece):
    """Facts about where things are, and perhaps the groups of things and what is asked."""

    groups: Annotated[dict[Scalar, t.Words], ValuesByName("{door: [1, 2]}", values.read_text)] = key(
        "For logic: the values of each group. The first group is the places.", {}, first=["1"]
    )
    facts: t.OneOrMore[Fact] = key("For logic: what is known.", [])
    ask: t.Words = _ask_key()

    def _names(self) -> list[str]:
        declared = [value for group in self.groups.values() for value in group]
        mentioned = [value for fact in self.facts for relation in fact.origin.nodes for value in fact.value(relation)]
        return [*declared, *mentioned, *self.ask]

    def _renamed_keys(self, rename: Rename) -> dict[str, object]:
        facts = [
            fact.model_copy(update={relation: _renamed(fact.value(relation), rename) for relation in fact.origin.nodes})
            for fact in self.facts
        ]
        groups = {name: _renamed(group, rename) for name, group in self.groups.items()}
        return {"groups": groups, "facts": facts, "ask": _renamed(self.ask, rename)}


class EquationsPiece(Piece):
    """Equations between things, and perhaps which things are asked."""

    lines: t.OneOrMore[t.Text] = key("Equations, such as `key + key * star = 11`.", [])
    ask: t.Words = _ask_key()

    def _names(self) -> list[str]:
        return [*(name for line in self.lines for name in _UNKNOWN.findall(line)), *self.ask]

    def _renamed_keys(self, rename: Rename) -> dict[str, object]:
        lines = [Scalar(_UNKNOWN.sub(lambda found: rename(found[0]), line), line.span) for line in self.lines]
        return {"lines": lines, "ask": _renamed(self.ask, rename)}


class WordsPiece(Piece):
    """Clues to words, each of which has one marked letter."""

    words: t.OneOrMore[Word] = key("Words to find from their clues.", [])


class QuizPiece(Piece):
    """Questions whose right choices spell the answer."""

    questions: t.OneOrMore[Marked] = key("Questions, with a mark on each choice.", [])


class Clue(Part, required="rule", shorthand="rule", in_order="text rule"):
    """The keys of one clue of a designer's own puzzle."""

    noun = Phrase("a clue")
    text: t.Prose | None = key(
        "What is printed for it. Left out, it stands for something that the card's art or text shows."
    )
    rule: t.Rule = key("What it means, such as `Doctor + 1 == Nun`.", "")


class RulesPiece(Piece):
    """The clues on one card of a designer's own puzzle."""

    clues: t.OneOrMore[Clue] = key("For rules: this card's clues.", [])


PIECE_MODELS: dict[str, type[Piece]] = {
    "cipher": CipherPiece,
    "maze": MazePiece,
    "count": CountPiece,
    "overlay": OverlayPiece,
    "tries": TriesPiece,
    "logic": LogicPiece,
    "equations": EquationsPiece,
    "words": WordsPiece,
    "quiz": QuizPiece,
    "rules": RulesPiece,
}
AnyPiece = Annotated[Piece, OfKind(Piece, PIECE_MODELS, kind_of_holder)]
