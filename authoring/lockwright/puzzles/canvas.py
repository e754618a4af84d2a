"""What a piece is drawn on. Lengths are millimetres from its top left corner. templates/print/puzzle.typ sets it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lockwright.puzzles.library import INK_COLOUR
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.source.looks.colours import contrast

SMALLEST_LETTER_MM = 2.3
SMALLEST_THING_MM = 5.0
OVERHANG = 14  # a drawing may run this far past its box, to reach the card's edge and its bleed


def mixed(first: str, second: str, share: float) -> str:
    """Returns the first colour, mixed with this share of the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


class Palette(NamedTuple):
    """The colours of a puzzle's drawing.

    A puzzle lies on a light ground in every theme, so that it can be read in grey and marked with a pencil.
    """

    theme: str
    ground: str
    soft: str  # a shade darker
    tile: str  # a shade lighter
    strong: str
    leaf: str
    is_low_ink: bool
    ink: str = INK_COLOUR

    @classmethod
    def of(cls, theme: str, colours: Mapping[str, str], is_low_ink: bool) -> "Palette":
        is_light = contrast(colours["paper"], INK_COLOUR) > 9
        ground = mixed(colours["paper"], colours["code"], 0.14) if is_light else mixed("#ffffff", colours["blue"], 0.13)
        shades = (mixed(colours["back" if is_light else "grey"], INK_COLOUR, step / 5) for step in range(6))
        strong = next((shade for shade in shades if contrast(shade, ground) > 6), INK_COLOUR)
        if is_low_ink:
            return cls(theme, "#ffffff", "#ffffff", "#ffffff", strong, colours["machine"], True)
        soft = mixed(ground, colours["grey"], 0.17)
        tile = mixed(ground, "#ffffff", 0.7)
        return cls(theme, ground, soft, tile, strong, colours["machine"], False)


