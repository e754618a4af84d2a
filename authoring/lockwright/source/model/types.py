"""The types of a source's keys. Each says what a key holds, how it is read, and how it is used."""

from typing import Annotated, TypeVar

from lockwright.findings import Findings
from lockwright.source.model import values
from lockwright.source.model.shapes import Media, Space, Usage
from lockwright.source.model.validators import ListOrOne, Value, any_case, checked_by, of_type
from lockwright.source.model.values import LARGEST_WHOLE_NUMBER, ModifierValue, Read
from lockwright.source.yaml.nodes import Items, Node, Scalar
from lockwright.source.yaml.slips import warn_if_joined, warn_if_split

T = TypeVar("T")
OneOrMore = Annotated[list[T], ListOrOne()]
WithCommas = Annotated[list[T], ListOrOne(commas=True)]


def choice(*words: str) -> Value:
    """Annotates one of these words, in any letter case."""
    in_any_case = {"type": "string", "pattern": f"^({'|'.join(map(any_case, words))})$"}
    return Value(values.one_of(*words), {"anyOf": [{"enum": list(words)}, in_any_case]}, kind="choice", choices=words)


def integer(low: int, high: int = LARGEST_WHOLE_NUMBER) -> Value:
    """Annotates a whole number from `low` to `high`."""
    return Value(values.whole(low, high), of_type("integer"), kind="number")


def decimal(low: float, high: float) -> Value:
    """Annotates any number from `low` to `high`."""
    return Value(values.decimal(low, high), of_type("number"), kind="number")


def minutes(low: float) -> Value:
    """Annotates a time of at least `low` minutes."""
    return Value(values.minutes(low), of_type("number"), kind="number")


def text(read: Read[object]) -> Value:
    """Annotates any other value that is typed as one text, and that `read` understands."""
    return Value(read, of_type("number", "boolean"), kind="text")


def name_of(names: Space, read: Read[Scalar] = values.read_name) -> Value:
    """Annotates a name from this set of names."""
    return Value(read, of_type("number", "boolean"), kind="name", names=names)


def file_of(media: Media) -> Value:
    """Annotates the path of a file."""
    return Value(values.read_word, of_type("number", "boolean"), kind="file", names="file", media=media)


def _warn_of_slips(node: Node, findings: Findings, are_sentences: bool) -> None:
    if isinstance(node, Items):
        warn_if_split(node, findings, are_sentences)
    elif isinstance(node, Scalar):
        warn_if_joined(node, findings, is_list=True)


Text = Annotated[Scalar, text(values.read_text)]  # the same in every language
Label = Annotated[Text, Usage(translation="wanted")]
Title = Annotated[Label, Usage(kind="prose")]
Prose = Annotated[Title, Usage(is_long=True)]
Answer = Annotated[Label, Usage(has_formulas=True)]
Answers = Annotated[OneOrMore[Answer], checked_by(lambda node, findings: _warn_of_slips(node, findings, False))]
Hints = Annotated[OneOrMore[Prose], checked_by(lambda node, findings: _warn_of_slips(node, findings, True))]
Expression = Text  # it is parsed where its names are known
Rule = Annotated[Expression, Usage(has_formulas=True)]
Words = WithCommas[Text]
Labels = WithCommas[Label]
Rules = WithCommas[Annotated[Scalar, text(values.read_name)]]
Thing = Annotated[Scalar, name_of("thing")]
Things = WithCommas[Thing]
Moments = Annotated[WithCommas[Annotated[Scalar, name_of("thing", values.read_text)]], Usage(is_condition=True)]
Ending = Annotated[Scalar, name_of("ending")]
Layout = Annotated[Scalar, name_of("layout")]
Image = Annotated[Scalar, file_of("image")]
Art = Annotated[Image, Usage(translation="optional")]
Sound = Annotated[Scalar, file_of("sound"), Usage(translation="optional")]
Flag = Annotated[bool, Value(values.read_flag, of_type("boolean"), kind="flag")]
Count = Annotated[int, integer(0)]
Level = Annotated[int, integer(1, 3)]
Range = Annotated[range, text(values.read_range)]
Minutes = Annotated[float, minutes(0)]
SignedMinutes = Annotated[float, minutes(-10_000)]
Colour = Annotated[str, Value(values.read_colour, of_type("number"), kind="colour")]
Point = Annotated[list[float], Value(values.read_point, of_type("array"), kind="point")]
Modifiers = Annotated[
    dict[Scalar, Annotated[ModifierValue, text(values.read_modifier)]],
    Value(values.read_modifiers, {"type": "object", "additionalProperties": of_type("number", "boolean")}),
    Usage(names="thing", defines=True, first="blue"),
]
