"""All that the proof reads of an adventure: its rules and its numbers, without its texts, pictures or line numbers.

A proof is remembered under the digest of its outline, so an edit that leaves the outline as it was needs no new proof.
Since lines move, a finding of the proof names a `SourcePlace`, which `locate` turns into a position in today's source.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from lockwright.escape.design import Design, Mention
from lockwright.escape.discards import Discard
from lockwright.escape.edited import with_numbers
from lockwright.escape.narrator import WrittenEffect
from lockwright.findings import Document, Finding, Span
from lockwright.runtime.escape.adventure import Adventure, Card, Ending, Puzzle, Spot
from lockwright.runtime.escape.facts import Condition
from lockwright.runtime.game import Theme
from lockwright.runtime.looks import Look
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.plain import fold
from lockwright.source.model import escape as source

Owner = Literal["game", "card", "step", "modifier", "mention", "ending"]


class SourcePlace(NamedTuple):
    """A part of a source, named in a way that stays true when its texts are edited."""

    owner: Owner
    position: int = 0  # among the adventure's cards, steps, modifiers, mentions or endings
    key: str = ""  # one of the owner's keys, or nothing for the owner itself
    entry: str = ""  # a name that is listed under that key


@dataclass(eq=False)
class _Unlocated(Document):
    """Stands for the file in the span of a finding that has not been located yet."""

    place: SourcePlace = SourcePlace("game")  # noqa: RUF009 - a tuple cannot be changed


def span_for(owner: Owner, position: int = 0, key: str = "", entry: str = "") -> Span:
    """Returns a span that stands for a place, until `locate` looks it up."""
    return Span(_Unlocated("", place=SourcePlace(owner, position, key, entry)))


class PrintedNumber(NamedTuple):
    """A `{name}` in a text, with the rules' view of when players read it."""

    owner: str  # the card, button or event that the text belongs to, or a top-level key
    name: str
    place: str  # as in `Mention`
    said_by: int | None  # the step whose outcome says it
    reply_when: list[Condition]  # when it is said, if it is in a reply
    ends_game: bool  # it is in a reply after which there is no more play
    span: Span


@dataclass(frozen=True)
class Outline:
    """The input of the proof."""

    adventure: Adventure  # with only the numbers that the designer typed
    numbers: dict[str, int]  # of all cards and modifiers, by name, with the assigned ones too
    keypads: dict[str, int]  # the numbers that call up machines, by the card's name
    number_range: range
    reserved: list[range]
    allowed: dict[str, list[str]]  # the rules that `allow` silences, by the name of the card or button
    mentions: list[PrintedNumber]
    numbers_in_texts: list[int]  # typed numbers that some text has in digits, such as "take card 24"
    needing_own_card: list[int]  # the steps whose solution names its own card as a clue

    @cached_property
    def numbered(self) -> Adventure:
        """The adventure with all of its numbers."""
        return with_numbers(self.adventure, self.numbers, self.keypads)

    def card_span(self, card: int, key: str = "") -> Span:
        """Returns the span for a card, or for one of its keys."""
        return span_for("card", card, key)

    def step_span(self, step: int, key: str = "", entry: str = "") -> Span:
        """Returns the span for a step, or for a key of its solution or event."""
        return span_for("step", step, key, entry)

    def effect_span(self, placed: WrittenEffect, key: str, card: int) -> Span:
        """Returns the span for a card's name in the `discards` or `paints` of a card or an outcome."""
        owner: Owner = "step" if placed.in_outcome else "card"
        return span_for(owner, placed.by, key, self.adventure.cards[card].name)

    def discard_span(self, discard: Discard) -> Span:
        """Returns the span for a discard."""
        return self.effect_span(discard, "discards", discard.card)


def outline_of(design: Design, numbered: Adventure) -> Outline:
    """Returns the outline of a design. `numbered` is its adventure with the assigned numbers."""
    adventure = design.adventure
    return Outline(
        adventure=without_words(adventure),
        numbers=numbered.numbers(),
        keypads={card.name: card.keypad for card in numbered.cards if card.keypad is not None},
        number_range=design.scenario.numbers,
        reserved=design.scenario.reserved,
        allowed={name: sorted(rules) for name, rules in design.allowed.items()},
        mentions=[_printed_number(design, mention, position) for position, mention in enumerate(design.mentions)],
        numbers_in_texts=sorted(_numbers_in_texts(adventure) & set(adventure.numbers().values())),
        needing_own_card=[step for step, outcome in design.outcomes.items() if _names_own_card(design, step, outcome)],
    )


