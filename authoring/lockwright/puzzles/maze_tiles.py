"""A maze as tiles, and what each of its parts must know of the whole in order to be drawn.

Walls are drawn as strokes from the middle of one wall tile to the next. Three things that stop the solver would then
be open on paper: two walls that touch only at a corner, such a corner on the seam between two parts, and the outside of
a maze that has no outer wall. A part that has any of them gets a `MazePlan`, with which the drawing closes them.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from lockwright.runtime.escape.pieces import MazePlan
from lockwright.source.model.pieces import MazePiece

Tile = tuple[int, int]  # its row and its column
WALL = "#"
FLOOR = "."
ENTRANCE = ">"
EXIT = "<"
# only in a plan
OUTER_WALL = "+"
OUTSIDE = " "
DIRECTIONS = {(-1, 0): "up", (0, 1): "right", (1, 0): "down", (0, -1): "left"}


class Extent(NamedTuple):
    """The rows and the columns that a part covers."""

    rows: range
    columns: range

    @classmethod
    def of(cls, piece: MazePiece) -> "Extent":
        return cls(range(piece.top, piece.top + len(piece.rows)), range(piece.left, piece.left + len(piece.rows[0])))


def tiles_of(piece: MazePiece) -> dict[Tile, str]:
    """Returns a part's characters, by their row and column in the whole maze."""
    return {(piece.top + r, piece.left + c): tile for r, row in enumerate(piece.rows) for c, tile in enumerate(row)}


def neighbours(tile: Tile, reach: int = 1) -> list[Tile]:
    """Returns the four tiles that lie so far from this one, up, down, left and right."""
    return [(tile[0] + down * reach, tile[1] + across * reach) for down, across in DIRECTIONS]


def overlap(first: range, second: range) -> bool:
    """Whether two ranges have a number in common."""
    return first.start < second.stop and second.start < first.stop


def is_one_line(spans: Sequence[range]) -> bool:
    """Whether parts that cover these rows, or these columns, lie one after another."""
    return not any(overlap(first, second) for first, second in combinations(spans, 2))


def can_be_laid_together(parts: Sequence[Extent]) -> bool:
    """Whether these parts fit together.

    Cards can be laid in one row, in one column, or in rows and columns whose parts begin and end together.
    """
    rows = [part.rows for part in parts]
    columns = [part.columns for part in parts]
    return is_one_line(rows) or is_one_line(columns) or (is_one_line([*set(rows)]) and is_one_line([*set(columns)]))


def outer_walls(tiles: Mapping[Tile, str]) -> set[Tile]:
    """Returns the places outside the maze where a wall must be drawn, since its floor reaches the edge there."""
    beside = set[Tile]()
    corners = set[Tile]()
    doorways = set[Tile]()
    for (row, column), tile in tiles.items():
        outside = [other for other in neighbours((row, column)) if other not in tiles]
        if tile in (ENTRANCE, EXIT):
            doorways.update(outside)
        elif tile != WALL and outside:
            beside.update(outside)
            corners.update(product((row - 1, row + 1), (column - 1, column + 1)))
    return beside | (corners - doorways - set(tiles))


def has_loop(tiles: Mapping[Tile, str]) -> bool:
    """Whether there is more than one way from the way in to some tile."""
    reached = [place for place, tile in tiles.items() if tile == ENTRANCE]
    seen = set(reached)
    passages = 0
    for place in reached:
        for other in (other for other in neighbours(place) if tiles.get(other, WALL) != WALL):
            passages += 1
            if other not in seen:
                seen.add(other)
                reached.append(other)
    return passages // 2 >= len(reached)


def corners_that_touch(walls: set[Tile]) -> list[tuple[Tile, Tile]]:
    """Returns each two walls that meet only at a corner."""
    return [
        ((row, column), (row + 1, column + side))
        for row, column in sorted(walls)
        for side in (-1, 1)
        if (row + 1, column + side) in walls and walls.isdisjoint([(row, column + side), (row + 1, column)])
    ]


def plan_of(piece: MazePiece, parts: Sequence[Extent], tiles: Mapping[Tile, str]) -> MazePlan | None:
    """Returns what a part must know of the whole maze, or None if that is one walled strip with neither corners that
    touch nor a loop.
    """
    outer = outer_walls(tiles)
    walls = outer | {place for place, tile in tiles.items() if tile == WALL}
    is_tiled = has_loop(tiles)
    if len({part.rows for part in parts}) == 1 and not (outer or is_tiled or corners_that_touch(walls)):
        return None
    rows, columns = Extent.of(piece)
    whole = {place: WALL if tile == WALL else FLOOR for place, tile in tiles.items()} | dict.fromkeys(outer, OUTER_WALL)
    around = [
        "".join(whole.get((row, column), OUTSIDE) for column in range(columns.start - 1, columns.stop + 1))
        for row in range(rows.start - 1, rows.stop + 1)
    ]
    return MazePlan(around, bool(outer), is_tiled)
