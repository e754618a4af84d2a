"""Parts that come in kinds, such as widgets and puzzles. Each kind is a model that has only its own keys."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import GetCoreSchemaHandler, ValidationInfo, create_model
from pydantic_core import CoreSchema, core_schema

from lockwright.source.model.part import Part
from lockwright.source.model.shapes import Shape, Usage
from lockwright.source.model.validators import Validate, findings_of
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
        def validate(node: Node, read_as_any_kind: Validate, info: ValidationInfo) -> object:
            kind = self.kind_of(node, info) or self.any_kind.usual_kind
            model = self.models.get(kind.strip().casefold()) if isinstance(kind, str) else None
            return model.read(node, findings_of(info)) if model else read_as_any_kind(node)

        return core_schema.with_info_wrap_validator_function(validate, handler.generate_schema(self.any_kind))
