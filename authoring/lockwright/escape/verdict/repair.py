"""Remedies that are proved before they are offered."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from lockwright.escape import edited
from lockwright.escape.discards import Discard, all_discards
from lockwright.escape.narrator import Narrator
from lockwright.escape.numbering.assign import pool_of, typed_numbers
from lockwright.escape.numbering.board import Slots
from lockwright.escape.numbering.moves import NoNumbering, Task, number
from lockwright.escape.outline import Outline
from lockwright.escape.proof.blame import DeadEnd, Paint, TooLate
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.strays import Stray
from lockwright.escape.verdict.discarding import Discarding
from lockwright.escape.verdict.hasty_discards import hasty_discards
from lockwright.findings import Phrase, listing
from lockwright.runtime.escape.adventure import Adventure, joining
from lockwright.runtime.escape.facts import Effect
from lockwright.runtime.escape.mechanics import mechanics_of

Edit = dict[str, str | int | list[str]]
# With any other mechanic a step may be fatal for several causes, and an inherited trap would hide a new one.
_HAVE_ONE_CAUSE = {
    "clock",
    "endings",
    "worked sums",
    "discard pile",
    "placed modifiers",
    "teams",
}
MOST_USES = 6  # of a tool that is to go after the last of them; each card would print all the others


class Repair(NamedTuple):
    """A remedy that has been proved, in words and as edits that `lockwright fix` can make."""

    advice: Phrase
    edits: list[Edit]


class Repairs:
    """Tries edits of an adventure, and offers those that remove a finding and add no error."""

    def __init__(self, outline: Outline, adventure: Adventure, proof: Proof) -> None:
        self.outline = outline
        self.adventure = adventure
        self.proof = proof
        self.narrator = Narrator(adventure)
        self._may_inherit = mechanics_of(adventure) <= _HAVE_ONE_CAUSE and not (
            proof.dead_ends and proof.prover.core.listed
        )

    def of_dead_end(self, dead_end: DeadEnd) -> Iterator[Repair]:
        cause = dead_end.cause
        if isinstance(cause, Discard):
            for repair in (self._show_it, self._after_its_last_use, self._move_or_drop):
                yield from repair(dead_end, cause)
        elif isinstance(cause, TooLate):
            yield from self._drop_before(dead_end, cause)
        elif isinstance(cause, Paint):
            yield from self._drop_paint(dead_end, cause)

    def _show_it(self, dead_end: DeadEnd, discard: Discard) -> Iterator[Repair]:
        narrator = self.narrator
        lost = dead_end.lost
        cards = self.adventure.cards
        if (
            lost is None
            or lost == discard.card
            or (not discard.in_outcome and joining([cards[discard.by], cards[lost]]))
        ):
            return
        if self._mends(edited.showing(self.adventure, discard.by, discard.in_outcome, lost), dead_end):
            if discard.in_outcome:
                advice = Phrase(
                    "let {owner} reveal {card} too", owner=narrator.owner(discard), card=narrator.card(lost)
                )
            else:
                advice = Phrase("show {card} on {card2} too", card=narrator.card(lost), card2=narrator.card(discard.by))
            yield Repair(advice, [{"edit": "show", "card": narrator.name(lost), **self._place(discard)}])

    def _after_its_last_use(self, dead_end: DeadEnd, discard: Discard) -> Iterator[Repair]:
        """Yields repairs for a tool with several uses: the card that each gives discards it, after all the others."""
        narrator = self.narrator
        prover = self.proof.prover
        tool = discard.card
        uses = [step for step in prover.walks.requiring.get(("turned", tool), ()) if not prover.is_harmless(step)]
        steps = [self.adventure.steps[use] for use in uses if tool in self.adventure.steps[use].needs]
        results = sorted({step.reveals[0] for step in steps if step.reveals})
        is_a_use = discard.by in (uses if discard.in_outcome else results)
        if not is_a_use or not 2 <= len(results) <= MOST_USES or any(step.kind == "find" for step in steps):
            return
        adventure = self.adventure
        name = narrator.name(tool)
        edits = list[Edit]()
        for old in all_discards(adventure):
            if old.card == tool and old.by in (uses if old.in_outcome else results):
                adventure = edited.without_effect(adventure, old.by, old.in_outcome, ("discarded", tool))
                edits.append({"edit": "drop-discard", "card": name, **self._place(old)})
        places = []
        for result in results:
            others = tuple(other for other in results if other != result)
            adventure = edited.with_effect(adventure, result, Effect("discarded", tool, others))
            after = [narrator.name(other) for other in others]
            edits.append({"edit": "add-discard", "card": name, "on": narrator.name(result), "after": after})
            places.append(
                Phrase(
                    "`{name}: {{after: [{list}]}}` on `{name2}`",
                    name=name,
                    list=", ".join(after),
                    name2=narrator.name(result),
                )
            )
        if self._mends(adventure, dead_end):
            yield Repair(Phrase("discard it after its last use, with {list}", list=listing(places)), edits)

    def _move_or_drop(self, dead_end: DeadEnd, discard: Discard) -> Iterator[Repair]:
        narrator = self.narrator
        card = self.narrator.name(discard.card)
        dropped = edited.without_effect(self.adventure, discard.by, discard.in_outcome, ("discarded", discard.card))
        drop: Edit = {"edit": "drop-discard", "card": card, **self._place(discard)}
        prover = self._prover(dropped)
        mends = self._is_mended(prover, dead_end)
        # Where something else discards it for certain, there is no need to find it another place.
        is_left_over = not any(other.card == discard.card and not other.after for other in all_discards(dropped))
        for other in islice(Discarding(prover).safe_places(discard.card), 2) if is_left_over else ():
            if discard.card in dropped.cards[other].discards:
                break
            if self._mends(edited.with_effect(dropped, other, Effect("discarded", discard.card)), dead_end):
                add: Edit = {"edit": "add-discard", "card": card, "on": narrator.name(other)}
                yield Repair(Phrase("move this discard to {card}", card=narrator.card(other)), [drop, add])
                break
        if mends:
            yield Repair(
                Phrase(
                    "take `{card}` out of the discards of `{owner_name}`",
                    card=card,
                    owner_name=narrator.owner_name(discard),
                ),
                [drop],
            )

    def _drop_before(self, dead_end: DeadEnd, late: TooLate) -> Iterator[Repair]:
        adventure = self.adventure
        step = self.adventure.steps[late.step]
        if step.kind == "wait" and not step.since and len(step.before) == 1:
            return  # it would join the order of the other events
        others = [other.answers for other in adventure.steps if other is not step]
        others += [reply.answers for puzzle in adventure.puzzles for reply in puzzle.replies]
        if step.within or any(set(step.answers) & set(answers) for answers in others):
            return  # the moment may be what tells two answers apart
        if self._mends(edited.without_condition(adventure, late.step, late.moment), dead_end):
            moment = self.narrator.moment_name(late.moment)
            edit: Edit = {"edit": "drop-before", "moment": moment, **self._outcome(late.step)}
            yield Repair(Phrase("take `{moment}` out of this `before`", moment=moment), [edit])

    def _drop_paint(self, dead_end: DeadEnd, paint: Paint) -> Iterator[Repair]:
        adventure = edited.without_effect(self.adventure, paint.by, paint.in_outcome, ("painted", paint.card))
        is_still_painted = any(paint.card in part.makes("painted") for part in (*adventure.cards, *adventure.steps))
        is_used_painted = any(paint.card in step.requires("painted") for step in adventure.steps)
        if (is_still_painted or not is_used_painted) and self._mends(adventure, dead_end):
            card = self.narrator.name(paint.card)
            advice = Phrase(
                "take `{card}` out of the paints of `{owner_name}`",
                card=card,
                owner_name=self.narrator.owner_name(paint),
            )
            yield Repair(advice, [{"edit": "drop-paint", "card": card, **self._place(paint)}])

    def _place(self, placed: Discard | Paint) -> Edit:
        return self._outcome(placed.by) if placed.in_outcome else {"on": self.narrator.name(placed.by)}

    def _outcome(self, step: int) -> Edit:
        owner, *solution = self.adventure.steps[step].names
        return {"on": owner, **({"solution": int(solution[0])} if solution else {})}

    def _prover(self, adventure: Adventure) -> Prover:
        return Prover(adventure, self.proof.prover.deadline, original=self.proof.prover)

    def _mends(self, adventure: Adventure, dead_end: DeadEnd) -> bool:
        """Asks `_is_mended` of an edited deck that has no prover yet."""
        return self._is_mended(self._prover(adventure), dead_end)

    def _is_mended(self, prover: Prover, dead_end: DeadEnd) -> bool:
        """Whether the edited deck has lost this dead end, and has no error that the original lacks."""
        proof = self.proof
        adventure = prover.adventure
        if prover.some_win is None or not prover.unreachable <= proof.unreachable:
            return False
        if not set(prover.unreachable_endings) <= set(proof.unreachable_endings):
            return False
        others = {(other.cause, other.lost) for other in proof.dead_ends if other.cause != dead_end.cause}
        if any((found.cause, found.lost) not in others for found in self._dead_ends(prover, dead_end)):
            return False
        if any(haste.discard not in self._hasty for haste in hasty_discards(Narrator(adventure), prover)):
            return False
        known = {stray for stray in proof.strays if stray.card not in proof.prover.harmless}
        return all(
            stray in known or stray.card in prover.harmless for stray in prover.strays.under(adventure.numbers())
        )

    @cached_property
    def _hasty(self) -> set[Discard]:
        """The discards whose order mattered before any repair."""
        return {haste.discard for haste in hasty_discards(self.narrator, self.proof.prover)}

    def _dead_ends(self, prover: Prover, mended: DeadEnd) -> Iterator[DeadEnd]:
        """Yields the edited deck's dead ends, except at steps that the edit leaves alone and that are as fatal as they
        were.
        """
        search = DeadEnds(prover)
        cause = mended.cause
        now = prover.adventure
        if isinstance(cause, Discard) and self._may_inherit:
            cards = [index for index, card in enumerate(now.cards) if card is not self.adventure.cards[index]]
            steps = [index for index, step in enumerate(now.steps) if step is not self.adventure.steps[index]]
            edits = {("turned", card) for card in (*cards, *([] if cause.in_outcome else [cause.by]))}
            edits |= {("done", step) for step in (*steps, *([cause.by] if cause.in_outcome else []))}
            traps = [trap for trap in self.proof.traps.traps if edits.isdisjoint(prover.core.may_make(trap.step))]
            if not search.inherit(traps):
                search = DeadEnds(self._prover(now))
        return search.search(needs_plays=False)

    def of_stray(self, stray: Stray) -> Iterator[Repair]:
        prover = self.proof.prover
        narrator = self.narrator
        if stray.card in prover.harmless:
            # A penalty that does nothing else changes no other step, so declaring it needs no further proof.
            pair = f"{prover.strays.values[stray.red].name} + {prover.strays.values[stray.blue].name}"
            advice = Phrase(
                "if the penalty is meant, add `{pair}` to the `from` of `{name}`",
                pair=pair,
                name=narrator.name(stray.card),
            )
            yield Repair(advice, [{"edit": "add-from", "on": narrator.name(stray.card), "from": pair}])
        if changes := self._renumbering(stray):
            advice = Phrase("renumber ") + listing(
                (Phrase("`{name}` to {value}", name=name, value=value) for name, value in changes.items()), most=20
            )
            yield Repair(advice, [{"edit": "renumber", "card": name, "number": n} for name, n in changes.items()])

    def _renumbering(self, stray: Stray) -> dict[str, int]:
        """Returns the fewest typed numbers to change.

        Assigned ones stay, and so do those that the designer has spelt out.
        """
        prover = self.proof.prover
        slots = Slots(self.proof.prover.strays)
        now = typed_numbers(self.adventure)
        typed = typed_numbers(self.outline.adventure)
        riddles = {step.takes for step in self.adventure.steps if step.is_riddle and not step.terms}
        movable = {
            slot: value
            for slot, value in typed.items()
            if not (slots.names[slot].isdecimal() or slot in riddles or value in self.outline.numbers_in_texts)
        }
        numbers = self.outline.number_range
        keypads = {card.keypad for card in self.adventure.cards}
        span = range(min(numbers.start, *now.values()), max(numbers.stop, max(now.values()) + 1))
        pool = sorted(
            set(pool_of(self.outline.adventure, span, self.outline.reserved)) - keypads | set(movable.values())
        )
        task = Task(
            prover.deadline, slots, pool, list(movable), {s: n for s, n in now.items() if s not in movable}, movable
        )
        task.tolerated = set(self.proof.strays) - {stray}
        task.effort = 100_000 + 40 * len(movable)
        try:
            return {slots.names[slot]: value for slot, value in number(task).items() if value != movable[slot]}
        except NoNumbering:
            return {}
