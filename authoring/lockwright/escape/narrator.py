"""Cards, values and steps in the designer's words, for messages and the walkthrough."""

from collections.abc import Mapping
from functools import cached_property
from typing import Protocol

from lockwright.runtime.escape.adventure import Adventure, Modifier, Term, Value
from lockwright.runtime.escape.facts import Condition
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.phrases import CardName, Phrase, Sentence
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.words import phrasebook

# Findings tell plays in these words, so they are translated for designers, apart from the players' phrases.
_STEP_WORDS = {
    "booklet_find": Phrase("find {card} hidden on {host}"),
    "booklet_combine": Phrase("combine {first} with {second}"),
    "booklet_wait": Phrase("wait for the {name} event"),
    "booklet_riddle": Phrase("answer {puzzle} by taking {card}"),
    "booklet_solve": Phrase("solve {puzzle}"),
    "booklet_solve_nth": Phrase("solve {puzzle}, solution {number}"),
}


class WrittenEffect(Protocol):
    """Something that is written on card `by`, or in the outcome of step `by`."""

    @property
    def by(self) -> int: ...
    @property
    def in_outcome(self) -> bool: ...


class Narrator:
    """Names an adventure's cards, values and steps in messages, as in "the key (11)"."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.modifiers = {modifier.name for modifier in adventure.modifiers}
        self.cards = {card.name: index for index, card in enumerate(adventure.cards)}

    @cached_property
    def values(self) -> dict[str, Value]:
        """All that can be added, by name."""
        return {value.name: value for value in self.adventure.values()}

    def words(self, key: str, **values: object) -> str:
        return Phrase(_STEP_WORDS[key].key if key in _STEP_WORDS else phrasebook("en")[key], **values)

    def name(self, card: int) -> str:
        return self.adventure.cards[card].name

    def card(self, index: int) -> str:
        card = self.adventure.cards[index]
        if fold(card.name) == fold(str(card.number)):
            return Phrase("card {card}", card=card.name)
        if card.number is None:
            is_start = fold(card.name) == "start"
            return Phrase("the start card") if is_start else Phrase("the {card}", card=CardName(card.name))
        return Phrase("the {card} ({number})", card=CardName(card.name), number=card.number)

    def value(self, value: Value) -> str:
        if value.name not in self.modifiers:
            return self.card(self.cards[value.name])
        if value.number is None:
            return Phrase("the {modifier}", modifier=value.name)
        return Phrase("the {modifier} (+{number})", modifier=value.name, number=value.number)

    def modifier(self, modifier: Modifier) -> str:
        return self.value(self.values[modifier.name])

    def puzzle(self, name: str) -> str:
        return self.card(self.cards[name]) if name in self.cards else Phrase("the {name} button", name=name)

    def step(self, index: int) -> str:
        step = self.adventure.steps[index]
        words = self.words
        if step.kind == "find":
            return words("booklet_find", card=self.card(step.reveals[0]), host=self.card(step.card or 0))
        if step.kind == "combine":
            first, second = (self.value(self.values[name]) for name in step.names)
            return words("booklet_combine", first=first, second=second)
        if step.kind == "wait":
            return words("booklet_wait", name=step.names[0])
        puzzle = self.puzzle(step.names[0])
        number = step.names[1]
        if step.is_riddle:
            return words("booklet_riddle", puzzle=puzzle, card=self.card(step.reveals[0]))
        return words("booklet_solve" if number == "1" else "booklet_solve_nth", puzzle=puzzle, number=number)

    def answer(self, index: int) -> str:
        """Names a solution by its answer, as in "“Tea” at the steward (12)"."""
        step = self.adventure.steps[index]
        lock = next(puzzle for puzzle in self.adventure.puzzles if puzzle.name == step.names[0])
        if len(lock.solutions) == 1:
            return self.puzzle(lock.name)
        answer = step.written or controls_of(lock.widget).spoken(step.answers[0])
        return Phrase("“{answer}” at {puzzle}", answer=answer, puzzle=self.puzzle(lock.name))

    def owner_name(self, placed: WrittenEffect) -> str:
        return self.adventure.steps[placed.by].names[0] if placed.in_outcome else self.name(placed.by)

    def owner(self, placed: WrittenEffect) -> str:
        return self.moment(Condition("done", placed.by)) if placed.in_outcome else self.card(placed.by)

    def moment(self, moment: Condition) -> str:
        if moment.kind == "turned":
            return Phrase("turning over {card}", card=self.card(moment.about))
        step = self.adventure.steps[moment.about]
        return (
            Phrase("the {name} event", name=step.names[0])
            if step.kind == "wait"
            else Phrase("solving {puzzle}", puzzle=self.puzzle(step.names[0]))
        )

    def moment_name(self, moment: Condition) -> str:
        """Returns a moment as `after` and `before` write it."""
        return (
            self.name(moment.about) if moment.kind == "turned" else ".".join(self.adventure.steps[moment.about].names)
        )

    def play(self, play: list[int]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Returns a play in notation, and as a story."""
        return tuple(self.adventure.steps[step].notation for step in play), tuple(map(self.step, play))


class PlayersNarrator(Narrator):
    """Speaks the game's language, and knows cards by what is printed on them."""

    def words(self, key: str, **values: object) -> str:
        return self.adventure.wording(key, **values)

    def card(self, index: int) -> str:
        card = self.adventure.cards[index]
        if card.title:
            return self.words("booklet_titled", title=plain(card.title), number=card.label)
        if card.number is None and not card.team:
            return self.words("booklet_start")
        return self.words("booklet_card", number=card.label)

    def value(self, value: Value) -> str:
        if value.name in self.modifiers:
            return self.words("booklet_modifier", value=value.number)
        return self.card(self.cards[value.name])

    def puzzle(self, name: str) -> str:
        if name in self.cards:
            return self.card(self.cards[name])
        title = next(button.title for button in self.adventure.buttons if button.name == name)
        return self.words("booklet_button", name=plain(title) or name)


def spelled(terms: list[Term], numbers: Mapping[str, object] | None = None) -> str:
    """Returns a sum as it is written, or with these numbers in place of its names."""
    parts = []
    for name, times, over in terms:
        factors = [str(abs(times))] if abs(times) != 1 or not name else []
        factors += [str((numbers or {}).get(name, name))] if name else []
        parts += ["-" if times < 0 else "+", " * ".join(factors) + (f" / {over}" if over > 1 else "")]
    return " ".join(parts[1:])


sentence = Sentence.finished
