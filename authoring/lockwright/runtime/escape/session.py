"""One game of an escape adventure: players' moves, the clock, hints and the rating.

templates/app/rules/session.js is its twin, and both play the games in tests/conformance.json.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from lockwright.runtime.escape.adventure import Adventure, Ending, Modifier, Puzzle, Spot, Value, joining
from lockwright.runtime.escape.facts import State, bits
from lockwright.runtime.escape.matching import marks_of, match, note_what_was_missed, wrongly_answered
from lockwright.runtime.escape.rules import Rules
from lockwright.runtime.escape.timer import Timer
from lockwright.runtime.record import Move, Refusal
from lockwright.runtime.text.plain import plain_digits
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.runtime.widgets.widget import StateTable, Widget


class Counted(NamedTuple):
    """What a step has done to a counter."""

    title: str
    paid: int
    earned: int
    left: int


@dataclass
class News:
    """What a move brought. `phrase` and `values` are the interface's words for it, `says` the designer's."""

    result: str
    phrase: str = ""
    values: dict[str, str | int] = field(default_factory=dict)
    says: str = ""
    sound: str = ""
    seconds: int = 0  # the change to the time left
    clock: int | None = None  # what the time left was set to
    turned: list[int] = field(default_factory=list)
    discarded: list[int] = field(default_factory=list)
    painted: list[int] = field(default_factory=list)
    joined: list[int] = field(default_factory=list)
    gained: list[Modifier] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what a machine's presses have said
    counted: list[Counted] = field(default_factory=list)


class Hidden(NamedTuple):
    """A card's number, or a modifier, that is still to be found."""

    host: int
    name: str
    label: str
    spot: Spot


