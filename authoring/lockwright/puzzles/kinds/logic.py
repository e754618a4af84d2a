"""A row of places with one of each group in each, and facts about where things are."""

import operator
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, permutations
from random import Random
from typing import Self

from lockwright.deadline import Deadline
from lockwright.findings import Phrase, listing, nearest, quoted
from lockwright.puzzles.canvas import Canvas, mixed
from lockwright.puzzles.kind import DIGITS, BadData, DealRequest, Kind, Solved
from lockwright.puzzles.library import THINGS
from lockwright.puzzles.logic_grid import RELATION_TESTS, Fact, LogicGrid, SolvingStep
from lockwright.puzzles.search import Clue, Search, Way, fewest
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.runtime.escape.pieces import Entry, PuzzlePiece
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.pieces import LogicPiece

_FAMILIES = {
    "animal": ("cat", "owl", "fish", "bird", "frog", "snail", "butterfly", "spider"),
    "treasure": ("key", "crown", "gem", "coin", "bell", "star", "sword", "shield"),
    "plant": ("acorn", "apple", "flower", "leaf", "mushroom", "pear", "tree"),
    "tool": ("hammer", "scissors", "gear", "candle", "lantern", "cup", "bottle", "book", "clock", "umbrella"),
}


def _facts_of(piece: LogicPiece) -> list[Fact]:
    return [Fact(how, *fact.value(how)) for fact in piece.facts for how in RELATION_TESTS if fact.has(how)]


def _search(groups: Sequence[Sequence[str]], facts: Sequence[Fact], deadline: Deadline) -> Search:
    """Returns the search for a logic puzzle.

    Each value has a place, counted from 0, and no two values of one group have the same.
    """
    places, *others = groups
    possible = {value: frozenset(range(len(places))) for group in others for value in group}
    possible |= {place: frozenset([n]) for n, place in enumerate(places)}
    clues = [Clue(pair, operator.ne) for group in others for pair in combinations(group, 2)]
    clues += [Clue((first, second), RELATION_TESTS[how]) for how, first, second in facts]
    return Search(possible, clues, deadline)


