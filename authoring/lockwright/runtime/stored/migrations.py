"""Packs and logs of earlier releases, brought up to date as they are read. No rule of the game knows of them.

In format 1 a step has four lists of cards and steps, where it now has conditions and effects. Up to format 2 a widget
does not say how thousands are marked. templates/app/rules/migrations.js is the twin of the part about saved moves.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from lockwright.runtime.answers.quantities import thousands_in
from lockwright.runtime.answers.spelling import bare_letters
from lockwright.runtime.escape.adventure import Adventure, Term, own_order
from lockwright.runtime.escape.facts import PLAIN_LOSS, PLAIN_WIN, Condition, Effect, in_deck, on_table
from lockwright.runtime.record import Move
from lockwright.runtime.shape import from_data


@dataclass
class _Lists:
    """Conditions and effects in pack format 1. Steps have all of these keys, and cards have only the last two."""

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


def read_adventure(data: Any, version: int) -> Adventure:
    """Reads an adventure from a pack of this format version. Raises Damaged."""
    adventure = _from_format1(data) if version < 2 else from_data(Adventure, data, "editions")
    if version < 3:
        _mark_thousands(adventure)
    return adventure


def _mark_thousands(game: Adventure) -> None:
    """Says how each widget of an old pack marks thousands.

    Such a pack may hold `2,500` as 2.5, and then that is still how it is typed.
    """
    for puzzle in game.puzzles:
        if puzzle.widget:
            steps = (step for index, step in enumerate(game.steps) if index in puzzle.solutions)
            has_decimals = any("." in answer for step in steps for answer in step.answers)
            puzzle.widget.thousands = " " if has_decimals else thousands_in(game.language)


def _from_format1(data: Any) -> Adventure:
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


def upgraded_moves(moves: list[Move], game: Adventure) -> list[Move]:
    """Returns saved moves as today's rules know them. The first release saved an answer in words without its signs."""
    puzzles = {puzzle.name: puzzle for puzzle in game.puzzles}
    upgraded = []
    for move in moves:
        puzzle = puzzles.get(move.target)
        if move.kind == "machine" and move.match is None and move.result in ("right", "again", "reply") and puzzle:
            known = [answer for step in puzzle.solutions for answer in game.steps[step].answers]
            if move.result == "reply":
                known = [answer for reply in puzzle.replies for answer in reply.answers]
            if move.answer not in known:
                with_signs = next((answer for answer in known if bare_letters(answer) == move.answer), move.answer)
                move = replace(move, answer=with_signs)
        upgraded.append(move)
    return upgraded


def with_ids(moves: list[Move]) -> list[Move]:
    """Returns a log's moves, each with an id. The second release gave none, and always sent all the moves in order."""
    return [replace(move, id=move.id or str(position)) for position, move in enumerate(moves)]