class Session:
    """An adventure as it is being played, with the whole table in view."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.rules = Rules(adventure)
        self.cards = adventure.cards
        self.steps = adventure.steps
        self.values = adventure.values()
        self.puzzles: dict[str, Puzzle] = {puzzle.name: puzzle for puzzle in adventure.puzzles}
        self.index = {card.name: index for index, card in enumerate(self.cards)}
        self._events = [index for index, step in enumerate(self.steps) if step.kind == "wait"]
        self.opening = self._restart()

    def _restart(self) -> News:
        self.state = State()
        self.timer = Timer(self.adventure.seconds)
        self.unfound = {modifier.name for modifier in self.adventure.modifiers if modifier.hidden}
        self.hints: dict[str, int] = {}
        self.helped: dict[str, int] = {}
        self.standing: dict[str, int] = {}  # the state of each machine that has moved
        self._mistaken: dict[str, str] = {}  # the last wrong answer to each machine, until a hint has spoken of it
        self._fitted = 0  # hints given besides those
        self.moves: list[Move] = []
        self.log: list[News] = []
        self._rewarded: set[tuple[str, int]] = set()
        return self._become(self.rules.start, News("start"))

    @property
    def reached(self) -> Ending | None:
        return None if self.state.ending is None else self.adventure.endings[self.state.ending]

    @property
    def ending(self) -> str:
        return "won" if self.state.won else "lost" if self.state.over else ""

    @property
    def hints_taken(self) -> int:
        return sum(self.hints.values()) + self._fitted

    @property
    def stars(self) -> int:
        limits = self.adventure.stars
        helped = sum(self.hints_taken > limit for limit in limits.hints)
        return max(0, min(self.reached.stars if self.reached else 5, 5 - self.timer.stars_lost(limits) - helped))

    def held(self) -> list[Value]:
        """Returns the values that the team can add.

        Hidden modifiers count, since typing one's number shows that it has been found.
        """
        return [value for value in self.values if self.state.satisfies(value.when)]

    def hidden(self) -> list[Hidden]:
        hidden = []
        for host in bits(self.state.table):
            for spot in self.cards[host].hides:
                card = self.cards[spot.card]
                holders = [host] if spot.across is None else [host, spot.across]
                is_whole = all(map(self.state.on_table, holders)) and self.state.satisfies(
                    joining([card, *(self.cards[each] for each in holders)])
                )
                if is_whole and self.state.in_deck(spot.card):
                    hidden.append(Hidden(host, card.name, card.label, spot))
            for modifier in self.adventure.modifiers:
                if modifier.card == host and modifier.spot and modifier.name in self.unfound:
                    hidden.append(Hidden(host, modifier.name, f"+{modifier.value}", modifier.spot))
        return hidden

    def tick(self, seconds: int = 0) -> list[News]:
        """Lets time pass. The events that fall due happen, each at its own moment."""
        news = []
        end = self.timer.elapsed + seconds
        while not self.ending:
            coming = [step for step in self._events if self.rules.possible(self.state, step)]
            event = min(coming, key=lambda step: self.timer.due(self.steps[step]), default=0)
            due = self.timer.elapsed_at(self.timer.due(self.steps[event])) if coming else end + 1
            self.timer.elapsed = min(due, end)
            if due > end:
                break
            news.append(self.play(Move("event", answer=self.steps[event].notation)))
        return news

    def play(self, move: Move) -> News:
        """Makes a move, or raises Refusal and changes nothing."""
        if self.ending:
            raise Refusal("game_over")
        if move.kind not in _MOVES:
            raise Refusal("unknown_command", word=move.kind)
        news = _MOVES[move.kind](self, move)
        move.at = self.timer.elapsed
        move.result = news.result
        self.moves.append(move)
        if news.result in ("hint", "help") or (news.says and news.result != "again"):
            self.log.append(news)
        return news

    def replay(self, moves: list[Move], elapsed: int) -> None:
        self._restart()
        for move in moves:
            self.timer.elapsed = move.at
            self.play(move)
        self.timer.elapsed = elapsed

    def undo(self) -> None:
        """Takes back the last move, and any event since. The clock is not turned back."""
        own = [position for position, move in enumerate(self.moves) if move.kind != "event"]
        if not own:
            raise Refusal("nothing_to_undo")
        self.replay(self.moves[: own[-1]], self.timer.elapsed)

    def _become(self, state: State, news: News) -> News:
        before = self.state
        self.state = state
        news.turned = list(bits(state.turned ^ before.turned))
        news.discarded = list(bits(state.discarded ^ before.discarded))
        news.painted = list(bits(state.painted ^ before.painted))
        news.joined = list(bits(state.joined ^ before.joined))
        visible = (modifier for modifier in self.adventure.modifiers if not modifier.hidden)
        news.gained = [m for m in visible if state.satisfies(m.when) and not before.satisfies(m.when)]
        # With the table in view, nobody has to press the penalty button for a card.
        for _ in range(sum(self.cards[card].presses for card in news.turned)):
            self._lose("penalty", self.adventure.penalties.card, news)
        return news

    def _lose(self, cause: str, seconds: int, news: News) -> News:
        self.timer.lose(cause, seconds)
        news.seconds -= seconds
        return news

    def _apply(self, index: int) -> News:
        step = self.steps[index]
        self.timer.note(index, step)
        news = News("right", "right" if step.answers else "", says=step.says, sound=step.sound)
        news.seconds = step.seconds
        news.clock = step.clock
        state = self.rules.take(self.state, index)
        for counter in sorted(step.changes):
            paid = dict(step.costs).get(counter, 0)
            earned = dict(step.earns).get(counter, 0)
            title = self.adventure.counters[counter].title
            news.counted.append(Counted(title, paid, earned, self.rules.balance(state, counter)))
        return self._become(state, news)

    def _require_payment(self, step: int, move: Move) -> None:
        """Raises Refusal if the team cannot pay for a step. A saved move was paid for when it was made."""
        if not move.result and (cost := self.rules.unpayable(self.state, step)):
            title = self.adventure.counters[cost.counter].title
            left = self.rules.balance(self.state, cost.counter)
            raise Refusal("cannot_pay", title=title, amount=cost.amount, left=left)

    def _step(self, move: Move) -> News:
        rows = self.rules.named(move.answer.split() or [""])
        step = next((row for row in rows if self.rules.possible(self.state, row)), None)
        if step is None:
            raise Refusal("step_not_possible" if rows else "no_such_step", step=move.answer)
        return self._apply(step)

    def _take(self, move: Move) -> News:
        """Takes the card of a number that was spotted, worked out from a riddle, or added up in someone's head."""
        card = self.index.get(move.target)
        state = self.state
        is_spotted = any(hidden.name == move.target for hidden in self.hidden())
        if card is None and is_spotted:
            self.unfound.remove(move.target)
            return News("right", gained=[m for m in self.adventure.modifiers if m.name == move.target])
        if card is None or not state.in_deck(card):
            raise Refusal("not_in_deck")
        riddles = [
            index
            for index, step in enumerate(self.steps)
            if step.is_riddle
            and step.takes == card
            and state.on_table(step.card or 0)
            and state.satisfies(step.enforced)
        ]
        if riddles:
            return self._apply(next((step for step in riddles if self.rules.possible(state, step)), riddles[0]))
        is_sum = any(
            (red.number or 0) + (blue.number or 0) == self.cards[card].number and self._may_add(red, blue, card)
            for red, blue in product(self.held(), repeat=2)
        )
        if not (is_sum or is_spotted):
            raise Refusal("no_way_there")
        return self._become(self.rules.turn(state, [card]), News("right"))

    def _may_add(self, first: Value, second: Value, card: int | None) -> bool:
        return first.colour != second.colour and self.state.satisfies(self.adventure.adding(first, second, card))

    def _sum(self, move: Move) -> News:
        sides = re.fullmatch(r"([0-9]{1,9})\+([0-9]{1,9})", move.answer)
        if not sides:
            raise Refusal("usage", example="11+35")
        numbers = [int(side) for side in sides.groups()]
        values = [[value for value in self.held() if value.number == number] for number in numbers]
        for number, found in zip(numbers, values, strict=True):
            if not found:
                raise Refusal("not_held", number=number)
        pairs = [(first, second) for first, second in product(*values) if first.colour != second.colour]
        if not pairs:
            raise Refusal("golden_rule")
        pairs = [(first, second) for first, second in pairs if self._may_add(first, second, None)]
        if not pairs:
            raise Refusal("other_team")
        self.unfound -= {value.name for value in pairs[0]}
        card = next((index for index, each in enumerate(self.cards) if each.number == sum(numbers)), None)
        if card is None or not self.state.in_deck(card) or not any(self._may_add(*pair, card) for pair in pairs):
            return News("wrong", "sum_misses", {"sum": move.answer.replace("+", " + "), "total": sum(numbers)})
        move.target = self.cards[card].name
        return self._become(self.rules.turn(self.state, [card]), News("right"))

    def _code(self, move: Move) -> News:
        move.answer = plain_digits(move.answer)
        if not re.fullmatch("[0-9]{4}", move.answer):
            raise Refusal("four_digits")
        locks = [card for card in self.cards if card.type == "code" and move.target in ("", card.name)]
        return self._answer(locks, move, "code", "wrong_code")

    def _machine(self, move: Move) -> News:
        machine = self._at_hand(move.target)
        if machine.widget is None:
            raise Refusal("not_a_machine")
        try:
            move.answer = move.answer if move.result else controls_of(machine.widget).canonical(move.answer)
        except NoAnswer:
            raise Refusal("no_such_press" if machine.widget.table else controls_of(machine.widget).prompt) from None
        if machine.widget.table:
            return self._press(machine, machine.widget, machine.widget.table, move)
        is_new = not move.result
        if machine.widget.boxes:
            news = self._mark(machine, machine.widget, move)
        else:
            news = self._answer([machine], move, "machine", "wrong_answer")
        self._mistaken[machine.name] = move.answer if news.result == "wrong" else ""
        if is_new and news.result in ("wrong", "almost"):
            note_what_was_missed(machine, self.steps, move)
        return news

    def _mark(self, machine: Puzzle, widget: Widget, move: Move) -> News:
        """Marks the answers to a lock's questions.

        The team is told which typed answers are not right. To learn that of a choice, it must take a hint.
        """
        marks = marks_of(widget, move.answer)
        faulty = [box for box, each in zip(widget.boxes, marks, strict=False) if each.result != "right"]
        typed = dict.fromkeys(box.question for box in faulty if box.right[0].form != "digits")
        numbers: dict[str, str | int] = {"numbers": ", ".join(typed)}
        results = {each.result for each in marks}
        if move.result == "almost" or (not move.result and results - {"right"} == {"almost"}):
            return News("almost", "almost", numbers)
        news = self._answer([machine], move, "machine", "wrong_answer")
        if news.result == "wrong" and typed:
            news.phrase = "look_again"
            news.values = numbers
            news.says = next((each.says for each in marks if each.says), "")
        return news

    def _press(self, machine: Puzzle, widget: Widget, table: StateTable, move: Move) -> News:
        """Presses a control of a machine that moves. The machine stays as it is left, and stops at its goal."""
        state = self.standing.get(machine.name, 0)
        step = machine.solutions[0]
        if self.state.has("done", step):
            return News("again", "solved_already", says=self.steps[step].says)
        self._require_payment(step, move)
        notes = []
        for press in move.answer.split():
            position = table.presses.index(press) if press in table.presses else None
            notes += [] if position is None else [widget.note(state, position)]
            state = 0 if position is None else table.after[state][position]
            if table.left[state] == 0:
                break
        self.standing[machine.name] = state
        if table.left[state] != 0 or not self.state.satisfies(self.steps[step].enforced):
            return News("moved", notes=list(filter(None, notes)))
        move.match = 1
        news = self._apply(step)
        news.notes = list(filter(None, notes))
        return news

    def _answer(self, puzzles: Sequence[Puzzle], move: Move, cause: str, wrong: str) -> News:
        # A saved answer stays what it was then, whether or not its card had been reached.
        reached = [puzzle for puzzle in puzzles if move.result or self._has_reached(puzzle)]
        found = match(reached, self.steps, self.state, move)
        if found is None and not move.result and (early := match(puzzles, self.steps, self.state, move)):
            move.target = early.puzzle.name
            return News("early", "too_early")
        if move.result == "early":
            return News("early", "too_early")
        if found is None:
            if move.result not in ("", "wrong"):
                raise Refusal(wrong)  # a saved answer that no longer fits anything
            return self._lose(cause, getattr(self.adventure.penalties, cause), News("wrong", wrong))
        result, puzzle, position = found
        move.target = puzzle.name
        move.match = position + 1
        if result == "reply":
            return self._reply(puzzle, position, cause)
        step = puzzle.solutions[position]
        if result == "again":
            return News("again", "solved_already", says=self.steps[step].says)
        self._require_payment(step, move)
        return self._apply(step)

    def _has_reached(self, puzzle: Puzzle) -> bool:
        """Whether the team has had this card. A button is always there."""
        return puzzle.name not in self.index or self.state.has("turned", self.index[puzzle.name])

    def _reply(self, puzzle: Puzzle, position: int, cause: str) -> News:
        reply = puzzle.replies[position]
        if reply.ending is not None:
            loses = self.adventure.endings[reply.ending].loses
            self.state = self.state.adding([("loss" if loses else "win", reply.ending)])
        news = News("reply", "" if reply.says else "nothing_happens", says=reply.says, sound=reply.sound)
        if reply.seconds < 0:
            return self._lose(cause, -reply.seconds, news)
        if (puzzle.name, position) not in self._rewarded:
            self._rewarded.add((puzzle.name, position))
            self.timer.lost["story"] -= reply.seconds
            news.seconds = reply.seconds
        return news

    def _at_hand(self, name: str) -> Puzzle:
        if name not in self.puzzles or (name in self.index and not self.state.on_table(self.index[name])):
            raise Refusal("not_on_table")
        return self.puzzles[name]

    def _hint(self, move: Move) -> News:
        puzzle = self._at_hand(move.target)
        if fitted := self._fitted_hint(puzzle):
            self._fitted += 1
            return fitted
        if not puzzle.hints:
            return News("none", "no_hint")
        given = self.hints.get(puzzle.name, 0)
        tier = self.hints[puzzle.name] = min(given + 1, len(puzzle.hints))
        about = self.cards[self.index[puzzle.name]].label if puzzle.name in self.index else puzzle.title or puzzle.name
        values: dict[str, str | int] = {"tier": tier, "tiers": len(puzzle.hints), "about": about}
        return News("hint" if tier > given else "again", "hint_for", values, says=puzzle.hints[tier - 1])

    def _fitted_hint(self, puzzle: Puzzle) -> News | None:
        """Returns a hint for where the team stands: the questions that its last answer had wrong, or a machine's next
        press.
        """
        unsolved = [self.steps[step] for step in puzzle.solutions if not self.state.has("done", step)]
        if not unsolved:
            return None
        if wrong := wrongly_answered(puzzle, unsolved[0], self._mistaken.pop(puzzle.name, "")):
            return News("hint", "think_again", {"numbers": ", ".join(asked.shown_number for asked in wrong)})
        widget = puzzle.widget
        if widget is None or widget.table is None or self.hints.get(puzzle.name, 0) < len(puzzle.hints):
            return None
        press = widget.table.best_press(self.standing.get(puzzle.name, 0))
        if press < 0:
            return News("hint", "next_reset")
        return News("hint", "next_press", {"press": (widget.labels or widget.table.presses)[press]})

    def _hidden(self, move: Move) -> News:
        """Helps with a hidden number: first where to look, then the number itself.

        The target, if given, is what is hidden.
        """
        hidden = next((hidden for hidden in self.hidden() if move.target in ("", hidden.name)), None)
        if hidden is None:
            return News("none", "nothing_hidden")
        move.target = hidden.name
        host = self.cards[hidden.host].label
        asked = self.helped[hidden.name] = self.helped.get(hidden.name, 0) + 1
        if asked == 1:
            return News("help", "hidden_on", {"card": host}, says=hidden.spot.hint)
        self.unfound.discard(hidden.name)
        return News("help" if asked == 2 else "again", "hidden_number", {"card": host, "number": hidden.label})

    def _penalty(self, move: Move) -> News:
        return self._lose("penalty", self.adventure.penalties.card, News("wrong", "penalty_taken"))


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
