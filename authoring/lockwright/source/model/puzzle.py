"""The keys of a solution's `puzzle`, and of the data on each of its pieces."""

from dataclasses import replace
from typing import Annotated

from lockwright.findings import Findings, Phrase
from lockwright.source.model import values as v
from lockwright.source.model.part import Part, key, named
from lockwright.source.model.shapes import of_type
from lockwright.source.yaml.nodes import Items, Mapping, Node, Scalar

# Each is the module of that name in puzzles/kinds/.
KINDS = ("cipher", "maze", "count", "overlay", "tries", "logic", "equations", "words", "quiz")
ALPHABETS = ("signs", "pigpen", "morse", "braille", "semaphore", "wheel")
WALLS = ("hedges", "stone", "pipes")


def _read_rows(node: Node, findings: Findings) -> list[Scalar]:
    if isinstance(node, Items) and None in node:
        message = Phrase("a row is empty; one that starts with `#` is taken for a comment")
        raise v.Slip(node, message, Phrase("put each row in quotes"))
    rows = [row for row in node.parts("\n") if row] if isinstance(node, Scalar) else v.listed(node)
    return [v.scalar(row, Phrase("a row in quotes")) for row in rows]


def _read_glossary(node: Node, findings: Findings) -> dict[Scalar, Scalar]:
    """A mapping, or a list of `word: text`, which is how a translation has it."""
    entries: dict[Scalar, Scalar] = {}
    for item in v.listed(node):
        if isinstance(item, Scalar) and ": " in item:
            entries[item.part(0, item.index(": "))] = v.read_text(item.part(item.index(": ") + 1, len(item)), findings)
        elif isinstance(item, Mapping):
            entries |= _TEXTS.read(item, findings)
        else:
            raise v.Misplaced(item, Phrase("expected `word: text` here"), Phrase("write `Mars: The red planet`"))
    return entries


_TEXTS = v.map_of(v.PROSE, "{Mars: The red planet}", read_key=v.read_text)
Glossary = Annotated[
    dict[Scalar, Scalar], replace(_TEXTS, read=_read_glossary, accepts=of_type("object", "array"), translation="wanted")
]
Choices = Annotated[list[Scalar], v.list_of(v.PROSE)]
Level = Annotated[int, v.integer(1, 3)]
Small = Annotated[int, v.integer(1, 999)]


class Try(Part, required="digits placed misplaced", one_line=True):
    noun = Phrase("a try")

    digits: v.Text = key("The code that was tried.", "")
    placed: v.Count = key("How many of its digits are right, and in place.", 0)
    misplaced: v.Count = key("How many more are right, but elsewhere.", 0)


class Fact(Part, one_line=True):
    noun = Phrase("a fact")

    same: v.Words = key("Two values that are in one place.", [])
    differ: v.Words = key("Two values that are not.", [])
    before: v.Words = key("Two values, of which the first comes somewhere before the second.", [])
    beside: v.Words = key("Two values in neighbouring places.", [])


class Word(Part, required="word clue at"):
    noun = Phrase("a word")

    word: v.Label = key("The word.", "")
    clue: v.Title = key("Its clue.", "")
    at: Small = key("Which of its letters is marked, counted from 1.", 1)


class Choice(Part, required="text mark"):
    noun = Phrase("a choice")

    text: v.Title = key("What it says.", "")
    mark: v.Text = key("The digit or letter beside it.", "")
    right: v.Flag = key("Whether it is right.", False)


class Marked(Part, required="text choices"):
    noun = Phrase("a question")

    text: v.Prose = key("The question.", "")
    choices: Annotated[list[Choice], v.list_of(Choice.shape)] = key("Its choices, as they are printed.", [])


class Question(Part, required="text right wrong"):
    noun = Phrase("a question")

    text: v.Prose = key("The question.", "")
    right: Choices = key("The right choice, or each that must be picked.", [])
    wrong: Choices = key("The wrong choices.", [])


class Piece(Part):
    noun = Phrase("a piece")

    message: v.Words = key("For a cipher: its signs, in order.", [])
    meanings: Annotated[dict[Scalar, Scalar], v.map_of(v.TEXT, "{sun: 3}", read_key=v.read_text)] = key(
        "For a cipher: the character that each sign stands for.", {}, alias="key", first="0"
    )
    rows: Annotated[list[Scalar], replace(v.list_of(v.TEXT), read=_read_rows)] = key("For a maze or an overlay.", [])
    top: Small = key("For a maze: the row of the whole at which this part begins.", 1)
    left: Small = key("For a maze: the column at which it begins.", 1)
    things: Annotated[dict[Scalar, int], v.map_of(v.integer(0, 999), "{key: 3}", read_key=v.read_text)] = key(
        "For a count: how many there are of each.", {}, first=1
    )
    holes: Annotated[list[list[int]], v.list_of(v.list_of(v.integer(0, 999), commas=True))] = key(
        "For an overlay's mask: `[row, column]` of each.", []
    )
    tries: Annotated[list[Try], v.list_of(Try.shape)] = key("Codes that were tried, and how near each came.", [])
    groups: Annotated[
        dict[Scalar, list[Scalar]], v.map_of(v.list_of(v.TEXT, commas=True), "{door: [1, 2]}", read_key=v.read_text)
    ] = key("For logic: the values of each group. The first group is the places.", {}, first=["1"])
    facts: Annotated[list[Fact], v.list_of(Fact.shape)] = key("For logic: what is known.", [])
    lines: Annotated[list[Scalar], v.list_of(v.TEXT)] = key("Equations, such as `key + key * star = 11`.", [])
    ask: v.Words = key("The things, values or unknowns that make up the answer, in order.", [])
    words: Annotated[list[Word], v.list_of(Word.shape)] = key("Words to find from their clues.", [])
    questions: Annotated[list[Marked], v.list_of(Marked.shape)] = key("Questions, with a mark on each choice.", [])


class Definition(Part, required="kind", in_view="kind"):
    noun = Phrase("a puzzle")

    kind: Annotated[str, v.choice(*KINDS)] = key("Which kind of puzzle it is.", "")
    pieces: v.Things = key("The cards over which Lockwright deals it.", [], is_condition=True)
    level: Level = key("1 for a child of eight, 3 for enthusiasts.", 2)
    seed: v.Text | None = key("Any word or number. Another seed deals another puzzle.")
    given: Annotated[dict[Scalar, Piece], named(Piece, "thing")] = key(
        "In place of `pieces`: your own puzzle, as the data on each card.", {}, defines=False, is_condition=True
    )
    alphabet: Annotated[str, v.choice(*ALPHABETS)] = key("For a cipher: its signs.", "signs")
    walls: Annotated[str, v.choice(*WALLS)] | None = key("For a maze: how it is drawn. By default, to suit the theme.")
    instructions: Choices = key("In place of the one that is printed on each piece, in their order.", [])
    things: v.Words = key("The things or signs to deal with, in place of any of Lockwright's.", [])
    pictures: Annotated[dict[Scalar, Scalar], v.map_of(v.file_of("image"), "{key: art/key.png}")] = key(
        "Your own picture for a thing or a sign.", {}, first=""
    )
    labels: Glossary = key("What a thing or a value is called, if not by its name.", {}, first="?")
    words: Glossary = key("To deal `words`: each word, with its clue.", {}, first="?")
    questions: Annotated[list[Question], v.list_of(Question.shape)] = key("To deal a `quiz`.", [])
