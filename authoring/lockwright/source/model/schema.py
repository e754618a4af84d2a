"""The source format as a JSON Schema, for editors."""

from collections.abc import Iterator

from lockwright.source.model.games import MODELS
from lockwright.source.model.part import SPELLINGS
from lockwright.source.model.shapes import Schema, Shape, any_case, or_nothing


def json_schema() -> Schema:
    tops = [model.shape for model in MODELS.values()]
    # An included file has only `cards`, and a main file may have none, so no top-level key is required.
    definitions = {part.model: _of_part(part, part not in tops) for top in tops for part in _parts(top)}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Lockwright source, format 1",
        "if": {"patternProperties": {_spelling("game"): {"pattern": _spelling("deduction"), "type": "string"}}}
        | _has("game"),
        "then": MODELS["deduction"].shape.accepts,
        "else": MODELS["escape"].shape.accepts,
        "$defs": definitions,
    }


def _parts(shape: Shape) -> Iterator[Shape]:
    if shape.kind == "part":
        yield shape
    for inner in [shape.item] if shape.item else shape.keys.values():
        yield from _parts(inner)


def _of_part(part: Shape, is_inner: bool) -> Schema:
    # `properties` is what an editor offers; the patterns let the same keys be typed in any letter case.
    schema = {
        "type": ["object", "string"] if part.shorthand else "object",
        "properties": {key: {"description": each.about} | or_nothing(each.accepts) for key, each in part.keys.items()},
        "patternProperties": {_spelling(key): or_nothing(each.accepts) for key, each in part.keys.items()},
        "additionalProperties": False,
    }
    return schema | ({"allOf": list(map(_has, part.required))} if part.required and is_inner else {})


def _spelling(key: str) -> str:
    """The pattern of every way in which the reader takes a key."""
    spellings = [key, *(other for other, usual in SPELLINGS.items() if usual == key)]
    return f"^({'|'.join(map(any_case, spellings))})$"


def _has(key: str) -> Schema:
    return {"not": {"type": "object", "propertyNames": {"not": {"pattern": _spelling(key)}}}}
