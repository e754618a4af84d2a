"""Giving an adventure its numbers, and telling what that changed."""

import random
from dataclasses import replace
from functools import partial

from lockwright.deadline import OutOfTime
from lockwright.escape.design import Design
from lockwright.escape.edited import with_numbers
from lockwright.escape.lowering.answer_formulas import formula_of, printed
from lockwright.escape.lowering.names import fill
from lockwright.escape.numbering.board import Slots
from lockwright.escape.numbering.moves import GIVE_UP, NoNumbering, Task, number
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Finding, Phrase, Refused, count, listing, quoted
from lockwright.memory import Memory, digest_of
from lockwright.runtime.escape.adventure import Adventure, Card, Puzzle, Spot, Step
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.text.inlines import Inline
from lockwright.runtime.text.phrases import joined
from lockwright.runtime.text.plain import fold
from lockwright.source.locks.lock_file import LockFile

KEYPAD_NUMBERS = range(100, 1000)
_NUMBERINGS: Memory[dict[int, int]] = Memory(16)


def typed_numbers(adventure: Adventure) -> dict[int, int]:
    """Returns the numbers that the designer typed, keyed by position: cards first, then modifiers."""
    numbers = [card.number for card in adventure.cards] + [modifier.value for modifier in adventure.modifiers]
    return {slot: number for slot, number in enumerate(numbers) if isinstance(number, int)}


def pool_of(adventure: Adventure, numbers: range, reserved: list[range]) -> list[int]:
    """Returns the numbers in a range that may be assigned: those that are not reserved, and are no typed `keypad`."""
    taken = {card.keypad for card in adventure.cards}
    return sorted(set(numbers).difference(taken, *reserved))


def assign(design: Design, prover: Prover, earlier: LockFile) -> LockFile:
    """Assigns every number that the source leaves out. Raises Refused, with `no-numbering`."""
    adventure = design.adventure
    recorded = earlier.with_returning()
    starts = design.adventure.starts
    wanted = [i for i, card in enumerate(adventure.cards) if card.number is None and i not in starts]
    wanted += [len(adventure.cards) + i for i, modifier in enumerate(adventure.modifiers) if modifier.value is None]
    lock = LockFile()
    if wanted:
        prover.deadline.progress("choosing numbers")
        slots = Slots(prover.strays)
        pool = pool_of(adventure, design.scenario.numbers, design.scenario.reserved)
        task = Task(prover.deadline, slots, pool, wanted, typed_numbers(adventure))
        task.avoid = set(earlier.keypads.values())
        task.recorded = _recorded_slots(task, earlier.folded())
        returning = replace(task, recorded=_recorded_slots(task, recorded))
        try:
            numbers = _remembered_numbers(returning, prover)
            # A card that comes back has its old number only if no other has to move for that.
            if returning.recorded != task.recorded and _moved(task, numbers):
                numbers = min(numbers, _remembered_numbers(task, prover), key=partial(_moved, task))
            lock.numbers = {slots.names[slot]: value for slot, value in numbers.items()}
        except NoNumbering as failure:
            raise Refused(_no_numbering(design, task, failure)) from None
        except OutOfTime:
            finding = _no_numbering(design, task, NoNumbering(False))
            raise Refused(replace(finding, hint=Phrase("raise `--time-limit`; or {hint}", hint=finding.hint))) from None
    lock.keypads = _keypads(design, lock, recorded)
    return lock


def _recorded_slots(task: Task, recorded: LockFile) -> dict[int, int]:
    names = {slot: fold(task.slots.names[slot]) for slot in task.wanted}
    return {slot: recorded.numbers[name] for slot, name in names.items() if name in recorded.numbers}


def _moved(task: Task, numbers: dict[int, int]) -> int:
    """Returns how many of the recorded numbers a numbering changes."""
    return len(task.recorded.items() - numbers.items())


def _remembered_numbers(task: Task, prover: Prover) -> dict[int, int]:
    digest = digest_of(prover.adventure, task.pool, task.recorded, sorted(task.avoid))
    return _NUMBERINGS.recall(digest, lambda: _best_numbers(task, prover), prover.deadline.has_time_left)


