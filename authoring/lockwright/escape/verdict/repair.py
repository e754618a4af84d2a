"""Remedies that are proved before they are offered."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from lockwright.escape.design import Design
from lockwright.escape.discards import Discard
from lockwright.escape.narrator import Narrator
from lockwright.escape.numbering.assign import pool_of, typed_numbers
from lockwright.escape.numbering.board import Slots
from lockwright.escape.numbering.moves import NoNumbering, Task, number
from lockwright.escape.proof.blame import DeadEnd
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover, Stray
from lockwright.escape.verdict.discarding import Discarding
from lockwright.findings import listing
from lockwright.runtime.adventure import Adventure, Spot
from lockwright.runtime.facts import Effect


class Repair(NamedTuple):
    advice: str
    edits: list[dict[str, str | int]]


class Repairs:
    def __init__(self, design: Design, adventure: Adventure, proof: Proof) -> None:
        self.design, self.adventure, self.proof = design, adventure, proof
        self.narrator = Narrator(adventure)

    def of_dead_end(self, dead_end: DeadEnd) -> Iterator[Repair]:
        discard, narrator = dead_end.discard, self.narrator
        if discard is None:
            return
        card, by = narrator.name(discard.card), narrator.discarder_name(discard)
        if dead_end.lost != discard.card:
            shown = _showing(self.adventure, discard, dead_end.lost)
            if self._mends(self._prover(shown), dead_end):
                where = f"let {narrator.discarder(discard)} reveal" if discard.in_outcome else "show"
                advice = f"{where} {narrator.card(dead_end.lost)}" + (
                    " too" if discard.in_outcome else f" on {narrator.card(discard.by)} too"
                )
                yield Repair(advice, [{"edit": "show", "card": narrator.name(dead_end.lost), **self._place(discard)}])
        dropped = self._prover(_dropping(self.adventure, discard))
        drop: dict[str, str | int] = {"edit": "drop-discard", "card": card, **self._place(discard)}
        for other in islice(Discarding(dropped).safe_places(discard.card), 2):
            if discard.card in self.adventure.cards[other].discards:
                break
            if self._mends(self._prover(_adding(dropped.adventure, discard.card, other)), dead_end):
                add: dict[str, str | int] = {"edit": "add-discard", "card": card, "on": narrator.name(other)}
                yield Repair(f"move this discard to {narrator.card(other)}", [drop, add])
                break
        if self._mends(dropped, dead_end):
            yield Repair(f"take `{card}` out of the discards of `{by}`", [drop])

    def _place(self, discard: Discard) -> dict[str, str | int]:
        if not discard.in_outcome:
            return {"on": self.narrator.name(discard.by)}
        owner, *solution = self.adventure.steps[discard.by].names
        return {"on": owner, **({"solution": int(solution[0])} if solution else {})}

    def _prover(self, edited: Adventure) -> Prover:
        return Prover(edited, self.proof.prover.watch)

    def _mends(self, prover: Prover, dead_end: DeadEnd) -> bool:
        """The edited deck has lost this dead end, and has no error that the original lacks."""
        proof = self.proof
        if prover.some_win is None or not prover.unreachable <= proof.unreachable:
            return False
        others = {(other.cause, other.lost) for other in proof.dead_ends if other.cause != dead_end.cause}
        if any((found.cause, found.lost) not in others for found in DeadEnds(prover).search()):
            return False
        known = {stray for stray in proof.strays if stray.card not in proof.prover.harmless}
        return all(stray in known or stray.card in prover.harmless for stray in prover.strays(prover.adventure))

    def of_stray(self, stray: Stray) -> Iterator[Repair]:
        prover, narrator = self.proof.prover, self.narrator
        if stray.card in prover.harmless:
            # A penalty that does nothing else changes no other step, so declaring it needs no further proof.
            pair = f"{prover.values[stray.red].name} + {prover.values[stray.blue].name}"
            advice = f"if the penalty is meant, add `{pair}` to the `from` of `{narrator.name(stray.card)}`"
            yield Repair(advice, [{"edit": "add-from", "on": narrator.name(stray.card), "from": pair}])
        if changes := self._renumbering(stray):
            advice = "renumber " + listing((f"`{name}` to {value}" for name, value in changes.items()), most=20)
            yield Repair(advice, [{"edit": "renumber", "card": name, "number": n} for name, n in changes.items()])

    def _renumbering(self, stray: Stray) -> dict[str, int]:
        """The fewest typed numbers to change. Assigned ones stay, and so do cards that are named by their number."""
        prover, slots = self.proof.prover, Slots(self.proof.prover)
        now, typed = typed_numbers(self.adventure), typed_numbers(self.design.adventure)
        movable = {slot: value for slot, value in typed.items() if not slots.names[slot].isdecimal()}
        numbers = self.design.scenario.numbers
        keypads = {card.keypad for card in self.adventure.cards}
        span = range(min(numbers.start, *now.values()), max(numbers.stop, max(now.values()) + 1))
        pool = sorted(set(pool_of(self.design, span)) - keypads | set(movable.values()))
        task = Task(prover, slots, pool, list(movable), {s: n for s, n in now.items() if s not in movable}, movable)
        task.tolerated, task.effort = set(self.proof.strays) - {stray}, 100_000 + 40 * len(movable)
        try:
            return {slots.names[slot]: value for slot, value in number(task).items() if value != movable[slot]}
        except NoNumbering:
            return {}


def _dropping(adventure: Adventure, discard: Discard) -> Adventure:
    def without(effects: list[Effect]) -> list[Effect]:
        return [effect for effect in effects if effect.fact != ("discarded", discard.card)]

    cards, steps = list(adventure.cards), list(adventure.steps)
    if discard.in_outcome:
        steps[discard.by] = replace(steps[discard.by], effects=without(steps[discard.by].effects))
    else:
        cards[discard.by] = replace(cards[discard.by], effects=without(cards[discard.by].effects))
    return replace(adventure, cards=cards, steps=steps)


def _adding(adventure: Adventure, card: int, on: int) -> Adventure:
    cards = list(adventure.cards)
    cards[on] = replace(cards[on], effects=[*cards[on].effects, Effect("discarded", card)])
    return replace(adventure, cards=cards)


def _showing(adventure: Adventure, discard: Discard, lost: int) -> Adventure:
    cards, steps = list(adventure.cards), list(adventure.steps)
    if discard.in_outcome:
        steps[discard.by] = replace(steps[discard.by], reveals=[*steps[discard.by].reveals, lost])
    else:
        cards[discard.by] = replace(cards[discard.by], shows=[*cards[discard.by].shows, Spot(card=lost)])
    return replace(adventure, cards=cards, steps=steps)
