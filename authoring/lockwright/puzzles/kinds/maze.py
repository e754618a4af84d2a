"""A maze whose shortest way passes the answer's marks.

#######     The way in is 0 steps from itself, its neighbours 1, and so on. Each tile keeps what can have been read
#.7.1.#     on the shortest ways to it: here `27` above and `28` below. The way out is reached with 2715 and with
>2###5<     2835, so this maze has two answers.
#.8.3.#
#######
"""

from functools import cached_property
from itertools import groupby, pairwise
from random import Random

from lockwright.findings import Phrase, count, listing
from lockwright.puzzles.canvas import Canvas
from lockwright.puzzles.kind import BadData, CannotDeal, DealRequest, Kind, Solved
from lockwright.puzzles.maze_drawing import MazeDrawing
from lockwright.puzzles.maze_tiles import (
    DIRECTIONS,
    ENTRANCE,
    EXIT,
    FLOOR,
    WALL,
    Extent,
    Tile,
    can_be_laid_together,
    has_loop,
    is_one_line,
    neighbours,
    overlap,
    plan_of,
    tiles_of,
)
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.runtime.escape.pieces import MazePlan, PuzzlePiece
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.pieces import MazePiece

_NOT_MARKS = "#.>< "
_ROOMS = {1: (5, 4), 2: (7, 6), 3: (9, 8)}  # down and across, on one card


