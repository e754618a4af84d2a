"""The source format as a JSON Schema, for editors."""

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from lockwright.source.model.games import MODELS
from lockwright.source.model.part import SPELLINGS, Part
from lockwright.source.model.validators import any_case, or_nothing


class _ForEditors(GenerateJsonSchema):
    """Describes keys as designers type them: in any letter case, and perhaps with nothing after them."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model = schema["cls"]
        assert issubclass(model, Part)
        # `properties` is what an editor offers. The patterns let the same keys be typed in any letter case.
        properties = {}
        patterns = {}
        for key, described in super().model_schema(schema)["properties"].items():
            accepts = or_nothing({name: value for name, value in described.items() if name != "description"})
            properties[key] = {"description": described["description"]} | accepts
            patterns[_spelling(key)] = accepts
        result: JsonSchemaValue = {
            "type": ["object", "string"] if model.shape.shorthand else "object",
            "properties": properties,
            "patternProperties": patterns,
            "additionalProperties": False,
        }
        # An included file has only `cards`, and a main file may have none, so no top-level key is required.
        if model.shape.required and model not in MODELS.values():
            result["allOf"] = [_has(key) for key in model.shape.required]
        return result

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def json_schema() -> JsonSchemaValue:
    """Returns one schema for the sources of both games."""
    references, definitions = models_json_schema(
        [(model, "validation") for model in MODELS.values()], schema_generator=_ForEditors
    )
    names_a_clue_game = {_spelling("game"): {"pattern": _spelling("deduction"), "type": "string"}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Lockwright source, format 1",
        "if": {"patternProperties": names_a_clue_game} | _has("game"),
        "then": references[MODELS["deduction"], "validation"],
        "else": references[MODELS["escape"], "validation"],
        **definitions,
    }


def _spelling(key: str) -> str:
    """Returns the pattern of every way in which the reader takes a key."""
    spellings = [key, *(other for other, usual in SPELLINGS.items() if usual == key)]
    return f"^({'|'.join(map(any_case, spellings))})$"


def _has(key: str) -> JsonSchemaValue:
    return {"not": {"type": "object", "propertyNames": {"not": {"pattern": _spelling(key)}}}}
