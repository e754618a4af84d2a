"""Annotations that tell pydantic how to read YAML nodes, and what an editor should accept for them.

The context of each validation is the Findings of the run. A fault is reported there, with its line and column, and
validation goes on without the faulty value. So one run reports every fault.
"""

from collections.abc import Callable
from typing import Any, Unpack, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo, WrapValidator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticOmit, core_schema

from lockwright.findings import Findings, Phrase
from lockwright.runtime.text.plain import fold
from lockwright.source.model.shapes import ShapeFields, Space, Usage
from lockwright.source.model.values import Misplaced, Read, ValueFault, listed, read_name
from lockwright.source.yaml.nodes import Mapping, Node, Scalar, mapping_at

Validate = Callable[[Any], Any]


def findings_of(info: ValidationInfo) -> Findings:
    """Returns the findings to which this validation reports."""
    assert isinstance(info.context, Findings)
    return info.context


def of_type(*types: str) -> JsonSchemaValue:
    """Returns a schema for these types and for text. An editor reads `11` as a number, but to us it is text."""
    return {"type": sorted({*types, "string"})}


def or_nothing(schema: JsonSchemaValue) -> JsonSchemaValue:
    """Returns a schema that also accepts a key with nothing after it."""
    return {"anyOf": [schema, {"enum": [None, ""]}]}


def any_case(word: str) -> str:
    """Returns a pattern that matches the word in any letter case. A JSON Schema has no flag for that."""
    return "".join(f"[{letter.upper()}{letter}]" if letter.isalpha() else letter for letter in word)


def read_by(read: Read[object]) -> WrapValidator:
    """Returns an annotation that replaces how a type is read, and keeps its description."""
    return WrapValidator(lambda node, _, info: read(node, findings_of(info)))


def checked_by(check: Callable[[Node, Findings], None]) -> WrapValidator:
    """Returns an annotation that looks at a node before it is read."""

    def validate(node: Node, read: Validate, info: ValidationInfo) -> object:
        check(node, findings_of(info))
        return read(node)

    return WrapValidator(validate)


def _left_out_if_faulty(schema: CoreSchema) -> CoreSchema:
    def validate(node: Node, read: Validate, info: ValidationInfo) -> object:
        try:
            return read(node)
        except ValueFault as fault:
            fault.report(findings_of(info))
            raise PydanticOmit from None

    return core_schema.with_info_wrap_validator_function(validate, schema)


class Value(Usage):
    """One value, which the function `read` makes of its node. `accepts` is its JSON Schema."""

    def __init__(self, read: Read[object], accepts: JsonSchemaValue, **fields: Unpack[ShapeFields]) -> None:
        super().__init__(**fields)
        self.read = read
        self.accepts = accepts

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(lambda node, info: self.read(node, findings_of(info)))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return dict(self.accepts)


class ListOrOne(Usage):
    """A list, or one item alone. With `commas`, the text `a, b` is a list too."""

    def __init__(self, commas: bool = False) -> None:
        super().__init__(commas=commas)

    def _items(self, node: Node) -> list[Node]:
        if self.fields["commas"] and isinstance(node, Scalar):
            return [part for part in node.parts(",") if part]
        return listed(node)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        item = _left_out_if_faulty(handler.generate_schema(get_args(source)[0]))
        return core_schema.no_info_before_validator_function(self._items, core_schema.list_schema(item))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        item = handler(schema)["items"]
        return {"anyOf": [item, {"type": "array", "items": or_nothing(item)}]}


class ValuesByName(Usage):
    """A mapping in which each name has one value. `example` shows one in a message."""

    def __init__(self, example: str, read_key: Read[Scalar] = read_name, **fields: Unpack[ShapeFields]) -> None:
        super().__init__(**fields)
        self.hint = Phrase("write `{example}`", example=example)
        self.read_key = read_key

    def _entries(self, node: Node, info: ValidationInfo) -> dict[Scalar, Node]:
        if not isinstance(node, Mapping):
            raise Misplaced(node, Phrase("expected `name: value` here"), self.hint)
        entries = {}
        for name, value in node.items():
            try:
                if value is None:
                    raise ValueFault(name, Phrase("`{name}` needs a value", name=name), self.hint)
                entries[self.read_key(name, findings_of(info))] = value
            except ValueFault as fault:
                fault.report(findings_of(info))
        return entries

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        value = _left_out_if_faulty(handler.generate_schema(get_args(source)[1]))
        return core_schema.with_info_before_validator_function(self._entries, core_schema.dict_schema(None, value))


class PartsByName(Usage):
    """A mapping from names to parts. It defines those names, unless it only `mentions` them.

    A name alone gets a part with no keys, or None if the type allows that.
    """

    def __init__(self, names: Space, mentions: bool = False, read_key: Read[Scalar] = read_name) -> None:
        super().__init__(names=names, mentions=mentions, defines=bool(names) and not mentions, first={})
        self.read_key = read_key
        self.mentions = mentions

    def _entries(self, node: Node, findings: Findings) -> dict[Scalar, Node | None]:
        written: list[tuple[Node, Node | None]] = []
        for item in [part for part in node.parts(",") if part] if isinstance(node, Scalar) else listed(node):
            written += item.items() if isinstance(item, Mapping) else [(item, None)]
        entries: dict[Scalar, Node | None] = {}
        for key, value in written:
            try:
                name = self.read_key(key, findings)
            except ValueFault as fault:
                fault.report(findings)
                continue
            if self.mentions and value is not None and fold(name) in map(fold, entries):
                message = Phrase("`{name}` is written twice", name=name)
                findings.misplaced(name.span, message, Phrase("remove one of the two"))
            if value is not None or name not in entries:
                entries[name] = value
        return entries

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        held = get_args(source)[1]
        may_be_none = type(None) in get_args(held)
        model = get_args(held)[0] if get_args(held) else held

        def validate(node: Node, read: Validate, info: ValidationInfo) -> object:
            if not isinstance(node, Mapping) and not self.mentions:
                hint = Phrase("write each as `name:`, with no dash before it")
                raise Misplaced(node, Phrase("expected a name for {noun} here", noun=model.noun), hint)
            entries = self._entries(node, findings_of(info))
            if not may_be_none:
                entries = {name: mapping_at(name.span) if value is None else value for name, value in entries.items()}
            parts = read(entries)
            for name, part in parts.items():
                if part is not None:
                    part.origin.span = name.span
            return parts

        parts = core_schema.dict_schema(None, handler.generate_schema(held))
        return core_schema.with_info_wrap_validator_function(validate, parts)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        mapping = {"type": "object", "additionalProperties": or_nothing(handler(schema)["additionalProperties"])}
        return {"anyOf": [mapping, of_type("array", "integer", "boolean")]} if self.mentions else mapping
