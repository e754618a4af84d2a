"""Which numbered lines of a typed list begin a question, and which belong to a list inside one."""

from lockwright.questions.formats import signs
from lockwright.questions.formats.choices import find_choices, is_a_stray_choice
from lockwright.questions.formats.lines import Line

MOST_LINES = 150  # that are looked through for one question's choices and answer


def question_starts(lines: list[Line]) -> list[int]:
    """Returns the positions of the numbered lines that begin a question, and not a list inside one."""
    numbered = [(position, own) for position, line in enumerate(lines) if (own := signs.numbered(line))]
    # If the list marks its questions more strongly than with a bare number, and does so throughout, only those count.
    for is_strong in (lambda n, own: lines[n].is_heading, lambda n, own: own.style[0].isalpha()):
        strong = [position for position, own in numbered if is_strong(position, own)]
        others = len(numbered) > len(strong) and sum(map(signs.gives_an_answer, lines)) > 1.5 * len(strong) + 2
        if not others and (len(strong) > 1 or (strong and strong[0] == numbered[0][0])):
            return strong
    starts: list[int] = []
    inner = 0  # the last number of a list inside the question
    for index, (position, own) in enumerate(numbered):
        since = lines[starts[-1] + 1 : position] if starts else lines[:position]
        if own.value == 1 and _is_inside_a_question(since, bool(starts), lines[position:]):
            inner = 1
        elif inner and own.value == inner + 1 and _goes_on_inside(lines, numbered[index - 1 :], starts):
            inner += 1
        else:
            starts.append(position)
            inner = 0
    return starts


def _is_inside_a_question(since: list[Line], has_begun: bool, onward: list[Line]) -> bool:
    """Whether a line numbered 1 goes on with the question above it."""
    written = [line for line in since if line]
    if has_begun and written and (role := signs.role_of(written[-1])) and role[0] == "explanation" and not role[1]:
        return True
    if has_begun:
        is_over = any(signs.role_of(line) or signs.is_surely_a_heading(line) for line in written)
        has_a_title = (
            bool(written) and not since[since.index(written[-1]) - 1] and signs.looks_like_a_heading(written[-1])
        )
        return not (is_over or has_a_title or find_choices([Line(0), *since[:MOST_LINES]], True))
    # In a list that has no numbers, "1." directly below a question begins its statements or its choices.
    is_a_run = len(onward) > 1 and signs.numbered(onward[1]) is not None
    return bool(since and since[-1]) and is_a_run and "?" in since[-1].text and "?" not in onward[0].text


def _goes_on_inside(lines: list[Line], numbered: list[tuple[int, signs.Numbered]], starts: list[int]) -> bool:
    """Whether the second of these numbered lines is the next item of the inner list that the first is in."""
    (before, earlier), (position, own) = numbered[:2]
    if own.style != earlier.style or any(
        signs.role_of(line) or is_a_stray_choice(line) for line in lines[before:position]
    ):
        return False
    question = signs.numbered(lines[starts[-1]]) if starts else None
    if question is None or own.value != question.value + 1 or own.style != question.style:
        return True
    if lines[before].indent != lines[starts[-1]].indent:
        return lines[position].indent == lines[before].indent
    # It could also be the next question. It is not, if another line has that number before the numbers start again.
    later = next((each.value for _, each in numbered[2:] if each.value <= own.value), 0)
    return later == own.value or (not any(each.value > 1 for _, each in numbered[2:3]) and bool(lines[position - 1]))
