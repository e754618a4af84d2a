"""The source format as a JSON Schema, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from lockwright.source.model.common import Scenario
from lockwright.source.model.deduction import Deduction
from lockwright.source.model.escape import Escape
from lockwright.source.model.part import SPELLINGS, Part
from lockwright.source.model.values import any_case


def json_schema() -> dict[str, Any]:
    definitions: dict[str, Any] = {}
    for model in (Escape, Deduction):
        schema = model.model_json_schema(schema_generator=_Generator)
        definitions |= schema.pop("$defs") | {model.__name__: schema}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Lockwright source, format 1",
        "if": {"patternProperties": {_spelling("game"): {"pattern": _spelling("deduction"), "type": "string"}}}
        | _has("game"),
        "then": {"$ref": "#/$defs/Deduction"},
        "else": {"$ref": "#/$defs/Escape"},
        "$defs": definitions,
    }


def _spelling(key: str) -> str:
    """The pattern of every way in which the reader takes a key."""
    spellings = [key, *(other for other, usual in SPELLINGS.items() if usual == key)]
    return f"^({'|'.join(map(any_case, spellings))})$"


def _has(key: str) -> dict[str, Any]:
    return {"not": {"type": "object", "propertyNames": {"not": {"pattern": _spelling(key)}}}}


class _Generator(GenerateJsonSchema):
    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])  # the descriptions give the defaults that matter

    def model_schema(self, schema: Any) -> dict[str, Any]:
        model: type[Part] = schema["cls"]
        keys = super().model_schema(schema)["properties"]
        for key, shape in keys.items():
            description = shape.pop("description")
            shape.pop("title", None)
            keys[key] = {"description": description, "anyOf": [*shape.get("anyOf", [shape]), {"enum": [None, ""]}]}
        # `properties` is what an editor offers; the patterns let the same keys be typed in any letter case.
        result = {
            "type": ["object", "string"] if model.shorthand else "object",
            "properties": keys,
            "patternProperties": {_spelling(key): {"anyOf": shape["anyOf"]} for key, shape in keys.items()},
            "additionalProperties": False,
        }
        # An included file has only `cards`, and a main file may have none, so no top-level key is required.
        if model.required and not issubclass(model, Scenario):
            result["allOf"] = [_has(key) for key in model.required]
        return result
