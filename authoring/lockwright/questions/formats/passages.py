"""Which questions a paragraph between them belongs to."""

import re
from itertools import zip_longest

from lockwright.findings import Phrase
from lockwright.questions.formats import signs
from lockwright.questions.formats.blocks import Block, Heading, Item, LooseText
from lockwright.questions.formats.lines import Line
from lockwright.questions.number_words import number_of

_RANGE = re.compile(
    r"(?i)(?:questions?|fragen|preguntas) +([0-9]+)(?: *(?:[-–]|to|and|à|et|bis|und|a|y) *([0-9]+)|(?= ?:))"
)
_SOURCE = re.compile(rf"(?i)\b{signs.A_SOURCE}")
_THE_NEXT = re.compile(r"(?i)(?:next|following|les|nächsten|siguientes) (\w+) (?:questions|fragen|preguntas)\b")
_SPEAKS_OF_THE_ANSWER = re.compile(
    r"(?i)\b(?:(?:option|choice|answer|réponse|antwort|respuesta|opción) \(?(?-i:[A-E]|[b-e])\b"
    r"|(?:correct|right) (?:answer|option|choice)\b|is (?:in)?correct\b|bonne réponse|richtige antwort)"
)


def take_in_explanations(items: list[Item]) -> list[Item]:
    """Gives each question the paragraphs below it that explain it. They are then no passage for the next one."""
    blocks = {position: item for position, item in enumerate(items) if isinstance(item, Block)}
    followed = [
        position for position, below in enumerate(items[1:]) if position in blocks and isinstance(below, LooseText)
    ]
    is_the_habit = len(followed) > 1 and max(blocks) in followed and 2 * len(followed) > len(blocks)
    # A list that explains some of its answers may do so anywhere, and has to announce its passages.
    is_the_habit |= any(_SPEAKS_OF_THE_ANSWER.search(line.text) for line in _first_lines_below(items, followed))
    kept: list[Item] = []
    above: Block | None = None
    for position, item in enumerate(items):
        if above and isinstance(item, LooseText) and not signs.opens_a_passage(item.lines[0]):
            if _is_unanswered(above):  # so this may be its answer, in a form that was not understood
                above.lines += item.lines
                continue
            asking = next((each for each in items[position + 1 :] if not isinstance(each, LooseText)), None)
            is_announced = _is_announced(item, asking)
            if is_the_habit and not is_announced:
                above.notes.setdefault("explanation", []).extend(item.lines)
                above.lines += item.lines
                continue
            is_stuck_on = bool(above.number and above.answers) and item.lines[0].number == above.lines[-1].number + 1
            item.may_be_an_explanation = is_the_habit or is_stuck_on
            if is_stuck_on and not is_announced and isinstance(asking, Block):
                asking.fault = Phrase("line {line} in it is not understood", line=item.lines[0].number)
        kept.append(item)
        above = item if isinstance(item, Block) else None
    return kept


def _is_unanswered(block: Block) -> bool:
    return bool(block.options) and not (block.answers or any(each.is_marked or each.answers for each in block.options))


def _first_lines_below(items: list[Item], positions: list[int]) -> list[Line]:
    below = (items[position + 1] for position in positions)
    return [item.lines[0] for item in below if isinstance(item, LooseText) and not signs.opens_a_passage(item.lines[0])]


def _is_announced(prose: LooseText, asking: Item | None) -> bool:
    """Whether it says that it is a passage, or the question below it says that it has one."""
    stem = [line.text for line in asking.stem if line] if isinstance(asking, Block) else []
    asked = stem[0] if len(stem) == 1 else ""  # a longer one may speak of its own lines
    is_numbered = bool(_RANGE.search(prose.lines[0].text))
    return signs.opens_a_passage(prose.lines[0]) or is_numbered or bool(signs.SPEAKS_OF_A_PASSAGE.search(asked))


def add_passages(items: list[Item]) -> list[Line]:
    """Puts each passage before the questions that follow it, up to the next heading. Gives the headings to skip."""
    passage: list[Line] = []
    skipped: list[Line] = []
    sources: dict[str, list[Line]] = {}  # the passages that have a name, such as "Source A"
    heading: Line | None = None
    is_for_all = True  # the numbered questions up to the next heading, whatever they ask
    uses = 0  # how many questions have had the passage
    for item, following in zip_longest(items, items[1:]):
        if isinstance(item, Heading):
            skipped.append(item.line)
            is_set_apart = isinstance(following, Block) and following.lines[0].is_heading and signs.is_a_rule(item.line)
            if is_set_apart and passage and not _is_announced(LooseText(passage), following):
                passage = []  # it is a preface
            if item.opens_a_section:
                heading = item.line if _tells_what_to_do(item.line) else None
                passage = [] if uses else passage
        elif isinstance(item, LooseText):
            passage = [*([] if uses else passage), *item.lines]
            uses = 0
            is_for_all = not item.may_be_an_explanation
            if name := _SOURCE.match(passage[0].text):
                sources[name[0].casefold()] = passage
        else:
            if uses and not _is_about(item, passage, uses, is_for_all):
                passage = []
            is_its_question = not any(item.stem)
            item.lines += [] if uses else passage
            names = dict.fromkeys(map(str.casefold, _SOURCE.findall(" ".join(line.text for line in item.stem))))
            earlier = [line for name in names for line in sources.get(name, []) if line not in passage]
            before = [line for part in (earlier, passage) if part for line in (*part, Line(0))]
            item.stem[:0] = before or ([heading] if heading else [])
            passage = [] if is_its_question else passage
            uses = uses + 1
    return skipped


def _tells_what_to_do(heading: Line) -> bool:
    """Whether the heading is an instruction.

    A heading such as "Part 2: Translate into French" is part of each question below it.
    """
    words = (
        r"translate|true or false|fill in|complete|spell|convert|simplify|solve|tradui|vrai ou faux|complét|übersetz"
    )
    return bool(
        re.search(rf"(?i)\b({words}|richtig oder falsch|ergänz|traduce|verdadero o falso|completa)", heading.text)
    )


def _is_about(block: Block, passage: list[Line], uses: int, is_for_all: bool) -> bool:
    """Whether a question gets the passage that earlier questions have had.

    Among numbered questions a passage holds until the next heading, unless it says which it is for.
    """
    text = " ".join(line.text for line in passage)
    if (said := _THE_NEXT.search(text)) and (count := number_of(said[1])):
        return uses < count
    asked = " ".join(line.text for line in block.stem)
    if not is_for_all:
        return sum(map(bool, block.stem)) == 1 and bool(signs.SPEAKS_OF_A_PASSAGE.search(asked))
    if block.number:
        ends = _RANGE.search(text)
        return not ends or int(ends[1]) <= int(block.number) <= int(ends[2] or ends[1])
    is_for_several = bool(passage) and (signs.opens_a_passage(passage[0]) or text.endswith(":") or len(text) > 200)
    return is_for_several or bool(
        signs.SPEAKS_OF_A_PASSAGE.search(asked) or _telling_words(asked) & _telling_words(text)
    )


def _telling_words(text: str) -> set[str]:
    common = {"what", "which", "when", "where", "many", "much", "does", "have", "this", "that", "with", "from", "there"}
    words = re.findall(r"[^\W\d_]{4,}|\b[A-Z][a-z]{2}\b|\b(?:he|she|they|his|her)\b", text)
    return {word.casefold()[:4] for word in words if word.casefold() not in {*common, "the", "how", "who", "why"}}
