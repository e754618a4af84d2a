"""The rules of play as docs/format.md words them, read straight from a generated deck. It shares no code with the tool.

`exhaustive.py` walks the tool's own steps. This shows that those steps are the rules.
"""

import re
from typing import NamedTuple

from lockwright.runtime.escape.facts import bits


class Position(NamedTuple):
    turned: frozenset = frozenset()
    discarded: frozenset = frozenset()
    solved: frozenset = frozenset()  # "panel.1", and events
    painted: frozenset = frozenset()
    endings: frozenset = frozenset()


class Model:
    def __init__(self, deck):
        self.deck, self.cards, self.teams = deck, deck["cards"], deck.get("teams", {})
        self.events = deck.get("events", {})
        self.solutions = {
            f"{name}.{n}": (name, solution)
            for name, part in (self.cards | deck.get("buttons", {})).items()
            for n, solution in enumerate(part.get("solutions", ()), 1)
        }
        outcomes = {moment: solution for moment, (_, solution) in self.solutions.items()} | self.events
        self.paints = {c: colour for p in (self.cards | outcomes).values() for c, colour in p.get("paints", {}).items()}
        self.modifiers = {}  # name: (colour, value, its card, the moment that gives it)
        givers = [(card.get("modifiers", {}), name, None) for name, card in self.cards.items()]
        givers += [(o.get("gives", {}), moment.partition(".")[0], moment) for moment, o in outcomes.items()]
        for modifiers, card, moment in givers:
            for name, text in modifiers.items():
                colour, _, value = text.partition(" ")
                self.modifiers[name] = (colour, int(value or 0), card if card in self.cards else None, moment)
        starts = self.teams.get("starts", {})
        self.team = {name: card.get("team") for name, card in self.cards.items()} | {c: t for t, c in starts.items()}
        self.start = self.turn(Position(), list(starts.values()) or [deck["start"]], {})

    def turn(self, at, named, outcome):
        fresh = []
        for name in named:
            if name not in at.turned | at.discarded and name not in fresh:
                fresh.append(name)
                named += [shown for shown in self.cards[name].get("shows", ()) if shown in self.cards]
        turned, gone, painted, endings = at.turned | set(fresh), set(), set(), set()
        for part in [outcome, *(self.cards[name] for name in fresh)]:
            discards = part.get("discards", ())
            for card in discards:
                condition = discards[card] if isinstance(discards, dict) else None
                if not condition or set(condition["after"]) <= turned:
                    gone.add(card)
            painted |= set(part.get("paints", ()))
            endings |= {key for key in ("wins", "loses") if part.get(key)} | {part.get("ends")} - {None}
        gone |= {name for name in fresh if self.cards[name]["type"] == "penalty"}
        return Position(turned, at.discarded | gone, at.solved, at.painted | painted, at.endings | endings)

    def ending(self, at):
        """Its name, and whether it loses."""
        named = self.deck.get("endings", {})
        losses = [name for name in named if named[name].get("loses")] + ["loses"]
        return next(((name, name in losses) for name in [*losses, *named, "wins"] if name in at.endings), None)

    def on_table(self, at, card):
        return card in at.turned - at.discarded

    def in_deck(self, at, card):
        return card not in at.turned | at.discarded

    def colour(self, at, name):
        """None unless it is held."""
        if name in self.modifiers:
            colour, _, card, moment = self.modifiers[name]
            return colour if (not card or self.on_table(at, card)) and (not moment or moment in at.solved) else None
        if self.on_table(at, name):
            return self.paints[name] if name in at.painted else self.cards[name]["type"]
        return None

    def together(self, at, names, *keys):
        cards = [self.modifiers[name][2] if name in self.modifiers else name for name in names]
        return len({self.team.get(card) for card in cards} - {None}) < 2 or any(
            self.teams.get(k) in at.turned for k in keys
        )

    def timely(self, at, part):
        come = at.turned | at.solved
        return set(part.get("after", ())) <= come and not set(part.get("before", ())) & come

    def purse(self, at, counter):
        done = [self.events[moment] if moment in self.events else self.solutions[moment][1] for moment in at.solved]
        earned, paid = (sum(outcome.get(key, {}).get(counter, 0) for outcome in done) for key in ("earns", "costs"))
        return self.deck["counters"][counter] + earned - paid

    def may_add(self, at, first, second, card):
        colours = {self.colour(at, first), self.colour(at, second)}
        return (
            colours == {"red", "blue"} and self.in_deck(at, card) and self.together(at, [first, second, card], "meet")
        )

    def may_solve(self, at, owner, solution):
        recalls = set(solution.get("recalls", ()))
        needs = [name for name in (owner, *solution.get("needs", ())) if name in self.cards]
        for name in re.findall(r"[a-z]\w*", solution.get("equals", "")):
            _, _, card, moment = self.modifiers.get(name, (None, None, name, None))
            needs += [card] if card and card not in recalls else []
            if moment and moment not in at.solved:
                return False
        return (
            all(self.on_table(at, card) for card in needs)
            and recalls <= at.turned
            and not at.discarded & set(solution.get("backs", ()))
            and self.together(at, [*needs, *recalls, *solution.get("after", ())], "talk", "meet")
            and self.timely(at, solution)
            and all(self.purse(at, counter) >= cost for counter, cost in solution.get("costs", {}).items())
            and ("answer" in solution or self.in_deck(at, solution["reveals"][0]))
        )

    def moves(self, at):
        if at.endings:
            return {}
        moves = {}
        for name, card in self.cards.items():
            for hidden in (hidden for hidden in card.get("hides", ()) if hidden in self.cards):
                if self.on_table(at, name) and self.in_deck(at, hidden) and self.together(at, [name, hidden], "meet"):
                    moves["find", hidden] = self.turn(at, [hidden], {})
            for sides in (pair.split(" + ") for pair in card.get("from", ())):
                if self.may_add(at, *sides, name):
                    moves["combine", *sorted(sides)] = self.turn(at, [name], {})
        outcomes = [
            (("solve", *m.split(".")), m, s) for m, (o, s) in self.solutions.items() if self.may_solve(at, o, s)
        ]
        plain = [name for name, event in self.events.items() if not event.get("after") and not event.get("before")]
        coming = sorted((name for name in plain if name not in at.solved), key=lambda name: self.events[name]["at"])
        for name, event in self.events.items():
            if name in coming[:1] or (name not in plain and self.timely(at, event)):
                outcomes.append((("wait", name), name, event))
        for step, moment, outcome in outcomes:
            if moment not in at.solved:
                moves[step] = self.turn(
                    at._replace(solved=at.solved | {moment}), [*outcome.get("reveals", ())], outcome
                )
        return moves

    def strays(self, at, numbers):
        held = {"red": [], "blue": []}
        for name in (*self.cards, *self.modifiers):
            held.get(self.colour(at, name), []).append(name)
        cards = {numbers.get(name): name for name in self.cards}
        return {
            (card, red, blue)
            for red in held["red"]
            for blue in held["blue"]
            if (card := cards.get(numbers[red] + numbers[blue]))
            and not at.endings
            and self.may_add(at, red, blue, card)
            if {red, blue} not in [set(pair.split(" + ")) for pair in self.cards[card].get("from", ())]
        }


