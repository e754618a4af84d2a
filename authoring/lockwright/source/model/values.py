"""The kinds of value that keys take. Each reads a node as typed, or raises Slip with the cause and a remedy."""

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Annotated, Generic, NamedTuple

from lockwright.findings import Findings, Phrase, Span, listing, nearest, quoted
from lockwright.runtime.text.plain import printable
from lockwright.source.disk.files import trimmed
from lockwright.source.model.shapes import Media, Read, Shape, Space, T, any_case, of_type, or_nothing
from lockwright.source.yaml.nodes import Items, Mapping, Node, Scalar
from lockwright.source.yaml.slips import QUOTE_IT, warn_if_cut, warn_if_joined, warn_if_split

LARGEST = 999_999
_EATEN = re.compile(r"[\a\b\f\r\v\x1b\x85\u2028\u2029]|\t[a-z]|\n(u|eq?|abla)\b")  # \alpha, \frac, \times, \nu...
COLOURS = {
    "black": "#000000", "white": "#ffffff", "grey": "#808080", "gray": "#808080", "red": "#c62f2f",
    "blue": "#1f62b8", "green": "#23803f", "yellow": "#f2c230", "orange": "#e07b1a", "purple": "#71459c",
    "brown": "#7b4f2c", "pink": "#e58fb0",
}  # fmt: skip


class Slip(Exception):
    def __init__(self, node: Node, message: Phrase, hint: Phrase) -> None:
        self.span: Span = node.span
        self.message, self.hint = message, hint

    def report(self, findings: Findings) -> None:
        findings.add("schema", self.span, self.message, self.hint)


class Misplaced(Slip):
    """Not a wrong value, but no value of this form at all. A slip of typing nearby may be the cause."""

    def report(self, findings: Findings) -> None:
        findings.misplaced(self.span, self.message, self.hint)


class Pair(NamedTuple):
    """One combination of a `from`."""

    first: Scalar
    second: Scalar
    span: Span


class ModifierValue(NamedTuple):
    colour: str
    value: int | None


def scalar(node: Node, what: str) -> Scalar:
    if isinstance(node, Scalar):
        return node
    found = Phrase("a list") if isinstance(node, Items) else Phrase("a mapping (`key: value`)")
    raise Misplaced(
        node,
        Phrase("expected {what} here, but this is {found}", what=what, found=found),
        Phrase("write {what}", what=what),
    )


def listed(node: Node) -> list[Node]:
    return [item for item in node if item is not None] if isinstance(node, Items) else [node]


@dataclass(frozen=True)
class each(Generic[T]):
    """A list, or one item alone. A bad item is reported and the others are kept."""

    read: Read[T]
    commas: bool = False

    def __call__(self, node: Node, findings: Findings) -> list[T]:
        items = listed(node)
        if self.commas and isinstance(node, Scalar):
            items = [part for part in node.parts(",") if part]
        values = []
        for item in items:
            try:
                values.append(self.read(item, findings))
            except Slip as slip:
                slip.report(findings)
        return values


def read_text(node: Node, findings: Findings) -> Scalar:
    if not isinstance(node, Scalar):
        cause = Phrase("that opens with `[`") if isinstance(node, Items) else Phrase("with a colon in it")
        if isinstance(node, Mapping) and node.bracketed and not any(node.values()):
            cause = Phrase("that opens with `{`")
        raise Misplaced(node, Phrase("expected one text here; a text {cause} needs quotes", cause=cause), QUOTE_IT)
    if "{$" in node and any(_EATEN.search(formula) for formula in re.findall(r"(?s)\{\$.*?\$\}", node)):
        message = Phrase('inside "double quotes" a backslash is an escape, and it has eaten part of this formula')
        raise Slip(node, message, Phrase("put the text in 'single quotes'"))
    warn_if_cut(node, findings)
    warn_if_joined(node, findings)
    return Scalar(printable(trimmed(node).replace("\t", " "), keep_lines=True), node.span, node.plain)


def texts(sentences: bool) -> Read[list[Scalar]]:
    def read(node: Node, findings: Findings) -> list[Scalar]:
        if isinstance(node, Items):
            warn_if_split(node, findings, sentences)
        elif isinstance(node, Scalar):
            warn_if_joined(node, findings, is_list=True)
        return each(read_text)(node, findings)

    return read


def read_word(node: Node, findings: Findings) -> Scalar:
    return scalar(node, Phrase("one value"))


def is_name(text: str) -> bool:
    return bool(text) and all(c.isalnum() or c in "-_" or unicodedata.category(c)[0] == "M" for c in text)


def read_name(node: Node, findings: Findings) -> Scalar:
    name = scalar(node, Phrase("a name"))
    if not is_name(name):
        hint = Phrase("a name has only letters, digits, `-` and `_`; put commas between several")
        raise Misplaced(name, Phrase("`{name}` is not a name", name=name), hint)
    return name


