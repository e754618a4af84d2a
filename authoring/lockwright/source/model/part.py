"""The base of every source model: keys in any letter case, and faults that are collected, not raised.

A key is one line. Its type says what it holds and how it is read, and `key` adds what is particular to it:

    needs: t.Things = key("Cards that must be on the table.", [], is_condition=True)
"""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self, Unpack

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    InstanceOf,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import PydanticUseDefault

from lockwright.findings import Findings, Phrase, Span, listing, nearest
from lockwright.runtime.text.plain import fold
from lockwright.source.model.shapes import Shape, ShapeFields, Usage, shape_of_type
from lockwright.source.model.validators import findings_of
from lockwright.source.model.values import ValueFault
from lockwright.source.yaml.nodes import Mapping, Node, Scalar, mapping_at
from lockwright.source.yaml.slips import QUOTE_IT

SPELLINGS = {"color": "colour", "colors": "colours"}


@dataclass
class Origin:
    """Where a part was written, and which of its keys could not be read."""

    span: Span
    nodes: dict[str, Node] = field(default_factory=dict)
    keys: dict[str, Span] = field(default_factory=dict)
    broken: set[str] = field(default_factory=set)


def key(about: str, default: Any = None, alias: str | None = None, **usage: Unpack[ShapeFields]) -> Any:
    """Declares a key. `about` is shown in editors, and `alias` is its name in a source where Python forbids that."""
    # Of a list or a mapping, pydantic would make a deep copy for each part, which is slow.
    usual = {"default_factory": default.copy} if isinstance(default, list | dict) else {"default": default}
    declared: FieldInfo = Field(alias=alias, description=about, **usual)
    declared.metadata.append(Usage(**usage))
    return declared


_SHAPES: dict[Usage, Shape] = {}  # by the annotation that `key` made, so that an inherited key is described only once


def _shape_of_key(declared: FieldInfo) -> Shape:
    # What `key` says comes first among the annotations, and is to have the last word.
    own, *of_its_type = declared.metadata
    if own not in _SHAPES:
        shape = shape_of_type(declared.annotation, (*of_its_type, own))
        usual = str(declared.default) if type(declared.default) in (int, float, str) else ""
        _SHAPES[own] = replace(shape, about=declared.description or "", usual=usual)
    return _SHAPES[own]


