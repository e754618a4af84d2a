"""The answers that stand together at the end of a typed list."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from lockwright.findings import Phrase
from lockwright.questions.formats import signs
from lockwright.questions.formats.blocks import Block
from lockwright.questions.formats.lines import Line
from lockwright.questions.listed import Listed
from lockwright.questions.rich import Rich

_SHORT_ENTRY = r"(?i:q)?([0-9]+) ?[-–.:)=]? ?\(?([a-jA-J])\b\)?"
_ENTRY = r"(?i:q|question )?\(?([0-9]{1,3}) ?(?:\(?([a-h])[.)]|[.)](?![0-9])|[-–:=]\s|\t)\s*"


@dataclass
class _Entry:
    number: str
    answer: Rich
    lines: list[Line]
    more: list[Line]  # below it
    section: str = ""  # the name of the section that it is in


def split_off_the_key(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Returns the lines of the questions, and those of the key with its heading."""
    written = [position for position, line in enumerate(lines) if line]
    if written[1:] and (role := signs.role_of(lines[written[-1]])) and role[0] == "answer":
        last = replace(lines[written[-1]], rich=role[1])
        numbers = [entry.number for entry in _entries_on(last)]
        if numbers[:2] == ["1", "2"] and len(numbers) <= sum(signs.numbered(line) is not None for line in lines):
            return lines[: written[-1]], [last]  # "Answers: 1) 50 2) 120"
    for index, position in enumerate(written[1:-1], 1):
        below = (lines[later] for later in written[index + 1 : index + 3])
        is_a_heading = (
            signs.KEY_HEADING.fullmatch(lines[position].text) and not (signs.role_of(lines[position]) or ("", ""))[1]
        )
        first = next(
            (line for line in below if not signs.is_surely_a_heading(line) and not signs.is_a_rule(line)), Line(0)
        )
        if (is_a_heading and [entry.number for entry in _entries_on(first)][:1] == ["1"]) or (
            is_a_heading and _is_short(first)
        ):
            return lines[:position], lines[position:]
    # With no heading, a key is a run of numbers and letters alone.
    tail = len(written)
    while tail and _is_short(lines[written[tail - 1]]):
        tail -= 1
    if 0 < tail < len(written) and sum(len(_entries_on(lines[n])) for n in written[tail:]) > 1:
        return lines[: written[tail]], lines[written[tail] :]
    return lines, []


def _is_short(line: Line) -> bool:
    return bool(re.fullmatch(rf"(?:{_SHORT_ENTRY}[,;.|\s]*)+", line.text))


def _entries_on(line: Line) -> list[_Entry]:
    rich = line.rich.strip()
    if _is_short(line):
        return [_Entry(each[1], rich.part(*each.span(2)), [line], []) for each in re.finditer(_SHORT_ENTRY, rich.text)]
    entries = []
    while found := re.match(_ENTRY, rich.text):
        rest = rich.part(found.end())
        cut = re.search(rf"[,;]?\s+(?={int(found[1]) + 1}[.)]\s+\S)", rest.text)
        part = Rich.of(f"{found[2]}) " if found[2] else "")
        entries.append(_Entry(found[1], part + rest.part(0, cut.start() if cut else None), [line], []))
        rich = rest.part(cut.end()) if cut else Rich()
    return entries


def add_key(key: list[Line], blocks: list[Block], headings: list[Line], listed: Listed) -> None:
    """Gives each question its answer. If the numbers start again in each section, so must those of the key."""
    entries: list[_Entry] = []
    section = ""
    for position, line in enumerate(key):
        found = _entries_on(line)
        is_a_part = bool(found or entries) and re.match(r"\(?[b-h]\)", found[0].answer.text if found else line.text)
        if is_a_part and entries and (not found or found[0].number == entries[-1].number):
            entries[-1].answer += Rich.of(" ") + (found[0].answer if found else line.rich.strip())
            entries[-1].lines.append(line)
        elif found:
            entries += [replace(entry, section=section) for entry in found]
        elif line and entries and key[position - 1] and not signs.is_surely_a_heading(line):
            entries[-1].more.append(line)
        elif line:
            listed.skip(line.number, line.text, [line.number])
            section = signs.section_name(line)
    sections = [signs.section_name(heading) for heading in headings]
    if all(entry.section in sections for entry in entries):
        entries.sort(key=lambda entry: sections.index(entry.section))
    asked = defaultdict[str, list[Block]](list)
    answered = defaultdict[str, list[_Entry]](list)
    are_numbered = any(block.number for block in blocks)
    for position, block in enumerate(blocks, 1):
        asked[block.number if are_numbered or len(blocks) != len(entries) else str(position)].append(block)
    for entry in entries:
        answered[entry.number].append(entry)
    taken: set[int] = set()
    for number, own in answered.items():
        if len(own) == len(asked[number]):
            for block, entry in zip(asked[number], own, strict=True):
                _give(block, entry, taken)
    for number, own in answered.items():
        for entry in own if len(own) != len(asked[number]) else ():
            places = {line.number for line in (*entry.lines, *entry.more)} - taken
            taken |= places
            listed.leave_out(entry.lines[0].number, Phrase("this answer belongs to no one question"), places)


def _give(block: Block, entry: _Entry, taken: set[int]) -> None:
    """Gives a question its entry in the key. A line that has several answers is counted with the first of them."""
    block.answers.append(entry.answer)
    block.lines += [line for line in (*entry.lines, *entry.more) if line.number not in taken]
    taken.update(line.number for line in (*entry.lines, *entry.more))
    block.fault = block.fault or next((line.fault for line in entry.lines if line.fault), None)
    for line in entry.more:
        if (role := signs.role_of(line)) or block.options:
            block.notes.setdefault("explanation", []).append(replace(line, rich=role[1]) if role else line)
        else:
            block.fault = block.fault or Phrase("line {line} in it is not understood", line=line.number)
