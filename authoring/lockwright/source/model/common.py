"""The keys that both games share."""

import re
from dataclasses import replace
from typing import Annotated

from lockwright.findings import Findings, Phrase
from lockwright.runtime.escape.adventure import CARD_TYPES
from lockwright.runtime.looks import BOXES, MOST_ZOOM, SHOWN, SMALLEST_BOX, THEME_NAMES, Shown, ThemeName
from lockwright.source.model import values as v
from lockwright.source.model.part import Part, key, named
from lockwright.source.model.shapes import of_type
from lockwright.source.yaml.nodes import Mapping, Node, Scalar

FORMAT = 1
GAMES = ("escape", "deduction")
ShownStyle = Annotated[Shown, v.choice(*SHOWN)]
Zoom = Annotated[float, v.number(v.decimal(1, MOST_ZOOM))]


def _read_box(node: Node, findings: Findings) -> list[float]:
    parts = node.parts(",") if isinstance(node, Scalar) else v.listed(node)
    hint = Phrase("write `[left, top, width, height]` as fractions of the card, such as `[0.1, 0.7, 0.8, 0.2]`")
    if len(parts) != 4:
        raise v.Slip(node, Phrase("a box is four fractions"), hint)
    left, top, width, height = box = [v.decimal(0, 1)(part, findings) for part in parts]
    if left + width > 1.001 or top + height > 1.001:
        raise v.Slip(node, Phrase("this box runs off the card"), hint)
    if min(width, height) < SMALLEST_BOX:
        raise v.Slip(
            node,
            Phrase("this box is too small to hold anything"),
            Phrase("make each side {smallest_box} or more", smallest_box=SMALLEST_BOX),
        )
    return box


def _read_layout_choice(node: Node, findings: Findings) -> dict[Scalar, Scalar]:
    if isinstance(node, Mapping):
        return dict(_BY_TYPE.read(node, findings))
    return {Scalar("all", node.span): v.read_name(node, findings)}


def _read_address(node: Node, findings: Findings) -> Scalar:
    address = v.scalar(node, Phrase("a web address"))
    if not re.fullmatch(r"https?://[!-~]{4,120}", address):
        hint = Phrase("copy it from the browser: it starts with https://, and has no spaces and at most 128 characters")
        raise v.Slip(node, Phrase("`{address}` is not a web address", address=address), hint)
    return address


_BOX = replace(v.list_of(v.number(v.decimal(0, 1)), commas=True), read=_read_box)
Boxes = Annotated[dict[Scalar, list[float]], v.map_of(_BOX, "{text: [0.1, 0.7, 0.8, 0.2]}", choices=BOXES)]
_BY_TYPE = v.map_of(v.name_of("layout"), Phrase("{place: full}"), choices=("all", *CARD_TYPES))
LayoutChoice = Annotated[
    dict[Scalar, Scalar], replace(_BY_TYPE, read=_read_layout_choice, accepts=of_type("object"), shorthand="all")
]


class Pictured(Part):
    """The keys that a card of either game has for its art."""

    layout: v.Layout | None = key("`framed`, `full`, `text`, `clue`, or one of the theme's `layouts`.")
    focus: v.Point | None = key("The point of the art that a crop keeps in the middle: `[across, down]`.")
    zoom: Zoom | None = key("How much larger the art is than it must be to fill its box.")
    alt: v.Label | None = key("What the art shows, for the terminal and for screen readers.")


class Layout(Part):
    noun = Phrase("a layout")

    start: v.Layout | None = key("The layout that it starts from: a built-in one, or one above it.", alias="from")
    boxes: Boxes = key(
        "Boxes to move: art, number, title, mark, discards, text or footer, each `[left, top, width, height]`.",
        {},
        first=[0.1, 0.1, 0.8, 0.2],
    )
    frame: Annotated[Scalar, v.file_of("image")] | None = key("A picture with a see-through middle, laid over the art.")


class Colours(Part, one_line=True):
    noun = Phrase("the theme's colours")

    red: v.Colour | None = key("Red objects and modifiers.")
    blue: v.Colour | None = key("Blue objects and modifiers.")
    machine: v.Colour | None = key("Machine cards.")
    code: v.Colour | None = key("Code cards.")
    grey: v.Colour | None = key("Places, penalties and other cards.")
    paper: v.Colour | None = key("The background of a card's face.")
    ink: v.Colour | None = key("The text.")
    back: v.Colour | None = key("The background of a card's back.")


class Theme(Part, shorthand="name", in_view="name"):
    noun = Phrase("the theme")

    name: Annotated[ThemeName, v.choice(*THEME_NAMES)] = key("A finished theme to start from.", "classic")
    layout: LayoutChoice = key(
        "The layout of all cards, or of each type: `{place: full, all: framed}`.", {}, first="full"
    )
    layouts: Annotated[dict[Scalar, Layout], named(Layout, "layout")] = key(
        "Layouts of your own, each under its name.", {}
    )
    shown: ShownStyle | None = key("How shown numbers are drawn: on a `disc`, on a `tag` beside the spot, or `plain`.")
    colours: Colours | None = key("Colours to use in place of the defaults.")
    font: v.Text | None = key("The font family for text: installed, or listed in `fonts`.")
    heading: v.Text | None = key("The font family for titles.")
    back: v.Art | None = key("Art for the back of every card that has none of its own.")
    template: Annotated[Scalar, v.file_of("template")] | None = key(
        "A Typst file that defines `front`, `back` or both, to replace the card design."
    )


class Insert(Part, shorthand="art"):
    noun = Phrase("an insert sheet")

    title: v.Title | None = key("The sheet's heading.")
    text: v.Prose | None = key("The sheet's text.")
    art: v.Art | None = key("A picture that fills the sheet, such as a map.")
    alt: v.Label | None = key("What that picture shows.")
    landscape: v.Flag = key("Whether the sheet lies on its side.", False)


class Scenario(Part):
    noun = Phrase("a source")

    format: Annotated[int, v.integer(FORMAT, FORMAT)] = key("The source format's version.", FORMAT)
    game: Annotated[str, v.choice(*GAMES)] = key("Which game this is.", "escape")
    title: v.Title | None = key("The game's title.")
    author: v.Text | None = key("Who made it.")
    language: Annotated[str, v.text(v.read_language)] = key("The language of its texts.", "en")
    players: v.Label | None = key("How many can play, such as `2-6`.")
    age: v.Label | None = key("From what age, such as `10+`.")
    difficulty: Annotated[int, v.integer(1, 3)] | None = key("From 1, easy, to 3, hard.")
    cover: v.Art | None = key("A picture for the app and the start card's back.")
    cover_alt: v.Label | None = key("What the cover shows, for screen readers.")
    address: Annotated[Scalar, v.text(_read_address)] | None = key(
        "Where the app is on the web. The rules sheet and the start card's back get its QR code."
    )
    music: Annotated[Scalar, v.file_of("sound")] | None = key("A sound file that the app plays in a loop.")
    fonts: Annotated[list[Scalar], v.list_of(v.file_of("font"))] = key(
        "Font files, or folders of them, for other scripts and for the theme.", []
    )
    include: Annotated[list[Scalar], v.list_of(v.file_of("source"))] = key(
        "More YAML files that hold only `cards`. Globs are allowed.", []
    )
    theme: Theme | None = key("A finished theme's name; or colours, fonts and layouts.")
    allow: v.Rules = key("Warnings, and errors that can be allowed, to silence in the whole game.", [])
    inserts: Annotated[list[Insert], v.list_of(Insert.shape)] = key("Sheets printed apart from the cards.", [])