class Logic(Kind[LogicPiece]):
    """A logic puzzle, whose answer is the place of each value that is asked for."""

    @cached_property
    def groups(self) -> list[list[str]]:
        return [list(values) for piece in self.pieces for values in piece.groups.values()]

    @cached_property
    def facts(self) -> list[Fact]:
        return [fact for piece in self.pieces for fact in _facts_of(piece)]

    @cached_property
    def grid(self) -> LogicGrid:
        """The ladder of deductions, which gives the hints and the level, and never the verdict."""
        return LogicGrid(self.groups, self.facts)

    @cached_property
    def _arrangement(self) -> Way:
        """A place for every value with which all facts hold. It is empty if there is none."""
        return _search(self.groups, self.facts, self.deadline).one_way() or {}

    def check(self) -> None:
        self.require("groups", "ask")
        self.limit("groups", max(len(self.groups), *map(len, self.groups)), 8)
        self.limit("facts", len(self.joined("facts")), 80)
        self.limit("ask", len(self.joined("ask")), 24)
        values: list[str] = []
        for name, group in (entry for piece in self.pieces for entry in piece.groups.items()):
            if len(group) != len(self.groups[0]) or len(group) < 2:
                message = Phrase("each group needs as many values as the first, and two at least")
                raise BadData(name.span, message, Phrase("give it one value for each place"))
            for value in group:
                if value in values:
                    raise BadData(
                        value.span, Phrase("`{name}` is written twice", name=value), Phrase("rename one of the two")
                    )
                values.append(value)
        named = self.joined("ask")
        for fact in self.joined("facts"):
            pairs = [fact.value(how) for how in RELATION_TESTS if fact.has(how)]
            if len(pairs) != 1 or len(pairs[0]) != 2 or pairs[0][0] == pairs[0][1]:
                message = Phrase("a fact says one thing about two values")
                raise BadData(fact.origin.span, message, Phrase("write it like `{same: [cat, red]}`"))
            named += pairs[0]
        for value in (value for value in named if value not in values):
            close = nearest(value, values)
            hint = Phrase("did you mean `{close}`?", close=close) if close else Phrase("add it to one of the `groups`")
            raise BadData(value.span, Phrase("`{value}` is in no group", value=value), hint)

    def solve(self, wanted: str = "") -> Solved:
        asked = self.joined("ask")
        values = {value for group in self.groups for value in group}
        if not (asked and {*asked, *(value for fact in self.facts for value in fact[1:])} <= values):
            return Solved([])  # the piece that was left out had a group
        search = _search(self.groups, self.facts, self.deadline)
        places = self.groups[0]
        ways = search.two_ways(asked)
        if not ways:
            clash = fewest(self.facts, lambda facts: _search(self.groups, facts, self.deadline).one_way() is None)
            return Solved([], Phrase("these cannot all be true: {clues}", clues=listing(map(_as_typed, clash))))
        if len(ways) > 1 and len(wanted) == len(asked) and set(wanted) <= set(places):
            hoped = dict(zip(asked, map(places.index, wanted), strict=True))
            if way := search.given(hoped).one_way():
                ways = [way, next(other for other in ways if any(other[value] != way[value] for value in asked))]
        answers = ["".join(places[way[value]] for value in asked) for way in ways]
        if len(ways) == 1:
            return Solved(answers)
        told = search.to_settle({value: ways[0][value] for value in asked})
        facts = listing(_as_typed(Fact("same", value, places[place])) for value, place in told)
        return Solved(answers, Phrase("add {clues}", clues=facts))

    def easier_level(self, level: int) -> int | None:
        return next((lower for lower in range(1, level) if self.grid.can_be_solved(self.joined("ask"), lower)), None)

    def meanings(self) -> dict[str, str]:
        return {value: f"place {self._arrangement.get(value)}" for value in self.pictured()}

    def shown_as_labelled(self) -> list[str]:
        return self.groups[0] if self.groups else []

    def order_tells_answer(self) -> bool:
        return any(self._is_in_order(group) for group in self.groups[1:])

    def _is_in_order(self, group: Sequence[str]) -> bool:
        """Whether a team that read this shelf from either end would have the place of each value that is asked."""
        asked = [value for value in group if value in self.joined("ask")]
        readings = [list(group), list(group)[::-1]] if len(group) > 3 else [list(group)]
        is_all_there_is = len(asked) > 1 or len(asked) == len(set(self.joined("ask")))
        return is_all_there_is and any(
            all(self._arrangement.get(value) == reading.index(value) for value in asked) for reading in readings
        )

    def reordered(self) -> Self:
        pieces = []
        for piece in self.pieces:
            groups = {name: list(values) for name, values in piece.groups.items()}
            for values in (values for values in groups.values() if values != self.groups[0]):
                chance = Random(" ".join(values))
                while self._is_in_order(values):
                    chance.shuffle(values)
            pieces.append(piece.model_copy(update={"groups": groups}))
        return type(self)(pieces, self.deadline)

    def _told(self, fact: Fact, say: PuzzleWording) -> str:
        how, first, second = fact
        if how in ("same", "differ") and first in self.groups[0]:
            first, second = second, first
        is_at = how in ("same", "differ") and second in self.groups[0]
        return say(f"logic_{how}{'_at' if is_at else ''}", first=say.thing(first), second=say.thing(second))

    def explain(self, say: PuzzleWording) -> list[str]:
        steps: list[SolvingStep] = []
        possible = self.grid.narrow(dict(self.grid.start), 3, steps) or {}
        told = []
        for _, value, left, by in steps:
            if by or len(left) == 1:
                places = [f"**{as_written(self.groups[0][place])}**" for place in sorted(left)]
                where = say("or", first=", ".join(places[:-1]), last=places[-1]) if places[1:] else places[0]
                reason = " ".join(self._told(fact, say) for fact in by)
                told.append(
                    say("logic_so" if by else "logic_left", reason=reason, value=say.thing(value), places=where)
                )
        return told if all(len(possible[value]) == 1 for value in self.joined("ask")) else [*told, say("logic_rest")]

    def rule(self, piece: LogicPiece, say: PuzzleWording) -> str:
        return say("logic_rule" if piece.groups else "logic_rule_more")

    def pictured(self) -> list[str]:
        return [value for group in self.groups[1:] for value in group]

    def families(self) -> list[list[str]]:
        return self.groups[1:]

    def entries(self, piece: LogicPiece, say: PuzzleWording) -> list[Entry]:
        return [Entry("fact", self._told(fact, say)) for fact in _facts_of(piece)]

    def spoken(self, piece: LogicPiece, say: PuzzleWording) -> list[str]:
        groups = [(values == self.groups[0], ", ".join(map(say.thing, values))) for values in piece.groups.values()]
        lines = [say("logic_places" if is_first else "logic_group", values=values) for is_first, values in groups]
        return lines + ([say("asked", things=", ".join(map(say.thing, piece.ask)))] if piece.ask else [])

    def frame(self) -> list[int]:
        """Returns the position of the piece that has the places."""
        return [next(n for n, piece in enumerate(self.pieces, 1) if piece.groups)]

    @staticmethod
    def height_for(piece: LogicPiece) -> float:
        return 8.0 * len(piece.groups) + 16 * bool(piece.ask)

    @staticmethod
    def draw(canvas: Canvas, piece: LogicPiece, printed: PuzzlePiece) -> None:
        """Draws a piece. The places are a row of houses, and each group lies on a shelf below, in no telling order."""
        palette = canvas.palette
        top = 0.4
        bottom = canvas.asking(piece.ask)
        for n, group in enumerate(piece.groups.values()):
            is_places = n == 0 and printed.frame == [printed.position]
            pitch = min(11.5, (canvas.width - 2) / len(group))
            tall = min(7 if piece.facts else 13, pitch)
            if not is_places:
                longest = max(len(printed.labels.get(value, "")) for value in group)
                pitch = min(pitch, max(pitch * 0.72, 1.5 * longest + 1.5))  # not under the houses
                tall = min(tall, pitch)
                wide = pitch * len(group) + 2
                canvas.box((canvas.width - wide) / 2, top + 0.3, wide, tall - 0.2, palette.soft, rx=tall / 2)
            for place, value in enumerate(group):
                x = canvas.width / 2 + (place - (len(group) - 1) / 2) * pitch
                if is_places and printed.style == "plain":
                    canvas.tile(x, top + tall / 2 + 1.1, pitch - 1.2, tall - 1.4)
                elif is_places:
                    half = pitch / 2 - 0.6
                    house = (
                        f"M{x - half:.2f} {top + 2.6}l{half:.2f} -2.4l{half:.2f} 2.4v{tall - 2.2:.2f}h{-2 * half:.2f}Z"
                    )
                    canvas.shape("path", d=house, fill=palette.tile, stroke=palette.strong, stroke_width=0.3)
                    canvas.line(
                        f"M{x - half:.2f} {top + 2.6}l{half:.2f} -2.4l{half:.2f} 2.4",
                        mixed(palette.strong, "#c8321f", 0.5),
                        0.8,
                    )
                is_word = value not in printed.pictures
                size = min(pitch - 1.4, 5.6) if is_places and len(value) < 3 else pitch - 1 if is_word else tall - 1
                if is_places and is_word and len(value) > 2:
                    size *= 0.72  # so that it keeps within the walls
                canvas.thing(value, x, top + tall / 2 + 0.2 + 1.1 * is_places, size, among=group)
            top += tall + (1.2 if is_places else 0.5)
        canvas.flow_from(top, bottom)

    @staticmethod
    def choose(request: DealRequest, length: int) -> str:
        places = DIGITS[1 : 1 + (5 if request.level == 3 else 4)]
        digits = list(places) * (1 if request.level == 1 and (length or 4) <= 4 else 2)
        return "".join(request.chance.sample(digits, length or 4))

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        request.need(DIGITS, 6)
        easier = None
        for attempt in range(300):
            request.deadline.check()
            groups, asked, where = _arranged(request, is_large=attempt > 20)
            rows = list(groups.values())
            facts = _enough(request, rows, asked, where)
            shares = _shared(request, rows, asked, facts)
            if shares:
                shares[0] = {"groups": groups, "ask": asked} | shares[0]
                if request.level == 1 or not LogicGrid(rows, facts).can_be_solved(asked, request.level - 1):
                    return shares
            easier = easier or shares
            if easier and attempt > 40:
                break  # the finding `easier-puzzle` says so
        if easier:
            return easier
        raise request.too_many_pieces()


