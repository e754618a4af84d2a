"""Walking a printed maze. Its cards are laid together as they say, and only ink stops the way."""

from itertools import pairwise, product

from PIL import Image, ImageDraw

from tests.puzzles.seeing import PER_MM

FLOOR = 160  # anything lighter can be walked on


def marks_on_the_way(panels, places):
    """What each shortest way reads. `places` has, for each part, the number of the part below it and to its right."""
    parts = [_Part(panel) for panel in panels]
    if not any(place["below"] or place["right"] for place in places):
        places = [{"below": None, "right": n + 2 if n + 1 < len(parts) else None} for n in range(len(parts))]
    for _ in parts:
        for part, place in zip(parts, places, strict=True):
            if place["right"]:
                parts[place["right"] - 1].lay_right_of(part)
            if place["below"]:
                parts[place["below"] - 1].lay_below(part)
    table = Image.new("L", (PER_MM * 330, PER_MM * 330))
    for part in sorted(parts, key=lambda part: (-part.y, -part.x)):
        table.paste(part.floor, (round(part.x * PER_MM), round(part.y * PER_MM)))
    return _walk(table, parts)


class _Part:
    def __init__(self, panel):
        self.x = self.y = 0
        walls = max(
            (each for each in panel.face.shapes if each.stroke and not each.fill and len(each.points) > 6),
            key=lambda each: each.line,
        )
        walls = [each for each in panel.face.shapes if each.line == walls.line][-1]  # the first is its shadow
        self.side = walls.line / 0.62
        self.dashes = [each for each in panel.shapes if each.is_dashed]
        discs = [each for each in panel.tiles if abs(each.width - 1.16 * self.side) < 0.1]
        self.marks = [(disc.x, disc.y, panel.inside(disc)[0].text) for disc in discs]
        self.arrows = [
            each
            for each in panel.shapes
            if each.fill and len(each.points) in (7, 8) and each.fill[0] > 2 * each.fill[2]
        ]
        self.columns, self.rows = (self._lattice(walls, axis, panel.box) for axis in (0, 1))
        self.floor = panel.face.image.convert("L").point(lambda level: 255 * (level > FLOOR))
        pen = ImageDraw.Draw(self.floor)
        for each in (*discs, *self.arrows):
            pen.ellipse(
                [PER_MM * n for n in (each.left - 0.3, each.top - 0.3, each.right + 0.3, each.bottom + 0.3)], 255
            )
        for each in self.dashes:
            corners = [PER_MM * n for n in (each.left - 0.4, each.top - 0.4, each.right + 0.4, each.bottom + 0.4)]
            shift = (0, 4) if each.width > each.height else (4, 0)
            beside = [round(n + shift[position % 2]) for position, n in enumerate(corners)]
            self.floor.paste(self.floor.crop(beside), tuple(map(round, corners[:2])))

    def _lattice(self, walls, axis, box):
        """The lines on which tiles lie: those that the walls, the marks and the arrows keep to."""
        low, high = (box.left, box.right) if axis == 0 else (box.top, box.bottom)
        starts = [point[axis] for point in walls.points[::2]]
        origin = starts[0]
        on_it = [
            at
            for at in (*starts, *(mark[axis] for mark in self.marks))
            if abs(((at - origin) / self.side + 0.5) % 1 - 0.5) < 0.1
        ]
        first, last = (round((at - origin) / self.side) for at in (min(on_it), max(on_it)))
        return [at for n in range(first, last + 1) if low < (at := origin + n * self.side) < high]

    def lay_right_of(self, other):
        self.x = (
            other.x + other.floor.width / PER_MM - 0.3 - sum(each.x for each in self.dashes if each.height > each.width)
        )
        self.y = other.y

    def lay_below(self, other):
        [dashes] = [each for each in self.dashes if each.width > each.height]
        self.x, self.y = other.x, other.y + other.floor.height / PER_MM - 0.3 - dashes.y


def _walk(table, parts):
    side = parts[0].side
    centres = [(part.x + x, part.y + y) for part in parts for x, y in product(part.columns, part.rows)]

    def lines(axis):
        found = sorted({centre[axis] for centre in centres})
        return [found[0], *(b for a, b in pairwise(found) if b - a > side / 2)]

    xs, ys = lines(0), lines(1)

    def tile_at(x, y):
        return min(range(len(xs)), key=lambda n: abs(xs[n] - x)), min(range(len(ys)), key=lambda n: abs(ys[n] - y))

    def pixel(tile):
        return round(xs[tile[0]] * PER_MM), round(ys[tile[1]] * PER_MM)

    def is_joined(one, other):
        """Whether the floor joins them within the box of which they are corners."""
        (x0, x1), (y0, y1) = (sorted(pair) for pair in zip(pixel(one), pixel(other), strict=True))
        window = table.crop((x0 - 1, y0 - 1, x1 + 2, y1 + 2))
        start, end = ((x - x0 + 1, y - y0 + 1) for x, y in (pixel(one), pixel(other)))
        if window.getextrema() == (255, 255):
            return True
        ImageDraw.floodfill(window, start, 128)
        return window.getpixel(end) == 128

    marks = {tile_at(part.x + x, part.y + y): mark for part in parts for x, y, mark in part.marks}
    floor = {
        tile
        for tile in {tile_at(*centre) for centre in centres}
        if table.crop((*(n - 2 for n in pixel(tile)), *(n + 3 for n in pixel(tile)))).getextrema()[0]
    }
    doors = {}
    for part, arrow in ((each, arrow) for each in parts for arrow in each.arrows):
        tile, (tip_x, tip_y) = tile_at(part.x + arrow.x, part.y + arrow.y), arrow.points[3]
        towards_middle = (tip_x - arrow.x) * (len(xs) - 1 - 2 * tile[0]) + (tip_y - arrow.y) * (
            len(ys) - 1 - 2 * tile[1]
        )
        doors["in" if towards_middle > 0 else "out"] = tile
    front, seen = {doors["in"]: {""}}, {doors["in"]}
    while front and doors["out"] not in front:
        onward = {}
        for (x, y), readings in front.items():
            for across, down in product((-1, 0, 1), repeat=2):
                step = (x + across, y + down)
                # Nobody steps across a corner where there is a way round it. Where there is none, a gap would be taken.
                is_round_a_corner = across and down and not floor.isdisjoint([(x + across, y), (x, y + down)])
                if step in floor and step not in seen and not is_round_a_corner and is_joined((x, y), step):
                    onward.setdefault(step, set()).update(each + marks.get(step, "") for each in readings)
        seen.update(onward)
        front = onward
    return front.get(doors["out"], set())
