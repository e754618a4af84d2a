"""Cutting the lines of a typed list into questions, passages and headings. Every line goes into exactly one."""

import re
from dataclasses import dataclass, field, replace
from itertools import dropwhile, groupby, pairwise

from lockwright.findings import Phrase
from lockwright.questions.formats import signs
from lockwright.questions.formats.choices import FoundChoice, find_choices, has_a_box, is_a_stray_choice, label_is_plain
from lockwright.questions.formats.lines import Line
from lockwright.questions.formats.starts import MOST_LINES, question_starts
from lockwright.questions.rich import Rich


@dataclass
class Block:
    """The lines of one question."""

    lines: list[Line]
    number: str = ""
    stem: list[Line] = field(default_factory=list)
    options: list[FoundChoice] = field(default_factory=list)
    answers: list[Rich] = field(default_factory=list)
    notes: dict[str, list[Line]] = field(default_factory=dict)  # its hint and its explanation
    fault: Phrase | None = None


@dataclass
class LooseText:
    """A paragraph between questions."""

    lines: list[Line]
    may_be_an_explanation: bool = False  # of the question above, so it goes only with questions that speak of it


@dataclass
class Heading:
    """A line that is a title or an instruction, and no part of a question."""

    line: Line
    opens_a_section: bool = True  # an instruction or a ruled line does not


Item = Block | LooseText | Heading


def items_of(lines: list[Line]) -> list[Item]:
    """Returns a list's lines as questions, headings and the texts between them."""
    lines = [part for line in lines for part in signs.with_its_answer_apart(line)]
    starts = question_starts(lines)
    items = _with_the_title_apart(_unnumbered(lines[: starts[0] if starts else None]))
    all_are_headings = all(lines[start].is_heading for start in starts)
    for start, end in pairwise([*starts, len(lines)]):
        own = signs.numbered(lines[start])
        assert own
        chunk = [
            replace(lines[start], rich=Rich.of(" " * _hanging(lines[start], own.rest)) + own.rest),
            *lines[start + 1 : end],
        ]
        cut = _start_of_the_next_instruction(chunk) if end < len(lines) else len(chunk)
        block, rest = _question(_with_no_heading_before_its_answer(chunk[:cut]))
        rest += chunk[cut:]
        block.number = str(own.value)
        if all_are_headings and not any(
            line.is_heading or has_a_box(line) or signs.gives_an_answer(line) for line in rest
        ):
            # Everything under a question's own heading is about that question.
            block.notes.setdefault("explanation", []).extend(
                line for line in rest if line and not signs.is_a_rule(line)
            )
            block.lines += rest
            rest = []
        items += [block, *_unnumbered(rest)]
    return _with_verses_as_prose(items) if starts else items


def _start_of_the_next_instruction(lines: list[Line]) -> int:
    """Returns the position of a last sentence that is for the questions below, or else the number of lines."""
    last = max(position for position, line in enumerate(lines) if line or not position)
    line = lines[last]
    is_a_sentence = line.text[:1].isupper() and line.text.endswith((".", ":")) and not line.is_verbatim
    is_apart = last > 1 and not lines[last - 1] and not signs.role_of(line) and not label_is_plain(line)
    is_for_those_below = last == len(lines) - 1 or signs.speaks_of_several(line)
    return last if is_a_sentence and is_apart and is_for_those_below else len(lines)


def _with_verses_as_prose(items: list[Item]) -> list[Item]:
    """Turns verses back into prose.

    Among numbered questions, lines that ask something but have no number and no answer are a passage.
    """
    result: list[Item] = []
    for item in items:
        if isinstance(item, Block) and not (item.number or item.options or item.answers):
            is_announced = bool(result) and isinstance(result[-1], LooseText)
            if is_announced or sum(map(bool, item.lines)) > 1:
                result += [LooseText(list(run)) for is_written, run in groupby(item.lines, bool) if is_written]
                continue
        result.append(item)
    return result


def _with_no_heading_before_its_answer(lines: list[Line]) -> list[Line]:
    """Returns a question's lines, with none before its answer counted as a heading.

    In a document, a line of a question may have a heading's style by mistake.
    """
    answer = next((position for position, line in enumerate(lines) if signs.gives_an_answer(line)), 0)
    return [replace(line, is_heading=False) if 0 < n < answer else line for n, line in enumerate(lines)]


def _with_the_title_apart(items: list[Item]) -> list[Item]:
    """Parts the list's title from the first paragraph.

    A list's title may stand directly above a sentence that is for every question.
    """
    if items and isinstance(first := items[0], LooseText) and len(first.lines) == 2:
        title, sentence = first.lines
        if signs.looks_like_a_heading(title) and sentence.text[:1].isupper() and sentence.text.endswith("."):
            return [Heading(title), LooseText([sentence]), *items[1:]]
    return items


