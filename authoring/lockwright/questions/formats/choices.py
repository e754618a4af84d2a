"""Finding the choices in the lines of one question, and which of them are marked."""

import re
from dataclasses import dataclass, field

from lockwright.findings import Phrase
from lockwright.questions.formats.lines import Line
from lockwright.questions.formats.signs import gives_an_answer, numbered, role_of
from lockwright.questions.ordering import LETTERS
from lockwright.questions.rich import BOLD, CODE, COLOURED, HIGHLIGHTED, UNDERLINED, Rich

_TICKS = "✓✔✅☑☒"
_LABEL = (
    rf"(?:[-•◦]\s+)?(?P<mark>[*{_TICKS}]\s*|\[[xX]\]\s*)?(?:[☐○]\s*|\[ ?\]\s*)?(?P<open>\(?)(?P<letter>[a-zA-Z])"
    r"(?P<style>\.?\)|\]|\.-?|:| ?[-–—](?= )|\t| (?=\S))\s*"
)
_AT_THE_START = re.compile(rf"\s*{_LABEL}")
_IN_A_ROW = re.compile(rf"(?P<gap>\s+)(?=[*{_TICKS}]?\(?(?P<letter>[a-zA-Z])(?P<style>\.?\)|\.)\s)")
_BOXED = re.compile(r"\s*(?:[-•*+]\s+)?(\[[ xX]?\]|\([ xX]\)|[☐☑☒])\s*")
_BULLETED = re.compile(rf"\s*([-–•◦○▪·*+{_TICKS}]|o(?=\t))\s+")
_TICKED = re.compile(
    rf"(?i)\s*(?:[{_TICKS}]\ufe0f?|(?:<-+|←)? ?[(\[](?:(?:correct|right)(?: answer)?|(?<=\s.)x|juste"
    r"|bonne réponse|richtig|correct[ao])[)\]]"
    r"|(?:<-+|←|\s[-–]) ?(?:correct|right)(?: answer)?)$"
)


@dataclass
class FoundChoice:
    """A choice as it is typed, or a part of a question."""

    letter: str
    rich: Rich
    lines: list[Line]
    is_marked: bool = False
    is_doubtful: bool = False  # its star touches it, as in `char*`
    answers: list[Rich] = field(default_factory=list)  # that stand directly below it


@dataclass
class Found:
    """The choices of one question, and the lines that they take up."""

    first: int  # the position of the line on which the choices begin
    end: int  # of the first line after them
    options: list[FoundChoice]
    head: Rich = field(default_factory=Rich)  # what stands before the first choice on its line
    fault: Phrase | None = None


def label_of(line: Line) -> re.Match[str] | None:
    """Returns the match of the choice's letter that a line begins with, if it begins with one."""
    return None if line.is_verbatim else _AT_THE_START.match(line.rich.text)


def has_a_box(line: Line) -> bool:
    """Whether a line begins with a box to tick."""
    return not line.is_verbatim and bool(_BOXED.match(line.rich.text))


def is_a_stray_choice(line: Line) -> bool:
    """Whether a line looks like a choice, though it was not read as one."""
    label = label_of(line)
    is_lettered = (
        label and label["letter"] in "abcdeABCDE" and (")" in label["style"] or re.search(r"\.\s+$", label[0]))
    )
    is_in_a_row = not line.is_verbatim and re.search(r"(\t|  )\(?[b-eB-E][.)]\s", line.text)
    return bool(is_lettered or is_in_a_row) or has_a_box(line)


def find_choices(lines: list[Line], has_a_stem: bool) -> Found | None:
    """Returns the first choices among these lines that come before any answer.

    The first line may be the question's own.
    """
    end = next((n for n, line in enumerate(lines) if _is_an_answer(lines, n) and line), len(lines))
    found = _lettered(lines, end, has_a_stem)
    boxed = _bulleted(lines, end, _BOXED)
    if boxed and not (found and found.first <= boxed.first):
        found = boxed
    found = found or _bulleted(lines, end, _BULLETED) or _by_number(lines, end)
    if found:
        _read_marks(found.options)
    return found


def _is_an_answer(lines: list[Line], position: int) -> bool:
    """Whether this line gives an answer. "A: Mars" is an answer, unless "B:" follows it."""
    if not gives_an_answer(lines[position]):
        return False
    labels = [label and label["letter"] + label["style"] for label in map(label_of, lines[position : position + 20])]
    following = next(filter(None, labels[1:]), "")
    return not (labels[0] in ("A:", "a:") and following in ("B:", "b:"))


