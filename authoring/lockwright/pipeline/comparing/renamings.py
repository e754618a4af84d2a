"""Telling which of the names that have gone from a game are among those that are new in it."""

from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.text.plain import fold


def renamings_between(old: AnyGame, new: AnyGame) -> dict[str, str]:
    """Returns the new name of each card, button or modifier that seems only to have been renamed.

    Two go together if nothing else that has gone or come shares one of their marks. The surest marks are tried first.
    """
    before = _marks(old)
    after = _marks(new)
    both = set(map(fold, before)) & set(map(fold, after))
    gone = {name: marks for name, marks in before.items() if fold(name) not in both}
    come = {name: marks for name, marks in after.items() if fold(name) not in both}
    renamed = {}
    for mark in sorted({mark for marks in gone.values() for mark in marks}):
        olds, news = ([name for name, marks in each.items() if mark in marks] for each in (gone, come))
        if len(olds) == len(news) == 1:
            renamed[olds[0]] = news[0]
            del gone[olds[0]], come[news[0]]
    return renamed


def _marks(game: AnyGame) -> dict[str, set[tuple[int, str]]]:
    """Returns what each named thing can be known by, each mark with its rank."""
    marks = {card.name: {(1, f"{card.number} {card.title}")} for card in game.cards}
    for card in (card for card in game.cards if card.title):
        marks[card.name].add((2, card.title))
    if not isinstance(game, Adventure):
        return marks
    for lock in (puzzle for puzzle in game.puzzles if puzzle.solutions):
        opens = sorted(game.cards[card].name for step in lock.solutions for card in game.steps[step].reveals)
        clues = sorted(game.cards[card].name for step in lock.solutions for card in game.steps[step].needs)
        own = marks.setdefault(lock.name, {(2, lock.title or "a button")})
        own.add((3, f"{opens} {[name for name in clues if name != lock.name]}"))
    for modifier in game.modifiers:
        marks[modifier.name] = {(4, f"{modifier.colour} {modifier.value}"), (5, modifier.colour)}
    return marks
