"""The keys of `game: escape`."""

from typing import Annotated, ClassVar

from lockwright.runtime.escape.adventure import CARD_TYPES, CardType
from lockwright.runtime.looks import BACK_NUMBERS, BackNumber
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.model import types as t
from lockwright.source.model import values
from lockwright.source.model.common import Pictured, Scenario, ShownStyle, Zoom
from lockwright.source.model.part import Part, key
from lockwright.source.model.puzzle import AnyDefinition, Glossary
from lockwright.source.model.question import CardQuestion
from lockwright.source.model.shapes import Usage
from lockwright.source.model.validators import PartsByName, ValuesByName
from lockwright.source.model.widgets import AnyWidget
from lockwright.source.yaml.nodes import Scalar

Thresholds = t.WithCommas[Annotated[float, t.decimal(0, 10_000)]]
Paints = Annotated[
    dict[Scalar, Annotated[str, t.choice("red", "blue")]],
    ValuesByName(Phrase("{rose: red}"), names="thing", first="red"),
]
Starts = Annotated[dict[Scalar, t.Thing], ValuesByName(Phrase("{north: north-cell}"), names="team")]
Amounts = Annotated[
    dict[Scalar, Annotated[int, t.integer(1, 100_000)]], ValuesByName("{coins: 1}", names="counter", first=1)
]
Sum = Annotated[t.Text, Usage(kind="sum", names="thing", is_condition=True)]
Pairs = t.WithCommas[Annotated[values.Pair, t.text(values.read_pair), Usage(kind="pair", names="thing")]]


class Spot(Part, one_line=True):
    """The keys of a number that a card shows or hides."""

    noun = Phrase("a shown or hidden number")

    at: t.Point | None = key("Where on the art: `[across, down]`, each a fraction from 0 to 1.")
    size: Annotated[float, t.decimal(0.01, 72)] | None = key(
        "The type size in points; below 1, a fraction of the art's width."
    )
    angle: Annotated[float, t.decimal(-360, 360)] = key("Degrees to turn it clockwise.", 0)
    mirrored: t.Flag = key("Whether it is drawn as in a mirror.", False)
    across: t.Thing | None = key(
        "For a hidden number: the card to the right, with which it shares the cut.", is_condition=True
    )
    colour: t.Colour | None = key("Its colour. By default a hidden number takes one that blends with the art.")
    style: ShownStyle | None = key("For a shown number: on a `disc`, on a `tag` beside the spot, or `plain`.")
    hint: t.Prose | None = key("What the hidden-object help says.")
    delay: t.Minutes | None = key("Minutes before the automatic help speaks up.")


class Discard(Part, shorthand="after", one_line=True):
    """The keys of one entry of `discards`."""

    noun = Phrase("a discard")

    after: t.Things = key("It goes only if all these cards have been turned over by then.", [], is_condition=True)


Discards = Annotated[dict[Scalar, Discard | None], PartsByName("thing", mentions=True)]


class Response(Part):
    """The keys of all that the app answers with: a solution, a reply or an event."""

    after: t.Moments = key("Moments that must have come: a card, a solution such as `panel.1`, or an event.", [])
    before: t.Moments = key("Moments that must not have come yet.", [])
    says: t.Prose | None = key("What the app says.")
    sound: t.Sound | None = key("A sound file that the app plays.", in_sheets=False)
    minutes: t.SignedMinutes = key("Minutes added to the clock; negative to take time away.", 0, in_sheets=False)
    loses: t.Flag = key("Whether this loses the game.", False)
    ends: t.Ending | None = key("The ending that this leads to.")


class Outcome(Response):
    """The keys of what can change the table: a solution or an event."""

    reveals: t.Things = key("Cards to turn over.", [])
    discards: Discards = key("Cards to discard.", {})
    paints: Paints = key("Cards that count as red or blue from now on, such as `{rose: red}`.", {})
    clock: t.Minutes | None = key("The minutes that are left afterwards.")
    gives: t.Modifiers = key("Modifiers that players get, such as `{spark: red +9}`.", {})
    earns: Amounts = key("What the team gets, such as `{coins: 2}`.", {}, is_condition=True)
    wins: t.Flag = key("Whether this wins the game.", False)


