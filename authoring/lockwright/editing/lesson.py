"""Changing, adding and removing a lesson's questions. Only the cards that an edit touches change."""

import re
from typing import NamedTuple

from lockwright.editing import CannotEdit, cards, naming
from lockwright.editing.manuscript import Manuscript, Place
from lockwright.findings import Document, Findings, Phrase, Span
from lockwright.lessons.cards import lock_of, numbers_in_a_row, question_card, stresses_part_of_a_word
from lockwright.lessons.locks import MOST_QUESTIONS, fit_on_one_card
from lockwright.puzzles.telling import puzzle_words
from lockwright.questions.entries import by_number
from lockwright.questions.ordering import LETTERS
from lockwright.questions.question import Question, as_data, from_source
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.paths import is_inside
from lockwright.source.model.question import CardQuestion
from lockwright.source.yaml.nodes import nodes_of


class Placed(NamedTuple):
    """A question, and where the source has it."""

    question: Question
    card: str
    position: int


def questions_of(manuscript: Manuscript) -> list[Placed]:
    """In the order of their numbers."""
    placed = [each for card in manuscript.get(["cards"]) or () for each in _questions_on(manuscript, card)]
    return sorted(placed, key=lambda each: by_number(each.question))


def _questions_on(manuscript: Manuscript, card: str) -> list[Placed]:
    placed = []
    for position, data in enumerate(manuscript.get(["cards", card, "questions"]) or ()):
        question = from_source(CardQuestion.read(nodes_of(data, Span(Document(""))), Findings()))
        art = manuscript.file.parent / str(manuscript.get(["cards", card, "art"]) or "")
        if position == 0 and art.is_file() and is_inside(art, manuscript.file.parent):
            question.picture = art.read_bytes()
            question.alt = str(manuscript.get(["cards", card, "alt"]) or "")
        placed.append(Placed(question, card, position))
    return placed


def question_locks(manuscript: Manuscript) -> list[str]:
    return [
        name
        for name in manuscript.get(["cards"]) or ()
        if manuscript.get(["cards", name, "widget", "kind"]) == "questions"
    ]


def _cards_of(manuscript: Manuscript, lock: str) -> list[str]:
    """The cards whose questions this lock asks."""
    named = [lock, *(manuscript.get(["cards", lock, "solutions", 0, "needs"]) or ())]
    return [card for card in dict.fromkeys(named) if manuscript.get(["cards", card, "questions"])]


def _lock_for(manuscript: Manuscript, card: str) -> str:
    """The lock that asks the questions on this card, or "" if none does."""
    return next(
        (lock for lock in question_locks(manuscript) if fold(card) in map(fold, _cards_of(manuscript, lock))), ""
    )


def find(manuscript: Manuscript, number: str) -> Placed:
    for placed in questions_of(manuscript):
        if placed.question.number == number:
            return placed
    raise CannotEdit(Phrase("Question {number} has been removed or renumbered meanwhile.", number=number))


def change_question(manuscript: Manuscript, number: str, question: Question) -> None:
    """It stays on its card, unless it has outgrown that."""
    old = find(manuscript, number)
    if question.number != number:
        _refuse_a_taken_number(manuscript, question.number)
    mates = [each.question for each in _questions_on(manuscript, old.card) if each.position != old.position]
    lock = _lock_for(manuscript, old.card)
    if lock and mates and fit_on_one_card([*mates, old.question]) and not fit_on_one_card([*mates, question]):
        naming.remove(manuscript, ["cards", old.card, "questions", old.position])
        _add_card(manuscript, lock, question)
        return
    manuscript.set(["cards", old.card, "questions", old.position], as_data(question))
    _dress(manuscript, old.card, question, old.question.picture)


def add_question(manuscript: Manuscript, question: Question) -> None:
    """It goes to the lock that has fewest questions, and onto a card of that lock if one has room."""
    numbers = [int(each.question.number) for each in questions_of(manuscript) if each.question.number.isdecimal()]
    question.number = question.number or str(max(numbers, default=0) + 1)
    _refuse_a_taken_number(manuscript, question.number)
    shares = {
        lock: {
            card: [each.question for each in _questions_on(manuscript, card)] for card in _cards_of(manuscript, lock)
        }
        for lock in question_locks(manuscript)
    }
    if not shares:
        raise CannotEdit(Phrase("This game has no lock that asks questions."))

    def unfitness(lock: str) -> tuple[bool, bool, int]:
        own = [each for share in shares[lock].values() for each in share]
        is_unlike = any((each.asked == "typed") != (question.asked == "typed") for each in own)
        return len(own) >= MOST_QUESTIONS, is_unlike, len(own)

    lock = min(shares, key=unfitness)
    if unfitness(lock)[0]:
        _add_card(manuscript, _add_lock_inside(manuscript, lock), question)
    elif card := next((card for card, own in shares[lock].items() if fit_on_one_card([*own, question])), None):
        manuscript.set(["cards", card, "questions", len(shares[lock][card])], as_data(question))
        _dress(manuscript, card, question, b"")
    else:
        _add_card(manuscript, lock, question)


