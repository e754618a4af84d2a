"""YAML as plain strings, lists and dicts that remember where they were written."""

from lockwright.findings import Span


class Scalar(str):
    """A value exactly as typed."""

    span: Span
    plain: bool  # written without quotes
    last_line: int = 0  # if it goes on past its span's

    def __new__(cls, text: str, span: Span, plain: bool = True) -> "Scalar":
        self = super().__new__(cls, text)
        self.span = span
        self.plain = plain
        return self

    def __getnewargs__(self) -> tuple[str, Span, bool]:  # type: ignore[override]
        return str(self), self.span, self.plain

    def part(self, start: int, end: int) -> "Scalar":
        """Returns a stripped slice, pointing at its own characters where the source line shows them."""
        text = self[start:end].strip()
        document, line, column, _ = self.span
        found = document.line(line).find(text, column - 1 + start) if text else -1
        return Scalar(text, Span(document, line, found + 1, len(text)) if found >= 0 else self.span, self.plain)

    def parts(self, separator: str) -> list["Scalar"]:
        if separator not in self:
            return [self]
        parts = []
        start = 0
        for piece in self.split(separator):
            parts.append(self.part(start, start + len(piece)))
            start += len(piece) + len(separator)
        return parts


class Items(list["Node | None"]):
    """A YAML list, with where it was written and whether that was in brackets."""

    span: Span
    bracketed: bool = False


class Mapping(dict[Scalar, "Node | None"]):
    """A YAML mapping, with where it was written and whether that was in braces."""

    span: Span
    bracketed: bool = False


Node = Scalar | Items | Mapping


def mapping_at(span: Span, entries: "dict[Scalar, Node | None] | None" = None) -> Mapping:
    """Returns a mapping that counts as written at this position."""
    mapping = Mapping(entries or {})
    mapping.span = span
    return mapping


def nodes_of(data: object, span: Span) -> Node:
    """Returns the nodes of plain data, as if it had been written at this place."""
    if isinstance(data, dict):
        return mapping_at(span, {Scalar(str(key), span, False): nodes_of(value, span) for key, value in data.items()})
    if isinstance(data, list | tuple):
        items = Items(nodes_of(item, span) for item in data)
        items.span = span
        return items
    return Scalar(str(data).lower() if isinstance(data, bool) else str(data), span, plain=False)


def lookup(node: Node | None, key: str) -> Node | None:
    """Returns the value of a key in any letter case, if this is a mapping that has it."""
    if not isinstance(node, Mapping):
        return None
    return next((value for name, value in node.items() if name.casefold() == key.casefold()), None)
