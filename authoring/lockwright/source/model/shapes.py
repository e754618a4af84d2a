"""What each key of the format holds, read off the source's models. The studio makes its forms from this."""

from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from lockwright.source.model import values as v
from lockwright.source.model.deduction import Deduction
from lockwright.source.model.escape import Escape
from lockwright.source.model.part import Part

# The sets of names. A "thing" is a card, a modifier, a button or an event.
Space = Literal["", "thing", "ending", "team", "layout", "file"]
Kind = Literal[
    "part", "list", "map", "text", "prose", "name", "pair", "sum", "file", "flag", "number", "choice", "colour", "point"
]  # fmt: skip

# For a key whose value is a name, or a list or a mapping of names: what they name.
_NAMES: dict[str, Space] = {
    "start": "thing", "starts": "thing", "talk": "thing", "meet": "thing", "cards": "thing",
    "reveals": "thing", "needs": "thing", "recalls": "thing", "after": "thing", "before": "thing",
    "ends": "ending", "team": "team", "layout": "layout", "from": "layout",
}  # fmt: skip
# For a key that holds a mapping: what its keys name.
_KEYS: dict[str, Space] = {
    "cards": "thing", "buttons": "thing", "events": "thing", "modifiers": "thing", "gives": "thing",
    "shows": "thing", "hides": "thing", "discards": "thing", "paints": "thing",
    "endings": "ending", "starts": "team", "layouts": "layout",
}  # fmt: skip
_PROSE = ("title", "text", "intro", "hints", "hint", "says")  # in which `{name}` prints a number
_MENTIONS = ("shows", "hides", "discards")  # for which a list of names will do
_BY_READER: dict[object, Kind] = {v.read_word: "file", v.read_colour: "colour", v.read_point: "point"}


@dataclass
class Shape:
    kind: Kind
    about: str = ""
    usual: str = ""  # the default, if there is one to show
    keys: dict[str, "Shape"] = field(default_factory=dict)  # of a part
    item: "Shape | None" = None  # of a list or a map
    names: Space = ""  # what a name, or each key of a map, names
    choices: tuple[str, ...] = ()
    shorthand: str = ""  # the key that a lone value stands for
    commas: bool = False  # `a, b` is a list
    mentions: bool = False
    model: str = ""


def shape_of(game: str) -> Shape:
    return _part(Deduction if game == "deduction" else Escape)


@cache
def _part(model: type[Part]) -> Shape:
    keys = {}
    for key, name in model.known_keys().items():
        info = model.model_fields[name]
        shape = _shape(key, info.annotation, info.metadata)
        usual = str(info.default) if type(info.default) in (int, float, str) else ""
        keys[key] = replace(shape, about=info.description or "", usual=usual)
    return Shape("part", keys=keys, shorthand=model.shorthand, model=model.__name__)


def _shape(key: str, kind: Any, notes: list[Any]) -> Shape:
    origin, arguments = get_origin(kind), [each for each in get_args(kind) if each is not NoneType]
    if origin is Annotated:
        return _shape(key, arguments[0], arguments[1:])
    if origin in (Union, UnionType):
        return _shape(key, arguments[0], notes) if len(arguments) == 1 else Shape("text")
    read = next((note.read for note in notes if isinstance(note, v.reads)), None)
    if read in _BY_READER:
        return Shape(_BY_READER[read], names="file" if read is v.read_word else "")
    if origin is list:
        inner = [v.reads(read.read)] if isinstance(read, v.each) else []
        commas = read.commas if isinstance(read, v.each) else key == "boxes"
        return Shape("list", item=_shape(key, arguments[0], inner), commas=commas)
    if origin is dict:
        item = Shape("choice", choices=("red", "blue")) if key == "paints" else _shape(key, arguments[1], [])
        shorthand = "all" if key == "layout" else ""
        return Shape("map", item=item, names=_KEYS.get(key, ""), mentions=key in _MENTIONS, shorthand=shorthand)
    if origin is Literal:
        return Shape("choice", choices=tuple(arguments))
    if issubclass(kind, Part):
        return _part(kind)
    if kind is v.Pair or key == "equals":
        return Shape("pair" if kind is v.Pair else "sum", names="thing")
    if kind in (bool, int, float):
        return Shape("flag" if kind is bool else "number")
    return Shape("name", names=_NAMES[key]) if key in _NAMES else Shape("prose" if key in _PROSE else "text")
