"""One game of an escape adventure: players' moves, the clock, hints and the rating.

templates/app/session.js is its twin, and a test plays both through the same games.
"""

import re
from dataclasses import dataclass, field

from lockwright.runtime.adventure import Adventure, Modifier, Puzzle, Spot, Value
from lockwright.runtime.answers import NoAnswer, canonical
from lockwright.runtime.facts import State, bits
from lockwright.runtime.record import Move, Refusal
from lockwright.runtime.rules import Rules
from lockwright.runtime.spelling import bare_letters
from lockwright.runtime.text import plain_digits

CAUSES = ("penalty", "code", "machine", "story")


@dataclass
class News:
    """What a move brought. `phrase` and `values` are the interface's words for it, `says` the designer's."""

    result: str
    phrase: str = ""
    values: dict[str, str | int] = field(default_factory=dict)
    says: str = ""
    sound: str = ""
    seconds: int = 0  # the change to the time left
    turned: list[int] = field(default_factory=list)
    discarded: list[int] = field(default_factory=list)
    gained: list[Modifier] = field(default_factory=list)


class Session:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.rules = adventure, Rules(adventure)
        self.cards, self.steps, self.values = adventure.cards, adventure.steps, adventure.values()
        self.puzzles: dict[str, Puzzle] = {puzzle.name: puzzle for puzzle in (*self.cards, *adventure.buttons)}
        self.index = {card.name: index for index, card in enumerate(self.cards)}
        self.opening = self._restart()

    def _restart(self) -> News:
        self.state, self.elapsed, self.defeated = State(), 0, False
        self.lost, self.mistakes = dict.fromkeys(CAUSES, 0), dict.fromkeys(CAUSES, 0)
        self.hints: dict[str, int] = {}
        self.helped: dict[int, int] = {}
        self.moves: list[Move] = []
        self.log: list[News] = []
        return self._become(self.rules.start, News("start"))

    @property
    def played(self) -> int:
        return max(0, self.elapsed + sum(self.lost.values()))

    @property
    def ending(self) -> str:
        return "lost" if self.defeated else "won" if self.state.won else ""

    @property
    def stars(self) -> int:
        allowed, limits = self.adventure.seconds, self.adventure.stars
        late = sum((self.played - allowed) * 100 > limit * allowed for limit in limits.overtime)
        helped = sum(sum(self.hints.values()) > limit for limit in limits.hints)
        return 0 if self.defeated else max(0, 5 - late - helped)

    def held(self) -> list[Value]:
        return [value for value in self.values if self.state.satisfies(value.when)]

    def hidden(self) -> list[tuple[int, Spot]]:
        """What is hidden on the table and still to be found, with the card that hides it."""
        return [
            (card, spot)
            for card in bits(self.state.table)
            for spot in self.cards[card].hides
            if self.state.in_deck(spot.card)
        ]

    def tick(self, seconds: int = 0) -> list[News]:
        """Let time pass, and the events that fall due happen, each at its own moment."""
        news, end = [], self.elapsed + seconds
        while not self.ending:
            event = next(
                (s for i, s in enumerate(self.steps) if s.kind == "wait" and self.rules.possible(self.state, i)), None
            )
            due = end + 1 if event is None else max(self.elapsed, event.at - sum(self.lost.values()))
            self.elapsed = min(due, end)
            if event is None or due > end:
                break
            news.append(self.play(Move("event", answer=event.notation)))
        return news

    def play(self, move: Move) -> News:
        """Raises Refusal, and then nothing has changed."""
        if self.ending:
            raise Refusal("game_over")
        if move.kind not in _MOVES:
            raise Refusal("unknown_command", word=move.kind)
        news = _MOVES[move.kind](self, move)
        move.at, move.result = self.elapsed, news.result
        self.moves.append(move)
        if news.result in ("hint", "help") or (news.says and news.result != "again"):
            self.log.append(news)
        return news

    def replay(self, moves: list[Move], elapsed: int) -> None:
        self._restart()
        for move in moves:
            self.elapsed = move.at
            self.play(move)
        self.elapsed = elapsed

    def undo(self) -> None:
        """Take back the last move, and any event since. The clock is not turned back."""
        own = [position for position, move in enumerate(self.moves) if move.kind != "event"]
        if not own:
            raise Refusal("nothing_to_undo")
        self.replay(self.moves[: own[-1]], self.elapsed)

    def _become(self, state: State, news: News) -> News:
        before, self.state = self.state, state
        news.turned, news.discarded = (
            list(bits(state.turned ^ before.turned)),
            list(bits(state.discarded ^ before.discarded)),
        )
        news.gained = [m for m in self.adventure.modifiers if state.satisfies(m.when) and not before.satisfies(m.when)]
        # With the table in view, nobody has to press the penalty button for a card.
        for _ in range(sum(self.cards[card].presses for card in news.turned)):
            self._lose("penalty", self.adventure.penalties.card, news)
        return news

    def _lose(self, cause: str, seconds: int, news: News) -> News:
        self.lost[cause] += seconds
        self.mistakes[cause] += 1
        news.seconds -= seconds
        return news

    def _apply(self, index: int) -> News:
        step = self.steps[index]
        self.lost["story"] -= step.seconds
        news = News("right", "right" if step.answers else "", says=step.says, sound=step.sound, seconds=step.seconds)
        return self._become(self.rules.take(self.state, index), news)

    def _step(self, move: Move) -> News:
        rows = self.rules.named(move.answer.split() or [""])
        step = next((row for row in rows if self.rules.possible(self.state, row)), None)
        if step is None:
            raise Refusal("step_not_possible" if rows else "no_such_step", step=move.answer)
        return self._apply(step)

    def _take(self, move: Move) -> News:
        """A number that was spotted, worked out from a riddle, or added up in someone's head."""
        card, state = self.index.get(move.target), self.state
        if card is None or not state.in_deck(card):
            raise Refusal("not_in_deck")
        riddles = [
            i for i, s in enumerate(self.steps) if s.is_riddle and s.takes == card and state.on_table(s.card or 0)
        ]
        if riddles:
            return self._apply(next((i for i in riddles if self.rules.possible(state, i)), riddles[0]))
        held = self.held()
        sums = {
            (a.number or 0) + (b.number or 0) for a in held if a.colour == "red" for b in held if b.colour == "blue"
        }
        if self.cards[card].number not in sums and all(spot.card != card for _, spot in self.hidden()):
            raise Refusal("no_way_there")
        return self._become(self.rules.turn(state, [card]), News("right"))

    def _sum(self, move: Move) -> News:
        sides = re.fullmatch(r"([0-9]{1,9})\+([0-9]{1,9})", move.answer)
        if not sides:
            raise Refusal("usage", example="11+35")
        numbers = [int(side) for side in sides.groups()]
        colours = [{value.colour for value in self.held() if value.number == number} for number in numbers]
        for number, found in zip(numbers, colours, strict=True):
            if not found:
                raise Refusal("not_held", number=number)
        if len(colours[0] | colours[1]) < 2:
            raise Refusal("golden_rule")
        card = next((i for i, each in enumerate(self.cards) if each.number == sum(numbers)), None)
        if card is None or not self.state.in_deck(card):
            return News("wrong", "sum_misses", {"sum": move.answer.replace("+", " + "), "total": sum(numbers)})
        move.target = self.cards[card].name
        return self._become(self.rules.turn(self.state, [card]), News("right"))

    def _code(self, move: Move) -> News:
        move.answer = plain_digits(move.answer)
        if not re.fullmatch("[0-9]{4}", move.answer):
            raise Refusal("four_digits")
        for card in self.cards:
            if card.type == "code" and move.target in ("", card.name) and (news := self._try(card, move, "code")):
                move.target = card.name
                return news
        return self._wrong(move, "code", self.adventure.penalties.code, "wrong_code")

    def _machine(self, move: Move) -> News:
        machine = self._at_hand(move.target)
        if machine.widget is None:
            raise Refusal("not_a_machine")
        try:
            move.answer = move.answer if move.result else canonical(machine.widget, move.answer)
        except NoAnswer:
            raise Refusal(f"enter_{machine.widget.kind}") from None
        return self._try(machine, move, "machine") or self._wrong(
            move, "machine", self.adventure.penalties.machine, "wrong_answer"
        )

    def _wrong(self, move: Move, cause: str, seconds: int, phrase: str) -> News:
        if move.result not in ("", "wrong"):
            raise Refusal(phrase)  # a saved answer that no longer fits anything
        return self._lose(cause, seconds, News("wrong", phrase))

    def _try(self, puzzle: Puzzle, move: Move, cause: str) -> News | None:
        """A right answer works however it was found. Only a machine's own solutions keep their order."""
        done = set(bits(self.state.done))
        answers = [self.steps[step].answers for step in puzzle.solutions]
        matching = [puzzle.solutions[position] for position in _matches(move, answers, ("right", "again"))]
        pending = {step for step in puzzle.solutions if puzzle.widget and self.steps[step].answers} - done
        ready = [
            step for step in matching if step not in done and pending.isdisjoint(self.steps[step].requires("done"))
        ]
        if ready:
            move.match = puzzle.solutions.index(ready[0]) + 1
            return self._apply(ready[0])
        if solved := [step for step in matching if step in done]:
            move.match = puzzle.solutions.index(solved[-1]) + 1
            return News("again", "solved_already", says=self.steps[solved[-1]].says)
        for position in _matches(move, [reply.answers for reply in puzzle.replies], ("reply",)):
            reply, move.match = puzzle.replies[position], position + 1
            self.defeated = reply.loses
            news = News("reply", "" if reply.says else "nothing_happens", says=reply.says, sound=reply.sound)
            if reply.seconds < 0:
                return self._lose(cause, -reply.seconds, news)
            self.lost["story"] -= reply.seconds
            news.seconds = reply.seconds
            return news
        return None

    def _at_hand(self, name: str) -> Puzzle:
        if name not in self.puzzles or (name in self.index and not self.state.on_table(self.index[name])):
            raise Refusal("not_on_table")
        return self.puzzles[name]

    def _hint(self, move: Move) -> News:
        puzzle = self._at_hand(move.target)
        if not puzzle.hints:
            return News("none", "no_hint")
        given = self.hints.get(puzzle.name, 0)
        tier = self.hints[puzzle.name] = min(given + 1, len(puzzle.hints))
        about = self.cards[self.index[puzzle.name]].label if puzzle.name in self.index else puzzle.title or puzzle.name
        values: dict[str, str | int] = {"tier": tier, "tiers": len(puzzle.hints), "about": about}
        return News("hint" if tier > given else "again", "hint_for", values, says=puzzle.hints[tier - 1])

    def _hidden(self, move: Move) -> News:
        """First where to look, then the number itself. The target, if given, is the hidden card."""
        found = [(c, s) for c, s in self.hidden() if move.target in ("", self.cards[s.card].name)]
        if not found:
            return News("none", "nothing_hidden")
        card, spot = found[0]
        move.target = self.cards[spot.card].name
        asked = self.helped[spot.card] = self.helped.get(spot.card, 0) + 1
        if asked == 1:
            return News("help", "hidden_on", {"card": self.cards[card].label}, says=spot.hint)
        values: dict[str, str | int] = {"card": self.cards[card].label, "number": self.cards[spot.card].label}
        return News("help" if asked == 2 else "again", "hidden_number", values)

    def _penalty(self, move: Move) -> News:
        return self._lose("penalty", self.adventure.penalties.card, News("wrong", "penalty_taken"))


def _matches(move: Move, answers: list[list[str]], results: tuple[str, ...]) -> list[int]:
    """The positions of the answers that fit. A saved move means what it meant then, in whatever language."""
    if not move.result:
        return [position for position, each in enumerate(answers) if move.answer in each]
    if move.result not in results:
        return []
    if move.match is not None:
        return [position for position in range(len(answers)) if position + 1 == move.match]
    # The first release recorded no match, and a text without its signs.
    return [
        position
        for position, each in enumerate(answers)
        if move.answer in each or move.answer in map(bare_letters, each)
    ]


_MOVES = {
    "step": Session._step,
    "event": Session._step,
    "take": Session._take,
    "sum": Session._sum,
    "code": Session._code,
    "machine": Session._machine,
    "hint": Session._hint,
    "hidden": Session._hidden,
    "penalty": Session._penalty,
}