def _lettered(lines: list[Line], end: int, has_a_stem: bool) -> Found | None:
    """Finds choices that begin with a, b, c.

    A letter counts only in its turn, so that "E. coli" and "A film starts" begin no choice.
    """
    for first in range(end):
        start = _start_on(lines, first, is_a_stem=first == 0 and has_a_stem)
        found = None if start is None else _run_from(lines, first, start)
        if found is None or len(found.options) < 2:
            continue
        # Statements a) and b) may be followed by the real choices, A. and B.
        later = (
            _lettered(lines[found.end :], end - found.end, False) if not any(o.answers for o in found.options) else None
        )
        if (
            later
            and later.options[0].letter != found.options[0].letter
            and all(lines[found.end : found.end + later.first])
        ):
            later.first = later.first + found.end
            later.end = later.end + found.end
            return later
        return found
    return None


def _start_on(lines: list[Line], position: int, is_a_stem: bool) -> int | None:
    """Returns where on this line a choice with the letter a may begin."""
    line = lines[position]
    label = label_of(lines[position])
    if label and label["letter"] in "aA" and not (is_a_stem and label["style"] == " "):
        return 0
    inline = [] if line.is_verbatim else list(_IN_A_ROW.finditer(line.rich.text))
    first = next((each for each in inline if each["letter"] in "aA"), None)
    has_a_second = first and any(each["letter"] == chr(ord(first["letter"]) + 1) for each in inline)
    return first.end() if first and has_a_second else None


def _run_from(lines: list[Line], first: int, start: int) -> Found | None:
    found = Found(first, first, [], lines[first].rich.part(0, start))
    opening = _AT_THE_START.match(lines[first].rich.text[start:])
    assert opening
    letters = LETTERS.upper() if opening["letter"] == "A" else LETTERS

    def goes_on(line: Line) -> bool:
        label = label_of(line)
        is_in_style = label and (label["style"] == " ") == (opening["style"] == " ")
        return bool(label and is_in_style and label["letter"].lower() == LETTERS[min(25, len(found.options))])

    position = first
    while position < len(lines):
        later = lines[position + 1 :]
        rich = lines[position].rich.part(start if position == first else 0)
        _split_row(rich, lines[position], letters, found.options, later)
        following = next((n for n, line in enumerate(later) if goes_on(line) or _starts_afresh(line, opening)), None)
        if following is None or not goes_on(later[following]) or not _fill_between(found, later[:following]):
            break
        position += 1 + following
    found.end = _end_of_the_last(lines, position, found)
    is_bare = opening["style"] == " "
    return None if is_bare and (len(found.options) < 3 or opening["letter"] == "a") else found


def _starts_afresh(line: Line, opening: re.Match[str]) -> bool:
    label = label_of(line)
    return bool(label and label["letter"] in "aA" and (label["style"] != " " or opening["style"] == " "))


def _split_row(rich: Rich, line: Line, letters: str, options: list[FoundChoice], later: list[Line]) -> None:
    """Adds the choices on one line. After a single space, a letter counts only if no later line begins with it."""
    while label := _AT_THE_START.match(rich.text):
        expected = letters[min(25, len(options) + 1)]
        is_below = any(
            (own := label_of(each)) and own["letter"] == expected and own["style"] != " " for each in later[:3]
        )
        rest = rich.part(label.end())
        breaks = (each for each in _IN_A_ROW.finditer(rest.text) if each["letter"] == expected)
        cut = next(
            (each for each in breaks if each["gap"] != " " or (not is_below and each["style"] == label["style"])), None
        )
        options.append(
            FoundChoice(
                label["letter"], rest.part(0, cut.start() if cut else None).strip(), [line], bool(label["mark"])
            )
        )
        if cut is None:
            return
        rich = rest.part(cut.end())


def _fill_between(found: Found, between: list[Line]) -> bool:
    """Gives the lines between two choices to the first of them. False if they cannot be its own."""
    last = found.options[-1]
    written = [line for line in between if line]
    if any(is_a_stray_choice(line) for line in written) or sum(not line.is_verbatim for line in written) > 4:
        return False
    for line in written:
        last.lines.append(line)
        if role := role_of(line):
            last.answers += [role[1]] if role[0] == "answer" else []
        else:
            _continue(last, line)
    return True


def _continue(option: FoundChoice, line: Line) -> None:
    between = "" if not option.rich else "\n" if line.is_verbatim else " "
    option.rich += Rich.of(between) + (line.rich if line.is_verbatim else line.rich.strip())


