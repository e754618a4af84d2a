"""Sums in which pictures stand for digits.

The ladder is how a person goes about it, and so gives the hints and the level:

    1   a line with one unknown, added and taken away:   key + key + key = 9
    2   such a line with a product:                      key * star + star = 20
    3   two lines with the same two unknowns:            key + star = 8,  key - star = 2
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from lockwright.deadline import Deadline
from lockwright.findings import Phrase, listing, quoted
from lockwright.puzzles.canvas import Canvas
from lockwright.puzzles.kind import DIGITS, BadData, CannotDeal, DealRequest, Kind, Solved
from lockwright.puzzles.library import THINGS
from lockwright.puzzles.search import Clue, Possible, Search, fewest
from lockwright.puzzles.wording import PuzzleWording
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.pieces import EquationsPiece

_SHOWN = {"+": "+", "-": "−", "*": "×", "=": "="}
_ANY = frozenset(range(10))
# What a dealer writes: `a` is the unknown that the line settles, and `b` and `c` are known by then.
_OPENINGS = {
    1: ("a + a", "a + a + a"),
    2: ("a + a + a", "a * a + a"),
    3: ("a + b ¦ a - b", "a + a + b ¦ a + b", "a + b ¦ a + b + b"),
}
_LINKS = {
    1: ("a + b", "b + a", "a - b", "b - a", "a + b + b"),
    2: ("a * b", "a + a + b", "b * a + c", "a + b - c", "a + a - b", "b * c + a"),
    3: ("a * b + a", "b * a - c", "a * a + b", "b * c - a", "a + a + b * c", "a * b + c"),
}


class Equation:
    """One sum of products, and the number that it must come to."""

    def __init__(self, written: str) -> None:
        """Reads an equation, or raises ValueError."""
        self.written = written
        self.words = re.findall(r"\w+|\S", written.translate(str.maketrans("−–×·", "--**")))
        operands = self.words[::2]
        operators = self.words[1::2]
        is_whole = len(operands) > len(operators) and set(operators) <= set(_SHOWN) and operators.count("=") == 1
        if not is_whole or not all(re.fullmatch(r"[0-9]{1,6}|[^\W\d]\w*", operand) for operand in operands):
            raise ValueError
        self.unknowns = [name for name in dict.fromkeys(operands) if not name.isdecimal()]
        self._terms: list[tuple[int, list[str]]] = []  # they add up to nothing
        side = 1
        for operator, operand in zip(["+", *operators], operands, strict=True):
            side = -1 if operator == "=" else side
            if operator != "*":
                self._terms.append((-side if operator == "-" else side, []))
            self._terms[-1][1].append(operand)

    def excess(self, digits: Mapping[str, int]) -> int:
        """Returns by how much the left side exceeds the right, with these digits."""
        return sum(sign * math.prod(digits[f] if f in digits else int(f) for f in term) for sign, term in self._terms)

    def holds(self, *digits: int) -> bool:
        """Whether it is true when its unknowns, in their order, are these digits."""
        return self.excess(dict(zip(self.unknowns, digits, strict=True))) == 0


def _search(lines: Sequence[Equation], asked: Sequence[str], deadline: Deadline) -> Search:
    possible = dict.fromkeys([*asked, *(name for line in lines for name in line.unknowns)], _ANY)
    return Search(possible, [Clue(line.unknowns, line.holds) for line in lines], deadline)


def _fitting(lines: Sequence[Equation], names: Sequence[str], possible: Possible) -> list[dict[str, int]]:
    ways = (dict(zip(names, digits, strict=True)) for digits in product(*(possible[name] for name in names)))
    return [way for way in ways if not any(line.excess(way) for line in lines)]


class SolvingStep(NamedTuple):
    """One step of solving equations as a person would: what is found, and from which of them."""

    difficulty: int
    found: dict[str, int]
    by: Sequence[Equation]


class System:
    """The ladder of deductions for some lines. It gives the hints and the level, and never the verdict."""

    def __init__(self, lines: Sequence[Equation], asked: Sequence[str]) -> None:
        self.lines = lines
        self.asked = asked
        self.start: Possible = dict.fromkeys([*asked, *(name for line in lines for name in line.unknowns)], _ANY)

    def climb(self) -> list[SolvingStep]:
        """Solves it step by step, always by the easiest deduction that tells something new."""
        possible = dict(self.start)
        steps = []
        while step := min(self._deductions(possible), key=lambda each: each.difficulty, default=None):
            steps.append(step)
            possible |= {name: frozenset([digit]) for name, digit in step.found.items()}
        return steps

    def _deductions(self, possible: Possible) -> Iterator[SolvingStep]:
        unsettled = {line: [name for name in line.unknowns if len(possible[name]) > 1] for line in self.lines}
        tries: list[tuple[int, list[Equation]]] = [
            (1 + ("*" in line.words), [line]) for line in self.lines if len(unsettled[line]) == 1
        ]
        if not tries:
            pairs = combinations((line for line in self.lines if len(unsettled[line]) == 2), 2)
            tries = [(3, [one, two]) for one, two in pairs if set(unsettled[one]) == set(unsettled[two])]
        for difficulty, lines in tries:
            ways = _fitting(lines, list(dict.fromkeys(name for line in lines for name in line.unknowns)), possible)
            if len(ways) == 1:
                yield SolvingStep(difficulty, {name: ways[0][name] for name in unsettled[lines[0]]}, lines)


def _told(line: Equation, say: PuzzleWording) -> str:
    return " ".join(say.thing(word) if word in line.unknowns else _SHOWN.get(word, word) for word in line.words)


class Equations(Kind[EquationsPiece]):
    """Equations, whose answer is the digit of each thing that is asked for."""

    @cached_property
    def system(self) -> System:
        return System(list(map(Equation, self.joined("lines"))), self.joined("ask"))

    def check(self) -> None:
        self.require("lines", "ask")
        self.limit("lines", max(len(self.joined("lines")), *(len(line) // 4 for line in self.joined("lines"))), 40)
        for written in self.joined("lines"):
            try:
                Equation(written)
            except ValueError:
                hint = Phrase("write names and whole numbers with `+`, `-`, `*` and one `=`: `key + key * star = 11`")
                raise BadData(written.span, Phrase("`{line}` is not an equation", line=written), hint) from None
        self.limit("lines", len(self.system.start), 10)

    def solve(self, wanted: str = "") -> Solved:
        lines = list(map(Equation, self.joined("lines")))
        asked = self.joined("ask")
        search = _search(lines, asked, self.deadline)
        ways = search.two_ways(asked) if asked else []
        if not ways:
            clash = fewest(lines, lambda some: bool(asked) and _search(some, asked, self.deadline).one_way() is None)
            return Solved(
                [], Phrase("these cannot all be true: {clues}", clues=listing(quoted(c.written) for c in clash))
            )
        if len(ways) > 1 and len(wanted) == len(asked) and set(wanted) <= set(DIGITS):
            hoped = dict(zip(asked, map(int, wanted), strict=True))
            if way := search.given(hoped).one_way():
                ways = [way, next(other for other in ways if any(other[name] != way[name] for name in asked))]
        answers = ["".join(str(way[name]) for name in asked) for way in ways]
        if len(ways) == 1:
            return Solved(answers)
        told = search.to_settle({name: ways[0][name] for name in asked})
        return Solved(
            answers, Phrase("add {clues}", clues=listing(quoted(f"{name} = {digit}") for name, digit in told))
        )

    def meanings(self) -> dict[str, str]:
        way = _search(self.system.lines, self.system.asked, self.deadline).one_way() or {}
        return {name: str(digit) for name, digit in way.items()}

    def explain(self, say: PuzzleWording) -> list[str]:
        def found(digits: Mapping[str, int]) -> str:
            return say.all_of(f"{say.thing(name)} = {digit}" for name, digit in digits.items())

        steps = self.system.climb()
        told = [
            say("equations_step", lines=say.all_of(_told(line, say) for line in by), found=found(new))
            for _, new, by in steps
        ]
        if rest := [name for name in self.system.asked if not any(name in step.found for step in steps)]:
            way = _search(self.system.lines, self.system.asked, self.deadline).one_way() or {}
            told.append(say("equations_rest", found=found({name: way[name] for name in rest})))
        return told

    def rule(self, piece: EquationsPiece, say: PuzzleWording) -> str:
        has_both = any("*" in line.words and {"+", "-"} & set(line.words) for line in map(Equation, piece.lines))
        return say("equations_rule") + (f" {say('equations_rule_order')}" if has_both else "")

    def pictured(self) -> list[str]:
        return list(self.system.start)

    def spoken(self, piece: EquationsPiece, say: PuzzleWording) -> list[str]:
        asked = [say("asked", things=", ".join(map(say.thing, piece.ask)))] if piece.ask else []
        return [f"- {_told(Equation(line), say)}" for line in piece.lines] + asked

    @staticmethod
    def height_for(piece: EquationsPiece) -> float:
        return 9.0 * len(piece.lines) + 16 * bool(piece.ask)

    @staticmethod
    def draw(canvas: Canvas, piece: EquationsPiece, printed: PuzzlePiece) -> None:
        height = canvas.asking(piece.ask)
        lines = list(map(Equation, piece.lines))

        def share(word: str, line: Equation) -> float:
            return 0.52 if word in _SHOWN else 1 if word in line.unknowns else 0.1 + 0.38 * len(word)

        tall = min(16, (height - 0.5) / max(1, len(lines)))
        side = min([tall - 2, 11, *((canvas.width - 5) / sum(share(w, line) for w in line.words) for line in lines)])
        for n, line in enumerate(lines):
            x = (canvas.width - side * sum(share(word, line) for word in line.words)) / 2
            y = height / 2 + (n - (len(lines) - 1) / 2) * tall
            canvas.tile(canvas.width / 2, y, canvas.width - 2.4, min(tall - 1.1, side + 3))
            for word in line.words:
                wide = side * share(word, line)
                if word in line.unknowns:
                    canvas.thing(word, x + wide / 2, y, side)
                else:
                    canvas.label(_SHOWN.get(word, word), x + wide / 2, y, side * 0.62, canvas.palette.strong)
                x += wide

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        request.need(DIGITS, 6)
        for name in (name for name in request.own_things if not name.isidentifier()):
            message = Phrase("`{name}` cannot stand in an equation", name=name)
            raise CannotDeal(message, Phrase("name it with letters alone, and give it a label for what is printed"))
        needed = max(len(request.answer), request.pieces, 3)
        names = request.pick(THINGS, needed)
        if len(names) < needed:
            raise request.too_few_things(needed)
        asked = names[: len(request.answer)]
        for _ in range(400):
            request.deadline.check()
            digits = {name: request.chance.randint(2, 9) for name in names} | dict(
                zip(asked, map(int, request.answer), strict=True)
            )
            lines = _chain(request, [*names[len(asked) :], *request.chance.sample(asked, len(asked))], digits)
            steps = System(lines, asked).climb()
            if (
                sum(len(step.found) for step in steps) < len(names)
                or max(step.difficulty for step in steps) != request.level
            ):
                continue
            shares = request.share(lines if request.level == 1 else request.chance.sample(lines, len(lines)))
            rests = ([line for line in lines if line not in share] for share in shares[1:])
            if all(len(_search(rest, asked, request.deadline).two_ways(asked)) > 1 for rest in rests):
                pieces: list[KeyedData] = [{"lines": [line.written for line in share]} for share in shares]
                return [pieces[0] | {"ask": asked}, *pieces[1:]]
        raise request.too_many_pieces()


def _chain(request: DealRequest, names: list[str], digits: dict[str, int]) -> list[Equation]:
    """Returns a line for each unknown, which uses the one before it. No total is negative."""

    def written(forms: Sequence[str], **roles: str) -> list[Equation]:
        forms = [form for form in forms if "c" not in form or roles["c"] != roles["b"]]
        for form in request.chance.sample(forms, len(forms)):
            sides = [re.sub("[abc]", lambda role: roles[role[0]], side).strip() for side in form.split("¦")]
            totals = [Equation(f"{side} = 0").excess(digits) for side in sides]
            if min(totals) >= 0:
                break
        return [Equation(f"{side} = {abs(total)}") for side, total in zip(sides, totals, strict=True)]

    lines = written(_OPENINGS[request.level], a=names[0], b=names[1])
    for n in range(len(lines), len(names)):
        lines += written(
            _LINKS[request.level], a=names[n], b=names[n - 1], c=request.chance.choice(names[: n - 1] or names[:1])
        )
    return lines
