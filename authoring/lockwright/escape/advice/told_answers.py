"""Texts that say what the answer is: a hint that says it wrongly, and a lock that gives it away.

Both must be quiet on right games. So a hint counts only where it plainly states an answer, and a sum only where it
stands by itself.
"""

import math
import re
from collections.abc import Iterator

from lockwright.escape.design import Design
from lockwright.escape.lowering.answer_formulas import answer_of
from lockwright.escape.narrator import Narrator
from lockwright.findings import Findings, Phrase, Span
from lockwright.runtime.answers.quantities import is_near
from lockwright.runtime.escape.adventure import Adventure, Card, Puzzle
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.source.model import escape as source

_NOUN = "answer|code|solution|password|word|combination|réponse|mot de passe|antwort|lösung|passwort|respuesta|código"
_IS = r"is|est|ist|lautet|es|:|="
_VERB = "enter|type|try|key in|it is|it['’]s|that['’]s|gives?|makes?|tapez|entrez|c['’]est|tippt|escribid|take card"
_NUMBER = r"[-−]?[0-9]+(?:[.,/ -][0-9]+)*"
_END = r"[”\"'»]?\s*(?:[.!]\s|[.!]?$)"
_SUM = (
    r"(?<![\w.,^/)])(?<![-+−×*/÷=] )([0-9]{1,9}(?: ?[+−×] ?[0-9]{1,9}| [-*x] [0-9]{1,9})+)"
    r" ?= ?([0-9]{1,9})(?![\w/^…?]|[.,][0-9]| ?[-+−×*÷=(]| mod)"
)
_SUM_IN_WORDS = (
    r"(?<![\w.,] )(?<![\w.,])([0-9]{1,9}) (?:and|plus) ([0-9]{1,9})"
    r" (?:makes?|is|equals) ([0-9]{1,9})(?![\w/]|[.,][0-9])"
)
_NO_ANSWER = (
    r"(?i).*(ed|en|ing)|here|there|above|below|near|short|long|easy|simple|obvious|backwards?|english|latin|french"
)


def report_told_answers(design: Design, adventure: Adventure, findings: Findings) -> None:
    """Reports hints and sums that disagree with the game, and locks that have their own answer on them."""
    narrator = Narrator(adventure)
    for lock, part in zip(adventure.puzzles, (*design.cards, *design.scenario.buttons.values()), strict=True):
        for text, span in _texts(adventure, lock, part):
            for written, total in _false_sums(plain(text)) if re.search("[0-9]", text) else ():
                message = Phrase("this text says that {sum}, and that sum is {total}", sum=written, total=total)
                hint = Phrase("mend it; write `{name}` for a card's number, so that it follows")
                findings.add("hint-disagrees", span, message, hint, [lock.name])
        if not lock.solutions or not controls_of(lock.widget).is_typed:
            continue
        answers = [answer_of(adventure.steps[step], lock, adventure.cards) for step in lock.solutions]
        if part.hints and (stated := _wrongly_stated(adventure, lock, plain(lock.hints[-1]), answers)):
            message = Phrase("this hint gives {stated}, and the answer is {answer}", stated=stated, answer=answers[-1])
            hint = Phrase("write `{{={name}}}` there, which always prints the answer", name=lock.name)
            findings.add("hint-disagrees", part.hints[-1].span, message, hint, [lock.name])
        for key, text in (("title", lock.title), ("text", lock.text if isinstance(lock, Card) else "")):
            for answer in (answer for answer in answers if answer and _stands_alone(answer, plain(text))):
                message = Phrase(
                    "{lock} has its own answer, {answer}, printed on it", lock=narrator.puzzle(lock.name), answer=answer
                )
                hint = Phrase("reword it; if this is meant, add `allow: [answer-printed]`")
                findings.add("answer-printed", part.where(key), message, hint, [lock.name])


def _texts(adventure: Adventure, lock: Puzzle, part: source.CardOrButton) -> Iterator[tuple[str, Span]]:
    yield from zip(lock.hints, (hint.span for hint in part.hints), strict=False)
    if isinstance(lock, Card):
        yield lock.text, part.where("text")
    for step, solution in zip(lock.solutions, part.solutions, strict=True):
        yield adventure.steps[step].says, solution.where("says")


