"""Hashes that say whether a saved game means the same in two packs. Texts and art may differ."""

import hashlib
import re
from typing import Any, NamedTuple

from lockwright.runtime.escape.adventure import Adventure, Step, joining
from lockwright.runtime.escape.facts import TALK, Condition
from lockwright.runtime.shape import to_json
from lockwright.runtime.stored.pack import Pack


class Fingerprints(NamedTuple):
    """Two digests of a game, of which the second covers more."""

    game: str  # numbers and effects. The app's storage and every save are filed under it, so it must never change
    rules: str  # conditions and answers too. The first release's saves do not have it


def fingerprints_of(pack: Pack) -> Fingerprints:
    """Returns the digests by which saved games and logs are matched to this pack."""
    game = pack.editions[0]
    outline: list[Any] = [[card.name, card.number] for card in game.cards]
    if not isinstance(game, Adventure):
        outline.append(game.rules)
        return Fingerprints(_hash(outline), _hash(outline))
    outline += [[[spot.card for spot in card.shows], card.discards, card.wins] for card in game.cards]
    outline += [[step.notation, step.reveals, step.discards, step.wins] for step in game.steps]
    outline += [
        game.start,
        [{key: getattr(m, key) for key in ("name", "colour", "value", "card", "step")} for m in game.modifiers],
    ]
    return Fingerprints(_hash(outline), _hash(outline + _conditions_and_answers(game)))


def names_of(game: Adventure) -> list[str]:
    """Returns all that a move can name, in an order that renaming does not change."""
    events = (step.names[0] for step in game.steps if step.kind == "wait")
    return [*(puzzle.name for puzzle in game.puzzles), *(modifier.name for modifier in game.modifiers), *events]


def nameless_rules(game: Adventure) -> str:
    """Returns a fingerprint that stays the same when things in the game are only renamed."""
    cards = [[card.number, [spot.card for spot in card.shows]] for card in game.cards]
    steps = [[step.kind, step.reveals] for step in game.steps]
    modifiers = [[each.colour, each.value, each.card, each.step] for each in game.modifiers]
    rules = _conditions_and_answers(game)
    rules[0] = [[card.type, card.presses, card.paint, card.effects] for card in game.cards]  # with no teams' names
    return _hash([cards, steps, modifiers, rules])


def _conditions_and_answers(game: Adventure) -> list[Any]:
    return [
        [[card.type, card.presses, card.paint, card.team, card.effects] for card in game.cards],
        [[_conditions(game, step), step.effects, _answers(step.answers), step.within] for step in game.steps],
        [[step.seconds, step.clock, step.at, step.since] for step in game.steps],
        [[[_answers(r.answers), r.seconds, r.when, r.ending] for r in puzzle.replies] for puzzle in game.puzzles],
        [[ending.stars, ending.loses] for ending in game.endings],
        [modifier.hidden for modifier in game.modifiers],
        game.starts,
        *_counters(game),
    ]


def _counters(game: Adventure) -> list[object]:
    """Returns nothing for a game that has none, since stored saves are filed without them."""
    starts = [counter.start for counter in game.counters]
    return [starts, [[step.costs, step.earns] for step in game.steps]] if starts else []


def _conditions(game: Adventure, step: Step) -> list[Condition]:
    """Whether teams must talk for a remembered clue follows from the rest, and stored saves are filed without it."""
    is_for_needs = joining(game.cards[card] for card in step.needs)
    return sorted(set(step.when) - (set() if is_for_needs else {Condition("joined", TALK)}))


def _answers(answers: list[str]) -> list[str]:
    """Returns answers as a fingerprint has them: without the commas of a list, which players may leave out."""
    return list(dict.fromkeys(re.sub("(?<=[0-9]),(?=[0-9])", "", answer) for answer in answers))


def _hash(rules: list[Any]) -> str:
    return hashlib.sha256(to_json(rules)).hexdigest()[:16]