def position_of(game, state):
    endings = [ending.name or ("loses" if ending.loses else "wins") for ending in game.endings]
    turned, discarded, painted = (
        frozenset(game.cards[card].name for card in bits(cards))
        for cards in (state.turned, state.discarded, state.painted)
    )
    solved = frozenset(".".join(game.steps[step].names) for step in bits(state.done))
    return Position(turned, discarded, solved, painted, frozenset(endings[e] for e in bits(state.win | state.loss)))


def spelled(step):
    return (step.kind, *(sorted(step.names) if step.kind == "combine" else step.names))


def assert_same_game(deck, search):
    """In every state that the search reached, the model has the same moves, to the same states."""
    model, game = Model(deck), search.adventure
    numbers = {card.name: card.number for card in game.cards} | {m.name: m.value for m in game.modifiers}
    endings = [ending.name or ("loses" if ending.loses else "wins") for ending in game.endings]

    def position(state):
        return position_of(game, state)

    assert position(search.rules.start) == model.start
    strays = set()
    for state, moves in search.moves.items():
        at = position(state)
        assert {spelled(game.steps[step]): position(after) for step, after in moves} == model.moves(at)
        assert model.ending(at) == ((endings[state.ending], not state.won) if state.over else None)
        strays |= model.strays(at, numbers)
    assert strays == search.strays()
