"""Which rules beyond the basic ones an adventure uses. Its rules sheet explains those."""

from typing import Literal

from lockwright.runtime.escape.adventure import Adventure, Step

Mechanic = Literal[
    "moments", "clock", "endings", "conditional discards", "paint", "worked sums", "discard pile",
    "placed modifiers", "teams", "counters", "backs",
]  # fmt: skip


def mechanics_of(game: Adventure) -> set[Mechanic]:
    """Returns the mechanics that an adventure uses."""
    effects = [effect for part in (*game.cards, *game.steps) for effect in part.effects]
    replies = [reply for puzzle in game.puzzles for reply in puzzle.replies]
    used: dict[Mechanic, bool] = {
        "moments": any(_minds_moments(step, game) for step in game.steps) or any(reply.when for reply in replies),
        "clock": any(step.clock is not None for step in game.steps),
        "endings": bool(game.named_endings) or any(effect.kind == "loss" for effect in effects),
        "conditional discards": any(effect.after for effect in effects),
        "paint": any(card.paint for card in game.cards),
        "worked sums": any(step.terms and step.kind == "solve" for step in game.steps),
        "discard pile": any(step.recalls for step in game.steps),
        "placed modifiers": any(modifier.spot for modifier in game.modifiers),
        "teams": bool(game.teams),
        "backs": any(step.backs for step in game.steps),
        "counters": bool(game.counters),
    }
    return {mechanic for mechanic, is_used in used.items() if is_used}


def _minds_moments(step: Step, game: Adventure) -> bool:
    after_event = step.kind == "solve" and any(game.steps[other].kind == "wait" for other in step.requires("done"))
    return bool(step.before or step.since or after_event)