def read_pair(node: Node, findings: Findings) -> Pair:
    sides = scalar(node, "`a + b`").parts("+")
    if len(sides) != 2 or not all(sides):
        raise Slip(
            node,
            Phrase("`{node}` is not a combination", node=node),
            Phrase("write two names with a plus between them: `key + chest`"),
        )
    return Pair(read_name(sides[0], findings), read_name(sides[1], findings), node.span)


def whole(low: int, high: int = LARGEST) -> Read[int]:
    def read(node: Node, findings: Findings) -> int:
        text = scalar(node, Phrase("a whole number"))
        if not re.fullmatch(r"[-+]?[0-9]{1,12}(\.0+)?", text.strip()) or not low <= float(text) <= high:
            raise Slip(
                node,
                Phrase("`{text}` is not a whole number from {low} to {high:,}", text=text, low=low, high=high),
                Phrase("write the number in digits"),
            )
        return int(float(text))

    return read


def decimal(low: float, high: float) -> Read[float]:
    def read(node: Node, findings: Findings) -> float:
        text = scalar(node, Phrase("a number")).strip().replace("−", "-")
        if not re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", text) or not low <= float(text) <= high:
            raise Slip(
                node,
                Phrase("`{text}` is not a number from {low:g} to {high:g}", text=text, low=low, high=high),
                Phrase("write it in digits, such as 0.5"),
            )
        return float(text)

    return read


def minutes(low: float) -> Read[float]:
    def read(node: Node, findings: Findings) -> float:
        if clock := re.fullmatch(r"([+-]?)([0-9]{1,4}):([0-5][0-9])", scalar(node, "a number of minutes")):
            node = Scalar(f"{clock[1]}{int(clock[2]) + int(clock[3]) / 60:.6f}", node.span)
        elif spelt := re.fullmatch(r"(?i)(\S+?) *(mins?\.?|minutes?|minuten|minutos?)", str(node)):
            node = Scalar(spelt[1], node.span)
        return decimal(low, 10_000)(node, findings)

    return read


def one_of(*words: str) -> Read[str]:
    def read(node: Node, findings: Findings) -> str:
        word = scalar(node, Phrase("one word")).strip().casefold()
        if word not in words:
            close = nearest(word, words)
            choices = Phrase("use {list}", list=listing((quoted(w) for w in words), "or", 12))
            raise Slip(
                node,
                Phrase("`{node}` is not one of the choices here", node=node),
                Phrase("did you mean `{close}`?", close=close) if close else choices,
            )
        return word

    return read


def read_flag(node: Node, findings: Findings) -> bool:
    return one_of("true", "false", "yes", "no", "on", "off")(node, findings) in ("true", "yes", "on")


def read_number(node: Node, findings: Findings) -> int | str:
    text = scalar(node, Phrase("a number or a letter")).strip()
    if re.fullmatch("[A-Za-z]", text):
        return text.upper()
    if not re.fullmatch(r"[0-9]{1,6}(\.0+)?", text):
        raise Slip(
            node,
            Phrase("`{text}` is not a card number", text=text),
            Phrase("write a whole number up to {largest:,}, or one letter A to Z", largest=LARGEST),
        )
    return int(float(text))


def read_range(node: Node, findings: Findings) -> range:
    ends = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:[-–]\s*([0-9]{1,6})\s*)?", scalar(node, "a range such as `1-99`"))
    if not ends or int(ends[1]) > int(ends[2] or ends[1]):
        raise Slip(
            node,
            Phrase("`{node}` is not a range of numbers", node=node),
            Phrase("write the lowest and the highest: `1-99`"),
        )
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)


def read_modifier(node: Node, findings: Findings) -> ModifierValue:
    text = scalar(node, Phrase("a colour and a value, such as `blue +6`"))
    found = re.fullmatch(r"(red|blue)\s*(?:\+?\s*([0-9]{1,6}))?", text.strip().casefold())
    if not found:
        raise Slip(
            node,
            Phrase("`{text}` is not a modifier", text=text),
            Phrase("write `blue +6` or `red +9`, or the colour alone"),
        )
    return ModifierValue(found[1], int(found[2]) if found[2] else None)


def read_modifiers(node: Node, findings: Findings) -> dict[Scalar, ModifierValue]:
    if not isinstance(node, Mapping):
        raise Slip(node, Phrase("each modifier needs a name"), Phrase("write `{spark: red +9}`"))
    modifiers = {}
    for name, value in node.items():
        try:
            modifiers[read_name(name, findings)] = read_modifier(name if value is None else value, findings)
        except Slip as slip:
            slip.report(findings)
            modifiers[name] = ModifierValue("", None)  # still a name, so that its uses raise no false alarm
    return modifiers


def by_name(read: Read[T], example: str, read_key: Read[Scalar] = read_name) -> Read[dict[Scalar, T]]:
    """Names, each with one value."""

    def read_all(node: Node, findings: Findings) -> dict[Scalar, T]:
        if not isinstance(node, Mapping):
            raise Misplaced(node, Phrase("expected `name: value` here"), Phrase("write `{example}`", example=example))
        values = {}
        for name, value in node.items():
            try:
                if value is None:
                    raise Slip(
                        name, Phrase("`{name}` needs a value", name=name), Phrase("write `{example}`", example=example)
                    )
                values[read_key(name, findings)] = read(value, findings)
            except Slip as slip:
                slip.report(findings)
        return values

    return read_all


