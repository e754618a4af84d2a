"""Finding the field of a form that holds what a finding points at."""

from collections.abc import Iterator, Mapping

from lockwright.findings import Span
from lockwright.source.model.games import model_of
from lockwright.source.model.shapes import Shape
from lockwright.source.reader import Source
from lockwright.source.yaml.nodes import Items, Node

Step = str | int
Begun = tuple[tuple[int, int], list[Step]]  # the line and the column at which something is written, and its place


def place_of(span: Span, source: Source) -> list[Step]:
    """Returns the place of the innermost value that is written at a position, as the studio's forms name places."""
    found = list(_places(source.tree, model_of(source.game).shape, [], span))
    start = max((start for start, _ in found), default=None)
    return max((place for each, place in found if each == start), key=len, default=[])


def _places(node: Node | None, shape: Shape, place: list[Step], span: Span) -> Iterator[Begun]:
    """Yields the start and the place of each key and value that begins at the position, or before it in its file."""

    def begun(written: Span, own: list[Step]) -> list[Begun]:
        start = (written.line, written.column)
        return (
            [(start, own)] if written.document.path == span.document.path and start <= (span.line, span.column) else []
        )

    if node is None:
        return
    if place:
        yield from begun(node.span, place)
    if shape.kind == "list" and shape.item:
        for position, item in enumerate(node if isinstance(node, Items) else [node]):
            yield from _places(item, shape.item, [*place, position], span)
    elif isinstance(node, Mapping):
        for key, value in node.items():
            step = str(key) if shape.item else key.casefold()
            if inner := shape.item or shape.keys.get(step):
                yield from begun(key.span, [*place, step])
                yield from _places(value, inner, [*place, step], span)
