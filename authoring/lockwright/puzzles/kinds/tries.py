"""Codes that were tried, each with how many digits were right and in place, and how many right but elsewhere.

The exact solver holds a set of codes as the bits of one number: bit 4728 says whether 4728 still fits. The ladder is
how a person goes about it, and so gives the hints and the level:

    1   one try says it outright:       3740 has nothing right, so there is no 3, 7, 4 or 0
    2   one try, with what is known:    the 8 of 8402 is in the code, and none is misplaced, so it comes first
    3   two tries side by side:         1235 has one more right than 1234, so there is a 5 and no 4
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import permutations
from operator import and_
from typing import NamedTuple

from lockwright.findings import Phrase, listing
from lockwright.puzzles.canvas import Canvas
from lockwright.puzzles.kind import DIGITS, BadData, CannotDeal, DealRequest, Kind, Solved
from lockwright.puzzles.search import fewest
from lockwright.puzzles.wording import PuzzleWording
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.pieces import TriesPiece

LONGEST_CODE = 6
MOST_ON_A_CARD = 8


class Try(NamedTuple):
    """A code that was tried, with how many of its digits were in place, and how many more were right."""

    digits: str
    placed: int
    misplaced: int

    @classmethod
    def against(cls, digits: str, code: str) -> "Try":
        placed = sum(a == b for a, b in zip(digits, code, strict=True))
        return cls(digits, placed, sum(min(digits.count(each), code.count(each)) for each in set(digits)) - placed)

    @property
    def right(self) -> int:
        return self.placed + self.misplaced


@cache
def _having(length: int, place: int, digit: str) -> int:
    """Returns the codes with this digit at this place."""
    run = 10 ** (length - 1 - place)
    return int(("0" * run * (9 - int(digit)) + "1" * run + "0" * run * int(digit)) * 10**place, 2)


def _in_exactly(sets: Sequence[int], length: int) -> list[int]:
    """Returns the codes that are in none of these sets, those in one, and so on."""
    tallies = [(1 << 10**length) - 1]
    for codes in sets:
        tallies = [same & ~codes | fewer & codes for same, fewer in zip([*tallies, 0], [0, *tallies], strict=True)]
    return tallies


def _fitting(attempt: Try) -> int:
    length = len(attempt.digits)
    shared = []
    for digit in set(attempt.digits):
        times = _in_exactly([_having(length, place, digit) for place in range(length)], length)
        shared += [sum(times[n + 1 :]) for n in range(attempt.digits.count(digit))]
    placed = _in_exactly([_having(length, *each) for each in enumerate(attempt.digits)], length)
    return placed[attempt.placed] & _in_exactly(shared, length)[attempt.right]


def codes_that_fit(tries: Sequence[Try]) -> list[str]:
    """Returns up to two codes that fit all the tries."""
    codes = reduce(and_, map(_fitting, tries)) if tries else 0
    found = list[str]()
    while codes and len(found) < 2:
        found.append(str(codes.bit_length() - 1).zfill(len(tries[0].digits)))
        codes ^= 1 << int(found[-1])
    return found


class SolvingStep(NamedTuple):
    """One step of finding the code as a person would: what is learnt, and from which tries."""

    difficulty: int
    what: str  # "absent", "present", "elsewhere" or "placed"
    digits: list[tuple[int, str]]  # each with its place
    by: Sequence[Try] = ()


class HumanSolver:
    """Finds the code by the reasoning that a person would use. That gives the hints and the level, and never the
    verdict.
    """

    def __init__(self, length: int) -> None:
        self.possible = [set(DIGITS) for _ in range(length)]
        self.present: set[str] = set()
        self.steps: list[SolvingStep] = []

    @property
    def is_done(self) -> bool:
        return all(len(digits) == 1 for digits in self.possible)

    def climb(self, tries: Sequence[Try], top: int) -> "HumanSolver":
        """Solves it step by step, always by the easiest deduction that tells something new."""
        while not self.is_done and (step := next((s for s in self._deductions(tries, top) if s.digits), None)):
            self.steps.append(step)
            for place, digit in step.digits:
                for other, digits in enumerate(self.possible):
                    if step.what == "absent" or (step.what == "elsewhere" and other == place):
                        digits.discard(digit)
                    elif step.what == "placed" and other == place:
                        digits.intersection_update(digit)
            self.present.update(digit for _, digit in step.digits if step.what == "present")
            self.present.update(*(digits for digits in self.possible if len(digits) == 1))
        return self

    def _deductions(self, tries: Sequence[Try], top: int) -> Iterator[SolvingStep]:
        possible = self.possible
        present = self.present
        anywhere = set[str]().union(*self.possible)
        plain = [each for each in tries if len(set(each.digits)) == len(each.digits)]

        def doubtful(attempt: Try, but: str = "") -> list[tuple[int, str]]:
            return [(p, d) for p, d in enumerate(attempt.digits) if d in anywhere and d not in present and d not in but]

        def unfound(attempt: Try) -> int:
            return attempt.right - len(present.intersection(attempt.digits))

        def open_places(attempt: Try) -> list[tuple[int, str]]:
            return [(p, d) for p, d in enumerate(attempt.digits) if d in possible[p] and len(possible[p]) > 1]

        for attempt in sorted(plain, key=lambda each: each.right):
            if unfound(attempt) in (0, len(doubtful(attempt))):
                yield SolvingStep(1, "present" if unfound(attempt) else "absent", doubtful(attempt), [attempt])
        if len(present) == len(possible):
            yield SolvingStep(1, "absent", [(0, digit) for digit in sorted(anywhere - present)])
        for attempt in tries:
            unplaced = attempt.placed - sum(possible[p] == {d} for p, d in enumerate(attempt.digits))
            if unplaced in (0, len(open_places(attempt))):
                yield SolvingStep(1, "placed" if unplaced else "elsewhere", open_places(attempt), [attempt])
        for digit in sorted(present):
            places = [place for place, digits in enumerate(possible) if digit in digits]
            yield SolvingStep(1, "placed", [(p, digit) for p in places if len(places) == 1 and len(possible[p]) > 1])
        for attempt in (each for each in plain if top > 1 and not each.misplaced):
            yield SolvingStep(2, "placed", [(p, d) for p, d in open_places(attempt) if d in present], [attempt])
            yield SolvingStep(2, "absent", [(p, d) for p, d in doubtful(attempt) if d not in possible[p]], [attempt])
        for more, fewer in permutations(plain, 2) if top > 2 else ():
            only_in_more = doubtful(more, but=fewer.digits)
            if unfound(more) - unfound(fewer) == len(only_in_more):
                yield SolvingStep(3, "present", only_in_more, [more, fewer])
                yield SolvingStep(3, "absent", doubtful(fewer, but=more.digits), [more, fewer])


class Tries(Kind[TriesPiece]):
    """Tries at a code, whose answer is the one code that agrees with all of them."""

    @property
    def tries(self) -> list[Try]:
        return [Try(str(each.digits), each.placed, each.misplaced) for each in self.joined("tries")]

    def check(self) -> None:
        self.require("tries")
        self.limit("tries", len(self.tries), 60)
        length = len(self.tries[0].digits)
        for each in self.joined("tries"):
            if not (set(each.digits) <= set(DIGITS) and len(each.digits) == length):
                message = Phrase(
                    "`{digits}` is not {length} digits, as the first try is", digits=each.digits, length=length
                )
                raise BadData(each.where("digits"), message, Phrase("write every try with all its digits"))
            if length > LONGEST_CODE:
                message = Phrase("a try can have {most} digits at most", most=LONGEST_CODE)
                raise BadData(each.where("digits"), message, Phrase("shorten the answer"), "limit")
            if each.placed + each.misplaced > length:
                message = Phrase("`placed` and `misplaced` add up to more digits than this try has")
                raise BadData(each.where("placed"), message, Phrase("count each digit once"))

    def solve(self, wanted: str = "") -> Solved:
        tries = self.tries
        codes = codes_that_fit(tries)
        if not codes and tries:
            clash = fewest(tries, lambda some: bool(some) and not codes_that_fit(some))
            return Solved([], Phrase("no code fits the tries {tries}", tries=listing(each.digits for each in clash)))
        if len(codes) < 2:
            return Solved(codes)
        length = len(codes[0])
        if (
            wanted.isdecimal()
            and len(wanted) == length
            and all(Try.against(each.digits, wanted) == each for each in tries)
        ):
            codes = [wanted, next(code for code in codes if code != wanted)]
        fitting = reduce(and_, map(_fitting, tries))
        near = (codes[0][:p] + d + codes[0][p + 1 :] for p in range(length) for d in DIGITS if d != codes[0][p])
        offers = (Try.against(digits, codes[0]) for digits in (*codes[1:], *near, codes[0]))
        offer = next(each for each in offers if (fitting & _fitting(each)).bit_count() == 1)
        return Solved(
            codes, Phrase("add the try {digits}, with {placed} placed and {misplaced} misplaced", **offer._asdict())
        )

    def easier_level(self, level: int) -> int | None:
        length = len(self.tries[0].digits)
        return next((lower for lower in range(1, level) if HumanSolver(length).climb(self.tries, lower).is_done), None)

    def explain(self, say: PuzzleWording) -> list[str]:
        ladder = HumanSolver(len(self.tries[0].digits)).climb(self.tries, 3)
        steps = []
        for _, what, digits, by in ladder.steps:
            if what in ("absent", "present"):
                found = say.all_of(sorted({digit for _, digit in digits}))
            else:
                found = say.all_of(say("tries_at", digit=digit, place=place + 1) for place, digit in digits)
            reason = say(
                ("tries_so", "tries_one", "tries_two")[len(by)], tries=say.all_of([e.digits for e in by] or [""])
            )
            steps.append(f"{reason} {say(f'tries_{what}', digits=found)}")
        return steps if ladder.is_done else [*steps, say("tries_rest")]

    def spoken(self, piece: TriesPiece, say: PuzzleWording) -> list[str]:
        return [f"- {say('tries_spoken', **each.as_data())}" for each in piece.tries]

    @staticmethod
    def height_for(piece: TriesPiece) -> float:
        return 8.5 * len(piece.tries)

    @staticmethod
    def draw(canvas: Canvas, piece: TriesPiece, printed: PuzzlePiece) -> None:
        palette = canvas.palette
        length = len(piece.tries[0].digits) if piece.tries else 1
        height = canvas.height
        if height > 10 * len(piece.tries) + 20:
            height -= 19
            _draw_jotter(canvas, height, length)
        tall = min(15, (height - 1) / max(1, len(piece.tries)))
        side = min(tall - 1.5, (canvas.width - 5) / (length * 1.5), 10)
        left = (canvas.width - side * length * 1.5 - 2) / 2
        for n, attempt in enumerate(piece.tries):
            y = height / 2 + (n - (len(piece.tries) - 1) / 2) * tall
            slot = (left + length * side + 1, y - side * 0.36, length * side / 2 + 1, side * 0.72)
            canvas.box(*slot, palette.soft, rx=side * 0.36, stroke=palette.strong, stroke_width=0.15)
            for place, digit in enumerate(attempt.digits):
                canvas.tile(left + (place + 0.5) * side, y, side - 0.7, side * 1.05)
                canvas.label(digit, left + (place + 0.5) * side, y, side * 0.72)
                x = slot[0] + 0.5 + (place + 0.5) * side / 2
                if place < attempt.placed + attempt.misplaced:
                    fill = palette.ink if place < attempt.placed else "#ffffff"
                    canvas.disc(x, y, side * 0.18, fill, stroke=palette.ink, stroke_width=side * 0.05)

    @staticmethod
    def choose(request: DealRequest, length: int) -> str:
        return "".join(request.chance.sample(DIGITS, length or 4))

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        request.need(DIGITS, LONGEST_CODE)
        easier = None
        for attempt in range(400):
            request.deadline.check()
            tries = _enough(request)
            shares = (
                _shared(request, tries)
                if request.pieces <= len(tries) <= MOST_ON_A_CARD * request.pieces + attempt // 50
                else None
            )
            if shares and (
                request.level == 1 or not HumanSolver(len(request.answer)).climb(tries, request.level - 1).is_done
            ):
                return shares
            easier = easier or shares
            if easier and attempt > 150:
                break  # a very short answer has no harder puzzle. The finding `easier-puzzle` says so
        if easier:
            return easier
        raise (
            request.too_many_pieces()
            if request.pieces > 1
            else CannotDeal(Phrase("no tries were found that lead to this answer"), Phrase("change the answer"))
        )


def _draw_jotter(canvas: Canvas, top: float, length: int) -> None:
    """Draws digits to cross out, and boxes for the code."""
    canvas.box(2, top, canvas.width - 4, 17, canvas.palette.soft, rx=1.6)
    for n, digit in enumerate(DIGITS):
        canvas.label(digit, 4 + (n + 0.5) * (canvas.width - 8) / 10, top + 3.6, 3.8, canvas.palette.strong, False)
    for place in range(length):
        x = canvas.width / 2 + (place - length / 2) * 7.6 + 0.5
        canvas.box(x, top + 7.4, 6.6, 7.8, "#ffffff", rx=0.8, stroke=canvas.palette.ink, stroke_width=0.25)


def _enough(request: DealRequest) -> list[Try]:
    """Returns tries that the ladder of this level climbs to the answer, with none to spare."""
    code = request.answer
    tries = list[Try]()
    ladder = HumanSolver(len(request.answer))
    for _ in range(200):
        attempt = Try.against("".join(request.chance.sample(DIGITS, len(code))), code)
        is_too_plain = attempt.placed == len(code) or (request.level == 3 and len(code) > 2 and not attempt.right)
        # A child is to start from tries that say something by themselves.
        is_too_dull = request.level < 3 and len(tries) < 3 - request.level and attempt.right
        if not (is_too_plain or is_too_dull or attempt in tries):
            known = len(ladder.steps)
            tries.append(attempt)
            if ladder.climb(tries, request.level).is_done:
                return fewest(tries, lambda some: HumanSolver(len(code)).climb(some, request.level).is_done)
            if len(ladder.steps) == known and len(tries) > 3:
                tries.pop()
    return []


def _shared(request: DealRequest, tries: list[Try]) -> list[KeyedData] | None:
    for _ in range(12):
        shares = request.share(request.chance.sample(tries, len(tries)))
        rests = ([each for each in tries if each not in share] for share in shares)
        if all(len(codes_that_fit(rest)) != 1 for rest in rests):
            return [{"tries": [each._asdict() for each in share]} for share in shares]
    return None
