"""From the source's model to cards and one flat table of steps, with every static error on the way."""

from collections.abc import Callable

from lockwright.escape.design import Design
from lockwright.escape.lowering import conditions, labels, looks, teams, widgets, worked_sums
from lockwright.escape.lowering.counters import lower_counters
from lockwright.escape.lowering.draft import Draft
from lockwright.escape.lowering.effects import Effects
from lockwright.escape.lowering.equal_answers import tell_apart
from lockwright.escape.lowering.names import Names
from lockwright.escape.lowering.sums import Combinations, typed_number
from lockwright.escape.lowering.writers import Writers
from lockwright.findings import Findings, Phrase
from lockwright.findings.finding import Span
from lockwright.runtime.escape.adventure import (
    Adventure,
    Card,
    Modifier,
    Penalties,
    Puzzle,
    Reply,
    Spot,
    Stars,
    Step,
    joining,
    own_order,
)
from lockwright.runtime.escape.facts import Condition, Effect, in_deck, on_table
from lockwright.runtime.widgets import controls_of
from lockwright.source.lowering import allowed_rules, report_duplicate_numbers, shared_fields
from lockwright.source.media.assets import Assets
from lockwright.source.model import escape as source
from lockwright.source.model.values import ModifierValue
from lockwright.source.texts import Texts
from lockwright.source.yaml.nodes import Scalar

_ONLY_THE_APP_CAN = (
    "discards",
    "paints",
    "gives",
    "says",
    "sound",
    "minutes",
    "wins",
    "loses",
    "ends",
    "costs",
    "earns",
)


def lower(
    scenario: source.Escape,
    assets: Assets,
    findings: Findings,
    set_puzzles: Callable[[Draft], None],
    original: source.Escape | None = None,
) -> Design:
    """Turns a source into steps.

    The design is only fit for proof if the findings are well formed. A translation has its `original`.
    """
    lowering = _Lowering(scenario, assets, findings, Writers(scenario, original or scenario))
    lowering.draft.is_original = original is None
    return lowering.design(set_puzzles)


def _seconds(minutes: float) -> int:
    return round(minutes * 60)


