"""A machine that moves: its keys filled in, its table compiled, and its goal shown to be within reach."""

from dataclasses import replace
from random import Random
from typing import Any

from lockwright.deadline import Deadline
from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.deals import Deals
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.findings import Document, Findings, Phrase, Span, count
from lockwright.memory import Memory, digest_of
from lockwright.runtime.escape.adventure import Puzzle
from lockwright.runtime.widgets import WIDGETS
from lockwright.runtime.widgets.moving import MOST_STATES
from lockwright.runtime.widgets.stock import Setup, StockMachine
from lockwright.runtime.widgets.widget import StateTable, Widget
from lockwright.source.locks.lock_file import Deal
from lockwright.source.model import escape as source
from lockwright.source.model.widgets import WIDGET_MODELS
from lockwright.source.model.widgets import Moving as MovingKeys
from lockwright.source.yaml.nodes import Scalar, nodes_of

_TABLES: Memory[StateTable | None] = Memory(64)


def has_one_plain_solution(draft: Draft, puzzle: Puzzle, part: source.CardOrButton) -> bool:
    """Whether a machine that moves says only what reaching its goal does. If not, that is reported."""
    if len(part.solutions) == 1 and not (part.replies or part.solutions[0].answer or part.solutions[0].puzzle):
        return True
    message = Phrase("a machine that moves has one solution, with no `answer` or `puzzle`, and no `replies`")
    hint = Phrase("remove those keys, and keep only what happens when the goal is reached")
    if not part.solutions:
        message = Phrase("nothing happens when this machine's goal is reached")
        hint = Phrase("under `solutions`, say what it `reveals` or `says`")
    draft.fault(part.where("solutions"), message, hint, puzzle.name)
    puzzle.widget = None
    return False


def set_machine(
    draft: Draft, puzzle: Puzzle, part: source.CardOrButton, deals: Deals, deadline: Deadline
) -> list[PlacedPuzzle]:
    """Gives the solution a shortest run as its answer, so that the rest of the lowering needs to know nothing."""
    widget = puzzle.widget
    written = part.widget
    assert widget and isinstance(written, MovingKeys)
    kind = WIDGETS[widget.kind]
    assert issubclass(kind, StockMachine)
    given = {key: value for key, value in written.as_data().items() if key in kind.setup_keys}

    def dealer(salt: str, earlier: list[Any]) -> tuple[str, list[Any]]:
        return f"{widget.kind} {salt}", [
            _dealt(kind, widget, given, written.level, Random(f"{salt} {written.seed}"), deadline)
        ]

    widget.setup = given
    is_dealt = len(given) < len(kind.setup_keys)
    if is_dealt:
        deal, _ = deals.of(puzzle.name, written.as_data(), dealer)
        for setup in deal["pieces"][:1]:
            widget.setup = type(written).read(nodes_of(setup, written.origin.span), draft.findings).as_data() | given
    [solution] = part.solutions
    span = written.origin.span
    placed = PlacedPuzzle(puzzle.name, 1, puzzle.solutions[0], solution, widget.kind, written.level)
    if fault := next(kind(widget).faults(), None):
        draft.fault(written.where(fault.key), fault.message, fault.hint, puzzle.name)
    elif not (table := _TABLES.recall(digest_of(widget.kind, widget.setup), kind(widget).compiled)):
        message = Phrase("this machine has more than {most:,} states", most=MOST_STATES)
        draft.findings.add("limit", span, message, Phrase("make it smaller"), [puzzle.name])
    else:
        widget.table = table
        placed.is_proved = table.left[0] > 0
        placed.report = {"presses": table.shortest_run(), "widget": {"kind": widget.kind, **widget.setup}}
        draft.give_answer(placed.step, Scalar(" ".join(table.shortest_run() or table.presses[:1]), span))
        if written.has("level") and 0 < table.left[0] < kind.wanted_presses[written.level].start and is_dealt:
            message = Phrase(
                "this machine takes only {presses}, since none of level {level} was found",
                presses=count(table.left[0], "move"),
                level=written.level,
            )
            hint = Phrase("try another `seed`, make it larger, or lower its `level`")
            draft.findings.add("easier-puzzle", written.where("level"), message, hint, [puzzle.name])
        if not placed.is_proved:
            message = Phrase("no run of presses reaches this machine's goal")
            if table.left[0] == 0:
                message = Phrase("this machine is at its goal before any press")
            hint = Phrase("change it; or leave out `{key}`, to have that dealt", key=kind.dealt_last)
            draft.findings.add("impossible-puzzle", span, message, hint, [puzzle.name])
        return [placed]
    puzzle.widget = None
    draft.give_up_on_answer(placed.step)
    return []


def _dealt(
    kind: type[StockMachine], widget: Widget, given: Setup, level: int, chance: Random, deadline: Deadline
) -> Setup:
    """Deals a machine whose shortest run suits the level, or else the nearest to that."""
    wanted = kind.wanted_presses[level]
    work = 0
    tried: list[tuple[int, Setup]] = []
    while len(tried) < 200 and work < 3 * MOST_STATES:
        deadline.check()
        machine = kind(replace(widget, setup=kind.deal(given, level, chance)))
        table = None if any(machine.faults()) else machine.compiled()
        if table is None or table.left[0] in wanted:
            return machine.widget.setup
        work += len(table.states)
        tried.append((abs(table.left[0] - wanted.start) if table.left[0] > 0 else 99, machine.widget.setup))
    return min(tried, key=lambda each: each[0])[1]


def answer_of_deal(deal: Deal) -> str:
    """Returns the answer of a recorded deal. That of a machine that moves is a shortest run of presses."""
    kind, _, salt = deal["answer"].partition(" ")
    controls = WIDGETS.get(kind)
    if salt != deal["salt"] or controls is None or not issubclass(controls, StockMachine) or not deal["pieces"]:
        return deal["answer"]
    setup = WIDGET_MODELS[kind].read(nodes_of(deal["pieces"][0], Span(Document(""))), Findings()).as_data()
    machine = controls(Widget(kind=kind, setup=setup))
    table = machine.compiled() if set(setup) == set(controls.setup_keys) and not any(machine.faults()) else None
    return " ".join(table.shortest_run()) if table else "?"
