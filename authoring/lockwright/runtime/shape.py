"""Records to JSON and back. Reading checks every type, so a damaged file is refused before it is used."""

import dataclasses
import json
import types
import typing
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
KeyedData = dict[str, Any]  # one mapping of a JSON or YAML file as plain data, which may hold anything
_PLAIN = frozenset([type(None), str, int, bool])


class Damaged(Exception):
    """A pack, saved game or log that cannot be used. The message says why and what to do."""


def to_data(value: Any) -> Any:
    """Returns dataclasses and named tuples as plain data, at any depth."""
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if names := _field_names(kind):
        return {name: to_data(getattr(value, name)) for name in names}
    if isinstance(value, list | tuple):
        return [to_data(item) for item in value]
    if isinstance(value, dict):
        return {str(key): to_data(item) for key, item in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    """Returns the fields of a dataclass or a named tuple, and nothing for any other type."""
    if dataclasses.is_dataclass(kind):
        return tuple(field.name for field in dataclasses.fields(kind))
    return getattr(kind, "_fields", ())


def to_json(value: Any) -> bytes:
    """Returns a value as compact JSON in UTF-8."""
    return json.dumps(to_data(value), ensure_ascii=False, separators=(",", ":")).encode()


def parse_json(data: bytes) -> KeyedData:
    """Returns the JSON object that these bytes hold. Raises Damaged."""
    try:
        value = json.loads(data)
        json.dumps(value, ensure_ascii=False).encode()  # refuses half a surrogate pair, which nothing can print
    except (ValueError, RecursionError):
        raise Damaged("it is not valid JSON") from None
    if not isinstance(value, dict):
        raise Damaged("it is not a JSON object")
    return value


def from_data(kind: type[T], data: object, where: str = "") -> T:
    """Makes a record of plain data, or raises Damaged.

    Unknown keys are passed over, so that a later release can add some without a new format.
    """
    return typing.cast(T, _read(kind, data, where or kind.__name__.lower()))


@cache
def _fields(kind: type) -> dict[str, Any]:
    hints = typing.get_type_hints(kind)
    return {name: hint for name, hint in hints.items() if typing.get_origin(hint) is not typing.ClassVar}


def _read(kind: Any, data: Any, where: str) -> Any:
    if kind is Any or (kind is int and type(data) is int and abs(data) < 1e15):
        return data
    origin = typing.get_origin(kind)
    arguments = typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return _read(type(data) if type(data) in arguments else arguments[0], data, where)
    if origin is typing.Literal and isinstance(data, str) and data in arguments:
        return data
    if origin in (list, tuple) and isinstance(data, list):
        return origin(_read(arguments[0], item, where) for item in data)
    if origin is dict and isinstance(data, dict):
        return {key: _read(arguments[1], item, where) for key, item in data.items()}
    if (
        isinstance(kind, type)
        and (dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"))
        and isinstance(data, dict)
    ):
        values = {name: _read(of, data[name], f"{where}.{name}") for name, of in _fields(kind).items() if name in data}
        try:
            return kind(**values)
        except TypeError:
            raise Damaged(f"`{where}` is incomplete") from None
    if kind is float and type(data) in (int, float) and abs(data) < 1e15:
        return data
    if kind in (str, bool, type(None)) and type(data) is kind:
        return data
    raise Damaged(f"`{where}` has the wrong kind of value")
