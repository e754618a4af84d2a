"""From the source's model to cards and one flat table of steps, with every static error on the way."""

import re
from dataclasses import replace

from lockwright.escape.design import Design
from lockwright.escape.lowering.names import Names
from lockwright.escape.lowering.puzzles import Codes, lower_widget, machine_answers, report_equal_answers
from lockwright.escape.lowering.sums import Combinations, typed_number
from lockwright.findings import Findings, Span, count
from lockwright.runtime.adventure import Adventure, Card, Modifier, Penalties, Puzzle, Reply, Spot, Stars, Step
from lockwright.runtime.facts import Condition, Effect, in_deck, on_table
from lockwright.source import escape as source
from lockwright.source.assets import Assets
from lockwright.source.lowering import allowed_rules, report_duplicate_numbers, shared_fields
from lockwright.source.nodes import Scalar
from lockwright.source.values import ModifierValue


def lower(scenario: source.Escape, assets: Assets, findings: Findings) -> Design:
    """The design is only fit for proof if no error other than `asset` was found."""
    return _Lowering(scenario, assets, findings).design()


def _seconds(minutes: float) -> int:
    return round(minutes * 60)


class _Lowering:
    def __init__(self, scenario: source.Escape, assets: Assets, findings: Findings) -> None:
        self.scenario, self.assets, self.findings = scenario, assets, findings
        self.names, self.codes = Names(findings), Codes(findings)
        self.written = list(scenario.cards.values())
        self.cards = [Card(name=str(name), type=card.type) for name, card in scenario.cards.items()]
        self.buttons = [Puzzle(name=str(name)) for name in scenario.buttons]
        self.modifiers: list[Modifier] = []
        self.modifier_spans: list[Span] = []
        self.steps: list[Step] = []
        self.step_spans: list[Span] = []
        self.outcomes: dict[int, source.Outcome] = {}
        self.puzzles: list[tuple[Puzzle, source.Puzzle, int | None]] = [
            *zip(self.cards, self.written, range(len(self.cards)), strict=True),
            *((button, written, None) for button, written in zip(self.buttons, scenario.buttons.values(), strict=True)),
        ]

    def design(self) -> Design:
        scenario = self.scenario
        self._define()
        named_start = self.names.cards([scenario.start], "start") if scenario.start and scenario.cards else []
        start = named_start[0] if named_start else -1
        for index, (card, written) in enumerate(zip(self.cards, self.written, strict=True)):
            self._card(card, written, index == start)
        self._report_duplicate_numbers()
        for puzzle, part, _ in self.puzzles:
            self._puzzle(puzzle, part)
        for step, outcome in self.outcomes.items():
            self._outcome(step, outcome)
        combinations = Combinations(self.cards, self.written, self.modifiers, self.names, self.findings)
        for index, (card, written) in enumerate(zip(self.cards, self.written, strict=True)):
            for row, span in combinations.steps(index, index == start):
                self._add(row, span)
            card.shows = [spot for spot, _ in self._spots(written.shows, card.name)]
            for spot, span in self._spots(written.hides, card.name):
                card.hides.append(spot)
                when, name = [*on_table(index), *in_deck(spot.card)], self.cards[spot.card].name
                self._add(Step(kind="find", names=[name], card=index, when=when, reveals=[spot.card]), span)
        adventure = Adventure(
            **shared_fields(scenario, self.assets, self.names.text),
            start=start,
            cards=self.cards,
            steps=self.steps,
            modifiers=self.modifiers,
            buttons=self.buttons,
            intro=self.names.text(scenario.intro, "intro"),
            seconds=_seconds(scenario.minutes),
        )
        if lost := scenario.penalties:
            adventure.penalties = Penalties(
                card=_seconds(lost.card), code=_seconds(lost.code), machine=_seconds(lost.machine)
            )
        if stars := scenario.stars:
            adventure.stars = Stars(overtime=stars.overtime, hints=stars.hints)
        allowed = {
            puzzle.name: allowed_rules(part.allow, puzzle.name, self.findings) for puzzle, part, _ in self.puzzles
        }
        return Design(
            adventure,
            scenario,
            self.written,
            self.step_spans,
            self.outcomes,
            self.modifier_spans,
            self.names.mentions,
            allowed,
        )

    def _define(self) -> None:
        """Give every name its meaning, and every solution and event its row, before any is referred to."""
        for kind, parts in (
            ("card", self.scenario.cards),
            ("button", self.scenario.buttons),
            ("event", self.scenario.events),
        ):
            for position, name in enumerate(parts):
                self.names.define(name, kind, position)
        for puzzle, part, card in self.puzzles:
            if isinstance(part, source.Card):
                self._define_modifiers(part.modifiers, card, None)
            for number, solution in enumerate(part.solutions, 1):
                row = Step(kind="solve", names=[puzzle.name, str(number)], card=card)
                puzzle.solutions.append(self._add(row, solution.origin.span, solution))
                self._define_modifiers(solution.gives, card, puzzle.solutions[-1])
        earlier: list[Condition] = []
        for name, event in sorted(self.scenario.events.items(), key=lambda entry: _seconds(entry[1].at)):
            step = self._add(
                Step(kind="wait", names=[str(name)], when=earlier, at=_seconds(event.at)), name.span, event
            )
            self._define_modifiers(event.gives, None, step)
            earlier = [Condition("done", step)]

    def _define_modifiers(self, modifiers: dict[Scalar, ModifierValue], card: int | None, step: int | None) -> None:
        for name, (colour, value) in modifiers.items():
            self.names.define(name, "modifier", len(self.modifiers))
            self.modifiers.append(Modifier(name=str(name), colour=colour, value=value, card=card, step=step))
            self.modifier_spans.append(name.span)

    def _add(self, step: Step, span: Span, outcome: source.Outcome | None = None) -> int:
        if outcome:
            self.outcomes[len(self.steps)] = outcome
        self.steps.append(step)
        self.step_spans.append(span)
        return len(self.steps) - 1

    def _card(self, card: Card, written: source.Card, is_start: bool) -> None:
        card.number, card.keypad = typed_number(card.name, written, is_start, self.findings), written.keypad
        card.text = self.names.text(written.text, card.name, "card")
        card.art, card.back = self.assets.image(written.art), self.assets.image(written.back)
        card.landscape, card.effects = written.landscape, self._effects(written, card.name)
        card.presses = int(card.type == "penalty") if written.presses is None else written.presses

    def _report_duplicate_numbers(self) -> None:
        numbers = [
            (number, card.name, written.where(key))
            for card, written in zip(self.cards, self.written, strict=True)
            for key, number in (("number", card.number), ("keypad", card.keypad))
            if number is not None
        ]
        report_duplicate_numbers(numbers, self.findings)

    def _spots(self, written: dict[Scalar, source.Spot], owner: str) -> list[tuple[Spot, Span]]:
        spots = {}
        for name, spot in written.items():
            for card in self.names.cards([name], owner):
                placed = Spot(card=card, at=spot.at, size=spot.size, angle=spot.angle, colour=spot.colour or "")
                delay = None if spot.delay is None else _seconds(spot.delay)
                spots[card] = (replace(placed, hint=self.names.text(spot.hint, owner, "hint"), delay=delay), name.span)
        return list(spots.values())

    def _puzzle(self, puzzle: Puzzle, written: source.Puzzle) -> None:
        kind = written.type if isinstance(written, source.Card) else "machine"
        puzzle.title = self.names.text(written.title, puzzle.name, "card" if isinstance(puzzle, Card) else "always")
        puzzle.hints = [self.names.text(hint, puzzle.name, "hint") for hint in written.hints]
        if kind == "machine" and not written.unread("widget"):
            puzzle.widget = lower_widget(written.widget, puzzle.name, self.findings)
        elif written.widget and not written.unread("type"):
            self._fault(written.where("widget"), "only a machine has a `widget`", "add `type: machine`", puzzle.name)

        def answers(part: source.Solution | source.Reply) -> list[str]:
            if kind == "code":
                return self.codes.take(part.answer, puzzle.name)
            if puzzle.widget:
                return machine_answers(part, puzzle.widget, puzzle.name, self.findings)
            if part.answer and kind != "machine" and not written.unread("type"):
                hint = "add `type: code` or `type: machine`; a riddle has `reveals` and no answer"
                self._fault(part.where("answer"), "only a code or a machine takes an `answer`", hint, puzzle.name)
            return []

        for step, solution in zip(puzzle.solutions, written.solutions, strict=True):
            self.steps[step].answers = answers(solution)
            if solution.answer and puzzle.widget and puzzle.widget.kind == "text":
                self.steps[step].written = str(solution.answer[0])
            self._conditions(self.steps[step], solution)
            if not solution.answer and not solution.origin.broken:
                self._check_riddle(solution, puzzle, kind)
        puzzle.replies = [
            Reply(
                answers=answers(reply),
                says=self.names.text(reply.says, puzzle.name, "says", reply),
                sound=self.assets.sound(reply.sound),
                seconds=_seconds(reply.minutes),
                loses=reply.loses,
            )
            for reply in written.replies
        ]
        if puzzle.widget:
            report_equal_answers(puzzle, written, self.steps, self.findings)

    def _conditions(self, step: Step, solution: source.Solution) -> None:
        owner = step.names[0]
        needs = ([] if step.card is None else [step.card]) + self.names.cards(solution.needs, owner)
        step.when = [condition for card in needs for condition in on_table(card)]
        for entry in solution.after:
            reference = re.fullmatch(r"(.+)\.([0-9]{1,6})", entry)
            if not reference:
                step.when += [Condition("turned", card) for card in self.names.cards([entry], owner)]
            elif named := self.names.find(entry.part(0, reference.end(1)), owner, "card", "button"):
                solutions = (self.cards if named.kind == "card" else self.buttons)[named.position].solutions
                if 1 <= int(reference[2]) <= len(solutions):
                    step.when.append(Condition("done", solutions[int(reference[2]) - 1]))
                else:
                    message = f"there is no `{entry}`: `{named.name}` has {count(len(solutions), 'solution')}"
                    self.findings.add("unknown-name", entry.span, message, "solutions count from 1", [owner, entry])

    def _check_riddle(self, riddle: source.Solution, puzzle: Puzzle, kind: str) -> None:
        extras = [key for key in ("discards", "gives", "says", "sound", "minutes", "wins") if getattr(riddle, key)]
        if isinstance(puzzle, Card) and not extras and len(riddle.reveals) == 1:
            return
        if kind in ("code", "machine"):
            message, hint = "this solution has no `answer`", "add what players must enter"
        elif extras:
            message = (
                f"a solution with no answer is a riddle, which the app never sees, so it cannot have `{extras[0]}`"
            )
            hint = "put that on the card that the riddle reveals, or make this card a code or a machine"
        else:
            message = "a solution with no answer is a riddle, which `reveals` exactly one card"
            hint = "name one card; it can show the others"
        self._fault(riddle.where(extras[0] if extras else "reveals"), message, hint, puzzle.name)

    def _effects(self, part: source.Card | source.Outcome, owner: str) -> list[Effect]:
        effects = [Effect("discarded", card) for card in self.names.cards(part.discards, owner)]
        return [*effects, Effect("win", 0)] if part.wins else effects

    def _outcome(self, index: int, outcome: source.Outcome) -> None:
        step, owner = self.steps[index], self.steps[index].names[0]
        step.reveals = self.names.cards(outcome.reveals, owner)
        step.effects = [*self._effects(outcome, owner), Effect("done", index)]
        step.says, step.sound = self.names.text(outcome.says, owner, "says", outcome), self.assets.sound(outcome.sound)
        step.seconds = _seconds(outcome.minutes)
        still_there = [] if step.takes is None else in_deck(step.takes)
        step.when = list(dict.fromkeys([*step.when, *still_there, Condition("done", index, False)]))

    def _fault(self, span: Span, message: str, hint: str, owner: str) -> None:
        self.findings.add("schema", span, message, hint, [owner])