def _hanging(line: Line, rest: Rich) -> int:
    return len(line.rich.text[: len(line.rich.text) - len(rest.text)].expandtabs(4))


def _question(lines: list[Line], most: int = MOST_LINES) -> tuple[Block, list[Line]]:
    """Returns the question that begins at the first of these lines, and the lines after it.

    Its choices lie within `most`.
    """
    limit = next((n for n, line in enumerate(lines[:MOST_LINES]) if n and signs.is_surely_a_heading(line)), MOST_LINES)
    own = lines[: min(limit, most)]
    found = find_choices(own, has_a_stem=True)
    block = Block([])
    if found:
        head = [replace(own[found.first], rich=found.head)] if found.head else []
        block.stem = own[: found.first] + head
        block.options = found.options
        end = found.end
    else:
        end = next((n for n, line in enumerate(own) if n and signs.role_of(line)), 0) or _end_of_a_bare_stem(own)
        block.stem = own[:end]
    for line in [line for line in block.stem[1:] if (role := signs.role_of(line)) and role[0] == "hint"]:
        block.stem.remove(line)
        _add_note(block, line)
    end = _closing(lines[:limit], end, block)
    block.lines = lines[:end]
    return block, lines[end:]


def _end_of_a_bare_stem(lines: list[Line]) -> int:
    """Returns the position at which a question ends.

    With neither choices nor an answer, a question runs until a heading, or a passage for the next ones.
    """
    for position in range(2, len(lines)):
        line = lines[position]
        is_last = not any(lines[position + 1 :])
        is_a_heading = (
            signs.is_a_rule(line) or signs.is_an_instruction(line) or (is_last and signs.looks_like_a_heading(line))
        )
        if line and not lines[position - 1] and (is_a_heading or signs.opens_a_passage(line)):
            return position
    return len(lines)


def _add_note(block: Block, line: Line) -> None:
    role = signs.role_of(line)
    assert role
    block.notes.setdefault(role[0], []).append(replace(line, rich=role[1]))


def _closing(lines: list[Line], start: int, block: Block) -> int:
    """Takes the question's answer, hint and explanation. Gives the position of the first line that is not its own."""
    end = start
    last = ""
    for position in range(start, len(lines)):
        line = lines[position]
        role = signs.role_of(lines[position])
        if not line:
            continue
        is_awaited = (last == "answer" and not block.answers[-1]) or (
            last in block.notes and not any(block.notes[last])
        )
        if role and role[0] == "answer" and block.answers and block.answers[-1] and signs.may_be_working(line):
            block.notes.setdefault("explanation", []).append(replace(line, rich=role[1]))
            role = ("explanation", role[1])
        elif role and role[0] == "answer":
            block.answers.append(role[1])
        elif role:
            _add_note(block, line)
        elif not last and _is_a_bare_answer(lines, position, block):
            block.answers.append(line.rich.strip())
        elif last == "answer" and (is_awaited or (position == end and re.match(r"\(?[b-h]\)", line.text))):
            block.answers[-1] = Rich.join(filter(None, [block.answers[-1], line.rich.strip()]), " ")
        elif last in block.notes and (is_awaited or position == end) and not _begins_a_question(lines, position):
            block.notes[last].append(line)
        elif last == "answer" and block.options and position == end and _is_a_remark(lines, position):
            break  # passages.py decides whose it is
        elif is_a_stray_choice(line) or (position == end and _is_stuck_on(lines, position)):
            block.fault = block.fault or Phrase("line {line} in it is not understood", line=line.number)
        else:
            break
        end = position + 1
        last = role[0] if role else last
    return end


def _is_a_bare_answer(lines: list[Line], position: int, block: Block) -> bool:
    """Whether the line holds nothing but letters of the choices above it, of which none is marked."""
    letters = "".join(option.letter for option in block.options if not option.is_marked).casefold()
    given = re.sub("[, ]", "", lines[position].text.casefold())
    is_alone = not any(lines[position + 1 : position + 2]) or bool(signs.numbered(lines[position + 1]))
    is_in_order = list(given) == sorted(set(given))  # so that "bad" and "cab" are words
    is_lettered = letters.isalpha() and len(letters) == len(block.options)
    return is_lettered and is_alone and is_in_order and bool(given) and set(given) <= set(letters) and not block.answers