def _false_sums(text: str) -> Iterator[tuple[str, int]]:
    for found in re.finditer(_SUM, text):
        terms = re.findall(r"([-+−]?) ?([0-9]+(?: ?[×*x] ?[0-9]+)*)", found[1])
        total = sum(
            (1 if sign in "+" else -1) * math.prod(map(int, re.findall("[0-9]+", term))) for sign, term in terms
        )
        if total != int(found[2]):
            yield found[0], total
    for found in re.finditer(_SUM_IN_WORDS, text):
        if int(found[3]) not in (int(found[1]) + int(found[2]), int(found[1] + found[2])):
            yield found[0], int(found[1]) + int(found[2])


def _is_answer(adventure: Adventure, lock: Puzzle, typed: str) -> bool:
    try:
        entered = controls_of(lock.widget).canonical(typed if lock.widget else re.sub("[-,]", "", typed))
    except NoAnswer:
        return False
    steps = (adventure.steps[step] for step in lock.solutions)
    return any(is_near(entered, answer, step.within) for step in steps for answer in step.answers)


def _wrongly_stated(adventure: Adventure, lock: Puzzle, hint: str, answers: list[str]) -> str:
    """Returns what the hint gives as the answer, if it has the right one nowhere."""
    is_word = controls_of(lock.widget).takes_words
    words = re.findall(r"\w+" if is_word else _NUMBER, hint)
    if any(_places(answer, hint) for answer in answers) or any(_is_answer(adventure, lock, word) for word in words):
        return ""
    if is_word:
        found = re.search(rf"(?i)(?:\b(?:{_NOUN}) ?(?:{_IS})|\b(?:enter|type):?) [“\"'«]? ?(\w+){_END}", hint)
        return found[1] if found and (found[1].isupper() or not re.fullmatch(_NO_ANSWER, found[1])) else ""
    if not adventure.steps[lock.solutions[0]].answers:
        found = re.search(rf"(?i)\b(?:take (?:card )?|(?:{_NOUN}) (?:{_IS}) (?:card )?)([0-9]+){_END}", hint)
        return found[1] if found else ""
    for found in re.finditer(
        rf"(?i)(?:^|(\b(?:{_NOUN}) ?(?:{_IS}))|\b(?:{_VERB})|[:=]) ?[“\"'«]?({_NUMBER})(?: ?\w{{1,3}})?{_END}", hint
    ):
        is_as_long = any(len(re.sub(r"\D", "", found[2])) == len(answer) > 2 for answer in answers)
        if found[1] or is_as_long:
            return found[2]
    return ""


def _places(answer: str, text: str) -> list[re.Match[str]]:
    if answer.casefold() not in text.casefold():
        return []
    return list(re.finditer(rf"(?i)(?<!\w)(?<![0-9][.,:]){re.escape(answer)}(?!\w|[.,:][0-9])", text))


def _stands_alone(answer: str, text: str) -> bool:
    """Whether the text has the answer by itself, and not as one of several choices."""
    places = _places(answer, text)
    if places and re.search("[0-9]", answer):
        return len(set(re.findall("[0-9]+", text)) - set(re.findall("[0-9]+", answer))) == 0
    between = r"\s*(?:[,/|·;]|\b(?:or|ou|oder|o)\b)\s*"
    for found in places:
        before = text[: found.start()]
        after = text[found.end() :]
        is_an_item = (
            re.search(r"(?:^|\n|\s)(?:[-•]|\w[).]) $", before)
            and len(re.findall(r"(?:^|\s)(?:[-•]|\w[).]) ", text)) > 1
        )
        is_listed = re.search(rf"\w{between}(?:\w+ )?$", before) or re.match(rf"{between}\w", after)
        if is_an_item or (is_listed and (re.search(r"[/|·]|\b(or|ou|oder|o)\b", text) or text.count(",") > 1)):
            return False
    return bool(places) and len(answer) > 1
