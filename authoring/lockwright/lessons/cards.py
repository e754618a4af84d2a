"""The cards of a lock that asks questions, as a source has them. `compose` and the studio's edits both write these."""

from collections.abc import Mapping

from lockwright.findings import Document, Findings, Span
from lockwright.questions.checking import printed_texts
from lockwright.questions.question import Question, as_data
from lockwright.runtime.shape import KeyedData
from lockwright.source.texts import warn_of_stray_stars
from lockwright.source.yaml.nodes import Scalar


def question_card(title: str, questions: list[Question], art: str = "") -> KeyedData:
    """Returns the keys of a card that has these questions on it."""
    card: KeyedData = {"title": title, "art": art, "alt": questions[0].alt, "questions": list(map(as_data, questions))}
    card["allow"] = ["stray-star"] if any(map(stresses_part_of_a_word, questions)) else []
    return {key: value for key, value in card.items() if value}


def stresses_part_of_a_word(question: Question) -> bool:
    """Whether the question stresses part of a word.

    The teacher has seen that, in her own tool or in the table, so it is meant.
    """
    findings = Findings()
    for text in (*printed_texts(question), question.hint, question.explanation):
        warn_of_stray_stars(Scalar(text, Span(Document(""))), "", findings)
    return bool(findings)


def lock_of(name: str, cards: list[str], widget: KeyedData, prize: str, words: Mapping[str, str]) -> KeyedData:
    """Returns the keys of a lock that asks the questions on these cards.

    With no cards, its widget is a machine that moves.
    """
    solution = {"needs": cards, "says": words["lesson_opens"], "reveals": prize, "discards": [name, *cards]}
    return {
        "text": words["lesson_lock" if cards else "lesson_machine"],
        "shows": numbers_in_a_row(cards),
        "widget": widget,
        "solutions": [{key: value for key, value in solution.items() if value}],
    }


def numbers_in_a_row(names: list[str]) -> KeyedData:
    """Returns the spots of these cards' numbers.

    The numbers of a lock's cards stand at the foot of its picture, where they hide nothing of it.
    """
    return {
        name: {"at": [round(0.2 + 0.2 * (n % 4), 2), round(0.88 - 0.16 * (n // 4), 2)], "style": "disc"}
        for n, name in enumerate(names)
    }
