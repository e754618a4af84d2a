"""Two answers may be the same only if the app can tell which of them is meant.

It cannot see the table. So one must be `before` a moment that the other is `after`, and the app then minds that
moment. Otherwise it could take a solution that the proof thinks is not possible yet.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lockwright.escape.lowering.draft import Draft
from lockwright.runtime.answers.quantities import is_near
from lockwright.runtime.escape.adventure import Card, Puzzle, Step
from lockwright.runtime.escape.facts import Condition
from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.text.plain import plain_digits
from lockwright.source.model import escape as source


class _Taker(NamedTuple):
    """A solution or a reply."""

    puzzle: Puzzle
    written: source.Solution | source.Reply
    answers: list[str]
    when: list[Condition]
    step: Step | None = None


def tell_apart(draft: Draft) -> None:
    """Reports equal answers that the app could not tell apart, and has it enforce the moments that part the others."""
    codes: list[_Taker] = []  # typed with no card number, so all code cards share one set
    for puzzle, written in draft.puzzles:
        if isinstance(puzzle, Card) and puzzle.type == "code":
            codes += _takers(draft, puzzle, written)
        elif puzzle.widget:
            for first, second, answer in _clashes(draft, _takers(draft, puzzle, written)):
                _report(draft, first, second, answer)
    for first, second, code in _clashes(draft, codes):
        spans = [next(a.span for a in taker.written.answer if plain_digits(a) == code) for taker in (first, second)]
        message = Phrase(
            "the code {code} is already used by `{name}`, on line {line}",
            code=code,
            name=first.puzzle.name,
            line=spans[0].line,
        )
        hint = Phrase("change one of them: codes are typed with no card number, so the app cannot tell them apart")
        hint += Phrase(", unless one is `before` a moment that the other is `after`")
        draft.findings.add("duplicate-code", spans[1], message, hint, [first.puzzle.name, second.puzzle.name])


def _takers(draft: Draft, puzzle: Puzzle, written: source.CardOrButton) -> list[_Taker]:
    steps = (draft.steps[step] for step in puzzle.solutions)
    takers = [
        _Taker(puzzle, part, s.answers, s.when, s) for s, part in zip(steps, draft.solutions_of(puzzle), strict=True)
    ]
    replies = zip(puzzle.replies, written.replies, strict=True)
    return takers + [_Taker(puzzle, part, reply.answers, reply.when) for reply, part in replies]


def _clashes(draft: Draft, takers: list[_Taker]) -> Iterator[tuple[_Taker, _Taker, str]]:
    """Yields each taker's answer that an earlier one shares, with nothing to part them."""
    has_tolerance = any(taker.step and taker.step.within for taker in takers)
    earlier: dict[str, list[tuple[_Taker, str]]] = defaultdict(list)
    for second in takers:
        for answer in second.answers:
            rivals = earlier["" if has_tolerance else answer]
            for first, other in rivals:
                tolerances = (taker.step.within for taker in (first, second) if taker.step)
                if first is second or not is_near(answer, other, *tolerances):
                    continue
                if not (_parts(first, second) or _parts(second, first) or _machine_parts(draft, first, second)):
                    yield first, second, other
                    break
            rivals.append((second, answer))


def _parts(early: _Taker, late: _Taker) -> bool:
    """Whether a moment lies between them. If so, it is enforced from now on."""
    before = early.step.before if early.step else [condition for condition in early.when if not condition.holds]
    if early.step and early.puzzle.widget:
        before = [*before, *(Condition("done", own, False) for own in early.step.makes("done"))]
    moment = next((c._replace(holds=True) for c in before if c._replace(holds=True) in late.when), None)
    if moment and late.step and moment not in late.step.enforced:
        late.step.enforced.append(moment)
    return moment is not None


def _machine_parts(draft: Draft, first: _Taker, second: _Taker) -> bool:
    """Whether the machine itself tells these two apart.

    A machine keeps its solutions in order. Of its replies, the first that applies is given.
    """
    if first.puzzle.widget is None:
        return False
    if first.step is None:
        return True
    earlier = _behind(draft, first.puzzle, first.step)
    if second.step is None:
        return bool(earlier)  # a reply may share the answer of a later stage, to say "not yet"
    later = _behind(draft, first.puzzle, second.step)
    return any(step is first.step for step in later) or any(step is second.step for step in earlier)


def _behind(draft: Draft, machine: Puzzle, step: Step) -> list[Step]:
    """Returns the machine's own solutions that must come before this one."""
    own = {index for index in machine.solutions if draft.steps[index].answers}
    found = [index for index in step.requires("done") if index in own]
    for earlier in found:
        found += [index for index in draft.steps[earlier].requires("done") if index in own and index not in found]
    return [draft.steps[index] for index in found]


def _report(draft: Draft, first: _Taker, second: _Taker, answer: str) -> None:
    assert first.step
    if second.step:
        hint = Phrase("change one answer, or order the two with `after: {name}.N`", name=first.puzzle.name)
    else:
        hint = Phrase("change this answer; the app ignores letter case, punctuation and the order of toggles")
        hint += Phrase(". Or put one `before` a moment that the other is `after`")
    near = Phrase(", give or take {within}", within=first.step.within) if first.step.within else " too"
    message = Phrase(
        "`{list}` has the answer `{answer}`{near}, and the app cannot tell them apart",
        list=".".join(first.step.names),
        answer=answer,
        near=near,
    )
    draft.findings.add("duplicate-answer", second.written.where("answer"), message, hint, [first.puzzle.name])
