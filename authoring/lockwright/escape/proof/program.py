"""An adventure's steps as the facts that plays.lp starts from, under the rules' own names."""

from collections.abc import Iterator

from lockwright.escape.discards import conditional_discards
from lockwright.escape.proof.order import Order
from lockwright.escape.proof.walks import Outlook
from lockwright.runtime.escape.facts import Effect, Fact, State
from lockwright.runtime.escape.rules import Rules

_MADE_ONCE = ("turned", "done")  # the solver need not choose which step made such a fact


def term(fact: Fact) -> str:
    """Returns a fact as the solver's program writes it, such as `turned(3)`."""
    return f"{fact[0]}({fact[1]})"


def given(rules: Rules, state: State, outlook: Outlook) -> Iterator[str]:
    """Yields the solver's facts for a deck.

    What already holds in `state` is left out, and so is all that the outlook from there rules out.
    """

    def effects(source: str, all_of_them: list[Effect]) -> Iterator[str]:
        certain = (effect.fact for effect in all_of_them if not effect.after)
        return (f"effect({source},{term(fact)})." for fact in certain if not state.has(*fact))

    for kind, about in sorted(outlook.facts):
        if kind == "turned":
            shown = (spot.card for spot in rules.cards[about].shows if state.in_deck(spot.card))
            yield from (f"shows({about},{card})." for card in shown)
            yield from effects(f"card({about})", rules.effects_of[about])
        elif kind not in (*_MADE_ONCE, "discarded"):
            yield f"repeats({term((kind, about))})."
    for index in sorted(outlook.steps):
        step = rules.steps[index]
        yield f"step({index})."
        for kind, about, holds in step.when:
            if not state.has(kind, about):
                yield f"{'requires' if holds else 'forbids'}({index},{kind}({about}))."
        yield from (f"reveals({index},{card})." for card in step.reveals if state.in_deck(card))
        yield from effects(f"step({index})", step.effects)
        yield from (f"costs({index},{counter},{amount})." for counter, amount in step.costs)
        yield from (f"changes({index},{counter},{change})." for counter, change in step.changes.items())
    for counter in range(len(rules.changing)):
        yield f"purse({counter},{rules.balance(state, counter)})."
    for number, discard in enumerate(conditional_discards(rules.adventure)):
        may_come = discard.by in outlook.steps if discard.in_outcome else discard.reached.fact in outlook.facts
        if may_come and not state.has("discarded", discard.card):
            source = f"{'step' if discard.in_outcome else 'card'}({discard.by})"
            yield f"conditional({number},{source},discarded({discard.card}))."
            yield from (f"waits({number},{card})." for card in discard.after if not state.has("turned", card))


def invariants(order: Order, outlook: Outlook) -> Iterator[str]:
    """Yields what always holds, to speed the solver. That is right only for a state that some play reaches."""
    yield from (f"unharmed({step},discarded({card}))." for step, card in order.unharmed(sorted(outlook.steps)))
    cards = sorted(about for kind, about in outlook.facts if kind == "turned")
    yield from (f"always_seen({card})." for card in order.never_discarded_unseen(cards))
