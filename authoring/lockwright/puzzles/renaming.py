"""The names of things, signs and values in a puzzle's data."""

import re
from collections import Counter
from collections.abc import Callable
from copy import copy

from lockwright.source.model.puzzle import Fact, Piece
from lockwright.source.yaml.nodes import Scalar

_UNKNOWN = re.compile(r"[^\W\d]\w*")  # in an equation


def names_on(piece: Piece) -> list[str]:
    """Returns every name that this piece shows, once each, with those that it declares first."""
    found = [value for group in piece.groups.values() for value in group]
    found += [*piece.meanings, *piece.things, *piece.message]
    unknowns = [name for line in piece.lines for name in _UNKNOWN.findall(line)]
    mentioned = [value for fact in piece.facts for how in fact.origin.nodes for value in fact.value(how)]
    return list(dict.fromkeys(map(str, [*found, *unknowns, *mentioned, *piece.ask])))


def renamed(piece: Piece, new_name: Callable[[str], str]) -> Piece:
    """Returns a copy with each name replaced. Things that come to have one name are counted together."""

    def each(names: list[Scalar]) -> list[Scalar]:
        return [Scalar(new_name(name), name.span) for name in names]

    def in_fact(fact: Fact) -> Fact:
        changed = copy(fact)
        for how in fact.origin.nodes:
            setattr(changed, how, each(fact.value(how)))
        return changed

    things: Counter[Scalar] = Counter()
    for name, number in zip(each(list(piece.things)), piece.things.values(), strict=True):
        things[name] += number
    result = copy(piece)
    result.things = dict(things)
    result.message = each(piece.message)
    result.ask = each(piece.ask)
    result.meanings = dict(zip(each(list(piece.meanings)), piece.meanings.values(), strict=True))
    result.groups = {name: each(values) for name, values in piece.groups.items()}
    result.facts = [in_fact(fact) for fact in piece.facts]
    result.lines = [Scalar(_UNKNOWN.sub(lambda found: new_name(found[0]), line), line.span) for line in piece.lines]
    return result
