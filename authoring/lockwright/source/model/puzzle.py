"""The keys of a solution's `puzzle`, and of the data on each of its pieces."""

from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from lockwright.findings import Findings, Phrase
from lockwright.source.model import types as t
from lockwright.source.model import values
from lockwright.source.model.part import Part, key
from lockwright.source.model.validators import PartsByName, ValuesByName, of_type, read_by
from lockwright.source.yaml.nodes import Items, Mapping, Node, Scalar, mapping_at

# Each is the module of that name in puzzles/kinds/.
KINDS = ("cipher", "maze", "count", "overlay", "tries", "logic", "equations", "words", "quiz")
ALPHABETS = ("signs", "pigpen", "morse", "braille", "semaphore", "wheel")
WALLS = ("hedges", "stone", "pipes")


def _read_rows(node: Node, findings: Findings) -> list[Scalar]:
    if isinstance(node, Items) and None in node:
        message = Phrase("a row is empty; one that starts with `#` is taken for a comment")
        raise values.ValueFault(node, message, Phrase("put each row in quotes"))
    rows = [row for row in node.parts("\n") if row] if isinstance(node, Scalar) else values.listed(node)
    return [values.scalar(row, Phrase("a row in quotes")) for row in rows]


def _glossary_as_a_mapping(node: Node) -> Mapping:
    """A glossary is a mapping, or a list of `word: text`, which is how a translation has it."""
    entries = mapping_at(node.span)
    for item in values.listed(node):
        if isinstance(item, Scalar) and ": " in item:
            entries[item.part(0, item.index(": "))] = item.part(item.index(": ") + 1, len(item))
        elif isinstance(item, Mapping):
            entries |= item
        else:
            raise values.Misplaced(item, Phrase("expected `word: text` here"), Phrase("write `Mars: The red planet`"))
    return entries


Glossary = Annotated[
    dict[Scalar, t.Title],
    ValuesByName("{Mars: The red planet}", values.read_text, translation="wanted"),
    BeforeValidator(_glossary_as_a_mapping),
    WithJsonSchema(of_type("object", "array")),
]
Tally = Annotated[int, t.integer(0, 999)]
Choices = t.OneOrMore[t.Title]
Level = Annotated[int, t.integer(1, 3)]
Small = Annotated[int, t.integer(1, 999)]


class Try(Part, required="digits placed misplaced", one_line=True):
    noun = Phrase("a try")

    digits: t.Text = key("The code that was tried.", "")
    placed: t.Count = key("How many of its digits are right, and in place.", 0)
    misplaced: t.Count = key("How many more are right, but elsewhere.", 0)


class Fact(Part, one_line=True):
    noun = Phrase("a fact")

    same: t.Words = key("Two values that are in one place.", [])
    differ: t.Words = key("Two values that are not.", [])
    before: t.Words = key("Two values, of which the first comes somewhere before the second.", [])
    beside: t.Words = key("Two values in neighbouring places.", [])


class Word(Part, required="word clue at"):
    noun = Phrase("a word")

    word: t.Label = key("The word.", "")
    clue: t.Title = key("Its clue.", "")
    at: Small = key("Which of its letters is marked, counted from 1.", 1)


class Choice(Part, required="text mark"):
    noun = Phrase("a choice")

    text: t.Title = key("What it says.", "")
    mark: t.Text = key("The digit or letter beside it.", "")
    right: t.Flag = key("Whether it is right.", False)


class Marked(Part, required="text choices"):
    noun = Phrase("a question")

    text: t.Prose = key("The question.", "")
    choices: t.OneOrMore[Choice] = key("Its choices, as they are printed.", [])


class Question(Part, required="text right wrong"):
    noun = Phrase("a question")

    text: t.Prose = key("The question.", "")
    right: Choices = key("The right choice, or each that must be picked.", [])
    wrong: Choices = key("The wrong choices.", [])


class Piece(Part):
    noun = Phrase("a piece")

    message: t.Words = key("For a cipher: its signs, in order.", [])
    meanings: Annotated[dict[Scalar, t.Text], ValuesByName("{sun: 3}", values.read_text)] = key(
        "For a cipher: the character that each sign stands for.", {}, alias="key", first="0"
    )
    rows: Annotated[t.OneOrMore[t.Text], read_by(_read_rows)] = key("For a maze or an overlay.", [])
    top: Small = key("For a maze: the row of the whole at which this part begins.", 1)
    left: Small = key("For a maze: the column at which it begins.", 1)
    things: Annotated[dict[Scalar, Tally], ValuesByName("{key: 3}", values.read_text)] = key(
        "For a count: how many there are of each.", {}, first=1
    )
    holes: t.OneOrMore[t.WithCommas[Tally]] = key("For an overlay's mask: `[row, column]` of each.", [])
    tries: t.OneOrMore[Try] = key("Codes that were tried, and how near each came.", [])
    groups: Annotated[dict[Scalar, t.Words], ValuesByName("{door: [1, 2]}", values.read_text)] = key(
        "For logic: the values of each group. The first group is the places.", {}, first=["1"]
    )
    facts: t.OneOrMore[Fact] = key("For logic: what is known.", [])
    lines: t.OneOrMore[t.Text] = key("Equations, such as `key + key * star = 11`.", [])
    ask: t.Words = key("The things, values or unknowns that make up the answer, in order.", [])
    words: t.OneOrMore[Word] = key("Words to find from their clues.", [])
    questions: t.OneOrMore[Marked] = key("Questions, with a mark on each choice.", [])


class Definition(Part, required="kind", in_view="kind"):
    noun = Phrase("a puzzle")

    kind: Annotated[str, t.choice(*KINDS)] = key("Which kind of puzzle it is.", "")
    pieces: t.Things = key("The cards over which Lockwright deals it.", [], is_condition=True)
    level: Level = key("1 for a child of eight, 3 for enthusiasts.", 2)
    seed: t.Text | None = key("Any word or number. Another seed deals another puzzle.")
    given: Annotated[dict[Scalar, Piece], PartsByName("thing")] = key(
        "In place of `pieces`: your own puzzle, as the data on each card.", {}, defines=False, is_condition=True
    )
    alphabet: Annotated[str, t.choice(*ALPHABETS)] = key("For a cipher: its signs.", "signs")
    walls: Annotated[str, t.choice(*WALLS)] | None = key("For a maze: how it is drawn. By default, to suit the theme.")
    instructions: Choices = key("In place of the one that is printed on each piece, in their order.", [])
    things: t.Words = key("The things or signs to deal with, in place of any of Lockwright's.", [])
    pictures: Annotated[dict[Scalar, t.Image], ValuesByName("{key: art/key.png}")] = key(
        "Your own picture for a thing or a sign.", {}, first=""
    )
    labels: Glossary = key("What a thing or a value is called, if not by its name.", {}, first="?")
    words: Glossary = key("To deal `words`: each word, with its clue.", {}, first="?")
    questions: t.OneOrMore[Question] = key("To deal a `quiz`.", [])
