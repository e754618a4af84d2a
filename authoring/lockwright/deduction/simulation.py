"""Model players play the deck many times. This is an estimate from tags, and no proof."""

import math
import random
from collections import Counter
from dataclasses import dataclass

from lockwright.deadline import Deadline
from lockwright.memory import Memory, digest_of
from lockwright.runtime.deduction.deck import ClueDeck, Picture
from lockwright.runtime.deduction.links import Links, Travelers
from lockwright.runtime.deduction.round import Leader, Round

MOST_HARD_KEYS_NAMED = 5
FEWEST_KEYS_RETRIED = 8
SURE = 2.5  # standard errors: 5%, shared between the suspects
NOT_RUN = "The simulation was not run, because no card has tags."


@dataclass
class HardKey:
    """A card that is hard to find when it is the Key, with how often model players found it."""

    name: str
    wins: int
    games: int
    why: str = ""


@dataclass
class Simulation:
    """How model players fared with a deck."""

    games: int
    seed: int
    win_rate: float
    interval: tuple[float, float]  # 95%, by Wilson's method
    blind_rate: float
    hardest_keys: list[HardKey]

    def told(self) -> list[str]:
        low, high = self.interval
        hardest = ", ".join(f"{key.name} ({key.wins} of {key.games} won)" for key in self.hardest_keys)
        return [
            f"Model players won {self.win_rate:.0%} of {self.games:,} games (95% interval {low:.0%} to {high:.0%}); "
            f"blind play wins {self.blind_rate:.0%}, 1 in {round(1 / self.blind_rate)}.",
            f"Hardest Keys: {hardest}." if hardest else "No Key is clearly harder than the others.",
            "This is an estimate from the tags, and no proof: people see links that tags do not.",
        ]


_SIMULATIONS: Memory[Simulation] = Memory(16)


def remembered_simulation(deck: ClueDeck, deadline: Deadline, games: int, seed: int) -> Simulation:
    """Returns what `simulate` does. A deck with the same names, tags and rules is played only once."""
    cards = [Picture(name=card.name, number=card.number, tags=card.tags) for card in deck.cards]
    bare = ClueDeck(title="", cards=cards, rules=deck.rules)
    return _SIMULATIONS.recall(digest_of(bare, games, seed), lambda: simulate(bare, deadline, games, seed))


class _Table:
    def __init__(self, deck: ClueDeck, deadline: Deadline, seed: int, leader: Leader | None = None) -> None:
        self.deck = deck
        self.deadline = deadline
        self.chance = random.Random(seed)
        self.links = Links(deck.cards)
        self.leader = leader or self.links.rate

    def wins(self, key: int, games: int = 1) -> int:
        deck = self.deck
        won = 0
        for _ in range(games):
            self.deadline.check()
            dealt = self.chance.sample(range(len(deck.cards)), deck.rules.cards_needed)
            play = Round(deck, [key, *(card for card in dealt if card != key)])
            travelers = Travelers(self.links, self.chance)
            while move := play.model_move(self.leader, travelers):
                play.play(move)
            won += play.outcome == "won"
        return won


def simulate(deck: ClueDeck, deadline: Deadline, games: int, seed: int, leader: Leader | None = None) -> Simulation:
    """Lets model players play so many games, and returns how they fared."""
    table = _Table(deck, deadline, seed, leader)
    size = len(deck.cards)
    keys = table.chance.sample(range(size), size)
    played = Counter[int]()
    won = Counter[int]()
    for game in range(games):
        key = keys[game % size]  # each card is the Key equally often
        played[key] += 1
        won[key] += table.wins(key)
    rate = won.total() / games
    interval = _interval(won.total(), games, 1.96)
    return Simulation(games, seed, rate, interval, 1 / deck.rules.explore, _hardest(table, played, won, interval[0]))


def _hardest(table: _Table, played: Counter[int], won: Counter[int], usual: float) -> list[HardKey]:
    """Returns the Keys that are clearly harder than the others.

    A few dozen games a Key are mostly luck. So the worst play on, and the worst of those are judged on new games.
    """
    budget = played.total()
    suspects = sorted(played, key=lambda key: won[key] / played[key])[: max(FEWEST_KEYS_RETRIED, len(played) // 3)]
    more = budget // 2 // len(suspects)
    rates = {key: (won[key] + table.wins(key, more)) / (played[key] + more) for key in suspects}
    games = max(1, budget // FEWEST_KEYS_RETRIED)
    trials = sorted((table.wins(key, games), key) for key in sorted(rates, key=rates.__getitem__)[:FEWEST_KEYS_RETRIED])
    hard = [(wins, key) for wins, key in trials if _interval(wins, games, SURE)[1] < usual]
    return [
        HardKey(table.deck.cards[key].name, wins, games, _why(table, key)) for wins, key in hard[:MOST_HARD_KEYS_NAMED]
    ]


def _why(table: _Table, key: int) -> str:
    cards = table.deck.cards
    rate = table.links.rate_once
    others = [card for card in range(len(cards)) if card != key]
    colours = {card: rate(card, key) for card in others}
    linked = [card for card in others if colours[card] < 2]
    twin = max(others, key=lambda other: sum(rate(clue, other) == colours[clue] for clue in linked[:60]))
    strong = sum(colour == 0 for colour in colours.values())
    told = f"{len(linked)} of {len(others)} cards are linked to it, {strong} of them strongly"
    return told + (f"; its clues most often fit {cards[twin].name} too" if linked else "")


def rates_of_keys(deck: ClueDeck, deadline: Deadline) -> list[HardKey]:
    """Returns each card's rate of wins as the Key, in about ten thousand games.

    Those of a large deck would be noise, so it gets none.
    """
    games = min(200, 10_000 // len(deck.cards))
    table = _Table(deck, deadline, 2)
    return [HardKey(card.name, table.wins(key, games), games) for key, card in enumerate(deck.cards) if games >= 50]


def _interval(wins: int, games: int, z: float) -> tuple[float, float]:
    """Returns the confidence interval of a rate of wins, by Wilson's method."""
    rate = wins / games
    middle = (rate + z * z / (2 * games)) / (1 + z * z / games)
    reach = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    return round(max(0, middle - reach), 4), round(min(1, middle + reach), 4)