def without_words(adventure: Adventure) -> Adventure:
    """Returns a copy without the texts, pictures and sounds.

    It lists what goes, and not what stays, so that a new kind of rule reaches the proof without a line here.
    """
    return replace(
        adventure,
        title="",
        author="",
        players="",
        age="",
        intro="",
        cover="",
        cover_alt="",
        music="",
        address="",
        fonts=[],
        theme=Theme(),
        inserts=[],
        text_pictures=[],
        words={},
        counters=[replace(counter, title="") for counter in adventure.counters],
        cards=[_card_without_words(card) for card in adventure.cards],
        buttons=[replace(button, **_wordless_keys(button)) for button in adventure.buttons],
        steps=[replace(step, says="", sound="", working="", asked=[]) for step in adventure.steps],
        modifiers=[replace(each, spot=each.spot and Spot(card=each.spot.card)) for each in adventure.modifiers],
        endings=[Ending(name=each.name, stars=each.stars, loses=each.loses) for each in adventure.endings],
    )


def _card_without_words(card: Card) -> Card:
    return replace(
        card,
        **_wordless_keys(card),
        text="",
        art="",
        back="",
        look=_NO_LOOK,
        pieces=[],
        shows=[Spot(card=spot.card) for spot in card.shows],
        hides=[Spot(card=spot.card) for spot in card.hides],
    )


def _wordless_keys(puzzle: Puzzle) -> KeyedData:
    replies = [replace(reply, says="", sound="") for reply in puzzle.replies]
    widget = puzzle.widget and replace(puzzle.widget, texts=[], gauges=[])
    return {"title": "", "hints": [], "replies": replies, "widget": widget}


_NO_LOOK = Look()


def _printed_number(design: Design, mention: Mention, position: int) -> PrintedNumber:
    said_by = next((step for step, outcome in design.outcomes.items() if outcome is mention.part), None)
    reply_when: list[Condition] = []
    ends_game = False
    if isinstance(mention.part, source.Reply):
        ends_game = bool(mention.part.loses or mention.part.ends)
        for puzzle, written in design.puzzles:
            for reply, written_reply in zip(puzzle.replies, written.replies, strict=True):
                if written_reply is mention.part:
                    reply_when += reply.when
    span = span_for("mention", position)
    return PrintedNumber(mention.owner, mention.name, mention.place, said_by, reply_when, ends_game, span)


def _names_own_card(design: Design, step: int, outcome: source.Outcome) -> bool:
    if not isinstance(outcome, source.Solution):
        return False
    clues = [*outcome.needs, *outcome.after, *outcome.recalls]
    return fold(design.adventure.steps[step].names[0]) in map(fold, clues)


def _numbers_in_texts(adventure: Adventure) -> set[int]:
    texts = [adventure.intro, *(step.says for step in adventure.steps), *(insert.text for insert in adventure.inserts)]
    texts += [text for card in adventure.cards for text in (card.text, *(spot.hint for spot in card.hides))]
    for puzzle in adventure.puzzles:
        texts += [puzzle.title, *puzzle.hints, *(reply.says for reply in puzzle.replies)]
    with_digits = (text for text in texts if re.search(r"\d", text))
    return {int(digits) for text in with_digits for digits in re.findall(r"\b\d{1,6}\b", plain(text))}


def locate(finding: Finding, design: Design) -> Finding:
    """Returns a finding of the proof with the position that its place has in this design's source."""
    document = finding.span.document
    assert isinstance(document, _Unlocated)
    return replace(finding, span=_position_of(document.place, design))


def _position_of(place: SourcePlace, design: Design) -> Span:
    owner, position, key, entry = place
    match owner:
        case "game":
            return design.scenario.where(key)
        case "modifier":
            return design.modifier_spans[position]
        case "mention":
            return design.mentions[position].span
        case "ending":
            name = design.adventure.endings[position].name
            return next(written.span for written in design.scenario.endings if written == name)
        case "step" if not key:
            return design.step_spans[position]
    part = design.cards[position] if owner == "card" else design.outcomes[position]
    for written in part.value(key) if entry else ():
        if fold(written) == fold(entry):
            return part.where(f"{key}.{entry}")
    # A discard that is not written is that of a penalty card, which discards itself.
    return part.where("type" if key == "discards" else key)