@dataclass
class Canvas:
    """Collects the shapes, labels and pictures of one piece's drawing."""

    width: float
    height: float
    palette: Palette
    printed: PuzzlePiece
    margins: tuple[float, float] = (0, 0)  # to the card's left and right edges
    is_solved: bool = False
    is_cramped: bool = False
    shapes: list[str] = field(default_factory=list)
    labels: list[dict[str, object]] = field(default_factory=list)
    pictures: list[dict[str, object]] = field(default_factory=list)
    holes: list[tuple[float, float, float]] = field(default_factory=list)  # each with its radius
    flow: tuple[float, float] = (0, 0)

    @property
    def is_on_art(self) -> bool:
        """Whether the card's own picture shows through, where a panel would have plates and shading."""
        return self.printed.place is not None and not self.is_solved

    def shape(self, tag: str, **attributes: object) -> None:
        is_backdrop = attributes.get("fill") in (self.palette.ground, self.palette.soft, self.palette.tile)
        if is_backdrop and self.is_on_art:
            attributes["fill"] = "none"
        values = {key.replace("_", "-"): round(v, 3) if isinstance(v, float) else v for key, v in attributes.items()}
        self.shapes.append(f"<{tag} {' '.join(f'{key}={str(value)!r}' for key, value in values.items())}/>")

    def box(self, x: float, y: float, width: float, height: float, fill: str, **more: object) -> None:
        self.shape("rect", x=x, y=y, width=width, height=height, fill=fill, **more)

    def disc(self, x: float, y: float, radius: float, fill: str, **more: object) -> None:
        self.shape("circle", cx=x, cy=y, r=radius, fill=fill, **more)

    def line(self, path: str, colour: str, width: float, **more: object) -> None:
        rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
        self.shape("path", d=path, fill="none", stroke=colour, stroke_width=width, **rounded | more)

    def tile(self, x: float, y: float, width: float, height: float, fill: str = "") -> None:
        """Draws a raised plate round this centre."""
        if self.is_on_art:
            return
        left = x - width / 2
        top = y - height / 2
        radius = min(width, height) * 0.16
        if not self.palette.is_low_ink:
            self.box(left + 0.15, top + 0.4, width, height, mixed(self.palette.soft, INK_COLOUR, 0.25), rx=radius)
        edge = mixed(self.palette.soft, INK_COLOUR, 0.5)
        self.box(left, top, width, height, fill or self.palette.tile, rx=radius, stroke=edge, stroke_width=0.2)

    def label(self, text: str, x: float, y: float, size: float, colour: str = INK_COLOUR, is_bold: bool = True) -> None:
        """Draws a text round this centre. `size` is that of the type."""
        self.is_cramped |= size < SMALLEST_LETTER_MM
        self.labels.append({"text": text, "at": (x, y), "size": size, "colour": colour, "bold": is_bold})

    def thing(self, name: str, x: float, y: float, size: float, angle: float = 0, among: Sequence[str] = ()) -> None:
        """Draws a thing's picture, or else its word, in the type that the longest word beside it can have."""
        if name not in self.printed.pictures:
            longest = max(len(self.printed.labels.get(each, "")) for each in (name, *among))
            word = self.printed.labels.get(name, name)
            self.label(word, x, y, min(size * 0.72, size * 1.8 / max(longest, len(word))))
            return
        self.is_cramped |= size < SMALLEST_THING_MM
        self.pictures.append({"art": self.printed.pictures[name], "at": (x, y), "size": size, "angle": angle})

    def flow_from(self, top: float, bottom: float) -> None:
        """Sets where the piece's entries go."""
        self.flow = (top, max(1, bottom - top))

    def in_reading_order(self, column: float, columns: int) -> float:
        """Returns where the item in this column of a row lies, counted in columns from the row's middle."""
        offset = column - (columns - 1) / 2
        return -offset if self.printed.direction == "rtl" else offset

    def reading_arrow(self, y: float, length: float) -> None:
        """Draws an arrow across the middle that shows which way to read, in a game whose players could doubt it."""
        if self.printed.direction:
            step = -1 if self.printed.direction == "rtl" else 1
            head = f"m{-1.4 * step} -0.9l{1.4 * step} 0.9l{-1.4 * step} 0.9"
            self.line(f"M{(self.width - step * length) / 2:.2f} {y:.2f}h{step * length:.2f}{head}", "#c8321f", 0.45)

    def asking(self, names: Sequence[str]) -> float:
        """Draws a strip along the foot, with each thing that is asked over a box for its digit.

        Returns the height left above.
        """
        if not names:
            return self.height
        has_words = any(name not in self.printed.pictures for name in names)
        pitch = min(15 if has_words else 11.5, (self.width - 2) / len(names))
        side = min(7.4, pitch - 0.8)
        top = self.height - side - 8.2
        self.box(0.6, top, self.width - 1.2, side + 7.6, self.palette.soft, rx=1.6)
        if self.printed.direction:
            self.reading_arrow(top, self.width - 6)
        else:
            self.line(f"M2 {top}H{self.width - 2}", self.palette.strong, 0.3)
        for n, name in enumerate(names):
            x = self.width / 2 + self.in_reading_order(n, len(names)) * pitch
            self.thing(
                name, x, top + 1 + side / 2, side if name in self.printed.pictures else min(pitch - 1, 11), among=names
            )
            self.box(x - 2.9, top + side + 1.6, 5.8, 5.2, "#ffffff", rx=0.8, stroke=INK_COLOUR, stroke_width=0.25)
        return top - 0.8

    def svg(self) -> str:
        view = f"{-OVERHANG} {-OVERHANG} {self.width + 2 * OVERHANG:.3f} {self.height + 2 * OVERHANG:.3f}"
        return f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view}'>{''.join(self.shapes)}</svg>"


def cells(number: int, width: float, height: float, aspect: float = 1, largest: float = 13) -> tuple[int, int, float]:
    """Returns the columns and rows in which so many cells come out largest, and each one's height."""
    grids = ((columns, max(1, -(-number // columns))) for columns in range(max(1, number), 0, -1))
    sized = ((columns, rows, min(largest, width / columns / aspect, height / rows)) for columns, rows in grids)
    return max(sized, key=lambda grid: (round(grid[2], 2), -grid[1], -grid[0]))
