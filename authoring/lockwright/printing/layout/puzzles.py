"""A card's pieces of puzzles: how much room each wants, and its drawing in the room that it gets."""

from collections.abc import Iterator
from typing import Any

from lockwright.findings import Document, Findings, Span
from lockwright.printing.layout.contract import Arrangement, Box
from lockwright.printing.layout.measuring import height_of
from lockwright.printing.layout.prose import Source, prose
from lockwright.puzzles import kind_named
from lockwright.puzzles.canvas import OVERHANG, Canvas, Palette
from lockwright.runtime.escape.pieces import Entry, PuzzlePiece
from lockwright.runtime.shape import Damaged
from lockwright.runtime.text.direction import runs_from_right
from lockwright.source.model.pieces import PIECE_MODELS, Piece
from lockwright.source.yaml.nodes import nodes_of

RULE_POINTS = 7.4
INSET_MM = 1.8
GAP_MM = 1.5
SMALLEST_DRAWING_MM = 8
LARGE_RULE_POINTS = 10
MARK = 5.2  # the side of a puzzle's mark, which stands before its rule
# for a letter to be written in
SMALLEST_BOX_MM = 3.6
LARGEST_BOX_MM = 7.5


def _data_of(piece: PuzzlePiece) -> Piece:
    slips = Findings()
    data = PIECE_MODELS[piece.kind].read(nodes_of(piece.data, Span(Document(""))), slips)
    if any(not slip.can_be_allowed for slip in slips):
        raise Damaged("A puzzle in this pack is damaged. Build it again from its source.")
    return data


def registers(pieces: list[PuzzlePiece]) -> bool:
    """Whether these pieces are laid on or beside others, so that they must lie at the same place on each card."""
    return kind_named(pieces[0].kind).registers


def rule_height(piece: PuzzlePiece, width: float) -> float:
    """Returns the millimetres that a piece's rule takes at this width."""
    if not piece.rule:
        return 1.2
    words = height_of(prose(piece.rule), width - 2 * INSET_MM - _room_for_marks(piece), _rule_points(piece))
    return max(min(30 if piece.has_large_rule else 24, words), MARK if piece.marks else 0) + 2.2


def _rule_points(piece: PuzzlePiece) -> float:
    return LARGE_RULE_POINTS if piece.has_large_rule else RULE_POINTS


def _room_for_marks(piece: PuzzlePiece) -> float:
    return len(piece.marks) * (MARK + 0.6)


def wanted_height(piece: PuzzlePiece, width: float) -> float:
    """Returns the millimetres that a piece should have at this width, with its rule."""
    entries = sum(
        min(60, height_of(prose(each.text), width - 9, 8.5)) + 1.6 + 6 * bool(each.word) for each in piece.entries
    )
    return rule_height(piece, width) + kind_named(piece.kind).height_for(_data_of(piece)) + entries + 2


def drawn(
    pieces: list[PuzzlePiece], layout: Arrangement, palette: Palette, source: Source
) -> Iterator[dict[str, object]]:
    """Yields each piece as data for templates/print/puzzle.typ. Several pieces share the box by what each wants."""
    room = layout["boxes"]["puzzle"]
    wanted = [wanted_height(piece, room.width) for piece in pieces]
    top = room.top
    for piece, share in zip(pieces, wanted, strict=True):
        panel = room._replace(top=top, height=(room.height - GAP_MM * (len(pieces) - 1)) * share / sum(wanted))
        rule = layout["boxes"]["drawing"].top - top if "drawing" in layout["boxes"] else 0
        yield drawing_of(piece, panel, palette, source, (room.left, layout["size"][0] - room.right), rule)
        top = panel.bottom + GAP_MM


def drawing_of(
    piece: PuzzlePiece,
    panel: Box,
    palette: Palette,
    source: Source,
    margins: tuple[float, float],
    rule: float = 0,
    is_solved: bool = False,
) -> dict[str, Any]:
    """Returns a piece as the shapes, labels and pictures that the template draws in this panel."""
    rule = rule or rule_height(piece, panel.width)
    canvas = Canvas(
        panel.width, max(SMALLEST_DRAWING_MM, panel.height - rule - 0.6), palette, piece, margins, is_solved
    )
    kind_named(piece.kind).draw(canvas, _data_of(piece), piece)
    for position, art in enumerate(piece.marks):
        at = (INSET_MM + MARK / 2 - 0.3 + position * (MARK + 0.6), 0.35 - rule / 2)
        canvas.pictures.append({"art": art, "at": at, "size": MARK, "angle": 0})
    return {
        "panel": panel,
        "palette": palette._asdict(),
        "rule": prose(piece.rule, source),
        "rule-height": rule,
        "rule-indent": _room_for_marks(piece),
        "rule-points": _rule_points(piece),
        "size": (canvas.width, canvas.height),
        "overhang": OVERHANG,
        "svg": canvas.svg(),
        "labels": canvas.labels,
        "letters": prose(
            "".join(sorted({c for label in canvas.labels for c in str(label["text"])} - set("*|\\-"))), source
        ),
        "pictures": canvas.pictures,
        "flow": canvas.flow,
        "entries": list(_entries(piece, panel.width - 2 * INSET_MM, source, is_solved)),
        "holes": [(panel.left + x, panel.top + rule + y, radius) for x, y, radius in canvas.holes],
        "source": source,
        "on-art": None,
        "is-cramped": canvas.is_cramped
        or any(len(e.word) * SMALLEST_BOX_MM > panel.width - 2 * INSET_MM for e in piece.entries),
    }


def _entries(piece: PuzzlePiece, width: float, source: Source, is_solved: bool) -> Iterator[dict[str, object]]:
    """Yields a piece's entries. The boxes of words line up on the marked column, if there is room for that."""
    words = [entry for entry in piece.entries if entry.word]
    before = max((_marked_box(entry) - 1 for entry in words), default=0)
    columns = before + 1 + max((len(entry.word) - _marked_box(entry) for entry in words), default=0)
    is_lined_up = width / columns >= SMALLEST_BOX_MM + 0.3
    side = min(LARGEST_BOX_MM, width / (columns if is_lined_up else max(len(entry.word) for entry in words)))
    for entry in piece.entries:
        boxes = list(entry.word) if is_solved else [""] * len(entry.word)
        if boxes and piece.level == 1 and entry.at != 1:
            boxes[0] = entry.word[0]
        indent = (width - columns * side) / 2 + (before + 1 - _marked_box(entry)) * side
        yield {
            "style": entry.style,
            "text": prose(entry.text, source),
            "mark": entry.mark,
            "is-ticked": is_solved and entry.is_right,
            "boxes": boxes[::-1] if runs_from_right(entry.word) else boxes,
            "at": _marked_box(entry),
            "side": side,
            "indent": indent if is_lined_up else (width - len(entry.word) * side) / 2,
        }


def _marked_box(entry: Entry) -> int:
    """Returns the position of the marked box, counted from the left.

    A word is written into its boxes from the side at which its script begins.
    """
    return len(entry.word) + 1 - entry.at if runs_from_right(entry.word) else entry.at
