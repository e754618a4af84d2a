"""The flat shapes that fold into a box. Plain geometry, in millimetres, with y downwards.

A net grows from one panel. Each other panel hangs on a whole edge of an earlier one, and that edge is a fold:

                        [tuck]
        [dust]   [dust] [top ]
        [left][front][right][back][glue]
        [dust][bottom][dust]
              [tuck]
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from lockwright.findings import Phrase
from lockwright.printing.paper.imposition import EDGE
from lockwright.printing.sizes import CannotPrint, Size

Point = tuple[float, float]
Line = tuple[Point, Point]
UP, RIGHT, DOWN, LEFT = range(4)
# round the deck, and between a tray and its lid
CLEARANCE_MM = 1.5
LID_CLEARANCE_MM = 1.2
LEAST_DEPTH_MM = 8.0
TUCK_FLAP_MM = 14.0
GLUE_FLAP_MM = 10.0


class NetPanel(NamedTuple):
    """One face, flap or tab of a box, which hangs from a side of another."""

    name: str
    left: float
    top: float
    width: float
    height: float
    parent: str = ""
    side: int = UP  # of its parent
    taper: float = 0  # a flap narrows by so much on each hand

    def edges(self) -> list[Line]:
        """Returns the panel's edges, clockwise from the top."""
        right = self.left + self.width
        bottom = self.top + self.height
        corners = [(self.left, self.top), (right, self.top), (right, bottom), (self.left, bottom)]
        along = [(1, 0), (0, 1), (-1, 0), (0, -1)][self.side]
        for corner, by in ((self.side, self.taper), ((self.side + 1) % 4, -self.taper)):
            corners[corner] = (corners[corner][0] + along[0] * by, corners[corner][1] + along[1] * by)
        return list(zip(corners, [*corners[1:], corners[0]], strict=True))


@dataclass
class Net:
    """A shape to cut out and fold."""

    panels: dict[str, NetPanel] = field(default_factory=dict)

    def hang(self, name: str, parent: str, side: int, depth: float, taper: float = 0) -> None:
        _, x, y, width, height, *_ = self.panels[parent]
        box = [(x, y - depth, width, depth), (x + width, y, depth, height), (x, y + height, width, depth)]
        box.append((x - depth, y, depth, height))
        self.panels[name] = NetPanel(name, *box[side], parent, side, taper)

    @property
    def folds(self) -> list[Line]:
        return [panel.edges()[(panel.side + 2) % 4] for panel in self.panels.values() if panel.parent]

    @property
    def cuts(self) -> list[Line]:
        hinges = {(panel.parent, panel.side) for panel in self.panels.values()}
        hinges |= {(panel.name, (panel.side + 2) % 4) for panel in self.panels.values() if panel.parent}
        return [
            edge
            for panel in self.panels.values()
            for side, edge in enumerate(panel.edges())
            if (panel.name, side) not in hinges
        ]

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        across, down = zip(*(start for panel in self.panels.values() for start, _ in panel.edges()), strict=True)
        return min(across), min(down), max(across) - min(across), max(down) - min(down)

    def page(self, paper: Size) -> Size | None:
        """Returns the paper, turned if need be, or None if the net does not fit it."""
        *_, width, height = self.bounds
        return next(
            (page for page in (paper, paper[::-1]) if width <= page[0] - 2 * EDGE and height <= page[1] - 2 * EDGE),
            None,
        )


def _tuck_box(width: float, height: float, depth: float) -> Net:
    net = Net({"front": NetPanel("front", 0, 0, width, height)})
    net.hang("left", "front", LEFT, depth)
    net.hang("right", "front", RIGHT, depth)
    net.hang("back", "right", RIGHT, width)
    net.hang("glue", "back", RIGHT, min(GLUE_FLAP_MM, depth - 1), 3)
    for end, wall, side in (("top", "back", UP), ("bottom", "front", DOWN)):
        net.hang(end, wall, side, depth)
        net.hang(f"{end} tuck", end, side, TUCK_FLAP_MM, 3)
        for hand in ("left", "right"):
            net.hang(f"{end} {hand} dust", hand, side, min(depth, TUCK_FLAP_MM), 2)
    return net


def _tray(face: str, width: float, height: float, depth: float) -> Net:
    net = Net({face: NetPanel(face, 0, 0, width, height)})
    for wall, side in (("top", UP), ("right", RIGHT), ("bottom", DOWN), ("left", LEFT)):
        net.hang(wall, face, side, depth)
    for wall in ("left", "right"):
        for end, side in (("top", UP), ("bottom", DOWN)):
            net.hang(f"{end} {wall} glue", wall, side, min(GLUE_FLAP_MM, depth), 2)
    return net


def nets_for(card: Size, thickness: float, paper: Size) -> list[Net]:
    """Returns a tuck box; or, if that is too large for a sheet, a lid and a tray."""
    width = card[0] + CLEARANCE_MM
    height = card[1] + CLEARANCE_MM
    depth = max(LEAST_DEPTH_MM, thickness + CLEARANCE_MM)
    lid = _tray("front", width + LID_CLEARANCE_MM, height + LID_CLEARANCE_MM, min(depth, 30))
    for nets in ([_tuck_box(width, height, depth)], [lid, _tray("back", width, height, depth)]):
        if all(net.page(paper) for net in nets):
            return nets
    raise CannotPrint(
        Phrase(
            "a box for a deck {thickness:.0f} mm thick does not fit this paper. Use larger paper, such as A3.",
            thickness=thickness,
        )
    )