def read_colour(node: Node, findings: Findings) -> str:
    text = scalar(node, Phrase("a colour")).strip().casefold()
    if found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    if text not in COLOURS:
        raise Slip(
            node,
            Phrase("`{node}` is not a colour", node=node),
            Phrase('write "#rrggbb" in quotes, or {list}', list=listing(COLOURS, "or", 12)),
        )
    return COLOURS[text]


def read_point(node: Node, findings: Findings) -> list[float]:
    parts = node.parts(",") if isinstance(node, Scalar) else listed(node)
    if len(parts) != 2:
        raise Slip(
            node,
            Phrase("a position is two fractions, across and down"),
            Phrase("write `[0.5, 0.25]`, with decimal points"),
        )
    return [decimal(0, 1)(part, findings) for part in parts]


def language_code(text: str) -> str | None:
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z0-9]{2,4}))?", text.casefold())
    # A spare copy, `scenario.old.yaml`, is no translation.
    if not found or found[1] in ("bak", "old", "new", "tmp"):
        return None
    return found[1] + (f"-{found[2].upper()}" if found[2] else "")


def read_language(node: Node, findings: Findings) -> str:
    code = language_code(scalar(node, Phrase("a language code")))
    if code is None:
        raise Slip(
            node,
            Phrase("`{node}` is not a language code", node=node),
            Phrase("write a code such as `en`, `fr` or `pt-BR`"),
        )
    return code


def list_of(item: Shape, commas: bool = False) -> Shape:
    accepts = {"anyOf": [item.accepts, {"type": "array", "items": or_nothing(item.accepts)}]}
    return Shape("list", each(item.read, commas), accepts, item=item, commas=commas, translation=item.translation)


def map_of(
    item: Shape, example: str, names: Space = "", choices: tuple[str, ...] = (), read_key: Read[Scalar] = read_name
) -> Shape:
    accepts = {"type": "object", "additionalProperties": item.accepts}
    return Shape("map", by_name(item.read, example, read_key), accepts, item=item, names=names, choices=choices)


def choice(*words: str) -> Shape:
    in_any_case = {"type": "string", "pattern": f"^({'|'.join(map(any_case, words))})$"}
    return Shape("choice", one_of(*words), {"anyOf": [{"enum": list(words)}, in_any_case]}, choices=words)


def integer(low: int, high: int = LARGEST) -> Shape:
    return Shape("number", whole(low, high), of_type("integer"))


def number(read: Read[float]) -> Shape:
    return Shape("number", read, of_type("number"))


def text(read: Read[object]) -> Shape:
    """Anything else that is typed as it is."""
    return Shape("text", read, of_type("number", "boolean"))


def name_of(names: Space, read: Read[Scalar] = read_name) -> Shape:
    return replace(text(read), kind="name", names=names)


def file_of(media: Media) -> Shape:
    return replace(text(read_word), kind="file", names="file", media=media)


TEXT = text(read_text)
LABEL = replace(TEXT, translation="wanted")
PROSE = replace(LABEL, kind="prose")
LONG_PROSE = replace(PROSE, is_long=True)
RANGE = text(read_range)

Text = Annotated[Scalar, TEXT]  # the same in every language
Label = Annotated[Scalar, LABEL]
Title = Annotated[Scalar, PROSE]
Prose = Annotated[Scalar, LONG_PROSE]
Answers = Annotated[list[Scalar], replace(list_of(LABEL), read=texts(sentences=False))]
Hints = Annotated[list[Scalar], replace(list_of(LONG_PROSE), read=texts(sentences=True))]
Words = Annotated[list[Scalar], list_of(TEXT, commas=True)]
Labels = Annotated[list[Scalar], list_of(LABEL, commas=True)]
Rules = Annotated[list[Scalar], list_of(text(read_name), commas=True)]
Thing = Annotated[Scalar, name_of("thing")]
Things = Annotated[list[Scalar], list_of(name_of("thing"), commas=True)]
Moments = Annotated[list[Scalar], replace(list_of(name_of("thing", read_text), commas=True), is_condition=True)]
Ending = Annotated[Scalar, name_of("ending")]
Layout = Annotated[Scalar, name_of("layout")]
Art = Annotated[Scalar, replace(file_of("image"), translation="optional")]
Sound = Annotated[Scalar, replace(file_of("sound"), translation="optional")]
Flag = Annotated[bool, Shape("flag", read_flag, of_type("boolean"))]
Count = Annotated[int, integer(0)]
Minutes = Annotated[float, number(minutes(0))]
SignedMinutes = Annotated[float, number(minutes(-10_000))]
Colour = Annotated[str, Shape("colour", read_colour, of_type("number"))]
POINT = Shape("point", read_point, of_type("array"))
Point = Annotated[list[float], POINT]
Modifiers = Annotated[
    dict[Scalar, ModifierValue],
    replace(map_of(text(read_modifier), "", "thing"), read=read_modifiers, defines=True, first="blue"),
]
