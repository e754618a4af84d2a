"""Things scattered over cards, of which some are to be counted."""

import math
import re
from random import Random

from lockwright.findings import Phrase, nearest
from lockwright.puzzles.canvas import Canvas, cells, mixed
from lockwright.puzzles.kind import DIGITS, BadData, DealRequest, Kind, Solved
from lockwright.puzzles.library import THINGS
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.pieces import CountPiece

MOST_ON_A_CARD = 36  # that a dealer adds decoys up to
DECOY = "decoy"  # the meaning of a thing that is not to be counted


def _scattered(piece: CountPiece) -> tuple[list[str], Random]:
    """Returns a piece's things in a random order, which is the same each time for the same things."""
    things = [str(name) for name, number in piece.things.items() for _ in range(number)]
    chance = Random(" ".join(things))
    chance.shuffle(things)
    return things, chance


class Count(Kind[CountPiece]):
    """A count, whose answer is the total of each thing that is asked for."""

    def check(self) -> None:
        self.require("ask", "things")
        self.limit("things", max(sum(piece.things.values()) for piece in self.pieces), 300)
        self.limit("ask", len(self.joined("ask")), 24)

    def check_given(self) -> None:
        things = self.joined("things")
        for name in (name for name in self.joined("ask") if name not in things):
            hint = Phrase("add it to the `things` of a card; if there is to be none, write `{name}: 0`", name=name)
            if close := nearest(name, things):
                hint = Phrase("did you mean `{close}`?", close=close)
            raise BadData(name.span, Phrase("`{name}` is asked for, and is on no card", name=name), hint)

    def meanings(self) -> dict[str, str]:
        return dict.fromkeys(self.joined("things"), DECOY) | dict.fromkeys(self.joined("ask"), "")

    def _found(self, thing: str) -> list[int]:
        return [number for piece in self.pieces for name, number in piece.things.items() if name == thing and number]

    def solve(self, wanted: str = "") -> Solved:
        answer = "".join(str(sum(self._found(thing))) for thing in self.joined("ask"))
        return Solved([answer]) if answer else Solved([], Phrase("nothing is asked"))

    def explain(self, say: PuzzleWording) -> list[str]:
        steps = []
        for thing in dict.fromkeys(self.joined("ask")):
            found = self._found(thing)
            total = f"{' + '.join(map(str, found))} = {sum(found)}" if found[1:] else sum(found)
            steps.append(say("count_step", thing=say.thing(thing), total=total))
        return steps

    def rule(self, piece: CountPiece, say: PuzzleWording) -> str:
        if len(self.pieces) == 1:
            return say("count_rule")
        return say("count_rule_parts" if piece.ask else "count_rule_more")

    def pictured(self) -> list[str]:
        return [*self.joined("things"), *self.joined("ask")]

    def spoken(self, piece: CountPiece, say: PuzzleWording) -> list[str]:
        things = ", ".join(as_written(say.name(thing)) for thing in _scattered(piece)[0])
        asked = ", ".join(map(say.thing, piece.ask))
        return [say(key, things=text) for key, text in (("count_spoken", things), ("asked", asked)) if text]

    @staticmethod
    def height_for(piece: CountPiece) -> float:
        return min(56, 14 + 1.3 * sum(piece.things.values())) + 16 * bool(piece.ask)

    @staticmethod
    def draw(canvas: Canvas, piece: CountPiece, printed: PuzzlePiece) -> None:
        height = canvas.asking(piece.ask)
        if printed.place is None:
            _draw_ground(canvas, height)
        things, chance = _scattered(piece)
        columns, rows, side = cells(len(things) + len(things) // 3, canvas.width - 6, height - 1, largest=15)
        wide = (canvas.width - 2) / (columns + 0.5)
        tall = (height - 1) / rows
        most_tilt = 0 if printed.style == "upright" else (12, 28, 70)[printed.level - 1]
        # Each keeps to a cell of its own, so none hides another.
        for thing, cell in zip(things, chance.sample(range(columns * rows), len(things)), strict=True):
            size = side * chance.uniform(0.78, 0.94)
            x = 1 + (cell % columns + 0.5 + cell // columns % 2 / 2) * wide + chance.uniform(-0.5, 0.5) * (wide - size)
            y = 0.5 + (cell // columns + 0.5) * tall + chance.uniform(-0.5, 0.5) * (tall - size)
            canvas.shape("ellipse", cx=x, cy=y + size * 0.42, rx=size * 0.36, ry=size * 0.08, fill=canvas.palette.soft)
            canvas.thing(thing, x, y, size, chance.uniform(-1, 1) * most_tilt)

    @staticmethod
    def choose(request: DealRequest, length: int) -> str:
        least = request.level + (request.pieces > 2)
        return "".join(str(request.chance.randint(least, least + 3 + (request.pieces > 1))) for _ in range(length or 4))

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        request.need(DIGITS, 8)
        # Nothing to count is a poor clue, so 10 and 20 are one total each.
        totals = [int(total) for total in re.findall("[12]0|.", request.answer)]
        kinds_of_decoy = (1, 3, 5)[request.level - 1]
        names = request.pick(THINGS, len(totals) + kinds_of_decoy)
        if len(names) < len(totals):
            raise request.too_few_things(len(totals))
        asked = names[: len(totals)]
        decoys = [*request.shared(THINGS, DECOY), *names[len(totals) :]][:kinds_of_decoy]
        wanted = [name for name, total in zip(asked, totals, strict=True) for _ in range(total)]
        request.chance.shuffle(wanted)
        if len(wanted) < request.pieces - 1:
            raise request.too_many_pieces()
        pieces: list[KeyedData] = []
        # The first card also holds what is asked, so it is the one to get less.
        for own in (wanted[n :: request.pieces] for n in reversed(range(request.pieces))):
            more = min(max(2, MOST_ON_A_CARD - len(own)), (4, 9, 16)[request.level - 1])
            own += request.chance.choices(decoys, k=more) if decoys else []
            pieces.append({"things": {name: own.count(name) for name in sorted(set(own))}})
        pieces[0]["things"] |= {name: 0 for name in asked if name not in wanted}
        return [pieces[0] | {"ask": asked}, *pieces[1:]]


def _draw_ground(canvas: Canvas, height: float) -> None:
    """Draws gentle bands, as of sand or a lawn, so that the things lie on something."""
    palette = canvas.palette
    width = canvas.width - 1.2
    for band in () if palette.is_low_ink else (1, 2, 3):
        y = height * band / 4
        rise = 3.5 * math.cos(band * 2.2)
        path = f"M.6 {y:.2f}q{width / 4:.2f} {rise:.2f} {width / 2:.2f} 0t{width / 2:.2f} 0V{height - 2.4:.2f}H.6Z"
        canvas.shape("path", d=path, fill=mixed(palette.ground, palette.soft, 0.17 * band))
