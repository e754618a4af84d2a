"""The keys that both games share."""

import re
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo, WithJsonSchema

from lockwright.findings import Findings, Phrase
from lockwright.runtime.escape.adventure import CARD_TYPES
from lockwright.runtime.looks import BOX_NAMES, MOST_ZOOM, SHOWN, SMALLEST_BOX, THEME_NAMES, Shown, ThemeName
from lockwright.runtime.stored.games import GAMES, USUAL_GAME
from lockwright.source.model import types as t
from lockwright.source.model import values
from lockwright.source.model.part import Part, key
from lockwright.source.model.validators import PartsByName, ValuesByName, findings_of, of_type, read_by
from lockwright.source.yaml.nodes import Mapping, Node, Scalar, mapping_at

FORMAT = 1
ShownStyle = Annotated[Shown, t.choice(*SHOWN)]
Zoom = Annotated[float, t.decimal(1, MOST_ZOOM)]


def _read_box(node: Node, findings: Findings) -> list[float]:
    parts = node.parts(",") if isinstance(node, Scalar) else values.listed(node)
    hint = Phrase("write `[left, top, width, height]` as fractions of the card, such as `[0.1, 0.7, 0.8, 0.2]`")
    if len(parts) != 4:
        raise values.ValueFault(node, Phrase("a box is written as four fractions"), hint)
    left, top, width, height = box = [values.decimal(0, 1)(part, findings) for part in parts]
    if left + width > 1.001 or top + height > 1.001:
        raise values.ValueFault(node, Phrase("this box runs off the card"), hint)
    if min(width, height) < SMALLEST_BOX:
        raise values.ValueFault(
            node,
            Phrase("this box is too small to hold anything"),
            Phrase("make each side {smallest_box} or more", smallest_box=SMALLEST_BOX),
        )
    return box


def _one_layout_for_all(node: Node, info: ValidationInfo) -> Mapping:
    if isinstance(node, Mapping):
        return node
    return mapping_at(node.span, {Scalar("all", node.span): values.read_name(node, findings_of(info))})


def _read_address(node: Node, findings: Findings) -> Scalar:
    address = values.scalar(node, Phrase("a web address"))
    if not re.fullmatch(r"https?://[!-~]{4,120}", address):
        hint = Phrase("copy it from the browser: it starts with https://, and has no spaces and at most 128 characters")
        raise values.ValueFault(node, Phrase("`{address}` is not a web address", address=address), hint)
    return address


Box = Annotated[t.WithCommas[Annotated[float, t.decimal(0, 1)]], read_by(_read_box)]
Boxes = Annotated[dict[Scalar, Box], ValuesByName("{text: [0.1, 0.7, 0.8, 0.2]}", choices=BOX_NAMES)]
LayoutChoice = Annotated[
    dict[Scalar, t.Layout],
    ValuesByName(Phrase("{place: full}"), choices=("all", *CARD_TYPES), shorthand="all"),
    BeforeValidator(_one_layout_for_all),
    WithJsonSchema(of_type("object")),
]


class Pictured(Part):
    """The keys that a card of either game has for its art."""

    layout: t.Layout | None = key("`framed`, `full`, `text`, `clue`, or one of the theme's `layouts`.")
    focus: t.Point | None = key("The point of the art that a crop keeps in the middle: `[across, down]`.")
    zoom: Zoom | None = key("How much larger the art is than it must be to fill its box.")
    alt: t.Label | None = key("What the art shows, for the terminal and for screen readers.")


class Layout(Part):
    """The keys of one of the theme's own layouts."""

    noun = Phrase("a layout")

    start: t.Layout | None = key("The layout that it starts from: a built-in one, or one above it.", alias="from")
    boxes: Boxes = key(
        "Boxes to move: art, number, title, mark, discards, text or footer, each `[left, top, width, height]`.",
        {},
        first=[0.1, 0.1, 0.8, 0.2],
    )
    frame: t.Image | None = key("A picture with a see-through middle, laid over the art.")