def remove_question(manuscript: Manuscript, number: str) -> None:
    """A card that is left empty goes. A lock that is left with no question becomes a machine that moves."""
    old = find(manuscript, number)
    if len(questions_of(manuscript)) == 1:
        raise CannotEdit(Phrase("A lesson needs at least one question. Add another first."))
    lock = _lock_for(manuscript, old.card)
    naming.remove(manuscript, ["cards", old.card, "questions", old.position])
    if not lock or manuscript.get(["cards", old.card, "questions"]):
        return
    if old.card != lock:
        needs: Place = ["cards", lock, "solutions", 0, "needs"]
        manuscript.set(needs, [card for card in manuscript.get(needs) if fold(card) != fold(old.card)] or None)
        naming.remove(manuscript, ["cards", old.card])
    if not _cards_of(manuscript, lock):
        manuscript.set(["cards", lock, "widget"], {"kind": "lights", "level": 1})
        manuscript.set(["cards", lock, "text"], _words(manuscript)["lesson_machine"])


def is_lenient(manuscript: Manuscript) -> bool:
    flags = (manuscript.get(["cards", lock, "widget", "near"]) for lock in question_locks(manuscript))
    return any(fold(str(flag)) in ("true", "yes", "on") for flag in flags)


def set_leniency(manuscript: Manuscript, is_on: bool) -> None:
    for lock in question_locks(manuscript):
        manuscript.set(["cards", lock, "widget", "near"], is_on or None)


def _words(manuscript: Manuscript) -> dict[str, str]:
    return puzzle_words(str(manuscript.get(["language"]) or "en"))


def _refuse_a_taken_number(manuscript: Manuscript, number: str) -> None:
    if not number or any(each.question.number == number for each in questions_of(manuscript)):
        raise CannotEdit(Phrase("Give this question a number of its own. “{number}” will not do.", number=number))


def _dress(manuscript: Manuscript, card: str, question: Question, old_picture: bytes) -> None:
    """Gives the card what its question needs: its picture, and leave to stress part of a word."""
    if question.picture and question.picture != old_picture:
        cards.attach(manuscript, ["cards", card, "art"], f"{card}-question", question.picture)
    elif old_picture and not question.picture:
        manuscript.set(["cards", card, "art"], None)
    if question.picture or old_picture:
        manuscript.set(["cards", card, "alt"], question.alt if question.picture else None)
    allowed = manuscript.get(["cards", card, "allow"]) or []
    if stresses_part_of_a_word(question) and "stray-star" not in allowed:
        manuscript.set(["cards", card, "allow"], [*allowed, "stray-star"])


def _add_card(manuscript: Manuscript, lock: str, question: Question) -> None:
    name = next(f"{lock}-{letter}" for letter in LETTERS if not naming.is_defined(manuscript, f"{lock}-{letter}"))
    title = str(manuscript.get(["cards", lock, "title"]) or "")
    name = cards.add(manuscript, ["cards"], name, question_card(title, [question]), near=lock)
    _dress(manuscript, name, question, b"")
    shown = manuscript.get(["cards", lock, "shows"]) or {}
    taken = [[float(each) for each in (spot or {}).get("at", ())] for spot in shown.values()]
    spots = numbers_in_a_row(list(LETTERS[: len(shown) + 1])).values()
    manuscript.set(["cards", lock, "shows", name], next(spot for spot in spots if spot["at"] not in taken))
    solution: Place = ["cards", lock, "solutions", 0]
    manuscript.set([*solution, "needs"], [*(manuscript.get([*solution, "needs"]) or ()), name])
    manuscript.set([*solution, "discards", name], {})
    _make_room_for_numbers(manuscript)


def _add_lock_inside(manuscript: Manuscript, outer: str) -> str:
    """A new lock, which the app hands out when this one opens. It then gives what that gave."""
    card = manuscript.get(["cards", outer])
    titles = {manuscript.get(["cards", name, "title"]) for name in manuscript.get(["cards"])}
    thing = re.sub(r" \([A-Z]\)$", "", str(card.get("title", "")))
    title = next((own for letter in LETTERS[1:] if (own := f"{thing} ({letter.upper()})") not in titles), thing)
    looks = {key: card[key] for key in ("type", "art", "alt", "focus") if key in card}
    name = cards.add(
        manuscript, ["cards"], f"lock-{len(question_locks(manuscript)) + 1}", looks | {"title": title}, outer
    )
    reveals: Place = ["cards", outer, "solutions", 0, "reveals"]
    keys = lock_of(name, [], card["widget"], manuscript.get(reveals), _words(manuscript))
    for key, value in (keys | {"text": _words(manuscript)["lesson_lock"]}).items():
        manuscript.set(["cards", name, key], value)
    manuscript.set(reveals, [name])
    return name


def _make_room_for_numbers(manuscript: Manuscript) -> None:
    """In a crowded range, a new card would push printed ones to other numbers."""
    ends = re.fullmatch(r"([0-9]+)-([0-9]+)", str(manuscript.get(["numbers"]) or "1-99"))
    count = len(manuscript.get(["cards"]))
    if ends and int(ends[2]) - int(ends[1]) < 1.4 * count:
        manuscript.set(["numbers"], f"{ends[1]}-{int(ends[1]) + 3 * count}")
