"""What a key holds. Reading, renaming, translating, sheets, the schema and the studio's forms all follow from this."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeVar

from lockwright.findings import Findings
from lockwright.source.yaml.nodes import Node

T = TypeVar("T")
Read = Callable[[Node, Findings], T]
Schema = dict[str, Any]
# The sets of names. A "thing" is a card, a modifier, a button or an event.
Space = Literal["", "thing", "ending", "team", "layout", "file"]
Kind = Literal[
    "part", "list", "map", "text", "prose", "name", "pair", "sum", "file", "flag", "number", "choice", "colour", "point"
]  # fmt: skip
Media = Literal["", "image", "sound", "font", "template", "folder", "source"]


@dataclass(frozen=True, eq=False)
class Shape:
    kind: Kind  # in "prose", `{name}` prints a number
    read: Read[Any]
    accepts: Schema  # what an editor should
    about: str = ""
    usual: str = ""  # the default, if there is one to show
    names: Space = ""  # what a name, or each key of a map, names
    choices: tuple[str, ...] = ()  # of a value, or of a map's keys
    media: Media = ""  # of a file
    translation: Literal["", "wanted", "optional"] = ""
    is_condition: bool = False  # losing a name would make it weaker
    is_long: bool = False
    in_sheets: bool = True  # it may have a column of its own
    # Of a list or a map:
    item: "Shape | None" = None
    commas: bool = False  # `a, b` is a list
    mentions: bool = False  # a list of its keys will do
    defines: bool = False  # its keys give things their names
    first: object = None  # what the studio gives a new entry
    # Of a part:
    model: str = ""
    keys: dict[str, "Shape"] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    shorthand: str = ""  # the key that a lone value stands for
    in_order: tuple[str, ...] = ()  # where a new key is written; any other goes at the `*`, or last
    in_view: tuple[str, ...] = ()  # in its form, before "More"; by default all
    one_line: bool = False

    @property
    def single(self) -> "Shape":
        """Of one item, however deep its lists."""
        return self.item.single if self.kind == "list" and self.item else self

    def inner(self, step: str | int) -> "Shape | None":
        return self.item or self.keys.get(str(step).casefold())

    def as_data(self) -> dict[str, Any]:
        """For the studio's page."""
        data = {each.name: getattr(self, each.name) for each in fields(self) if each.name not in ("read", "accepts")}
        keys = {key: shape.as_data() for key, shape in self.keys.items()}
        return data | {"item": self.item and self.item.as_data(), "keys": keys}


def any_case(word: str) -> str:
    """A pattern for a JSON Schema, which has no flags."""
    return "".join(f"[{c.upper()}{c}]" if c.isalpha() else c for c in word)


def of_type(*types: str) -> Schema:
    """An editor reads `11` as a number and `no` as false. To us each is text, as typed."""
    return {"type": sorted({*types, "string"})}


def or_nothing(*schemas: Schema) -> Schema:
    return {"anyOf": [*schemas, {"enum": [None, ""]}]}
