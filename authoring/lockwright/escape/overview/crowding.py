"""The most cards that can be on the table at once.

*Landmarks* are cards each of which needs the one before, such as a row of rooms. They cut all states into stretches:
after this landmark, and before the next. For each stretch a cheap count gives an upper bound, and the solver is asked
only about those whose bound beats the best so far.
"""

from bisect import bisect_left

from lockwright.escape.proof.order import Past
from lockwright.escape.proof.prover import Prover
from lockwright.runtime.escape.facts import Condition, bits


def most_on_table(prover: Prover, some_play: list[int]) -> int:
    """Returns the most cards that any play has on the table at once. `some_play` gives a first guess."""
    pasts = {card: past for card in range(len(prover.rules.cards)) if (past := prover.order.card(card))}
    landmarks = _landmarks(pasts)
    stretches = _cards_of_each_stretch(landmarks, pasts)
    most = max(state.table.bit_count() for state in prover.walks.states(some_play))
    for position in sorted(range(len(stretches)), key=lambda position: -stretches[position].bit_count()):
        cards = list(bits(stretches[position]))
        if len(cards) <= most:
            break
        if _places_needed(cards, pasts) > most:
            bounds = [Condition("turned", landmarks[position])]
            bounds += [Condition("turned", following, False) for following in landmarks[position + 1 : position + 2]]
            most = max(most, prover.solver.most_on_table(cards, bounds))
    return most


def _landmarks(pasts: dict[int, Past]) -> list[int]:
    """Returns a chain of cards, each of which is turned before the next in every play.

    It is found backwards from the deepest card. The first is on the opening table, since every card needs those.
    """

    def needs(later: int, earlier: int) -> bool:
        return pasts[later].facts.has("turned", earlier)

    landmarks: list[int] = []
    for card in sorted(pasts, key=lambda card: -pasts[card].facts.turned.bit_count()):
        if not landmarks or (needs(landmarks[-1], card) and not needs(card, landmarks[-1])):
            landmarks.append(card)
    return landmarks[::-1]


def _cards_of_each_stretch(landmarks: list[int], pasts: dict[int, Past]) -> list[int]:
    """Returns, for each stretch between landmarks, the cards that can have come by then and need not have gone."""
    arriving = [0] * len(landmarks)
    for card, past in pasts.items():
        needed = bisect_left(landmarks, True, key=lambda landmark: not past.facts.has("turned", landmark))
        if not past.facts.has("discarded", card):
            arriving[needed - 1] |= 1 << card
    stretches = []
    arrived = 0
    for landmark, cards in zip(landmarks, arriving, strict=True):
        arrived |= cards
        stretches.append(arrived & ~pasts[landmark].facts.discarded)
    return stretches


def _places_needed(cards: list[int], pasts: dict[int, Past]) -> int:
    """Returns an upper bound on the cards on the table.

    One can take the place of another that is always discarded by the time it comes.
    """
    places = 0  # the last card of each place, as bits
    first = 0  # the cards that opened a place
    for card in sorted(cards, key=lambda card: pasts[card].out.bit_count()):
        # A card that was struck from the deck never came, so the one whose place it was to take may still be there.
        vacated = places & pasts[card].facts.discarded & (pasts[card].facts.turned | first)
        if not vacated:
            first |= 1 << card
        places = places & ~(vacated & -vacated) | 1 << card
    return places.bit_count()
