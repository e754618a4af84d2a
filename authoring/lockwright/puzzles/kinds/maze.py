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
from lockwright.puzzles.canvas import OVERHANG, Canvas, mixed
from lockwright.puzzles.kind import BadData, CannotDeal, Data, Kind, Order, Solved
from lockwright.puzzles.telling import Teller, as_written
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.source.model.puzzle import Piece

Tile = tuple[int, int]
WALL, FLOOR, IN, OUT = "#", ".", ">", "<"
_NOT_MARKS = "#.>< "
_WAYS = {(-1, 0): "up", (0, 1): "right", (1, 0): "down", (0, -1): "left"}
_ROOMS = {1: (5, 4), 2: (7, 6), 3: (9, 8)}  # down and across, on one card


def _tiles_of(piece: Piece) -> dict[Tile, str]:
    return {(piece.top + r, piece.left + c): tile for r, row in enumerate(piece.rows) for c, tile in enumerate(row)}


def _round(tile: Tile, reach: int = 1) -> list[Tile]:
    return [(tile[0] + down * reach, tile[1] + across * reach) for down, across in _WAYS]


class Maze(Kind):
    keys = ("rows", "top", "left")
    options = ("walls",)
    registers = True

    @cached_property
    def tiles(self) -> dict[Tile, str]:
        return {place: tile for piece in self.pieces for place, tile in _tiles_of(piece).items()}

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
            if not piece.rows or not seen.isdisjoint(_tiles_of(piece)):
                message = Phrase("this part of the maze is empty, or lies on top of another")
                raise BadData(piece.origin.span, message, Phrase("give it `rows`, and its place with `left` and `top`"))
            seen.update(_tiles_of(piece))
        for door in (IN, OUT):
            if (doors := list(self.tiles.values()).count(door)) != 1:
                message = Phrase("this maze has {doors} of `{door}`, and must have one", doors=doors, door=door)
                raise BadData(self.pieces[0].where("rows"), message, Phrase("`>` is the way in, and `<` the way out"))

    def _ways(self, tiles: dict[Tile, str]) -> dict[str, list[Tile]]:
        """Up to two shortest ways, by what they read."""
        front = {place: {"": [place]} for place, tile in tiles.items() if tile == IN}
        seen = set(front)
        while front:
            self.watch.check()
            onward: dict[Tile, dict[str, list[Tile]]] = {}
            for place, ways in front.items():
                if tiles[place] == OUT:
                    return ways
                for step in (each for each in _round(place) if tiles.get(each, WALL) != WALL and each not in seen):
                    known = onward.setdefault(step, {})
                    for read, way in list(ways.items())[: 2 if len(known) < 2 else 0]:
                        known.setdefault(read + tiles[step].strip(_NOT_MARKS), [*way, step])
            seen.update(onward)
            front = onward
        return {}

    def solve(self, wanted: str = "") -> Solved:
        ways = self._ways(self.tiles)
        answers = sorted(ways, key=lambda read: read.casefold() != wanted.casefold())[:2]
        if not any(answers):
            return Solved(
                [], Phrase("the shortest way passes no mark") if ways else Phrase("no way leads from `>` to `<`")
            )
        if len(answers) == 1:
            return Solved(answers)
        tiles, walls, kept = dict(self.tiles), [], ways[answers[0]]
        while other := next((way for read, way in self._ways(tiles).items() if read != answers[0]), None):
            row, column = next(place for place in other if place not in kept)
            tiles[row, column] = WALL
            walls.append(Phrase("row {row}, column {column}", row=row, column=column))
        return Solved(answers, Phrase("put a wall at {places}", places=listing(walls)))

    def marked(self) -> list[list[int]]:
        return [list(place) for place in next(iter(self._ways(self.tiles).values()), [])]

    def explain(self, say: Teller) -> list[str]:
        [(read, way)] = self._ways(self.tiles).items()
        turns = [name for name, _ in groupby(_WAYS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(way))]
        return [
            say("maze_first", mark=as_written(read[0])),
            say("maze_way", turns=", ".join(say(f"go_{turn}") for turn in turns)),
            say("maze_marks", marks=say.all_of(map(as_written, read))),
        ]

    def rule(self, piece: Piece, say: Teller) -> str:
        return say("maze_rule" if len(self.pieces) == 1 else "maze_rule_parts")

    def spoken(self, piece: Piece, say: Teller) -> list[str]:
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
                    what = say("maze_in") if tile == IN else say("maze_out") if tile == OUT else f"“{as_written(tile)}”"
                    parts.append(say("maze_at", what=what, column=column))
            lines += [f"- {say('row', row=number)} {'; '.join(parts)}"] if runs else []
        return lines

    def grid_of(self, piece: Piece) -> list[str]:
        return ["".join({WALL: "██", FLOOR: "  "}.get(tile, f"{tile} ") for tile in row) for row in piece.rows]

    def frame(self) -> list[int]:
        """The most rows and columns of any part; then the first and last row and column of the whole."""
        rows, columns = ([place[axis] for place in self.tiles] for axis in (0, 1))
        is_one_strip = len({piece.left for piece in self.pieces}) == len(self.pieces)
        tall = max(rows) - min(rows) + 1 if is_one_strip else max(len(piece.rows) for piece in self.pieces)
        wide = max(len(piece.rows[0]) for piece in self.pieces)
        return [tall, wide, min(rows), max(rows), min(columns), max(columns)]

    @staticmethod
    def draw(canvas: Canvas, piece: Piece, printed: PuzzlePiece) -> None:
        _Drawing(canvas, piece, printed).draw()

    @staticmethod
    def deal(order: Order) -> list[Data]:
        order.need("", 16)
        if not set(order.answer).isdisjoint(_NOT_MARKS):
            raise CannotDeal(Phrase("`#`, `.`, `>` and `<` cannot be marks in a maze"), Phrase("change the answer"))
        down, across = _ROOMS[order.level]
        down += 2 * (len(order.answer) > 8 * order.pieces)
        attempts = [_dig(order.chance, down, across * order.pieces) for _ in range(8)]
        # A way through about half of the rooms leaves room for false ones.
        enough = [each for each in attempts if len(each[1]) >= len(order.answer)]
        if not enough:
            message = Phrase("a maze on {cards} is too small for this answer", cards=count(order.pieces, "card"))
            raise CannotDeal(message, Phrase("raise its `level`, or list more `pieces`"))
        tiles, way = min(enough, key=lambda each: abs(len(each[1]) - 0.48 * down * across * order.pieces))
        for stretch, mark in zip(
            order.share(way[len(way) > len(order.answer) :], len(order.answer)), order.answer, strict=True
        ):
            tiles[order.chance.choice(stretch)] = mark
        aside = [(r, c) for r, c in tiles if r % 2 == c % 2 == 1 and (r, c) not in way]
        for place in order.chance.sample(aside, min(len(aside) // 2, (3, 6, 10)[order.level - 1] * order.pieces)):
            tiles[place] = order.chance.choice(order.decoys)
        # Each seam runs through rooms, so that the walls that reach it are those that cross it.
        edges = [0, *(2 * across * n for n in range(1, order.pieces)), 2 * across * order.pieces + 1]
        return [
            {"rows": ["".join(tiles.get((r, c), WALL) for c in range(*span)) for r in range(2 * down + 1)]}
            | {"top": 1, "left": span[0] + 1}
            for span in pairwise(edges)
        ]


def _dig(chance: Random, down: int, across: int) -> tuple[dict[Tile, str], list[Tile]]:
    """The floor of a maze with no loops, and the rooms on its one way through. Rooms are at odd places."""
    start, end = (2 * chance.randrange(down) + 1, 1), (2 * chance.randrange(down) + 1, 2 * across - 1)
    tiles, came_from, open_rooms = {start: FLOOR}, {start: start}, [start]
    while open_rooms:
        room = open_rooms[-1] if chance.random() < 0.88 else chance.choice(open_rooms)
        fresh = [(r, c) for r, c in _round(room, 2) if 0 < r < 2 * down and 0 < c < 2 * across and (r, c) not in tiles]
        if not fresh:
            open_rooms.remove(room)
            continue
        open_rooms.append(step := chance.choice(fresh))
        came_from[step] = room
        tiles[step] = tiles[(room[0] + step[0]) // 2, (room[1] + step[1]) // 2] = FLOOR
    way = [end]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return tiles | {(start[0], 0): IN, (end[0], 2 * across): OUT}, way[::-1]


class _Drawing:
    """Walls are strokes from tile to tile. Where the maze goes on, they run out to the card's edge."""

    def __init__(self, canvas: Canvas, piece: Piece, printed: PuzzlePiece) -> None:
        tall, wide, top, bottom, left, right = printed.frame
        self.canvas, self.printed, self.tiles = canvas, printed, _tiles_of(piece)
        self.side = min((canvas.width - 1) / wide, (canvas.height - 1) / tall, 8)
        self.first, self.last = piece.left, piece.left + len(piece.rows[0]) - 1
        self.goes_on = (self.first > left, self.last < right)
        spare = canvas.width - self.side * len(piece.rows[0])
        self.left = spare * {(False, True): 0.9, (True, False): 0.1}.get(self.goes_on, 0.5)
        self.top_row = top if bottom - top < tall else piece.top
        self.top = (canvas.height - self.side * tall) / 2

    def centre(self, tile: Tile) -> tuple[float, float]:
        return self.left + (tile[1] - self.first + 0.5) * self.side, self.top + (
            tile[0] - self.top_row + 0.5
        ) * self.side

    def draw(self) -> None:
        canvas, side, palette = self.canvas, self.side, self.canvas.palette
        rows = sorted({row for row, _ in self.tiles})
        top, height = self.centre((rows[0], 0))[1], (len(rows) - 1) * side
        for goes_on, x, margin in zip(self.goes_on, (-OVERHANG, canvas.width - 1), canvas.margins, strict=True):
            if goes_on and margin < 8:
                canvas.box(x, top, OVERHANG + 1, height, palette.ground)
        self._walls(self._strokes())
        if canvas.is_solved:
            way = [(row, column) for row, column in self.printed.marked]
            own = [pair for pair in pairwise(way) if pair[0] in self.tiles or pair[1] in self.tiles]
            canvas.line(
                "".join("M{:.2f} {:.2f}L{:.2f} {:.2f}".format(*self.centre(a), *self.centre(b)) for a, b in own),
                "#f0a81e",
                side * 0.5,
            )
        for place, tile in self.tiles.items():
            x, y = self.centre(place)
            if tile in (IN, OUT):
                self._arrow(place, tile)
            elif tile not in (WALL, FLOOR):
                canvas.disc(x, y, side * 0.58, "#ffffff", stroke=palette.strong, stroke_width=0.2)
                canvas.label(tile, x, y, side * 0.9)

    def _strokes(self) -> list[tuple[float, float, float, float]]:
        walls, strokes = [place for place, tile in self.tiles.items() if tile == WALL], []
        for row, column in walls:
            x, y = self.centre((row, column))
            ends = [
                self.centre(other) for other in ((row, column + 1), (row + 1, column)) if self.tiles.get(other) == WALL
            ]
            if all(
                self.tiles.get(other) == WALL for other in ((row, column + 1), (row + 1, column), (row + 1, column + 1))
            ):
                ends.append(self.centre((row + 1, column + 1)))
                strokes.append((x + self.side, y, x, y + self.side))
            for goes_on, edge, end, margin in zip(
                self.goes_on,
                (self.first, self.last),
                (-OVERHANG, self.canvas.width + OVERHANG),
                self.canvas.margins,
                strict=True,
            ):
                if goes_on and column == edge and margin < 8 and not self._is_closed_in(row, column):
                    ends.append((end, y))
            strokes += [(x, y, *end) for end in ends or [(x + 0.01, y)]]
        return strokes

    def _is_closed_in(self, row: int, column: int) -> bool:
        """The walls above and below it run out to the edge, so one between them would only be clutter."""
        return row % 2 == 0 and self.tiles.get((row - 1, column)) == self.tiles.get((row + 1, column)) == WALL

    def _walls(self, strokes: list[tuple[float, float, float, float]]) -> None:
        canvas, side, palette = self.canvas, self.side, self.canvas.palette
        path = "".join("M{:.2f} {:.2f}L{:.2f} {:.2f}".format(*stroke) for stroke in strokes)
        style = self.printed.style or {"manor": "stone", "station": "pipes"}.get(palette.theme, "hedges")
        if palette.is_low_ink:
            canvas.line(path, palette.ink, side * 0.22)
            return
        colour = {"hedges": palette.leaf, "stone": "#8d8172", "pipes": palette.strong}[style]
        dark, light = mixed(colour, "#000000", 0.45), mixed(colour, "#ffffff", 0.38)
        cap = {"stroke_linecap": "square", "stroke_linejoin": "miter"} if style == "stone" else {}
        canvas.line(path, palette.soft, side * 0.62, transform=f"translate({side * 0.1:.2f} {side * 0.16:.2f})", **cap)
        canvas.line(path, dark, side * 0.62, **cap)
        canvas.line(path, colour, side * 0.48, **cap)
        chance, details = Random(1), []
        for x, y, to_x, to_y in strokes:
            if style == "hedges":
                for share in (0.15, 0.5, 0.85):
                    at = (a + (b - a) * share + chance.uniform(-0.13, 0.13) * side for a, b in ((x, to_x), (y, to_y)))
                    details.append("M{:.2f} {:.2f}h.01".format(*at))
            elif x == to_x or y == to_y:
                reach = side * (0.24 if style == "stone" else 0.32)
                middle = ((x + to_x) / 2 - reach * (x == to_x), (y + to_y) / 2 - reach * (y == to_y))
                if style == "stone" or chance.random() < 0.3:
                    details.append("M{:.2f} {:.2f}".format(*middle) + f"{'h' if x == to_x else 'v'}{2 * reach:.2f}")
        if style == "pipes":
            canvas.line(path, light, side * 0.12, transform=f"translate({-side * 0.07:.2f} {-side * 0.07:.2f})")
        width = {"hedges": 0.15, "stone": 0.05, "pipes": 0.16}[style]
        canvas.line("".join(details), light if style == "hedges" else dark, side * width)

    def _arrow(self, place: Tile, door: str) -> None:
        """It points into the maze at the way in, and out of it at the way out."""
        floors = [other for other in _round(place) if self.tiles.get(other, WALL) != WALL] or [(place[0], place[1] + 1)]
        way = _WAYS[floors[0][0] - place[0], floors[0][1] - place[1]]
        angle = 90 * list(_WAYS.values()).index(way) - 90 + 180 * (door == OUT)
        x, y = self.centre(place)
        there = f"translate({x:.2f} {y:.2f}) rotate({angle}) scale({self.side:.2f})"
        arrow = "M-.5 -.2H0V-.52L.6 0L0 .52V.2H-.5Z"
        self.canvas.shape("path", d=arrow, fill="#c8321f", stroke="#ffffff", stroke_width=0.07, transform=there)
