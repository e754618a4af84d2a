"""The keys of a solution's `puzzle`, for each kind of puzzle."""

from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from lockwright.findings import Phrase
from lockwright.source.model import types as t
from lockwright.source.model import values
from lockwright.source.model.kinds import OfKind
from lockwright.source.model.part import Part, key
from lockwright.source.model.pieces import PIECE_MODELS, AnyPiece, puzzle_has_no_key
from lockwright.source.model.validators import PartsByName, ValuesByName, of_type
from lockwright.source.yaml.nodes import Mapping, Node, Scalar, mapping_at

# Each is the module of that name in puzzles/kinds/.
KINDS = tuple(PIECE_MODELS)
DEALT_KINDS = tuple(kind for kind in KINDS if kind != "rules")
ALPHABETS = ("signs", "pigpen", "morse", "braille", "semaphore", "wheel")
WALLS = ("hedges", "stone", "pipes")


def _glossary_as_a_mapping(node: Node) -> Mapping:
    """Returns a glossary as a mapping.

    A glossary is a mapping, or a list of `word: text`, which is how a translation has it.
    """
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
Choices = t.OneOrMore[t.Title]


class Question(Part, required="text right wrong"):
    """The keys of a question that a quiz is dealt from."""

    noun = Phrase("a question")

    text: t.Prose = key("The question.", "")
    right: Choices = key("The right choice, or each that must be picked.", [])
    wrong: Choices = key("The wrong choices.", [])


class PiecePlace(Part, one_line=True):
    """The keys of the place that a piece has on its card's own art."""

    noun = Phrase("a piece's place")

    at: t.Point = key("Where its middle is on the art: `[across, down]`, each a fraction from 0 to 1.", [0.5, 0.5])
    size: Annotated[float, t.decimal(0.05, 2)] = key("Its width, as a fraction of the art's.", 0.7)
    height: Annotated[float, t.decimal(0.02, 2)] | None = key(
        "Its height, as a fraction of the art's. By default what it needs."
    )
    angle: Annotated[float, t.decimal(-360, 360)] = key("Degrees to turn it clockwise.", 0)
    ground: t.Colour | None = key("A colour to put behind it, where the art is too dark or too busy.")


class Definition(Part, required="kind", in_view="kind"):
    """A solution's `puzzle`. This class has the keys that every kind of puzzle has."""

    noun = Phrase("a puzzle")
    kind: Annotated[str, t.choice(*KINDS)] = key("Which kind of puzzle it is.", "")
    pieces: t.Things = key("The cards over which Lockwright deals it.", [], is_condition=True)
    level: t.Level = key("1 for a child of eight, 3 for enthusiasts.", 2)
    seed: t.Text | None = key("Any word or number. Another seed deals another puzzle.")
    given: Annotated[dict[Scalar, AnyPiece], PartsByName("thing")] = key(
        "In place of `pieces`: your own puzzle, as the data on each card.", {}, defines=False, is_condition=True
    )
    instructions: Choices = key("In place of the one that is printed on each piece, in their order.", [])
    places: Annotated[dict[Scalar, PiecePlace], PartsByName("thing", mentions=True)] = key(
        "The cards whose piece is drawn straight on the art, with no panel and no instruction.", {}
    )

    @classmethod
    def has_no_key(cls, name: str) -> tuple[Phrase, Phrase]:
        return puzzle_has_no_key(cls.__name__.removesuffix("Definition").lower(), name, cls)

    @property
    def style(self) -> str:
        """How its pieces are drawn, if its kind has several ways."""
        return ""

    @property
    def own_things(self) -> list[Scalar]:
        """The things or signs that the designer wants it dealt with."""
        return []

    @property
    def own_pictures(self) -> dict[Scalar, Scalar]:
        """The path of the designer's picture for each thing or sign that has one."""
        return {}

    @property
    def own_labels(self) -> dict[Scalar, Scalar]:
        """What the designer calls each thing that is not printed by its name."""
        return {}


