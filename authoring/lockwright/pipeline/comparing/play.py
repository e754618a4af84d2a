"""How the play differs between two states of a game: its steps, its pacing, and what the app says and does."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lockwright.deadline import Deadline, OutOfTime
from lockwright.escape.overview.pacing import measure
from lockwright.escape.proof.proof import prove
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Phrase, listing, quoted
from lockwright.pipeline.opened import Opened
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.escape.adventure import Adventure, Card, Step
from lockwright.runtime.escape.facts import ENDING_KINDS
from lockwright.runtime.stored.games import AnyGame


class PacingFigures(NamedTuple):
    """The figures that sum up how an adventure flows. docs/proof.md defines them."""

    stages: int
    bottlenecks: int
    longest_chain: int
    most_on_table: int


def pacing_of(side: Opened, seconds: float) -> PacingFigures | None:
    """Returns the pacing of an adventure that can be won, if that can be measured in this time."""
    game = side.pack.editions[0]
    pacing = side.checked.analysis.pacing if side.checked and side.checked.analysis else None
    if side.checked is None and isinstance(game, Adventure):
        with contextlib.suppress(OutOfTime):
            proof = prove(Prover(game, Deadline(seconds)), game)
            pacing = measure(proof) if proof.finished and proof.solvable else None
    if pacing is None:
        return None
    return PacingFigures(len(pacing.stages), len(pacing.bottlenecks), len(pacing.longest_chain), pacing.most_on_table)


def changes_of_play(old: AnyGame, new: AnyGame, renamed: Mapping[str, str]) -> list[Phrase]:
    """Returns in words what has changed besides faces, numbers and answers."""
    told = []
    if isinstance(old, Adventure) and isinstance(new, Adventure):
        told += _changed_steps(_steps_by_name(old, renamed), _steps_by_name(new, {}))
        told += _changed_words(_app_words(old, renamed), _app_words(new, {}))
        if old.seconds != new.seconds:
            minutes = {"old": f"{old.seconds / 60:.4g}", "new": f"{new.seconds / 60:.4g}"}
            told.append(Phrase("the time allowed goes from {old} to {new} minutes", **minutes))
        if (old.penalties, old.stars) != (new.penalties, new.stars):
            told.append(Phrase("the penalties or the stars have changed"))
        if [(each.title, each.start) for each in old.counters] != [(each.title, each.start) for each in new.counters]:
            told.append(Phrase("the counters have changed"))
        if old.endings != new.endings:
            told.append(Phrase("the endings have changed"))
    if isinstance(old, ClueDeck) and isinstance(new, ClueDeck):
        tags = {renamed.get(card.name, card.name): set(card.tags) for card in old.cards}
        if names := [card.name for card in new.cards if tags.get(card.name, set(card.tags)) != set(card.tags)]:
            told.append(Phrase("other tags on {names}", names=_listed(names)))
        if old.rules != new.rules:
            told.append(Phrase("the rounds or the times have changed"))
    return told


def _listed(names: Iterable[str]) -> Phrase:
    return listing(map(quoted, names), most=20)


def _steps_by_name(adventure: Adventure, renamed: Mapping[str, str]) -> dict[str, list[object]]:
    """Returns what each step needs and does, with names in place of the positions that an edit moves."""

    def notation(step: Step) -> str:
        names = [renamed.get(name, name) for name in step.names]
        return " ".join([step.kind, *names])

    def named(kind: str, about: int) -> str:
        if kind == "done":
            return notation(adventure.steps[about])
        if kind in ENDING_KINDS:
            return adventure.endings[about].name
        return str(about) if kind == "joined" else renamed.get(adventure.cards[about].name, adventure.cards[about].name)

    steps = defaultdict[str, list[object]](list)
    for step in adventure.steps:
        effects = [*step.effects, *(effect for card in step.reveals for effect in adventure.cards[card].effects)]
        steps[notation(step)] += [
            {(kind, named(kind, about), holds) for kind, about, holds in step.when},
            {(kind, named(kind, about), *(named("turned", card) for card in after)) for kind, about, after in effects},
            {named("turned", card) for card in step.reveals},
            (step.seconds, step.clock, step.at),
            (step.costs, step.earns),
        ]
    return steps


def _changed_steps(old: dict[str, list[object]], new: dict[str, list[object]]) -> list[Phrase]:
    told = []
    if added := [step for step in new if step not in old]:
        told.append(Phrase("new steps: {steps}", steps=_listed(added)))
    if gone := [step for step in old if step not in new]:
        told.append(Phrase("steps that are gone: {steps}", steps=_listed(gone)))
    if changed := [step for step in new if old.get(step, new[step]) != new[step]]:
        told.append(Phrase("steps that need or do something else: {steps}", steps=_listed(changed)))
    return told


def _app_words(adventure: Adventure, renamed: Mapping[str, str]) -> dict[str, tuple[object, object]]:
    """Returns, for each card and button, its hints and all else that the app says of it."""
    words: dict[str, tuple[object, object]] = {}
    for puzzle in adventure.puzzles:
        hints = puzzle.hints + [spot.hint for spot in (puzzle.hides if isinstance(puzzle, Card) else ()) if spot.hint]
        replies = [(reply.answers, reply.says, reply.seconds) for reply in puzzle.replies]
        says = [adventure.steps[step].says for step in puzzle.solutions]
        words[renamed.get(puzzle.name, puzzle.name)] = (hints, (replies, says, puzzle.widget))
    return words


def _changed_words(old: dict[str, tuple[object, object]], new: dict[str, tuple[object, object]]) -> list[Phrase]:
    both = [name for name in new if name in old]
    told = []
    if hints := [name for name in both if old[name][0] != new[name][0]]:
        told.append(Phrase("other hints for {names}", names=_listed(hints)))
    if replies := [name for name in both if old[name][1] != new[name][1]]:
        told.append(Phrase("other controls or replies in the app for {names}", names=_listed(replies)))
    return told