def _as_typed(fact: Fact) -> Phrase:
    return quoted(f"{fact.how}: [{fact.first}, {fact.second}]")


def _shelves(request: DealRequest, size: int, number: int) -> Iterator[tuple[str, list[str]]]:
    """Yields up to so many groups of things, each with its name. Things of one sort stay together where that can be."""
    if request.own_things:
        own = request.pick([], size * number)
        if len(own) < size:
            raise request.too_few_things(size)
        yield from ((f"set{n + 1}", own[n * size : (n + 1) * size]) for n in range(len(own) // size))
        return
    used: list[str] = []
    for name, family in (*_FAMILIES.items(), ("thing", THINGS), ("other", THINGS)):
        free = request.pick([thing for thing in family if thing not in used], size)
        if len(free) == size:
            yield name, free
            used += free
        if len(used) == size * number:
            return
    if not used:
        raise request.too_few_things(size)


def _arranged(request: DealRequest, is_large: bool) -> tuple[dict[str, list[str]], list[str], dict[str, int]]:
    """Returns the groups, what is asked, and where everything is."""
    size = max(5 if request.level == 3 else 4, len(set(request.answer)))
    usual = DIGITS[1 : size + 1]
    spare = [digit for digit in usual + DIGITS if digit not in request.answer]
    places = sorted([*set(request.answer), *list(dict.fromkeys(spare))[: size - len(set(request.answer))]])
    is_simple = request.level == 1 and len(set(request.answer)) == len(request.answer) and not is_large
    groups = {"place": places}
    where = {place: n for n, place in enumerate(places)}
    for name, things in _shelves(request, size, 1 if is_simple else 2):
        groups[name] = sorted(things)
        where |= zip(request.chance.sample(groups[name], size), range(size), strict=True)
    asked: list[str] = []
    for digit in request.answer:
        there = [value for value, place in where.items() if places[place] == digit and value != digit]
        asked.append(request.chance.choice([value for value in there if value not in asked] or there))
    return groups, asked, where


def _enough(request: DealRequest, groups: list[list[str]], asked: list[str], where: dict[str, int]) -> list[Fact]:
    """Returns true facts that the ladder of this level climbs to the answer, with none to spare."""
    things = [(n, value) for n, group in enumerate(groups[1:]) for value in group]
    true = [
        Fact(how, first, second)
        for (one, first), (two, second) in permutations(things, 2)
        for how in ("same", "before", "beside")
        if RELATION_TESTS[how](where[first], where[second]) and (how == "before" or first < second)
    ]
    nots = [Fact("differ", value, place) for _, value in things for place in groups[0] if where[value] != where[place]]
    outright = [Fact("same", value, groups[0][where[value]]) for _, value in things]
    request.chance.shuffle(nots)
    request.chance.shuffle(outright)
    liked = (
        true + [fact for fact in true if fact.how == "same"] * 2 + nots[: len(things)] + outright[: request.level == 1]
    )
    request.chance.shuffle(liked)
    facts = list[Fact]()
    grid = LogicGrid(groups, [])
    grid.facts = facts
    possible = dict(grid.start)
    for fact in dict.fromkeys([*liked, *nots]):
        facts.append(fact)
        possible = grid.narrow(possible, request.level) or possible
        if all(len(possible[value]) == 1 for value in asked):
            break
    return fewest(facts, lambda some: LogicGrid(groups, some).can_be_solved(asked, request.level))


def _shared(
    request: DealRequest, groups: list[list[str]], asked: list[str], facts: list[Fact]
) -> list[KeyedData] | None:
    """Shares the facts out over the cards.

    The first card has the groups, so it is needed anyway, and has room for few facts.
    """
    if len(facts) < request.pieces - 1 or len(facts) > 7 + 9 * (request.pieces - 1):
        return None
    for _ in range(4):
        request.chance.shuffle(facts)
        kept = len(facts) if request.pieces == 1 else max(0, min(2, len(facts) - 2 * request.pieces))
        others = request.share(facts[kept:], request.pieces - 1) if request.pieces > 1 else []
        rests = ([fact for fact in facts if fact not in share] for share in others)
        if all(len(_search(groups, rest, request.deadline).two_ways(asked)) > 1 for rest in rests):
            shares = [facts[:kept], *others]
            return [{"facts": [{how: pair} for how, *pair in share]} if share else {} for share in shares]
    return None
