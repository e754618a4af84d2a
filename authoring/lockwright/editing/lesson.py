"""Changing, adding and removing a lesson's questions. Only the cards that an edit touches change."""

import re
from typing import NamedTuple

from lockwright.editing import CannotEdit, cards, naming
from lockwright.editing.editable_source import EditableSource, Place
from lockwright.findings import Document, Findings, Phrase, Span
from lockwright.lessons.cards import lock_of, numbers_in_a_row, question_card, stresses_part_of_a_word
from lockwright.lessons.locks import MOST_QUESTIONS, fit_on_one_card
from lockwright.puzzles.wording import puzzle_words
from lockwright.questions.entries import by_number
from lockwright.questions.ordering import LETTERS
from lockwright.questions.question import Question, as_data, from_source
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.paths import is_inside
from lockwright.source.model.question import CardQuestion
from lockwright.source.yaml.nodes import nodes_of


class QuestionOnCard(NamedTuple):
    """A question, and where the source has it."""

    question: Question
    card: str
    position: int


def questions_of(editable: EditableSource) -> list[QuestionOnCard]:
    """Returns a lesson's questions, in the order of their numbers."""
    placed = [each for card in editable.get(["cards"]) or () for each in _questions_on(editable, card)]
    return sorted(placed, key=lambda each: by_number(each.question))


def _questions_on(editable: EditableSource, card: str) -> list[QuestionOnCard]:
    placed = []
    for position, data in enumerate(editable.get(["cards", card, "questions"]) or ()):
        question = from_source(CardQuestion.read(nodes_of(data, Span(Document(""))), Findings()))
        art = editable.file.parent / str(editable.get(["cards", card, "art"]) or "")
        if position == 0 and art.is_file() and is_inside(art, editable.file.parent):
            question.picture = art.read_bytes()
            question.alt = str(editable.get(["cards", card, "alt"]) or "")
        placed.append(QuestionOnCard(question, card, position))
    return placed


def question_locks(editable: EditableSource) -> list[str]:
    """Returns the names of the machines that ask questions."""
    return [
        name for name in editable.get(["cards"]) or () if editable.get(["cards", name, "widget", "kind"]) == "questions"
    ]


def _cards_of(editable: EditableSource, lock: str) -> list[str]:
    """Returns the cards whose questions this lock asks."""
    named = [lock, *(editable.get(["cards", lock, "solutions", 0, "needs"]) or ())]
    return [card for card in dict.fromkeys(named) if editable.get(["cards", card, "questions"])]


def _lock_for(editable: EditableSource, card: str) -> str:
    """Returns the lock that asks the questions on this card, or "" if none does."""
    return next((lock for lock in question_locks(editable) if fold(card) in map(fold, _cards_of(editable, lock))), "")


def find(editable: EditableSource, number: str) -> QuestionOnCard:
    """Returns the question that has this number, with its card. Raises CannotEdit if there is none."""
    for placed in questions_of(editable):
        if placed.question.number == number:
            return placed
    raise CannotEdit(Phrase("Question {number} has been removed or renumbered meanwhile.", number=number))


def change_question(editable: EditableSource, number: str, question: Question) -> None:
    """Replaces a question. It stays on its card, unless it has outgrown that."""
    old = find(editable, number)
    if question.number != number:
        _refuse_a_taken_number(editable, question.number)
    mates = [each.question for each in _questions_on(editable, old.card) if each.position != old.position]
    lock = _lock_for(editable, old.card)
    if lock and mates and fit_on_one_card([*mates, old.question]) and not fit_on_one_card([*mates, question]):
        naming.remove(editable, ["cards", old.card, "questions", old.position])
        _add_card(editable, lock, question)
        return
    editable.set(["cards", old.card, "questions", old.position], as_data(question))
    _dress(editable, old.card, question, old.question.picture)


def add_question(editable: EditableSource, question: Question) -> None:
    """Adds a question to a lesson, on a card that has room for it or else on a new one.

    It goes to the lock with fewest questions, among those that are answered as it is (typed, or by a code) if there are
    any. If every lock is full, it gets a new lock. Raises CannotEdit if its number is taken, or no lock asks questions.
    """
    numbers = [int(each.question.number) for each in questions_of(editable) if each.question.number.isdecimal()]
    question.number = question.number or str(max(numbers, default=0) + 1)
    _refuse_a_taken_number(editable, question.number)
    shares = {
        lock: {card: [each.question for each in _questions_on(editable, card)] for card in _cards_of(editable, lock)}
        for lock in question_locks(editable)
    }
    if not shares:
        raise CannotEdit(Phrase("This game has no lock that asks questions."))

    def unfitness(lock: str) -> tuple[bool, bool, int]:
        own = [each for share in shares[lock].values() for each in share]
        is_unlike = any((each.asked == "typed") != (question.asked == "typed") for each in own)
        return len(own) >= MOST_QUESTIONS, is_unlike, len(own)

    lock = min(shares, key=unfitness)
    if unfitness(lock)[0]:
        _add_card(editable, _add_lock_inside(editable, lock), question)
    elif card := next((card for card, own in shares[lock].items() if fit_on_one_card([*own, question])), None):
        editable.set(["cards", card, "questions", len(shares[lock][card])], as_data(question))
        _dress(editable, card, question, b"")
    else:
        _add_card(editable, lock, question)


