"""A quiz as people type it, and Moodle's Aiken format, which is one such way.

    1. Which is a planet?        Which is a planet?        Q: Which planet is red?
       a) Mars *                 A. Mars                   A: Mars
       b) Atlas                  B. Atlas
                                 ANSWER: A

The lines are first cut into blocks (blocks.py). What holds for the whole list is then decided, and only then is each
block made a question.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace

from lockwright.findings import Phrase
from lockwright.puzzles.wording import as_written
from lockwright.questions.answers import blank_of, labelled_parts, set_typed_answer
from lockwright.questions.formats import answer_key, passages, signs
from lockwright.questions.formats.blocks import Block, Heading, items_of
from lockwright.questions.formats.choices import FoundChoice, find_choices, is_a_stray_choice, label_is_plain
from lockwright.questions.formats.lines import Line, set_picture
from lockwright.questions.formats.pointing import UNCLEAR_CHOICE, Readings, mark_choices, positions_by_text, readings_of
from lockwright.questions.listed import Listed, Settings
from lockwright.questions.ordering import LETTERS, give_letters
from lockwright.questions.question import CannotUse, Choice, Question
from lockwright.questions.rich import COLOURED, UNDERLINED, Rich, as_plain_text, as_source, as_typed
from lockwright.questions.truth import ASKS_FOR_TRUTH, is_true_or_false, truth_choices, truth_of_letter
from lockwright.source.formulas.latex import BadFormula

FEWEST_FOR_A_HABIT = 3
_ANSWER_BESIDE = re.compile(r"(?<=\?)\s*(?:\s(?:->|→|=>|[-–—=])\s+|\t)(?=[^?]+$)")
_NAMES_A_COLOUR = re.compile(
    r"(?i)\b(red|blue|green|orange|purple|colou?r|rouge|bleu|vert|couleur|rot|blau|grün|farbig|roj[oa]|azul|verde)"
    r"(ed|e?[sn]?)\b"
)
WANTS_CHOICES = re.compile(
    r"(?i)^[^:\n]*\b(which (one )?of (these|the following)|all that apply|(laquelle|lequel|lesquel\w*) de ces"
    r"|welche\w* der folgenden|cuál(es)? de l[ao]s siguientes)\b[^:\n]*:?$"
)


@dataclass
class Habits:
    """What the list as a whole shows of how its writer gives answers."""

    names_choices_by: str  # "letter" or "text", or "" if that cannot be told
    is_consistent: bool  # enough questions show that, so it settles an answer that could be either
    abbreviates_truth: bool  # T and F stand for true and false


def count_signs(lines: list[Line]) -> int:
    """Returns how many lines are choices or answers."""
    return sum(label_is_plain(line) or signs.role_of(line) is not None for line in lines if line)


def read(lines: list[Line], listed: Listed) -> None:
    """Reads the questions of a typed list into `listed`."""
    body, key = answer_key.split_off_the_key(lines)
    items = items_of(body)
    blocks = [item for item in items if isinstance(item, Block)]
    answer_key.add_key(key, blocks, [item.line for item in items if isinstance(item, Heading)], listed)
    items = passages.take_in_explanations(items)
    for block in blocks:
        _take_the_answer_beside(block)
    for line in passages.add_passages(items):
        listed.skip(line.number, line.text, [line.number])
    habits = _habits_of(blocks)
    for block in blocks:
        places = [line.number for line in block.lines if line or line is block.lines[0]]
        with listed.reading(block.lines[0].number, places, block.number) as question:
            _fill(question, block, habits, listed.settings)
    listed.close({line.number: line.number for line in lines if line})


def _take_the_answer_beside(block: Block) -> None:
    last = next((line for line in reversed(block.stem) if line), None)
    if last and not (block.options or block.answers) and (found := _ANSWER_BESIDE.search(last.rich.text)):
        block.answers.append(last.rich.part(found.end()))
        block.stem[block.stem.index(last)] = replace(last, rich=last.rich.part(0, found.start()))


def _habits_of(blocks: list[Block]) -> Habits:
    ways: Counter[str] = Counter()
    for block in (block for block in blocks if block.options and len(block.answers) == 1):
        try:
            by_letter, by_text, _ = _readings(block.answers[0], block.options)
        except BadFormula:
            continue
        ways.update(["letter"] if by_letter and not by_text else ["text"] if by_text and not by_letter else [])
    typed = [block.answers[0].text for block in blocks if block.answers and not block.options]
    letters = [answer.upper() for answer in typed if truth_of_letter(answer) is not None]
    abbreviates = len(set(letters)) == 2 and "F" in letters and 2 * len(letters) > sum(len(each) < 3 for each in typed)
    is_a_habit = len(ways) == 1 and ways.total() >= FEWEST_FOR_A_HABIT
    return Habits(next(iter(ways)) if len(ways) == 1 else "", is_a_habit, abbreviates)


def _readings(answer: Rich, options: list[FoundChoice]) -> Readings:
    letters = [option.letter.casefold() or letter for option, letter in zip(options, LETTERS, strict=False)]
    return readings_of(as_typed(answer), letters, [as_typed(option.rich) for option in options])


def text_of(lines: list[Line]) -> Rich:
    """Joins lines into one text. Each keeps as much of its indent as the others do not share."""
    if Line(0) in lines:  # which stands below a passage
        gap = lines.index(Line(0))
        return Rich.join(filter(None, [text_of(lines[:gap]), text_of(lines[gap + 1 :])]), "\n\n")
    written = [line for line in lines if line.text]
    below = [line.indent for line in written[1:] if not line.is_verbatim]
    margin = min(below, default=0) if not written or min(below, default=0) <= written[0].indent else written[0].indent
    parts: list[Rich] = []
    for line in lines:
        if line.is_verbatim:
            parts.append(line.rich)
        elif line.text:
            indent = 0 if line is written[0] else max(0, line.indent - margin)
            rich = line.rich.strip()
            parts.append(Rich.of(" " * indent) + Rich(rich.text.replace("\t", " "), rich.styles))
        elif parts and parts[-1]:
            parts.append(Rich())
    while parts and not parts[-1]:
        parts.pop()
    return Rich.join(parts, "\n")


def _fill(question: Question, block: Block, habits: Habits, settings: Settings) -> None:
    has_parts = _has_parts(block)
    is_a_list = bool(block.options) and not has_parts and _is_a_list_of_facts(block)
    stem = block.stem + [line for option in block.options for line in option.lines] if is_a_list else block.stem
    text = text_of(stem)
    if has_parts:
        text = Rich.join(
            [*filter(None, [text]), *(Rich.of(f"({each.letter.lower()}) ") + each.rich for each in block.options)], "\n"
        )
    elif not is_a_list:
        question.choices = [Choice(as_source(option.rich), letter=option.letter) for option in block.options]
    question.text = as_source(text)
    question.hint, question.explanation = (_note(block.notes.get(role, [])) for role in ("hint", "explanation"))
    _check_lines(block, stem, text)
    set_picture(question, [picture for line in stem for picture in line.pictures])
    if has_parts:
        _answer_parts(question, block, settings)
    elif question.choices:
        _answer_choices(question, block, habits)
    else:
        _answer_typed(question, block, habits, settings)


def _note(lines: list[Line]) -> str:
    """Returns a hint or an explanation, or nothing if it cannot be shown. That is no reason to lose its question."""
    note = as_source(text_of([line for line in lines if not line.fault]))
    try:
        return note if as_plain_text(note) else ""
    except BadFormula:
        return ""


def _check_lines(block: Block, stem: list[Line], text: Rich) -> None:
    own = [*stem, *(line for option in block.options for line in option.lines)]
    if fault := block.fault or next((line.fault for line in own if line.fault), None):
        raise CannotUse(fault)
    if any(line.pictures and line.number not in {each.number for each in stem} for line in own):
        raise CannotUse(Phrase("an answer has a picture"))
    if any(each.has(UNDERLINED) and not each.is_all(UNDERLINED) for each in (text, *(o.rich for o in block.options))):
        raise CannotUse(Phrase("it has underlined words, which a card cannot show; make them bold"))
    if text.has(COLOURED) and not text.is_all(COLOURED) and _NAMES_A_COLOUR.search(text.text):
        raise CannotUse(Phrase("it has coloured words, which a card cannot show; make them bold"))
    # Statements a) and b) may stand before the real choices. Any other choice there is one that has gone astray.
    strays = [line for line in block.stem if is_a_stray_choice(line)]
    statements = find_choices([Line(0), *block.stem], has_a_stem=True) if block.options and strays else None
    is_a_list = (
        statements and len(statements.options) == len(strays) and not any(each.is_marked for each in statements.options)
    )
    if strays and not (is_a_list and statements and statements.options[0].letter != block.options[0].letter):
        raise CannotUse(Phrase("line {line} in it is not understood", line=strays[0].number))
    asking = [
        line
        for line in block.stem
        if line.text.endswith("?") and len(line.text.split()) > 2 and not ASKS_FOR_TRUTH.search(line.text)
    ]
    if len(asking) > 1 and not block.number and not any(line.is_verbatim for line in block.stem):
        raise CannotUse(Phrase("it seems to be two questions, with one answer"))
    for option in block.options:
        if re.search(r"(\t|  )\(?[a-jA-J][.)]\s", option.rich.text) and not option.lines[-1].is_verbatim:
            raise CannotUse(Phrase("line {line} in it is not understood", line=option.lines[0].number))


def _has_parts(block: Block) -> bool:
    """Whether its lettered lines are questions of their own, and not choices."""
    if not block.options or not block.options[0].letter.isalpha():
        return False
    if any(option.answers for option in block.options):
        return True
    parts = labelled_parts(" ".join(map(as_typed, block.answers)))
    texts = [as_typed(option.rich) for option in block.options]
    return len(parts) == len(texts) and not any(positions_by_text(part.strip(",; "), texts) for part in parts.values())


def _is_a_list_of_facts(block: Block) -> bool:
    """Whether the bullets are part of the question.

    Bullets are choices only if one is marked, or the answer names one.
    """
    if block.options[0].letter or any(option.is_marked for option in block.options) or not block.answers:
        return False
    return not any(any(_readings(answer, block.options)[:2]) for answer in block.answers)


def _answer_parts(question: Question, block: Block, settings: Settings) -> None:
    below = [*(option.answers for option in block.options[:-1]), block.answers]
    if any(below[:-1]):
        answers = [as_typed(each[0]) if len(each) == 1 else "" for each in below]
    else:
        answers = list(labelled_parts(" ".join(map(as_typed, block.answers))).values())
    for option, answer in zip(block.options, answers, strict=True):
        if not answer:
            raise CannotUse(Phrase("its part ({letter}) has no answer", letter=option.letter))
        question.blanks.append(blank_of(answer, option.rich.text, question.line, settings))
        question.blanks[-1].label = f"({option.letter.lower()})"


def _answer_choices(question: Question, block: Block, habits: Habits) -> None:
    if not block.options[0].letter:
        give_letters(question)
    elif is_true_or_false(question):
        for choice in question.choices:
            choice.letter = ""
    marked = [position for position, option in enumerate(block.options) if option.is_marked]
    named = [_named(question, answer, block.options, habits) for answer in block.answers if answer]
    if any(each != named[0] for each in named):
        raise CannotUse(UNCLEAR_CHOICE)
    if marked and named and (marked != sorted(named[0]) or any(option.is_doubtful for option in block.options)):
        raise CannotUse(UNCLEAR_CHOICE)
    mark_choices(question, named[0]) if named else _mark(question, marked)


def _mark(question: Question, positions: list[int]) -> None:
    for position in positions:
        question.choices[position].right = True


def _named(question: Question, answer: Rich, options: list[FoundChoice], habits: Habits) -> list[int]:
    by_letter, by_text, remark = _readings(answer, options)
    if by_letter and by_text and by_letter != by_text:
        if not habits.is_consistent:
            raise CannotUse(UNCLEAR_CHOICE)
        return by_letter if habits.names_choices_by == "letter" else by_text
    if not (by_letter or by_text):
        raise CannotUse(Phrase("its answer, “{answer}”, is not one of its choices", answer=answer.text))
    question.explanation = " ".join(filter(None, [as_written(remark), question.explanation]))
    return by_letter or by_text


def _answer_typed(question: Question, block: Block, habits: Habits, settings: Settings) -> None:
    answers = list(dict.fromkeys(as_typed(answer) for answer in block.answers if answer))
    if len(answers) > 1 and not labelled_parts(" ".join(answers)):
        raise CannotUse(Phrase("it has more than one answer line"))
    written = " ".join(answers)
    asked = as_plain_text(question.text)
    if habits.abbreviates_truth and (truth := truth_of_letter(written)) is not None:
        question.choices = truth_choices(truth, settings.language)
        return
    own_lines = sum(bool(line.text) for line in block.stem if line in block.lines)
    is_a_letter = re.fullmatch(r"\(?[a-eA-E](?:[).]|[).] .+|(, ?[a-eA-E])*)", written)
    has_lost_choices = is_a_letter and (own_lines > 2 or habits.names_choices_by == "letter")
    if written and (has_lost_choices or WANTS_CHOICES.match(asked)):
        raise CannotUse(Phrase("it seems to have choices, and none were found"))
    set_typed_answer(question, written, settings)
