"""Reading single values. Each function reads a node as it was typed, or raises ValueFault."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from lockwright.findings import Findings, Phrase, Span, listing, nearest, quoted
from lockwright.runtime.text.plain import printable
from lockwright.source.disk.files import trimmed
from lockwright.source.yaml.nodes import Items, Mapping, Node, Scalar
from lockwright.source.yaml.slips import QUOTE_IT, warn_if_cut, warn_if_joined

T = TypeVar("T")
Read = Callable[[Node, Findings], T]
LARGEST_WHOLE_NUMBER = 999_999
_EATEN = re.compile(r"[\a\b\f\r\v\x1b\x85\u2028\u2029]|\t[a-z]|\n(u|eq?|abla)\b")  # \alpha, \frac, \times, \nu...
COLOURS = {
    "black": "#000000", "white": "#ffffff", "grey": "#808080", "gray": "#808080", "red": "#c62f2f",
    "blue": "#1f62b8", "green": "#23803f", "yellow": "#f2c230", "orange": "#e07b1a", "purple": "#71459c",
    "brown": "#7b4f2c", "pink": "#e58fb0",
}  # fmt: skip


class ValueFault(Exception):
    """A value cannot be read. This has the cause and a remedy."""

    def __init__(self, node: Node, message: Phrase, hint: Phrase) -> None:
        self.span: Span = node.span
        self.message = message
        self.hint = hint

    def report(self, findings: Findings) -> None:
        findings.add("schema", self.span, self.message, self.hint)


class Misplaced(ValueFault):
    """There is no value of this form here at all. A slip of typing nearby may be the cause."""

    def report(self, findings: Findings) -> None:
        findings.misplaced(self.span, self.message, self.hint)


class Pair(NamedTuple):
    """One combination of a `from`."""

    first: Scalar
    second: Scalar
    span: Span


class ModifierValue(NamedTuple):
    """A modifier's colour and its number, which is None if it is to be assigned."""

    colour: str
    value: int | None


def scalar(node: Node, what: str) -> Scalar:
    """Returns a node that must be a single value. `what` names that value in the message if it is not."""
    if isinstance(node, Scalar):
        return node
    found = Phrase("a list") if isinstance(node, Items) else Phrase("a mapping (`key: value`)")
    raise Misplaced(
        node,
        Phrase("expected {what} here, but this is {found}", what=what, found=found),
        Phrase("write {what}", what=what),
    )


def listed(node: Node) -> list[Node]:
    """Returns the items of a list, or a lone value as a list of one."""
    return [item for item in node if item is not None] if isinstance(node, Items) else [node]


def read_text(node: Node, findings: Findings) -> Scalar:
    """Reads a text, and warns if YAML seems to have cut it short or joined it to the next line."""
    if not isinstance(node, Scalar):
        cause = Phrase("that opens with `[`") if isinstance(node, Items) else Phrase("with a colon in it")
        if isinstance(node, Mapping) and node.bracketed and not any(node.values()):
            cause = Phrase("that opens with `{`")
        raise Misplaced(node, Phrase("expected one text here; a text {cause} needs quotes", cause=cause), QUOTE_IT)
    if "{$" in node and any(_EATEN.search(formula) for formula in re.findall(r"(?s)\{\$.*?\$\}", node)):
        message = Phrase('inside "double quotes" a backslash is an escape, and it has eaten part of this formula')
        raise ValueFault(node, message, Phrase("put the text in 'single quotes'"))
    warn_if_cut(node, findings)
    warn_if_joined(node, findings)
    return Scalar(printable(trimmed(node).replace("\t", " "), keep_lines=True), node.span, node.plain)


def read_word(node: Node, findings: Findings) -> Scalar:
    """Reads any single value as it was typed."""
    return scalar(node, Phrase("one value"))


def is_name(text: str) -> bool:
    """Whether a text can be a name, which has only letters, digits, `-` and `_`."""
    return bool(text) and all(c.isalnum() or c in "-_" or unicodedata.category(c)[0] == "M" for c in text)


def read_name(node: Node, findings: Findings) -> Scalar:
    """Reads the name of a card or of anything else."""
    name = scalar(node, Phrase("a name"))
    if not is_name(name):
        hint = Phrase("a name has only letters, digits, `-` and `_`; put commas between several")
        raise Misplaced(name, Phrase("`{name}` is not a name", name=name), hint)
    return name


def read_pair(node: Node, findings: Findings) -> Pair:
    """Reads two names with a plus between them."""
    sides = scalar(node, "`a + b`").parts("+")
    if len(sides) != 2 or not all(sides):
        raise ValueFault(
            node,
            Phrase("`{node}` is not a combination", node=node),
            Phrase("write two names with a plus between them: `key + chest`"),
        )
    return Pair(read_name(sides[0], findings), read_name(sides[1], findings), node.span)


def whole(low: int, high: int = LARGEST_WHOLE_NUMBER) -> Read[int]:
    """Returns a reader of whole numbers from `low` to `high`."""

    def read(node: Node, findings: Findings) -> int:
        text = scalar(node, Phrase("a whole number"))
        if not re.fullmatch(r"[-+]?[0-9]{1,12}(\.0+)?", text.strip()) or not low <= float(text) <= high:
            raise ValueFault(
                node,
                Phrase("`{text}` is not a whole number from {low} to {high:,}", text=text, low=low, high=high),
                Phrase("write the number in digits"),
            )
        return int(float(text))

    return read


def decimal(low: float, high: float) -> Read[float]:
    """Returns a reader of any number from `low` to `high`."""

    def read(node: Node, findings: Findings) -> float:
        text = scalar(node, Phrase("a number")).strip().replace("−", "-")
        if not re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", text) or not low <= float(text) <= high:
            raise ValueFault(
                node,
                Phrase("`{text}` is not a number from {low:g} to {high:g}", text=text, low=low, high=high),
                Phrase("write it in digits, such as 0.5"),
            )
        return float(text)

    return read