def remove_question(editable: EditableSource, number: str) -> None:
    """Removes a question. Raises CannotEdit if it is the lesson's last.

    A card that is left with no question goes, unless it is the lock itself. A lock that has none left on any card
    becomes a puzzle of lights, so that the story still holds.
    """
    old = find(editable, number)
    if len(questions_of(editable)) == 1:
        raise CannotEdit(Phrase("A lesson needs at least one question. Add another first."))
    lock = _lock_for(editable, old.card)
    naming.remove(editable, ["cards", old.card, "questions", old.position])
    if not lock or editable.get(["cards", old.card, "questions"]):
        return
    if old.card != lock:
        needs: Place = ["cards", lock, "solutions", 0, "needs"]
        editable.set(needs, [card for card in editable.get(needs) if fold(card) != fold(old.card)] or None)
        naming.remove(editable, ["cards", old.card])
    if not _cards_of(editable, lock):
        editable.set(["cards", lock, "widget"], {"kind": "lights", "level": 1})
        editable.set(["cards", lock, "text"], _words(editable)["lesson_machine"])


def is_lenient(editable: EditableSource) -> bool:
    """Whether the lesson's locks let small slips of spelling through."""
    flags = (editable.get(["cards", lock, "widget", "near"]) for lock in question_locks(editable))
    return any(fold(str(flag)) in ("true", "yes", "on") for flag in flags)


def set_leniency(editable: EditableSource, is_on: bool) -> None:
    """Says for all of a lesson's locks whether they let small slips of spelling through."""
    for lock in question_locks(editable):
        editable.set(["cards", lock, "widget", "near"], is_on or None)


def _words(editable: EditableSource) -> dict[str, str]:
    return puzzle_words(str(editable.get(["language"]) or "en"))


def _refuse_a_taken_number(editable: EditableSource, number: str) -> None:
    if not number or any(each.question.number == number for each in questions_of(editable)):
        raise CannotEdit(Phrase("Give this question a number of its own. “{number}” will not do.", number=number))


def _dress(editable: EditableSource, card: str, question: Question, old_picture: bytes) -> None:
    """Gives the card what its question needs: its picture, and leave to stress part of a word."""
    if question.picture and question.picture != old_picture:
        cards.attach(editable, ["cards", card, "art"], f"{card}-question", question.picture)
    elif old_picture and not question.picture:
        editable.set(["cards", card, "art"], None)
    if question.picture or old_picture:
        editable.set(["cards", card, "alt"], question.alt if question.picture else None)
    allowed = editable.get(["cards", card, "allow"]) or []
    if stresses_part_of_a_word(question) and "stray-star" not in allowed:
        editable.set(["cards", card, "allow"], [*allowed, "stray-star"])


def _add_card(editable: EditableSource, lock: str, question: Question) -> None:
    name = next(f"{lock}-{letter}" for letter in LETTERS if not naming.is_defined(editable, f"{lock}-{letter}"))
    title = str(editable.get(["cards", lock, "title"]) or "")
    name = cards.add(editable, ["cards"], name, question_card(title, [question]), near=lock)
    _dress(editable, name, question, b"")
    shown = editable.get(["cards", lock, "shows"]) or {}
    taken = [[float(each) for each in (spot or {}).get("at", ())] for spot in shown.values()]
    spots = numbers_in_a_row(list(LETTERS[: len(shown) + 1])).values()
    editable.set(["cards", lock, "shows", name], next(spot for spot in spots if spot["at"] not in taken))
    solution: Place = ["cards", lock, "solutions", 0]
    editable.set([*solution, "needs"], [*(editable.get([*solution, "needs"]) or ()), name])
    editable.set([*solution, "discards", name], {})
    _make_room_for_numbers(editable)


def _add_lock_inside(editable: EditableSource, outer: str) -> str:
    """Adds a lock that the app hands out when this one opens. The new lock then gives what the other gave."""
    card = editable.get(["cards", outer])
    titles = {editable.get(["cards", name, "title"]) for name in editable.get(["cards"])}
    thing = re.sub(r" \([A-Z]\)$", "", str(card.get("title", "")))
    title = next((own for letter in LETTERS[1:] if (own := f"{thing} ({letter.upper()})") not in titles), thing)
    looks = {key: card[key] for key in ("type", "art", "alt", "focus") if key in card}
    name = cards.add(editable, ["cards"], f"lock-{len(question_locks(editable)) + 1}", looks | {"title": title}, outer)
    reveals: Place = ["cards", outer, "solutions", 0, "reveals"]
    keys = lock_of(name, [], card["widget"], editable.get(reveals), _words(editable))
    for key, value in (keys | {"text": _words(editable)["lesson_lock"]}).items():
        editable.set(["cards", name, key], value)
    editable.set(reveals, [name])
    return name


def _make_room_for_numbers(editable: EditableSource) -> None:
    """Widens the range of numbers. In a crowded one, a new card would push printed ones to other numbers."""
    ends = re.fullmatch(r"([0-9]+)-([0-9]+)", str(editable.get(["numbers"]) or "1-99"))
    count = len(editable.get(["cards"]))
    if ends and int(ends[2]) - int(ends[1]) < 1.4 * count:
        editable.set(["numbers"], f"{ends[1]}-{int(ends[1]) + 3 * count}")