class Solution(Outcome, in_order="answer within equals puzzle needs costs earns reveals says * discards wins"):
    """The keys of one thing to solve on a card or a button."""

    noun = Phrase("a solution")

    answer: t.Answers = key("The answer, or a list of answers that all work. A riddle has none.", [], is_condition=True)
    puzzle: AnyDefinition | None = key(
        "The puzzle that gives the answer. It is drawn, hinted and proved.", in_sheets=False
    )
    needs: t.Things = key("Cards that must be on the table for players to work it out.", [], is_condition=True)
    recalls: t.Things = key(
        "Cards with clues that players may have to look for among the discards.", [], is_condition=True
    )
    backs: t.Things = key(
        "Cards whose backs have clues. They may still be in the deck, but not discarded.", [], is_condition=True
    )
    equals: Sum | None = key("For a riddle: the sum that gives its card's number, such as `clock - diary`.")
    costs: Amounts = key("What the team must pay, such as `{coins: 1}`.", {}, is_condition=True)
    within: t.Text | None = key("For a number: how far from the answer it may be.")


class Reply(Response, required="answer", in_order="answer says", in_view="answer says"):
    """The keys of answers that solve nothing, and get a message."""

    noun = Phrase("a reply")

    answer: t.Answers = key("The answer, or answers, that get this reply.", [])


class Event(Outcome, required="at", in_order="at reveals says * discards wins", in_view="at says reveals"):
    """The keys of something that happens at a set time."""

    noun = Phrase("an event")

    at: t.Minutes = key("Minutes played, penalties included, at which it happens. With `after`, counted from then.", 0)


class CardOrButton(Part):
    """The keys that a card and a button share, which are those that the app deals with."""

    title: t.Title | None = key("Its title.")
    widget: AnyWidget | None = key("A machine's controls. By default a keypad.")
    solutions: t.OneOrMore[Solution] = key("What can be solved on it.", [])
    replies: t.OneOrMore[Reply] = key("Answers that solve nothing, such as near misses.", [])
    hints: t.Hints = key("Hints, from a nudge to the solution.", [])
    allow: t.Rules = key("Findings to silence here, or `unreachable-card` for a decoy.", [])


class Button(CardOrButton, in_order="title * widget solutions replies hints", in_view="title widget solutions hints"):
    """The keys of a machine that is always in the app, and has no card."""

    noun = Phrase("a button")


class Card(
    Pictured,
    CardOrButton,
    in_order="type number from team title text art alt * shows hides discards widget solutions replies hints wins",
):
    """The keys of one card of an adventure."""

    noun = Phrase("a card")

    type: Annotated[CardType, t.choice(*CARD_TYPES)] = key("What kind of card it is.", "other")
    number: Annotated[int | str, t.text(values.read_number)] | None = key(
        "A whole number or one letter. Left out, it is assigned."
    )
    keypad: t.Count | None = key("For a letter card: the number to type into the app. Left out, it is assigned.")
    text: t.Prose | None = key("Its text. `{name}` prints a number, `{$x^2$}` a formula, and `*this*` emphasis.")
    art: t.Art | None = key("Its picture: PNG, JPEG, WebP, HEIC, GIF, BMP or SVG.")
    back: t.Art | None = key("A picture for its back.")
    back_alt: t.Label | None = key("What that picture shows.")
    back_number: Annotated[BackNumber, t.choice(*BACK_NUMBERS)] = key(
        "Where a small number goes on its back. By default it goes where the picture is plain.", "auto"
    )
    questions: t.OneOrMore[CardQuestion] = key(
        "Questions that are printed on it. A machine with `widget: questions` takes their answers.", []
    )
    landscape: t.Flag = key("Whether it lies on its side.", False)
    shows: Annotated[dict[Scalar, Spot], PartsByName("thing", mentions=True)] = key("Cards in plain sight on it.", {})
    hides: Annotated[dict[Scalar, Spot], PartsByName("thing", mentions=True)] = key("Cards hidden on it.", {})
    pairs: Pairs = key("The combinations that give this card: `key + chest`, one red and one blue.", [], alias="from")
    discards: Discards = key("The crossed-out cards at its top.", {})
    paints: Paints = key("Cards that count as red or blue once it is turned over, such as `{rose: red}`.", {})
    team: Annotated[Scalar, t.name_of("team")] | None = key(
        "The team in whose pile it lies. Left out, it is common to all."
    )
    modifiers: t.Modifiers = key("Modifiers printed on it, such as `{current: blue +6}`.", {})
    presses: Annotated[int, t.integer(0, 99)] | None = key(
        "Times to press the penalty button. By default 1 on a penalty card."
    )
    wins: t.Flag = key("Whether turning it over wins.", False)
    loses: t.Flag = key("Whether turning it over loses.", False)
    ends: t.Ending | None = key("The ending that turning it over leads to.")


