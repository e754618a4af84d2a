"""How cards are drawn. No rule of play depends on any of it."""

from dataclasses import dataclass, field
from typing import Literal, get_args

Base = Literal["framed", "full", "text", "clue"]
BoxName = Literal["art", "number", "title", "mark", "discards", "text", "footer"]
Shown = Literal["disc", "tag", "plain"]
BackNumber = Literal["auto", "top-left", "top", "top-right", "bottom-left", "bottom", "bottom-right"]
ThemeName = Literal["classic", "manor", "station", "playground"]
BASE_LAYOUTS: tuple[Base, ...] = get_args(Base)
BOX_NAMES: tuple[BoxName, ...] = get_args(BoxName)
SHOWN: tuple[Shown, ...] = get_args(Shown)
BACK_NUMBERS: tuple[BackNumber, ...] = get_args(BackNumber)
THEME_NAMES: tuple[ThemeName, ...] = get_args(ThemeName)
MOST_ZOOM = 10
MOST_PANELS = 12
SMALLEST_BOX = 0.03


@dataclass(kw_only=True)
class Layout:
    """Where things go on a card: one of the four built-in layouts, with any boxes that a designer has moved."""

    base: Base = "framed"
    boxes: dict[str, list[float]] = field(default_factory=dict)  # left, top, width, height, as fractions of the card
    frame: str = ""  # a picture over the art, and under all that is read


@dataclass(kw_only=True)
class Look:
    """How one card is laid out, and how its picture is cropped and described."""

    layout: Layout = field(default_factory=Layout)
    focus: list[float] | None = None  # the point of the art that a crop keeps in the middle
    zoom: float | None = None
    panel: int = 0  # its place in a panorama, from the left
    panels: int = 1
    back_panel: int = 0  # the same, for a panorama on backs
    back_panels: int = 0  # none, unless it is in one
    back_number: BackNumber = "auto"
    alt: str = ""
    back_alt: str = ""

    @property
    def crops(self) -> bool:
        asked = self.focus is not None or self.zoom is not None
        return self.layout.base == "full" or (asked and self.layout.base != "clue")
