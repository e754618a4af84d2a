"""What a play log says of its game, so that a report can be made of the log alone.

templates/app/rules/legend.js is its twin.
"""

from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.record import LoggedQuestion, Move
from lockwright.runtime.text.emphasis import plain


def logged_questions(adventure: Adventure) -> list[LoggedQuestion]:
    """Returns every question of a game, as a log lists them."""
    questions = []
    for lock in adventure.puzzles:
        asked = {each.number: each for step in lock.solutions[:1] for each in adventure.steps[step].asked}
        questions += [LoggedQuestion(lock.name, each.number, each.label, plain(each.text)) for each in asked.values()]
    return questions


def logged_cards(adventure: Adventure, moves: list[Move]) -> dict[str, str]:
    """Returns the cards that these moves name, and the locks that ask questions, as they are printed:
    "The oven (65)".
    """
    names = {move.target for move in moves} | {question.lock for question in logged_questions(adventure)}
    cards = (card for card in adventure.cards if card.name in names and card.title)
    return {card.name: f"{plain(card.title)} ({card.label})" for card in cards}