class Colours(Part, one_line=True):
    """The keys of a theme's `colours`."""

    noun = Phrase("the theme's colours")

    red: t.Colour | None = key("Red objects and modifiers.")
    blue: t.Colour | None = key("Blue objects and modifiers.")
    machine: t.Colour | None = key("Machine cards.")
    code: t.Colour | None = key("Code cards.")
    grey: t.Colour | None = key("Places, penalties and other cards.")
    paper: t.Colour | None = key("The background of a card's face.")
    ink: t.Colour | None = key("The text.")
    back: t.Colour | None = key("The background of a card's back.")


class Theme(Part, shorthand="name", in_view="name"):
    """The keys of `theme`."""

    noun = Phrase("the theme")

    name: Annotated[ThemeName, t.choice(*THEME_NAMES)] = key("A finished theme to start from.", "classic")
    layout: LayoutChoice = key(
        "The layout of all cards, or of each type: `{place: full, all: framed}`.", {}, first="full"
    )
    layouts: Annotated[dict[Scalar, Layout], PartsByName("layout")] = key(
        "Layouts of your own, each under its name.", {}
    )
    shown: ShownStyle | None = key("How shown numbers are drawn: on a `disc`, on a `tag` beside the spot, or `plain`.")
    colours: Colours | None = key("Colours to use in place of the defaults.")
    font: t.Text | None = key("The font family for text: installed, or listed in `fonts`.")
    heading: t.Text | None = key("The font family for titles.")
    back: t.Art | None = key("Art for the back of every card that has none of its own.")
    template: Annotated[Scalar, t.file_of("template")] | None = key(
        "A Typst file that defines `front`, `back` or both, to replace the card design."
    )


class Insert(Part, shorthand="art"):
    """The keys of a sheet that is printed apart from the cards."""

    noun = Phrase("an insert sheet")

    title: t.Title | None = key("The sheet's heading.")
    text: t.Prose | None = key("The sheet's text.")
    art: t.Art | None = key("A picture that fills the sheet, such as a map.")
    alt: t.Label | None = key("What that picture shows.")
    landscape: t.Flag = key("Whether the sheet lies on its side.", False)


class Scenario(Part):
    """The top-level keys that every kind of game has."""

    noun = Phrase("a source")

    format: Annotated[int, t.integer(FORMAT, FORMAT)] = key("The source format's version.", FORMAT)
    game: Annotated[str, t.choice(*GAMES)] = key("Which game this is.", USUAL_GAME)
    title: t.Title | None = key("The game's title.")
    author: t.Text | None = key("Who made it.")
    language: Annotated[str, t.text(values.read_language)] = key("The language of its texts.", "en")
    players: t.Label | None = key("How many can play, such as `2-6`.")
    age: t.Label | None = key("From what age, such as `10+`.")
    difficulty: Annotated[int, t.integer(1, 3)] | None = key("From 1, easy, to 3, hard.")
    cover: t.Art | None = key("A picture for the app and the start card's back.")
    cover_alt: t.Label | None = key("What the cover shows, for screen readers.")
    address: Annotated[Scalar, t.text(_read_address)] | None = key(
        "Where the app is on the web. The rules sheet and the start card's back get its QR code."
    )
    music: Annotated[Scalar, t.file_of("sound")] | None = key("A sound file that the app plays in a loop.")
    fonts: t.OneOrMore[Annotated[Scalar, t.file_of("font")]] = key(
        "Font files, or folders of them, for other scripts and for the theme.", []
    )
    include: t.OneOrMore[Annotated[Scalar, t.file_of("source")]] = key(
        "More YAML files that hold only `cards`. Globs are allowed.", []
    )
    theme: Theme | None = key("A finished theme's name; or colours, fonts and layouts.")
    allow: t.Rules = key("Warnings, and errors that can be allowed, to silence in the whole game.", [])
    inserts: t.OneOrMore[Insert] = key("Sheets printed apart from the cards.", [])