class Ending(Part, shorthand="title", in_view="title text stars loses"):
    """The keys of one way for the game to end."""

    noun = Phrase("an ending")

    title: t.Title | None = key("Its title.")
    text: t.Prose | None = key("What the app says of it.")
    art: t.Art | None = key("A picture that the app shows.")
    alt: t.Label | None = key("What that picture shows.")
    sound: t.Sound | None = key("A sound file that the app plays.")
    stars: Annotated[int, t.integer(0, 5)] = key("The most stars that it can earn.", 5)
    loses: t.Flag = key("Whether it is a loss. Otherwise it is a win.", False)


class Counter(Part, shorthand="start", one_line=True):
    """The keys of something that the team has a number of."""

    noun = Phrase("a counter")

    start: Annotated[int, t.integer(0, 100_000)] = key("How many the team has at first.", 0)
    title: t.Label | None = key("What players see it called. By default its name.")


class Panorama(Part, required="art cards"):
    """The keys of a picture that runs across several cards."""

    noun = Phrase("a panorama")

    art: t.Art | None = key("One picture that runs across all its cards.")
    cards: t.Things = key("Those cards, from left to right.", [])
    side: Annotated[str, t.choice("front", "back")] = key("Whether it is on their fronts or on their backs.", "front")
    focus: t.Point | None = key("The point of the art that the crop keeps in the middle: `[across, down]`.")
    zoom: Zoom | None = key("How much larger the art is than it must be to fill the cards.")
    alt: t.Label | None = key("What it shows, for each card that has no `alt` of its own.")


class Teams(Part, required="starts"):
    """The keys of `teams`."""

    noun = Phrase("the teams")

    starts: Starts = key("Each team's name and its first card.", {}, defines=True)
    titles: Glossary = key("What each team is called, if not by its name.", {}, first="?")
    talk: t.Thing | None = key("The card that lets the teams tell each other their clues.", is_condition=True)
    meet: t.Thing | None = key("The card that lets them share everything.", is_condition=True)


class Penalties(Part, one_line=True):
    """The keys of `penalties`."""

    noun = Phrase("the penalties")

    card: t.Minutes = key("Minutes lost for each press of the penalty button.", 3)
    code: t.Minutes = key("Minutes lost for a wrong code.", 2)
    machine: t.Minutes = key("Minutes lost for a wrong answer to a machine.", 1)


class Stars(Part):
    """The keys of `stars`."""

    noun = Phrase("the stars")

    overtime: Thresholds = key("Percentages of overtime that each cost a star when exceeded.", [0, 25, 50])
    hints: Thresholds = key("Numbers of hints that each cost a star when exceeded.", [1, 7])


class Escape(
    Scenario,
    required="title start cards",
    in_order="format game title author language intro * start theme counters buttons events endings cards",
    in_view="title intro minutes start cover author theme counters",
):
    """The top-level keys of an adventure."""

    noun = Phrase("an escape adventure")
    instead: ClassVar[dict[str, str]] = {"start": "teams"}

    minutes: Annotated[float, t.minutes(0.1)] = key("The time allowed.", 60)
    start: t.Thing | None = key("The name of the card with which play begins.")
    teams: Teams | None = key("In place of `start`: teams that begin apart.")
    intro: t.Prose | None = key("The text on the start card's back.")
    numbers: t.Range = key("The range for automatic numbers.", range(1, 100))
    reserved: t.WithCommas[t.Range] = key("Numbers, or ranges, never to assign.", [])
    penalties: Penalties | None = key("Minutes lost for each kind of mistake.")
    stars: Stars | None = key("What costs a star, out of five.")
    cards: Annotated[dict[Scalar, Card], PartsByName("thing")] = key("The cards, each under its name.", {})
    buttons: Annotated[dict[Scalar, Button], PartsByName("thing")] = key(
        "App buttons: machines that are always there.", {}
    )
    events: Annotated[dict[Scalar, Event], PartsByName("thing")] = key(
        "Things that happen at a set time.", {}, first={"at": 10}
    )
    endings: Annotated[dict[Scalar, Ending], PartsByName("ending")] = key(
        "Ways for the game to end, each under its name.", {}
    )
    counters: Annotated[dict[Scalar, Counter], PartsByName("counter")] = key(
        "Things that the team spends and earns, such as coins.", {}
    )
    panoramas: t.OneOrMore[Panorama] = key("Pictures that run across several cards.", [])
