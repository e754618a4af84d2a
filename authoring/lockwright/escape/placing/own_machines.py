"""A designer's own machine, compiled to the table of states that every machine that moves is played from."""

from itertools import starmap
from typing import NamedTuple

from lockwright.deadline import Deadline, OutOfTime
from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.own_machine_rules import BadMachine, MachineRules, MachineState, PressResult
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.findings import Phrase, listing
from lockwright.memory import Memory, digest_of
from lockwright.runtime.escape.adventure import Puzzle
from lockwright.runtime.text.emphasis import literal
from lockwright.runtime.text.phrases import joined
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets.moving import MOST_STATES, explored, presses_left
from lockwright.runtime.widgets.states import token_of
from lockwright.runtime.widgets.widget import Gauge, GaugeLook, StateTable
from lockwright.runtime.words import Words
from lockwright.source.expressions.evaluating import holds
from lockwright.source.expressions.tree import Value
from lockwright.source.model import escape as source
from lockwright.source.model import widgets as keys
from lockwright.source.yaml.nodes import Scalar


class Workings(NamedTuple):
    """Every state of a machine, and what each press does in it."""

    states: list[MachineState]
    results: list[list[PressResult]]
    after: list[list[int]]
    left: list[int]


_WORKINGS: Memory[Workings | None] = Memory(32)


def set_own_machine(
    draft: Draft, puzzle: Puzzle, part: source.CardOrButton, words: Words, deadline: Deadline
) -> list[PlacedPuzzle]:
    """Fills in the widget, shows its goal to be within reach, and gives the solution a shortest run as its answer."""
    written = part.widget
    assert puzzle.widget and isinstance(written, keys.States)
    placed = PlacedPuzzle(puzzle.name, 1, puzzle.solutions[0], part.solutions[0], written.kind, 2, basis="rules")
    try:
        if not written.has_any_fault:
            _MachineSetter(draft, puzzle, written, words).fill_in(placed, deadline)
            return [placed]
    except BadMachine as fault:
        rule, span, message, hint = fault.args
        draft.findings.add(rule, span, message, hint, [puzzle.name])
    except OutOfTime:
        message = Phrase("time ran out before every state of this machine had been tried")
        hint = Phrase("give it longer with `--time-limit SECONDS`")
        draft.findings.add("unproved", written.where("kind"), message, hint, [puzzle.name])
    puzzle.widget = None
    draft.give_up_on_answer(placed.step)
    return []


def _workings_of(rules: MachineRules, deadline: Deadline) -> Workings | None:
    results: list[list[PressResult]] = []
    is_goal: list[bool] = []

    def successors(state: MachineState) -> list[MachineState]:
        deadline.check()
        is_goal.append(holds(rules.goal, rules.values_in(state)))
        # The machine stops at its goal.
        presses = range(len(rules.buttons))
        results.append(
            [PressResult(state, is_closed=True) if is_goal[-1] else rules.pressed(state, n) for n in presses]
        )
        return [result.state for result in results[-1]]

    found = explored(rules.start, successors)
    return Workings(found[0], results, found[1], presses_left(found[1], is_goal)) if found else None


