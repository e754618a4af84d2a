"""The keys of `game: escape`."""

from typing import Annotated, ClassVar

from pydantic import Field

from lockwright.runtime.escape.adventure import CARD_TYPES, WIDGETS, CardType, WidgetKind
from lockwright.runtime.looks import BACK_NUMBERS, BackNumber
from lockwright.source.model import values as v
from lockwright.source.model.common import Pictured, Scenario, ShownStyle, Zoom
from lockwright.source.model.part import Part, key, named, one_or_more
from lockwright.source.model.values import reads, shaped
from lockwright.source.yaml.nodes import Scalar

Side = Annotated[int, reads(v.whole(1, 12)), shaped("integer")]
Thresholds = Annotated[
    list[float], reads(v.each(v.decimal(0, 10_000), commas=True)), shaped("number", "string", listed=True)
]

Paints = Annotated[
    dict[Scalar, str],
    reads(v.by_name(v.one_of("red", "blue"), "{rose: red}")),
    shaped("object", additionalProperties={"type": "string"}),
]
Starts = Annotated[dict[Scalar, Scalar], reads(v.by_name(v.read_name, "{north: north-cell}")), shaped("object")]


class Spot(Part):
    noun = "a shown or hidden number"

    at: v.Point | None = key("Where on the art: `[across, down]`, each a fraction from 0 to 1.")
    size: Annotated[float, reads(v.decimal(0.01, 72)), shaped("number")] | None = key(
        "The type size in points; below 1, a fraction of the art's width."
    )
    angle: Annotated[float, reads(v.decimal(-360, 360)), shaped("number")] = key("Degrees to turn it clockwise.", 0)
    colour: v.Colour | None = key("Its colour. By default a hidden number takes one that blends with the art.")
    style: ShownStyle | None = key("For a shown number: on a `disc`, on a `tag` beside the spot, or `plain`.")
    hint: v.Text | None = key("What the hidden-object help says.")
    delay: v.Minutes | None = key("Minutes before the automatic help speaks up.")


class Place(Part):
    noun = "a place on a picture"
    required = ("at",)

    at: v.Point = key("Where on the picture: `[across, down]`, each a fraction from 0 to 1.", [])
    label: v.Text | None = key("What it is called, in answers and for screen readers.")


class Widget(Part):
    noun = "a widget"
    shorthand = "kind"

    kind: Annotated[WidgetKind, reads(v.one_of(*WIDGETS)), shaped("string", enum=WIDGETS)] = key(
        "The controls.", "keypad"
    )
    rows: Side | None = key("Rows of toggles.")
    columns: Side | None = key("Columns of toggles.")
    labels: v.Words = key("What is written on each toggle, or on each button of a sequence.", [])
    dials: Annotated[list[list[Scalar]], reads(v.each(v.each(v.read_text, commas=True))), shaped("array")] = key(
        "For each dial, the labels that it turns through.", []
    )
    names: v.Words = key("A name for each dial.", [])
    unit: v.Text | None = key("What is shown beside a number, such as `cm`.")
    art: v.File | None = key("The picture that players press.")
    alt: v.Text | None = key("What that picture shows.")
    spots: Annotated[list[Place], one_or_more(Place)] = key("The places on it that can be pressed.", [])
    order: v.Flag = key("Whether those must be pressed in order.", False)


class Discard(Part):
    noun = "a discard"
    shorthand = "after"

    after: v.Names = key("It goes only if all these cards have been turned over by then.", [])


Discards = Annotated[dict[Scalar, Discard | None], named(Discard, or_names=True, or_none=True)]


class Spoken(Part):
    after: v.Words = key("Moments that must have come: a card, a solution such as `panel.1`, or an event.", [])
    before: v.Words = key("Moments that must not have come yet.", [])
    says: v.Text | None = key("What the app says.")
    sound: v.File | None = key("A sound file that the app plays.")
    minutes: v.SignedMinutes = key("Minutes added to the clock; negative to take time away.", 0)
    loses: v.Flag = key("Whether this loses the game.", False)
    ends: v.Name | None = key("The ending that this leads to.")


