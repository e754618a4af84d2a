"""Drawing one part of a maze. Walls are strokes from tile to tile, and run out to each edge where the maze goes on."""

from itertools import pairwise
from random import Random

from lockwright.puzzles.canvas import OVERHANG, Canvas, mixed
from lockwright.puzzles.maze_tiles import (
    DIRECTIONS,
    ENTRANCE,
    EXIT,
    FLOOR,
    OUTER_WALL,
    OUTSIDE,
    WALL,
    Extent,
    Tile,
    corners_that_touch,
    neighbours,
    tiles_of,
)
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.source.model.pieces import MazePiece

Point = tuple[float, float]
Stroke = tuple[float, float, float, float]  # from one point to another
UP, RIGHT, DOWN, LEFT = DIRECTIONS
NEAR_THE_CUT = 8  # millimetres. A drawing that is farther from the card's edge has other things beside it


class MazeDrawing:
    """Draws one part of a maze on a canvas."""

    def __init__(self, canvas: Canvas, piece: MazePiece, printed: PuzzlePiece) -> None:
        tall, wide, top, bottom, left, right = printed.frame
        plan = printed.plan
        self.canvas = canvas
        self.printed = printed
        self.tiles = tiles_of(piece)
        self.rows, self.columns = Extent.of(piece)
        ring = enumerate(plan.around if plan else [], self.rows.start - 1)
        self.around = {(r, c): tile for r, row in ring for c, tile in enumerate(row, self.columns.start - 1)}
        self.walls = [place for place, tile in self.tiles.items() if tile == WALL]
        self.walls += [place for place, tile in self.around.items() if tile == OUTER_WALL]
        # Parts that lie in one line are all drawn in the frame of the whole, so that they line up.
        down = range(top, bottom + 1) if bottom - top < tall else self.rows
        across = range(left, right + 1) if right - left < wide else self.columns
        self.goes_on = {UP: down[0] > top, DOWN: down[-1] < bottom, LEFT: across[0] > left, RIGHT: across[-1] < right}
        rim = 1 if plan and plan.has_outer_wall else 0
        self.side = min((canvas.width - 1) / (wide + 2 * rim), (canvas.height - 1) / (tall + 2 * rim), 8)
        self.left = self._before(canvas.width, len(across) + 2 * rim, LEFT, RIGHT) - (across[0] - rim) * self.side
        self.top = self._before(canvas.height, len(down) + 2 * rim, UP, DOWN) - (down[0] - rim) * self.side

    def _before(self, room: float, tiles: int, back: Tile, forth: Tile) -> float:
        """Returns the space before the first tile. A part lies close to the side at which the maze goes on."""
        share = {(False, True): 0.9, (True, False): 0.1}.get((self.goes_on[back], self.goes_on[forth]), 0.5)
        return (room - self.side * tiles) * share

    def centre(self, tile: Tile) -> Point:
        return self.left + (tile[1] + 0.5) * self.side, self.top + (tile[0] + 0.5) * self.side

    def _reaches_the_cut(self, way: Tile) -> bool:
        """Whether the drawing can run to the card's edge on this side.

        Above a puzzle stands the card's title, and on a landscape card its text stands to the left.
        """
        left, right = self.canvas.margins
        return way != UP and (left if way == LEFT else right) < NEAR_THE_CUT

    def _at_the_edge(self, point: Point, way: Tile) -> Point:
        """Returns where a line from this point ends: past the cut, or else where the next card is to be laid."""
        beyond = OVERHANG if self._reaches_the_cut(way) else -0.6
        x, y = point
        ends = {
            UP: (x, -beyond),
            DOWN: (x, self.canvas.height + beyond),
            LEFT: (-beyond, y),
            RIGHT: (self.canvas.width + beyond, y),
        }
        return ends[way]

    def draw(self) -> None:
        canvas = self.canvas
        side = self.side
        palette = self.canvas.palette
        for way in (way for way in DIRECTIONS if self.goes_on[way]):
            self._seam(way)
        if self.printed.plan and self.printed.plan.is_tiled:
            self._floor_tiles()
        self._walls(self._strokes())
        if canvas.is_solved:
            way_through = [(row, column) for row, column in self.printed.marked]
            own = [pair for pair in pairwise(way_through) if pair[0] in self.tiles or pair[1] in self.tiles]
            canvas.line(_path([(*self.centre(a), *self.centre(b)) for a, b in own]), "#f0a81e", side * 0.5)
        for place, tile in self.tiles.items():
            x, y = self.centre(place)
            if tile in (ENTRANCE, EXIT):
                self._arrow(place, tile)
            elif tile not in (WALL, FLOOR):
                canvas.disc(x, y, side * 0.58, "#ffffff", stroke=palette.strong, stroke_width=0.2)
                canvas.label(tile, x, y, side * 0.9)

    def _seam(self, way: Tile) -> None:
        """Draws the side at which the maze goes on.

        The floor goes on to the cut. Where it cannot, dashes show where the next card's edge belongs.
        """
        canvas = self.canvas
        left, top = self.centre((self.rows[0], self.columns[0]))
        right, bottom = self.centre((self.rows[-1], self.columns[-1]))
        if not self._reaches_the_cut(way):
            ends = (*self._at_the_edge((left, top), way), *self._at_the_edge((right, bottom), way))
            canvas.line(_path([ends]), "#c8321f", 0.35, stroke_dasharray="0.9 0.9", stroke_linecap="butt")
        elif way == DOWN:
            left = -OVERHANG if self.goes_on[LEFT] and self._reaches_the_cut(LEFT) else left
            right = canvas.width + OVERHANG if self.goes_on[RIGHT] else right
            canvas.box(left, canvas.height - 1, right - left, OVERHANG + 1, canvas.palette.ground)
        else:
            x = -OVERHANG if way == LEFT else canvas.width - 1
            canvas.box(x, top, OVERHANG + 1, bottom - top, canvas.palette.ground)

    def _floor_tiles(self) -> None:
        side = self.side
        palette = self.canvas.palette
        for x, y in (self.centre(place) for place, tile in self.tiles.items() if tile != WALL):
            edge = mixed(palette.soft, palette.ink, 0.22)
            self.canvas.box(x - side / 2, y - side / 2, side, side, palette.tile, stroke=edge, stroke_width=0.12)

    def _strokes(self) -> list[Stroke]:
        walls = set(self.walls)
        strokes = list[Stroke]()
        for row, column in self.walls:
            x, y = self.centre((row, column))
            right = (row, column + 1)
            below = (row + 1, column)
            corner = (row + 1, column + 1)
            ends = [self.centre(other) for other in (right, below) if other in walls]
            if {right, below, corner} <= walls:
                ends.append(self.centre(corner))
                strokes.append((x + self.side, y, x, y + self.side))
            ends += [
                self._at_the_edge((x, y), way) for way in (LEFT, RIGHT, UP, DOWN) if self._runs_out(row, column, way)
            ]
            strokes += [(x, y, *end) for end in ends or [(x + 0.01, y)]]
        strokes += [(*self.centre(one), *self.centre(other)) for one, other in corners_that_touch(walls)]
        return strokes + self._corners_on_seams()

    def _is_on_seam(self, row: int, column: int, way: Tile) -> bool:
        edges = {UP: row == self.rows[0], DOWN: row == self.rows[-1]}
        edges |= {LEFT: column == self.columns[0], RIGHT: column == self.columns[-1]}
        return self.goes_on[way] and edges[way]

    def _runs_out(self, row: int, column: int, way: Tile) -> bool:
        """Whether this wall is drawn out to the card's edge.

        Of walls that lie one after another along a seam, every other one is enough to close it.
        """
        down, across = way
        if not self._is_on_seam(row, column, way) or self.around.get((row + down, column + across)) == OUTSIDE:
            return False
        beside = [(row + across, column + down), (row - across, column - down)]
        is_between_walls = all(self.tiles.get(other) == WALL for other in beside)
        return not (is_between_walls and (row if across else column) % 2 == 0)

    def _corners_on_seams(self) -> list[Stroke]:
        """Returns the strokes that join walls across a seam.

        Where one of its walls touches a wall of the next part at a corner, it goes over to that wall's line.
        """
        own = set(self.walls)
        walls = own | {place for place, tile in self.around.items() if tile == WALL}
        strokes: list[Stroke] = []
        for pair in corners_that_touch(walls):
            for here, there in (pair, pair[::-1]):
                steps = [(there[0] - here[0], 0), (0, there[1] - here[1])]
                for way in (way for way in steps if here in own and there not in own and self._is_on_seam(*here, way)):
                    x, y = self.centre(there)
                    bend = (x - way[1] * self.side / 2, y - way[0] * self.side / 2)
                    strokes += [(*self.centre(here), *bend), (*bend, *self._at_the_edge(bend, way))]
        return strokes

    def _walls(self, strokes: list[Stroke]) -> None:
        canvas = self.canvas
        side = self.side
        palette = self.canvas.palette
        path = _path(strokes)
        style = self.printed.style or {"manor": "stone", "station": "pipes"}.get(palette.theme, "hedges")
        if palette.is_low_ink:
            canvas.line(path, palette.ink, side * 0.22)
            return
        colour = {"hedges": palette.leaf, "stone": "#8d8172", "pipes": palette.strong}[style]
        dark = mixed(colour, "#000000", 0.45)
        light = mixed(colour, "#ffffff", 0.38)
        cap = {"stroke_linecap": "square", "stroke_linejoin": "miter"} if style == "stone" else {}
        canvas.line(path, palette.soft, side * 0.62, transform=f"translate({side * 0.1:.2f} {side * 0.16:.2f})", **cap)
        canvas.line(path, dark, side * 0.62, **cap)
        canvas.line(path, colour, side * 0.48, **cap)
        chance = Random(1)
        details = []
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
        """Draws a door's arrow. It points into the maze at the way in, and out of it at the way out."""
        floors = [other for other in neighbours(place) if self.tiles.get(other, WALL) != WALL] or [
            (place[0], place[1] + 1)
        ]
        # Of several floors, the one opposite the outside is straight on.
        floors.sort(key=lambda floor: (2 * place[0] - floor[0], 2 * place[1] - floor[1]) in self.tiles)
        way = DIRECTIONS[floors[0][0] - place[0], floors[0][1] - place[1]]
        angle = 90 * list(DIRECTIONS.values()).index(way) - 90 + 180 * (door == EXIT)
        x, y = self.centre(place)
        there = f"translate({x:.2f} {y:.2f}) rotate({angle}) scale({self.side:.2f})"
        arrow = "M-.5 -.2H0V-.52L.6 0L0 .52V.2H-.5Z"
        self.canvas.shape("path", d=arrow, fill="#c8321f", stroke="#ffffff", stroke_width=0.07, transform=there)


def _path(strokes: list[Stroke]) -> str:
    return "".join("M{:.2f} {:.2f}L{:.2f} {:.2f}".format(*stroke) for stroke in strokes)