def _end_of_the_last(lines: list[Line], position: int, found: Found) -> int:
    """Returns the position after the last choice.

    The last choice goes on where a line is plainly its own: indented, in small letters, or code like the others'.
    """
    last = found.options[-1]
    own = lines[position]
    has_code = not last.rich or any(line.is_verbatim for option in found.options[:-1] for line in option.lines)
    end = position + 1
    for index in range(end, len(lines)):
        line = lines[index]
        is_wrapped = index == end and (line.text[:1].islower() or line.indent > own.indent) and not label_is_plain(line)
        if line and not role_of(line) and (has_code if line.is_verbatim else is_wrapped):
            last.lines.append(line)
            _continue(last, line)
            end = index + 1
        elif line:
            break
    return end


def label_is_plain(line: Line) -> bool:
    """Whether the line begins as a choice does, and not merely with a word of one letter."""
    label = label_of(line)
    return bool(label and label["style"] != " ") or bool(_BULLETED.match(line.rich.text))


def _bulleted(lines: list[Line], end: int, pattern: re.Pattern[str]) -> Found | None:
    def bullet(position: int) -> re.Match[str] | None:
        return None if lines[position].is_verbatim else pattern.match(lines[position].rich.text)

    positions = [position for position in range(1, end) if bullet(position)]
    if len(positions) < 2:
        return None
    found = Found(positions[0], 0, [])
    last = positions[0]
    for position in positions:
        between = lines[last + 1 : position]
        is_apart = any(
            not each.is_verbatim and not earlier for earlier, each in zip(lines[last:], between, strict=False) if each
        )
        # In a list that has had no empty lines, one begins another list.
        is_apart |= len(found.options) > 1 and bool(lines[last - 1]) and bool(between) and not any(between)
        if found.options and (is_apart or not _fill_between(found, between)):
            break
        sign = bullet(position)
        assert sign
        is_marked = bool(re.search(f"[xX*{_TICKS}]", sign[1]))
        found.options.append(
            FoundChoice("", lines[position].rich.part(sign.end()).strip(), [lines[position]], is_marked)
        )
        last = position
    if pattern is _BULLETED and all(option.is_marked for option in found.options):
        for option in found.options:
            option.is_marked = False  # the stars are its bullets
    found.end = _end_of_the_last(lines, last, found)
    return found if len(found.options) > 1 else None


def _by_number(lines: list[Line], end: int) -> Found | None:
    """Finds choices that begin with 1, 2, 3.

    A numbered list is one of choices only if one of them is marked. Otherwise it is part of the question.
    """
    items = [(position, own) for position in range(1, end) if (own := numbered(lines[position]))]
    if len(items) < 2 or [own.value for _, own in items] != list(range(1, len(items) + 1)):
        return None
    options = [FoundChoice(str(own.value), own.rest.strip(), [lines[position]]) for position, own in items]
    trial = [FoundChoice(each.letter, each.rich, each.lines) for each in options]
    _read_marks(trial)
    is_unbroken = not any(line for line in lines[items[0][0] : items[-1][0]] if not numbered(line))
    return Found(items[0][0], items[-1][0] + 1, options) if is_unbroken and any(o.is_marked for o in trial) else None


def _read_marks(options: list[FoundChoice]) -> None:
    """Takes ticks, stars and bold off the choices that they mark. A star marks only where no choice has one as text."""
    for option in options:
        if tick := _TICKED.search(option.rich.text):
            option.rich = option.rich.part(0, tick.start())
            option.is_marked = True
    starred = [re.fullmatch(r"\*\s*([^*]+)|([^*]+?)\s*\*", option.rich.text) for option in options]
    has_own_stars = any("*" in option.rich.text and not star for option, star in zip(options, starred, strict=True))
    is_in_sums = all(
        re.search(r"[\w)] ?\* ?[\w(]", each.rich.text) and " *." not in each.rich.text
        for each in options
        if "*" in each.rich.text.strip("*")
    )
    for option, star in zip(options, starred, strict=True):
        if has_own_stars and is_in_sums and option.rich.text.endswith(" *"):
            option.rich = option.rich.part(0, -2).strip()
            option.is_marked = True
        elif star and not option.rich.has(CODE) and (not has_own_stars or is_in_sums) and not all(starred):
            option.is_doubtful = " " not in (option.rich.text[1:2], option.rich.text[-2:-1])
            option.rich = option.rich.part(*star.span(1 if star[1] else 2))
            option.is_marked = True
    for style in (HIGHLIGHTED, BOLD, COLOURED, UNDERLINED):
        styled = [option for option in options if option.rich.is_all(style)]
        if len(styled) < len(options) and not any(option.is_marked for option in options):
            for option in styled:
                option.is_marked = True
        for option in styled:
            option.rich = option.rich.without(style)
