"""The base of every source model: keys in any letter case, and faults that are collected, not raised."""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import PydanticUseDefault

from lockwright.findings import Findings, Span, listing, nearest
from lockwright.runtime.text.plain import fold
from lockwright.source.model.values import Slip, listed, read_name, reads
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


def key(description: str, default: Any = None, **more: Any) -> Any:
    if isinstance(default, list | dict):
        return Field(default_factory=default.copy, description=description, **more)
    return Field(default, description=description, **more)


class Part(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True, defer_build=True)
    noun: ClassVar[str]
    required: ClassVar[tuple[str, ...]] = ()
    instead: ClassVar[dict[str, str]] = {}  # for a required key, another that will do
    shorthand: ClassVar[str] = ""  # the key that a lone value stands for

    origin: SkipJsonSchema[Annotated[Origin, reads(lambda origin, findings: origin)]]

    @classmethod
    def read(cls, node: Node, findings: Findings) -> Any:
        return cls.model_validate(node, context=findings)

    @classmethod
    @cache
    def known_keys(cls) -> dict[str, str]:
        """Each key as written in a source, with the name of its field."""
        return {info.alias or name: name for name, info in cls.model_fields.items() if name != "origin"}

    def has(self, name: str) -> bool:
        return name in self.origin.nodes

    def unread(self, name: str) -> bool:
        """The key has been reported already, so nothing should be concluded from its default."""
        return name in self.origin.broken

    def where(self, name: str) -> Span:
        """The key's value if that is a single one, else the key, else this part. `shows.key` is an entry of one."""
        name, _, entry = name.partition(".")
        if entry:
            return next((each.span for each in getattr(self, name) if fold(each) == fold(entry)), self.origin.span)
        node = self.origin.nodes.get(name)
        return node.span if isinstance(node, Scalar) else self.origin.keys.get(name, self.origin.span)

    @model_validator(mode="before")
    @classmethod
    def _sort_keys(cls, node: Node, info: ValidationInfo) -> dict[str, Any]:
        findings = info.context
        assert isinstance(findings, Findings)
        origin, known = Origin(node.span), cls.known_keys()
        if isinstance(node, Scalar) and cls.shorthand:
            node = mapping_at(node.span, {Scalar(cls.shorthand, node.span): node})
        if not isinstance(node, Mapping):
            hint = f"write `key: value` pairs; {cls.noun} takes {listing(known, most=6)}"
            findings.add("schema", node.span, f"expected the keys of {cls.noun} here", hint)
            origin.broken.update(known)
            return {"origin": origin}
        for written, value in node.items():
            name = SPELLINGS.get(written.casefold(), written.casefold())
            if name not in known:
                cls._unknown(written, node, origin, findings)
            elif name in origin.keys:
                message = f"`{name}` is written twice; it is also on line {origin.keys[name].line}"
                findings.add("schema", written.span, message, "remove one of the two")
            else:
                origin.keys[name] = written.span
                if value is not None and value != "":
                    origin.nodes[name] = value
        for name in cls.required:
            if not any(each in origin.nodes or each in origin.broken for each in (name, cls.instead.get(name))):
                origin.broken.add(name)
                hint = f"add `{name}:` ({cls.model_fields[known[name]].description})"
                findings.add("schema", origin.keys.get(name, node.span), f"{cls.noun} needs `{name}`", hint)
        return {"origin": origin, **origin.nodes}

    @classmethod
    def _unknown(cls, written: Scalar, node: Mapping, origin: Origin, findings: Findings) -> None:
        message = f"`{written}` is not a key of {cls.noun}"
        if node.bracketed and node[written] is None:
            if ":" in written:
                findings.add("schema", written.span, message, "put a space after the colon")
                origin.broken.add(written.partition(":")[0])
                return
            message += "; inside braces, a comma ends a value and starts a new key"
            hint = f"if it belongs to the value before it, {QUOTE_IT}, or put a list in [brackets]"
        elif close := nearest(written, cls.known_keys()):
            origin.broken.add(close)
            hint = f"did you mean `{close}`?"
        else:
            hint = f"check its indentation; {cls.noun} takes {listing(cls.known_keys(), most=30)}"
        findings.add("schema", written.span, message, hint)

    @field_validator("*", mode="wrap")
    @classmethod
    def _keep_going(cls, node: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        try:
            return read(node)
        except Slip as slip:
            assert isinstance(info.context, Findings) and info.field_name
            slip.report(info.context)
            info.data["origin"].broken.add(cls.model_fields[info.field_name].alias or info.field_name)
            raise PydanticUseDefault from None


def one_or_more(model: type[Part]) -> reads:
    shape: Any = model | list[model | None]  # type: ignore[valid-type]
    return reads(lambda node, findings: [model.read(item, findings) for item in listed(node)], shape)


def named(model: type[Part], or_names: bool = False, or_none: bool = False) -> reads:
    """A mapping from names to parts, as a validator.

    With `or_names`, a list of names will do. With `or_none`, a name alone gets no part.
    """

    def read(node: Node, findings: Findings) -> dict[Scalar, Part | None]:
        entries: list[tuple[Node, Node | None]] = []
        if not isinstance(node, Mapping) and not or_names:
            raise Slip(node, f"expected a name for {model.noun} here", "write each as `name:`, with no dash before it")
        for item in [part for part in node.parts(",") if part] if isinstance(node, Scalar) else listed(node):
            entries += item.items() if isinstance(item, Mapping) else [(item, None)]
        parts: dict[Scalar, Part | None] = {}
        for written, value in entries:
            try:
                name = read_name(written, findings)
            except Slip as slip:
                slip.report(findings)
                continue
            if or_names and value is not None and (fold(name) in map(fold, parts)):
                findings.add("schema", name.span, f"`{name}` is written twice", "remove one of the two")
            if value is None and or_none:
                parts.setdefault(name)
                continue
            part = parts[name] = model.read(mapping_at(name.span) if value is None else value, findings)
            part.origin.span = name.span
        return parts

    shape: Any = dict[str, model | None]  # type: ignore[valid-type]
    return reads(read, shape | list[Any] | str | int | bool if or_names else shape)
