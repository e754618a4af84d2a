"""One game of a clue deck. templates/app/round.js is its twin.

A turn goes from "first" (turn 1: the Leader rates one clue) or "pick" (later: the Travelers choose a prepared clue) to
"work", in which the Travelers remove cards while the Leader prepares the next clues, and then to "pause".
"""

from collections.abc import Callable

from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.deduction.links import COLOURS, Travelers
from lockwright.runtime.record import Move, Refusal

Leader = Callable[[int, int], int]  # rates a clue against the Key, as an index into COLOURS


def deal(size: int, seed: int) -> list[int]:
    """Returns a shuffle in 32-bit arithmetic, so that a seed is the same game in the browser."""
    pile = list(range(size))
    state = seed
    word = 0xFFFFFFFF
    for last in range(size - 1, 0, -1):
        state = (state + 0x9E3779B9) & word
        mixed = (state ^ state >> 16) * 0x21F0AAAD & word
        mixed = (mixed ^ mixed >> 15) * 0x735A2D97 & word
        other = (mixed ^ mixed >> 15) % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return pile


class Round:
    """The state of a clue game, which moves change."""

    def __init__(self, deck: ClueDeck, pile: list[int]) -> None:
        """Begins a game with this shuffled pile, whose top card is the Key."""
        self.deck = deck
        self.rules = deck.rules
        self.key = pile[0]
        self._pile = list(pile)
        self.explore = sorted(self._draw(self.rules.explore), key=lambda card: deck.cards[card].number)
        self.drawn = self._draw(1)  # the cards that the Leader has to rate
        self.offer: list[tuple[int, str]] = []
        self.clues: list[tuple[int, str]] = []
        self.zones: dict[int, str] = {}
        self.removed: list[int] = []
        self.moves: list[Move] = []
        self.turn = 1
        self.phase = "first"
        self.bonus = self.rules.bonus
        self.elapsed = 0
        self.deadline = self.rules.seconds
        self.leader_done = self.travelers_done = False
        self.outcome = ""  # "won", "key" or "time"

    @property
    def ending(self) -> str:
        return self.outcome and ("won" if self.outcome == "won" else "lost")

    @property
    def last(self) -> bool:
        return self.turn == len(self.rules.remove)

    @property
    def to_remove(self) -> int:
        return self.rules.remove[self.turn - 1]

    def tick(self, seconds: int) -> None:
        end = self.elapsed + seconds
        while not self.outcome and end >= self.deadline:
            self.elapsed = self.deadline
            self.play(Move("next" if self.phase == "pause" else "time"))
        self.elapsed = self.elapsed if self.outcome else end

    def play(self, move: Move) -> None:
        """Makes a move, or raises Refusal and changes nothing."""
        if self.outcome:
            raise Refusal("game_over")
        if move.kind not in _MOVES:
            raise Refusal("unknown_command", word=move.kind)
        _MOVES[move.kind](self, move.answer.split())
        move.at = self.elapsed
        self.moves.append(move)
        if self.phase == "work" and self.leader_done and self.travelers_done:
            self.phase = "pause"
            self.deadline = self.elapsed + self.rules.pause
            self.outcome = "key" if self.key in self.removed else "won" if self.last else ""

    def model_move(self, leader: Leader | None, travelers: Travelers | None) -> Move | None:
        """Returns what one of the model players would do now, or None if the game waits for a person."""
        if self.outcome:
            return None
        if leader and self.drawn:
            return Move("rate", answer=" ".join(COLOURS[leader(card, self.key)] for card in self.drawn))
        if travelers and self.phase == "pick":
            # They keep their bonus tokens for the last turns, when the choice is hardest.
            count = 1 + (self.bonus > len(self.rules.remove) - self.turn)
            return Move(
                "pick", answer=" ".join(map(str, travelers.pick([card for card, _ in self.offer], self.explore, count)))
            )
        if travelers and self.phase == "work" and not self.travelers_done:
            cards = travelers.remove(self.clues, self.explore, self.to_remove)
            return Move("remove", answer=" ".join(str(self.deck.cards[card].number) for card in cards))
        return Move("next") if leader and travelers else None

    def _draw(self, count: int) -> list[int]:
        drawn = self._pile[:count]
        self._pile = self._pile[count:]
        return drawn

    def _rate(self, colours: list[str]) -> None:
        if not self.drawn:
            raise Refusal("not_now")
        if len(colours) != len(self.drawn) or not set(colours) <= set(COLOURS):
            raise Refusal("rate_each", count=len(self.drawn))
        rated = list(zip(self.drawn, colours, strict=True))
        if self.phase == "first":
            self._work(rated)
        else:
            self.offer = rated
            self.drawn = []
            self.leader_done = True

    def _pick(self, positions: list[str]) -> None:
        if self.phase != "pick":
            raise Refusal("not_now")
        offer = {str(position): clue for position, clue in enumerate(self.offer, 1)}
        if len(offer.keys() & set(positions)) != len(positions) or len(positions) not in (1, 2):
            raise Refusal("pick_one", count=len(offer))
        if len(positions) > 1 + self.bonus:
            raise Refusal("no_bonus")
        self.bonus -= len(positions) - 1
        self._work([offer[position] for position in positions])

    def _work(self, clues: list[tuple[int, str]]) -> None:
        self.clues += clues
        self.phase = "work"
        self.offer = []
        self.leader_done = self.last
        self.drawn = self._draw(0 if self.last else self.rules.offer)

    def _laid_out(self, numbers: list[str]) -> list[int]:
        cards = {str(self.deck.cards[card].number): card for card in self.explore}
        if not cards.keys() >= set(numbers):
            raise Refusal("not_on_table")
        return [cards[number] for number in numbers]

    def _sort(self, words: list[str]) -> None:
        if len(words) < 2 or words[-1] not in COLOURS:
            raise Refusal("usage", example="sort 12 green")
        self.zones |= dict.fromkeys(self._laid_out(words[:-1]), words[-1])

    def _remove(self, numbers: list[str]) -> None:
        if self.phase != "work" or self.travelers_done:
            raise Refusal("not_now")
        cards = self._laid_out(numbers)
        if not len(set(cards)) == len(cards) == self.to_remove:
            raise Refusal("remove_count", count=self.to_remove)
        self.removed += cards
        self.explore = [card for card in self.explore if card not in cards]
        self.travelers_done = True

    def _next(self, words: list[str]) -> None:
        if self.phase != "pause":
            raise Refusal("not_now")
        self.turn = self.turn + 1
        self.phase = "pick"
        self.deadline = self.elapsed + self.rules.seconds
        self.leader_done = self.travelers_done = False

    def _time(self, words: list[str]) -> None:
        self.outcome = "time"


_MOVES = {
    "rate": Round._rate,
    "pick": Round._pick,
    "sort": Round._sort,
    "remove": Round._remove,
    "next": Round._next,
    "time": Round._time,
}
