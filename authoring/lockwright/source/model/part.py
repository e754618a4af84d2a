"""The base of every source model: keys in any letter case, and faults that are collected, not raised.

A key is one line. Its type says how it is read and what it holds, and `key` adds what is particular to it:

    needs: v.Things = key("Cards that must be on the table.", [], is_condition=True)
"""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self, get_args, get_type_hints

from lockwright.findings import Findings, Phrase, Span, listing, nearest
from lockwright.runtime.text.plain import fold
from lockwright.source.model.shapes import Schema, Shape, Space, of_type, or_nothing
from lockwright.source.model.values import Misplaced, Slip, listed, read_name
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


class _Key(NamedTuple):
    default: Any
    alias: str
    more: dict[str, Any]


def key(about: str, default: Any = None, alias: str = "", **more: Any) -> Any:
    """`more` are fields of its Shape. All parts share the default, so it is never changed."""
    usual = str(default) if type(default) in (int, float, str) else ""
    return _Key(default, alias, {"about": about, "usual": usual, **more})


def _shape_in(hint: Any) -> Shape:
    """Of `X` or `X | None`, where X is a part or an annotated type."""
    if isinstance(hint, type) and issubclass(hint, Part):
        return hint.shape
    shape: Shape = hint.__metadata__[0] if hasattr(hint, "__metadata__") else _shape_in(get_args(hint)[0])
    return shape


class Part:
    noun: ClassVar[Phrase]
    instead: ClassVar[dict[str, str]] = {}  # for a required key, another that will do
    shape: ClassVar[Shape]
    attributes: ClassVar[dict[str, str]] = {}  # of each key, as it is written in a source
    origin: Origin

    def __init_subclass__(
        cls, required: str = "", shorthand: str = "", in_order: str = "", in_view: str = "", one_line: bool = False
    ) -> None:
        parents = [base for base in cls.__bases__[::-1] if issubclass(base, Part) and base is not Part]
        keys = {name: shape for base in parents for name, shape in base.shape.keys.items()}
        cls.attributes = {name: attribute for base in parents for name, attribute in base.attributes.items()}
        hints = get_type_hints(cls, include_extras=True)
        for attribute, declared in list(vars(cls).items()):
            if isinstance(declared, _Key):
                name = declared.alias or attribute.replace("_", "-")
                keys[name] = replace(_shape_in(hints[attribute]), **declared.more)
                cls.attributes[name] = attribute
                setattr(cls, attribute, declared.default)
        cls.shape = Shape(
            "part",
            cls.read,
            {"$ref": f"#/$defs/{cls.__name__}"},
            model=cls.__name__,
            keys=keys,
            required=tuple(required.split()),
            shorthand=shorthand,
            in_order=tuple(in_order.split()),
            in_view=tuple(in_view.split()),
            one_line=one_line,
        )

    @classmethod
    def read(cls, node: Node, findings: Findings) -> Self:
        part = cls()
        part.origin = cls._sort_keys(node, findings)
        for name, value in part.origin.nodes.items():
            try:
                setattr(part, cls.attributes[name], cls.shape.keys[name].read(value, findings))
            except Slip as slip:
                slip.report(findings)
                part.origin.broken.add(name)
        return part

    def value(self, name: str) -> Any:
        return getattr(self, self.attributes[name])

    def as_data(self) -> dict[str, Any]:
        """The keys that were written, as they were read."""
        return {name: _as_data(self.value(name)) for name in self.shape.keys if self.has(name)}

    def has(self, name: str) -> bool:
        return name in self.origin.nodes

    def unread(self, name: str) -> bool:
        """The key has been reported already, so nothing should be concluded from its default."""
        return name in self.origin.broken

    def where(self, name: str) -> Span:
        """The key's value if that is a single one, else the key, else this part. `shows.key` is an entry of one."""
        name, _, entry = name.partition(".")
        if entry:
            return next((each.span for each in self.value(name) if fold(each) == fold(entry)), self.origin.span)
        node = self.origin.nodes.get(name)
        return node.span if isinstance(node, Scalar) else self.origin.keys.get(name, self.origin.span)

    @classmethod
    def _sort_keys(cls, node: Node, findings: Findings) -> Origin:
        origin, known = Origin(node.span), cls.shape.keys
        if isinstance(node, Scalar) and cls.shape.shorthand:
            node = mapping_at(node.span, {Scalar(cls.shape.shorthand, node.span): node})
        if not isinstance(node, Mapping):
            hint = Phrase("write `key: value` pairs; {noun} takes {list}", noun=cls.noun, list=listing(known, most=6))
            findings.misplaced(node.span, Phrase("expected the keys of {noun} here", noun=cls.noun), hint)
            origin.broken.update(known)
            return origin
        for written, value in node.items():
            name = SPELLINGS.get(written.casefold(), written.casefold())
            if name not in known:
                cls._unknown(written, node, origin, findings)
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
    def _unknown(cls, written: Scalar, node: Mapping, origin: Origin, findings: Findings) -> None:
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


def _as_data(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(name): _as_data(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(_as_data, value))
    return value.as_data() if isinstance(value, Part) else str(value) if isinstance(value, str) else value


def named(model: type[Part], names: Space, mentions: bool = False, or_none: bool = False) -> Shape:
    """A mapping from names to parts. It defines those names, unless it only `mentions` them.

    With `or_none`, a name alone gets no part.
    """

    def read(node: Node, findings: Findings) -> dict[Scalar, Part | None]:
        entries: list[tuple[Node, Node | None]] = []
        if not isinstance(node, Mapping) and not mentions:
            hint = Phrase("write each as `name:`, with no dash before it")
            raise Misplaced(node, Phrase("expected a name for {noun} here", noun=model.noun), hint)
        for item in [part for part in node.parts(",") if part] if isinstance(node, Scalar) else listed(node):
            entries += item.items() if isinstance(item, Mapping) else [(item, None)]
        parts: dict[Scalar, Part | None] = {}
        for written, value in entries:
            try:
                name = read_name(written, findings)
            except Slip as slip:
                slip.report(findings)
                continue
            if mentions and value is not None and (fold(name) in map(fold, parts)):
                findings.misplaced(
                    name.span, Phrase("`{name}` is written twice", name=name), Phrase("remove one of the two")
                )
            if value is None and or_none:
                parts.setdefault(name)
                continue
            part = parts[name] = model.read(mapping_at(name.span) if value is None else value, findings)
            part.origin.span = name.span
        return parts

    accepts: Schema = {"type": "object", "additionalProperties": or_nothing(model.shape.accepts)}
    if mentions:
        accepts = {"anyOf": [accepts, of_type("array", "integer", "boolean")]}
    return Shape("map", read, accepts, item=model.shape, names=names, mentions=mentions, defines=not mentions, first={})
