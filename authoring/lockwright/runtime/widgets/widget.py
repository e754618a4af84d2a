"""A machine's controls, as a pack holds them. Each kind uses some of these fields."""

from dataclasses import dataclass, field


@dataclass(kw_only=True)
class Widget:
    kind: str = "keypad"
    rows: int = 1
    columns: int = 1
    labels: list[str] = field(default_factory=list)
    dials: list[list[str]] = field(default_factory=list)
    signs: bool = False  # signs count in a text; the first release's packs hold their answers without them
    names: list[str] = field(default_factory=list)  # of the dials
    unit: str = ""  # of a number
    thousands: str = ""  # the mark between them, in this edition's language
    art: str = ""  # a picture, with a place for each label
    alt: str = ""
    places: list[list[float]] = field(default_factory=list)
    order: bool = False  # the places are pressed in order