def _begins_a_question(lines: list[Line], position: int) -> bool:
    """Whether choices or an answer of its own follow this line, in the same paragraph."""
    paragraph = next(list(run) for _, run in groupby(lines[position:], bool))
    if signs.after_question_word(paragraph[0]):
        return True
    has_an_answer = any(map(signs.gives_an_answer, paragraph[1:]))
    return has_an_answer or find_choices(paragraph, has_a_stem=True) is not None


def _is_a_remark(lines: list[Line], position: int) -> bool:
    return (
        len(lines[position].text.split()) > 3
        and _is_stuck_on(lines, position)
        and not is_a_stray_choice(lines[position])
    )


def _is_stuck_on(lines: list[Line], position: int) -> bool:
    """Whether a line that follows a question directly is neither a heading nor the next question."""
    line = lines[position]
    if signs.is_a_rule(line) or signs.is_an_instruction(line) or signs.opens_a_passage(line):
        return False
    follows_choices = not signs.role_of(lines[position - 1])
    following = signs.role_of(lines[position + 1]) if position + 1 < len(lines) else None
    is_bare = (
        not re.search(r"[.?!:=_…]", line.text) and len(line.text.split()) < 5 and not _has_a_body(lines[position + 1 :])
    )
    if follows_choices and "?" not in line.text and (following or is_bare):
        return True  # a choice that has lost its letter
    has_another_question = any(signs.role_of(each) or is_a_stray_choice(each) for each in lines[position:])
    return not (has_another_question or _begins_a_question(lines, position) or line.text.endswith("?"))


def _unnumbered(lines: list[Line]) -> list[Item]:
    """Returns headings, passages, and questions that have no number."""
    items: list[Item] = []
    position = 0
    while position < len(lines):
        line = lines[position]
        paragraph = next(list(run) for _, run in groupby(lines[position : position + MOST_LINES], bool))
        is_alone = len(paragraph) == 1 and not _has_a_body(lines[position + 1 : position + MOST_LINES])
        used = 1
        if not line:
            pass
        elif signs.is_a_rule(line) or (
            signs.is_an_instruction(line) and not _has_a_body(lines[position + 1 : position + 3])
        ):
            items.append(Heading(line, opens_a_section=False))
        elif signs.is_surely_a_heading(line) or (
            signs.looks_like_a_heading(line) and (is_alone or _is_a_title(paragraph))
        ):
            items.append(Heading(line))
        elif _is_a_question(lines[position : position + MOST_LINES], paragraph):
            own = replace(line, rich=signs.after_question_word(line) or line.rich)
            onward = [own, *lines[position + 1 : position + MOST_LINES]]
            block, _ = _question(onward, _start_of_the_next_question(onward))
            items.append(block)
            used = len(block.lines)
        else:
            used = next(
                (n for n, each in enumerate(paragraph) if n and signs.is_surely_a_heading(each)), len(paragraph)
            )
            items.append(LooseText(paragraph[:used]))
        position += used
    return items


def _is_a_title(paragraph: list[Line]) -> bool:
    """Whether only headings and instructions follow it in its paragraph."""
    kinds = (signs.is_surely_a_heading, signs.is_an_instruction, signs.is_a_rule, signs.looks_like_a_heading)
    rest = paragraph[1:]
    return (
        bool(rest)
        and not _has_a_body(rest)
        and all(
            any(kind(line) for kind in kinds) and not signs.role_of(line) and not is_a_stray_choice(line)
            for line in rest
        )
    )


def _has_a_body(following: list[Line]) -> bool:
    """Whether the first of these lines that is not empty begins choices or an answer."""
    onward = list(dropwhile(lambda line: not line, following))
    found = find_choices([Line(0), *onward], has_a_stem=True)
    return bool(onward) and (
        signs.role_of(onward[0]) is not None or bool(found and found.first == 1 and not found.head)
    )


def _is_a_question(onward: list[Line], paragraph: list[Line]) -> bool:
    has_a_mark = any(line.text.endswith("?") or signs.role_of(line) or is_a_stray_choice(line) for line in paragraph)
    return has_a_mark or _begins_a_question(paragraph, 0) or _has_a_body(onward[len(paragraph) :])


def _start_of_the_next_question(lines: list[Line]) -> int:
    """Returns the position at which another question begins.

    A question that has no answer must not swallow the next one.
    """
    is_asked = False
    for position, line in enumerate(lines):
        asks_again = is_asked and not lines[position - 1] and "?" in line.text
        is_its_own = line.is_verbatim or is_a_stray_choice(line) or signs.role_of(line)
        if position and (signs.after_question_word(line) or asks_again) and not is_its_own:
            return position
        is_asked |= line.text.endswith("?") or signs.role_of(line) is not None
    return len(lines)
