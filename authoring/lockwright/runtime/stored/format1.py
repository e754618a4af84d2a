"""Pack format 1, in which a step has four lists of cards and steps where it now has conditions and effects."""

from dataclasses import dataclass, field
from typing import Any

from lockwright.runtime.escape.adventure import Adventure, Term, own_order
from lockwright.runtime.escape.facts import PLAIN_LOSS, PLAIN_WIN, Condition, Effect, in_deck, on_table
from lockwright.runtime.stored.shape import from_data


@dataclass
class _Lists:
    """A step's, of which a card has the last two."""

    table: list[int] = field(default_factory=list)
    deck: list[int] = field(default_factory=list)
    turned: list[int] = field(default_factory=list)
    done: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    wins: bool = False

    def effects(self) -> list[Effect]:
        effects = [Effect("discarded", card) for card in self.discards]
        return [*effects, Effect("win", PLAIN_WIN)] if self.wins else effects


@dataclass
class _Reply:
    loses: bool = False


@dataclass
class _Puzzle:
    replies: list[_Reply] = field(default_factory=list)


def from_format1(data: Any) -> Adventure:
    """Raises Damaged."""
    adventure = from_data(Adventure, data, "editions")
    for card, lists in zip(adventure.cards, from_data(list[_Lists], data["cards"], "cards"), strict=True):
        card.effects = lists.effects()
    buttons = {step for button in adventure.buttons for step in button.solutions}
    for index, lists in enumerate(from_data(list[_Lists], data["steps"], "steps")):
        step = adventure.steps[index]
        step.effects = lists.effects()
        step.when = [condition for card in lists.table for condition in on_table(card)]
        step.when += [Condition("turned", card) for card in lists.turned if card not in lists.table]
        step.when += [Condition("done", other) for other in lists.done]
        step.when += [condition for card in lists.deck for condition in in_deck(card)]
        if step.kind in ("solve", "wait"):
            step.when.append(Condition("done", index, False))
            step.effects.append(Effect("done", index))
        if step.kind == "combine":
            step.terms = [Term(name) for name in step.names]
        elif lists.table and index not in buttons:
            step.card = lists.table[0]
    puzzles = from_data(list[_Puzzle], data["cards"] + data.get("buttons", []), "cards")
    for puzzle, written in zip(adventure.puzzles, puzzles, strict=True):
        for reply, then in zip(puzzle.replies, written.replies, strict=True):
            reply.ending = PLAIN_LOSS if then.loses else None
        if all(0 <= solution < len(adventure.steps) for solution in puzzle.solutions):
            for step in (adventure.steps[solution] for solution in puzzle.solutions):
                step.enforced = own_order(puzzle, step, adventure.steps)
    return adventure
