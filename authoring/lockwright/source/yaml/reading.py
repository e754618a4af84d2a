"""YAML's event stream into located nodes.

The event stream keeps scalars as typed (`0420`, `no`), gives positions, and lets us stop at a limit before a
hostile file costs time or memory. PyYAML's own composer does none of that.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span
from lockwright.source.yaml.nodes import Items, Mapping, Node, Scalar
from lockwright.source.yaml.slips import MAX_DEPTH, QUOTE_IT, explain_error, too_deep, uncurl

MAX_NODES = 1_000_000
MAX_CARDS = 10_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SWALLOWED = re.compile(r"\s+(#[^\s#].*|#$|# *[0-9]+$)")
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}\b")


@dataclass
class _Open:
    """A list or mapping whose end has not been read yet."""

    node: Items | Mapping
    anchor: str | None
    nodes_before: int
    key: Scalar | None = None
    depth: int = 1


def read_yaml(document: Document, findings: Findings) -> Node | None:
    """Returns the file's one document, or None if it is empty. Raises Refused when it cannot be read."""
    try:
        if len(document.text) > MAX_NODES // 2:
            _count_first(document)
        return _Reader(document, findings).read()
    except yaml.YAMLError as error:
        raise Refused(explain_error(error, document)) from None


def too_many_cards(span: Span) -> Refused:
    """Returns the exception to raise for a game that has more cards than the limit."""
    return Refused(
        Finding(
            "limit",
            Phrase("there are more than {max_cards:,} cards", max_cards=MAX_CARDS),
            span,
            Phrase("split the game into several"),
        )
    )


def events(text: str) -> Iterator[Any]:
    """Returns the events of YAML's parser for a text."""
    return iter(_LOADER(text).get_event, None)


def _too_many_nodes(span: Span) -> Refused:
    message = Phrase("the file holds more than a million values, with aliases expanded")
    return Refused(Finding("limit", message, span, Phrase("use fewer aliases (`*name`), or split the game")))


def _count_first(document: Document) -> None:
    """Refuses a file that has too many values.

    Counting is several times cheaper than building, so an oversized file is refused quickly.
    """
    if sum(map(document.text.count, ",:-[{?")) < MAX_NODES // 2:
        return
    nodes = depth = 0
    for event in events(document.text):
        if type(event) is not yaml.ScalarEvent:
            if isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
                continue
            depth += isinstance(event, yaml.CollectionStartEvent)
            if depth > MAX_DEPTH:
                return
        nodes += 1
        if nodes > MAX_NODES + 4:
            raise _too_many_nodes(Span(document, event.start_mark.line + 1, event.start_mark.column + 1))