def _labels_key() -> Any:
    return key("What a thing or a value is called, if not by its name.", {}, first="?")


class DefinitionWithThings(Definition):
    """The keys of a puzzle that shows things or signs."""

    things: t.Words = key("The things or signs to deal with, in place of any of Lockwright's.", [])
    pictures: Annotated[dict[Scalar, t.Image], ValuesByName("{key: art/key.png}")] = key(
        "Your own picture for a thing or a sign.", {}, first=""
    )
    labels: Glossary = _labels_key()

    @property
    def own_things(self) -> list[Scalar]:
        return self.things or list(self.pictures)

    @property
    def own_pictures(self) -> dict[Scalar, Scalar]:
        return self.pictures

    @property
    def own_labels(self) -> dict[Scalar, Scalar]:
        return self.labels


class CipherDefinition(DefinitionWithThings):
    """A message in signs, with keys to them."""

    alphabet: Annotated[str, t.choice(*ALPHABETS)] = key("For a cipher: its signs.", "signs")

    @property
    def style(self) -> str:
        return self.alphabet


class MazeDefinition(Definition):
    """A maze whose way through passes the characters of the answer."""

    walls: Annotated[str, t.choice(*WALLS)] | None = key("For a maze: how it is drawn. By default, to suit the theme.")

    @property
    def style(self) -> str:
        return self.walls or ""


class CountDefinition(DefinitionWithThings):
    """Scattered things to count."""

    @property
    def style(self) -> str:
        """A designer's own pictures are never tilted, since they may differ only in the way that they point."""
        return "upright" if self.pictures else ""


class OverlayDefinition(Definition):
    """A grid of characters, with masks to lay on it."""


class TriesDefinition(Definition):
    """A code to deduce from earlier tries."""


class LogicDefinition(DefinitionWithThings):
    """A row of places, with facts about what is where."""

    place_name: t.Label | None = key("For logic: what one of its places is called, if not a house: `berth`.")

    @property
    def style(self) -> str:
        return "plain" if self.place_name else ""


class EquationsDefinition(DefinitionWithThings):
    """Equations in which things stand for digits."""


class WordsDefinition(Definition):
    """Words to find from clues."""

    words: Glossary = key("To deal `words`: each word, with its clue.", {}, first="?")


class QuizDefinition(Definition):
    """Questions with choices."""

    questions: t.OneOrMore[Question] = key("To deal a `quiz`.", [])


class Unknowns(Part, required="names values", one_line=True):
    """The keys of some unknowns that take the same values."""

    noun = Phrase("some unknowns")
    names: t.Words = key("Their names.", [])
    values: t.Words = key("What each can be: a range such as `1-6`, or a list of numbers or of words.", [])
    different: t.Flag = key("Whether no two of them are equal.", False)


class RulesDefinition(Definition, required="kind unknowns ask given", in_order="kind unknowns ask * given"):
    """A designer's own puzzle: some unknowns, and a rule beside each clue."""

    unknowns: t.OneOrMore[Unknowns] = key("For rules: what players must find out.", [])
    ask: t.OneOrMore[t.Expression] = key("For rules: expressions whose values, one after another, are the answer.", [])
    labels: Glossary = _labels_key()

    @property
    def own_labels(self) -> dict[Scalar, Scalar]:
        return self.labels


DEFINITION_MODELS: dict[str, type[Definition]] = {
    "cipher": CipherDefinition,
    "maze": MazeDefinition,
    "count": CountDefinition,
    "overlay": OverlayDefinition,
    "tries": TriesDefinition,
    "logic": LogicDefinition,
    "equations": EquationsDefinition,
    "words": WordsDefinition,
    "quiz": QuizDefinition,
    "rules": RulesDefinition,
}
AnyDefinition = Annotated[Definition, OfKind(Definition, DEFINITION_MODELS)]
