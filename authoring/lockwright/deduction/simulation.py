"""Model players play the deck many times. This is an estimate from tags, and no proof."""

import math
import random
from collections import Counter
from dataclasses import dataclass

from lockwright.runtime.deck import ClueDeck
from lockwright.runtime.links import Links, Travelers
from lockwright.runtime.round import Leader, Round
from lockwright.watch import Watch

HARDEST = 5
NOT_RUN = "The simulation was not run, because no card has tags."


@dataclass
class HardKey:
    name: str
    wins: int
    games: int


@dataclass
class Simulation:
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
            f"Hardest Keys: {hardest}.",
            "This is an estimate from the tags, and no proof: people see links that tags do not.",
        ]


def simulate(deck: ClueDeck, watch: Watch, games: int, seed: int, leader: Leader | None = None) -> Simulation:
    links, chance, size = Links(deck.cards), random.Random(seed), len(deck.cards)
    keys = chance.sample(range(size), size)
    played, won = Counter[int](), Counter[int]()
    for game in range(games):
        watch.check()
        key = keys[game % size]  # each card is the Key equally often
        others = [card for card in chance.sample(range(size), deck.rules.cards_needed) if card != key]
        play, travelers = Round(deck, [key, *others]), Travelers(links, chance)
        while move := play.model_move(leader or links.rate, travelers):
            play.play(move)
        played[key] += 1
        won[key] += play.outcome == "won"
    rate, z = won.total() / games, 1.96
    middle = (rate + z * z / (2 * games)) / (1 + z * z / games)
    reach = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    hardest = sorted(played, key=lambda card: (won[card] / played[card], card))[:HARDEST]
    interval = (round(max(0, middle - reach), 4), round(min(1, middle + reach), 4))
    return Simulation(
        games,
        seed,
        rate,
        interval,
        1 / deck.rules.explore,
        [HardKey(deck.cards[c].name, won[c], played[c]) for c in hardest],
    )