class Maze(Kind[MazePiece]):
    """A maze, whose answer is the marks on its one shortest way."""

    registers = True

    @cached_property
    def tiles(self) -> dict[Tile, str]:
        return {place: tile for piece in self.pieces for place, tile in tiles_of(piece).items()}

    @cached_property
    def parts(self) -> list[Extent]:
        return list(map(Extent.of, self.pieces))

    def check(self) -> None:
        self.require("rows")
        self.limit("rows", sum(map(len, self.joined("rows"))), 20_000)
        seen: set[Tile] = set()
        for piece in self.pieces:
            for row in piece.rows:
                if len(row) != len(piece.rows[0]):
                    message = Phrase(
                        "this row has {own} tiles, and the first has {first}", own=len(row), first=len(piece.rows[0])
                    )
                    raise BadData(row.span, message, Phrase("make all rows of a piece equally long"))
                if " " in row:
                    raise BadData(row.span, Phrase("this row has a space in it"), Phrase("write `.` for floor"))
            if not piece.rows or not seen.isdisjoint(tiles_of(piece)):
                message = Phrase("this part of the maze is empty, or lies on top of another")
                raise BadData(piece.origin.span, message, Phrase("give it `rows`, and its place with `left` and `top`"))
            seen.update(tiles_of(piece))
        if not can_be_laid_together(self.parts):
            message = Phrase("the parts of this maze do not line up, so their cards could not be laid together")
            hint = Phrase("cut the maze only from side to side and from top to bottom")
            raise BadData(self.pieces[-1].origin.span, message, hint)
        for door in (ENTRANCE, EXIT):
            if (doors := list(self.tiles.values()).count(door)) != 1:
                message = Phrase("this maze has {doors} of `{door}`, and must have one", doors=doors, door=door)
                raise BadData(self.pieces[0].where("rows"), message, Phrase("`>` is the way in, and `<` the way out"))

    def _ways(self, tiles: dict[Tile, str]) -> dict[str, list[Tile]]:
        """Returns up to two shortest ways, by what they read."""
        front = {place: {"": [place]} for place, tile in tiles.items() if tile == ENTRANCE}
        seen = set(front)
        while front:
            self.deadline.check()
            onward: dict[Tile, dict[str, list[Tile]]] = {}
            for place, ways in front.items():
                if tiles[place] == EXIT:
                    return ways
                for step in (each for each in neighbours(place) if tiles.get(each, WALL) != WALL and each not in seen):
                    known = onward.setdefault(step, {})
                    for read, way in list(ways.items())[: 2 if len(known) < 2 else 0]:
                        known.setdefault(read + tiles[step].strip(_NOT_MARKS), [*way, step])
            seen.update(onward)
            front = onward
        return {}

    def solve(self, wanted: str = "") -> Solved:
        ways = self._ways(self.tiles)
        answers = sorted(ways, key=lambda read: read.casefold() != wanted.casefold())[:2]
        if not ways:
            return Solved([], Phrase("no way leads from `>` to `<`"))
        if "" in ways:
            return Solved([], Phrase("the shortest way passes no digit or letter"))
        if len(answers) == 1:
            return Solved(answers)
        tiles = dict(self.tiles)
        walls = []
        kept = ways[answers[0]]
        while other := next((way for read, way in self._ways(tiles).items() if read != answers[0]), None):
            row, column = next(place for place in other if place not in kept)
            tiles[row, column] = WALL
            walls.append(Phrase("row {row}, column {column}", row=row, column=column))
        return Solved(answers, Phrase("put a wall at {places}", places=listing(walls)))

    def marked(self) -> list[list[int]]:
        return [list(place) for place in next(iter(self._ways(self.tiles).values()), [])]

    def explain(self, say: PuzzleWording) -> list[str]:
        [(read, way)] = self._ways(self.tiles).items()
        turns = [name for name, _ in groupby(DIRECTIONS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(way))]
        return [
            say("maze_first", mark=as_written(read[0])),
            say("maze_way", turns=", ".join(say(f"go_{turn}") for turn in turns)),
            say("maze_marks", marks=say.all_of(map(as_written, read))),
        ]

    def rule(self, piece: MazePiece, say: PuzzleWording) -> str:
        return say("maze_rule" if len(self.pieces) == 1 else "maze_rule_parts")

    def notes(self, piece: MazePiece, say: PuzzleWording) -> list[str]:
        """Returns what players must be told on this piece.

        Parts that lie in one row, in the order of their numbers, need no word about where they go.
        """
        notes = [say("maze_tiles")] if has_loop(self.tiles) else []
        lefts = [part.columns.start for part in self.parts]
        if is_one_line([part.columns for part in self.parts]) and lefts == sorted(lefts):
            return notes
        own = Extent.of(piece)
        for number, other in enumerate(self.parts, 1):
            if overlap(own.columns, other.columns) and other.rows.stop == own.rows.start:
                notes.append(say("maze_above", part=number))
            elif overlap(own.columns, other.columns) and other.rows.start == own.rows.stop:
                notes.append(say("maze_below", part=number))
            elif overlap(own.rows, other.rows) and other.columns.start == own.columns.stop:
                notes.append(say("maze_right", part=number))
        return notes

    def plan(self, piece: MazePiece) -> MazePlan | None:
        return plan_of(piece, self.parts, self.tiles)

    def spoken(self, piece: MazePiece, say: PuzzleWording) -> list[str]:
        lines = [say("maze_spoken")]
        for number, row in enumerate(piece.rows, piece.top):
            runs = [
                [c for c, _ in run]
                for is_wall, run in groupby(enumerate(row, piece.left), lambda t: t[1] == WALL)
                if not is_wall
            ]
            parts = [", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)]
            for column, tile in enumerate(row, piece.left):
                if tile not in (WALL, FLOOR):
                    what = (
                        say("maze_in")
                        if tile == ENTRANCE
                        else say("maze_out")
                        if tile == EXIT
                        else f"“{as_written(tile)}”"
                    )
                    parts.append(say("maze_at", what=what, column=column))
            lines += [f"- {say('row', row=number)} {'; '.join(parts)}"] if runs else []
        return lines

    def grid_of(self, piece: MazePiece) -> list[str]:
        return ["".join({WALL: "██", FLOOR: "  "}.get(tile, f"{tile} ") for tile in row) for row in piece.rows]

    def frame(self) -> list[int]:
        """Returns the rows and columns that each card must have room for, and then the first and last of each in the
        whole.
        """
        rows, columns = ([place[axis] for place in self.tiles] for axis in (0, 1))
        tall = max(len(part.rows) for part in self.parts)
        wide = max(len(part.columns) for part in self.parts)
        if is_one_line([part.columns for part in self.parts]):
            tall = max(rows) - min(rows) + 1
        elif is_one_line([part.rows for part in self.parts]):
            wide = max(columns) - min(columns) + 1
        return [tall, wide, min(rows), max(rows), min(columns), max(columns)]

    @staticmethod
    def draw(canvas: Canvas, piece: MazePiece, printed: PuzzlePiece) -> None:
        MazeDrawing(canvas, piece, printed).draw()

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        request.need("", 16)
        if not set(request.answer).isdisjoint(_NOT_MARKS):
            raise CannotDeal(Phrase("`#`, `.`, `>` and `<` cannot be marks in a maze"), Phrase("change the answer"))
        down, across = _ROOMS[request.level]
        down += 2 * (len(request.answer) > 8 * request.pieces)
        attempts = [_dig(request.chance, down, across * request.pieces) for _ in range(8)]
        # A way through about half of the rooms leaves room for false ones.
        enough = [each for each in attempts if len(each[1]) >= len(request.answer)]
        if not enough:
            message = Phrase("a maze on {cards} is too small for this answer", cards=count(request.pieces, "card"))
            raise CannotDeal(message, Phrase("raise its `level`, or list more `pieces`"))
        tiles, way = min(enough, key=lambda each: abs(len(each[1]) - 0.48 * down * across * request.pieces))
        for stretch, mark in zip(
            request.share(way[len(way) > len(request.answer) :], len(request.answer)), request.answer, strict=True
        ):
            tiles[request.chance.choice(stretch)] = mark
        aside = [(r, c) for r, c in tiles if r % 2 == c % 2 == 1 and (r, c) not in way]
        for place in request.chance.sample(aside, min(len(aside) // 2, (3, 6, 10)[request.level - 1] * request.pieces)):
            tiles[place] = request.chance.choice(request.decoys)
        # Each seam runs through rooms, so that the walls that reach it are those that cross it.
        edges = [0, *(2 * across * n for n in range(1, request.pieces)), 2 * across * request.pieces + 1]
        return [
            {"rows": ["".join(tiles.get((r, c), WALL) for c in range(*span)) for r in range(2 * down + 1)]}
            | {"top": 1, "left": span[0] + 1}
            for span in pairwise(edges)
        ]


def _dig(chance: Random, down: int, across: int) -> tuple[dict[Tile, str], list[Tile]]:
    """Returns the floor of a maze with no loops, and the rooms on its one way through. Rooms are at odd places."""
    start = (2 * chance.randrange(down) + 1, 1)
    end = (2 * chance.randrange(down) + 1, 2 * across - 1)
    tiles = {start: FLOOR}
    came_from = {start: start}
    open_rooms = [start]
    while open_rooms:
        room = open_rooms[-1] if chance.random() < 0.88 else chance.choice(open_rooms)
        fresh = [
            (r, c) for r, c in neighbours(room, 2) if 0 < r < 2 * down and 0 < c < 2 * across and (r, c) not in tiles
        ]
        if not fresh:
            open_rooms.remove(room)
            continue
        open_rooms.append(step := chance.choice(fresh))
        came_from[step] = room
        tiles[step] = tiles[(room[0] + step[0]) // 2, (room[1] + step[1]) // 2] = FLOOR
    way = [end]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return tiles | {(start[0], 0): ENTRANCE, (end[0], 2 * across): EXIT}, way[::-1]
