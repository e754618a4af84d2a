"""A description of what each key holds, which is derived from the models' annotations.

Renaming, translating, reading sheets and the studio's forms all follow from these descriptions.
"""

from dataclasses import asdict, dataclass, field, replace
from types import UnionType
from typing import Annotated, Any, Literal, TypedDict, Union, Unpack, get_args, get_origin

# The sets of names that a source has. A "thing" is a card, a modifier, a button or an event.
Space = Literal["", "thing", "ending", "team", "counter", "layout", "file"]
Kind = Literal[
    "part", "list", "map", "text", "prose", "name", "pair", "sum", "file", "flag", "number", "choice", "colour", "point"
]  # fmt: skip
Media = Literal["", "image", "sound", "font", "template", "folder", "source"]
Translation = Literal["", "wanted", "optional"]


@dataclass(frozen=True, eq=False)
class Shape:
    """What one key, or one item of a list or a map, holds."""

    kind: Kind  # in "prose", `{name}` prints a number
    about: str = ""
    usual: str = ""  # the default, if there is one to show
    names: Space = ""  # what a name, or each key of a map, names
    choices: tuple[str, ...] = ()  # for a value, or for the keys of a map
    media: Media = ""  # what a file must hold
    translation: Translation = ""
    is_condition: bool = False  # losing a name would make it weaker
    is_long: bool = False
    has_formulas: bool = False  # though it is no prose, `{=…}` in it names locks
    in_sheets: bool = True  # it may have a column of its own
    # These describe a list or a map.
    item: "Shape | None" = None
    commas: bool = False  # `a, b` is a list
    mentions: bool = False  # a list of its keys will do
    defines: bool = False  # its keys give things their names
    first: object = None  # what the studio gives a new entry
    # These describe a part.
    model: str = ""
    keys: dict[str, "Shape"] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    shorthand: str = ""  # the key that a lone value stands for
    in_order: tuple[str, ...] = ()  # where a new key is written; any other goes at the `*`, or last
    in_view: tuple[str, ...] = ()  # the keys that its form shows before "More"; by default all
    one_line: bool = False
    kinds: dict[str, tuple[str, ...]] = field(default_factory=dict)  # if it comes in kinds, the keys that each has

    @property
    def single(self) -> "Shape":
        """The shape of one item, however deeply it lies in lists."""
        if self.kind == "list" and self.item:
            return self.item.single
        return self

    def inner(self, step: str | int) -> "Shape | None":
        """Returns the shape of what lies under this key or index."""
        return self.item or self.keys.get(str(step).casefold())

    def as_data(self) -> dict[str, object]:
        """Returns it as plain data, for the studio's page."""
        return asdict(self)


class ShapeFields(TypedDict, total=False):
    """The fields of a Shape that an annotation may set."""

    kind: Kind
    names: Space
    choices: tuple[str, ...]
    media: Media
    translation: Translation
    is_condition: bool
    is_long: bool
    has_formulas: bool
    in_sheets: bool
    commas: bool
    mentions: bool
    defines: bool
    first: object
    shorthand: str


class Usage:
    """An annotation that says how a value is used: `Annotated[Text, Usage(translation="wanted")]`."""

    def __init__(self, **fields: Unpack[ShapeFields]) -> None:
        self.fields = fields

    def applied_to(self, shape: Shape) -> Shape:
        return replace(shape, **self.fields) if self.fields else shape


def shape_of_type(annotation: Any, notes: tuple[object, ...] = ()) -> Shape:
    """Describes a model or an annotated type. `notes` are further annotations of that type."""
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if origin is Annotated:
        return shape_of_type(arguments[0], (*arguments[1:], *notes))
    if origin in (Union, UnionType) and type(None) in arguments:
        return shape_of_type(arguments[0], notes)
    if origin is list and arguments[0] is not float:  # a list of bare numbers is one value: a point
        item = shape_of_type(arguments[0])
        shape = Shape("list", item=item, translation=item.translation)
    elif origin is dict:
        shape = Shape("map", item=shape_of_type(arguments[1]))
    else:
        shape = getattr(annotation, "shape", Shape("text"))
    for note in notes:
        if isinstance(note, Usage):
            shape = note.applied_to(shape)
    return shape
