"""Which questions a paragraph between them belongs to."""

import re

from lockwright.questions.formats import signs
from lockwright.questions.formats.blocks import Block, Heading, Item, Prose
from lockwright.questions.formats.lines import Line

_RANGE = re.compile(r"(?i)(?:questions?|fragen|preguntas) +([0-9]+) *(?:[-–]|to|and|à|et|bis|und|a|y) *([0-9]+)")


def take_in_explanations(items: list[Item]) -> list[Item]:
    """If the last question has a paragraph below it, and most others have too, those explain the question above."""
    blocks = [position for position, item in enumerate(items) if isinstance(item, Block)]
    followed = [position for position in blocks if isinstance(next(iter(items[position + 1 :]), None), Prose)]
    if not blocks or blocks[-1] not in followed or 2 * len(followed) <= len(blocks) or len(followed) < 2:
        return items
    kept: list[Item] = []
    for item in items:
        if (
            isinstance(item, Prose)
            and kept
            and isinstance(kept[-1], Block)
            and not signs.opens_a_passage(item.lines[0])
        ):
            kept[-1].notes.setdefault("explanation", []).extend(item.lines)
            kept[-1].lines += item.lines
        else:
            kept.append(item)
    return kept


def add_passages(items: list[Item]) -> list[Line]:
    """Puts each passage before the questions that follow it, up to the next heading. Gives the headings to skip."""
    passage: list[Line] = []
    skipped: list[Line] = []
    heading: Line | None = None
    is_used = False
    for item in items:
        if isinstance(item, Heading):
            skipped.append(item.line)
            if item.opens_a_section:
                heading = item.line if _tells_what_to_do(item.line) else None
                passage = passage if passage and not is_used else []
        elif isinstance(item, Prose):
            passage = [*([] if is_used else passage), *item.lines]
            is_used = False
        else:
            if is_used and not _is_about(item, passage):
                passage = []
            item.lines += [] if is_used else passage
            item.stem[:0] = [*passage, Line(0)] if passage else [heading] if heading else []
            is_used = True
    return skipped


def _tells_what_to_do(heading: Line) -> bool:
    """A heading such as "Part 2: Translate into French" is part of each question below it."""
    words = (
        r"translate|true or false|fill in|complete|spell|convert|simplify|solve|tradui|vrai ou faux|complét|übersetz"
    )
    return bool(
        re.search(rf"(?i)\b({words}|richtig oder falsch|ergänz|traduce|verdadero o falso|completa)", heading.text)
    )


def _is_about(block: Block, passage: list[Line]) -> bool:
    """Among numbered questions a passage holds until the next heading, unless it says which it is for."""
    text = " ".join(line.text for line in passage)
    if block.number:
        ends = _RANGE.search(text)
        return not ends or int(ends[1]) <= int(block.number) <= int(ends[2])
    asked = " ".join(line.text for line in block.stem)
    is_for_several = bool(passage) and (signs.opens_a_passage(passage[0]) or text.endswith(":") or len(text) > 200)
    return is_for_several or bool(
        signs.SPEAKS_OF_A_PASSAGE.search(asked) or _telling_words(asked) & _telling_words(text)
    )


def _telling_words(text: str) -> set[str]:
    common = {"what", "which", "when", "where", "many", "much", "does", "have", "this", "that", "with", "from", "there"}
    words = re.findall(r"[^\W\d_]{4,}|\b[A-Z][a-z]{2}\b|\b(?:he|she|they|his|her)\b", text)
    return {word.casefold()[:4] for word in words if word.casefold() not in {*common, "the", "how", "who", "why"}}