class Outcome(Spoken):
    reveals: v.Names = key("Cards to turn over.", [])
    discards: Discards = key("Cards to discard.", {})
    paints: Paints = key("Cards that count as red or blue from now on, such as `{rose: red}`.", {})
    clock: v.Minutes | None = key("The minutes that are left afterwards.")
    gives: v.Modifiers = key("Modifiers that players get, such as `{spark: red +9}`.", {})
    wins: v.Flag = key("Whether this wins the game.", False)


class Solution(Outcome):
    noun = "a solution"

    answer: v.Answers = key("The answer, or a list of answers that all work. A riddle has none.", [])
    needs: v.Names = key("Cards that must be on the table for players to work it out.", [])
    recalls: v.Names = key("Cards with clues that players may have to look for among the discards.", [])
    equals: v.Text | None = key("For a riddle: the sum that gives its card's number, such as `clock - diary`.")
    within: v.Text | None = key("For a number: how far from the answer it may be.")


class Reply(Spoken):
    noun = "a reply"
    required = ("answer",)

    answer: v.Answers = key("The answer, or answers, that get this reply.", [])


class Event(Outcome):
    noun = "an event"
    required = ("at",)

    at: v.Minutes = key("Minutes played, penalties included, at which it happens. With `after`, counted from then.", 0)


class Puzzle(Part):
    title: v.Text | None = key("Its title.")
    widget: Widget | None = key("A machine's controls. By default a keypad.")
    solutions: Annotated[list[Solution], one_or_more(Solution)] = key("What can be solved on it.", [])
    replies: Annotated[list[Reply], one_or_more(Reply)] = key("Answers that solve nothing, such as near misses.", [])
    hints: v.Hints = key("Hints, from a nudge to the solution.", [])
    allow: v.Names = key("Warnings to silence here, or `unreachable-card` for a decoy.", [])


class Button(Puzzle):
    noun = "a button"


class Card(Pictured, Puzzle):
    noun = "a card"

    type: Annotated[CardType, reads(v.one_of(*CARD_TYPES)), shaped("string", enum=CARD_TYPES)] = key(
        "What kind of card it is.", "other"
    )
    number: Annotated[int | str, reads(v.read_number), shaped("integer", "string")] | None = key(
        "A whole number or one letter. Left out, it is assigned."
    )
    keypad: v.Count | None = key("For a letter card: the number to type into the app. Left out, it is assigned.")
    text: v.Text | None = key("Its text. `{name}` prints a number, `{$x^2$}` a formula, and `*this*` emphasis.")
    art: v.File | None = key("Its picture: PNG, JPEG, WebP, HEIC, GIF, BMP or SVG.")
    back: v.File | None = key("A picture for its back.")
    back_alt: v.Text | None = key("What that picture shows.", alias="back-alt")
    back_number: Annotated[BackNumber, reads(v.one_of(*BACK_NUMBERS)), shaped("string", enum=BACK_NUMBERS)] = key(
        "Where a small number goes on its back. By default it goes where the picture is plain.",
        "auto",
        alias="back-number",
    )
    landscape: v.Flag = key("Whether it lies on its side.", False)
    shows: Annotated[dict[Scalar, Spot], named(Spot, or_names=True)] = key("Cards in plain sight on it.", {})
    hides: Annotated[dict[Scalar, Spot], named(Spot, or_names=True)] = key("Cards hidden on it.", {})
    pairs: Annotated[list[v.Pair], reads(v.each(v.read_pair, commas=True)), shaped("string", listed=True)] = key(
        "The combinations that give this card: `key + chest`, one red and one blue.", [], alias="from"
    )
    discards: Discards = key("The crossed-out cards at its top.", {})
    paints: Paints = key("Cards that count as red or blue once it is turned over, such as `{rose: red}`.", {})
    team: v.Name | None = key("The team in whose pile it lies. Left out, it is common to all.")
    modifiers: v.Modifiers = key("Modifiers printed on it, such as `{current: blue +6}`.", {})
    presses: Annotated[int, reads(v.whole(0, 99)), shaped("integer")] | None = key(
        "Times to press the penalty button. By default 1 on a penalty card."
    )
    wins: v.Flag = key("Whether turning it over wins.", False)
    loses: v.Flag = key("Whether turning it over loses.", False)
    ends: v.Name | None = key("The ending that turning it over leads to.")