class _Reader:
    def __init__(self, document: Document, findings: Findings) -> None:
        self.document = document
        self.findings = findings
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node | None, int, int]] = {}  # with its size and depth
        self.idle_anchors: dict[str, Span] = {}
        self.nodes = 0
        self.root: Node | None = None

    def read(self) -> Node | None:
        for event in events(self.document.text):
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._start(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._end()
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
        for name, span in self.idle_anchors.items():
            self.findings.add(
                "yaml-slip", span, Phrase("YAML takes `&{name}` as a label and leaves it out", name=name), QUOTE_IT
            )
        return self.root

    def _span(self, event: Any) -> Span:
        start = event.start_mark
        end = event.end_mark
        stop = end.column if end.line == start.line else len(self.document.line(start.line + 1))
        return Span(self.document, start.line + 1, start.column + 1, max(1, stop - start.column))

    def _scalar(self, event: Any) -> None:
        span = self._span(event)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise Refused(Finding("syntax", Phrase("a value that opens with `!` needs quotes"), span, QUOTE_IT))
        node: Scalar | None
        if event.style:
            node = Scalar(event.value, span, plain=False)
        elif event.value:
            node = Scalar(uncurl(event.value), span)
        else:
            node = self._after_hash(event)
        if node is not None and event.end_mark.line > event.start_mark.line:
            node.last_line = event.end_mark.line + bool(event.end_mark.column)
        self.nodes += 1
        if event.anchor:
            self.anchors[event.anchor] = (node, 1, 0)
            self.idle_anchors[event.anchor] = span
        self._place(node, span, 0)

    def _after_hash(self, event: Any) -> Scalar | None:
        """Returns the value that was meant where YAML sees none.

        In `colour: #c33`, it takes the value for a comment.
        """
        line = event.end_mark.line + 1
        column = event.end_mark.column
        comment = _SWALLOWED.match(self.document.line(line), column)
        if not comment:
            return None
        span = Span(self.document, line, comment.start(1) + 1, len(comment[1]))
        if colour := _COLOUR.match(comment[1]):
            return Scalar(colour[0], span)
        self.findings.add("yaml-slip", span, Phrase("`#` starts a comment, so this key has no value"), QUOTE_IT)
        return None

    def _start(self, event: Any) -> None:
        node = Mapping() if isinstance(event, yaml.MappingStartEvent) else Items()
        node.span = self._span(event)
        node.bracketed = bool(event.flow_style)
        self._check_depth(1, node.span)
        self.open.append(_Open(node, event.anchor, self.nodes))
        self.nodes += 1

    def _end(self) -> None:
        closed = self.open.pop()
        if closed.anchor:
            self.anchors[closed.anchor] = (closed.node, self.nodes - closed.nodes_before, closed.depth)
        self._place(closed.node, closed.node.span, closed.depth)

    def _alias(self, event: Any) -> None:
        span = self._span(event)
        if event.anchor not in self.anchors:
            message = Phrase(
                "a value that opens with `*` is read as an alias, and there is no `&{anchor}` before it",
                anchor=event.anchor,
            )
            raise Refused(Finding("syntax", message, span, QUOTE_IT))
        node, size, depth = self.anchors[event.anchor]
        self.idle_anchors.pop(event.anchor, None)
        self.nodes += size
        self._check_depth(depth, span)
        self._place(node, span, depth)

    def _check_depth(self, more: int, span: Span) -> None:
        if len(self.open) + more > MAX_DEPTH:
            raise Refused(too_deep(span))

    def _place(self, node: Node | None, span: Span, depth: int) -> None:
        if self.nodes > MAX_NODES:
            raise _too_many_nodes(span)
        if not self.open:
            if self.root is not None and node is not None:
                raise Refused(
                    Finding(
                        "syntax", Phrase("a second YAML document starts here"), span, Phrase("remove the `---` above")
                    )
                )
            self.root = self.root if node is None else node
            return
        parent = self.open[-1]
        parent.depth = max(parent.depth, depth + 1)
        if isinstance(parent.node, Items):
            parent.node.append(node)
        elif parent.key is not None:
            self._set(parent.node, parent.key, node)
            parent.key = None
        elif isinstance(node, Scalar):
            parent.key = node
        else:
            raise Refused(
                Finding(
                    "syntax", Phrase("a key must be a word; a value that opens with `{` needs quotes"), span, QUOTE_IT
                )
            )

    def _set(self, mapping: Mapping, key: Scalar, value: Node | None) -> None:
        if key == "<<" and key.plain:
            for merged in value if isinstance(value, Items) else [value]:
                if not isinstance(merged, Mapping):
                    raise Refused(
                        Finding("syntax", Phrase("`<<` merges mappings only"), key.span, Phrase("write `<<: *name`"))
                    )
                mapping.update({_Merged(k, k.span): v for k, v in merged.items() if k not in mapping})
            return
        if key in mapping:
            first = next(earlier for earlier in mapping if earlier == key)
            if not isinstance(first, _Merged):
                message = Phrase("`{key}` is written twice; it is also on line {line}", key=key, line=first.span.line)
                self.findings.misplaced(key.span, message, Phrase("remove one of the two, or rename it"))
                return
            del mapping[key]
        mapping[key] = value
        if len(mapping) > MAX_CARDS and len(self.open) == 2 and (self.open[0].key or "").casefold() == "cards":
            raise too_many_cards(key.span)


class _Merged(Scalar):
    """A key that came through `<<`, and so may be overridden."""
