"""Copies of an adventure with one rule changed, to see what that would do to the proof."""

from collections.abc import Mapping
from dataclasses import replace

from lockwright.runtime.escape.adventure import Adventure, Spot
from lockwright.runtime.escape.facts import Condition, Effect, Fact


def without_condition(adventure: Adventure, index: int, condition: Condition) -> Adventure:
    """Returns a copy in which the step with this index lacks a condition."""
    steps = list(adventure.steps)
    steps[index] = replace(steps[index], when=[other for other in steps[index].when if other != condition])
    return replace(adventure, steps=steps)


def without_effect(adventure: Adventure, by: int, in_outcome: bool, fact: Fact) -> Adventure:
    """Returns a copy in which card `by` or, with `in_outcome`, step `by` no longer makes this fact true."""
    cards = list(adventure.cards)
    steps = list(adventure.steps)
    if in_outcome:
        steps[by] = replace(steps[by], effects=[effect for effect in steps[by].effects if effect.fact != fact])
    else:
        cards[by] = replace(cards[by], effects=[effect for effect in cards[by].effects if effect.fact != fact])
    return replace(adventure, cards=cards, steps=steps)


def with_effect(adventure: Adventure, card: int, effect: Effect) -> Adventure:
    """Returns a copy in which turning a card over has one more effect."""
    cards = list(adventure.cards)
    cards[card] = replace(cards[card], effects=[*cards[card].effects, effect])
    return replace(adventure, cards=cards)


def showing(adventure: Adventure, by: int, in_outcome: bool, card: int) -> Adventure:
    """Returns a copy in which card `by` shows another card or, with `in_outcome`, step `by` reveals it."""
    cards = list(adventure.cards)
    steps = list(adventure.steps)
    if in_outcome:
        steps[by] = replace(steps[by], reveals=[*steps[by].reveals, card])
    else:
        cards[by] = replace(cards[by], shows=[*cards[by].shows, Spot(card=card)])
    return replace(adventure, cards=cards, steps=steps)


def with_numbers(adventure: Adventure, numbers: Mapping[str, int], keypads: Mapping[str, int]) -> Adventure:
    """Returns a copy in which cards and modifiers have these numbers, which are keyed by name."""
    cards = [
        replace(card, number=numbers.get(card.name, card.number), keypad=keypads.get(card.name, card.keypad))
        for card in adventure.cards
    ]
    modifiers = [replace(each, value=numbers.get(each.name, each.value)) for each in adventure.modifiers]
    return replace(adventure, cards=cards, modifiers=modifiers)