class Part(BaseModel):
    """A mapping in a source, such as a card or a solution."""

    model_config = ConfigDict(
        alias_generator=lambda attribute: attribute.replace("_", "-"), defer_build=True, frozen=True
    )

    noun: ClassVar[Phrase]  # what messages call it
    instead: ClassVar[dict[str, str]] = {}  # for a required key, another that will do
    usual_kind: ClassVar[str] = ""  # for a part that comes in kinds: the one that it is if it names none
    keys_of_other_kinds: ClassVar[frozenset[str]] = frozenset()
    shape: ClassVar[Shape] = Shape("part")
    attributes: ClassVar[dict[str, str]] = {}  # the attribute of each key, by the key's name in a source
    origin: SkipJsonSchema[InstanceOf[Origin]] = Field(repr=False)

    def __init_subclass__(cls, **description: object) -> None:
        """Leaves the class's keyword arguments to `__pydantic_init_subclass__`, which runs once it has its fields."""

    @classmethod
    def __pydantic_init_subclass__(  # type: ignore[override]
        cls, required: str = "", shorthand: str = "", in_order: str = "", in_view: str = "", one_line: bool = False
    ) -> None:
        """Describes the model. The arguments are fields of its Shape, with spaces between the names of keys.

        What they leave out is inherited.
        """
        inherited = cls.shape
        cls.attributes = {
            declared.alias or attribute.replace("_", "-"): attribute
            for attribute, declared in cls.model_fields.items()
            if attribute != "origin"
        }
        cls.shape = Shape(
            "part",
            model=cls.__name__,
            keys={name: _shape_of_key(cls.model_fields[attribute]) for name, attribute in cls.attributes.items()},
            required=tuple(required.split()) or inherited.required,
            shorthand=shorthand or inherited.shorthand,
            in_order=tuple(in_order.split()) or inherited.in_order,
            in_view=tuple(in_view.split()) or inherited.in_view,
            one_line=one_line or inherited.one_line,
        )

    @classmethod
    def read(cls, node: Node, findings: Findings) -> Self:
        """Reads a part, and adds each of its faults to the findings. A faulty key has its default."""
        return cls.model_validate(node, context=findings)

    @model_validator(mode="before")
    @classmethod
    def _take_known_keys(cls, node: Node, info: ValidationInfo) -> dict[str, object]:
        origin = cls._sort_keys(node, findings_of(info))
        return {"origin": origin, **origin.nodes}

    @field_validator("*", mode="wrap")
    @classmethod
    def _default_if_faulty(cls, node: Node, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
        try:
            return read(node)
        except ValueFault as fault:
            fault.report(findings_of(info))
            names = (name for name, attribute in cls.attributes.items() if attribute == info.field_name)
            info.data["origin"].broken.update(names)
            raise PydanticUseDefault from None

    def value(self, name: str) -> Any:
        """Returns the value of the key that has this name in a source."""
        return getattr(self, self.attributes[name])

    def as_data(self) -> dict[str, object]:
        """Returns the keys that were written, as they were read."""
        return {name: _as_data(self.value(name)) for name in self.shape.keys if self.has(name)}

    def has(self, name: str) -> bool:
        """Whether this key was written, with a value."""
        return name in self.origin.nodes

    def has_fault(self, name: str) -> bool:
        """Whether this key's fault has been reported already, so that nothing should be concluded from its default."""
        return name in self.origin.broken

    @property
    def has_any_fault(self) -> bool:
        """Whether a fault has been reported for one of its keys, or for one of any part within it."""
        values = [self.value(name) for name in self.origin.nodes]
        held = (
            each.values() if isinstance(each, dict) else each if isinstance(each, list) else [each] for each in values
        )
        parts = (part for items in held for part in items if isinstance(part, Part))
        return bool(self.origin.broken) or any(part.has_any_fault for part in parts)

    def where(self, name: str) -> Span:
        """Returns where a key's single value stands, or else the key, or else this part. `shows.key` names an entry."""
        name, _, entry = name.partition(".")
        if entry:
            return next((each.span for each in self.value(name) if fold(each) == fold(entry)), self.origin.span)
        node = self.origin.nodes.get(name)
        return node.span if isinstance(node, Scalar) else self.origin.keys.get(name, self.origin.span)

    @classmethod
    def _sort_keys(cls, node: Node, findings: Findings) -> Origin:
        origin = Origin(node.span)
        known = cls.shape.keys
        if isinstance(node, Scalar) and cls.shape.shorthand:
            node = mapping_at(node.span, {Scalar(cls.shape.shorthand, node.span): node})
        if not isinstance(node, Mapping):
            hint = Phrase("write `key: value` pairs; {noun} takes {list}", noun=cls.noun, list=listing(known, most=6))
            findings.misplaced(node.span, Phrase("expected the keys of {noun} here", noun=cls.noun), hint)
            origin.broken.update(known)
            return origin
        for written, value in node.items():
            name = SPELLINGS.get(written.casefold(), written.casefold())
            if name in cls.keys_of_other_kinds:
                cls._report_key_of_other_kind(name, written, value, origin, findings)
            elif name not in known:
                cls._report_unknown(written, node, origin, findings)
            elif name in origin.keys:
                message = Phrase(
                    "`{name}` is written twice; it is also on line {line}", name=name, line=origin.keys[name].line
                )
                findings.misplaced(written.span, message, Phrase("remove one of the two"))
            else:
                origin.keys[name] = written.span
                if value is not None and value != "":
                    origin.nodes[name] = value
        for name in cls.shape.required:
            if not any(each in origin.nodes or each in origin.broken for each in (name, cls.instead.get(name))):
                origin.broken.add(name)
                hint = Phrase("add `{name}:` ({about})", name=name, about=known[name].about)
                findings.misplaced(
                    origin.keys.get(name, node.span),
                    Phrase("{noun} needs `{name}`", noun=cls.noun, name=name),
                    hint,
                    "absent",
                )
        return origin

    @classmethod
    def _report_key_of_other_kind(
        cls, name: str, written: Scalar, value: Node | None, origin: Origin, findings: Findings
    ) -> None:
        if value is not None and value != "":
            origin.broken.add(name)
            findings.add("schema", value.span if isinstance(value, Scalar) else written.span, *cls.has_no_key(name))

    @classmethod
    def has_no_key(cls, name: str) -> tuple[Phrase, Phrase]:
        """Returns the message and the remedy for a key that only other kinds of this part have."""
        raise NotImplementedError

    @classmethod
    def _report_unknown(cls, written: Scalar, node: Mapping, origin: Origin, findings: Findings) -> None:
        message = Phrase("`{written}` is not a key of {noun}", written=written, noun=cls.noun)
        if node.bracketed and node[written] is None:
            if ":" in written:
                findings.misplaced(written.span, message, Phrase("put a space after the colon"))
                origin.broken.add(written.partition(":")[0])
                return
            message += Phrase("; inside braces, a comma ends a value and starts a new key")
            hint = Phrase(
                "if it belongs to the value before it, {quote_it}, or put a list in [brackets]", quote_it=QUOTE_IT
            )
        elif close := nearest(written, cls.shape.keys):
            origin.broken.add(close)
            hint = Phrase("did you mean `{close}`?", close=close)
        else:
            hint = Phrase(
                "check its indentation; {noun} takes {list}", noun=cls.noun, list=listing(cls.shape.keys, most=30)
            )
        findings.misplaced(written.span, message, hint)


def _as_data(value: object) -> object:
    if isinstance(value, dict):
        return {str(name): _as_data(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_as_data(item) for item in value]
    if isinstance(value, Part):
        return value.as_data()
    return str(value) if isinstance(value, str) else value
