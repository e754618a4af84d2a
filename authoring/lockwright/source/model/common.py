"""The keys that both games share."""

import re
from typing import Annotated

from lockwright.findings import Findings
from lockwright.runtime.looks import MOST_ZOOM, SHOWN, SMALLEST_BOX, THEME_NAMES, Shown, ThemeName
from lockwright.source.model import values as v
from lockwright.source.model.part import Part, key, named, one_or_more
from lockwright.source.model.values import Colour, File, Files, Flag, Text, one_of, read_language, reads, shaped, whole
from lockwright.source.yaml.nodes import Mapping, Node, Scalar

FORMAT = 1
GAMES = ("escape", "deduction")
ShownStyle = Annotated[Shown, reads(one_of(*SHOWN)), shaped("string", enum=SHOWN)]
Zoom = Annotated[float, reads(v.decimal(1, MOST_ZOOM)), shaped("number")]


def _read_box(node: Node, findings: Findings) -> list[float]:
    parts = node.parts(",") if isinstance(node, Scalar) else v.listed(node)
    hint = "write `[left, top, width, height]` as fractions of the card, such as `[0.1, 0.7, 0.8, 0.2]`"
    if len(parts) != 4:
        raise v.Slip(node, "a box is four fractions", hint)
    left, top, width, height = box = [v.decimal(0, 1)(part, findings) for part in parts]
    if left + width > 1.001 or top + height > 1.001:
        raise v.Slip(node, "this box runs off the card", hint)
    if min(width, height) < SMALLEST_BOX:
        raise v.Slip(node, "this box is too small to hold anything", f"make each side {SMALLEST_BOX} or more")
    return box


def _read_layout_choice(node: Node, findings: Findings) -> dict[Scalar, Scalar]:
    if isinstance(node, Mapping):
        return v.by_name(v.read_name, "{place: full}")(node, findings)
    return {Scalar("all", node.span): v.read_name(node, findings)}


def _read_address(node: Node, findings: Findings) -> Scalar:
    address = v.scalar(node, "a web address")
    if not re.fullmatch(r"https?://[!-~]{4,120}", address):
        hint = "copy it from the browser: it starts with https://, and has no spaces and at most 128 characters"
        raise v.Slip(node, f"`{address}` is not a web address", hint)
    return address


class Pictured(Part):
    """The keys that a card of either game has for its art."""

    layout: v.Name | None = key("`framed`, `full`, `text`, `clue`, or one of the theme's `layouts`.")
    focus: v.Point | None = key("The point of the art that a crop keeps in the middle: `[across, down]`.")
    zoom: Zoom | None = key("How much larger the art is than it must be to fill its box.")
    alt: Text | None = key("What the art shows, for the terminal and for screen readers.")


class Layout(Part):
    noun = "a layout"

    start: v.Name | None = key("The layout that it starts from: a built-in one, or one above it.", alias="from")
    boxes: Annotated[
        dict[Scalar, list[float]], reads(v.by_name(_read_box, "{text: [0.1, 0.7, 0.8, 0.2]}")), shaped("object")
    ] = key("Boxes to move: art, number, title, mark, discards, text or footer, each `[left, top, width, height]`.", {})
    frame: File | None = key("A picture with a see-through middle, laid over the art.")


class Colours(Part):
    noun = "the theme's colours"

    red: Colour | None = key("Red objects and modifiers.")
    blue: Colour | None = key("Blue objects and modifiers.")
    machine: Colour | None = key("Machine cards.")
    code: Colour | None = key("Code cards.")
    grey: Colour | None = key("Places, penalties and other cards.")
    paper: Colour | None = key("The background of a card's face.")
    ink: Colour | None = key("The text.")
    back: Colour | None = key("The background of a card's back.")


class Theme(Part):
    noun = "the theme"
    shorthand = "name"

    name: Annotated[ThemeName, reads(one_of(*THEME_NAMES)), shaped("string", enum=THEME_NAMES)] = key(
        "A finished theme to start from.", "classic"
    )
    layout: Annotated[dict[Scalar, Scalar], reads(_read_layout_choice), shaped("string", "object")] = key(
        "The layout of all cards, or of each type: `{place: full, all: framed}`.", {}
    )
    layouts: Annotated[dict[Scalar, Layout], named(Layout)] = key("Layouts of your own, each under its name.", {})
    shown: ShownStyle | None = key("How shown numbers are drawn: on a `disc`, on a `tag` beside the spot, or `plain`.")
    colours: Colours | None = key("Colours to use in place of the defaults.")
    font: Text | None = key("The font family for text: installed, or listed in `fonts`.")
    heading: Text | None = key("The font family for titles.")
    back: File | None = key("Art for the back of every card that has none of its own.")
    template: File | None = key("A Typst file that defines `front`, `back` or both, to replace the card design.")


class Insert(Part):
    noun = "an insert sheet"
    shorthand = "art"

    title: Text | None = key("The sheet's heading.")
    text: Text | None = key("The sheet's text.")
    art: File | None = key("A picture that fills the sheet, such as a map.")
    alt: Text | None = key("What that picture shows.")
    landscape: Flag = key("Whether the sheet lies on its side.", False)


class Scenario(Part):
    noun = "a source"

    format: Annotated[int, reads(whole(FORMAT, FORMAT)), shaped("integer")] = key(
        "The source format's version.", FORMAT
    )
    game: Annotated[str, reads(one_of(*GAMES)), shaped("string", enum=GAMES)] = key("Which game this is.", "escape")
    title: Text | None = key("The game's title.")
    author: Text | None = key("Who made it.")
    language: Annotated[str, reads(read_language), shaped("string", "boolean")] = key(
        "The language of its texts.", "en"
    )
    players: Text | None = key("How many can play, such as `2-6`.")
    age: Text | None = key("From what age, such as `10+`.")
    difficulty: Annotated[int, reads(whole(1, 3)), shaped("integer")] | None = key("From 1, easy, to 3, hard.")
    cover: File | None = key("A picture for the app and the start card's back.")
    cover_alt: Text | None = key("What the cover shows, for screen readers.", alias="cover-alt")
    address: Annotated[Scalar, reads(_read_address), shaped("string")] | None = key(
        "Where the app is on the web. The rules sheet and the start card's back get its QR code."
    )
    music: File | None = key("A sound file that the app plays in a loop.")
    fonts: Files = key("Font files, or folders of them, for other scripts and for the theme.", [])
    include: Files = key("More YAML files that hold only `cards`. Globs are allowed.", [])
    theme: Theme | None = key("A finished theme's name; or colours, fonts and layouts.")
    inserts: Annotated[list[Insert], one_or_more(Insert)] = key("Sheets printed apart from the cards.", [])
