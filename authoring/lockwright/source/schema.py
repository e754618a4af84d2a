"""The source format as a JSON Schema, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from lockwright.source.common import Scenario
from lockwright.source.deduction import Deduction
from lockwright.source.escape import Escape
from lockwright.source.part import Part


def json_schema() -> dict[str, Any]:
    definitions: dict[str, Any] = {}
    for model in (Escape, Deduction):
        schema = model.model_json_schema(schema_generator=_Generator)
        definitions |= schema.pop("$defs") | {model.__name__: schema}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Lockwright source, format 1",
        "if": {"properties": {"game": {"const": "deduction"}}, "required": ["game"]},
        "then": {"$ref": "#/$defs/Deduction"},
        "else": {"$ref": "#/$defs/Escape"},
        "$defs": definitions,
    }


class _Generator(GenerateJsonSchema):
    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])  # the descriptions give the defaults that matter

    def model_schema(self, schema: Any) -> dict[str, Any]:
        model: type[Part] = schema["cls"]
        keys = super().model_schema(schema)["properties"]
        for key, shape in keys.items():
            description = shape.pop("description")
            shape.pop("title", None)
            keys[key] = {"description": description, "anyOf": [*shape.get("anyOf", [shape]), {"type": "null"}]}
        # An included file has only `cards`, and a main file may have none, so no top-level key is required.
        kinds = ["object", "string"] if model.shorthand else "object"
        return {
            "type": kinds,
            "properties": keys,
            "required": [] if issubclass(model, Scenario) else list(model.required),
            "additionalProperties": False,
        }