class _MachineSetter:
    def __init__(self, draft: Draft, puzzle: Puzzle, written: keys.States, words: Words) -> None:
        self.draft = draft
        self.puzzle = puzzle
        self.written = written
        self.words = words
        self.rules = MachineRules(written)
        self.titles = {fold(name): str(title) for name, title in written.titles.items()}
        self.names: list[str] = []  # that players read

    def title(self, name: str) -> str:
        """Returns what players call a button, a part or a value."""
        self.names.append(name)
        return self.titles.get(fold(name), name)

    def fill_in(self, placed: PlacedPuzzle, deadline: Deadline) -> None:
        written = self.written
        rules = self.rules
        widget = self.puzzle.widget
        assert widget
        if (forbidden := rules.forbidding(rules.start)) is not None:
            message = Phrase("this machine starts in a state that is forbidden")
            raise BadMachine(
                "schema", written.never[forbidden].where("if"), message, Phrase("change this, or its `state`")
            )
        digest = digest_of(rules.names, rules.start, repr((rules.buttons, rules.never, rules.goal)))
        workings = _WORKINGS.recall(digest, lambda: _workings_of(rules, deadline))
        if workings is None:
            message = Phrase("this machine has more than {most:,} states", most=MOST_STATES)
            hint = Phrase("if a value can grow for ever, give its button an `if`; otherwise make the machine smaller")
            raise BadMachine("limit", written.where("state"), message, hint)
        widget.labels = [self.title(str(label)) for label in written.buttons]
        if len(set(map(token_of, widget.labels))) < len(widget.labels):
            raise BadMachine(
                "schema",
                written.where("titles"),
                Phrase("two buttons have the same title"),
                Phrase("change one of them"),
            )
        widget.gauges, looks = self._gauges(workings.states)
        widget.texts, notes = self._notes(workings.results, widget.labels)
        closed = [[n for n, result in enumerate(row) if result.is_closed] for row in workings.results]
        presses = list(map(token_of, written.buttons))
        table = widget.table = StateTable(presses, looks, workings.after, workings.left, notes, closed)
        run = table.shortest_run()
        labels = dict(zip(presses, map(str, written.buttons), strict=True))
        placed.is_proved = table.left[0] > 0
        placed.printed_names = list(dict.fromkeys(self.names))
        placed.report = {"presses": [labels[press] for press in run], "widget": written.as_data(), "states": len(looks)}
        self.draft.give_answer(placed.step, Scalar(" ".join(run or presses[:1]), written.origin.span))
        if not placed.is_proved:
            self._report_goal(workings)

    def _report_goal(self, workings: Workings) -> None:
        message = Phrase("this machine is at its goal before any press")
        if workings.left[0] < 0:
            message = Phrase("no run of presses reaches this machine's goal") + Phrase(
                ". All that it can reach is {list}", list=self._ranges(workings.states)
            )
        hint = Phrase("change the goal, a button, or what is forbidden")
        self.draft.findings.add("impossible-puzzle", self.written.where("goal"), message, hint, [self.puzzle.name])

    def _ranges(self, states: list[MachineState]) -> Phrase:
        values = [sorted(set(column)) for column in zip(*states, strict=True)]
        spelt = [listing([self.rules.spellings.get(str(each), str(each)) for each in own], "or", 8) for own in values]
        return joined("; ", (joined(" = ", pair) for pair in zip(self.rules.names, spelt, strict=True)))

    def _notes(self, results: list[list[PressResult]], labels: list[str]) -> tuple[list[str], list[list[int]]]:
        """Returns all that the machine says, and which of that each press says in each state."""
        written = self.written

        def said(text: Scalar | None) -> str:
            return self.draft.names.text(text, self.puzzle.name, "says")

        pressed = [said(press.says) for press in written.buttons.values()]
        closed = [literal(self.words("machine_closed", button=label)) for label in labels]
        forbidden = [said(each.says) or literal(self.words("machine_restarts")) for each in written.never]

        def note(press: int, result: PressResult) -> int:
            if result.forbidden is not None:
                return 2 * len(labels) + result.forbidden
            return len(labels) + press if result.is_closed else press

        return [*pressed, *closed, *forbidden], [list(starmap(note, enumerate(row))) for row in results]

    def _gauges(self, states: list[MachineState]) -> tuple[list[Gauge], list[list[int]]]:
        """Returns the parts that players see, and for each state which look each of them has."""
        rules = self.rules
        shown = {rules.part_named(name): each for name, each in self.written.show.items()}
        gauges = []
        looks: list[list[int]] = [[] for _ in states]
        for name in shown or rules.names:
            column = [state[rules.names.index(name)] for state in states]
            values = {value: position for position, value in enumerate(dict.fromkeys(column))}
            gauges.append(self._gauge(name, list(values), shown.get(name)))
            for row, value in zip(looks, column, strict=True):
                row.append(values[value])
        return gauges, looks

    def _gauge(self, name: str, values: list[Value], shown: keys.Shown | None) -> Gauge:
        rules = self.rules
        looks = [
            GaugeLook(self.title(rules.spellings[each]) if isinstance(each, str) else str(each)) for each in values
        ]
        if shown is None:
            return Gauge(self.title(name), 0, looks)
        if (shown.at or shown.places) and not self.written.art:
            message = Phrase("`{name}` has a place, and this machine has no picture", name=name)
            raise BadMachine("schema", shown.origin.span, message, Phrase("add `art: panel.png`"))
        for text in (*shown.places, *shown.pictures):
            value = rules.value_written(text)
            can_be = rules.scope.variables[name]
            if (value not in can_be) if can_be else isinstance(value, str):
                message = Phrase("`{name}` is never `{value}`", name=name, value=text)
                raise BadMachine(
                    "unknown-name", text.span, message, Phrase("use {list}", list=listing(map(str, values), "or", 12))
                )
        assets = self.draft.names.texts.assets
        places = {rules.value_written(text): place for text, place in shown.places.items()}
        pictures = {rules.value_written(text): assets.image(picture) for text, picture in shown.pictures.items()}
        usual = assets.image(shown.picture)
        for value, look in zip(values, looks, strict=True):
            look.at = places.get(value, shown.at)
            look.picture = pictures.get(value, usual)
            look.label = "" if look.picture else str(shown.label or ("" if pictures else look.value))
        return Gauge(self.title(name), shown.size, looks)
