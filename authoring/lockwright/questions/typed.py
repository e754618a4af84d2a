"""A quiz as people type it, and Moodle's Aiken format, which is one such way.

    1. Which is a planet?        Which is a planet?        Q: Which planet is red?
       a) Mars *                 A. Mars                   A: Mars
       b) Atlas                  B. Atlas
                                 ANSWER: A

The answers may also stand together at the end, under a heading.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from lockwright.findings import Phrase
from lockwright.questions.question import CannotUse, Listed, Question, truth_of

_NUMBERED = re.compile(
    r"(?i)(?:q(?:uestion)?|frage|pregunta)? ?\(?([0-9]{1,3}) ?(?:[.):](?![0-9])"
    r"|\t|[-–] )\s*(.*)|(?:q|question|frage|pregunta) ?[:.]\s*(.+)"
)
_A_SUM = re.compile(r"[0-9]+(?: ?[-–] | : )(?:[0-9(]|[a-z]\b.*=)")  # `10 - 4 = ?` is no tenth question
_LETTERED = re.compile(r"([*✓✔✅]\s*)?\(?([a-jA-J])(?:[)\]]\s*|[.:]\s+)(.+)")
_BULLETED = re.compile(r"(?:[-•◦○▪·o]\s+)?(\[[ xX]?\]|[☐☑☒])\s*(.+)|([-–•◦○▪·*✓✔✅]|o(?=\t))\s+(.+)")
_ANSWER_IS = (
    r"(?:correct |right |bonne |richtige )?(?:answers?|ans|solution"
    r"|correct|réponse|antwort|lösung|respuesta(?: correcta)?)"
)
_ANSWER = re.compile(rf"(?i)(?:{_ANSWER_IS}\.? ?[:=–-]|[ar] ?:)\s*(.*)")
_AT_ITS_END = re.compile(rf"(?i)(.+?)\s+[(\[]?{_ANSWER_IS} ?:\s*(.+?)[)\]]?|(.+\?)\s+(?:->|→|=>|[-–—=])\s+(.+)")
_TICK = re.compile(
    r"(?i)\s*(?:[✓✔✅]|(?:<-+|←)? ?[(\[](?:correct|right|(?<=\s.)x|juste|richtig"
    r"|correcta)[)\]]|(?:<-+|←) ?(?:correct|right))$|\s+\*$"
)
_KEY = re.compile(
    r"(?i)(answers?( key| sheet)?|key|solutions?|réponses|corrigé|lösungen|antworten|respuestas|soluciones) ?:?"
)
_IN_A_ROW = re.compile(r"(?:^|\s+)(?=\*?\(?[a-jA-J]\)\s)")


@dataclass
class _Choice:
    letter: str
    text: str
    is_marked: bool
    bullet: str = ""
    is_doubtful: bool = False  # its star touches it, as in `char*`


@dataclass
class _Block:
    line: int
    number: str
    text: str
    choices: list[_Choice] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)


def is_like(text: str) -> bool:
    return True


def has_its_signs(text: str) -> bool:
    """Choices or answers on lines of their own. A word processor puts a tab after each number, as columns have."""
    lines = [line.strip() for line in text.split("\n")]
    return sum(
        bool(_LETTERED.fullmatch(line) or _ANSWER.fullmatch(line) or _BULLETED.fullmatch(line)) for line in lines
    ) * 4 > sum(map(bool, lines))


def read(text: str, file: Path, listed: Listed) -> None:
    lines = [line.replace("\u00a0", " ").strip() for line in text.split("\n")]
    start = next(
        (n for n, line in enumerate(lines) if n and _KEY.fullmatch(line) and _has_key_below(lines, n)), len(lines)
    )
    blocks = _blocks(lines[:start])
    _add_key(blocks, lines, start + 1, listed)
    for position, block in enumerate(blocks):
        if not (block.choices or block.answers) and (found := _AT_ITS_END.fullmatch(block.text)):
            block.text, block.answers = found[1] or found[3], [found[2] or found[4]]
        is_bare = not (block.choices or block.answers or block.number)
        is_heading = "?" not in block.text and (position == 0 or re.fullmatch(r"(\S+ ){0,5}\S*[^\s.!_]", block.text))
        if not (is_bare and is_heading and blocks[position + 1 :]):
            with listed.reading(block.line) as question:
                _fill(question, block)


def _has_key_below(lines: list[str], heading: int) -> bool:
    return bool(re.match(r"[0-9]", next((line for line in lines[heading + 1 :] if line), "")))


def _blocks(lines: list[str]) -> list[_Block]:
    blocks: list[_Block] = []
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        last, follows = blocks[-1] if blocks else None, number > 1 and bool(lines[number - 2])
        is_open = last is not None and not last.answers
        answer = _ANSWER.fullmatch(line)
        if answer and line[:2] == "A:" and any(each.startswith("B:") for each in lines[number : number + 2]):
            answer = None
        if last and answer and (is_open or follows):
            last.answers.append(answer[1])
        elif last and is_open and (choices := _choices(line, len(last.choices))):
            last.choices += choices
        elif (numbered := _NUMBERED.fullmatch(line)) and not _A_SUM.match(line):
            head, *rest = _IN_A_ROW.split(numbered[2] or numbered[3] or "", maxsplit=1)
            choices = _choices(rest[0], 0) if rest else []
            whole = head if choices[1:] else numbered[2] or numbered[3] or ""
            blocks.append(_Block(number, numbered[1] or "?", whole, choices if choices[1:] else []))
        elif last and is_open and follows and last.choices and line[0].islower():
            more = _choice(last.choices[-1].letter, f"{last.choices[-1].text} {line}", last.choices[-1].is_marked)
            last.choices[-1] = more
        elif last and is_open and not last.choices and (not last.text or (follows and (last.number or blocks[1:]))):
            last.text = f"{last.text}\n{line}".strip()
        else:
            blocks.append(_Block(number, "", line))
    return blocks


def _choices(line: str, so_far: int) -> list[_Choice]:
    """Those on this line. A letter counts only in its turn, so "E. coli" starts no choice."""
    for parts in (list(filter(None, _IN_A_ROW.split(line))), [line]):
        found = [_LETTERED.fullmatch(part) for part in parts]
        if all(each and each[2].lower() == "abcdefghijk"[min(10, n)] for n, each in enumerate(found, so_far)):
            return [_choice(each[2].lower(), each[3], bool(each[1])) for each in found if each]
    if bulleted := _BULLETED.fullmatch(line):
        bullet = bulleted[1] or bulleted[3]
        choice = _choice(
            "abcdefghijk"[min(10, so_far)], bulleted[2] or bulleted[4], bool(re.search("[xX☑☒✓✔✅]", bullet))
        )
        choice.bullet = bullet
        return [choice]
    return []


def _choice(letter: str, text: str, is_marked: bool) -> _Choice:
    """A star marks a choice only where it can be no part of it."""
    bare = _TICK.sub("", text)
    if bold := re.fullmatch(r"\*\*([^*]+)\*\*", bare):
        bare = bold[1]
    elif re.fullmatch(r"\*\s*[^*]+|[^*]{2,}\*", bare):
        return _Choice(letter, bare.strip("* "), True, is_doubtful=bare.strip("*") == bare.strip("* "))
    return _Choice(letter, bare, is_marked or bare != text)


def _add_key(blocks: list[_Block], lines: list[str], start: int, listed: Listed) -> None:
    for number, line in enumerate(lines[start:], start + 1):
        short = re.fullmatch(r"(?:[0-9]+ ?[-.:)=]? ?[a-jA-J]\b[,;\s]*)+", line)
        pattern = r"([0-9]+) ?[-.:)=]? ?([a-jA-J])" if short else r"^([0-9]+) ?[-.:)=\t]\s*(.+)"
        for label, answer in re.findall(pattern, line) or [("", "")] * bool(line):
            if len(own := [block for block in blocks if label and block.number == label]) == 1:
                own[0].answers.append(answer)
            else:
                listed.leave_out(number, Phrase("this answer belongs to no one question"))


def _fill(question: Question, block: _Block) -> None:
    question.text, choices = block.text, block.choices
    if not choices:
        is_letter = [
            answer for answer in block.answers if answer in ("T", "F") and re.search(r"(?i)true|t/f", block.text)
        ]
        question.right = [{"T": "true", "F": "false"}[each] for each in is_letter] or block.answers
        return
    question.wrong = [choice.text for choice in choices]
    has_star_bullets = all(choice.bullet == "*" for choice in choices)
    marked = [each for each in choices if each.is_marked or (each.bullet == "*" and not has_star_bullets)]
    named = [choice for answer in block.answers for choice in _named(answer, choices)]
    is_doubtful = any(choice.is_doubtful for choice in marked)
    if (marked and named and (marked != named or is_doubtful)) or len(marked or named) == len(choices):
        raise CannotUse(Phrase("it is not clear which choice is right"))
    question.right = [choice.text for choice in choices if choice in (marked or named)]
    question.wrong = [choice.text for choice in choices if choice not in (marked or named)]


def _named(answer: str, choices: list[_Choice]) -> list[_Choice]:
    by_letter = {choice.letter: choice for choice in choices}
    letters = re.split(r"[\s,;&/+]+(?:(?:and|et|und|y) )?", answer.casefold().strip("().* "))
    if set(letters) <= by_letter.keys():
        return [by_letter[letter] for letter in sorted(set(letters))]
    lettered = _LETTERED.fullmatch(answer)
    said = (lettered[3] if lettered else answer).casefold().rstrip(".")
    spelt = [
        each
        for each in choices
        if said == each.text.casefold().rstrip(".") or truth_of(said) == truth_of(each.text) != ""
    ]
    if len(spelt) != 1 or (lettered and spelt[0].letter != lettered[2].lower()):
        raise CannotUse(Phrase("its answer, “{answer}”, is not one of its choices", answer=answer))
    return spelt
