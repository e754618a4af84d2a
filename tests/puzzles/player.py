"""A team that has only the printed cards. It reads each puzzle off the page, and the brute force then solves that.

It is told the language's instructions, and the facts that a quiz or a crossword asks for. It is not told which pieces
belong together, what any picture is called, or where anything was meant to be drawn.
"""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass

from tests.puzzles import judge
from tests.puzzles.maze_walker import marks_on_the_way
from tests.puzzles.seeing import PER_MM, Face, Thing, faces_of, rows_of, words_of

MARK = 5.2
RED = (200, 50, 31)
WHITE, YELLOW = (255, 255, 255), (248, 207, 114)


def colour_of(paint):
    channels = paint if isinstance(paint, tuple) else (paint,)
    return tuple(round(255 * each) for each in channels * (3 // len(channels))) if paint is not None else None


def is_from_right(text):
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def bare(text):
    return re.sub(r"[\W_]", "", text)


def read(things, from_right=False):
    """Line after line, as a reader of that direction would."""
    lines = [
        [each.text[::-1] if from_right and not each.is_picture else each.text for each in row]
        for row in rows_of(things)
    ]
    return " ".join(" ".join(line[::-1] if from_right else line) for line in lines)


@dataclass
class Panel:
    """One piece of a puzzle."""

    face: Face
    box: Thing
    words: list  # and pictures
    shapes: list
    kind: str = ""
    part: int = 0
    marks: tuple = ()
    rule: str = ""

    def inside(self, shape):
        return sorted((each for each in self.words if shape.holds(each)), key=lambda each: each.x)

    def in_order(self, things):
        """Row by row, the way that a red arrow points, if there is one."""
        arrows = [each for each in self.shapes if colour_of(each.stroke) == RED and not each.is_dashed]
        from_right = any(arrow.points[1][0] < arrow.points[0][0] for arrow in arrows)
        return [each for row in rows_of(things) for each in (row[::-1] if from_right else row)]

    @property
    def tiles(self):
        return [each for each in self.shapes if each.fill and each.stroke and abs(each.line - 0.2) < 0.01]

    @property
    def answer_boxes(self):
        return [each for each in self.shapes if abs(each.width - 5.8) + abs(each.height - 5.2) < 0.1]

    @property
    def asked(self):
        """What stands over each empty box."""
        return [
            min(
                (each for each in self.words if each.y < box.top),
                key=lambda each: math.dist((each.x, each.y), (box.x, box.top - 4)),
            )
            for box in self.in_order(self.answer_boxes)
        ]


class Player:
    def __init__(self, words, knows):
        """`knows` has, for each clue of a crossword and each question of a quiz, its right answer."""
        self.phrases, self.knows = words, knows
        self.from_right = is_from_right(words["look"])

    def answers(self, pdf):
        """Every answer that fits each puzzle on these cards, which all lie on the table."""
        self.panels = [panel for face in faces_of(pdf) for panel in self._panels(face)]
        puzzles = defaultdict(list)
        for number, panel in enumerate(self.panels):
            for mark in panel.marks or [number if self._is_whole(panel) else None]:
                puzzles[panel.kind, mark].append(panel)
        return [
            sorted(getattr(self, kind)(sorted(panels, key=lambda panel: panel.part)))
            for (kind, _), panels in puzzles.items()
        ]

    def _panels(self, face):
        boxes = [
            each
            for each in face.shapes
            if each.stroke and not each.fill and abs(each.line - 0.21) < 0.005 and each.width > 40
        ]
        for box in boxes:
            things = [each for each in (*face.letters, *face.pictures) if box.holds(each)]
            marks = [each for each in things if each.is_picture and abs(each.width - MARK) < 0.02]
            marks = [each for each in marks if each.x < box.left + 12 and each.y == min(other.y for other in marks)]
            words = words_of([each for each in things if not any(each is mark for mark in marks)])
            panel = Panel(
                face, box, words, [each for each in face.shapes if box.holds(each) and each.height < box.height - 1]
            )
            panel.marks = tuple(each.text for each in marks)
            self._read_rule(panel)
            if panel.kind:  # otherwise it is only the frame round a text
                yield panel

    def _read_rule(self, panel):
        """The rule ends at the last line that ends one of Lockwright's sentences."""
        rules = {key: bare(re.sub(r"\{\w+\}", "", text)) for key, text in self.phrases.items() if "_rule" in key}
        notes = [
            bare(re.sub(r"\{\w+\}", "", self.phrases[key]))
            for key in self.phrases
            if re.match("maze_(above|below|right|tiles)|words_sharp", key)
        ]
        rows, ruled = rows_of(panel.words), 0
        for length in range(1, len(rows) + 1):
            text = read([each for row in rows[:length] for each in row], self.from_right)
            letters = re.sub("[0-9]", "", bare(text))
            has_letters = any(letter.isalpha() for each in rows[length - 1] for letter in each.text)
            if has_letters and any(letters.endswith(each) for each in (*rules.values(), *notes)):
                panel.rule, ruled = text, length
                panel.kind = next(key for key, each in rules.items() if each in letters).partition("_")[0]
        panel.words = [each for row in rows[ruled:] for each in row]
        part = re.match(
            bare(self.phrases["part"].replace("{position}", "A").replace("{of}", "B"))
            .replace("A", "([0-9])")
            .replace("B", "[0-9]"),
            bare(panel.rule),
        )
        panel.part = int(part[1]) if part else 0

    def _is_whole(self, panel):
        if panel.kind == "cipher":
            return all(self._cipher_piece(panel).values())
        if panel.kind == "quiz":
            starts = [each for each in self.panels if each.kind == "quiz" and 1 in self._questions(each)]
            return len(starts) > 1
        return panel.kind != "overlay" and not panel.part

    def _cipher_piece(self, panel):
        message = [
            panel.inside(tile)[0].text for tile in panel.in_order(t for t in panel.tiles if t.width < 1.2 * t.height)
        ]
        key = [[each.text for each in panel.inside(tile)] for tile in panel.tiles if tile.width >= 1.2 * tile.height]
        for wheel in sorted((s for s in panel.shapes if abs(s.line - 0.35) < 0.01), key=lambda s: -s.width)[:1]:
            letters = [
                each for each in panel.face.letters if math.dist((each.x, each.y), (wheel.x, wheel.y)) < wheel.width / 2
            ]
            outer = [each for each in letters if math.dist((each.x, each.y), (wheel.x, wheel.y)) > wheel.width * 0.38]
            for sign in outer:
                inward = (wheel.x + (sign.x - wheel.x) * 0.74, wheel.y + (sign.y - wheel.y) * 0.74)
                key.append([sign.text, min(letters, key=lambda each: math.dist((each.x, each.y), inward)).text])
        return {"message": message, "key": dict(key)}

    def cipher(self, panels):
        """A sign is looked up in every key on the table."""
        keys = [{"key": self._cipher_piece(each)["key"]} for each in self.panels if each.kind == "cipher"]
        return judge.answers("cipher", [{"message": self._cipher_piece(each)["message"]} for each in panels] + keys)

    def count(self, panels):
        """All that lies about in any count on the table is counted, and so is all else on these cards."""
        asked = [each for panel in panels for each in panel.asked]
        faces = [panel.face for panel in panels]
        lying = [
            each.text
            for panel in self.panels
            if panel.kind == "count" or any(panel.face is face for face in faces)
            for each in panel.words
            if not any(each is other for other in asked)
        ]
        return judge.answers("count", [{"things": Counter(lying), "ask": [each.text for each in asked]}])

    def equations(self, panels):
        signs = str.maketrans("−×", "-*")
        lines = [
            " ".join(each.text for each in panel.inside(tile)).translate(signs)
            for panel in panels
            for tile in panel.tiles
        ]
        return judge.answers(
            "equations", [{"lines": lines, "ask": [each.text for panel in panels for each in panel.asked]}]
        )

    def tries(self, panels):
        tries = []
        for panel in panels:
            dots = [
                each
                for each in panel.shapes
                if each.stroke and each.fill and abs(each.width - each.height) < 0.01 and each.width < 4
            ]
            for row in rows_of(tile for tile in panel.tiles if tile.height > tile.width * 1.05):
                own = [colour_of(dot.fill) for dot in dots if abs(dot.y - row[0].y) < 1]
                digits = "".join(panel.inside(tile)[0].text for tile in row)
                tries.append({"digits": digits, "placed": len(own) - own.count(WHITE), "misplaced": own.count(WHITE)})
        return judge.answers("tries", [{"tries": tries}])

    def logic(self, panels):
        groups, facts, asked = [], [], []
        for panel in panels:
            houses = sorted(
                (each for each in panel.shapes if each.fill and abs(each.line - 0.3) < 0.01), key=lambda each: each.x
            )
            shelves = [each for each in panel.shapes if each.fill and not each.stroke and each.height < 13.1]
            shelves = [each for each in shelves if not any(map(each.holds, panel.answer_boxes))]
            groups += [[panel.inside(house)[0].text for house in houses]] * bool(houses)
            groups += [[each.text for each in panel.inside(shelf)] for shelf in shelves]
            asked += [each.text for each in panel.asked]
            top = max((each.bottom for each in (*houses, *shelves)), default=0)
            bottom = min((each.top for each in panel.asked), default=999)
            facts += self._facts([each for each in panel.words if top < each.y < bottom])
        return judge.answers("logic", [{"groups": dict(enumerate(groups)), "facts": facts, "ask": asked}])

    def _facts(self, things):
        for sentence in filter(str.strip, read(things, self.from_right).split(".")):
            for key in ("same_at", "differ_at", "same", "differ", "before", "beside"):
                pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>\\S+)", self.phrases[f"logic_{key}"].rstrip("."))
                if found := re.fullmatch(pattern, sentence.strip()):
                    pair = [found["first"], found["second"]]
                    yield {
                        key.removesuffix("_at"): [
                            each[::-1] if self.from_right and is_from_right(each) else each for each in pair
                        ]
                    }
                    break
            else:
                raise AssertionError(f"no fact reads {sentence!r}")

    def overlay(self, panels):
        [grid] = [panel for panel in panels if panel.words]
        masks = [panel.face.image for panel in panels if not panel.words]
        shown = [
            each.text
            for each in grid.in_order(grid.words)
            if all(mask.getpixel((each.x * PER_MM, each.y * PER_MM)) == WHITE for mask in masks)
        ]
        return {"".join(shown)}

    def maze(self, panels):
        def named(panel, key):
            found = re.search(bare(self.phrases[key].replace("{part}", "0")).replace("0", "([0-9])"), bare(panel.rule))
            return int(found[1]) if found else None

        places = [{"below": named(panel, "maze_below"), "right": named(panel, "maze_right")} for panel in panels]
        return marks_on_the_way(panels, places)

    def _questions(self, panel):
        """The rows of each question, by its number."""
        questions, rows = {}, []  # a formula may rise above the first line
        for row in rows_of(panel.words):
            numbers = [each for each in row if re.fullmatch(r"[0-9]+\.", each.text)]
            if numbers:
                rows = questions[int(numbers[0].text[:-1])] = []
            rows.append([each for each in row if each not in numbers[:1]])
        return questions

    def _known(self, rows):
        """The question that these rows open with, and its answer."""
        things = [each for row in rows for each in row]
        text = bare(read(things, any(is_from_right(each.text) for each in things)))
        return next(answer for question, answer in self.knows.items() if text.startswith(bare(question)))

    def quiz(self, panels):
        marks = {}
        for panel in panels:
            tiles = [each for each in panel.shapes if colour_of(each.fill) == WHITE]
            for number, rows in self._questions(panel).items():
                right = bare(self._known(rows))
                for row in rows:
                    boxed = [each for each in row if any(tile.holds(each) for tile in tiles)]
                    if boxed and bare(read([each for each in row if each not in boxed], is_from_right(right))) == right:
                        marks[number] = marks.get(number, "") + boxed[0].text
        return {"".join(marks[number] for number in sorted(marks))}

    def words(self, panels):
        letters = {}
        for panel in panels:
            boxes = rows_of(each for each in panel.shapes if colour_of(each.fill) in (WHITE, YELLOW))
            for (number, rows), row in zip(self._questions(panel).items(), boxes, strict=True):
                word = bare(self._known(rows))
                written = dict(zip(map(id, row[::-1] if is_from_right(word) else row), word, strict=True))
                for box in row:
                    assert [each.text.casefold() for each in panel.inside(box)] in ([], [written[id(box)].casefold()])
                [letters[number]] = [written[id(box)] for box in row if colour_of(box.fill) == YELLOW]
        return {"".join(letters[number] for number in sorted(letters)).upper()}