def _best_numbers(task: Task, prover: Prover) -> dict[int, int]:
    """Returns a numbering.

    Where there is room, a spent modifier adds up to no card either. But no printed number moves for that.
    """
    if prover.spent_strays is None:
        return number(task)
    printed = {task.slots.names[slot]: value for slot, value in (task.recorded | task.fixed).items()}
    in_print = {stray for stray in prover.spent_strays.under(printed) if not prover.strays.can_stray(*stray)}
    try:
        strict = number(replace(task, slots=Slots(prover.spent_strays), tolerated=in_print, effort=GIVE_UP // 4))
    except NoNumbering:
        return number(task)

    return min(strict, number(task), key=partial(_moved, task)) if _moved(task, strict) else strict


def _keypads(design: Design, lock: LockFile, recorded: LockFile) -> dict[str, int]:
    cards = design.adventure.cards
    lettered = [
        c
        for i, c in enumerate(cards)
        if isinstance(c.number, str) or (c.number is None and i in design.adventure.starts)
    ]
    needy = [card.name for card in lettered if card.keypad is None and (card.hints or card.type == "machine")]
    if not needy:
        return {}
    taken = {card.number for card in cards} | {lock.numbers.get(card.name) for card in cards}
    free = [
        number for number in pool_of(design.adventure, KEYPAD_NUMBERS, design.scenario.reserved) if number not in taken
    ]
    keypads = {}
    for name in sorted(needy, key=lambda name: recorded.keypads.get(fold(name)) not in free):
        if not free:
            hint = Phrase("type a `keypad` for it, or free a number in that range")
            raise Refused(
                Finding(
                    "no-numbering",
                    Phrase("no number in 100-999 is left for the keypad of `{name}`", name=name),
                    design.scenario.where("numbers"),
                    hint,
                )
            )
        earlier = recorded.keypads.get(fold(name))
        keypads[name] = (
            earlier if earlier and earlier in free else free[int(random.Random(fold(name)).random() * len(free))]
        )
        free.remove(keypads[name])
    return keypads


def _no_numbering(design: Design, task: Task, failure: NoNumbering) -> Finding:
    scenario = design.scenario
    names = task.slots.names
    ends = f"{scenario.numbers.start}-{scenario.numbers.stop - 1}"
    wider = Phrase(
        "`numbers: {min}-{max}`",
        min=min(1, scenario.numbers.start),
        max=max(99, 2 * scenario.numbers.stop - 1, 3 * len(task.wanted)),
    )
    if conflict := failure.conflict:
        first, *others = (quoted(names[slot]) for slot in conflict.slots)
        reserved = conflict.number in scenario.numbers
        what = {
            "range": Phrase("{first} would have to be {number}, which is ", first=first, number=conflict.number)
            + (Phrase("reserved") if reserved else Phrase("outside {ends}", ends=ends)),
            "same": Phrase(
                "{first} would have to be {number}, which {list} has",
                first=first,
                number=conflict.number,
                list=listing(others),
            ),
            "uneven": Phrase(
                "{first} would have to be {number}, which does not divide evenly", first=first, number=conflict.number
            ),
            "twins": Phrase("by their sums, {list} would need the same number", list=listing([*others, first])),
            "negative": Phrase("by its sums, {first} would have to be less than zero", first=first),
            "always stray": Phrase(
                "by the other sums, {list} would always add up to {first}", list=" + ".join(others), first=first
            ),
            "sum": Phrase("{list} cannot add up", list=listing([first, *others])),
            "stray": Phrase(
                "{list} would add up to {first} ({number}) by accident",
                list=" + ".join(others),
                first=first,
                number=conflict.number,
            ),
        }[conflict.kind]
        typed = listing(
            (Phrase("`{name}` ({fixed})", name=names[slot], fixed=task.fixed[slot]) for slot in failure.grounds), "or"
        )
        hint = Phrase("change or leave out the number of {typed}", typed=typed) if typed else Phrase("change its sum")
        if conflict.kind == "twins":
            hint = Phrase("let each lead to a card of its own; or make the choice a riddle, whose solutions need them")
        if conflict.kind == "always stray":
            hint = Phrase("add that sum to its `from`, or change one of the other sums")
        if conflict.kind == "range" and conflict.number > 0:
            hint += Phrase(", or take it out of `reserved`") if reserved else Phrase(", or widen `numbers`")
        slot = conflict.slots[0]
        span = design.card_span(slot) if slot < task.slots.cards else design.modifier_spans[slot - task.slots.cards]
        return Finding("no-numbering", Phrase("no numbers fit: {what}", what=what), span, hint)
    loosen = [Phrase("widen the range, for example {wider}", wider=wider)]
    if scenario.reserved:
        loosen.append(Phrase("reserve fewer numbers"))
    if task.fixed:
        loosen.append(Phrase("type fewer numbers"))
    loosen.append(Phrase("discard objects sooner, so that fewer are held at once"))
    what = (
        Phrase("{cards} and modifiers", cards=count(len(task.wanted), "card"))
        if design.adventure.modifiers
        else count(len(task.wanted), "card")
    )
    if failure.certain:
        message = Phrase("no numbers in {ends} fit the {what}", ends=ends, what=what)
    else:
        message = Phrase(
            "no numbers in {ends} were found in time for the {what}, though some may exist", ends=ends, what=what
        )
    return Finding(
        "no-numbering",
        message,
        scenario.where("numbers" if scenario.has("numbers") else "cards"),
        joined(Phrase("; or "), loosen),
    )


def numbered(adventure: Adventure, lock: LockFile) -> Adventure:
    """Returns a copy with the assigned numbers in it, and with each `{name}` in its texts replaced."""
    numbered = with_numbers(adventure, lock.numbers, lock.keypads)
    cards = numbered.cards
    modifiers = [replace(modifier, spot=modifier.spot and replace(modifier.spot)) for modifier in numbered.modifiers]
    labels = {fold(card.name): card.label for card in cards} | {fold(m.name): str(m.value) for m in modifiers}

    badges = {fold(card.name): Inline("badge", card.label, type=card.type) for card in cards}
    badges |= {fold(m.name): Inline("badge", f"+{m.value}", type=m.colour) for m in modifiers}

    def answer(formula: str) -> str:
        return printed(formula_of(formula, adventure.puzzles), numbered)

    def piece(own: PuzzlePiece) -> PuzzlePiece:
        entries = [replace(entry, text=text(entry.text)) for entry in own.entries]
        return replace(own, rule=text(own.rule), spoken=text(own.spoken), entries=entries)

    def told(step: Step) -> Step:
        asked = [replace(each, text=text(each.text), answer=text(each.answer)) for each in step.asked]
        return replace(step, says=text(step.says), working=text(step.working), asked=asked)

    def text(written: str) -> str:
        return fill(written, badges, labels, answer) if written else ""

    def spots(written: list[Spot]) -> list[Spot]:
        return [replace(spot, hint=text(spot.hint)) if spot.hint else spot for spot in written]

    for spot in (modifier.spot for modifier in modifiers if modifier.spot):
        spot.hint = text(spot.hint)
    buttons = [replace(button) for button in adventure.buttons]
    puzzles: list[Puzzle] = [*cards, *buttons]
    for puzzle in puzzles:
        puzzle.title = text(puzzle.title)
        puzzle.hints = [text(hint) for hint in puzzle.hints]
        puzzle.replies = [replace(reply, says=text(reply.says)) for reply in puzzle.replies]
        if puzzle.widget and puzzle.widget.boxes:
            boxes = [
                replace(box, wrong=[replace(each, says=text(each.says)) for each in box.wrong])
                for box in puzzle.widget.boxes
            ]
            puzzle.widget = replace(puzzle.widget, boxes=boxes)
        if puzzle.widget and puzzle.widget.texts:
            puzzle.widget = replace(puzzle.widget, texts=list(map(text, puzzle.widget.texts)))
        if isinstance(puzzle, Card):
            puzzle.text = text(puzzle.text)
            puzzle.shows = spots(puzzle.shows)
            puzzle.hides = spots(puzzle.hides)
            puzzle.pieces = list(map(piece, puzzle.pieces))
    return replace(
        adventure,
        cards=cards,
        modifiers=modifiers,
        buttons=buttons,
        steps=[told(step) if step.says or step.working or step.asked else step for step in adventure.steps],
        intro=text(adventure.intro),
        endings=[replace(ending, title=text(ending.title), text=text(ending.text)) for ending in adventure.endings],
        inserts=[replace(insert, title=text(insert.title), text=text(insert.text)) for insert in adventure.inserts],
    )


def to_print_again(design: Design, changed: set[str]) -> list[str]:
    """Returns the cards on which any of these names' numbers is printed. `inserts` stands for the insert sheets."""
    adventure = design.adventure
    stale = {
        m.owner for m in design.mentions if m.name in changed and (m.place == "card" or m.owner in ("intro", "inserts"))
    }
    stale |= {adventure.cards[start].name for start in adventure.starts} if "intro" in stale else set()
    stale |= {
        adventure.cards[m.card].name
        for m in adventure.modifiers
        if m.name in changed and m.card is not None and m.step is None
    }
    for card in adventure.cards:
        printed = [spot.card for spot in card.shows + card.hides] + card.discards + card.makes("painted")
        printed += [other for effect in card.effects for other in effect.after]
        if card.name in changed or any(adventure.cards[other].name in changed for other in printed):
            stale.add(card.name)
        halves = (spot for spot in card.hides if adventure.cards[spot.card].name in changed)
        stale.update(adventure.cards[spot.across].name for spot in halves if spot.across is not None)
    return [name for name in (*(card.name for card in adventure.cards), "inserts") if name in stale]