class Ending(Part):
    noun = "an ending"
    shorthand = "title"

    title: v.Text | None = key("Its title.")
    text: v.Text | None = key("What the app says of it.")
    art: v.File | None = key("A picture that the app shows.")
    alt: v.Text | None = key("What that picture shows.")
    sound: v.File | None = key("A sound file that the app plays.")
    stars: Annotated[int, reads(v.whole(0, 5)), shaped("integer")] = key("The most stars that it can earn.", 5)
    loses: v.Flag = key("Whether it is a loss. Otherwise it is a win.", False)


class Panorama(Part):
    noun = "a panorama"
    required = ("art", "cards")

    art: v.File | None = key("One picture that runs across all its cards.")
    cards: v.Names = key("Those cards, from left to right.", [])
    focus: v.Point | None = key("The point of the art that the crop keeps in the middle: `[across, down]`.")
    zoom: Zoom | None = key("How much larger the art is than it must be to fill the cards.")
    alt: v.Text | None = key("What it shows, for each card that has no `alt` of its own.")


class Teams(Part):
    noun = "the teams"
    required = ("starts",)

    starts: Starts = key("Each team's name and its first card.", {})
    talk: v.Name | None = key("The card that lets the teams tell each other their clues.")
    meet: v.Name | None = key("The card that lets them share everything.")


class Penalties(Part):
    noun = "the penalties"

    card: v.Minutes = key("Minutes lost for each press of the penalty button.", 3)
    code: v.Minutes = key("Minutes lost for a wrong code.", 2)
    machine: v.Minutes = key("Minutes lost for a wrong answer to a machine.", 1)


class Stars(Part):
    noun = "the stars"

    overtime: Thresholds = key("Percentages of overtime that each cost a star when exceeded.", [0, 25, 50])
    hints: Thresholds = key("Numbers of hints that each cost a star when exceeded.", [1, 7])


class Escape(Scenario):
    noun = "an escape adventure"
    required = ("title", "start", "cards")
    instead: ClassVar[dict[str, str]] = {"start": "teams"}

    minutes: Annotated[float, reads(v.minutes(0.1)), shaped("number", "string")] = key("The time allowed.", 60)
    start: v.Name | None = key("The name of the card with which play begins.")
    teams: Teams | None = key("In place of `start`: teams that begin apart.")
    intro: v.Text | None = key("The text on the start card's back.")
    numbers: v.Range = Field(range(1, 100), description="The range for automatic numbers.")
    reserved: Annotated[
        list[range], reads(v.each(v.read_range, commas=True)), shaped("integer", "string", listed=True)
    ] = key("Numbers, or ranges, never to assign.", [])
    penalties: Penalties | None = key("Minutes lost for each kind of mistake.")
    stars: Stars | None = key("What costs a star, out of five.")
    cards: Annotated[dict[Scalar, Card], named(Card)] = key("The cards, each under its name.", {})
    buttons: Annotated[dict[Scalar, Button], named(Button)] = key("App buttons: machines that are always there.", {})
    events: Annotated[dict[Scalar, Event], named(Event)] = key("Things that happen at a set time.", {})
    endings: Annotated[dict[Scalar, Ending], named(Ending)] = key("Ways for the game to end, each under its name.", {})
    panoramas: Annotated[list[Panorama], one_or_more(Panorama)] = key("Pictures that run across several cards.", [])
