"""Parts that come in kinds, such as widgets and puzzles. Each kind is a model that has only its own keys."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo, create_model
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from lockwright.source.model.part import Part
from lockwright.source.model.shapes import Shape, Usage
from lockwright.source.model.validators import findings_of
from lockwright.source.yaml.nodes import Node, Scalar, lookup


def own_kind(node: Node, info: ValidationInfo) -> object:
    """Returns the kind that a part names: in its `kind` key, or as its lone value."""
    return node if isinstance(node, Scalar) else lookup(node, "kind")


def kind_of_holder(node: Node, info: ValidationInfo) -> object:
    """Returns the kind of the part that holds this one, as a puzzle holds its pieces."""
    return info.data["kind"]


class OfKind(Usage):
    """An annotation that reads a part with the model of its kind.

    `base` has the keys that all kinds share. Editors, sheets and the studio's forms are told of the keys of all kinds
    together, and a part whose kind is misspelt may have any of them, so that the misspelling is its only fault.
    """

    def __init__(
        self,
        base: type[Part],
        models: Mapping[str, type[Part]],
        kind_of: Callable[[Node, ValidationInfo], object] = own_kind,
    ) -> None:
        super().__init__()
        self.models = models
        self.kind_of = kind_of
        keys: dict[str, Any] = {}
        for model in models.values():
            for name, declared in model.model_fields.items():
                if name not in base.model_fields:
                    keys.setdefault(name, (declared.annotation, declared))
        self.any_kind = create_model(base.__name__, __base__=base, __doc__=base.__doc__, **keys)
        for model in models.values():
            model.keys_of_other_kinds = frozenset(self.any_kind.shape.keys) - frozenset(model.shape.keys)

    def applied_to(self, shape: Shape) -> Shape:
        return replace(self.any_kind.shape, kinds={kind: tuple(each.shape.keys) for kind, each in self.models.items()})

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """Each model is built only when a source first has its kind, which most sources never do."""

        def validate(node: Node, info: ValidationInfo) -> object:
            kind = self.kind_of(node, info) or self.any_kind.usual_kind
            model = self.models.get(kind.strip().casefold()) if isinstance(kind, str) else None
            return (model or self.any_kind).read(node, findings_of(info))

        return core_schema.with_info_plain_validator_function(validate)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        self.any_kind.model_rebuild()
        # pydantic gives a model a definition of its own only where it stands inside another schema.
        return handler(core_schema.nullable_schema(self.any_kind.__pydantic_core_schema__))