def minutes(low: float) -> Read[float]:
    """Returns a reader of at least `low` minutes, which may be followed by the word."""

    def read(node: Node, findings: Findings) -> float:
        if clock := re.fullmatch(r"([+-]?)([0-9]{1,4}):([0-5][0-9])", scalar(node, "a number of minutes")):
            node = Scalar(f"{clock[1]}{int(clock[2]) + int(clock[3]) / 60:.6f}", node.span)
        elif spelt := re.fullmatch(r"(?i)(\S+?) *(mins?\.?|minutes?|minuten|minutos?)", str(node)):
            node = Scalar(spelt[1], node.span)
        return decimal(low, 10_000)(node, findings)

    return read


def one_of(*words: str) -> Read[str]:
    """Returns a reader of one of these words, in any letter case."""

    def read(node: Node, findings: Findings) -> str:
        word = scalar(node, Phrase("one word")).strip().casefold()
        if word not in words:
            close = nearest(word, words)
            choices = Phrase("use {list}", list=listing((quoted(w) for w in words), "or", 12))
            raise ValueFault(
                node,
                Phrase("`{node}` is not one of the choices here", node=node),
                Phrase("did you mean `{close}`?", close=close) if close else choices,
            )
        return word

    return read


def read_flag(node: Node, findings: Findings) -> bool:
    """Reads true or false, which may also be written yes, no, on or off."""
    return one_of("true", "false", "yes", "no", "on", "off")(node, findings) in ("true", "yes", "on")


def read_number(node: Node, findings: Findings) -> int | str:
    """Reads a card's number, which is a whole number or one letter."""
    text = scalar(node, Phrase("a number or a letter")).strip()
    if re.fullmatch("[A-Za-z]", text):
        return text.upper()
    if not re.fullmatch(r"[0-9]{1,6}(\.0+)?", text):
        raise ValueFault(
            node,
            Phrase("`{text}` is not a card number", text=text),
            Phrase("write a whole number up to {largest:,}, or one letter A to Z", largest=LARGEST_WHOLE_NUMBER),
        )
    return int(float(text))


def read_range(node: Node, findings: Findings) -> range:
    """Reads a range such as `1-99`, or one number."""
    ends = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:[-–]\s*([0-9]{1,6})\s*)?", scalar(node, "a range such as `1-99`"))
    if not ends or int(ends[1]) > int(ends[2] or ends[1]):
        raise ValueFault(
            node,
            Phrase("`{node}` is not a range of numbers", node=node),
            Phrase("write the lowest and the highest: `1-99`"),
        )
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)


def read_modifier(node: Node, findings: Findings) -> ModifierValue:
    """Reads a modifier such as `blue +6`, or a colour alone."""
    text = scalar(node, Phrase("a colour and a value, such as `blue +6`"))
    found = re.fullmatch(r"(red|blue)\s*(?:\+?\s*([0-9]{1,6}))?", text.strip().casefold())
    if not found:
        raise ValueFault(
            node,
            Phrase("`{text}` is not a modifier", text=text),
            Phrase("write `blue +6` or `red +9`, or the colour alone"),
        )
    return ModifierValue(found[1], int(found[2]) if found[2] else None)


def read_modifiers(node: Node, findings: Findings) -> dict[Scalar, ModifierValue]:
    """Reads modifiers by name. A faulty one is reported and kept, so that its name is still known."""
    if not isinstance(node, Mapping):
        raise ValueFault(node, Phrase("each modifier needs a name"), Phrase("write `{spark: red +9}`"))
    modifiers = {}
    for name, value in node.items():
        try:
            modifiers[read_name(name, findings)] = read_modifier(name if value is None else value, findings)
        except ValueFault as fault:
            fault.report(findings)
            modifiers[name] = ModifierValue("", None)  # still a name, so that its uses raise no false alarm
    return modifiers


def read_colour(node: Node, findings: Findings) -> str:
    """Reads a colour's name or its `#rrggbb`, and returns the latter."""
    text = scalar(node, Phrase("a colour")).strip().casefold()
    if found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    if text not in COLOURS:
        raise ValueFault(
            node,
            Phrase("`{node}` is not a colour", node=node),
            Phrase('write "#rrggbb" in quotes, or {list}', list=listing(COLOURS, "or", 12)),
        )
    return COLOURS[text]


def read_point(node: Node, findings: Findings) -> list[float]:
    """Reads a position on a picture, as two fractions."""
    parts = node.parts(",") if isinstance(node, Scalar) else listed(node)
    if len(parts) != 2:
        raise ValueFault(
            node,
            Phrase("a position is two fractions, across and down"),
            Phrase("write `[0.5, 0.25]`, with decimal points"),
        )
    return [decimal(0, 1)(part, findings) for part in parts]


def language_code(text: str) -> str | None:
    """Returns a language's code in its usual spelling, such as pt-BR, or None if the text is no such code."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z0-9]{2,4}))?", text.casefold())
    # A spare copy, `scenario.old.yaml`, is no translation.
    if not found or found[1] in ("bak", "old", "new", "tmp"):
        return None
    return found[1] + (f"-{found[2].upper()}" if found[2] else "")


def read_language(node: Node, findings: Findings) -> str:
    """Reads a language's code."""
    code = language_code(scalar(node, Phrase("a language code")))
    if code is None:
        raise ValueFault(
            node,
            Phrase("`{node}` is not a language code", node=node),
            Phrase("write a code such as `en`, `fr` or `pt-BR`"),
        )
    return code