class _Lowering:
    def __init__(self, scenario: source.Escape, assets: Assets, findings: Findings, writers: Writers) -> None:
        self.scenario = scenario
        self.assets = assets
        self.findings = findings
        self.writers = writers
        self.names = Names(Texts(assets, findings))
        cards = [Card(name=str(name), type=card.type) for name, card in scenario.cards.items()]
        buttons = [Puzzle(name=str(name)) for name in scenario.buttons]
        self.draft = Draft(
            scenario, findings, self.names, list(scenario.cards.values()), cards, buttons, writers.thousands
        )
        self._define()
        self.effects = Effects(self.draft, assets)

    def design(self, set_puzzles: Callable[[Draft], None]) -> Design:
        scenario = self.scenario
        draft = self.draft
        dealt = teams.deal(draft)
        numbers = self._typed_numbers()
        for card, written in zip(draft.cards, draft.written, strict=True):
            self._card(card, written)
        looks.dress(draft, self.assets)
        teams.join(draft)
        for puzzle, part in draft.puzzles:
            self._widget(puzzle, part)
        set_puzzles(draft)
        numbers += [(card.number, card.name, span) for card, span in draft.solved_numbers if card.number is not None]
        report_duplicate_numbers(numbers, self.findings)
        for position, (puzzle, part) in enumerate(draft.puzzles):
            self._puzzle(puzzle, part, draft.replies.get(position, part.replies))
        for step, outcome in draft.outcomes.items():
            self._outcome(step, outcome)
        for puzzle, _ in draft.puzzles:
            for solution in (draft.steps[step] for step in puzzle.solutions):
                solution.enforced += own_order(puzzle, solution, draft.steps)
        tell_apart(draft)
        combinations = Combinations(draft)
        for index in range(len(draft.cards)):
            for row, span in combinations.steps(index):
                draft.add(row, span)
            self._spots(index)
        adventure = Adventure(
            **shared_fields(scenario, self.assets, self.names.text),
            start=draft.starts[0] if draft.starts else -1,
            teams=dealt,
            counters=lower_counters(draft),
            cards=draft.cards,
            steps=draft.steps,
            modifiers=draft.modifiers,
            buttons=draft.buttons,
            endings=self.effects.endings,
            intro=self.names.text(scenario.intro, "intro"),
            seconds=_seconds(scenario.minutes),
            text_pictures=self.names.texts.pictures,
        )
        teams.entitle(draft, dealt)
        self.names.check_answers(adventure)
        if lost := scenario.penalties:
            adventure.penalties = Penalties(
                card=_seconds(lost.card), code=_seconds(lost.code), machine=_seconds(lost.machine)
            )
        if stars := scenario.stars:
            adventure.stars = Stars(overtime=stars.overtime, hints=stars.hints)
        allowed = {puzzle.name: allowed_rules(part.allow, puzzle.name, self.findings) for puzzle, part in draft.puzzles}
        return Design(
            adventure,
            scenario,
            draft.written,
            draft.step_spans,
            draft.outcomes,
            draft.modifier_spans,
            self.names.mentions,
            allowed,
            draft.derived,
        )

    def _define(self) -> None:
        """Gives every name its meaning, and every solution and event its row, before any is referred to."""
        scenario = self.scenario
        draft = self.draft
        for kind, parts in (("card", scenario.cards), ("button", scenario.buttons), ("event", scenario.events)):
            for position, name in enumerate(parts):
                self.names.define(name, kind, position)
        for position, (puzzle, part) in enumerate(draft.puzzles):
            card = position if isinstance(part, source.Card) else None
            if isinstance(part, source.Card):
                self._define_modifiers(part.modifiers, card, None)
            for number, solution in enumerate(part.solutions, 1):
                row = Step(kind="solve", names=[puzzle.name, str(number)], card=card)
                puzzle.solutions.append(draft.add(row, solution.origin.span, solution))
                self._define_modifiers(solution.gives, card, puzzle.solutions[-1])
        earlier: list[Condition] = []
        for name, event in sorted(scenario.events.items(), key=lambda entry: _seconds(entry[1].at)):
            row = Step(kind="wait", names=[str(name)], at=_seconds(event.at))
            step = draft.events[name] = draft.add(row, name.span, event)
            self._define_modifiers(event.gives, None, step)
            if not (event.after or event.before):
                row.when = earlier
                earlier = [Condition("done", step)]

    def _define_modifiers(self, modifiers: dict[Scalar, ModifierValue], card: int | None, step: int | None) -> None:
        for name, (colour, value) in modifiers.items():
            self.names.define(name, "modifier", len(self.draft.modifiers))
            self.draft.modifiers.append(Modifier(name=str(name), colour=colour, value=value, card=card, step=step))
            self.draft.modifier_spans.append(name.span)

    def _typed_numbers(self) -> list[tuple[int | str, str, Span]]:
        numbers = []
        for index, (card, written) in enumerate(zip(self.draft.cards, self.draft.written, strict=True)):
            card.number = typed_number(card.name, written, index in self.draft.starts, self.findings)
            card.keypad = written.keypad
            typed = (("number", card.number), ("keypad", card.keypad))
            numbers += [(number, card.name, written.where(key)) for key, number in typed if number is not None]
        return numbers

    def _card(self, card: Card, written: source.Card) -> None:
        card.text = self.names.text(written.text, card.name, "card")
        card.effects = self.effects.of(written, card.name)
        card.presses = int(card.type == "penalty") if written.presses is None else written.presses

    def _spots(self, index: int) -> None:
        draft = self.draft
        card = self.draft.cards[index]
        written = self.draft.written[index]
        for hidden, entries in ((False, written.shows), (True, written.hides)):
            spots = {}
            for name, entry in entries.items():
                named = self.names.find(name, card.name, "card", *(["modifier"] if self.names.knows(name) else []))
                if named and named.kind == "modifier":
                    self._place(draft.modifiers[named.position], self._spot(index, entry, card.name), hidden, name)
                elif named:
                    spots[named.position] = (self._spot(named.position, entry, card.name), name.span)
                if named and entry.across:
                    spot = spots[named.position][0] if hidden and named.kind == "card" else None
                    looks.lay_across_cut(draft, index, spot, entry)
            for other, (spot, span) in spots.items():
                if hidden:
                    card.hides.append(spot)
                    holders = [index] if spot.across is None else [index, spot.across]
                    when = [condition for holder in holders for condition in on_table(holder)]
                    when += [*joining(draft.cards[each] for each in (*holders, other)), *in_deck(other)]
                    row = Step(kind="find", names=[draft.cards[other].name], card=index, when=when, reveals=[other])
                    draft.add(row, span)
                else:
                    card.shows.append(spot)
                    teams.check_pile(draft, card, draft.cards[other], span)

    def _spot(self, card: int, written: source.Spot, owner: str) -> Spot:
        spot = Spot(card=card, at=written.at, size=written.size, angle=written.angle, colour=written.colour or "")
        spot.style = written.style
        spot.mirrored = written.mirrored
        spot.hint = self.names.text(written.hint, owner, "hint")
        spot.delay = None if written.delay is None else _seconds(written.delay)
        return spot

    def _place(self, modifier: Modifier, spot: Spot, hidden: bool, name: Scalar) -> None:
        host = self.draft.cards[spot.card].name
        if modifier.card != spot.card or modifier.step is not None:
            message = Phrase(
                "`{name}` is a modifier, and a card can show or hide only those in its own `modifiers`", name=name
            )
            hint = Phrase("move it to the `modifiers` of `{host}`", host=host)
            self.findings.add("unknown-name", name.span, message, hint, [host, name])
        elif modifier.spot:
            self.draft.fault(
                name.span, Phrase("`{name}` is both shown and hidden", name=name), Phrase("remove one of the two"), host
            )
        else:
            modifier.spot = spot
            modifier.hidden = hidden

    def _widget(self, puzzle: Puzzle, written: source.CardOrButton) -> None:
        draft = self.draft
        owner = puzzle.name
        kind = written.type if isinstance(written, source.Card) else "machine"
        if kind == "machine" and not written.has_fault("widget"):
            puzzle.widget = widgets.lower_widget(
                written.widget, owner, self.scenario.language, self.assets, self.findings
            )
            if puzzle.widget:
                puzzle.widget.by_label = labels.is_answered_by_label(puzzle.widget, written, owner, self.findings)
        elif written.widget and not written.has_fault("type"):
            draft.fault(
                written.where("widget"), Phrase("only a machine has a `widget`"), Phrase("add `type: machine`"), owner
            )

    def _puzzle(self, puzzle: Puzzle, written: source.CardOrButton, replies: list[source.Reply]) -> None:
        """Lowers a card's or a button's texts, solutions and replies. `replies` have their answers worked out."""
        draft = self.draft
        owner = puzzle.name
        kind = written.type if isinstance(written, source.Card) else "machine"
        puzzle.title = self.names.text(written.title, owner, "card" if isinstance(puzzle, Card) else "always")
        puzzle.hints = [self.names.text(hint, owner, "hint") for hint in written.hints]

        def answers(part: source.Solution | source.Reply) -> list[str]:
            if kind == "code":
                return widgets.codes(part, owner, self.findings)
            if puzzle.widget:
                return widgets.machine_answers(part, puzzle.widget, owner, self.writers, self.findings)
            if part.answer and kind != "machine" and not written.has_fault("type"):
                hint = Phrase("add `type: code` or `type: machine`; a riddle has `reveals` and no answer")
                draft.fault(part.where("answer"), Phrase("only a code or a machine takes an `answer`"), hint, owner)
            return []

        for index, solution in zip(puzzle.solutions, draft.solutions_of(puzzle), strict=True):
            step = draft.steps[index]
            step.answers = answers(solution)
            if puzzle.widget or kind != "machine":
                step.within = widgets.tolerance(solution, puzzle.widget, owner, self.writers, self.findings)
            if solution.answer and controls_of(puzzle.widget).takes_words:
                step.written = str(solution.answer[0])
            terms = worked_sums.read_terms(draft, step, solution)
            conditions.of_solution(draft, step, solution, terms, draft.laid_together.get(index, []))
            if not solution.answer and not solution.origin.broken:
                self._check_riddle(solution, puzzle, kind)
        puzzle.replies = [
            Reply(
                answers=answers(worked_out),
                says=self.names.text(reply.says, owner, "says", reply),
                sound=self.assets.sound(reply.sound),
                seconds=_seconds(reply.minutes),
                when=conditions.moments(draft, reply, owner),
                ending=next(iter(self.effects.ends(reply, owner)), None),
            )
            for reply, worked_out in zip(written.replies, replies, strict=True)
        ]

    def _check_riddle(self, riddle: source.Solution, puzzle: Puzzle, kind: str) -> None:
        extras = [key for key in _ONLY_THE_APP_CAN if getattr(riddle, key)] + (["clock"] if riddle.has("clock") else [])
        if isinstance(puzzle, Card) and not extras and len(riddle.reveals) == 1:
            return
        if kind in ("code", "machine"):
            message = Phrase("this solution has no `answer`")
            hint = Phrase("add what players must enter")
        elif extras:
            message = Phrase(
                "a solution with no answer is a riddle, which the app never sees, so it cannot have `{extra}`",
                extra=extras[0],
            )
            hint = Phrase("put that on the card that the riddle reveals, or make this card a code or a machine")
        else:
            message = Phrase("a solution with no answer is a riddle, which `reveals` exactly one card")
            hint = Phrase("name one card; it can show the others")
        self.draft.fault(riddle.where(extras[0] if extras else "reveals"), message, hint, puzzle.name)

    def _outcome(self, index: int, outcome: source.Outcome) -> None:
        draft = self.draft
        step = self.draft.steps[index]
        owner = step.names[0]
        step.reveals = self.names.cards(outcome.reveals, owner)
        step.effects = [*self.effects.of(outcome, owner), Effect("done", index)]
        step.says = self.names.text(outcome.says, owner, "says", outcome)
        step.sound = self.assets.sound(outcome.sound)
        step.says = "\n\n".join(filter(None, [step.says, draft.debriefs.get(index)]))
        step.seconds = _seconds(outcome.minutes)
        step.clock = None if outcome.clock is None else _seconds(outcome.clock)
        if step.seconds and step.clock is not None:
            hint = Phrase("keep `clock` to set the time left, or `minutes` to change it")
            draft.fault(outcome.where("clock"), Phrase("`clock` and `minutes` cannot both apply"), hint, owner)
        if isinstance(outcome, source.Event):
            moments = conditions.moments(draft, outcome, owner)
            step.when = step.when + moments
            step.since = [moment.about for moment in moments if moment.holds]
        elif isinstance(outcome, source.Solution) and step.terms and len(step.reveals) == 1:
            worked_sums.check_typed(draft, step, outcome)
        still_there = [] if step.takes is None else in_deck(step.takes)
        step.when = list(dict.fromkeys([*step.when, *still_there, Condition("done", index, False)]))
